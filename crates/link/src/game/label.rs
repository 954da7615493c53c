//! A name that comes from another computer.

use serde::{Deserialize, Serialize};

/// Two of these always fit in one message, whatever their letters.
const MOST_LETTERS: usize = 60;

/// A name on one line, cut to a length that a screen can show. It may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Label(String);

impl Label {
    /// The words of a text, with single spaces between them.
    pub fn new(text: &str) -> Self {
        let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
        let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        if line.chars().count() <= MOST_LETTERS {
            return Self(line);
        }
        Self(line.chars().take(MOST_LETTERS - 1).chain(['…']).collect())
    }

    /// Its text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for Label {
    fn from(text: String) -> Self {
        Self::new(&text)
    }
}
