//! The XDG folders that hold the user's files.

use std::fs::{DirBuilder, File};
use std::io;
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};

/// The folders of one user.
#[derive(Clone, Debug)]
pub struct Store {
    pub(crate) config: PathBuf,
    pub(crate) data: PathBuf,
    cache: PathBuf,
    home: PathBuf,
    documents: PathBuf,
}

impl Store {
    /// The folders that the environment names.
    pub fn from_environment() -> Self {
        let mut store = Self::under(&std::env::home_dir().unwrap_or_else(std::env::temp_dir));
        for (variable, folder) in [
            ("XDG_CONFIG_HOME", &mut store.config),
            ("XDG_DATA_HOME", &mut store.data),
            ("XDG_CACHE_HOME", &mut store.cache),
        ] {
            // The specification says to ignore a relative path.
            let base =
                std::env::var_os(variable).map(PathBuf::from).filter(|base| base.is_absolute());
            if let Some(base) = base {
                *folder = base.join("recreo");
            }
        }
        store
    }

    /// The default folders of a home.
    pub fn under(home: &Path) -> Self {
        Self {
            config: home.join(".config/recreo"),
            data: home.join(".local/share/recreo"),
            cache: home.join(".cache/recreo"),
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

    pub(crate) fn claims_folder(&self) -> PathBuf {
        self.cache.join("windows")
    }

    /// Where games and pictures are saved until the user picks another folder.
    pub fn games_folder(&self) -> PathBuf {
        self.documents.join("Recreo")
    }

    /// The hidden folder that earlier releases saved games in.
    pub fn earlier_games_folder(&self) -> PathBuf {
        self.data.join("games")
    }
}

/// Makes a folder and any that are missing above it, for the user alone, as the XDG specification
/// asks.
pub(crate) fn create_private(folder: &Path) -> io::Result<()> {
    DirBuilder::new().recursive(true).mode(0o700).create(folder)
}

/// Keeps other processes from changing a folder until this is dropped. Where no lock is to be had,
/// a write is still atomic.
pub(crate) fn lock(folder: &Path) -> Option<File> {
    File::open(folder).ok().filter(|folder| folder.lock().is_ok())
}
