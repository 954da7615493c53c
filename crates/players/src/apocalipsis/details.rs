//! What an owner's details may be. The installer's form and the stored data follow the same rules.

use unicode_normalization::char::is_combining_mark;

/// The ISO 3166 codes of the twelve states of South America, and of French Guiana.
pub const COUNTRIES: [&str; 13] =
    ["AR", "BO", "BR", "CL", "CO", "EC", "GF", "GY", "PY", "PE", "SR", "UY", "VE"];

/// What is wrong with an email address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EmailError {
    /// It has no `@`, or several.
    NotOneAt,
    /// The part before the `@`.
    User,
    /// The part after it.
    Domain,
}

/// Whether a character is a letter of any alphabet.
pub fn is_letter(c: char) -> bool {
    // Roman numerals and letters in circles or squares count as alphabetic, but are symbols.
    let is_symbol = c.is_numeric() || matches!(c, 'Ⓐ'..='ⓩ' | '\u{1F100}'..='\u{1F1FF}');
    c.is_alphabetic() && !is_symbol
}

/// Whether a name or a country may have it.
pub fn is_in_words(c: char) -> bool {
    is_letter(c) || is_accent(c) || matches!(c, ' ' | '\u{A0}' | '\u{3000}')
}

/// Whether an email address may have it.
pub fn is_in_email(c: char) -> bool {
    c.is_alphanumeric() || is_accent(c) || "@.!#$%&'*+-/=?^_`{|}~".contains(c)
}

fn is_accent(c: char) -> bool {
    is_combining_mark(c) && !matches!(c, '\u{20D0}'..='\u{20FF}' | '\u{FE00}'..='\u{FE0F}')
}

/// Checks the shape of an email address.
pub fn check_email(address: &str) -> Result<(), EmailError> {
    let [user, domain] = address.split('@').collect::<Vec<_>>()[..] else {
        return Err(EmailError::NotOneAt);
    };
    let is_host = |label: &str| {
        !label.is_empty()
            && label.trim_matches('-') == label
            && label.chars().all(|c| c.is_alphanumeric() || c == '-')
    };
    if user.split('.').any(str::is_empty) {
        Err(EmailError::User)
    } else if !domain.contains('.') || !domain.split('.').all(is_host) {
        Err(EmailError::Domain)
    } else {
        Ok(())
    }
}
