//! What each field of a form accepts, character by character and as a whole.

use messages::{Catalog, Language, Text, text};
use players::apocalipsis::details::{self, EmailError};
use players::plain;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// A country that an owner may live in.
struct Country {
    /// Its ISO 3166 code.
    code: &'static str,
    name: Text,
    /// Other names in use, in lower case and without accents.
    other_names: &'static [&'static str],
}

/// The twelve states of South America, and French Guiana.
fn countries() -> [Country; 13] {
    let country = |code, name| Country { code, name, other_names: &[] };
    let french_guiana = Country {
        other_names: &["guyana francesa", "french guyana"],
        ..country("GF", text!("country-gf"))
    };
    [
        country("AR", text!("country-ar")),
        country("BO", text!("country-bo")),
        country("BR", text!("country-br")),
        country("CL", text!("country-cl")),
        country("CO", text!("country-co")),
        country("EC", text!("country-ec")),
        french_guiana,
        country("GY", text!("country-gy")),
        country("PY", text!("country-py")),
        country("PE", text!("country-pe")),
        country("SR", text!("country-sr")),
        country("UY", text!("country-uy")),
        country("VE", text!("country-ve")),
    ]
}

/// The name of the country with this code.
pub(super) fn country_name(code: &str) -> Text {
    match countries().into_iter().find(|country| country.code == code) {
        Some(country) => country.name,
        None => Text::verbatim(code),
    }
}

/// The countries that have a spelling, in either language, which passes a test.
fn countries_where(passes: impl Fn(&str) -> bool) -> Vec<Country> {
    let catalogs = Language::ALL.map(Catalog::new);
    let is_found = |country: &Country| {
        catalogs.iter().any(|catalog| passes(&plain(&catalog.say(&country.name))))
            || country.other_names.iter().any(|other| passes(other))
    };
    countries().into_iter().filter(is_found).collect()
}

/// With single spaces between words and none around them.
fn tidy(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

/// A field of a form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// The licence's serial.
    Serial,
    /// The owner's full name.
    Name,
    /// Their country.
    Country,
    /// Their email address.
    Email,
    /// A city's text.
    City,
}

impl Field {
    /// Its heading.
    pub fn label(self) -> Text {
        match self {
            Self::Serial => text!("field-serial"),
            Self::Name => text!("field-name"),
            Self::Country => text!("field-country"),
            Self::Email => text!("field-email"),
            Self::City => text!("field-city"),
        }
    }

    /// What it says while it is empty, if its heading does not tell what it accepts.
    pub fn hint(self) -> Option<Text> {
        (self == Self::Country).then(|| text!("field-country-hint"))
    }

    /// What it keeps of typed or pasted text, and why it refuses the first character that it does.
    pub fn filter(self, typed: &str) -> (String, Option<Text>) {
        let is_kept = |c: &char| self.objection(*c).is_none();
        (typed.chars().filter(is_kept).collect(), typed.chars().find_map(|c| self.objection(c)))
    }

    fn objection(self, c: char) -> Option<Text> {
        let character = match c {
            ' ' => text!("character-space"),
            _ if c.is_control() || c.is_whitespace() => text!("character-invisible"),
            _ => text!("character", character = c.to_string()),
        };
        match self {
            Self::Serial if !details::is_letter(c) && !c.is_ascii_digit() => {
                Some(text!("only-letters-digits", character = character))
            }
            Self::Name | Self::Country if !details::is_in_words(c) => {
                Some(text!("only-letters-spaces", character = character))
            }
            Self::Email if !details::is_in_email(c) => {
                Some(text!("not-in-email", character = character))
            }
            _ => None,
        }
    }

    /// The value to store for a whole entry, or why it will not do.
    pub(super) fn check(self, entered: &str) -> Result<String, Text> {
        let value = tidy(entered);
        if let (_, Some(objection)) = self.filter(&value) {
            return Err(objection);
        }
        match self {
            _ if !value.contains(|c| !is_combining_mark(c) && c != ' ') => {
                Err(text!("field-blank", field = self.label()))
            }
            Self::Country => {
                let wanted = plain(&value).replace(' ', "");
                let found = countries_where(|name| name.replace(' ', "") == wanted).pop();
                found
                    .map(|country| country.code.to_owned())
                    .ok_or_else(|| text!("not-south-american", country = value))
            }
            Self::Email => details::check_email(&value).map(|()| value).map_err(email_objection),
            _ => Ok(value),
        }
    }

    /// Ways to finish what has been typed.
    pub fn suggestions(self, typed: &str) -> Vec<Text> {
        let typed = plain(&tidy(typed));
        if self != Self::Country || typed.is_empty() {
            return Vec::new();
        }
        let begins = |name: &str| {
            name.starts_with(&typed) || name.split(' ').any(|word| word.starts_with(&typed))
        };
        countries_where(begins).into_iter().map(|country| country.name).collect()
    }
}

fn email_objection(error: EmailError) -> Text {
    match error {
        EmailError::NotOneAt => text!("email-one-at"),
        EmailError::User => text!("email-user"),
        EmailError::Domain => text!("email-domain"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_country_that_may_be_stored_has_a_name() {
        assert_eq!(countries().map(|country| country.code), details::COUNTRIES);
    }
}
