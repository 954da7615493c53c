//! A user's home with Recreo's database open in it.
#![allow(dead_code, reason = "each test program uses a part of it")]

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use messages::{Catalog, Language};
use phrases::ToText;
use players::{Club, Db, Name, News, roster};
use store::{Store, Trouble};
use tempfile::TempDir;

pub struct Home {
    // Before the folder, so that all is written before that is removed.
    pub club: Club,
    troubles: Arc<Mutex<Vec<Trouble>>>,
    folder: TempDir,
}

pub fn name(name: &str) -> Name {
    Name::new(name).unwrap()
}

/// The club of a home, whose first player is Ana, and the list that its troubles go to.
pub fn club_in(home: &Path, troubles: &Arc<Mutex<Vec<Trouble>>>) -> Club {
    let troubles = Arc::clone(troubles);
    Club::open(&Store::under(home), name("Ana"), move |news| {
        if let News::Trouble(trouble) = news {
            troubles.lock().unwrap().push(trouble);
        }
    })
}

impl Home {
    pub fn new() -> Self {
        Self::with(&[])
    }

    /// One that has these files before the program first runs.
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (file, text) in files {
            store::write(&folder.path().join(file), text.as_bytes()).unwrap();
        }
        let troubles = Arc::default();
        let home = Self { club: club_in(folder.path(), &troubles), troubles, folder };
        home.club.flush();
        home
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn data_file(&self, name: &str) -> PathBuf {
        self.club.store().data_folder().join(name)
    }

    /// Opens the database as a new run of the program would.
    pub fn reopen(&mut self) -> &Club {
        self.club.flush();
        self.club = club_in(self.path(), &self.troubles);
        &self.club
    }

    pub fn read<T: Send + 'static>(
        &self,
        query: impl Fn(&Db<'_>) -> players::Result<T> + Send + 'static,
    ) -> T {
        self.club.read(query).unwrap()
    }

    /// Makes somebody the player of the windows that are opened next.
    pub fn choose(&self, player: &str) {
        let player = name(player);
        self.club.change(move |db| roster::choose(db, &player));
    }

    /// The names of all the players.
    pub fn players(&self) -> Vec<String> {
        self.read(roster::all).into_iter().map(|player| player.name.into()).collect()
    }

    /// Every trouble so far, in a language.
    pub fn warnings_in(&self, language: Language) -> Vec<String> {
        self.club.flush();
        let catalog = Catalog::new(language);
        self.troubles
            .lock()
            .unwrap()
            .iter()
            .map(|trouble| catalog.say(&trouble.to_text()))
            .collect()
    }

    pub fn warnings(&self) -> Vec<String> {
        self.warnings_in(Language::Spanish)
    }
}
