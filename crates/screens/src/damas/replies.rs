//! Where each button of each dialog leads.

use super::dialog::{Next, Recovered};
use super::table::Table;
use super::{Damas, Dialog, Effect, Reply, SaveForm};

impl Damas {
    pub(super) fn reply(&mut self, reply: Reply) {
        let has_button =
            |dialog: &mut Dialog| dialog.buttons().iter().any(|button| button.reply == reply);
        let Some(dialog) = self.dialog.take_if(has_button) else { return };
        self.job = None;
        match (dialog, reply) {
            (Dialog::Unsaved(next), Reply::Accept) => self.ask_to_save(Some(next)),
            (Dialog::Unsaved(next), Reply::Discard) => self.go_on_to(next),
            (Dialog::Overwrite(form, path), Reply::Accept) => self.write_file(form, &path),
            (Dialog::Overwrite(form, _), _) => self.show(Dialog::Save(form)),
            (Dialog::Save(SaveForm { next: Some(Next::Return(dialog)), .. }), Reply::Cancel) => {
                self.show(*dialog);
            }
            (Dialog::Resign { side, .. }, Reply::Accept) => self.resign(side),
            (Dialog::DrawOffer { .. }, _) => self.answer_draw(reply == Reply::Accept),
            (Dialog::End { .. }, Reply::Accept) => self.go_on_to(Next::NewGame),
            (end @ Dialog::End { .. }, Reply::Export) => {
                self.ask_to_export(Some(Next::Return(Box::new(end))));
            }
            _ => {}
        }
    }

    /// Leaves the game on the board, asking first if it is in progress.
    pub(super) fn leave_for(&mut self, next: Next) {
        if self.table.as_ref().is_some_and(Table::is_worth_saving) {
            self.show(Dialog::Unsaved(next));
        } else {
            self.go_on_to(next);
        }
    }

    pub(super) fn go_on_to(&mut self, next: Next) {
        self.dialog = None;
        match next {
            // The old game stays until the new one begins, so cancelling returns to it.
            Next::NewGame => self.show(Dialog::Setup(self.preferences.setup.clone())),
            Next::Return(dialog) => self.show(*dialog),
            Next::Finish => self.seat(None),
            Next::Quit => {
                self.seat(None);
                self.effects.push(Effect::Close);
            }
            Next::Open(Recovered(table)) => {
                self.seat(Some(*table));
                // A game with no moves has nothing to replay.
                self.go_to(0);
            }
        }
    }
}
