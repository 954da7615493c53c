//! Which names a file may be given.

use std::path::Path;

/// What other systems forbid is refused too, so that a saved game can be copied anywhere.
const FORBIDDEN: &str = "/\\:*?\"<>|";

/// The longest name that Linux file systems take, in bytes.
const LONGEST: usize = 255;

/// Why a name cannot be a file's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameError {
    /// There is no name.
    Empty,
    /// It holds a character that file names cannot.
    Forbidden(char),
    /// It holds an invisible control character.
    Control,
    /// It starts with a dot, which would hide the file.
    Hidden,
    /// It is too long.
    TooLong,
}

/// Checks a file's name, without its folder.
pub fn check_name(name: &str) -> Result<(), NameError> {
    if name.trim().is_empty() {
        Err(NameError::Empty)
    } else if let Some(forbidden) = name.chars().find(|&c| FORBIDDEN.contains(c)) {
        Err(NameError::Forbidden(forbidden))
    } else if name.contains(char::is_control) {
        Err(NameError::Control)
    } else if name.starts_with('.') {
        Err(NameError::Hidden)
    } else if name.len() > LONGEST {
        Err(NameError::TooLong)
    } else {
        Ok(())
    }
}

/// A file's name without its folder, for messages.
pub fn shown_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// A valid name made of these words, such as the players and the date.
pub fn suggested_name(words: &[&str]) -> String {
    const LONGEST_WORD: usize = 18;
    let safe = |word: &&str| {
        let letters = word.chars().map(|c| if c.is_alphanumeric() { c } else { '-' });
        letters.take(LONGEST_WORD).collect::<String>().trim_matches('-').to_owned()
    };
    words.iter().map(safe).filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}
