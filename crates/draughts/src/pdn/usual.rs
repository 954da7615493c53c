//! The two tokens that most of any file is made of, recognised without the search for all the rest.

use super::lexer::Token;

/// A longer word is left to the general reader, which limits a move's squares.
const LONGEST: usize = 20;

/// The token and its length, if a text starts with a move such as `11-15` or a number such as `12.`,
/// and then a space or a new line.
pub(super) fn token(text: &[u8]) -> Option<(Token<'static>, usize)> {
    let mut length = figures(text)?;
    let token = if text.get(length) == Some(&b'.') {
        length += 1;
        Token::MoveNumber { is_first: text.starts_with(b"1.") }
    } else {
        while let [b'-' | b'x', rest @ ..] = &text[length..] {
            length += 1 + figures(rest)?;
        }
        // Anything shorter is a number alone, or may be a score.
        (4..=LONGEST).contains(&length).then_some(Token::Move)?
    };
    let may_be_a_score = matches!(text, [b'1' | b'2', b'-', b'1' | b'2', b'-' | b'x', ..]);
    (matches!(text.get(length), Some(b' ' | b'\n' | b'\r')) && !may_be_a_score)
        .then_some((token, length))
}

/// The length of the number from 1 to 99 that a text starts with.
fn figures(text: &[u8]) -> Option<usize> {
    match text {
        [b'1'..=b'9', b'0'..=b'9', ..] => Some(2),
        [b'1'..=b'9', ..] => Some(1),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::super::lexer;
    use super::*;

    #[test]
    fn it_never_disagrees_with_the_general_reader() {
        let signs = ["1", "2", "0", "9", "-", "x", ".", " "];
        let mut recognised = 0;
        for number in 0..signs.len().pow(7) {
            let sign = |place: u32| signs[number / signs.len().pow(place) % signs.len()];
            let text = (0..7).map(sign).collect::<String>() + " 9-14";
            if let Some(found) = token(text.as_bytes()) {
                assert_eq!(Some(found), lexer::figures(&text), "{text}");
                recognised += 1;
            }
        }
        assert!(recognised > 10_000, "{recognised}");
    }
}
