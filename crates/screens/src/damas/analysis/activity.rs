//! What each command, press and button does on the analysis board.

use draughts::pdn::Record;
use draughts::{Position, Square};
use draughts_play::{Player, Table};
use draughts_study::game_from;
use draughts_study::tree::{Place, Tree};
use messages::Text;

use super::action::{AnalysisAction, Tab};
use super::panel;
use super::state::Analysis;
use crate::damas::action::Action;
use crate::damas::activity::{Activity, Scene};
use crate::damas::board::picker::Gesture;
use crate::damas::command::Command;
use crate::damas::context::Context;
use crate::damas::destination::Destination;
use crate::damas::dialog::{AfterSave, Dialog};
use crate::damas::event::Event;
use crate::damas::files::forms::{Purpose, Saving};
use crate::damas::files::saving;
use crate::damas::reply::Reply;

impl Activity for Analysis {
    fn allows(&self, command: Command) -> bool {
        use Command::*;
        match command {
            Leave | Save | Export | CopyGame | Comment | Analyse => true,
            Review => self.tree.record().plies() > 0,
            Undo | Previous | First => *self.tree.place() != Place::default(),
            Redo | Next | Last => self.tree.place().cursor < self.tree.line().steps.len(),
            _ => false,
        }
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Option<Destination> {
        match event {
            Event::Act(Action::Analysis(action)) => return act(self, action, context),
            Event::Command(own) => command(self, own, context),
            Event::Press(square) => touch(self, square, Gesture::Press, context),
            Event::Drop(square) => touch(self, square, Gesture::Drop, context),
            Event::Release => self.picker.release(context),
            Event::Comment(text) => {
                context.dialogs.close_if(|dialog| matches!(dialog, Dialog::Comment(_)))?;
                self.set_comment(&text);
            }
            Event::Finished(report) => self.receive(&report, context),
            _ => {}
        }
        None
    }

    fn reply(
        &mut self,
        dialog: Dialog,
        reply: Reply,
        context: &mut Context,
    ) -> Option<Destination> {
        if matches!(dialog, Dialog::RemoveVariation) && reply == Reply::Accept {
            self.has_unsaved_notes = true;
            self.walk(Tree::remove_variation, context);
        }
        None
    }

    fn settle(&mut self, is_attended: bool, context: &mut Context) {
        match (self.tab, &context.library) {
            (Tab::Library, Some(library)) => self.consult(library),
            (Tab::Lines, _) if is_attended => self.evaluation.deepen(self.tree.position(), context),
            _ => self.evaluation.pause(),
        }
    }

    fn is_busy(&self) -> bool {
        self.reviewing.is_running()
    }

    fn scene(&self, context: &Context) -> Scene {
        panel::scene(self, context.library.as_deref())
    }

    fn position(&self) -> Result<Position, Text> {
        Ok(self.tree.position())
    }

    fn record(&self) -> Option<Record> {
        Some(self.tree.record().clone())
    }
}

fn command(analysis: &mut Analysis, command: Command, context: &mut Context) {
    match command {
        Command::Save => {
            saving::ask(Saving::Export, Some(analysis.tree.record()), AfterSave::Stay, context);
        }
        Command::Analyse => analysis.show_tab(Tab::Lines, context),
        Command::Review => {
            analysis.show_tab(Tab::Review, context);
            analysis.start_review(context);
        }
        Command::Comment => context.dialogs.show(Dialog::Comment(analysis.tree.comment())),
        Command::First => analysis.walk(|tree| tree.visit(Place::default()), context),
        Command::Undo | Command::Previous => analysis.walk(|tree| tree.advance(-1), context),
        Command::Redo | Command::Next => analysis.walk(|tree| tree.advance(1), context),
        Command::Last => analysis.walk(|tree| tree.advance(isize::MAX), context),
        _ => {}
    }
}

fn act(
    analysis: &mut Analysis,
    action: AnalysisAction,
    context: &mut Context,
) -> Option<Destination> {
    match action {
        AnalysisAction::Tab(tab) => analysis.show_tab(tab, context),
        AnalysisAction::Visit(place) => analysis.walk(|tree| tree.visit(place), context),
        AnalysisAction::Play(chosen) => analysis.play(chosen, 0, context),
        AnalysisAction::RemoveVariation => context.dialogs.show(Dialog::RemoveVariation),
        AnalysisAction::Review => analysis.start_review(context),
        AnalysisAction::CancelReview => analysis.reviewing.cancel(),
        AnalysisAction::ListGames => {
            context.dialogs.show(Dialog::Pick(context.library.clone()?, Purpose::Library));
        }
        AnalysisAction::TryAgain => {
            let setup = &context.preferences.setup;
            let steps = analysis.mistake()?.step;
            let table = Table::retry(analysis.tree.record(), steps, &setup.names[0], setup.level());
            return Some(Destination::Retry(Box::new(table)));
        }
        AnalysisAction::PlayFromHere => {
            let position = analysis.tree.position();
            let mut setup = context.usual_setup();
            setup.seat(Player::both_in(analysis.tree.record()), position.turn());
            return Some(Destination::NewGame(setup, position));
        }
    }
    None
}

fn touch(analysis: &mut Analysis, square: Option<Square>, gesture: Gesture, context: &mut Context) {
    let game = game_from(analysis.tree.position());
    if let Some(picked) = analysis.picker.touch(&game, square, gesture, context) {
        analysis.play(picked.chosen, picked.hops_shown, context);
    }
}
