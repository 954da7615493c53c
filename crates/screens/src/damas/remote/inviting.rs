//! An invitation, from its code to the arrival of its guest.

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::time::Duration;

use draughts::{CaptureRule, Side};
use draughts_play::Table;
use link::game::{Farewell, Label, Message, Role, Session, Terms};
use link::net::{self, Doorman, Place, Signal};
use link::wire::{Admission, Code, Secret};
use messages::{Text, text};
use players::damas::unfinished::Unfinished;

use super::contact::{Contact, StoredLink, Way};
use super::forms::InviteForm;
use super::state::Link;
use super::wire::Wire;
use super::words;
use crate::damas::context::Context;
use crate::damas::dialog::Dialog;

/// After this long with no guest, the dialog says what may be in the way.
const ADVICE_AFTER: Duration = Duration::from_secs(30);

/// What a host invites to.
#[derive(Clone)]
pub struct Offer {
    terms: Terms,
    /// The game, if it is a tournament's. That has both its players' names already.
    pub fixture: Option<Table>,
}

impl Offer {
    /// A game of the window's player, with the last answers to Play.
    pub fn usual(context: &Context) -> Self {
        let setup = context.usual_setup();
        let starts = if setup.first_starts { Role::Host } else { Role::Guest };
        let host = Label::new(context.profile.name().as_str());
        Self { terms: Terms { host, huffing: setup.huff, starts, tournament: None }, fixture: None }
    }

    /// A tournament's game, of which this side is played here.
    pub fn of_fixture(table: Table, side: Side) -> Self {
        let terms = Terms {
            host: Label::new(table.player(side).name_in_files()),
            huffing: table.game.rule() == CaptureRule::Huff,
            starts: if side == Side::Black { Role::Host } else { Role::Guest },
            tournament: Some(Label::new(table.source.tags().get("Event").unwrap_or_default())),
        };
        Self { terms, fixture: Some(table) }
    }
}

/// What has come of a signal.
pub enum Progress {
    /// The invitation still waits.
    Waiting,
    /// A guest has taken the game up.
    Begun,
    /// The guest of an unfinished game has come back with its secret.
    Returned(Box<Unfinished>, Box<StoredLink>),
    /// The invitation has ended, for this reason.
    Ended(Text),
}

/// An invitation that is open.
pub struct Inviting {
    /// The network's work.
    pub wire: Wire,
    doorman: Doorman,
    session: Session,
    address: SocketAddr,
    form: InviteForm,
    /// The secret of whoever is connected.
    secret: Option<Secret>,
    /// When advice is due, until it is given.
    pub advice_at: Option<Duration>,
}

impl Inviting {
    /// Opens it and shows its dialog. Guests with one of the `secrets` are let in too.
    pub fn open(
        offer: &Offer,
        (listener, code): (TcpListener, Code),
        secrets: Vec<Secret>,
        context: &mut Context,
    ) -> io::Result<Self> {
        let address = listener.local_addr()?;
        let admission = Admission::new(Some(code.clone()), secrets);
        let (inbox, doorman) =
            net::host(Place::Open(listener), admission, offer.terms.host.clone());
        let addresses = net::ways_to(address);
        let is_offline = address.ip().is_unspecified() && addresses[0].ip().is_loopback();
        let advice = is_offline.then(|| text!("invite-offline"));
        let form = InviteForm { code: Some(code), addresses, trouble: None, advice };
        context.dialogs.show(Dialog::Invite(form.clone()));
        Ok(Self {
            wire: Wire::new(inbox),
            doorman,
            session: Session::invite(offer.terms.clone()),
            address,
            form,
            secret: None,
            advice_at: (!is_offline).then(|| context.now.elapsed + ADVICE_AFTER),
        })
    }

    /// Says what may be in the way, if it is time to.
    pub fn advise(&mut self, context: &mut Context) {
        if self.advice_at.take_if(|due| *due <= context.now.elapsed).is_some() {
            self.form.advice = Some(text!("invite-advice", port = self.address.port().to_string()));
            context.dialogs.show(Dialog::Invite(self.form.clone()));
        }
    }

    /// Takes a signal.
    pub fn take(&mut self, signal: Signal, context: &mut Context) -> Progress {
        match signal {
            Signal::Up(_, secret) => {
                let returned = StoredLink::all_in(&context.profile.waiting).find(|(_, link)| {
                    link.contact.secret == secret && matches!(link.contact.way, Way::Host(_))
                });
                self.secret = Some(secret);
                self.session.connect();
                if let Some((left, link)) = returned {
                    return Progress::Returned(left.clone().into(), link.into());
                }
            }
            Signal::Message(message) => return self.hear(message, context),
            Signal::Down => self.session.disconnect(),
            Signal::Broken(fault) => return Progress::Ended(words::fault(fault)),
            Signal::WrongCode { tries_left: 0 } => return Progress::Ended(text!("invite-guessed")),
            Signal::WrongCode { tries_left } => {
                self.show_trouble(text!("invite-wrong-code", left = tries_left), context);
            }
            Signal::Mismatch(mismatch) => self.show_trouble(words::mismatch(mismatch), context),
            Signal::PortTaken => return Progress::Ended(text!("listen-in-use")),
            Signal::Unreached(_) | Signal::Denied(_) | Signal::Nearby(_) => {}
        }
        Progress::Waiting
    }

    /// The link of the game that has begun, or with `earlier` of the one that goes on.
    pub fn into_link(self, earlier: Option<StoredLink>) -> Option<Link> {
        let secret = self.secret?;
        self.doorman.admit_only(secret.clone());
        let mut session = self.session;
        session.take_news();
        if let Some(earlier) = earlier {
            session = Session::resume(earlier.ledger).ok()?;
            session.connect();
        }
        Some(Link::new(session, Contact { way: Way::Host(self.address), secret }, self.wire))
    }

    fn hear(&mut self, message: Message, context: &Context) -> Progress {
        if let Err(fault) = self.session.receive(message, Duration::ZERO) {
            self.wire.send(vec![Message::Bye(Farewell::Refused)], context);
            return Progress::Ended(words::fault(fault));
        }
        self.wire.send(self.session.take_outbox(), context);
        if self.session.is_in_step() { Progress::Begun } else { Progress::Waiting }
    }

    fn show_trouble(&mut self, trouble: Text, context: &mut Context) {
        let trouble = Some(trouble);
        if self.form.trouble != trouble {
            self.form.trouble = trouble;
            context.dialogs.show(Dialog::Invite(self.form.clone()));
        }
    }
}
