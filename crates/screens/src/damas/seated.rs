//! A game together with its link to another computer, if it has one.

use draughts::Position;
use draughts::pdn::Record;
use link::game::Farewell;
use messages::Text;
use players::damas::unfinished::Unfinished;
use players::tournament::Fixture;

use super::activity::{Activity, Scene};
use super::command::Command;
use super::context::Context;
use super::destination::Destination;
use super::dialog::Dialog;
use super::event::Event;
use super::play::state::Play;
use super::play::{self, ending};
use super::remote::controls::{self, Handled};
use super::remote::state::Link;
use super::remote::{mirror, signals, view};
use super::reply::Reply;
use super::stored::autosave::Kept;
use super::view::View;
use crate::shell::Report;

/// The game of a window. With a link, the link decides what is played and the game shows it.
pub struct Seated {
    /// The game.
    pub play: Play,
    link: Option<Link>,
}

impl From<Play> for Seated {
    fn from(play: Play) -> Self {
        Self { play, link: None }
    }
}

impl Seated {
    /// A game with another computer.
    pub fn linked(play: Play, link: Link) -> Self {
        Self { play, link: Some(link) }
    }

    /// A game that an earlier run left. If it has a link, the other computer is sought at once.
    pub fn resumed(game: Unfinished) -> Self {
        let link = game.link.as_deref().and_then(Link::resumed);
        Self { play: Play::resumed(game), link }
    }

    /// What to store of it, while it is unfinished. With a link it is so until both computers know
    /// the result.
    pub fn unfinished(&self) -> Option<Kept<'_>> {
        let link = self.link.as_ref().and_then(Link::stored);
        let is_unfinished = link.is_some() || self.play.is_unfinished();
        is_unfinished.then(|| Kept {
            table: &self.play.table,
            is_saved: self.play.is_saved(),
            link,
        })
    }

    /// Whether others expect it to go on, so that it waits for its players when it is left.
    pub fn can_be_adjourned(&self) -> bool {
        self.unfinished().is_some_and(|kept| kept.link.is_some() || Fixture::is_behind(kept.table))
    }

    /// Whether the study tools are shut.
    pub fn bars_study(&self) -> bool {
        self.link.as_ref().is_some_and(Link::bars_study)
    }

    /// Adds its players, its moves and the state of its link to a view.
    pub fn describe(&self, context: &Context, whole: &mut View) {
        play::view::describe(&self.play.table, &context.openings, whole);
        if let Some(link) = &self.link {
            view::describe(link, &self.play, whole);
        }
    }

    /// Tells the player whom its link leads to.
    pub fn announce_start(&self, context: &mut Context) {
        if let Some(link) = &self.link {
            mirror::announce_start(link, &self.play, context);
        }
    }

    /// Stores it as it leaves the window, to go on later if it is unfinished.
    pub fn put_away(&mut self, context: &mut Context) {
        let farewell = if self.unfinished().is_some() { Farewell::Later } else { Farewell::Left };
        context.autosave.close(self.unfinished(), &mut context.profile);
        if let Some(mut link) = self.link.take() {
            link.hang_up(farewell, context);
        }
    }

    /// Ends its link for good, as it leaves the window. A result on the board is not lost.
    pub fn give_up(&mut self, context: &mut Context) {
        let Some(mut link) = self.link.take() else { return };
        link.hang_up(Farewell::Left, context);
        if !link.has_finished && link.session.series().game().outcome().is_some() {
            self.play.skip_replay();
            ending::announce_if_due(&mut self.play, context);
            context.dialogs.close();
        }
    }

    /// Takes the report of a job, if it brings a signal from the network.
    pub fn receive(&mut self, report: &Report, context: &mut Context) {
        let Some(link) = &mut self.link else { return };
        let Some(signal) = link.wire.as_mut().and_then(|wire| wire.finish(report)) else { return };
        signals::take(signal, link, &mut self.play, context);
        self.link.take_if(|link| link.has_finished && link.wire.is_none());
    }

    /// Sends what the link has to say, once the game is on the disk, and waits for the next signal.
    pub fn send_what_is_kept(&mut self, context: &mut Context) {
        if let Some(Link { wire: Some(wire), session, .. }) = &mut self.link {
            wire.send(session.take_outbox(), context);
            wire.wait(context);
        }
    }
}

impl Activity for Seated {
    fn allows(&self, command: Command) -> bool {
        let of_link =
            self.link.as_ref().and_then(|link| controls::allows(command, link, &self.play));
        of_link.unwrap_or_else(|| self.play.allows(command))
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Option<Destination> {
        let Some(link) = &mut self.link else { return self.play.handle(event, context) };
        match controls::handle(&event, link, &mut self.play, context) {
            Handled::Done => {}
            Handled::AsUsual => return self.play.handle(event, context),
            Handled::HangUp => {
                self.play.skip_replay();
                self.give_up(context);
            }
        }
        None
    }

    fn reply(
        &mut self,
        dialog: Dialog,
        reply: Reply,
        context: &mut Context,
    ) -> Option<Destination> {
        let Self { play, link } = self;
        match link.as_mut().map(|link| controls::reply(&dialog, reply, link, play, context)) {
            Some(Handled::Done) => None,
            _ => play.reply(dialog, reply, context),
        }
    }

    fn settle(&mut self, is_attended: bool, context: &mut Context) {
        match &mut self.link {
            Some(link) => mirror::settle(link, &mut self.play, context),
            None => self.play.settle(is_attended, context),
        }
    }

    fn scene(&self, context: &Context) -> Scene {
        let scene = self.play.scene(context);
        match &self.link {
            Some(link) => view::scene(scene, link, &self.play),
            None => scene,
        }
    }

    fn position(&self) -> Result<Position, Text> {
        self.play.position()
    }

    fn record(&self) -> Option<Record> {
        self.play.record()
    }
}
