//! Which names a file may be given.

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
