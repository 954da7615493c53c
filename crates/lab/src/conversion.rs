//! Whether the top level wins the won endings, with the referee counting towards a draw.

use std::sync::atomic::AtomicBool;

use anyhow::{Result, ensure};
use draughts::{Move, Outcome, Position, Side, Squares};
use draughts_engine::{Endgames, Engine, Level, Search, Verdict};
use draughts_study::game_from;
use rand::RngExt;
use rand_pcg::Pcg64;
use rayon::prelude::*;

use crate::chance;

/// Four pieces anywhere, of any colour and kind, with a win for the side to move.
fn won_position(endgames: &Endgames, random: &mut Pcg64) -> Position {
    loop {
        let all = (0..4).fold(0_u32, |all, _| all | 1 << random.random_range(0..32));
        let black = all & random.random::<u32>();
        let [black, white, kings] = [black, all & !black, random.random()].map(Squares::from_bits);
        let turn = if random.random() { Side::Black } else { Side::White };
        if let Ok(position) = Position::new(turn, black, white, kings)
            && all.count_ones() == 4
            && matches!(endgames.probe(&position), Some(Verdict::Win(Some(1..))))
        {
            return position;
        }
    }
}

/// The plies that the win took, against a defender who always holds out longest.
fn convert(endgames: &Endgames, start: Position) -> Option<usize> {
    let (mut game, mut engine) = (game_from(start), Engine::new(endgames.clone()));
    while game.outcome().is_none() {
        let position = game.position();
        let resistance = |&chosen: &Move| match endgames.probe(&position.after(chosen)) {
            Some(Verdict::Win(Some(plies))) => plies,
            _ => u32::MAX,
        };
        let chosen = if position.turn() == start.turn() {
            engine.best_move(Search::at_level(Level::HARDEST), &game, &AtomicBool::new(false))?.best
        } else {
            position.legal_moves().into_iter().max_by_key(resistance)?
        };
        game.play(chosen).ok()?;
    }
    matches!(game.outcome(), Some(Outcome::Win(winner, _)) if winner == start.turn())
        .then_some(game.cursor())
}

/// Prints how many were won, and fails unless all were.
pub fn run(endgames: &Endgames, positions: u64) -> Result<()> {
    let play = |number| {
        let start = won_position(endgames, &mut chance::generator(1, number));
        convert(endgames, start).or_else(|| {
            eprintln!("not won: {start}");
            None
        })
    };
    let wins: Vec<_> = (0..positions).into_par_iter().filter_map(play).collect();
    println!(
        "won\t{} of {positions}\nlongest\t{} plies",
        wins.len(),
        wins.iter().max().unwrap_or(&0)
    );
    ensure!(wins.len() as u64 == positions, "some were not won");
    Ok(())
}
