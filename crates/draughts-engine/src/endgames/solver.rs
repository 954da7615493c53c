//! Retrograde analysis, 64 positions to a machine word.
//!
//! A step changes only the mover's army, so it takes a whole row of a table to another row, and
//! the position it leads to lies in the transpose of the opponent's table. Captures lead to
//! smaller tables and are settled first. After that, each round finds the positions that are won
//! or lost in one ply more: won if some step reaches a loss, lost if every step reaches a win.

use draughts::Position;
use rayon::prelude::*;

use super::army::{Army, set_bits};
use super::layout::Layout;
use super::matrix::{self, Matrix};
use crate::score::WIN;

/// A loss takes an even number of plies and a win an odd one, which index what is kept of each.
const LOST: usize = 0;
const WON: usize = 1;

/// What a table counts, besides who wins.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Distance {
    /// Nothing.
    Unknown,
    /// The plies to the end of the game.
    ToTheEnd,
    /// The plies to the next capture or move of a man, in a layout where only the kings step.
    ToProgress,
}

/// What is known of every position with so many pieces for the mover and for the other side.
pub(super) struct Solved {
    pub sizes: [u32; 2],
    pub positions: u64,
    /// The positions in which the mover has no capture.
    pub quiet: Matrix,
    /// Those that are lost, and those that are won.
    pub decided: [Matrix; 2],
    /// For each position, 0 for a draw or else one more than the plies left. Empty in the large
    /// tables.
    pub distances: Vec<u8>,
}

/// The score that a byte of [`Solved::distances`] stands for.
pub(super) fn score_of_distance(distance: u8) -> i32 {
    match i32::from(distance) - 1 {
        -1 => 0,
        plies if plies % 2 == 0 => plies - WIN,
        plies => WIN - plies,
    }
}

impl Solved {
    /// A position's score. Without distances, every result seems to be at hand.
    #[inline]
    pub fn score(&self, armies: [Army; 2]) -> i32 {
        let slot = matrix::slot(armies, self.quiet.width);
        let result = || {
            u8::from(self.decided[LOST].contains(slot))
                + 2 * u8::from(self.decided[WON].contains(slot))
        };
        score_of_distance(self.distances.get(slot).copied().unwrap_or_else(result))
    }
}

/// One table being solved.
struct Work {
    solved: Solved,
    layout: Layout,
    /// The quiet positions not yet decided.
    open: Matrix,
    /// Those in which the move of a man holds the draw, so that they cannot be lost.
    held: Option<Matrix>,
    /// Those decided in the latest round, and the rows that hold any.
    fresh: Matrix,
    live: Vec<bool>,
    /// The same pieces with the other side to move: lost for it, and won for it or impossible.
    replies: [Matrix; 2],
    /// The rows of `replies` that the latest round added to.
    touched: Vec<bool>,
    /// The plies and the slots of the captures whose round has not come, the soonest last.
    waiting: Vec<(u8, usize)>,
}

/// Reports the share of the work that is done, and says whether to go on.
pub(super) type Watcher<'a> = &'a (dyn Fn(f64) -> bool + Sync);

/// Settling the captures takes about this share of the time.
const CAPTURES_SHARE: f64 = 0.55;

/// Solves a table and the one with the other side to move, unless it is the same. `exit` gives the
/// score of a position's best move of those that leave the tables. There is no result if the watcher
/// stops it.
pub(super) fn solve(
    layouts: Vec<Layout>,
    distance: Distance,
    exit: &(impl Fn(&Position) -> i32 + Sync),
    watcher: Watcher<'_>,
) -> Option<Vec<Solved>> {
    let count = layouts.len() as f64;
    let mut tables = Vec::new();
    for (index, layout) in layouts.into_iter().enumerate() {
        let watcher = |done| watcher((index as f64 + done) / count * CAPTURES_SHARE);
        tables.push(Work::new(layout, distance, exit, &watcher)?);
    }
    for plies in 0.. {
        tables.iter_mut().for_each(|table| table.round(plies));
        match &mut tables[..] {
            [one, other] => {
                one.replies[plies % 2].add_transposed(&other.fresh, &other.live, &mut one.touched);
                other.replies[plies % 2].add_transposed(&one.fresh, &one.live, &mut other.touched);
            }
            alone => alone.iter_mut().for_each(|own| {
                own.replies[plies % 2].add_transposed(&own.fresh, &own.live, &mut own.touched);
            }),
        }
        // The early rounds are the heavy ones.
        let left = (1.0 - CAPTURES_SHARE) * 0.975_f64.powi(plies as i32);
        watcher(1.0 - left).then_some(())?;
        let is_settled = |table: &Work| !table.live.contains(&true) && table.waiting.is_empty();
        if plies > 0 && tables.iter().all(is_settled) {
            break;
        }
    }
    Some(tables.into_iter().map(|table| table.solved).collect())
}

