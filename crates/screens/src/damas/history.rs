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
        self.replaying || !self.computer().is_some_and(computers_turn)
    }
}

impl Damas {
    pub(super) fn undo(&mut self) {
        let Some(table) = &self.table else { return };
        if table.picker.is_midway() {
            return self.release();
        }
        self.go_to((0..table.game.cursor()).rfind(|&cursor| table.stops_at(cursor)).unwrap_or(0));
    }

    pub(super) fn redo(&mut self) {
        let Some(table) = &self.table else { return };
        let (next, last) = (table.game.cursor() + 1, table.game.steps().len());
        self.go_to((next..last).find(|&cursor| table.stops_at(cursor)).unwrap_or(last));
    }

    /// Shows the board after this many steps, or after the last.
    pub(super) fn go_to(&mut self, cursor: usize) {
        let Some(table) = &mut self.table else { return };
        let (from, to) = (table.game.cursor(), cursor.min(table.game.steps().len()));
        if to != from {
            while table.game.cursor() > to && table.game.undo().is_some() {}
            while table.game.cursor() < to && table.game.redo().is_some() {}
            table.assisted |= to < from && !table.replaying;
            table.clear_intentions();
            self.job = None;
            self.notices.clear();
            self.show_step(if to < from { to } else { to - 1 }, to > from);
        }
        if let Some(table) =
            self.table.as_mut().filter(|table| table.replaying && !table.can_redo())
        {
            table.replaying = false;
            if table.awaits_move() {
                self.announce(text!("replay-over"));
            }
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
            self.announce(text!("crowned", name = mover, square = played.to()));
        }
        self.notices.extend(match step {
            Step::Huffed(_, square) => Some(text!("huffed", name = opponent, square = square)),
            Step::Passed(_) => Some(text!("passed", name = opponent)),
            Step::Compelled => Some(text!("compelled", name = opponent)),
            _ => None,
        });
    }
}
