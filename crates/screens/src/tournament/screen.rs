//! The tournament window's screen: what each event does.

use std::convert::Infallible;
use std::path::PathBuf;

use draughts::CaptureRule;
use messages::{Catalog, Language, Text, text};
use phrases::ToText;
use players::damas::unfinished::{self, Stage};
use players::tournament::{CrossTable, Fixture, Pairing, Tournament, Verdict, stored};
use players::{Club, Db, Key, Name};

use super::command::Command;
use super::event::{Effect, Event};
use super::form::{Entry, Form};
use super::words;
use crate::shell::{
    Dialogs, Errand, General, Holdings, Input, JobSlot, Now, Profile, Report, Screen, Whose,
};

/// Something in front of the table.
#[derive(Clone, Debug)]
pub enum Dialog {
    /// The questions of a new tournament.
    New(Form),
    /// Which tournament to show.
    Others,
    /// The result of this pairing.
    Result(Pairing),
    /// Whether to delete the tournament.
    Delete,
    /// The desktop's own dialog for a printer.
    Print,
    /// The desktop's own dialog for a file to export to.
    Export,
}

/// The state of the tournament window.
pub struct Tournaments {
    /// Every tournament, the newest first.
    profile: Profile<Vec<Tournament>>,
    /// The one on show, unless that is the newest.
    chosen: Option<Key>,
    /// The round on show, unless that is the first with a game to play.
    round: Option<usize>,
    dialogs: Dialogs<Dialog>,
    /// The game that is being fetched for a board.
    starting: JobSlot<Errand>,
    exporting: JobSlot<Result<Text, Text>>,
    effects: Vec<Effect>,
}

impl Holdings for Vec<Tournament> {
    fn read(db: &Db<'_>, _: &Name) -> players::Result<Self> {
        stored::all(db)
    }
}

impl Screen for Tournaments {
    type Event = Event;
    type Command = Command;
    type Motion = Infallible;

    fn event_for(input: Input<Command>) -> Option<Event> {
        match input {
            Input::Command(command) => Some(Event::Command(command)),
            Input::Watched(true) | Input::Stored => Some(Event::Refresh),
            Input::Finished(report) => Some(Event::Finished(report)),
            _ => None,
        }
    }

    fn handle(&mut self, event: Event, _: Now) -> Vec<Effect> {
        self.apply(event);
        self.effects.extend(self.profile.take_job().map(Effect::Work));
        std::mem::take(&mut self.effects)
    }

    fn allows(&self, command: Command) -> bool {
        let rounds = self.tournament().map_or(0, Tournament::rounds);
        match command {
            Command::General(General::Quit | General::Sound) => true,
            _ if self.dialogs.current().is_some() => false,
            Command::New | Command::General(_) => true,
            Command::Others => self.all().len() > 1,
            Command::Print | Command::Export | Command::Delete => rounds > 0,
            Command::PreviousRound => self.round() > 0,
            Command::NextRound => self.round() + 1 < rounds,
        }
    }
}

impl Tournaments {
    /// The newest tournament, if there is one. This waits for the disk.
    pub fn new(club: &Club) -> Self {
        Self {
            profile: Profile::load(club, Whose::WhoeverPlays),
            chosen: None,
            round: None,
            dialogs: Dialogs::default(),
            starting: JobSlot::default(),
            exporting: JobSlot::default(),
            effects: Vec::new(),
        }
    }

    /// Every tournament, the newest first.
    pub fn all(&self) -> &[Tournament] {
        &self.profile
    }

    /// The one on show.
    pub fn tournament(&self) -> Option<&Tournament> {
        let chosen = self.all().iter().find(|own| Some(&own.key) == self.chosen.as_ref());
        chosen.or(self.all().first())
    }

    /// The round on show, from 0.
    pub fn round(&self) -> usize {
        let Some(tournament) = self.tournament() else { return 0 };
        let last = tournament.rounds() - 1;
        self.round.or(tournament.open_round()).map_or(last, |round| round.min(last))
    }

    /// The dialog in front of the table, with a number that changes whenever it does.
    pub fn dialog(&self) -> Option<(&Dialog, u64)> {
        Some((self.dialogs.current()?, self.dialogs.serial()))
    }

