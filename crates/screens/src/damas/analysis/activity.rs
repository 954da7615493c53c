//! What each command, press and button does on the analysis board.

use std::time::Duration;

use draughts::pdn::Record;
use draughts::{Position, Square};
use draughts_play::{Player, Table};
use draughts_study::game_from;
use draughts_study::tree::{Place, Tree};
use messages::Text;

use super::action::{AnalysisAction, Tab};
use super::details::DetailsForm;
use super::moments::state::Moments;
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
use crate::damas::files::forms::{PickForm, Purpose, Saving};
use crate::damas::files::{opening, saving};
use crate::damas::reply::Reply;

impl Activity for Analysis {
    fn allows(&self, command: Command) -> bool {
        use Command::*;
        let (has_behind, has_ahead) = match self.moments() {
            Some(moments) => {
                let place = moments.playback().map(|playback| playback.place());
                place.map_or((false, true), |(shown, count)| (shown > 0, shown < count))
            }
            None => {
                let place = self.tree.place();
                (*place != Place::default(), place.cursor < self.tree.line().steps.len())
            }
        };
        match command {
            Leave | Save | Export | CopyGame | Comment | Details | Analyse => true,
            Review => self.tree.record().plies() > 0,
            Undo | Previous | First => has_behind,
            Redo | Next | Last => has_ahead,
            _ => false,
        }
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Option<Destination> {
        match event {
            Event::Act(Action::Analysis(action)) => return act(self, action, context),
            Event::Command(own) => command(self, own, context),
            Event::Press(square) => touch(self, square, Gesture::Press, context),
            Event::Drop(square) => touch(self, square, Gesture::Drop, context),
            Event::Release => match self.moments_mut() {
                Some(moments) => moments.picker.release(context),
                None => self.picker.release(context),
            },
            Event::Tick => self.moments_mut()?.tick(context),
            Event::Details(typed) => {
                let dialog =
                    context.dialogs.close_if(|dialog| matches!(dialog, Dialog::Details(_)))?;
                if let (Dialog::Details(form), Err(why)) =
                    (dialog, self.set_details(&typed, context))
                {
                    context.dialogs.show(Dialog::Details(DetailsForm {
                        typed,
                        error: Some(why),
                        ..form
                    }));
                }
            }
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
        match self.tab {
            Tab::Library => self.library.consult(self.tree.position(), context),
            Tab::Lines if is_attended => self.evaluation.deepen(self.tree.position(), context),
            _ => self.evaluation.pause(),
        }
    }

    fn is_busy(&self) -> bool {
        self.reviewing.is_running()
    }

    fn next_beat(&self) -> Option<Duration> {
        self.moments()?.playback()?.next_beat()
    }

    fn scene(&self, context: &Context) -> Scene {
        panel::scene(self, &context.openings)
    }

    fn position(&self) -> Result<Position, Text> {
        Ok(self.moments().and_then(Moments::position).unwrap_or_else(|| self.tree.position()))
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
            analysis.show_tab(Tab::Moments, context);
            analysis.start_review(context);
        }
        Command::Comment => context.dialogs.show(Dialog::Comment(analysis.tree.comment())),
        Command::Details => {
            let form = DetailsForm::of(analysis.tree.record(), analysis.is_of_the_game_behind);
            context.dialogs.show(Dialog::Details(form));
        }
        Command::First if analysis.moments().is_none() => {
            analysis.walk(|tree| tree.visit(Place::default()), context);
        }
        Command::First => advance(analysis, isize::MIN, context),
        Command::Undo | Command::Previous => advance(analysis, -1, context),
        Command::Redo | Command::Next => advance(analysis, 1, context),
        Command::Last => advance(analysis, isize::MAX, context),
        _ => {}
    }
}

/// Moves along whichever line is on the board.
fn advance(analysis: &mut Analysis, steps: isize, context: &mut Context) {
    match analysis.moments_mut() {
        Some(moments) => moments.advance(steps, context),
        None => analysis.walk(|tree| tree.advance(steps), context),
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
        AnalysisAction::Moment(action) => analysis.act_on_moments(action, context),
        AnalysisAction::ListGames => {
            let all = opening::list(context.library.clone()?, Purpose::Library, context);
            let here = Some(analysis.tree.position());
            context.dialogs.show(Dialog::Pick(PickForm { here, search: String::new(), ..all }));
        }
        AnalysisAction::SearchGames => {
            let all = opening::list(context.library.clone()?, Purpose::Library, context);
            context.dialogs.show(Dialog::Pick(all));
        }
        AnalysisAction::OtherLibrary => {
            opening::show_folder(Purpose::Library, saving::folder(context), String::new(), context);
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
    if let Some(moments) = analysis.moments_mut() {
        return moments.touch(square, gesture, context);
    }
    let game = game_from(analysis.tree.position());
    if let Some(picked) = analysis.picker.touch(&game, square, gesture, context) {
        analysis.play(picked.chosen, picked.hops_shown, context);
    }
}
