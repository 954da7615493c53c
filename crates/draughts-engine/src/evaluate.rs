//! What a quiet position is worth.

use draughts::{Position, Side, Square, Squares};

const MAN: i32 = 100;
const KING: i32 = 135;

/// With this many pieces or fewer, advancing matters more than keeping a formation.
const ENDGAME_PIECES: u32 = 10;

const CENTRE: Squares = Squares::numbered(&[10, 11, 14, 15, 18, 19, 22, 23]);
const EDGE: Squares = Squares::numbered(&[1, 2, 3, 4, 5, 12, 13, 20, 21, 28, 29, 30, 31, 32]);
const DOUBLE_CORNERS: Squares = Squares::numbered(&[1, 5, 28, 32]);

/// How much of the game a level understands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Knowledge {
    /// Counts pieces, runs for the crown and chases with its kings.
    Beginner,
    /// Also guards its back row, holds the centre and trades when ahead.
    Full,
}

/// The squares that matter to one side's men.
struct Home {
    back_row: Squares,
    /// The two men that keep the opponent from crowning unaided.
    bridge: Squares,
    /// A man here is stuck behind the opponent's back row.
    dog_hole: Squares,
}

const fn home(side: Side) -> Home {
    let (back_row, bridge, dog_hole): (&[u8], &[u8], &[u8]) = match side {
        Side::Black => (&[1, 2, 3], &[1, 3], &[28]),
        Side::White => (&[30, 31, 32], &[30, 32], &[5]),
    };
    Home {
        back_row: Squares::numbered(back_row),
        bridge: Squares::numbered(bridge),
        dog_hole: Squares::numbered(dog_hole),
    }
}

const HOMES: [Home; 2] = [home(Side::Black), home(Side::White)];

/// The score for the side to move.
pub(crate) fn evaluate(position: &Position, knowledge: Knowledge) -> i32 {
    let (own, enemy) = (position.turn(), position.turn().opponent());
    let lead = material(position, own) - material(position, enemy);
    let pieces = (position.pieces(own) | position.pieces(enemy)).len();
    let advance = advance(position, own) - advance(position, enemy);
    let chase = match lead.signum() {
        1 => -distance_to_prey(position, own),
        -1 => distance_to_prey(position, enemy),
        _ => 0,
    };
    if knowledge == Knowledge::Beginner {
        return lead + 2 * advance + chase;
    }
    // A lead counts for more the emptier the board, so the side that is ahead trades.
    let trade = lead * (24 - pieces as i32) / 64;
    let tempo = if pieces <= ENDGAME_PIECES { 2 * advance } else { 0 };
    let refuge = |side| count(position.kings(side) & DOUBLE_CORNERS) * 12;
    let shelter = match lead.signum() {
        1 => -refuge(enemy),
        -1 => refuge(own),
        _ => 0,
    };
    lead + trade + tempo + chase + shelter + placement(position, own) - placement(position, enemy)
}

fn count(squares: Squares) -> i32 {
    squares.len() as i32
}

fn material(position: &Position, side: Side) -> i32 {
    MAN * count(position.men(side)) + KING * count(position.kings(side))
}

/// How many rows a side's men have come forward, in all.
fn advance(position: &Position, side: Side) -> i32 {
    let rows = |man: Square| if side == Side::Black { man.row() } else { 7 - man.row() };
    position.men(side).iter().map(|man| i32::from(rows(man))).sum()
}

fn placement(position: &Position, side: Side) -> i32 {
    let (men, kings, home) = (position.men(side), position.kings(side), &HOMES[side as usize]);
    let guard = if position.men(side.opponent()).is_empty() {
        0
    } else {
        6 * count(men & home.back_row) + 8 * i32::from(men & home.bridge == home.bridge)
    };
    guard + 4 * count(men & CENTRE) - 8 * count(men & home.dog_hole) + 5 * count(kings & CENTRE)
        - 5 * count(kings & EDGE)
}

/// How far the hunter's kings stand from the nearest opposing piece, which draws them in.
fn distance_to_prey(position: &Position, hunter: Side) -> i32 {
    let prey = position.pieces(hunter.opponent());
    let nearest = |king: Square| {
        let steps = |other: Square| {
            king.row().abs_diff(other.row()).max(king.column().abs_diff(other.column()))
        };
        prey.iter().map(steps).min().map_or(0, |steps| 3 * i32::from(steps.saturating_sub(2)))
    };
    position.kings(hunter).iter().map(nearest).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn value(fen: &str) -> i32 {
        evaluate(&fen.parse().unwrap(), Knowledge::Full)
    }

    #[test]
    fn both_colours_are_judged_alike() {
        assert_eq!(evaluate(&Position::START, Knowledge::Full), 0);
        assert_eq!(value("B:W5,K18,30,32:B1,2,K4,11,K28"), value("W:WK5,22,K29,31,32:B1,3,K15,28"));
    }

    #[test]
    fn a_man_up_is_worth_more_on_an_emptier_board() {
        assert!(value("B:W21:B9,12") > value("B:W21,25,26,29:B4,7,8,9,12"));
    }
}
