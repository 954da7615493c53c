//! Permissions, locks on folders, and the shell.
//!
//! `unix` and `portable` offer the same functions. Tests build both, so that neither rots.

#[cfg(not(unix))]
use portable as this;
#[cfg(unix)]
use unix as this;

pub use this::{create_private_folder, lock_folder, new_file_permissions, shell_command};

#[cfg(unix)]
mod unix {
    use std::fs::{DirBuilder, File, Permissions};
    use std::io;
    use std::os::unix::fs::{DirBuilderExt, PermissionsExt};
    use std::path::Path;
    use std::process::Command;

    /// Makes a folder and any that are missing above it, for the user alone, as the XDG
    /// specification asks.
    pub fn create_private_folder(folder: &Path) -> io::Result<()> {
        DirBuilder::new().recursive(true).mode(0o700).create(folder)
    }

    /// Keeps other processes from changing a folder until the lock is dropped. Some file systems
    /// have no locks; a write is atomic there all the same.
    pub fn lock_folder(folder: &Path) -> Option<File> {
        File::open(folder).ok().filter(|folder| folder.lock().is_ok())
    }

    /// What to ask for so that a temporary file ends up like any other: the umask narrows it.
    pub fn new_file_permissions() -> Option<Permissions> {
        Some(Permissions::from_mode(0o666))
    }

    /// Runs a command line as the system's shell would.
    pub fn shell_command(line: &str) -> Command {
        let mut shell = Command::new("sh");
        // `exec` leaves one process to end, and `env` lets the line begin with variables.
        shell.args(["-c", &format!("exec env {line}")]);
        shell
    }
}

#[cfg(any(test, not(unix)))]
mod portable {
    use std::fs::{self, File, Permissions};
    use std::io;
    use std::path::Path;
    use std::process::Command;

    /// Makes a folder and any that are missing above it. They inherit who may read them.
    pub fn create_private_folder(folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)
    }

    /// Keeps other processes from changing a folder until the lock is dropped. A folder cannot be
    /// opened everywhere, so the lock is on a file in it.
    pub fn lock_folder(folder: &Path) -> Option<File> {
        File::create(folder.join(".lock")).ok().filter(|file| file.lock().is_ok())
    }

    /// None need be asked for: a temporary file inherits its folder's, like any other.
    #[cfg_attr(unix, expect(dead_code))]
    pub fn new_file_permissions() -> Option<Permissions> {
        None
    }

    /// Runs a command line as the system's shell would.
    #[cfg_attr(unix, expect(dead_code))]
    pub fn shell_command(line: &str) -> Command {
        let mut shell = Command::new("cmd");
        shell.args(["/C", line]);
        shell
    }

    #[test]
    fn a_lock_on_a_file_keeps_others_out_of_its_folder_until_it_is_dropped() {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().join("data").join("recreo");
        create_private_folder(&folder).unwrap();
        let lock = lock_folder(&folder).unwrap();
        let other = File::open(folder.join(".lock")).unwrap();
        assert!(other.try_lock().is_err());
        drop(lock);
        assert!(other.try_lock().is_ok());
    }
}
