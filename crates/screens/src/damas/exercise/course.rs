//! The runs of exercises.

use std::sync::Arc;

use draughts_study::exercise::Exercise;
use draughts_study::lessons::LESSONS;
use draughts_study::practice::Drill;
use draughts_study::puzzles::Puzzle;
use draughts_study::theme::Theme;
use players::damas::solved::Solved;

use crate::damas::files::game_list::GameList;

/// A run of exercises.
#[derive(Clone, Debug)]
pub enum Course {
    Lessons,
    /// The puzzles of a theme or of every one, each with the id that its progress is kept under.
    Puzzles(Option<Theme>, Arc<[(Puzzle, String)]>),
    /// Some of the player's own mistakes.
    Mistakes(Arc<[Drill]>),
    /// A file of the person's own.
    Problems(Arc<GameList>),
}

impl Course {
    /// Those of some puzzles that have a theme, the easiest first.
    pub fn puzzles(all: &[Puzzle], theme: Option<Theme>) -> Self {
        let with_id = |puzzle: &Puzzle| (puzzle.clone(), puzzle.position.to_string());
        let fits = |puzzle: &&Puzzle| theme.is_none_or(|theme| puzzle.theme() == theme);
        let mut puzzles: Vec<_> = all.iter().filter(fits).collect();
        puzzles.sort_by_key(|puzzle| puzzle.difficulty);
        Self::Puzzles(theme, puzzles.into_iter().map(with_id).collect())
    }

    /// How many exercises it has.
    pub fn count(&self) -> usize {
        match self {
            Self::Lessons => LESSONS.len(),
            Self::Puzzles(_, puzzles) => puzzles.len(),
            Self::Mistakes(drills) => drills.len(),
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
            Self::Lessons | Self::Puzzles(..) | Self::Mistakes(_) => true,
            Self::Problems(games) => games.listings[place].summary.is_ok(),
        }
    }

    /// Whether each exercise is solved. A file's are not counted, since it may have very many.
    pub fn solved(&self, progress: &Solved) -> Vec<bool> {
        let is_solved = |id: &str| progress.has(id);
        match self {
            Self::Lessons => LESSONS.iter().map(|lesson| is_solved(lesson.id)).collect(),
            Self::Puzzles(_, puzzles) => puzzles.iter().map(|(_, id)| is_solved(id)).collect(),
            Self::Mistakes(_) | Self::Problems(_) => Vec::new(),
        }
    }

    /// The place of the first unsolved puzzle of a difficulty, or else of the nearest difficulty that
    /// has one, the harder first.
    pub fn nearest_to(&self, difficulty: u8, progress: &Solved) -> usize {
        let Self::Puzzles(_, puzzles) = self else { return 0 };
        let distance = |&place: &usize| {
            let (Puzzle { difficulty: own, .. }, id) = &puzzles[place];
            (progress.has(id), own.abs_diff(difficulty), *own < difficulty)
        };
        (0..puzzles.len()).min_by_key(distance).unwrap_or(0)
    }

    /// The exercise at a place, and the id that its progress is kept under.
    pub fn exercise(&self, place: usize) -> Option<(Exercise, String)> {
        match self {
            Self::Lessons => {
                let lesson = LESSONS.get(place)?;
                Some((Exercise::of_lesson(lesson)?, lesson.id.to_owned()))
            }
            Self::Mistakes(drills) => {
                let drill = drills.get(place)?;
                Some((Exercise::of_drill(drill), drill.position.to_string()))
            }
            Self::Puzzles(_, puzzles) => {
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
