//! What each command, press and button does in a game.

use draughts::pdn::Record;
use draughts::{Choice, Position, Refusal, Square};
use messages::{Text, text};
use phrases::ToText;

use super::action::PlayAction;
use super::coach::Coach;
use super::state::Play;
use super::{computer, ending, history, prompts, referee, view};
use crate::damas::action::Action;
use crate::damas::activity::{Activity, Scene};
use crate::damas::analysis::action::Tab;
use crate::damas::board::picker::Gesture;
use crate::damas::command::Command;
use crate::damas::context::Context;
use crate::damas::destination::{Destination, Subject};
use crate::damas::dialog::{AfterSave, Dialog};
use crate::damas::event::{Effect, Event};
use crate::damas::files::forms::Saving;
use crate::damas::files::saving;
use crate::damas::reply::Reply;
use crate::shell::Errand;

impl Activity for Play {
    fn allows(&self, command: Command) -> bool {
        let table = &self.table;
        match command {
            Command::Finish | Command::CopyGame | Command::Numbers | Command::Analyse => true,
            Command::Save => self.is_in_progress(),
            Command::Export => !self.is_replaying(),
            Command::Resign | Command::OfferDraw => self.is_live(),
            Command::Undo => table.game.cursor() > 0 || self.picker.is_midway(),
            Command::Redo => table.can_redo(),
            Command::MoveNow => self.search.is_running() && table.is_computers_turn(),
            Command::Hint => self.awaits_move() && !table.is_computers_turn(),
            Command::Review => table.game.steps().iter().any(|step| step.played().is_some()),
            _ => false,
        }
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Option<Destination> {
        match event {
            Event::Command(own) => return command(self, own, context),
            Event::Act(Action::Play(action)) => return act(self, action, context),
            Event::Press(square) => touch(self, square, Gesture::Press, context),
            Event::Drop(square) => touch(self, square, Gesture::Drop, context),
            Event::Release => self.picker.release(context),
            Event::GoTo(cursor) => history::look_at(self, cursor, context),
            Event::Finished(report) => {
                computer::act_on(self.search.finish(&report)?, self, context)
            }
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
        match (dialog, reply) {
            (Dialog::Resign { side, .. }, Reply::Accept) => referee::resign(self, side, context),
            (Dialog::DrawOffer { .. }, _) => {
                referee::answer_draw(self, reply == Reply::Accept, context);
            }
            (Dialog::End { .. }, Reply::Review) => {
                return Some(analyse(self, Tab::Moments, context));
            }
            (Dialog::End { is_fixture: true, .. }, Reply::Accept) => {
                context.effects.push(Effect::Send(Errand::Tournaments));
            }
            (Dialog::End { .. }, Reply::Accept) => {
                return Some(ending::rematch(&self.table, context));
            }
            (result @ Dialog::End { .. }, Reply::Export) => {
                let then = AfterSave::Return(Box::new(result));
                saving::ask(Saving::Export, Some(&self.table.record()), then, context);
            }
            _ => {}
        }
        None
    }

    fn settle(&mut self, is_attended: bool, context: &mut Context) {
        // A recovered game with no moves has nothing to replay.
        history::end_replay_if_due(self, context);
        let is_timed = is_attended && self.is_live();
        self.table.clock.set_running(is_timed, context.now.elapsed);
        if !is_attended {
            self.search.cancel();
        } else if !self.search.is_running() {
            computer::start_search(self, context);
        }
    }

    fn scene(&self, _: &Context) -> Scene {
        view::scene(self)
    }

    fn position(&self) -> Result<Position, Text> {
        Ok(self.table.game.position())
    }

    fn record(&self) -> Option<Record> {
        Some(self.table.record())
    }
}

fn command(play: &mut Play, command: Command, context: &mut Context) -> Option<Destination> {
    match command {
        Command::Analyse => return Some(analyse(play, Tab::Lines, context)),
        Command::Review => return Some(analyse(play, Tab::Moments, context)),
        Command::Save => {
            saving::ask(Saving::Game, Some(&play.table.record()), AfterSave::Stay, context);
        }
        Command::Resign => referee::ask_to_resign(play, context),
        Command::OfferDraw => referee::offer_draw(play, context),
        Command::Undo => history::undo(play, context),
        Command::Redo => history::redo(play, context),
        Command::MoveNow => play.search.hurry(),
        Command::Hint => {
            play.table.used_hint = true;
            play.hint.ask(context);
        }
        _ => {}
    }
    None
}

/// Presses a button of the prompt, if the prompt still has it.
fn act(play: &mut Play, action: PlayAction, context: &mut Context) -> Option<Destination> {
    let prompt = prompts::prompt(play)?;
    let is_offered = match action {
        PlayAction::PointAt(square) => prompt.victims.iter().any(|&(own, _)| own == square),
        _ => prompt.buttons.iter().any(|(_, own)| *own == Action::Play(action)),
    };
    if !is_offered {
        return None;
    }
    match action {
        PlayAction::BackToReview => return Some(Destination::BackToReview),
        PlayAction::Rematch => return Some(ending::rematch(&play.table, context)),
        PlayAction::Next => history::redo(play, context),
        PlayAction::SkipToEnd => {
            history::go_to(play, play.replay_end.unwrap_or(usize::MAX), context)
        }
        PlayAction::Continue => referee::drop_later_steps(play),
        PlayAction::Acknowledge => play.huff.is_acknowledged = true,
        PlayAction::TakeBack => history::undo(play, context),
        PlayAction::KeepMove => play.coach = Coach::Silent,
        PlayAction::PointAt(square) => play.huff.victim = Some(square),
        PlayAction::Choose(choice) => referee::answer_missed_capture(play, choice, context),
    }
    None
}

/// A press or a drop on a dark square, or with `None` on a light one.
fn touch(play: &mut Play, square: Option<Square>, gesture: Gesture, context: &mut Context) {
    if play.is_replaying() {
        history::redo(play, context);
    } else if play.table.game.outcome().is_some() {
        context.notices.tell(Refusal::GameOver.to_text());
    } else if play.coach.warning().is_some() {
        context.notices.tell(text!("coach-first"));
    } else if let Some(missed) = play.table.game.missed_capture() {
        touch_offender(play, square.filter(|&square| missed.offenders.contains(square)), context);
    } else if play.table.is_computers_turn() {
        context.notices.tell(text!("not-your-turn"));
    } else if let Some(picked) = play.picker.touch(&play.table.game, square, gesture, context) {
        referee::make_move(play, picked.chosen, picked.hops_shown, context);
    }
}

/// After a missed capture, one press points at a piece that could have jumped and a second huffs it.
fn touch_offender(play: &mut Play, offender: Option<Square>, context: &mut Context) {
    match offender {
        _ if play.table.is_computers_turn() => context.notices.tell(text!("acknowledge-first")),
        Some(victim) if play.victim() == Some(victim) => {
            referee::answer_missed_capture(play, Choice::Huff(victim), context);
        }
        Some(victim) => play.huff.victim = Some(victim),
        None => context.notices.tell(Refusal::ChoicePending.to_text()),
    }
}

/// The game on the analysis board, as it stands on this one.
pub fn analyse(play: &Play, tab: Tab, context: &Context) -> Destination {
    let record = play.table.record();
    Destination::from(Subject {
        // A game with no moves is only a position to play about with.
        is_the_game_behind: record.plies() > 0,
        record,
        tab,
        cursor: play.table.game.cursor(),
        bottom: context.bottom(view::board(play).bottom),
    })
}
