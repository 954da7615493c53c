//! What a game does with each signal from the network.

use link::game::{Act, Farewell, News, Role};
use link::net::Signal;
use messages::{Text, text};

use super::state::{Absence, Link};
use super::{mirror, words};
use crate::damas::context::Context;
use crate::damas::dialog::Dialog;
use crate::damas::play::state::Play;

/// Gives a signal to the session, and shows what follows from it.
pub fn take(signal: Signal, link: &mut Link, play: &mut Play, context: &mut Context) {
    let name = mirror::their_name(link, play);
    match signal {
        Signal::Up(..) => link.session.connect(),
        Signal::Message(message) => {
            if let Err(fault) = link.session.receive(message, play.table.clock.elapsed()) {
                end(link, Farewell::Refused, words::fault(fault), context);
            }
        }
        // Both have the result, so a host has nothing more to listen for.
        Signal::Down if link.has_finished && is_host_with_no_request(link) => {
            end(link, Farewell::Left, text!("link-gone", name = name.clone()), context);
        }
        Signal::Down => {
            link.session.disconnect();
            context.notices.clear();
        }
        Signal::Broken(fault) => end(link, Farewell::Refused, words::fault(fault), context),
        Signal::Mismatch(mismatch) => link.absence = Absence::Mismatch(mismatch),
        Signal::PortTaken => link.absence = Absence::PortTaken,
        Signal::WrongCode { .. } | Signal::Unreached(_) | Signal::Denied(_) | Signal::Nearby(_) => {
        }
    }
    let mut is_overtaken = false;
    for news in link.session.take_news() {
        is_overtaken |= news == News::Overtaken;
        tell(news, &name, link, play, context);
    }
    mirror::align(link, play, context);
    if is_overtaken && !link.has_finished {
        context.announce_alone(text!("link-overtaken", name = name));
    }
}

fn tell(news: News, name: &Text, link: &mut Link, play: &mut Play, context: &mut Context) {
    let name = name.clone();
    match news {
        News::InStep => {
            link.absence = Absence::Lost;
            context.announce_alone(text!("link-back", name = name));
        }
        News::Acted(act, before) => {
            mirror::show(&act, before.side_of(link.session.role().other()), &before, play, context);
            if let Act::Ask(request) = act {
                tell_of_request(words::asks(request, name), context);
            }
        }
        News::Overtaken => {}
        News::Said(phrase) => context.announce_alone(words::said(name, phrase)),
        News::Bye(Farewell::Later) => link.absence = Absence::Adjourned,
        News::Bye(Farewell::Left) => {
            end(link, Farewell::Left, text!("link-gone", name = name), context)
        }
        News::Bye(Farewell::Refused) => end(link, Farewell::Left, text!("link-refused"), context),
    }
}

/// The result's dialog would hide a request for a rematch, so it says that too.
fn tell_of_request(request: Text, context: &mut Context) {
    let mut result = context.dialogs.close_if(|dialog| matches!(dialog, Dialog::End { .. }));
    if let Some(Dialog::End { reason, .. }) = &mut result {
        *reason = text!("link-ended-and-asked", reason = reason.clone(), request = request.clone());
    }
    match result {
        Some(result) => context.dialogs.show(result),
        None => context.announce_alone(request),
    }
}

fn is_host_with_no_request(link: &Link) -> bool {
    link.session.role() == Role::Host && link.session.series().request().is_none()
}

/// Ends the link for good. The game stays on the board.
fn end(link: &mut Link, farewell: Farewell, reason: Text, context: &mut Context) {
    link.hang_up(farewell, context);
    context.announce_alone(reason.clone());
    link.absence = Absence::ForGood(reason);
}
