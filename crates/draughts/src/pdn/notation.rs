//! A move as it is written, before any board is consulted.

use super::typography::{is_blank, is_dash, skip_blanks};
use crate::fen::named_square;
use crate::{Move, Position, Side, Square};

/// More squares than the longest jump has.
const MOST_SQUARES: usize = 16;

fn is_separator(c: char) -> bool {
    is_dash(c) || matches!(c, 'x' | 'X' | '×' | ':')
}

/// The text after the name of a square, if it starts with one: `7`, `48` or `c3`.
#[inline]
fn after_square(text: &str) -> Option<&str> {
    match text.as_bytes() {
        [b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', ..] => None,
        [b'0'..=b'9', b'0'..=b'9', ..] | [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8', ..] => {
            Some(&text[2..])
        }
        [b'0'..=b'9', ..] => Some(&text[1..]),
        _ => None,
    }
}

/// The move that a text starts with: squares joined by `-` or `x`, which mean the same.
pub(super) fn scan(text: &str) -> Option<&str> {
    let mut rest = after_square(text)?;
    let mut squares = 1;
    // A space may precede a separator, as in `11 - 15`, only if the first one has it too.
    let spaced = rest.starts_with(is_blank);
    while squares < MOST_SQUARES {
        let before = if spaced { skip_blanks(rest) } else { rest };
        let next = match before.strip_prefix(is_separator) {
            Some(after) => after_square(skip_blanks(after)),
            // Algebraic squares need no separator: `c3d4`.
            None if is_algebraic(text) && is_algebraic(rest) => after_square(rest),
            None => None,
        };
        let Some(next) = next else { break };
        rest = next;
        squares += 1;
    }
    (squares > 1).then(|| &text[..text.len() - rest.len()])
}

pub(super) fn is_algebraic(written: &str) -> bool {
    written.starts_with(|c: char| c.is_ascii_alphabetic())
}

/// The names of the squares in a scanned move.
pub(super) fn square_names(mut written: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let start = match written.as_bytes() {
            [] => return None,
            [b'0'..=b'9', ..] => written,
            [b'-' | b'x', b'0'..=b'9', ..] => &written[1..],
            _ => written.trim_start_matches(|c| is_blank(c) || is_separator(c)),
        };
        written = after_square(start)?;
        Some(&start[..start.len() - written.len()])
    })
}

/// The squares of a scanned move, or the name of the first that the board lacks.
pub(super) fn squares(written: &str) -> Result<Vec<Square>, &str> {
    let mut squares = Vec::new();
    read_squares(written, &mut squares).map(|()| squares)
}

/// The same, into a list that is emptied first.
pub(super) fn read_squares<'a>(written: &'a str, squares: &mut Vec<Square>) -> Result<(), &'a str> {
    squares.clear();
    for name in square_names(written) {
        squares.push(named_square(name).ok_or(name)?);
    }
    Ok(())
}

/// How many rows and columns apart each two squares of a move are; `None` if one does not exist.
fn hops(written: &str) -> Option<Vec<(u8, u8)>> {
    let apart = |pair: &[Square]| {
        (pair[0].row().abs_diff(pair[1].row()), pair[0].column().abs_diff(pair[1].column()))
    };
    Some(squares(written).ok()?.windows(2).map(apart).collect())
}

/// Whether a move goes from jump to jump.
pub(super) fn is_jump(written: &str) -> bool {
    hops(written).is_some_and(|hops| !hops.is_empty() && hops.iter().all(|&hop| hop == (2, 2)))
}

/// Whether some piece could make a move on some board. Most dates, scores and ranges could not,
/// and a colon between numbers is taken for a time.
pub(super) fn is_possible(written: &str) -> bool {
    if written.contains(':') && !is_algebraic(written) {
        return false;
    }
    let is_capture = written.contains(['x', 'X', '×']);
    match hops(written).as_deref() {
        Some([(1, 1)]) => true,
        Some([] | [(0, 0)]) | None => false,
        Some([(rows, columns)]) if is_capture => rows % 2 == 0 && columns % 2 == 0,
        Some(_) => is_jump(written),
    }
}

/// Whether a game can begin with a move.
pub(super) fn opens_a_game(written: &str) -> bool {
    squares(written)
        .is_ok_and(|path| Position::START.legal_moves().iter().any(|&first| fits(first, &path)))
}

/// Whether a word is a possible move with its separator missing or wrong, or with letters for
/// digits: `2319`, `23/19`, `l1-15`. A year is not.
pub(super) fn is_mistyped(word: &str) -> bool {
    let word = word.trim_end_matches([',', '.', ';', '!', '?']);
    let is_year = word.len() == 4 && matches!(word.parse(), Ok(1900..=2099_u16));
    if word.len() > 8 || is_year || !word.contains(|c: char| c.is_ascii_digit()) {
        return false;
    }
    let plain = word.replace(['l', 'I'], "1").replace(['O', 'o'], "0");
    let is_move = |from: &str, to: &str| {
        from.len() <= 2 && to.len() <= 2 && is_possible(&format!("{from}-{to}"))
    };
    let numbers: Vec<_> =
        plain.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty()).collect();
    match numbers[..] {
        _ if plain.contains(':') || !plain.starts_with(|c: char| c.is_ascii_digit()) => false,
        [from, to] => is_move(from, to),
        [both] if both.len() > 2 && both == plain => {
            (1..=2).any(|cut| is_move(&both[..cut], &both[cut..]))
        }
        _ => false,
    }
}

/// The number before a move, given who moved first and how many plies precede it: `7.`, `7...`.
pub(super) fn move_number(first: Side, plies: usize) -> String {
    let ply = plies + usize::from(first == Side::White);
    format!("{}{}", ply / 2 + 1, if ply.is_multiple_of(2) { "." } else { "..." })
}

/// Whether a move has these ends and passes the squares between them in order.
pub(super) fn fits(candidate: Move, written: &[Square]) -> bool {
    let [from, between @ .., to] = written else { return false };
    if (candidate.from(), candidate.to()) != (*from, *to) {
        return false;
    }
    let inner = candidate.captured().len().saturating_sub(1) as usize;
    let mut landings = candidate.path().skip(1).take(inner);
    between.iter().all(|&square| landings.any(|landing| landing == square))
}
