//! Finding a game's mistakes, with the better line and the reason for each.

mod history;
mod judge;
mod reason;

use draughts::pdn::{Note, Record};
use draughts::{Game, Move, Side, Step};
use draughts_engine::Search;

pub use reason::Reason;

use crate::analyst::{self, Analyst, Fate, Look};
use crate::tree;
use history::History;
use judge::judge;

/// The nodes of the first search of each position.
const FIRST_NODES: u64 = 250_000;

/// The nodes of the second search, round a move that seems bad.
const SECOND_NODES: u64 = 1_200_000;

/// PDN's glyphs for `?` and `??`.
const MISTAKE_GLYPH: u8 = 2;
const BLUNDER_GLYPH: u8 = 4;

/// A bad move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Its place among the steps of the main line.
    pub step: usize,
    /// Who made it.
    pub side: Side,
    /// The move.
    pub played: Move,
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

/// Searches a game, and then the game after its best move unless the result is proved already.
///
/// The move played was proved to draw or lose by a search that began one ply later. Without that
/// extra ply the best move could seem better only because its own end is out of sight.
fn look_past_best_move(analyst: &mut Analyst<'_>, search: Search, game: &Game) -> Look {
    let look = analyst.look(search, game);
    let is_sure = look.fate.is_some() && !analyst::is_draw_near(game);
    let mut next = game.clone();
    match look.line.first() {
        Some(&best) if !is_sure && next.play(best).is_ok() => {
            analyst.look(search, &next).before(best)
        }
        _ => look,
    }
}

impl Review {
    /// Reviews a main line, with the given search, or else with a quick one and a longer one round
    /// each doubtful move. It tells the share done as it goes, and gives nothing if it is stopped.
    pub fn of(
        record: &Record,
        analyst: &mut Analyst<'_>,
        search: Option<Search>,
        progress: impl Fn(f64),
    ) -> Option<Self> {
        let history = History::of(record);
        let count = history.steps.len();
        let first_search = search.unwrap_or(Search::for_nodes(FIRST_NODES));
        let second_search = search.unwrap_or(Search::for_nodes(SECOND_NODES));
        let for_black = |index: usize, look: &Look| {
            if history.positions[index].turn() == Side::Black { look.score } else { -look.score }
        };
        let mut scores = vec![0; count + 1];
        let mut mistakes = Vec::new();
        // From the last move back, so that each search finds the later positions in the engine's table.
        let mut after = analyst.look(first_search, &history.before(count));
        for index in (0..count).rev() {
            let game = history.before(index);
            let next = history.after(index);
            if next.outcome().is_some() {
                after = analyst.look(first_search, &next);
            }
            let mut before = analyst.look(first_search, &game);
            let mut mistake = judge(&history, index, &next, &before, &after);
            if mistake.is_some() && (search.is_none() || after.fate.is_some()) {
                if after.fate.is_none() {
                    after = analyst.look(second_search, &next);
                }
                before = match after.fate {
                    Some(_) => look_past_best_move(analyst, second_search, &game),
                    None => analyst.look(second_search, &game),
                };
                mistake = judge(&history, index, &next, &before, &after);
            }
            // A draw by the rules may lie beyond the search, but the game has shown the way to it.
            if let Step::Move(played) = history.steps[index]
                && (before.fate, after.fate) == (Some(Fate::Loss), Some(Fate::Draw))
            {
                before = after.before(played);
            }
            if analyst.is_stopped() {
                return None;
            }
            mistakes.extend(mistake);
            scores[index + 1] = for_black(index + 1, &after);
            after = before;
            progress(1.0 - index as f64 / count as f64);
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
            // Glyphs 1 to 6 all rate the move, so the new one replaces them.
            notes.retain(|note| !matches!(note, Note::Glyph(1..=6)) && *note != better);
            notes.insert(
                0,
                Note::Glyph(if mistake.is_blunder { BLUNDER_GLYPH } else { MISTAKE_GLYPH }),
            );
            let first = notes.iter().position(|note| matches!(note, Note::Variation(_)));
            notes.insert(first.unwrap_or(notes.len()), better);
        }
        record.with_line(main).unwrap_or_else(|| record.clone())
    }
}
