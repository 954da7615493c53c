//! Keeps the game on the board in step with the session, which alone decides what is played.

use std::time::Duration;

use draughts::{Game, Side};
use draughts_play::{Clock, Player, Table};
use link::game::{Act, Request, Series, Session};
use messages::{Text, text};
use phrases::side_selector;
use players::Key;

use super::state::Link;
use super::words;
use crate::damas::board::slide::Slide;
use crate::damas::context::Context;
use crate::damas::dialog::Dialog;
use crate::damas::event::Effect;
use crate::damas::play::state::Play;
use crate::damas::play::{ending, new_game, referee};
use crate::damas::words::name;
use crate::shell::Sound;

/// A clock that is nearer than this to the host's is left alone, so that it does not stutter.
const TOLERANCE: Duration = Duration::from_secs(1);

/// The table of a session's present game, between a player of this computer and the other.
pub fn table(session: &Session, here: Player) -> Table {
    let series = session.series();
    let there = session.other_name().map_or("", |name| name.as_str());
    let there = players::Name::new(there).map_or("?".to_owned(), String::from);
    let mut players = [here, Player::Remote(there)];
    if series.side_of(session.role()) == Side::White {
        players.reverse();
    }
    let mut table = Table::new(series.game().clone(), players);
    table.id = Some(Key::random().as_str().to_owned());
    if let Some(tournament) = &series.terms().tournament {
        table.source.tags_mut().set("Event", tournament.as_str());
    }
    table
}

/// What to call the other player.
pub fn their_name(link: &Link, play: &Play) -> Text {
    name(&play.table, side_on_board(link).opponent())
}

/// The side that this computer's player has in the game on the board, which for a moment may be the
/// one before a rematch.
fn side_on_board(link: &Link) -> Side {
    link.session.series().terms().side_of(link.session.role(), link.rematches)
}

/// Lets an act be seen and heard, as the player of a side did it in the series `before`.
pub fn show(act: &Act, by: Side, before: &Series, play: &mut Play, context: &mut Context) {
    let who = name(&play.table, by);
    if *act == Act::Decline {
        return context.announce_alone(words::declined(before.request().map(|(_, own)| own), who));
    }
    if play.table.can_redo() && !matches!(act, Act::Ask(Request::Rematch)) {
        play.table.go_to(usize::MAX);
    }
    // An act that crossed one of this player's is not from the position on the board.
    if play.table.game != *before.game() {
        return;
    }
    if let Some(chosen) = before.move_of(act) {
        context.notices.clear();
        referee::show_move(play, chosen, 0, context);
    } else if let Some(choice) = act.choice() {
        referee::show_answer(play, choice, context);
    }
}

/// Brings the board, the clock and the history into line with the session.
pub fn align(link: &mut Link, play: &mut Play, context: &mut Context) {
    if link.session.series().rematches() != link.rematches {
        begin_rematch(link, play, context);
    }
    if link.has_finished {
        return;
    }
    let series = link.session.series();
    if play.table.game.steps() != series.game().steps() {
        replace_game(series.game(), play, context);
    }
    play.table.used_undo = series.used_undo();
    let has_ended =
        link.session.has_ended() || (link.wire.is_none() && series.game().outcome().is_some());
    let is_adrift = play.table.clock.elapsed().abs_diff(series.elapsed()) > TOLERANCE;
    if (series.elapsed() != link.stamp && is_adrift) || link.session.has_ended() {
        play.table.clock = Clock::showing(series.elapsed());
    }
    link.stamp = series.elapsed();
    if has_ended {
        link.has_finished = true;
        play.table.has_ended = true;
        play.skip_replay();
        context.notices.clear();
        ending::announce_if_due(play, context);
    }
}

/// The clock runs while the other player is there, whatever dialog is open on this side.
pub fn settle(link: &Link, play: &mut Play, context: &Context) {
    let game = link.session.series().game();
    let awaits_move = game.outcome().is_none() && game.missed_capture().is_none();
    play.table.clock.set_running(link.session.is_in_step() && awaits_move, context.now.elapsed);
}

/// Tells a player whom they are about to play, and with which pieces.
pub fn announce_start(link: &Link, play: &Play, context: &mut Context) {
    let side = side_selector(link.side());
    context.announce_alone(text!("link-begun", name = their_name(link, play), side = side));
    context.effects.push(Effect::Sound(Sound::Move));
}

fn begin_rematch(link: &mut Link, play: &mut Play, context: &mut Context) {
    let here = play.table.player(side_on_board(link)).clone();
    *play = new_game::begun(table(&link.session, here), context);
    link.rematches = link.session.series().rematches();
    link.has_finished = false;
    context.is_flipped = false;
    context.dialogs.close_if(|dialog| matches!(dialog, Dialog::End { .. }));
    announce_start(link, play, context);
}

/// Puts a game on the board that is not one move on: it has an ending, or fewer moves.
fn replace_game(game: &Game, play: &mut Play, context: &mut Context) {
    let undone = play.table.game.steps().get(game.steps().len()).copied();
    play.table.go_to(usize::MAX);
    play.play_on(|own| {
        own.clone_from(game);
        Ok(())
    })
    .ok();
    if let Some(undone) = undone {
        context.show_taking_back(Slide::of_step(&game.position(), undone));
        context.notices.tell(text!("link-undone"));
    }
}
