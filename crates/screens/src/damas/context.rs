//! What the activities share.

use std::sync::Arc;

use draughts::{Position, Side};
use draughts_study::openings::Openings;
use messages::{Language, Text};
use players::Date;
use players::{Club, Name};
use store::Store;

use super::board::slide::Slide;
use super::dialog::Dialog;
use super::endgames::cache::EndgameCache;
use super::event::Effect;
use super::files::game_list::GameList;
use super::stored::autosave::{Autosave, Kept};
use super::stored::holdings::Holdings;
use super::stored::preferences::{Preferences, Setup};
use crate::shell::{Dialogs, Job, Notices, Now, Profile, Setting, Sound, Whose};

/// The user's files, and the ways to speak to the user.
pub struct Context {
    /// When the event that is being handled happened.
    pub now: Now,
    /// The language of the comments that a review writes into a game.
    pub language: Language,
    /// The user's folders.
    pub store: Store,
    /// The settings and the last answers.
    pub preferences: Setting<Preferences>,
    /// The player, and what they have done.
    pub(super) profile: Profile<Holdings>,
    /// The game in progress, as it is stored.
    pub autosave: Autosave,
    /// The endgame tables.
    pub endgames: EndgameCache,
    /// The file of games last opened.
    pub library: Option<Arc<GameList>>,
    /// The file of problems last opened.
    pub problems: Option<Arc<GameList>>,
    /// The names of openings.
    pub openings: Openings,
    /// Whether the person has turned the board round.
    pub is_flipped: bool,
    /// The dialog in front of the board.
    pub(super) dialogs: Dialogs<Dialog>,
    /// The status bar's messages.
    pub(super) notices: Notices,
    /// What the window will be asked to do after this event.
    pub effects: Vec<Effect>,
}

impl Context {
    /// Reads what is stored for whoever is playing.
    pub fn new(club: &Club) -> Self {
        let store = club.store().clone();
        Self {
            now: Now::default(),
            profile: Profile::load(club, Whose::TheWindows),
            preferences: Setting::open(club),
            autosave: Autosave::new(club),
            endgames: EndgameCache::new(store.endgames_folder()),
            store,
            library: None,
            problems: None,
            openings: Openings::default(),
            language: Language::Spanish,
            is_flipped: false,
            dialogs: Dialogs::default(),
            notices: Notices::default(),
            effects: Vec::new(),
        }
    }

    /// The last answers to Play, with the window's player as the first.
    pub fn usual_setup(&self) -> Setup {
        let mut setup = self.preferences.setup.clone();
        let player = self.profile.name();
        for name in &mut setup.names {
            let mut former = self.profile.former_names.iter();
            if let Some((_, now)) = former.find(|(old, _)| Name::new(name).as_ref() == Some(old)) {
                *name = now.to_string();
            }
        }
        setup.put_first(player);
        if Name::new(&setup.names[0]).as_ref() != Some(player) {
            setup.names[0] = self.profile.name_to_offer();
        }
        setup
    }

    /// Keeps the unfinished game, or forgets it if there is none.
    pub fn keep(&mut self, game: Option<Kept<'_>>) {
        self.autosave.keep(game, &mut self.profile);
    }

    /// Today, as drills count days.
    pub fn day(&self) -> u32 {
        self.now.today.map_or(0, Date::day_count)
    }

    /// The side nearest the viewer, on a board that would have this one there.
    pub fn bottom(&self, usual: Side) -> Side {
        if self.is_flipped { usual.opponent() } else { usual }
    }

    /// Has the window run a job.
    pub fn run(&mut self, job: Job) {
        self.effects.push(Effect::Work(job));
    }

    /// Tells of trouble that does not stop the game.
    pub fn warn(&mut self, warning: Text) {
        self.effects.push(Effect::Warn(warning));
    }

    /// Adds a message to the status bar and flashes it over the board.
    pub fn announce(&mut self, notice: Text) {
        self.notices.add(notice.clone());
        self.effects.push(Effect::Announce(notice));
    }

    /// The same, in place of the status bar's other messages.
    pub fn announce_alone(&mut self, notice: Text) {
        self.notices.clear();
        self.announce(notice);
    }

    /// Lets the change from one position to the next be seen and heard.
    pub fn show_change(&mut self, slide: Option<Slide>, before: &Position, after: &Position) {
        self.effects.extend(slide.map(Effect::Slide));
        let has_captured = after.piece_count() < before.piece_count();
        self.effects.push(Effect::Sound(if has_captured { Sound::Capture } else { Sound::Move }));
        if after.kings(before.turn()).len() > before.kings(before.turn()).len() {
            self.effects.push(Effect::Sound(Sound::Crown));
        }
    }

    /// Lets a move be seen going back, and heard as a plain one.
    pub fn show_taking_back(&mut self, slide: Option<Slide>) {
        self.effects.extend(slide.map(Slide::reversed).map(Effect::Slide));
        self.effects.push(Effect::Sound(Sound::Move));
    }

    /// Gives up the effects.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.effects.extend(self.profile.take_job().map(Effect::Work));
        std::mem::take(&mut self.effects)
    }
}
