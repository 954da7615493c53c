//! The search for an invitation, and the call to its host.

use std::time::Duration;

use link::game::{Label, Session};
use link::net::{self, Address, Signal};
use link::wire::{Code, Key, Secret};
use messages::{Text, text};

use super::contact::{Contact, Way};
use super::forms::JoinForm;
use super::state::Link;
use super::wire::Wire;
use super::words;
use crate::damas::context::Context;
use crate::damas::dialog::Dialog;
use crate::shell::Report;

/// After this long with nobody found, the dialog says what may be in the way.
const ADVICE_AFTER: Duration = Duration::from_secs(5);

/// A call to a host.
struct Call {
    wire: Wire,
    way: Way,
    /// The secret, once the code has been proved.
    secret: Option<Secret>,
}

/// The work behind the dialog that joins.
#[derive(Default)]
pub struct Joining {
    lookout: Option<Wire>,
    call: Option<Call>,
    /// When advice is due, until it is given.
    pub advice_at: Option<Duration>,
}

impl Joining {
    /// Shows the dialog, and looks for invitations nearby.
    pub fn look_around(context: &mut Context) -> Self {
        let form = JoinForm { search: Some(text!("join-searching")), ..JoinForm::default() };
        context.dialogs.show(Dialog::Join(form));
        let advice_at = Some(context.now.elapsed + ADVICE_AFTER);
        Self { lookout: Some(Wire::new(net::look_around())), call: None, advice_at }
    }

    /// Shows the dialog filled in, and calls that host. Nothing is sent anywhere else.
    pub fn at(address: &Address, code: &Code, context: &mut Context) -> Self {
        let form =
            JoinForm { address: address.to_string(), code: code.in_pairs(), ..JoinForm::default() };
        context.dialogs.show(Dialog::Join(form.clone()));
        let mut joining = Self::default();
        joining.call(&form.address, &form.code, context);
        joining
    }

    /// Calls the host at the address that was typed, or says what is wrong with that or the code.
    pub fn call(&mut self, address: &str, code: &str, context: &mut Context) {
        match (Address::parse(address), Code::parse(code)) {
            _ if address.trim().is_empty() => self.fail(text!("join-no-address"), context),
            (None, _) => self.fail(text!("join-bad-address"), context),
            (_, None) => self.fail(text!("join-bad-code"), context),
            (Some(address), Some(code)) => {
                let wire = Wire::new(net::call(address.clone(), Key::Code(code.clone())));
                self.call = Some(Call { wire, way: Way::Guest(address, code), secret: None });
                amend(context, |form| (form.is_calling, form.trouble) = (true, None));
            }
        }
    }

    /// Keeps its jobs going, and says what may be in the way if it is time to.
    pub fn settle(&mut self, context: &mut Context) {
        for wire in self.lookout.iter_mut().chain(self.call.iter_mut().map(|call| &mut call.wire)) {
            wire.wait(context);
        }
        if self.advice_at.take_if(|due| *due <= context.now.elapsed).is_some() {
            amend(context, |form| form.search = Some(text!("join-nobody")));
        }
    }

    /// Takes the report of a job, and gives the link once a host has welcomed this guest.
    pub fn receive(&mut self, report: &Report, context: &mut Context) -> Option<Link> {
        if let Some(Signal::Nearby(nearby)) =
            self.lookout.as_mut().and_then(|own| own.finish(report))
        {
            amend(context, |form| form.nearby = nearby);
        }
        let name = Label::new(context.profile.name().as_str());
        let call = self.call.as_mut()?;
        match call.wire.finish(report)? {
            Signal::Up(_, secret) => {
                call.secret = Some(secret);
                call.wire.send(vec![Session::first_hello(name)], context);
            }
            Signal::Message(answer) => match Session::join(name, answer) {
                Ok(mut session) => {
                    session.take_news();
                    let Call { wire, way, secret } = self.call.take()?;
                    return Some(Link::new(session, Contact { way, secret: secret? }, wire));
                }
                Err(fault) => self.fail(words::fault(fault), context),
            },
            Signal::Down => self.fail(text!("join-dropped"), context),
            Signal::Broken(fault) => self.fail(words::fault(fault), context),
            Signal::Unreached(obstacle) => self.fail(words::obstacle(obstacle), context),
            Signal::Denied(denial) => self.fail(words::denial(denial), context),
            Signal::WrongCode { .. }
            | Signal::Mismatch(_)
            | Signal::PortTaken
            | Signal::Nearby(_) => {}
        }
        None
    }

    fn fail(&mut self, trouble: Text, context: &mut Context) {
        self.call = None;
        amend(context, |form| (form.is_calling, form.trouble) = (false, Some(trouble)));
    }
}

fn amend(context: &mut Context, change: impl FnOnce(&mut JoinForm)) {
    if let Some(Dialog::Join(form)) = context.dialogs.current_mut() {
        change(form);
    }
}
