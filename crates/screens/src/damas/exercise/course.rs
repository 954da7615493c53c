//! The runs of exercises.

use std::sync::Arc;

use draughts_study::exercise::Exercise;
use draughts_study::lessons::LESSONS;
use draughts_study::puzzles::{self, Puzzle};

use crate::damas::files::game_list::GameList;
use players::damas::solved::Solved;

/// A run of exercises.
#[derive(Clone, Debug)]
pub enum Course {
    Lessons,
    /// The puzzles, each with the id that its progress is kept under.
    Puzzles(Arc<[(Puzzle, String)]>),
    /// A file of the person's own.
    Problems(Arc<GameList>),
}

impl Course {
    /// Recreo's own puzzles.
    pub fn puzzles() -> Self {
        let with_id = |puzzle: Puzzle| {
            let fen = puzzle.position.to_string();
            (puzzle, fen)
        };
        Self::Puzzles(puzzles::all().into_iter().map(with_id).collect())
    }

    /// How many exercises it has.
    pub fn count(&self) -> usize {
        match self {
            Self::Lessons => LESSONS.len(),
            Self::Puzzles(puzzles) => puzzles.len(),
            Self::Problems(games) => games.listings.len(),
        }
    }

    /// The place of the first exercise after this place that can be played.
    pub fn next(&self, place: usize) -> Option<usize> {
        (place + 1..self.count()).find(|&later| self.can_play(later))
    }

    /// The place of the last one before it.
    pub fn previous(&self, place: usize) -> Option<usize> {
        (0..place).rfind(|&earlier| self.can_play(earlier))
    }

    /// A file may hold bad games.
    fn can_play(&self, place: usize) -> bool {
        match self {
            Self::Lessons | Self::Puzzles(_) => true,
            Self::Problems(games) => games.listings[place].summary.is_ok(),
        }
    }

    /// Whether each exercise is solved. A file's are not counted, since that would read them all.
    pub fn solved(&self, progress: &Solved) -> Vec<bool> {
        let is_solved = |id: &str| progress.has(id);
        match self {
            Self::Lessons => LESSONS.iter().map(|lesson| is_solved(lesson.id)).collect(),
            Self::Puzzles(puzzles) => puzzles.iter().map(|(_, id)| is_solved(id)).collect(),
            Self::Problems(_) => Vec::new(),
        }
    }

    /// The place of the first exercise that is not solved, or of the very first.
    pub fn first_unsolved(&self, progress: &Solved) -> usize {
        self.solved(progress).iter().position(|is_solved| !is_solved).unwrap_or(0)
    }

    /// The exercise at a place, and the id that its progress is kept under.
    pub fn exercise(&self, place: usize) -> Option<(Exercise, String)> {
        match self {
            Self::Lessons => {
                let lesson = LESSONS.get(place)?;
                Some((Exercise::of_lesson(lesson)?, lesson.id.to_owned()))
            }
            Self::Puzzles(puzzles) => {
                let (puzzle, id) = puzzles.get(place)?;
                Some((Exercise::of_puzzle(puzzle), id.clone()))
            }
            Self::Problems(games) => {
                let record = games.game(place).ok()?.record;
                Some((Exercise::of_problem(&record), record.start().to_string()))
            }
        }
    }
}
