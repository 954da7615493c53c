//! Where each button of each dialog leads.

use std::path::PathBuf;

use draughts::Position;

use super::dialog::{Next, Recovered};
use super::table::Table;
use super::{Damas, Dialog, Effect, Reply, SaveForm, Saving, Tab};

impl Damas {
    pub(super) fn reply(&mut self, reply: Reply) {
        let has_button =
            |dialog: &mut Dialog| dialog.buttons().iter().any(|button| button.reply == reply);
        let Some(dialog) = self.dialog.take_if(has_button) else { return };
        self.job = None;
        match (dialog, reply) {
            (Dialog::Unsaved(next), Reply::Accept) => self.ask_for_name(Saving::Game, Some(next)),
            (Dialog::UnsavedStudy(next), Reply::Accept) => {
                self.ask_for_name(Saving::Export, Some(Next::AfterStudy(Box::new(next))))
            }
            (Dialog::UnsavedStudy(next), Reply::Discard) => {
                // Cut loose from the game behind it, the study leaves nothing there.
                self.analysis().into_iter().for_each(|analysis| analysis.is_of_table = false);
                self.go_on_to(Next::AfterStudy(Box::new(next)));
            }
            (Dialog::Discard, Reply::Accept) => self.keeper.discard(),
            (Dialog::RemoveVariation, Reply::Accept) => self.remove_variation(),
            (Dialog::Endgames { .. }, Reply::Build(pieces)) => self.build_tables(pieces),
            (Dialog::Endgames { .. }, Reply::Discard) => self.building = None,
            (Dialog::End { .. }, Reply::Review) => self.analyse_board(Tab::Review),
            (Dialog::Unsaved(Next::Quit), Reply::Discard) => {
                self.seat(None);
                self.go_on_to(Next::Quit);
            }
            (Dialog::Unsaved(next), Reply::Discard) => self.go_on_to(next),
            (Dialog::Add(form, path), Reply::Accept) => self.add_to_file(form, &path),
            (Dialog::Add(form, path), Reply::Discard)
            | (Dialog::Overwrite(form, path), Reply::Accept) => {
                self.write_file(form, &path);
            }
            (Dialog::Overwrite(form, _) | Dialog::Add(form, _), _) => self.show(Dialog::Save(form)),
            (Dialog::Save(SaveForm { next: Some(Next::Return(dialog)), .. }), Reply::Cancel) => {
                self.show(*dialog);
            }
            (Dialog::Resign { side, .. }, Reply::Accept) => self.resign(side),
            (Dialog::DrawOffer { .. }, _) => self.answer_draw(reply == Reply::Accept),
            (Dialog::End { .. }, Reply::Accept) => self.go_on_to(self.new_game()),
            (end @ Dialog::End { .. }, Reply::Export) => {
                self.ask_for_name(Saving::Export, Some(Next::Return(Box::new(end))));
            }
            _ => {}
        }
    }

    /// The name typed into a file dialog.
    pub(super) fn submit_name(&mut self, typed: &str) {
        match self.dialog.clone() {
            Some(Dialog::Save(form)) => self.save_as(form, typed),
            Some(Dialog::Open(form)) => self.open_named(form, typed),
            _ => {}
        }
    }

    /// The folder picked for a file dialog.
    pub(super) fn change_folder(&mut self, folder: PathBuf, name: String) {
        match self.dialog.clone() {
            Some(Dialog::Save(form)) => {
                self.show(Dialog::Save(SaveForm { folder, name, error: None, ..form }));
            }
            Some(Dialog::Open(form)) => {
                self.show(Dialog::Open(self.open_form(form.purpose, folder, name)));
            }
            _ => {}
        }
    }

    /// A game from the usual position, with the last answers.
    pub(super) fn new_game(&self) -> Next {
        Next::NewGame(self.preferences.setup.clone(), Position::START)
    }

    /// Leaves what is on the board, asking first about notes that no file has.
    pub(super) fn leave_for(&mut self, next: Next) {
        if self.has_unsaved_study(!matches!(next, Next::Study(_))) {
            self.show(Dialog::UnsavedStudy(next));
        } else {
            self.leave_game_for(next);
        }
    }

    /// The same, asking about a game in progress. A study tool leaves that game where it is.
    fn leave_game_for(&mut self, next: Next) {
        self.keep_notes();
        if !matches!(next, Next::Study(_))
            && self.table.as_ref().is_some_and(Table::is_worth_saving)
        {
            self.show(Dialog::Unsaved(next));
        } else {
            self.go_on_to(next);
        }
    }

    pub(super) fn go_on_to(&mut self, next: Next) {
        self.dialog = None;
        match next {
            // The old game stays until the new one begins, so cancelling returns to it.
            Next::NewGame(setup, start) => self.show(Dialog::Setup(setup, start)),
            Next::Study(study) => self.set_study(study),
            Next::AfterStudy(next) => self.leave_game_for(*next),
            Next::Return(dialog) => self.show(*dialog),
            Next::Finish => self.seat(None),
            Next::Quit => {
                self.set_study(None);
                self.keeper.leave(self.table.take().as_ref());
                self.building = None;
                self.effects.push(Effect::Close);
            }
            Next::Open(Recovered(table)) => {
                let cursor = table.game.cursor();
                self.seat(Some(*table));
                // A game with no moves has nothing to replay.
                self.go_to(cursor);
            }
            Next::Retry(Recovered(table)) => self.begin_retry(*table),
            Next::BackToReview => self.return_to_review(),
        }
    }
}
