//! Endgame tables: the exact result of every position with few pieces.

mod army;
mod build;
mod file;
mod folder;
mod layout;
mod matrix;
mod runs;
mod slice;
mod solver;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use draughts::Position;

use crate::score::{self, TABLE_WIN, WIN};
use army::Army;
use file::Stored;
pub(crate) use slice::Slice;

/// The result of perfect play for the side to move, leaving aside the rules that draw a game for
/// lack of progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It wins, in so many plies where that is known.
    Win(Option<u32>),
    /// Neither side can win.
    Draw,
    /// It loses, in so many plies where that is known.
    Loss(Option<u32>),
}

/// The endgame tables at hand. The default has none, and clones share their memory.
#[derive(Clone, Default)]
pub struct Endgames {
    folder: Option<PathBuf>,
    /// By the number of the mover's pieces and of the other side's.
    tables: [[Option<Arc<Stored>>; 6]; 6],
    damaged: Option<u32>,
}

/// The ways to share out so many pieces with some for each side.
fn sizes_of(pieces: u32) -> impl Iterator<Item = [u32; 2]> {
    (1..pieces).map(move |enemy| [pieces - enemy, enemy])
}

/// The score of a position's best capture, given the scores of the positions they lead to.
#[inline]
fn best_capture(position: &Position, score: impl Fn(&Position) -> Option<i32>) -> Option<i32> {
    let mut best = Some(-WIN);
    position.for_each_move(|jump| {
        let after = score(&position.after(jump)).map(score::before_move);
        best = best.zip(after).map(|(best, after)| best.max(after));
    });
    best
}

impl Endgames {
    /// Up to this many pieces, the tables have distances and are made without asking.
    pub const AUTOMATIC_PIECES: u32 = 4;
    /// The most pieces that tables can be built for.
    pub const MOST_PIECES: u32 = 6;

    /// Reads a folder's tables of up to so many pieces, leaving out any that is damaged. The
    /// automatic ones are always there afterwards, even if the folder cannot be written. What a
    /// killed build left half written is removed.
    pub fn open(folder: &Path, pieces: u32) -> Self {
        folder::sweep_drafts(folder);
        let mut endgames = Self { folder: Some(folder.to_owned()), ..Self::default() };
        for count in 2..=pieces.clamp(Self::AUTOMATIC_PIECES, Self::MOST_PIECES) {
            for sizes in sizes_of(count) {
                let stored = Stored::read(folder, sizes);
                if stored.is_none() && file::path(folder, sizes).exists() {
                    endgames.damaged = Some(count);
                }
                endgames.tables[sizes[0] as usize][sizes[1] as usize] = stored.map(Arc::new);
            }
        }
        build::complete(&mut endgames, Self::AUTOMATIC_PIECES, &|_| true).ok();
        endgames
    }

    /// Makes whichever tables of up to so many pieces are not at hand, on every core, and keeps
    /// each in the folder as soon as it is done. The watcher is told the share done, and returns
    /// false to stop the work with an error of kind [`io::ErrorKind::Interrupted`].
    pub fn build(&mut self, pieces: u32, watcher: impl Fn(f64) -> bool + Sync) -> io::Result<()> {
        // `open` may have made tables that it could not write, which is then the cause to report.
        for sizes in (2..=pieces.min(Self::MOST_PIECES)).flat_map(sizes_of) {
            if let Some((table, folder)) = self.table(sizes).zip(self.folder.as_ref())
                && !file::path(folder, sizes).is_file()
            {
                table.write(folder, sizes)?;
            }
        }
        build::complete(self, pieces.min(Self::MOST_PIECES), &watcher)
    }

    /// Every position with this many pieces or fewer has a verdict.
    pub fn pieces(&self) -> u32 {
        let is_whole = |&count: &u32| sizes_of(count).all(|sizes| self.table(sizes).is_some());
        (2..=Self::MOST_PIECES).take_while(is_whole).last().unwrap_or(0)
    }

    /// What [`Self::pieces`] would be for a folder, if none of its tables is damaged. It reads none.
    pub fn pieces_in(folder: &Path) -> u32 {
        let is_whole =
            |&count: &u32| sizes_of(count).all(|sizes| file::path(folder, sizes).is_file());
        let larger = Self::AUTOMATIC_PIECES + 1..=Self::MOST_PIECES;
        larger.take_while(is_whole).last().unwrap_or(Self::AUTOMATIC_PIECES)
    }

    /// The number of pieces to [`build`](Self::build) again, because a table was found damaged.
    pub fn damaged(&self) -> Option<u32> {
        self.damaged.filter(|&count| count > self.pieces())
    }

    /// How many positions with exactly so many pieces are known, with one side to move, and how
    /// many bytes their files take. Those in which a side has no piece need no file.
    pub fn census(&self, pieces: u32) -> (u64, u64) {
        if !(1..=self.pieces()).contains(&pieces) {
            return (0, 0);
        }
        let one_sided = 2 * Army::all(pieces).filter(|army| army.is_possible()).count() as u64;
        let tables = sizes_of(pieces).filter_map(|sizes| self.table(sizes));
        let files = sizes_of(pieces)
            .filter_map(|sizes| file::path(self.folder.as_ref()?, sizes).metadata().ok());
        (
            one_sided + tables.map(|table| table.positions).sum::<u64>(),
            files.map(|file| file.len()).sum(),
        )
    }

    /// A position's exact result, if its tables are at hand.
    pub fn probe(&self, position: &Position) -> Option<Verdict> {
        let score = self.score(position)?;
        let plies = score::is_decided(score).then_some((WIN - score.abs()) as u32);
        Some(match score.signum() {
            1 => Verdict::Win(plies),
            0 => Verdict::Draw,
            _ => Verdict::Loss(plies),
        })
    }

    /// The verdict as a score: a win in so many plies, [`TABLE_WIN`], their negatives or zero.
    pub(crate) fn score(&self, position: &Position) -> Option<i32> {
        let armies = Army::both(position);
        let sizes = armies.map(Army::size);
        match sizes {
            [0, _] => return Some(-WIN),
            [_, 0] => return Some(WIN),
            _ => {}
        }
        let table = self.table(sizes)?;
        let slot = matrix::slot(armies, matrix::width(sizes[1]));
        if sizes[0] + sizes[1] <= Self::AUTOMATIC_PIECES {
            table.body.get(slot).copied().map(solver::score_of_distance)
        } else if position.capturers().is_empty() {
            runs::look_up(&table.body, slot).map(|result| result * TABLE_WIN)
        } else {
            best_capture(position, |after| self.score(after)).map(|best| best.signum() * TABLE_WIN)
        }
    }

    fn table(&self, [own, enemy]: [u32; 2]) -> Option<&Stored> {
        self.tables.get(own as usize)?.get(enemy as usize)?.as_deref()
    }
}
