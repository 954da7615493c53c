//! Walking through a game: undo, redo, and the replay of a recovered one.

use draughts::{Side, Step};
use messages::text;

use super::table::Table;
use super::{Damas, Slide};

impl Table {
    /// Whether undo and redo stop after this many steps. Against the computer they stop only
    /// where the person is to move, so a step is the person's move with its reply.
    fn stops_at(&self, cursor: usize) -> bool {
        let computers_turn = |(side, _): (Side, _)| {
            self.game.positions().nth(cursor).is_some_and(|position| position.turn() == side)
        };
        self.is_replaying() || !self.computer().is_some_and(computers_turn)
    }
}

impl Damas {
    pub(super) fn undo(&mut self) {
        let Some(table) = &mut self.table else { return };
        if table.picker.is_midway() {
            return self.release();
        }
        // In a replay or after the end it only looks back, as a click in the list does.
        table.assisted |= !table.is_replaying() && !table.has_ended;
        let earlier = (0..table.game.cursor()).rfind(|&cursor| table.stops_at(cursor));
        self.go_to(earlier.unwrap_or(0));
    }

    pub(super) fn redo(&mut self) {
        let Some(table) = &self.table else { return };
        let (next, last) = (table.game.cursor() + 1, table.game.steps().len());
        self.go_to((next..last).find(|&cursor| table.stops_at(cursor)).unwrap_or(last));
    }

    /// Shows the board after a move of the list. Nothing is taken back until play goes on from there.
    pub(super) fn look_at(&mut self, cursor: usize) {
        self.go_to(cursor);
        let can_play_on =
            |table: &Table| table.can_redo() && table.is_live() && !table.is_computers_turn();
        if self.table.as_ref().is_some_and(can_play_on) {
            self.tell(text!("looking-back"));
        }
    }

    /// Goes to where a replay ends, or else to the last move.
    pub(super) fn skip_to_end(&mut self) {
        let replay_end = self.table.as_ref().and_then(|table| table.replay_end);
        self.go_to(replay_end.unwrap_or(usize::MAX));
    }

    /// Shows the board after this many steps, or after the last.
    pub(super) fn go_to(&mut self, cursor: usize) {
        let Some(table) = &mut self.table else { return };
        let from = table.game.cursor();
        let to = cursor.min(table.game.steps().len());
        if to != from {
            while table.game.cursor() > to && table.game.undo().is_some() {}
            while table.game.cursor() < to && table.game.redo().is_some() {}
            table.clear_intentions();
            self.job = None;
            self.notices.clear();
            self.show_step(if to < from { to } else { to - 1 }, to > from);
        }
        self.end_replay_if_due();
    }

    fn end_replay_if_due(&mut self) {
        let Some(table) = &mut self.table else { return };
        let cursor = table.game.cursor();
        let Some(end) = table.replay_end.take_if(|end| cursor >= *end) else { return };
        if cursor == end && table.can_redo() {
            self.announce(text!("replay-over-early"));
        } else if table.is_live() {
            self.announce(text!("replay-over"));
        }
    }

    /// Animates a step that was just redone or undone, and repeats what the referee said of it.
    fn show_step(&mut self, index: usize, forwards: bool) {
        let Some(table) = &self.table else { return };
        let step = table.game.steps()[index];
        let Some(before) = table.game.positions().nth(index) else { return };
        let (mover, opponent) = (table.name(before.turn()), table.name(before.turn().opponent()));
        let slide = step.played().and_then(|played| Slide::of(&before, played, 0));
        if !forwards {
            return self.show_change(slide.map(Slide::reversed), &before, &before);
        }
        self.show_change(slide, &before, &table.game.position());
        if let Some(played) = step.played().filter(|&played| before.crowns(played)) {
            self.announce(text!("crowned", name = mover, square = played.to().number()));
        }
        self.notices.extend(match step {
            Step::Huffed(_, square) => {
                Some(text!("huffed", name = opponent, square = square.number()))
            }
            Step::Passed(_) => Some(text!("passed", name = opponent)),
            Step::Compelled => Some(text!("compelled", name = opponent)),
            _ => None,
        });
    }
}
