//! Finding a game's mistakes, with the better line and the reason for each.

mod comparison;
mod gain;
mod history;
mod judge;
mod praise;
mod reason;
mod survey;
mod swing;
mod weakness;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use draughts::pdn::{Note, Record};
use draughts::{Game, Side, Step};
use draughts_engine::Search;
use rayon::prelude::*;

pub use praise::{Merit, Praise};
pub use reason::{Kind, Mistake, Reason, Weakness};
pub use swing::Loss;

use crate::analyst::Analyst;
use crate::{score, tree};
use history::History;
use judge::Case;
use survey::{FIRST_NODES, Survey};

/// At most this many mistakes are said to have decided a game.
const MOMENTS: usize = 3;

/// A mistake that no short line shows counts this much towards being one of them.
const DEEP_WEIGHT: f64 = 0.5;

/// The searches take about this share of a review, and finding the reasons the rest.
const SEARCHING_SHARE: f64 = 0.75;

/// PDN's glyphs for `?` and `??`.
const MISTAKE_GLYPH: u8 = 2;
const BLUNDER_GLYPH: u8 = 4;

/// What the engine thinks of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// Black's score at the start and after each step.
    pub scores: Vec<i32>,
    /// The bad moves, in order.
    pub mistakes: Vec<Mistake>,
    /// Where pieces went, unless the mistake just before says all there is to say.
    pub losses: Vec<Loss>,
    /// The best thing that Black did, and White.
    pub praise: [Option<Praise>; 2],
}

/// The mistake that the last move of a game is, if it is one. The search is a quick one.
pub fn last_move(game: &Game, analyst: &mut Analyst<'_>) -> Option<Mistake> {
    let mut earlier = game.clone();
    let step = earlier.undo()?;
    earlier.forget_redo();
    let search = Search::for_nodes(FIRST_NODES);
    let after = analyst.look(search, game);
    let best = analyst.look(search, &earlier);
    let case = Case {
        index: earlier.cursor(),
        step,
        position: earlier.position(),
        next: game.clone(),
        best,
        after,
    };
    case.judge(analyst).filter(|_| !analyst.is_stopped())
}

impl Review {
    /// Reviews a main line, with the given search, or else with a quick one and a longer one round
    /// each doubtful move. It tells the share done as it goes, and gives nothing if it is stopped.
    pub fn of(
        record: &Record,
        analyst: &mut Analyst<'_>,
        search: Option<Search>,
        progress: impl Fn(f64) + Sync,
    ) -> Option<Self> {
        let history = History::of(record);
        let Survey { scores, choices, doubtful } =
            Survey::of(&history, analyst, search, |share| progress(share * SEARCHING_SHARE))?;
        let judged = AtomicUsize::new(0);
        let judge = |case: &Case| {
            let mistake = if analyst.is_stopped() { None } else { case.judge(analyst) };
            let share = (judged.fetch_add(1, Relaxed) + 1) as f64 / doubtful.len() as f64;
            progress(SEARCHING_SHARE + share * (1.0 - SEARCHING_SHARE));
            mistake
        };
        let mistakes: Vec<_> = doubtful.par_iter().with_max_len(1).filter_map(judge).collect();
        if analyst.is_stopped() {
            return None;
        }
        let losses = swing::losses(&history.positions, &scores, &mistakes);
        let praise = [Side::Black, Side::White]
            .map(|side| praise::best_of(side, &history, &choices, &mistakes));
        Some(Self { scores, mistakes, losses, praise })
    }

    /// The mistakes of a side that did most to decide the game, in order.
    pub fn moments(&self, side: Side) -> Vec<&Mistake> {
        let cost = |mistake: &Mistake| {
            let [before, after] = [0, 1].map(|ply| score::share(self.scores[mistake.step + ply]));
            let weight = if mistake.is_plain() { 1.0 } else { DEEP_WEIGHT };
            weight * if side == Side::Black { before - after } else { after - before }
        };
        let mut own: Vec<_> =
            self.mistakes.iter().filter(|mistake| mistake.side() == side).collect();
        own.sort_by(|one, other| {
            other.is_blunder.cmp(&one.is_blunder).then(cost(other).total_cmp(&cost(one)))
        });
        own.truncate(MOMENTS);
        own.sort_by_key(|mistake| mistake.step);
        own
    }

    /// The mistake of a step, if it is one.
    pub fn mistake_at(&self, step: usize) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| mistake.step == step)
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
