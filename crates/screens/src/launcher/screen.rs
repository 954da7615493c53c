//! The launcher's screen: what each event does.

use std::convert::Infallible;

use messages::text;
use players::roster::{self, Player};
use players::summary::{self, Summary};
use players::{Avatar, Club, Db, Name, merging};

use super::cards::Cards;
use super::command::Command;
use super::dialog::{Dialog, PlayerForm};
use super::event::{Effect, Event};
use super::page::Page;
use super::transfer::{self, News};
use crate::damas::words;
use crate::shell::{
    Dialogs, Errand, General, Holdings, Input, JobSlot, Now, Profile, Report, Screen, Whose,
};

/// The state of the launcher's window.
pub struct Launcher {
    profile: Profile<Summary>,
    dialogs: Dialogs<Dialog>,
    /// The dialog that is being read, or that follows an export or an import.
    next_dialog: JobSlot<Option<Dialog>>,
    effects: Vec<Effect>,
}

impl Holdings for Summary {
    fn read(db: &Db<'_>, player: &Name) -> players::Result<Self> {
        summary::of(db, player)
    }
}

impl Screen for Launcher {
    type Event = Event;
    type Command = Command;
    type Motion = Infallible;

    fn event_for(input: Input<Command>) -> Option<Event> {
        match input {
            Input::Command(command) => Some(Event::Command(command)),
            Input::Watched(true) | Input::Stored => Some(Event::Refresh),
            Input::Finished(report) => Some(Event::Finished(report)),
            Input::Errand(Errand::Players) => Some(Event::Command(General::Players.into())),
            _ => None,
        }
    }

    fn handle(&mut self, event: Event, _: Now) -> Vec<Effect> {
        self.apply(event);
        self.effects.extend(self.profile.take_job().map(Effect::Work));
        std::mem::take(&mut self.effects)
    }

    fn allows(&self, command: Command) -> bool {
        let is_typing = matches!(self.dialogs.current(), Some(Dialog::Form(_)));
        match command {
            Command::General(General::Quit | General::Sound) => true,
            Command::General(General::Language | General::Players) => !is_typing,
            _ => self.dialogs.current().is_none(),
        }
    }
}

impl Launcher {
    /// The cards of whoever is playing. This waits for the disk.
    pub fn new(club: &Club) -> Self {
        Self {
            profile: Profile::load(club, Whose::WhoeverPlays),
            dialogs: Dialogs::default(),
            next_dialog: JobSlot::default(),
            effects: Vec::new(),
        }
    }

    /// Who is playing.
    pub fn playing(&self) -> &Player {
        self.profile.player()
    }

    /// Whether there is anybody to merge them with.
    pub fn has_other_players(&self) -> bool {
        !self.others().is_empty()
    }

    /// What the cards say of them.
    pub fn cards(&self) -> Cards {
        Cards::of(&self.profile)
    }

    /// The dialog in front of the cards, with a number that changes whenever it does.
    pub fn dialog(&self) -> Option<(&Dialog, u64)> {
        Some((self.dialogs.current()?, self.dialogs.serial()))
    }

    fn apply(&mut self, event: Event) {
        match event {
            Event::Command(command) if self.allows(command) => self.command(command),
            Event::Command(_) => {}
            Event::Refresh => self.profile.refresh(),
            Event::Finished(report) => self.receive(&report),
            Event::Choose(name) => {
                self.profile.switch_to(&name);
                self.close();
            }
            Event::Add => {
                let avatar =
                    Player::newcomer(self.profile.name().clone(), self.profile.known()).avatar;
                self.show(Dialog::Form(PlayerForm {
                    is_new: true,
                    name: String::new(),
                    avatar,
                    error: None,
                }));
            }
            Event::Edit => {
                let Player { name, avatar } = self.playing().clone();
                self.show(Dialog::Form(PlayerForm {
                    is_new: false,
                    name: name.into(),
                    avatar,
                    error: None,
                }));
            }
            Event::Submit(name, avatar) => self.submit(name, avatar),
            Event::Merge => self.show(Dialog::Merge(self.others())),
            Event::MergeWith(other) => self.show(Dialog::ConfirmMerge(other)),
            Event::Delete => self.show(Dialog::ConfirmDelete),
            Event::Confirm => self.confirm(),
            Event::Back => self.go_back(),
            Event::History => self.leave_for(Errand::History),
            Event::Practice => self.leave_for(Errand::Practice),
            Event::Lesson(place) => self.leave_for(Errand::Lesson(place)),
            Event::Export(path) => {
                if let Some(Dialog::Page(page, _)) = self.dialogs.current().cloned() {
                    self.show(Dialog::Page(page.clone(), Some(News::Working)));
                    self.work_for_dialog(move |club, player| {
                        Some(Dialog::Page(page, Some(transfer::export(club, player, &path))))
                    });
                }
            }
            Event::Import(path) => {
                self.show_players(Some(News::Working));
                self.work_for_dialog(move |club, _| {
                    let news = transfer::import(club, path);
                    Some(Dialog::Players(club.read(roster::all)?, Some(news)))
                });
            }
        }
    }

