//! What each command, press and button does in a game with another computer.

use draughts::{Choice, Refusal, Square};
use link::game::{Act, Phrase, Request};
use messages::text;
use phrases::ToText;

use super::action::RemoteAction;
use super::state::Link;
use super::{mirror, words};
use crate::damas::action::Action;
use crate::damas::board::picker::Gesture;
use crate::damas::command::Command;
use crate::damas::context::Context;
use crate::damas::dialog::Dialog;
use crate::damas::event::Event;
use crate::damas::play::action::PlayAction;
use crate::damas::play::state::Play;
use crate::damas::play::{history, referee};
use crate::damas::reply::Reply;
use crate::damas::words::name;

/// What is left to do about an event.
pub enum Handled {
    /// Nothing.
    Done,
    /// What a game with no link would do.
    AsUsual,
    /// To end the link.
    HangUp,
}

/// Whether a command is allowed, if the link has a say in it.
pub fn allows(command: Command, link: &Link, play: &Play) -> Option<bool> {
    match command {
        Command::Resign => Some(link.session.allows(&Act::Resign)),
        Command::OfferDraw => Some(link.can_ask(Request::Draw)),
        Command::Undo if !link.has_finished => {
            Some(play.picker.is_midway() || link.can_ask(Request::Undo))
        }
        Command::Hint => Some(false),
        _ => None,
    }
}

/// Applies an event.
pub fn handle(event: &Event, link: &mut Link, play: &mut Play, context: &mut Context) -> Handled {
    match *event {
        Event::Press(square) => touch(square, Gesture::Press, link, play, context),
        Event::Drop(square) => touch(square, Gesture::Drop, link, play, context),
        Event::GoTo(cursor) => history::go_to(play, cursor, context),
        Event::Command(Command::Resign) => referee::confirm_resignation(play, link.side(), context),
        Event::Command(Command::OfferDraw) => act(Act::Ask(Request::Draw), link, play, context),
        Event::Command(Command::Undo) if !link.has_finished && !play.picker.is_midway() => {
            act(Act::Ask(Request::Undo), link, play, context);
        }
        Event::Act(Action::Play(PlayAction::Choose(choice))) => {
            act(choice.into(), link, play, context);
        }
        Event::Act(Action::Play(PlayAction::Rematch)) => return rematch(link, play, context),
        Event::Act(Action::Remote(action)) => match action {
            RemoteAction::Accept => act(Act::Accept, link, play, context),
            RemoteAction::Decline => act(Act::Decline, link, play, context),
            RemoteAction::Return => history::go_to(play, usize::MAX, context),
            RemoteAction::Say(phrase) => say(phrase, link, play, context),
            RemoteAction::HangUp => return Handled::HangUp,
        },
        _ => return Handled::AsUsual,
    }
    Handled::Done
}

/// Takes the answer to a dialog.
pub fn reply(
    dialog: &Dialog,
    reply: Reply,
    link: &mut Link,
    play: &mut Play,
    context: &mut Context,
) -> Handled {
    match (dialog, reply) {
        (Dialog::Resign { .. }, Reply::Accept) => {
            act(Act::Resign, link, play, context);
            Handled::Done
        }
        (Dialog::End { is_fixture: false, .. }, Reply::Accept) => rematch(link, play, context),
        _ => Handled::AsUsual,
    }
}

/// Gives the session an act of this computer's player, and shows it.
fn act(act: Act, link: &mut Link, play: &mut Play, context: &mut Context) {
    let (before, side) = (link.session.series().clone(), link.side());
    if !link.session.act(act.clone(), play.table.clock.elapsed()) {
        // The other player has been lost, or has done something, since the button was shown.
        return context.announce_alone(text!("link-not-now"));
    }
    context.notices.clear();
    if act != Act::Decline {
        mirror::show(&act, side, &before, play, context);
    }
    mirror::align(link, play, context);
}

fn touch(
    square: Option<Square>,
    gesture: Gesture,
    link: &mut Link,
    play: &mut Play,
    context: &mut Context,
) {
    if link.session.series().game().outcome().is_some() {
        context.notices.tell(Refusal::GameOver.to_text());
    } else if play.table.can_redo() {
        history::go_to(play, usize::MAX, context);
    } else if !link.session.is_in_step() {
        context.notices.tell(text!("link-no-play"));
    } else if play.table.turn() != link.side() {
        context.notices.tell(text!("link-their-turn", name = mirror::their_name(link, play)));
    } else if let Some(missed) = play.table.game.missed_capture() {
        match square.filter(|&square| missed.offenders.contains(square)) {
            Some(victim) if play.victim() == Some(victim) => {
                act(Choice::Huff(victim).into(), link, play, context);
            }
            Some(victim) => play.huff.victim = Some(victim),
            None => context.notices.tell(Refusal::ChoicePending.to_text()),
        }
    } else if let Some(picked) = play.picker.touch(&play.table.game, square, gesture, context)
        && link.session.act(picked.chosen.into(), play.table.clock.elapsed())
    {
        referee::show_move(play, picked.chosen, picked.hops_shown, context);
        mirror::align(link, play, context);
    }
}

/// Asks for a rematch or grants one. Where there can be none, the questions of a new game follow.
fn rematch(link: &mut Link, play: &mut Play, context: &mut Context) -> Handled {
    if !link.session.is_in_step() || link.session.series().terms().tournament.is_some() {
        return Handled::AsUsual;
    }
    if link.their_request().is_some() {
        act(Act::Accept, link, play, context);
    } else if link.can_ask(Request::Rematch) {
        act(Act::Ask(Request::Rematch), link, play, context);
    } else if link.own_request().is_none() {
        let name = mirror::their_name(link, play);
        context.announce_alone(words::declined(Some(Request::Rematch), name));
    }
    Handled::Done
}

fn say(phrase: Phrase, link: &mut Link, play: &Play, context: &mut Context) {
    if !link.session.is_in_step() {
        context.notices.tell(text!("link-not-now"));
    } else if link.phrases.admits(context.now.elapsed) {
        link.session.say(phrase);
        context.notices.tell(words::said(name(&play.table, link.side()), phrase));
    } else {
        context.notices.tell(text!("link-too-chatty"));
    }
}
