//! Finding a game's mistakes, with the better line and the reason for each.

mod judge;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use draughts::pdn::{Note, Record};
use draughts::{Move, Position, Side, Step};
use draughts_engine::{Engine, Search};

use crate::material::{self, Trade};
use crate::score::WON;
use crate::{game_from, tree};
use judge::judge;

/// The nodes of the first look at each position, and of the second at a move that seems bad.
const NODES: [u64; 2] = [250_000, 1_200_000];

/// Why a move was bad.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It left a capture unmade.
    MissedCapture,
    /// It lets the opponent take so many pieces for so many, by these moves.
    Loses(Trade, Vec<Move>),
    /// It passes up these moves, which win pieces.
    Misses(Vec<Move>),
    /// The ending was won, and now is drawn.
    ThrowsWin,
    /// The ending was not lost, and now is.
    ThrowsDraw,
    /// It lets the opponent crown, by these moves.
    AllowsCrown(Vec<Move>),
    /// It leaves the position worse, with nothing to show for it yet.
    Weakens,
}

/// A bad move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Its place among the steps of the main line.
    pub step: usize,
    /// Who made it.
    pub side: Side,
    /// Whether it is `??` rather than `?`.
    pub is_blunder: bool,
    /// What should have been played.
    pub better: Vec<Move>,
    /// Why.
    pub reason: Reason,
}

/// What the engine thinks of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// Black's score at the start and after each step.
    pub scores: Vec<i32>,
    /// The bad moves, in order.
    pub mistakes: Vec<Mistake>,
}

/// A position's score for the side to move, and the expected play.
#[derive(Clone, Debug)]
pub struct Look {
    /// The score.
    pub score: i32,
    /// The play.
    pub line: Vec<Move>,
}

/// Searches a position, which may be the end of a game.
pub fn look(engine: &mut Engine, search: Search, position: Position, stop: &AtomicBool) -> Look {
    let ended = if position.pieces(position.turn().opponent()).is_empty() { WON } else { -WON };
    let found = engine.best_move(search, &game_from(position), stop);
    found.map_or(Look { score: ended, line: Vec::new() }, |found| Look {
        score: found.score,
        line: found.line,
    })
}

/// The first few plies of a line, ending where no capture is pending.
pub fn shown(start: Position, line: &[Move], plies: usize) -> Vec<Move> {
    let quiet = material::trades(start, line).into_iter().find(|trade| trade.plies >= plies);
    line[..quiet.map_or(line.len(), |trade| trade.plies)].to_vec()
}

impl Review {
    /// Reviews a main line, with one search for each position or else the usual two. It tells the
    /// share done as it goes, and gives nothing if it is stopped.
    pub fn of(
        record: &Record,
        engine: &mut Engine,
        search: Option<Search>,
        stop: &AtomicBool,
        progress: impl Fn(f64),
    ) -> Option<Self> {
        let steps: Vec<_> = record.line().steps.iter().map(|(step, _)| *step).collect();
        let mut positions = vec![record.start()];
        steps
            .iter()
            .for_each(|&step| positions.push(positions[positions.len() - 1].after_step(step)));
        let [first, second] = NODES.map(|nodes| search.unwrap_or(Search::for_nodes(nodes)));
        // Going backwards, the engine remembers where each position led.
        let mut after = look(engine, first, positions[steps.len()], stop);
        let (mut scores, mut mistakes) = (vec![0; positions.len()], Vec::new());
        let for_black = |index: usize, look: &Look| {
            if positions[index].turn() == Side::Black { look.score } else { -look.score }
        };
        for (index, &step) in steps.iter().enumerate().rev() {
            let mut before = look(engine, first, positions[index], stop);
            let mut mistake = judge(index, positions[index], step, &before, &after);
            if mistake.is_some() && search.is_none() {
                after = look(engine, second, positions[index + 1], stop);
                before = look(engine, second, positions[index], stop);
                mistake = judge(index, positions[index], step, &before, &after);
            }
            if stop.load(Relaxed) {
                return None;
            }
            mistakes.extend(mistake);
            scores[index + 1] = for_black(index + 1, &after);
            after = before;
            progress(1.0 - index as f64 / steps.len() as f64);
        }
        scores[0] = for_black(0, &after);
        mistakes.reverse();
        Some(Self { scores, mistakes })
    }

    /// The record with each mistake marked, and its better line as the first variation.
    pub fn annotate(&self, record: &Record) -> Record {
        let mut main = record.line().clone();
        for mistake in &self.mistakes {
            let Some((_, notes)) = main.steps.get_mut(mistake.step) else { continue };
            let better =
                Note::Variation(tree::bare_line(mistake.better.iter().copied().map(Step::Move)));
            notes.retain(|note| !matches!(note, Note::Glyph(1..=6)) && *note != better);
            notes.insert(0, Note::Glyph(if mistake.is_blunder { 4 } else { 2 }));
            let first = notes.iter().position(|note| matches!(note, Note::Variation(_)));
            notes.insert(first.unwrap_or(notes.len()), better);
        }
        record.with_line(main).unwrap_or_else(|| record.clone())
    }
}
