//! A text that has not been put into a language yet.

use std::path::Path;

use draughts::{Move, Side, Square};

/// Names a text and gives its values: `text!("turn", name = player)`. A test checks every use
/// against both languages, so the name must be a literal.
#[macro_export]
macro_rules! text {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Text { id: $id, values: vec![$((stringify!($name), $crate::Value::from($value))),*] }
    };
}

/// The name of a text and the values to fill it with; see [`text!`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text {
    /// Its name in the `.ftl` files.
    pub id: &'static str,
    /// Its variables.
    pub values: Vec<(&'static str, Value)>,
}

impl Text {
    /// Words that are the same in every language, such as a person's name.
    pub fn verbatim(words: impl Into<Value>) -> Self {
        text!("verbatim", words = words.into())
    }
}

/// What a variable of a [`Text`] holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// A number, which can select a plural.
    Number(u64),
    /// Words that are never translated or interpreted.
    Words(String),
    /// Another text.
    Text(Text),
}

macro_rules! values_from {
    ($($source:ty => $convert:expr,)*) => {
        $(impl From<$source> for Value {
            fn from(source: $source) -> Self {
                ($convert)(source)
            }
        })*
    };
}

values_from! {
    u8 => |number| Self::Number(u64::from(number)),
    u32 => |number| Self::Number(u64::from(number)),
    u64 => Self::Number,
    usize => |number| Self::Number(number as u64),
    String => Self::Words,
    &str => |words: &str| Self::Words(words.to_owned()),
    &Path => |path: &Path| Self::Words(path.display().to_string()),
    Square => |square: Square| Self::from(square.number()),
    Move => |played: Move| Self::Words(played.to_string()),
    // The texts select their words by these names.
    Side => |side| Self::from(if side == Side::Black { "Black" } else { "White" }),
    Text => Self::Text,
}
