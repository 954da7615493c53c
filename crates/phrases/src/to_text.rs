//! The way from an error to its text.

use messages::Text;

/// Something that the user may have to be told.
pub trait ToText {
    /// It in words.
    fn to_text(&self) -> Text;
}
