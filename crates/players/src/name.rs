//! A player's name, and when two names are the same.

use std::fmt;

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// A name that is not blank. Two are equal if they differ only in case, spacing or Unicode form.
/// Accents still count.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Name {
    shown: String,
    folded: String,
}

impl Name {
    /// The name that was typed, with single spaces between its words, unless it is blank.
    pub fn new(typed: &str) -> Option<Self> {
        let shown = single_spaced(&typed.nfc().collect::<String>());
        let visible: String = shown.nfkd().filter(|&letter| !is_invisible(letter)).collect();
        let folded: String = caseless::default_case_fold_str(&visible).nfkc().collect();
        let folded = single_spaced(&folded);
        (!folded.is_empty()).then_some(Self { shown, folded })
    }

    /// It as it was typed.
    pub fn as_str(&self) -> &str {
        &self.shown
    }

    /// It in lower case and without accents, which sorts as people expect.
    pub(crate) fn plain(&self) -> String {
        plain(&self.folded)
    }

    /// What all its spellings have in common.
    pub(crate) fn folded(&self) -> &str {
        &self.folded
    }
}

/// A text in lower case and without accents, as a person searches for it.
pub fn plain(text: &str) -> String {
    text.nfd().filter(|&letter| !is_combining_mark(letter)).flat_map(char::to_lowercase).collect()
}

fn single_spaced(text: &str) -> String {
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Soft hyphens, joiners and marks of direction, which come along with pasted text.
fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}')
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.folded == other.folded
    }
}

impl Eq for Name {}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.shown)
    }
}

impl TryFrom<String> for Name {
    type Error = &'static str;

    fn try_from(typed: String) -> Result<Self, Self::Error> {
        Self::new(&typed).ok_or("a name cannot be blank")
    }
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.shown
    }
}

impl FromSql for Name {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        Self::new(value.as_str()?).ok_or(FromSqlError::InvalidType)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_spacing_and_unicode_form_make_no_difference() {
        for (one, other) in [
            ("José Luis", " JOSE\u{301}\u{A0}\t luis\n"),
            ("Ana", "Ａｎａ"),
            ("Ana", "\u{FEFF}An\u{200B}a"),
            ("Straße", "STRASSE"),
            ("ΟΔΥΣΣΕΥΣ", "Οδυσσευς"),
        ] {
            assert_eq!(Name::new(one).unwrap(), Name::new(other).unwrap());
        }
    }

    #[test]
    fn accents_and_letters_do() {
        assert_ne!(Name::new("José"), Name::new("Jose"));
        assert_ne!(Name::new("Peña"), Name::new("Pena"));
    }

    #[test]
    fn nothing_visible_is_no_name() {
        for blank in ["", " \t\n", "\u{200B} \u{FEFF}", "\0"] {
            assert_eq!(Name::new(blank), None);
        }
    }
}