    fn apply(&mut self, event: Event) {
        match event {
            Event::Command(command) if self.allows(command) => self.command(command),
            Event::Command(_) => {}
            Event::Refresh => self.profile.refresh(),
            Event::Finished(report) => self.receive(&report),
            Event::Create(entry) => self.create(entry),
            Event::Show(key) => self.show(Some(key)),
            Event::Play(game_id) => _ = self.play(&game_id, Errand::Play),
            Event::Invite(game_id) => _ = self.play(&game_id, Errand::Invite),
            Event::AskForResult(game_id) => {
                if let Some(pairing) = self.pairing(&game_id).cloned() {
                    self.dialogs.show(Dialog::Result(pairing));
                }
            }
            Event::SetResult(verdict) => _ = self.set_result(verdict),
            Event::Export(path, language) => _ = self.export(path, language),
            Event::NotPrinted(detail) => {
                self.dialogs.close();
                self.effects.push(Effect::Warn(text!("tournament-unprinted", detail = detail)));
            }
            Event::Confirm => _ = self.delete(),
            Event::Back => self.dialogs.close(),
        }
    }

    fn command(&mut self, command: Command) {
        match command {
            Command::New => {
                let rule = self.tournament().map_or(CaptureRule::Compulsory, |last| last.rule);
                self.dialogs.show(Dialog::New(Form::new(self.profile.known(), rule)));
            }
            Command::Others => self.dialogs.show(Dialog::Others),
            Command::Print => self.dialogs.show(Dialog::Print),
            Command::Export => self.dialogs.show(Dialog::Export),
            Command::Delete => self.dialogs.show(Dialog::Delete),
            Command::PreviousRound => self.round = Some(self.round() - 1),
            Command::NextRound => self.round = Some(self.round() + 1),
            Command::General(general) => self.effects.push(general.effect()),
        }
    }

    fn receive(&mut self, report: &Report) {
        self.profile.receive(report);
        self.effects.extend(self.starting.finish(report).map(Effect::Send));
        let news = self.exporting.finish(report);
        self.effects.extend(news.map(|news| news.map_or_else(Effect::Warn, Effect::Announce)));
    }

    fn pairing(&self, game_id: &Key) -> Option<&Pairing> {
        self.tournament()?.pairings.iter().find(|pairing| pairing.game_id == *game_id)
    }

    fn show(&mut self, tournament: Option<Key>) {
        self.chosen = tournament;
        self.round = None;
        self.dialogs.close();
    }

    fn create(&mut self, entry: Entry) {
        let Some(Dialog::New(form)) = self.dialogs.current().cloned() else { return };
        match entry.tournament(self.profile.known()) {
            Ok(tournament) => {
                self.profile.insert(0, tournament.clone());
                self.profile.store(move |db, _| stored::add(db, &tournament));
                self.show(None);
            }
            Err(why) => self.dialogs.show(Dialog::New(Form { entry, error: Some(why), ..form })),
        }
    }

    /// Sends a game with no result to Damas, as it was left if it has been begun.
    fn play(&mut self, game_id: &Key, errand: fn(Box<Fixture>, Stage) -> Errand) -> Option<()> {
        let pairing = self.pairing(game_id).filter(|pairing| pairing.verdict.is_none())?;
        let fixture = self.tournament()?.fixture(pairing);
        let club = self.profile.club().clone();
        let game_id = game_id.clone();
        self.effects.push(Effect::Work(self.starting.start(move |_| {
            let stage = club.read(move |db| unfinished::stage_of(db, &game_id));
            errand(Box::new(fixture), stage.unwrap_or(Stage::NotBegun))
        })));
        // Once its game has ended, the table goes on to the next round by itself.
        self.round = None;
        Some(())
    }

    fn set_result(&mut self, verdict: Option<Verdict>) -> Option<()> {
        let asked = self.dialogs.close_if(|dialog| matches!(dialog, Dialog::Result(_)))?;
        let Dialog::Result(asked) = asked else { return None };
        // The round stays in sight, so that a slip can be seen and corrected.
        self.round = Some(asked.round);
        self.profile.store(move |db, _| stored::set_result(db, &asked.game_id, verdict));
        self.profile.refresh();
        Some(())
    }

    fn export(&mut self, path: PathBuf, language: Language) -> Option<()> {
        self.dialogs.close();
        let table = CrossTable::of(self.tournament()?);
        self.effects.push(Effect::Work(self.exporting.start(move |_| {
            let catalog = Catalog::new(language);
            let csv = table.to_csv(words::headings().map(|heading| catalog.say(&heading)));
            let file = store::shown_name(&path);
            match store::write(&path, &csv) {
                Ok(()) => Ok(text!("tournament-exported", file = file)),
                Err(error) => Err(text!("cannot-write", file = file, cause = error.to_text())),
            }
        })));
        Some(())
    }

    fn delete(&mut self) -> Option<()> {
        self.dialogs.close_if(|dialog| matches!(dialog, Dialog::Delete))?;
        let key = self.tournament()?.key.clone();
        self.profile.retain(|own| own.key != key);
        self.profile.store(move |db, _| stored::delete(db, &key));
        self.show(None);
        Some(())
    }
}
