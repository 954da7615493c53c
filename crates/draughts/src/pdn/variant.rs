//! Telling other games from English draughts.

use super::typography::excerpt;
use super::verdict::Claims;
use super::written::{Item, Kind, Written};
use super::{Cause, Tags, notation, start, tags};
use crate::{FenError, Position, Refusal, Side};

const ENGLISH: u32 = 21;
const VARIANT: &str = "Variant";

/// The other games that PDN numbers.
const GAME_TYPES: [(u32, &str); 15] = [
    (0, "Chess"),
    (20, "International draughts (10x10)"),
    (22, "Italian draughts"),
    (23, "Pool checkers"),
    (24, "Spanish draughts"),
    (25, "Russian draughts"),
    (26, "Brazilian draughts"),
    (27, "Canadian draughts"),
    (28, "Portuguese draughts"),
    (29, "Czech draughts"),
    (30, "Turkish draughts"),
    (31, "Thai draughts"),
    (40, "Frisian draughts"),
    (41, "Spantsiretti draughts"),
    (50, "Othello"),
];

/// The tag that says this is another game, and that game's name.
pub(super) fn named(tags: &Tags) -> Option<(&'static str, String)> {
    let by_type = tags.get(tags::GAME_TYPE).and_then(|value| {
        match value.split(',').next().and_then(|number| number.trim().parse().ok()) {
            Some(ENGLISH) => None,
            Some(number) => Some(match GAME_TYPES.iter().find(|(known, _)| *known == number) {
                Some((_, name)) => (*name).to_owned(),
                None => format!("GameType {number}"),
            }),
            None => by_name(value),
        }
    });
    by_type
        .map(|name| (tags::GAME_TYPE, name))
        .or_else(|| Some((VARIANT, by_name(tags.get(VARIANT)?)?)))
}

/// Whether a tag says that this is English draughts.
pub(super) fn is_declared_english(tags: &Tags) -> bool {
    let says_so = |value: &str| {
        let lower = value.to_lowercase();
        lower.split(',').next().is_some_and(|number| number.trim().parse() == Ok(ENGLISH))
            || ["english", "american", "checkers", "ingles", "inglés"]
                .iter()
                .any(|word| lower.contains(word))
    };
    tags.get(tags::GAME_TYPE).is_some_and(says_so) || tags.get(VARIANT).is_some_and(says_so)
}

/// Whether reading a game as English could give its moves or its win to the wrong player, because
/// it has the marks of the games that White starts and no tag says otherwise.
pub(super) fn is_unknown(written: &Written<'_>) -> bool {
    let tags = &written.tags;
    let is_named = |colour: &&str| tags.get(colour).is_some();
    let is_in_doubt = match written.first_move() {
        Some(first) => {
            notation::is_algebraic(first)
                && (["Black", "White", "Red", "Negras", "Blancas"].iter().any(is_named)
                    || Claims::of(written).names_a_colour())
        }
        // A forfeit shows nothing of its game but which player it lists first.
        None => {
            start::fen(written).is_none()
                && ["Black", "White"].iter().all(is_named)
                && tags.index_of("White") < tags.index_of("Black")
                && Claims::of(written).is_a_winning_score()
        }
    };
    is_in_doubt && !is_declared_english(tags)
}

fn by_name(value: &str) -> Option<String> {
    let lower = value.to_lowercase();
    let mentions = |word: &str| lower.contains(&word.to_lowercase());
    let known = GAME_TYPES.iter().find(|(_, name)| name.split(' ').next().is_some_and(mentions));
    let unnumbered = ["antidraughts", "breakthrough", "frysk", "giveaway", "suicide", "10x10"];
    known
        .map(|(_, name)| (*name).to_owned())
        .or_else(|| unnumbered.into_iter().any(mentions).then(|| excerpt(value)))
}

/// Whether a game that failed in `position` is better explained as another variant than as a slip.
pub(super) fn looks_foreign(items: &[Item<'_>], cause: &Cause, position: Option<Position>) -> bool {
    let on_larger_board =
        |name: &str| name.parse().is_ok_and(|number: u8| (33..=72).contains(&number));
    let moves =
        || items.iter().filter(|item| matches!(item.kind, Kind::Move)).map(|item| item.text);
    let off_board = moves().filter(|written| notation::square_names(written).any(on_larger_board));
    let white_opens = position.is_some_and(|position| {
        [Side::Black, Side::White]
            .into_iter()
            .all(|side| position.pieces(side) == Position::START.pieces(side))
    });
    let algebraic = moves().next().is_some_and(notation::is_algebraic);
    off_board.count() > 1
        || moves().any(|written| written.contains(':'))
        || match cause {
            Cause::Fen(FenError::NoSuchSquare(name)) => on_larger_board(name) && name != "33",
            Cause::NoSuchSquare(_) => white_opens,
            Cause::Illegal(Refusal::OpponentsPiece(_)) => white_opens,
            // Backward captures and flying kings, in the notation of the games that have them.
            Cause::Illegal(Refusal::Backwards | Refusal::OutOfReach) => algebraic,
            _ => false,
        }
}
