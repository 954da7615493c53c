//! What each command, press and button does in an exercise.

use draughts::pdn::Record;
use draughts::{Position, Square};
use draughts_study::exercise::Exercise;
use messages::{Text, text};

use super::action::ExerciseAction;
use super::course::Course;
use super::state::Exercising;
use super::{offer, panel};
use crate::damas::action::Action;
use crate::damas::activity::{Activity, Scene};
use crate::damas::analysis::action::Tab;
use crate::damas::board::picker::Gesture;
use crate::damas::command::Command;
use crate::damas::context::Context;
use crate::damas::destination::{Destination, Subject, Tool};
use crate::damas::dialog::Dialog;
use crate::damas::event::Event;
use crate::damas::files::forms::Purpose;
use crate::damas::files::opening;

impl Activity for Exercising {
    fn allows(&self, command: Command) -> bool {
        match command {
            Command::Leave | Command::Analyse | Command::CopyGame => true,
            Command::Hint => self.exercise.awaits_move(),
            Command::Previous => self.course.previous(self.place).is_some(),
            Command::Next => self.course.next(self.place).is_some(),
            _ => false,
        }
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Option<Destination> {
        let go_to = |place| Some(Destination::Tool(Tool::Exercise(self.course.clone(), place)));
        match event {
            Event::Command(Command::Previous) => return go_to(self.course.previous(self.place)?),
            Event::Command(Command::Next) => return go_to(self.course.next(self.place)?),
            Event::Act(Action::Exercise(ExerciseAction::GoTo(place))) => return go_to(place),
            Event::Act(Action::Exercise(ExerciseAction::Theme(theme))) => {
                return Some(offer::puzzle(theme, context));
            }
            Event::Act(Action::Exercise(ExerciseAction::List)) => {
                let Course::Problems(games) = self.course.clone() else { return None };
                context.dialogs.show(Dialog::Pick(opening::list(
                    games,
                    Purpose::Problems,
                    context,
                )));
            }
            Event::Command(Command::Analyse) => {
                let subject = Subject::new(self.record()?, Tab::Lines);
                let bottom = context.bottom(self.exercise.side());
                return Some(Subject { cursor: usize::MAX, bottom, ..subject }.into());
            }
            Event::Command(Command::Hint) => self.ask_for_hint(context),
            Event::Act(Action::Exercise(ExerciseAction::Retry)) => {
                context.notices.clear();
                self.change(Exercise::retry, context);
            }
            Event::Act(Action::Exercise(ExerciseAction::ShowSolution)) => {
                context.notices.clear();
                self.change(Exercise::show_solution, context);
            }
            Event::Press(square) => touch(self, square, Gesture::Press, context),
            Event::Drop(square) => touch(self, square, Gesture::Drop, context),
            Event::Release => self.picker.release(context),
            Event::Finished(report) => self.receive(&report, context),
            _ => {}
        }
        None
    }

    fn settle(&mut self, is_attended: bool, context: &mut Context) {
        if is_attended { self.start_job(context) } else { self.pause() }
    }

    fn scene(&self, context: &Context) -> Scene {
        panel::scene(self, context)
    }

    fn position(&self) -> Result<Position, Text> {
        Ok(self.exercise.game().position())
    }

    fn record(&self) -> Option<Record> {
        Some(Record::new(self.exercise.game()))
    }
}

fn touch(doing: &mut Exercising, square: Option<Square>, gesture: Gesture, context: &mut Context) {
    let Some(dark) = square else { return context.notices.tell(text!("dark-squares-only")) };
    if doing.exercise.awaits_huff() {
        doing.try_huff(dark, context);
    } else if doing.exercise.awaits_move()
        && let Some(picked) = doing.picker.touch(doing.exercise.game(), square, gesture, context)
    {
        doing.try_move(picked, context);
    }
}
