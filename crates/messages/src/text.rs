//! A text that has not been put into a language yet.

use std::path::Path;

/// The name of a text and the values to fill it with. Only [`text!`](crate::text!) makes one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text {
    /// Its name in the `.ftl` files.
    pub id: &'static str,
    pub(crate) values: Vec<(&'static str, Value)>,
}

impl Text {
    pub(crate) fn new(id: &'static str, values: Vec<(&'static str, Value)>) -> Self {
        Self { id, values }
    }

    /// Words that are the same in every language, such as a person's name.
    pub fn verbatim(words: impl Into<Value>) -> Self {
        Self::new("verbatim", vec![("words", words.into())])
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
    Text => Self::Text,
}
