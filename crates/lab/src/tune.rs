//! `lab tune`: several numbers of the search are put to the test in one match.
//!
//! For each pair of games, a coin gives one player the first or the second value of each number, and
//! its opponent the other. So every game tells as much about each number as a match of its own would.

use std::num::NonZeroU64;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use clap::Args;
use draughts::{Game, Outcome, Side};
use draughts_engine::training::{self, Tuning};
use draughts_engine::{Endgames, Engine, Search, Verdict};
use draughts_study::ballots;
use rand::RngExt;
use rayon::prelude::*;

use crate::chance;
use crate::matches::{self, Score};

/// What to compare, and at what length.
#[derive(Args)]
pub struct Trial {
    /// Each is name=first:second, such as probcut=10:20.
    #[arg(required = true)]
    choices: Vec<String>,
    /// How many pairs of games.
    #[arg(long, default_value = "1000")]
    pairs: NonZeroU64,
    /// The seconds for a move.
    #[arg(long, default_value_t = 0.002)]
    move_time: f64,
}

/// The number of the search that goes by a name.
pub fn number<'a>(tuning: &'a mut Tuning, name: &str) -> Result<&'a mut i32> {
    Ok(match name {
        "table-depth" => &mut tuning.table_depth,
        "reduction" => &mut tuning.reduction,
        "probcut" => &mut tuning.probcut,
        "free-captures" => &mut tuning.free_captures,
        "aspiration" => &mut tuning.aspiration,
        "futility" => &mut tuning.futility,
        "finishing" => &mut tuning.finishing,
        _ => bail!("the search has no {name}"),
    })
}

fn choice(text: &str) -> Option<(&str, [i32; 2])> {
    let (name, values) = text.split_once('=')?;
    let (first, second) = values.split_once(':')?;
    Some((name, [first.parse().ok()?, second.parse().ok()?]))
}

/// Prints, for each number, the Elo of its second value against its first.
pub fn run(endgames: &Endgames, trial: &Trial) -> Result<()> {
    let choices: Option<Vec<_>> = trial.choices.iter().map(|text| choice(text)).collect();
    let choices = choices.context("a choice is name=first:second")?;
    let openings = matches::openings(ballots::TABLE)?;
    let search = Search::for_time(Duration::try_from_secs_f64(trial.move_time)?);
    // For each number, the half points of the two games for the player with its second value.
    let pair = |pair: u64| -> Result<Vec<[usize; 2]>> {
        let mut random = chance::generator(1, pair);
        let mut tunings = [Tuning::BEST; 2];
        let coins: Vec<bool> = choices.iter().map(|_| random.random()).collect();
        for (&(name, values), &coin) in choices.iter().zip(&coins) {
            *number(&mut tunings[0], name)? = values[usize::from(coin)];
            *number(&mut tunings[1], name)? = values[usize::from(!coin)];
        }
        let opening = &openings[pair as usize % openings.len()];
        let black = |tunings| black_points(opening.clone(), tunings, search, endgames);
        let points = [black(tunings)?, 2 - black([tunings[1], tunings[0]])?];
        Ok(coins.iter().map(|&coin| points.map(|own| if coin { own } else { 2 - own })).collect())
    };
    let pairs: Vec<_> = (0..trial.pairs.get()).into_par_iter().map(pair).collect::<Result<_>>()?;
    for (index, text) in trial.choices.iter().enumerate() {
        let results = pairs.iter().flat_map(|pair| pair[index]).enumerate().collect();
        println!("{text}\t{}", Score::of(&results).describe_elo());
    }
    Ok(())
}

/// Black's half points in a game between its tuning and White's, which the tables adjudicate.
fn black_points(
    mut game: Game,
    tunings: [Tuning; 2],
    search: Search,
    endgames: &Endgames,
) -> Result<usize> {
    /// A game that has made no progress for this long would seldom make any more.
    const IDLE_PLIES: usize = 24;
    let mut engines = tunings.map(|tuning| {
        let mut engine = Engine::default();
        *training::tuning(&mut engine) = tuning;
        engine
    });
    let winner = loop {
        let position = game.position();
        let mover = game.position().turn();
        match (game.outcome(), endgames.probe(&position)) {
            (Some(Outcome::Win(winner, _)), _) => break Some(winner),
            (_, Some(Verdict::Win(_))) => break Some(mover),
            (_, Some(Verdict::Loss(_))) => break Some(mover.opponent()),
            (None, None) if game.repeatable_positions().len() <= IDLE_PLIES => {}
            _ => break None,
        }
        let engine = &mut engines[usize::from(mover == Side::White)];
        game.play(match position.legal_moves()[..] {
            [only] => only,
            _ => engine.best_move(search, &game, &AtomicBool::new(false)).context("no move")?.best,
        })?;
    };
    Ok(winner.map_or(1, |winner| 2 * usize::from(winner == Side::Black)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_choice_sets_the_number_that_it_names() {
        let (name, values) = choice("probcut=-3:40").unwrap();
        let mut tuning = Tuning::PLAIN;
        *number(&mut tuning, name).unwrap() = values[1];
        assert_eq!((values, tuning.probcut), ([-3, 40], 40));
        assert!(choice("probcut=3").is_none() && number(&mut tuning, "luck").is_err());
    }
}
