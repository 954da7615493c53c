//! What the activities share.

use std::sync::Arc;

use draughts::{Position, Side};
use messages::Text;
use store::{Kept, Store};

use super::board::slide::Slide;
use super::dialog::Dialog;
use super::endgames::cache::EndgameCache;
use super::event::Effect;
use super::files::game_list::GameList;
use super::stored::autosave::Autosave;
use super::stored::preferences::Preferences;
use super::stored::progress::Progress;
use super::stored::records::Records;
use crate::shell::{self, Dialogs, Job, Notices, Now, Sound};

/// The user's files, and the ways to speak to the user.
pub struct Context {
    /// When the event that is being handled happened.
    pub now: Now,
    /// The user's folders.
    pub store: Store,
    /// The settings and the last answers.
    pub preferences: Kept<Preferences>,
    /// The fastest wins.
    pub records: Kept<Records>,
    /// The exercises that are solved.
    pub progress: Kept<Progress>,
    /// The unfinished games.
    pub autosave: Autosave,
    /// The endgame tables.
    pub endgames: EndgameCache,
    /// The file of games last opened.
    pub library: Option<Arc<GameList>>,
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
    /// Reads what a user has stored.
    pub fn new(store: Store) -> Self {
        Self {
            now: Now::default(),
            preferences: store.open(),
            records: store.open(),
            progress: store.open(),
            autosave: Autosave::new(&store),
            endgames: EndgameCache::new(store.endgames_folder()),
            store,
            library: None,
            is_flipped: false,
            dialogs: Dialogs::default(),
            notices: Notices::default(),
            effects: Vec::new(),
        }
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

    /// Gives up the effects, with a warning for any file that has gone wrong.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        let troubles = [
            self.preferences.take_trouble(),
            self.records.take_trouble(),
            self.progress.take_trouble(),
            self.autosave.take_trouble(),
        ];
        self.effects.extend(shell::warnings(troubles));
        std::mem::take(&mut self.effects)
    }
}
