//! What is shown of a link: its state, and what the game is waiting for.

use draughts::Squares;
use link::game::Request;
use messages::{Text, text};

use super::action::RemoteAction;
use super::contact::Way;
use super::state::{Absence, Link};
use super::{mirror, words};
use crate::damas::action::Action;
use crate::damas::activity::Scene;
use crate::damas::command::Command;
use crate::damas::play::state::Play;
use crate::damas::prompt::{self, Prompt};
use crate::damas::view::{LinkView, View};

/// Adds the state of a link to a view, and says which player is at its other end.
pub fn describe(link: &Link, play: &Play, view: &mut View) {
    view.link = Some(LinkView { is_up: link.session.is_in_step(), state: state(link, play) });
    if let Some(far) = view.seats.iter_mut().flatten().find(|seat| seat.side != link.side()) {
        far.detail = text!("link-side", side = far.detail.clone());
    }
}

fn state(link: &Link, play: &Play) -> Text {
    match link.absence {
        _ if link.session.is_in_step() => text!("link-up", name = mirror::their_name(link, play)),
        Absence::ForGood(_) => text!("link-ended"),
        _ => text!("link-down"),
    }
}

/// A game's scene as the player of one side sees it.
pub fn scene(mut scene: Scene, link: &Link, play: &Play) -> Scene {
    scene.board.bottom = link.side();
    if play.table.turn() != link.side() {
        scene.board.victim = None;
        if play.table.game.missed_capture().is_none() {
            scene.board.marked = Squares::default();
        }
    }
    if !link.has_finished {
        scene.stepping = None;
        if !link.session.is_in_step() {
            scene.status = state(link, play);
        }
    }
    // No Enter that was meant for the board should answer for the player.
    let own = own_prompt(link, play).map(|prompt| Prompt { takes_enter: false, ..prompt });
    let is_unshared = !link.has_finished && play.table.game.outcome().is_some();
    Scene { prompt: own.or(scene.prompt.filter(|_| !is_unshared)), ..scene }
}

fn button(label: Text, action: RemoteAction) -> (Text, Action) {
    (label, Action::Remote(action))
}

/// The prompt that takes the place of the game's own, if there is one.
fn own_prompt(link: &Link, play: &Play) -> Option<Prompt> {
    let name = mirror::their_name(link, play);
    let is_apart = !link.session.is_in_step();
    if is_apart && link.bars_study() {
        return Some(apart(link, play, name));
    }
    if let Some(request) = link.their_request().filter(|_| !is_apart) {
        let buttons = vec![
            button(text!("draw-accept"), RemoteAction::Accept),
            button(text!("link-decline"), RemoteAction::Decline),
        ];
        return Some(Prompt::new(words::request(request), words::asks(request, name), buttons));
    }
    if play.table.can_redo() && !link.has_finished {
        let back = button(text!("link-return"), RemoteAction::Return);
        return Some(Prompt::new(text!("link-past-title"), text!("link-past-body"), vec![back]));
    }
    let is_to_choose = play.table.game.missed_capture().map(|_| play.table.turn() == link.side());
    match (is_to_choose, link.own_request()) {
        (Some(true), _) | (None, None) => None,
        (_, Some(request)) => {
            let hang_up = button(text!("link-hang-up"), RemoteAction::HangUp);
            let buttons = Vec::from_iter((request == Request::Rematch).then_some(hang_up));
            Some(Prompt::new(words::request(request), text!("link-asked", name = name), buttons))
        }
        (Some(false), None) => {
            let body = text!("link-you-missed", name = name);
            Some(Prompt { alarming: true, ..Prompt::new(text!("huff-called"), body, Vec::new()) })
        }
    }
}

/// Why play cannot go on, and what can be done meanwhile.
fn apart(link: &Link, play: &Play, name: Text) -> Prompt {
    let mut buttons = Vec::from_iter(play.is_in_progress().then(|| prompt::command(Command::Save)));
    buttons.push(prompt::command(Command::Finish));
    let (title, body) = match (&link.absence, &link.contact.way) {
        (Absence::ForGood(reason), _) => {
            buttons.insert(0, button(text!("link-play-here"), RemoteAction::HangUp));
            (text!("link-ended"), reason.clone())
        }
        (Absence::Adjourned, _) => {
            (text!("link-adjourned-title"), text!("link-adjourned", name = name))
        }
        (Absence::Mismatch(mismatch), _) => (text!("link-down"), words::mismatch(*mismatch)),
        (Absence::PortTaken, Way::Host(address)) => {
            (text!("link-down"), text!("link-port-taken", port = address.port().to_string()))
        }
        (Absence::Lost | Absence::PortTaken, _) => {
            (text!("link-seeking-title", name = name), text!("link-seeking"))
        }
    };
    Prompt::new(title, body, buttons)
}
