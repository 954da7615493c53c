//! A player's page: how they are doing in all three games.

use apocalipsis::campaign;
use draughts_study::lessons::{self, LESSONS};
use draughts_study::{practice, puzzles};
use messages::{Text, text};
use players::damas::mistakes;
use players::damas::rating::{self, Rating};
use players::damas::results::{self, Tally};
use players::snake::{duels, games};
use players::{Db, Name, summary};
use snake::garden;

use crate::damas::words;

/// How many of Snake's bests are shown.
const SNAKE_ROWS: usize = 5;

/// How much of something has been done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    /// What it counts.
    pub name: Text,
    /// How many the player has.
    pub done: usize,
    /// How many there are.
    pub total: usize,
}

/// The results against one level, or against people.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelRow {
    /// Whom they were against.
    pub opponent: Text,
    /// A level's rating.
    pub rating: Option<u32>,
    /// The results.
    pub tally: Tally,
}

/// All that the page shows.
#[derive(Clone, Debug)]
pub struct Page {
    /// Their rating in Damas.
    pub rating: Rating,
    /// How many games of Damas they have finished.
    pub finished_games: u32,
    /// The level to try next, after a run.
    pub suggestion: Option<Text>,
    /// Their results.
    pub levels: Vec<LevelRow>,
    /// Their lessons.
    pub lessons: Figure,
    /// Their puzzles.
    pub puzzles: Figure,
    /// The mistakes of their reviewed games, and how many they have put right.
    pub mistakes: Figure,
    /// The commonest kind of those in a sentence, and the place of its lesson.
    pub commonest: Option<(Text, usize)>,
    /// Their stars in Apocalipsis.
    pub stars: Figure,
    /// Their stars in the gardens of Snake.
    pub gardens: Figure,
    /// The matches of Snake that they have won, of those that they have finished.
    pub duels: Figure,
    /// Their highest scores in Snake, each with its options.
    pub snake_bests: Vec<(Text, u32)>,
}

impl Page {
    /// Reads a player's page.
    pub fn read(db: &Db<'_>, player: &Name) -> players::Result<Self> {
        let summary = summary::of(db, player)?;
        let level_row = |(level, tally): (Option<_>, _)| LevelRow {
            opponent: level.map_or_else(|| text!("history-people"), words::numbered_level),
            rating: level.map(rating::of_level),
            tally,
        };
        let bests = games::bests(db, player)?.into_iter().take(SNAKE_ROWS);
        let (won, finished) = duels::tally(db, player)?;
        let drills = mistakes::of(db, player)?;
        let commonest = practice::commonest_kind(&drills).map(|(kind, _)| {
            (text!("page-commonest", kind = words::kind(kind)), lessons::place_for(kind))
        });
        Ok(Self {
            rating: rating::of(db, player)?,
            finished_games: summary.finished_games,
            suggestion: results::recent(db, player)?.suggestion().map(words::suggestion),
            levels: results::by_level(db, player)?.into_iter().map(level_row).collect(),
            lessons: Figure { name: text!("lessons"), done: summary.lessons, total: LESSONS.len() },
            puzzles: Figure {
                name: text!("puzzles"),
                done: summary.puzzles,
                total: puzzles::TABLE.lines().count(),
            },
            mistakes: Figure {
                name: text!("page-mistakes"),
                done: drills.iter().filter(|drill| drill.streak > 0).count(),
                total: drills.len(),
            },
            commonest,
            stars: Figure {
                name: text!("page-stars"),
                done: summary.stars as usize,
                total: campaign::ALL_STARS as usize,
            },
            gardens: Figure {
                name: text!("page-gardens"),
                done: summary.garden_stars as usize,
                total: garden::ALL_STARS as usize,
            },
            duels: Figure { name: text!("page-duels"), done: won, total: finished },
            snake_bests: bests
                .map(|(options, score)| (crate::snake::words::options(options), score))
                .collect(),
        })
    }
}
