//! New steps of a game, and what the referee says of them: moves, missed captures and draws.

use draughts::{Choice, Game, Move, Side};
use messages::text;
use phrases::ToText;

use super::coach::Coach;
use super::state::Play;
use super::{ending, history};
use crate::damas::board::slide::Slide;
use crate::damas::context::Context;
use crate::damas::dialog::Dialog;
use crate::damas::words;

/// Plays a move, whose first `hops_shown` hops need no animation.
pub fn make_move(play: &mut Play, chosen: Move, hops_shown: usize, context: &mut Context) {
    if show_move(play, chosen, hops_shown, context) {
        ending::announce_if_due(play, context);
    }
}

/// The same, but for any ending that it brings. Says whether the move was allowed.
pub fn show_move(play: &mut Play, chosen: Move, hops_shown: usize, context: &mut Context) -> bool {
    let before = play.table.game.position();
    let is_the_computers = play.table.is_computers_turn();
    if let Err(refusal) = play.play_on(|game| game.play(chosen)) {
        context.notices.tell(refusal.to_text());
        return false;
    }
    if is_the_computers {
        context.notices.withdraw(&text!("not-your-turn"));
        context.notices.add(text!("computer-played"));
    } else if play.table.is_coached && play.is_live() {
        play.coach = Coach::Checking;
    }
    let slide = Slide::of(&before, chosen, hops_shown);
    context.show_change(slide, &before, &play.table.game.position());
    if before.crowns(chosen) {
        context.announce(words::crowning(words::name(&play.table, before.turn())));
    }
    if play.table.game.missed_capture().is_some() {
        // It is not announced over the board, where it would hide the missed jump.
        context.notices.add(text!("huff-called"));
    }
    true
}

/// Huffs, compels or passes, for the side whose turn it is.
pub fn answer_missed_capture(play: &mut Play, choice: Choice, context: &mut Context) {
    if show_answer(play, choice, context) {
        ending::announce_if_due(play, context);
    }
}

/// The same, but for any ending that it brings. Says whether the answer was allowed.
pub fn show_answer(play: &mut Play, choice: Choice, context: &mut Context) -> bool {
    let name = words::name(&play.table, play.table.turn());
    let before = play.table.game.position();
    if let Err(refusal) = play.play_on(|game| game.choose(choice)) {
        context.notices.tell(refusal.to_text());
        return false;
    }
    context.notices.tell(words::choice(name, choice));
    if let Choice::Huff(square) = choice {
        let slide = Slide::vanishing(&before, square);
        context.show_change(slide, &before, &play.table.game.position());
    }
    true
}

/// Gives up the steps that could be redone, so that the computer plays from here.
pub fn drop_later_steps(play: &mut Play) {
    let forget_redo = |game: &mut Game| {
        game.forget_redo();
        Ok(())
    };
    play.play_on(forget_redo).ok();
}

/// Asks whether to resign.
pub fn ask_to_resign(play: &mut Play, context: &mut Context) {
    if !go_to_live_end(play, context) {
        return;
    }
    confirm_resignation(play, play.table.offering_side(), context);
}

/// Asks whether a side resigns.
pub fn confirm_resignation(play: &Play, side: Side, context: &mut Context) {
    let name = words::name(&play.table, side);
    let winner = words::name(&play.table, side.opponent());
    context.dialogs.show(Dialog::Resign { side, name, winner });
}

/// Ends the game with a side's resignation.
pub fn resign(play: &mut Play, side: Side, context: &mut Context) {
    if play.play_on(|game| game.resign(side)).is_ok() {
        context.notices.clear();
        ending::announce_if_due(play, context);
    }
}

/// Puts an offer of a draw to the computer or to the other person.
pub fn offer_draw(play: &mut Play, context: &mut Context) {
    if !go_to_live_end(play, context) {
        return;
    }
    if play.table.computer().is_some() {
        play.table.is_draw_offered = true;
        play.search.cancel();
        context.notices.tell(text!("draw-offered"));
    } else {
        let from = words::name(&play.table, play.table.turn());
        let to = words::name(&play.table, play.table.turn().opponent());
        context.dialogs.show(Dialog::DrawOffer { from, to });
    }
}

/// Takes the answer to an offer of a draw.
pub fn answer_draw(play: &mut Play, is_accepted: bool, context: &mut Context) {
    play.table.is_draw_offered = false;
    context.notices.clear();
    if is_accepted && play.play_on(Game::agree_draw).is_ok() {
        ending::announce_if_due(play, context);
    } else {
        let name = words::name(&play.table, play.table.offering_side().opponent());
        context.announce(text!("draw-declined", name = name));
    }
}

/// Brings the board to the last move, since a resignation or a draw follows the whole game. Says
/// whether the game can be ended there.
fn go_to_live_end(play: &mut Play, context: &mut Context) -> bool {
    history::go_to(play, usize::MAX, context);
    play.is_live()
}
