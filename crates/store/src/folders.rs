//! The folders that hold the user's files.

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

/// Which of the user's folders a document belongs in.
#[derive(Clone, Copy, Debug)]
pub enum Place {
    /// With the settings.
    Config,
    /// With what the user has made or earned.
    Data,
}

/// Recreo's own folder within each of the system's.
const OWN_FOLDER: &str = "recreo";

/// The folders of one user.
#[derive(Clone, Debug)]
pub struct Store {
    config: PathBuf,
    data: PathBuf,
    cache: PathBuf,
    home: PathBuf,
    documents: PathBuf,
}

impl Store {
    /// The folders that the system and the environment name: on Linux, the XDG ones. For a user
    /// with no home, they are under the temporary folder.
    pub fn from_environment() -> Self {
        let Ok(system) = etcetera::choose_base_strategy() else {
            return Self::under(&std::env::temp_dir());
        };
        Self {
            config: system.config_dir().join(OWN_FOLDER),
            data: system.data_dir().join(OWN_FOLDER),
            cache: system.cache_dir().join(OWN_FOLDER),
            ..Self::under(system.home_dir())
        }
    }

    /// The default XDG folders of a home, whatever the system and the environment.
    pub fn under(home: &Path) -> Self {
        Self {
            config: home.join(".config").join(OWN_FOLDER),
            data: home.join(".local").join("share").join(OWN_FOLDER),
            cache: home.join(".cache").join(OWN_FOLDER),
            home: home.to_owned(),
            documents: home.join("Documents"),
        }
    }

    /// The same folders, with the user's documents where the desktop says that they are.
    #[must_use]
    pub fn with_documents(self, documents: Option<PathBuf>) -> Self {
        Self { documents: documents.unwrap_or(self.documents), ..self }
    }

    /// The user's home.
    pub fn home(&self) -> &Path {
        &self.home
    }

    /// Where the endgame tables are kept.
    pub fn endgames_folder(&self) -> PathBuf {
        self.cache.join("endgames")
    }

    /// Where what the user has made or earned is kept.
    pub fn data_folder(&self) -> &Path {
        &self.data
    }

    /// A document's file.
    pub(crate) fn path_of(&self, place: Place, name: &str) -> PathBuf {
        match place {
            Place::Config => self.config.join(name),
            Place::Data => self.data.join(name),
        }
    }

    /// Where games and pictures are saved until the user picks another folder.
    pub fn games_folder(&self) -> PathBuf {
        self.documents.join("Recreo")
    }

    /// The user's documents.
    pub fn documents(&self) -> &Path {
        &self.documents
    }

    /// The hidden folder that earlier releases saved games in.
    pub fn earlier_games_folder(&self) -> PathBuf {
        self.data.join("games")
    }
}
