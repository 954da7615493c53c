//! Whether the engine wins the won endings, with the referee counting towards a draw.

use std::sync::atomic::AtomicBool;

use anyhow::{Result, ensure};
use draughts::{Move, Outcome, Position, Side, Squares};
use draughts_engine::{Endgames, Engine, Level, Search, Verdict};
use draughts_study::game_from;
use rand::RngExt;
use rand_pcg::Pcg64;
use rayon::prelude::*;

use crate::chance;

/// The defender's search, where the tables give no distances. With five pieces it works them out.
const DEFENCE_NODES: u64 = 50_000;

/// Which endings are played, and how.
#[derive(clap::Args)]
pub struct Trial {
    /// How many.
    #[arg(default_value_t = 200)]
    positions: u64,
    /// The pieces in each. With more than four, the sides differ by one at most.
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u32).range(4..=6))]
    pub pieces: u32,
    /// Make every piece a king.
    #[arg(long)]
    kings: bool,
    /// The winner has the tables of this many pieces, or none for 0.
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u32).range(0..=6))]
    pub tables: u32,
    /// The winner's level, if not the top one.
    #[arg(long, value_parser = |text: &str| text.parse().ok().and_then(Level::new).ok_or("no such level"))]
    level: Option<Level>,
    /// The winner searches this many nodes a move, instead of playing at a level.
    #[arg(long, conflicts_with = "level")]
    nodes: Option<u64>,
}

/// Pieces anywhere, with a win for the side to move.
fn won_position(trial: &Trial, endgames: &Endgames, random: &mut Pcg64) -> Position {
    loop {
        let all = (0..trial.pieces).fold(0_u32, |all, _| all | 1 << random.random_range(0..32));
        let black = all & random.random::<u32>();
        let kings = if trial.kings { all } else { random.random() };
        let [black, white, kings] = [black, all & !black, kings].map(Squares::from_bits);
        let turn = if random.random() { Side::Black } else { Side::White };
        if let Ok(position) = Position::new(turn, black, white, kings)
            && all.count_ones() == trial.pieces
            && match endgames.probe(&position) {
                Some(Verdict::Win(Some(plies))) => plies > 0,
                Some(Verdict::Win(None)) => black.len().abs_diff(white.len()) <= 1,
                _ => false,
            }
        {
            return position;
        }
    }
}

/// The plies that the win took. The defender has every table, and holds out longest where they
/// give distances.
fn convert(
    search: Search,
    mut winner: Engine,
    endgames: &Endgames,
    start: Position,
) -> Option<usize> {
    let mut game = game_from(start);
    let mut defender = Engine::new(endgames.clone());
    let never = AtomicBool::new(false);
    while game.outcome().is_none() {
        let position = game.position();
        let resistance = |&chosen: &Move| match endgames.probe(&position.after(chosen)) {
            Some(Verdict::Win(Some(plies))) => plies,
            _ => u32::MAX,
        };
        let chosen = if position.turn() == start.turn() {
            winner.best_move(search, &game, &never)?.best
        } else if position.piece_count() <= Endgames::AUTOMATIC_PIECES {
            position.legal_moves().into_iter().max_by_key(resistance)?
        } else if position.piece_count() == Endgames::AUTOMATIC_PIECES + 1 {
            let search = Search::at_level(Level::HARDEST).within_nodes(DEFENCE_NODES);
            defender.best_move(search, &game, &never)?.best
        } else {
            defender.best_move(Search::for_nodes(DEFENCE_NODES), &game, &never)?.best
        };
        game.play(chosen).ok()?;
    }
    matches!(game.outcome(), Some(Outcome::Win(winner, _)) if winner == start.turn())
        .then_some(game.cursor())
}

/// Prints how many were won, and fails unless all were.
pub fn run(trial: &Trial, endgames: &Endgames, winners_tables: &Endgames) -> Result<()> {
    let level = trial.level.unwrap_or(Level::HARDEST);
    let search = trial.nodes.map_or(Search::at_level(level), Search::for_nodes);
    let play = |number| {
        let start = won_position(trial, endgames, &mut chance::generator(1, number));
        convert(search, Engine::new(winners_tables.clone()), endgames, start).or_else(|| {
            eprintln!("not won: {start}");
            None
        })
    };
    let wins: Vec<_> = (0..trial.positions).into_par_iter().filter_map(play).collect();
    println!(
        "won\t{} of {}\nlongest\t{} plies",
        wins.len(),
        trial.positions,
        wins.iter().max().unwrap_or(&0)
    );
    ensure!(wins.len() as u64 == trial.positions, "some were not won");
    Ok(())
}
