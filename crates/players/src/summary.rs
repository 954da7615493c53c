//! A player's progress in a few figures.

use crate::apocalipsis::origin::Origin;
use crate::apocalipsis::results;
use crate::damas::{history, rating, solved, unfinished};
use crate::db::{Db, Result};
use crate::name::Name;
use crate::snake;

/// What a player has done, and what they can go on with.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// How many finished games of Damas are in their history.
    pub finished_games: u32,
    /// How many unfinished ones wait for them.
    pub unfinished_games: usize,
    /// Their rating in Damas, once they have played a game that counts.
    pub rating: Option<u32>,
    /// How many of Recreo's own puzzles they have solved.
    pub puzzles: usize,
    /// How many lessons they have finished.
    pub lessons: usize,
    /// Their stars in the story of Apocalipsis.
    pub stars: u32,
    /// Where the city that they last left half played came from.
    pub unfinished_city: Option<Origin>,
    /// Their best score in Snake, with any options.
    pub best_snake_score: u32,
    /// Their stars in its gardens.
    pub garden_stars: u32,
}

/// A player's summary.
pub fn of(db: &Db<'_>, player: &Name) -> Result<Summary> {
    let solved = solved::of(db, player)?;
    let progress = results::of(db, player)?;
    let snake_bests = snake::games::bests(db, player)?;
    Ok(Summary {
        finished_games: history::count(db, player)?,
        unfinished_games: unfinished::waiting(db, player)?.len(),
        rating: rating::of(db, player)?.points(),
        puzzles: solved.puzzles(),
        lessons: solved.lessons(),
        stars: progress.campaign_stars(),
        unfinished_city: progress.unfinished.last().map(|left| left.origin.clone()),
        best_snake_score: snake_bests.first().map_or(0, |&(_, score)| score),
        garden_stars: snake::gardens::of(db, player)?.all_stars(),
    })
}
