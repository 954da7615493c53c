//! The best thing that a side did in a game.

use draughts::{Move, Position, Side, Step};

use super::history::History;
use super::reason::Mistake;
use super::swing::{self, Swing};
use crate::{material, theme};

/// What was good about a move, the least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Merit {
    /// It was no mistake.
    Sound,
    /// It was the computer's own choice.
    Best,
    /// A piece was attacked, and after it none could be taken.
    Rescues,
    /// It crowned a man.
    Crowns,
    /// It won this many pieces.
    WinsPieces(u32),
    /// It gave a piece away to win this many more.
    Shot(u32),
}

/// A move to be proud of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Praise {
    /// Its place among the steps of the main line.
    pub step: usize,
    /// Where it was made.
    pub position: Position,
    /// The move, and those of the game that show its point.
    pub line: Vec<Move>,
    /// What was good about it.
    pub merit: Merit,
}

/// A side's best move, given the computer's choice at each step. Of equals it is the one that had
/// most others to choose from.
pub(super) fn best_of(
    side: Side,
    history: &History,
    choices: &[Option<Move>],
    mistakes: &[Mistake],
) -> Option<Praise> {
    let swings = swing::swings(&history.positions);
    let is_own = |&step: &usize| history.positions[step].turn() == side;
    let is_sound = |&step: &usize| mistakes.iter().all(|mistake| mistake.step != step);
    let praise = |step: usize| {
        let position = history.positions[step];
        let Step::Move(played) = history.steps[step] else { return None };
        let begins_gain =
            |swing: &&Swing| swing.winner == side && swing.steps.clone().find(is_own) == Some(step);
        let gain = swings.iter().find(begins_gain).and_then(|swing| {
            let steps = history.steps[step..swing.steps.end].iter();
            let plain = |own: &Step| own.played().filter(|_| matches!(own, Step::Move(_)));
            Some((steps.map(plain).collect::<Option<Vec<_>>>()?, swing.count))
        });
        let is_safe = position.after(played).capturers().is_empty();
        let (line, merit) = match gain {
            Some((line, count)) if material::is_shot(&line) => (line, Merit::Shot(count)),
            Some((line, count)) => (line, Merit::WinsPieces(count)),
            None if position.crowns(played) => (vec![played], Merit::Crowns),
            None if position.legal_moves().len() == 1 => return None,
            None if is_safe && !played.is_capture() && !theme::attacked(&position).is_empty() => {
                (vec![played], Merit::Rescues)
            }
            None if choices[step] == Some(played) => (vec![played], Merit::Best),
            None => (vec![played], Merit::Sound),
        };
        Some(Praise { step, position, line, merit })
    };
    let candidates = (0..history.steps.len()).filter(is_own).filter(is_sound).filter_map(praise);
    candidates.max_by_key(|praise| (praise.merit, praise.position.legal_moves().len()))
}
