//! Puts texts into one language.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use crate::{Language, Text, Value, inline};

const SPANISH: &str = include_str!(concat!(env!("OUT_DIR"), "/es.ftl"));
const ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));

/// The texts of one language.
pub struct Catalog {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Catalog {
    /// Loads a language from the texts built into the program.
    pub fn new(language: Language) -> Self {
        let locale = language.code().parse::<unic_langid::LanguageIdentifier>().unwrap_or_default();
        let mut bundle = FluentBundle::new(vec![locale]);
        // Fluent would isolate every value; `inline` does so only for the words that need it.
        bundle.set_use_isolating(false);
        let source = match language {
            Language::Spanish => SPANISH,
            Language::English => ENGLISH,
        };
        // The build has checked that all of it parses.
        let parsed = FluentResource::try_new(source.to_owned());
        bundle.add_resource_overriding(parsed.unwrap_or_else(|(sound_part, _)| sound_part));
        Self { language, bundle }
    }

    /// Its language.
    pub fn language(&self) -> Language {
        self.language
    }

    /// A text in this language.
    pub fn say(&self, text: &Text) -> String {
        let Some(pattern) = self.bundle.get_message(text.id).and_then(|message| message.value())
        else {
            return text.id.to_owned();
        };
        let fluent = |value: &Value| match value {
            Value::Number(number) => FluentValue::from(*number),
            Value::Words(words) => FluentValue::from(inline(words).into_owned()),
            Value::Text(inner) => FluentValue::from(self.say(inner)),
        };
        let values: FluentArgs<'_> =
            text.values.iter().map(|(name, value)| (*name, fluent(value))).collect();
        // A NUL cannot be shown, and C libraries take it for the end of the text.
        self.bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).replace('\0', " ")
    }
}
