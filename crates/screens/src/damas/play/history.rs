//! Walking through a game: undo, redo, and the replay of a recovered one.

use draughts::{Choice, Step};
use messages::text;

use super::state::Play;
use crate::damas::board::slide::Slide;
use crate::damas::context::Context;
use crate::damas::words;

/// Takes back a move, or a jump that has been begun.
pub fn undo(play: &mut Play, context: &mut Context) {
    if play.picker.is_midway() {
        return play.picker.release(context);
    }
    // In a replay or after the end it only looks back, as a click in the list does.
    play.table.used_undo |= !play.is_replaying() && !play.table.has_ended;
    let earlier = (0..play.table.game.cursor()).rfind(|&cursor| stops_at(play, cursor));
    go_to(play, earlier.unwrap_or(0), context);
}

/// Shows the next move.
pub fn redo(play: &mut Play, context: &mut Context) {
    let next = play.table.game.cursor() + 1;
    let last = play.table.game.steps().len();
    let later = (next..last).find(|&cursor| stops_at(play, cursor));
    go_to(play, later.unwrap_or(last), context);
}

/// Whether undo and redo stop after this many steps. Against the computer they stop only where the
/// person is to move, so they take the person's move together with its reply.
fn stops_at(play: &Play, cursor: usize) -> bool {
    let Some((computers_side, _)) = play.table.computer() else { return true };
    let turn = || play.table.game.positions().nth(cursor).map(|position| position.turn());
    play.is_replaying() || turn() != Some(computers_side)
}

/// Shows the board after a move of the list. Nothing is taken back until play goes on from there.
pub fn look_at(play: &mut Play, cursor: usize, context: &mut Context) {
    go_to(play, cursor, context);
    if play.table.can_redo() && play.is_live() && !play.table.is_computers_turn() {
        context.notices.tell(text!("looking-back"));
    }
}

/// Shows the board after this many steps, or after the last.
pub fn go_to(play: &mut Play, cursor: usize, context: &mut Context) {
    let from = play.table.game.cursor();
    let to = cursor.min(play.table.game.steps().len());
    if to != from {
        play.table.go_to(to);
        play.forget_position();
        context.notices.clear();
        if to > from {
            show_redone(play, to - 1, context);
        } else {
            let undone = play.table.game.steps()[to];
            context.show_taking_back(Slide::of_step(&play.table.game.position(), undone));
        }
    }
    end_replay_if_due(play, context);
}

/// Ends a replay that has reached its end, and says so if play can go on.
pub fn end_replay_if_due(play: &mut Play, context: &mut Context) {
    let cursor = play.table.game.cursor();
    let Some(end) = play.replay_end.take_if(|end| cursor >= *end) else { return };
    if cursor == end && play.table.can_redo() {
        context.announce(text!("replay-over-early"));
    } else if play.is_live() {
        context.announce(text!("replay-over"));
    }
}

/// Animates the step at a place, and repeats what the referee said of it.
fn show_redone(play: &Play, place: usize, context: &mut Context) {
    let table = &play.table;
    let step = table.game.steps()[place];
    let Some(before) = table.game.positions().nth(place) else { return };
    context.show_change(Slide::of_step(&before, step), &before, &table.game.position());
    if step.played().is_some_and(|played| before.crowns(played)) {
        context.announce(words::crowning(words::name(table, before.turn())));
    }
    let choice = match step {
        Step::Huffed(_, square) => Choice::Huff(square),
        Step::Passed(_) => Choice::Pass,
        Step::Compelled => Choice::Compel,
        _ => return,
    };
    context.notices.add(words::choice(words::name(table, before.turn().opponent()), choice));
}
