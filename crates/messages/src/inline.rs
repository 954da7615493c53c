//! A user's words, made fit to stand among others on a screen.

use std::borrow::Cow;

use unicode_bidi::format_chars::{FSI, LRM, PDI};
use unicode_bidi::{BidiClass, bidi_class};

/// No line has room for more letters than this, and laying out many more would hold the window up.
const MOST_LETTERS: usize = 500;

/// No letter before the Hebrew block turns text, which spares most letters a search of the tables.
const FIRST_TO_TURN: char = '\u{590}';

/// A name or other words from outside, cut if they are very long, and [`isolated`].
pub fn inline(words: &str) -> Cow<'_, str> {
    match words.char_indices().nth(MOST_LETTERS) {
        Some((end, _)) => Cow::Owned(isolated(&format!("{}…", &words[..end])).into_owned()),
        None => isolated(words),
    }
}

/// Words that keep their own direction and leave that of the text round them alone. Those with
/// nothing that runs from right to left are unchanged. The result is never for a file.
pub fn isolated(words: &str) -> Cow<'_, str> {
    if !words.chars().any(|letter| letter >= FIRST_TO_TURN && turns_text(letter)) {
        return Cow::Borrowed(words);
    }
    // An isolate of their own could close ours early, or leave it open.
    let inside: String = words.chars().filter(|&letter| !is_isolate(letter)).collect();
    // Pango takes a paragraph's direction from its first letter, even one inside an isolate.
    Cow::Owned(format!("{LRM}{FSI}{inside}{PDI}"))
}

fn turns_text(letter: char) -> bool {
    use BidiClass::{AL, AN, LRE, LRO, PDF, R, RLE, RLO};
    matches!(bidi_class(letter), R | AL | AN | RLE | RLO | LRE | LRO | PDF) || is_isolate(letter)
}

fn is_isolate(letter: char) -> bool {
    use BidiClass::{FSI, LRI, PDI, RLI};
    matches!(bidi_class(letter), FSI | LRI | RLI | PDI)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_letter_that_turns_text_is_passed_over() {
        assert_eq!(('\0'..=char::MAX).find(|&letter| turns_text(letter)), Some(FIRST_TO_TURN));
    }
}
