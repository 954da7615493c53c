//! Finding a game's mistakes, with the better line and the reason for each.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use draughts::pdn::{Note, Record};
use draughts::{Move, Position, Side, Step};
use draughts_engine::{Engine, Search};

use crate::material::{self, Trade};
use crate::score::{LEVEL, PROVED, WINNING, WON};
use crate::{game_from, tree};

/// The nodes of the first look at each position, and of the second at a move that seems bad.
const NODES: [u64; 2] = [250_000, 1_200_000];

/// A move that gives this much away is a mistake, and one that gives this much a blunder.
const MISTAKE: i32 = 35;
const BLUNDER: i32 = 75;

/// Beyond this score a game is so won that only the loss of a piece is worth a remark.
const SETTLED: i32 = 170;

/// Lines are shown, and pieces counted along them, for about this many plies.
const SHOWN_PLIES: usize = 10;

/// A piece that is lost within this many plies was left hanging.
const HANGING_PLIES: usize = 5;

/// With this many pieces or fewer, the game is an ending.
const ENDING_PIECES: u32 = 8;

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

fn judge(
    index: usize,
    position: Position,
    step: Step,
    before: &Look,
    after: &Look,
) -> Option<Mistake> {
    step.played().filter(|played| before.line.first() != Some(played))?;
    let (next, side, (best, got)) =
        (position.after_step(step), position.turn(), (before.score, -after.score));
    let (better, answer) =
        (shown(position, &before.line, SHOWN_PLIES), shown(next, &after.line, SHOWN_PLIES));
    let lead_after = |start: Position, line: &[Move]| {
        let gain = material::trades(start, line).last().map_or(0, |trade| trade.gain());
        material::lead(&start, side) + if start.turn() == side { gain } else { -gain }
    };
    let costs_pieces = lead_after(next, &answer) < lead_after(position, &better);
    let is_poorer = lead_after(next, &answer) < material::lead(&position, side);
    let loss = material::lasting_gain(next, &answer).filter(|_| is_poorer);
    let hangs_piece = loss.is_some_and(|trade| trade.plies <= HANGING_PLIES);
    let is_settled = got >= SETTLED || best <= -SETTLED;
    // A piece given away for nothing is worth a remark even where the result is the same.
    let is_needless = hangs_piece && costs_pieces && got <= best;
    if !is_needless && (best - got < MISTAKE || is_settled && !costs_pieces && !hangs_piece) {
        return None;
    }
    let is_ending = position.piece_count() <= ENDING_PIECES;
    let loss = loss.filter(|_| costs_pieces || hangs_piece);
    let gain = material::lasting_gain(position, &better).filter(|_| costs_pieces);
    let crowning = |start: Position, line: &[Move], side: Side| {
        let mut position = start;
        line.iter().position(|&chosen| {
            let before = position;
            position = position.after(chosen);
            before.turn() == side && before.crowns(chosen)
        })
    };
    let crown = crowning(next, &answer, side.opponent())
        .filter(|&ply| ply < 5 && crowning(position, &better, side.opponent()).is_none());
    let reason = match (step, loss, gain, crown) {
        (Step::Missed(_) | Step::Huffed(..) | Step::Passed(_), ..) => Reason::MissedCapture,
        _ if is_ending && best >= PROVED && got.abs() <= LEVEL => Reason::ThrowsWin,
        (_, Some(trade), ..) => Reason::Loses(trade, answer[..trade.plies].to_vec()),
        _ if is_ending && best > -WINNING && got <= -PROVED => Reason::ThrowsDraw,
        (_, _, Some(trade), _) => Reason::Misses(better[..trade.plies].to_vec()),
        (.., Some(ply)) => Reason::AllowsCrown(answer[..=ply].to_vec()),
        _ => Reason::Weakens,
    };
    // A blunder changes what the game should come to.
    let changes_result =
        best > -WINNING && got <= -WINNING || best >= WINNING + LEVEL && got <= LEVEL;
    let is_blunder = best - got >= BLUNDER && !is_settled && (changes_result || costs_pieces);
    Some(Mistake { step: index, side, is_blunder, better, reason })
}
