//! Saved games that cannot be opened, in words.

use draughts_play::{Fault, TagError};

use crate::{Text, text};

impl From<&Fault> for Text {
    fn from(fault: &Fault) -> Self {
        match fault {
            Fault::Pdn(bad) => bad.as_ref().into(),
            Fault::Newer(_) | Fault::Tag(_, TagError::Newer) => text!("dam-newer"),
            Fault::Tag(_, TagError::Bad(tag)) => text!("pdn-bad-tag", tag = *tag),
        }
    }
}