impl Work {
    fn new(
        layout: Layout,
        distance: Distance,
        exit: &(impl Fn(&Position) -> i32 + Sync),
        watcher: Watcher<'_>,
    ) -> Option<Self> {
        const BATCHES: usize = 30;
        let sizes = [layout.rows[0].size(), layout.columns[0].size()];
        let [mut impossible, mut quiet, mut lost, mut won] = [(); 4].map(|()| layout.matrix());
        let rows = (impossible.rows_mut(), quiet.rows_mut()).into_par_iter().enumerate();
        rows.for_each(|(row, (impossible, quiet))| layout.classify(row, impossible, quiet));

        let width = quiet.width;
        let rows = layout.rows.len();
        let mut waiting = Vec::new();
        let batch = rows.div_ceil(BATCHES);
        for first in (0..rows).step_by(batch) {
            watcher(first as f64 / rows as f64).then_some(())?;
            let results = (lost.rows_mut(), won.rows_mut()).into_par_iter().enumerate();
            waiting.par_extend(results.skip(first).take(batch).flat_map_iter(
                |(row, (lost, won))| {
                    let mut later = Vec::new();
                    let words = impossible.row(row).iter().zip(quiet.row(row));
                    for (word, (impossible, quiet)) in words.enumerate() {
                        for bit in set_bits(!(impossible | quiet)) {
                            let column = word * 64 + bit;
                            let position = layout.rows[row].against(layout.columns[column]);
                            let score = position.map_or(0, |position| exit(&position));
                            if distance == Distance::ToTheEnd && score != 0 {
                                later.push(((WIN - score.abs()) as u8, row * width * 64 + column));
                            } else {
                                lost[word] |= u64::from(score < 0) << bit;
                                won[word] |= u64::from(score > 0) << bit;
                            }
                        }
                    }
                    later
                },
            ));
        }
        waiting.sort_unstable_by(|one, other| other.cmp(one));
        let slots = if distance == Distance::Unknown { 0 } else { quiet.words.len() * 64 };
        let mut work = Self {
            open: quiet.clone(),
            held: None,
            solved: Solved {
                sizes,
                positions: impossible.words.iter().map(|word| u64::from(word.count_zeros())).sum(),
                distances: vec![0; slots],
                quiet,
                decided: [lost, won],
            },
            fresh: layout.matrix(),
            live: vec![false; rows],
            replies: [layout.matrix(), impossible],
            touched: vec![true; rows],
            waiting,
            layout,
        };
        if distance == Distance::ToProgress && work.layout.rows[0].men().size() > 0 {
            work.settle_moves_of_men(exit);
        }
        Some(work)
    }

    /// Finds the quiet positions that the move of a man wins, and those that it draws.
    fn settle_moves_of_men(&mut self, exit: &(impl Fn(&Position) -> i32 + Sync)) {
        let Self { layout, open, solved, .. } = self;
        let mut held = layout.matrix();
        let rows = (open.rows_mut(), solved.decided[WON].rows_mut(), held.rows_mut());
        rows.into_par_iter().enumerate().for_each(|(row, (open, won, held))| {
            for word in 0..open.len() {
                for bit in set_bits(open[word]) {
                    let position = layout.rows[row].against(layout.columns[word * 64 + bit]);
                    let score = position.map_or(0, |position| exit(&position));
                    won[word] |= u64::from(score > 0) << bit;
                    held[word] |= u64::from(score == 0) << bit;
                }
                open[word] &= !won[word];
            }
        });
        self.held = Some(held);
    }

    /// Finds the positions that end in so many plies.
    fn round(&mut self, plies: usize) {
        let Self { solved, layout, open, held, fresh, live, replies, touched, waiting } = self;
        let result = plies % 2;
        let is_first = plies < 2;
        let held = held.as_ref();
        let rows =
            (open.rows_mut(), fresh.rows_mut(), solved.decided[result].rows_mut(), &mut *live);
        rows.into_par_iter().enumerate().for_each(|(row, (open, fresh, decided, live))| {
            if std::mem::take(live) {
                fresh.fill(0);
            }
            let steps = layout.steps(row);
            if !is_first
                && (!steps.clone().any(|to| touched[to]) || open.iter().all(|&word| word == 0))
            {
                return;
            }
            if result == WON {
                for to in steps.filter(|&to| touched[to]) {
                    fresh
                        .iter_mut()
                        .zip(replies[LOST].row(to))
                        .for_each(|(some, lost)| *some |= lost);
                }
            } else {
                fresh.fill(u64::MAX);
                for to in steps {
                    fresh.iter_mut().zip(replies[WON].row(to)).for_each(|(all, won)| *all &= won);
                }
                if let Some(held) = held {
                    fresh.iter_mut().zip(held.row(row)).for_each(|(all, held)| *all &= !held);
                }
            }
            let mut any = 0;
            for ((open, fresh), decided) in open.iter_mut().zip(fresh).zip(decided) {
                // The first round of each kind also passes on what the captures decided.
                *fresh = *fresh & *open | if is_first { *decided } else { 0 };
                *open &= !*fresh;
                *decided |= *fresh;
                any |= *fresh;
            }
            *live = any != 0;
        });
        while let Some((_, slot)) = waiting.pop_if(|(due, _)| usize::from(*due) == plies) {
            fresh.insert(slot);
            live[slot / 64 / fresh.width] = true;
        }
        for (distances, &word) in solved.distances.chunks_mut(64).zip(&fresh.words) {
            set_bits(word).for_each(|bit| distances[bit] = plies as u8 + 1);
        }
    }
}
