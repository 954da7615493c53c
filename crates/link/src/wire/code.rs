//! The code that a host reads aloud.

use std::fmt;

use serde::{Deserialize, Serialize};

const DIGITS: usize = 6;
const CODES: u64 = 10u64.pow(DIGITS as u32);

/// Six digits, which sound different in every language and are on every keyboard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Code(String);

impl Code {
    /// A new code, from the system's source of chance.
    pub fn random() -> std::io::Result<Self> {
        Ok(Self(format!("{:0DIGITS$}", getrandom::u64()? % CODES)))
    }

    /// The code that was typed, whatever stands between its digits.
    pub fn parse(typed: &str) -> Option<Self> {
        let is_separator = |letter: char| letter.is_whitespace() || "-–.,".contains(letter);
        let digits: String = typed.chars().filter(|&letter| !is_separator(letter)).collect();
        let is_code = digits.len() == DIGITS && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_code.then_some(Self(digits))
    }

    /// It in pairs, as it is read aloud.
    pub fn in_pairs(&self) -> String {
        let digits: Vec<char> = self.0.chars().collect();
        digits.chunks(2).map(String::from_iter).collect::<Vec<_>>().join(" ")
    }

    pub(super) fn as_bytes(&self) -> &[u8] {
        self.0.as_bytes()
    }
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}