    fn command(&mut self, command: Command) {
        match command {
            Command::Progress => self.open_page(),
            Command::Tournaments => self.effects.push(Effect::Send(Errand::Tournaments)),
            Command::General(General::Players) => self.show_players(None),
            Command::General(general) => self.effects.push(general.effect()),
        }
    }

    fn receive(&mut self, report: &Report) {
        let shown = self.profile.name().clone();
        self.profile.receive(report);
        // Another window has changed who is playing, and a dialog must not act on somebody else.
        if *self.profile.name() != shown
            && !matches!(self.dialogs.current(), Some(Dialog::Players(..)))
        {
            self.close();
        }
        if let Some(dialog) = self.next_dialog.finish(report).flatten() {
            self.show(dialog);
        }
    }

    /// Takes the form, or says why its name will not do.
    fn submit(&mut self, typed: String, avatar: Avatar) {
        let Some(&Dialog::Form(PlayerForm { is_new, .. })) = self.dialogs.current() else { return };
        let rivals = if is_new { self.profile.known().to_vec() } else { self.others() };
        let error = match Name::new(&typed) {
            None => text!("player-name-blank"),
            Some(name) => match rivals.iter().find(|rival| rival.name == name) {
                Some(rival) => text!("player-name-taken", name = words::short(rival.name.as_str())),
                None => return self.keep_form(is_new, Player { name, avatar }),
            },
        };
        self.show(Dialog::Form(PlayerForm { is_new, name: typed, avatar, error: Some(error) }));
    }

    fn keep_form(&mut self, is_new: bool, Player { name, avatar }: Player) {
        self.profile.store(move |db, playing| {
            if !is_new {
                roster::rename(db, playing, &name)?;
            }
            roster::choose(db, &name)?;
            roster::set_avatar(db, &name, avatar)
        });
        self.profile.refresh();
        self.close();
    }

    fn confirm(&mut self) {
        match self.dialogs.current().cloned() {
            Some(Dialog::ConfirmMerge(other)) => {
                self.profile.store(move |db, playing| merging::merge(db, playing, &other));
            }
            Some(Dialog::ConfirmDelete) => self.profile.store(roster::delete),
            _ => return,
        }
        self.profile.refresh();
        self.close();
    }

    fn leave_for(&mut self, errand: Errand) {
        self.close();
        self.effects.push(Effect::Send(errand));
    }

    fn go_back(&mut self) {
        match self.dialogs.current() {
            Some(Dialog::Form(PlayerForm { is_new: true, .. })) => self.show_players(None),
            Some(Dialog::Players(..) | Dialog::Page(..)) | None => self.close(),
            Some(_) => self.open_page(),
        }
    }

    fn others(&self) -> Vec<Player> {
        let known = self.profile.known().iter();
        known.filter(|player| player.name != *self.profile.name()).cloned().collect()
    }

    fn show_players(&mut self, news: Option<News>) {
        let known = self.profile.known();
        let players = if known.is_empty() { vec![self.playing().clone()] } else { known.to_vec() };
        self.show(Dialog::Players(players, news));
    }

    fn open_page(&mut self) {
        self.work_for_dialog(|club, player| {
            let page = club.read(move |db| Page::read(db, &player))?;
            Some(Dialog::Page(Box::new(page), None))
        });
    }

    fn work_for_dialog(
        &mut self,
        work: impl FnOnce(&Club, Name) -> Option<Dialog> + Send + 'static,
    ) {
        let club = self.profile.club().clone();
        let player = self.profile.name().clone();
        self.effects.push(Effect::Work(self.next_dialog.start(move |_| work(&club, player))));
    }

    fn show(&mut self, dialog: Dialog) {
        self.next_dialog.cancel();
        self.dialogs.show(dialog);
    }

    fn close(&mut self) {
        self.next_dialog.cancel();
        self.dialogs.close();
    }
}
