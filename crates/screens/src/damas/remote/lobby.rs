//! The way into a game with another computer. Its work lasts only as long as its dialog is open.

use std::io;
use std::net::TcpListener;
use std::time::Duration;

use draughts_play::{Player, Table};
use link::net;
use link::wire::{Code, Secret};
use messages::Text;
use players::damas::unfinished::Unfinished;

use super::action::LobbyEvent;
use super::contact::{StoredLink, Way};
use super::forms::InviteForm;
use super::inviting::{Inviting, Offer, Progress};
use super::joining::Joining;
use super::state::Link;
use super::{mirror, words};
use crate::damas::context::Context;
use crate::damas::destination::Destination;
use crate::damas::dialog::Dialog;
use crate::damas::event::Occasion;
use crate::damas::play::new_game;
use crate::damas::play::state::Play;
use crate::damas::reply::Reply;
use crate::damas::seated::Seated;
use crate::damas::stored::preferences::Setup;
use crate::shell::Report;

/// A game whose other player has come.
pub struct Arrival {
    /// The game.
    pub game: Seated,
    /// What was stored of it, if it had begun before.
    pub left: Option<Unfinished>,
}

/// An invitation that is being made or joined, if one is.
#[derive(Default)]
pub struct Lobby {
    /// What the last invitation was to.
    offer: Option<Offer>,
    inviting: Option<Inviting>,
    joining: Option<Joining>,
}

impl Lobby {
    /// Takes the answers of the new-game dialog.
    pub fn start(&mut self, setup: Setup, occasion: &Occasion, context: &mut Context) {
        if context.dialogs.close_if(|dialog| matches!(dialog, Dialog::Setup(..))).is_none() {
            return;
        }
        let joins = setup.joins;
        new_game::remember(setup, occasion, context);
        if joins {
            self.joining = Some(Joining::look_around(context));
        } else {
            self.invite(Offer::usual(context), usual_door(), Vec::new(), context);
        }
    }

    /// Takes what the command line or the dialog asks for. A command that is given again after a
    /// kill goes on with the game that it began.
    pub fn handle(&mut self, event: LobbyEvent, context: &mut Context) -> Option<Destination> {
        let links: Vec<_> = StoredLink::all_in(&context.profile.waiting).collect();
        match event {
            LobbyEvent::Host(listener, code) => {
                let contacts = links.into_iter().map(|(_, link)| link.contact);
                let hosted = contacts.filter(|contact| matches!(contact.way, Way::Host(_)));
                let secrets = hosted.map(|contact| contact.secret).collect();
                self.invite(Offer::usual(context), Ok((listener, code)), secrets, context);
            }
            LobbyEvent::Call(address, code) => {
                let way = Way::Guest(address.clone(), code.clone());
                if let Some((left, _)) = links.into_iter().find(|(_, link)| link.contact.way == way)
                {
                    return Some(Destination::Resume(Box::new(left.clone())));
                }
                self.joining = Some(Joining::at(&address, &code, context));
            }
            LobbyEvent::Join { address, code } => {
                self.joining.as_mut()?.call(&address, &code, context);
            }
        }
        None
    }

    /// Takes the answer to who plays a tournament's game here, or to whether to invite again.
    pub fn reply(&mut self, dialog: Dialog, reply: Reply, context: &mut Context) {
        let offer = match (dialog, reply) {
            (Dialog::WhoIsHere(table), Reply::Side(side)) => Some(Offer::of_fixture(*table, side)),
            (Dialog::Invite(_), Reply::Accept) => self.offer.take(),
            _ => None,
        };
        if let Some(offer) = offer {
            self.invite(offer, usual_door(), Vec::new(), context);
        }
    }

    /// Ends the work of a dialog that has closed, and keeps the rest going.
    pub fn settle(&mut self, context: &mut Context) {
        let dialog = context.dialogs.current();
        self.inviting.take_if(|_| !matches!(dialog, Some(Dialog::Invite(_))));
        self.joining.take_if(|_| !matches!(dialog, Some(Dialog::Join(_))));
        if let Some(inviting) = &mut self.inviting {
            inviting.wire.wait(context);
            inviting.advise(context);
        }
        if let Some(joining) = &mut self.joining {
            joining.settle(context);
        }
    }

    /// When it next needs a tick, as a time since the window opened.
    pub fn next_beat(&self) -> Option<Duration> {
        let of_invitation = self.inviting.as_ref().and_then(|inviting| inviting.advice_at);
        of_invitation.or(self.joining.as_ref().and_then(|joining| joining.advice_at))
    }

    /// Takes the report of a job, and gives the game if its other player has come.
    pub fn receive(&mut self, report: &Report, context: &mut Context) -> Option<Arrival> {
        if let Some(link) = self.joining.as_mut().and_then(|own| own.receive(report, context)) {
            return Some(begin(link, None, context));
        }
        let inviting = self.inviting.as_mut()?;
        let signal = inviting.wire.finish(report)?;
        match inviting.take(signal, context) {
            Progress::Waiting => None,
            Progress::Begun => {
                let link = self.inviting.take()?.into_link(None)?;
                Some(begin(link, self.offer.take()?.fixture, context))
            }
            Progress::Returned(left, earlier) => {
                context.dialogs.close();
                let link = self.inviting.take()?.into_link(Some(*earlier))?;
                let game = Seated::linked(Play::resumed(*left.clone()), link);
                Some(Arrival { game, left: Some(*left) })
            }
            Progress::Ended(reason) => {
                self.end_invitation(reason, context);
                None
            }
        }
    }

    fn invite(
        &mut self,
        offer: Offer,
        door: io::Result<(TcpListener, Code)>,
        secrets: Vec<Secret>,
        context: &mut Context,
    ) {
        match door.and_then(|door| Inviting::open(&offer, door, secrets, context)) {
            Ok(inviting) => self.inviting = Some(inviting),
            Err(error) => self.end_invitation(words::cannot_listen(&error), context),
        }
        self.offer = Some(offer);
    }

    fn end_invitation(&mut self, reason: Text, context: &mut Context) {
        self.inviting = None;
        let ended =
            InviteForm { code: None, addresses: Vec::new(), trouble: Some(reason), advice: None };
        context.dialogs.show(Dialog::Invite(ended));
    }
}

/// A listener on every network, and a new code.
fn usual_door() -> io::Result<(TcpListener, Code)> {
    Ok((net::listen(None)?, Code::random()?))
}

fn begin(link: Link, fixture: Option<Table>, context: &mut Context) -> Arrival {
    context.dialogs.close();
    let here = Player::Person(Some(context.profile.name().to_string()));
    let table = fixture.unwrap_or_else(|| mirror::table(&link.session, here));
    Arrival { game: Seated::linked(new_game::begun(table, context), link), left: None }
}
