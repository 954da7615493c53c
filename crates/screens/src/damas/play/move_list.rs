//! The list of moves, in rows of Black's and White's.

use draughts::{Game, Side, Step};
use messages::{Text, text};

/// One move of the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveCell {
    /// The move: `11-15`.
    pub written: String,
    /// What became of the capture it missed, or that it was compelled.
    pub remark: Option<Text>,
    /// How many steps lead to the board after it.
    pub cursor: usize,
    /// Whether it is the last move on the board.
    pub current: bool,
    /// Whether it has been undone, or has yet to be replayed.
    pub ahead: bool,
}

/// A numbered row of the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveRow {
    /// Its number, from 1.
    pub number: usize,
    /// Black's move and White's.
    pub cells: [Option<MoveCell>; 2],
}

/// How many rows the first steps of a game fill.
pub fn moves_within(game: &Game, steps: usize) -> usize {
    let plies = game.steps().iter().take(steps).filter_map(|step| step.played()).count();
    let first = game.positions().next().map_or(Side::Black, |start| start.turn());
    draughts_play::numbered_moves(first, plies)
}

/// A game's moves, with any that were undone.
pub fn rows(game: &Game) -> Vec<MoveRow> {
    let steps = game.steps();
    let current = steps[..game.cursor()].iter().rposition(|step| step.played().is_some());
    let mut rows: Vec<MoveRow> = Vec::new();
    for (index, (step, before)) in steps.iter().zip(game.positions()).enumerate() {
        let Some(played) = step.played() else { continue };
        let remark = match step {
            Step::Missed(_) => Some(text!("remark-missed")),
            Step::Huffed(..) => Some(text!("remark-huffed")),
            Step::Passed(_) => Some(text!("remark-passed")),
            _ => {
                (steps[..index].last() == Some(&Step::Compelled)).then(|| text!("remark-compelled"))
            }
        };
        if before.turn() == Side::Black || rows.is_empty() {
            rows.push(MoveRow { number: rows.len() + 1, cells: [None, None] });
        }
        if let Some(row) = rows.last_mut() {
            row.cells[before.turn() as usize] = Some(MoveCell {
                written: played.to_string(),
                remark,
                cursor: index + 1,
                current: current == Some(index),
                ahead: index >= game.cursor(),
            });
        }
    }
    rows
}
