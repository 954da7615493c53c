//! Mining puzzles from games of the engine against itself, played fast enough to go wrong.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use draughts::{Move, Position};
use draughts_engine::{Analysis, Endgames, Engine, Search};
use draughts_study::puzzles::{HARDEST, Puzzle};
use draughts_study::score::{LEVEL, WINNING};
use draughts_study::{game_from, material, written};
use rand::RngExt;
use rayon::prelude::*;

use crate::chance;

/// How many puzzles of each difficulty are wanted.
const QUOTAS: [usize; HARDEST as usize] = [80, 80, 70, 50, 40];

/// The nodes that sift a game's positions, those that find a solution, and those that confirm it.
const SIFTING: u64 = 4_000;
const SOLVING: u64 = 40_000;
const CONFIRMING: u64 = 3_000_000;

const LONGEST_SOLUTION: usize = 17;
const GAMES_A_BATCH: u64 = 200;

/// The finder keeps this far inside the limits of a win and of a draw, so that a search of
/// another length still agrees.
const MARGIN: i32 = 15;

fn best_two(engine: &mut Engine, position: Position, nodes: u64) -> Vec<Analysis> {
    engine.best_lines(
        Search::for_nodes(nodes),
        &game_from(position),
        2,
        &AtomicBool::new(false),
        |_| {},
    )
}

/// The only winning move and its line, if there is just one.
fn only_win(engine: &mut Engine, position: Position, nodes: u64) -> Option<Analysis> {
    let mut lines = best_two(engine, position, nodes).into_iter();
    let best = lines.next().filter(|best| best.score >= WINNING + MARGIN)?;
    lines.all(|other| other.score <= LEVEL - MARGIN).then_some(best)
}

/// Both sides' moves until the solver is a piece ahead for good, or has won.
fn solve(engine: &mut Engine, start: Position) -> Option<Vec<Move>> {
    let (solver, mut position, mut solution) = (start.turn(), start, Vec::new());
    let goal = material::lead(&start, solver).max(0) + 1;
    while solution.len() < LONGEST_SOLUTION {
        let found = only_win(engine, position, SOLVING)?;
        solution.push(found.best);
        position = position.after(found.best);
        let spare = material::lead(&position, solver) - goal;
        let keeps = material::trades(position, &found.line[1..])
            .iter()
            .take(6)
            .all(|trade| trade.gain() <= spare);
        if !position.can_move() || spare >= 0 && position.capturers().is_empty() && keeps {
            return Some(solution);
        }
        let defence = best_two(engine, position, SOLVING).first()?.best;
        solution.push(defence);
        position = position.after(defence);
    }
    None
}

/// The first puzzle of a game, if it has one.
fn mine(endgames: &Endgames, number: u64) -> Option<Puzzle> {
    let (mut engine, mut random) = (Engine::new(endgames.clone()), chance::generator(6, number));
    let (mut game, nodes) = (game_from(Position::START), 20 << random.random_range(0..5));
    while game.outcome().is_none() && game.cursor() < 80 {
        let position = game.position();
        let offers_choice = position.capturers().is_empty() && position.legal_moves().len() > 2;
        if game.cursor() > 8
            && offers_choice
            && material::lead(&position, position.turn()) <= 0
            && only_win(&mut engine, position, SIFTING).is_some()
            && let Some(solution) =
                solve(&mut engine, position).filter(|solution| solution.len() > 1)
        {
            let difficulty = (solution.len() / 2).min(HARDEST.into()) as u8;
            return Some(Puzzle { position, difficulty, solution });
        }
        let mut player = Engine::default();
        let found = player
            .best_move(Search::for_nodes(nodes), &game, &AtomicBool::new(false))
            .filter(|found| found.score.abs() < 400)?;
        let slips = game.cursor() < 6 || random.random_bool(0.04);
        game.play(if slips { chance::any_move(&position, &mut random)? } else { found.best })
            .ok()?;
    }
    None
}

/// Whether a much deeper search finds each of the solver's moves to be the only win.
fn is_confirmed(endgames: &Endgames, puzzle: &Puzzle) -> bool {
    let (mut engine, mut position) = (Engine::new(endgames.clone()), puzzle.position);
    puzzle.solution.iter().enumerate().all(|(ply, &chosen)| {
        let is_given =
            ply % 2 == 1 || position.legal_moves().len() == 1 && ply + 1 < puzzle.solution.len();
        let is_sound = is_given
            || only_win(&mut engine, position, CONFIRMING)
                .is_some_and(|found| found.best == chosen);
        position = position.after(chosen);
        is_sound
    })
}

/// How many times the solver has a choice.
fn choices(puzzle: &Puzzle) -> usize {
    let positions = puzzle.solution.iter().scan(puzzle.position, |position, &chosen| {
        Some(std::mem::replace(position, position.after(chosen)))
    });
    positions.step_by(2).filter(|position| position.legal_moves().len() > 1).count()
}

/// A row a puzzle, the easiest first. No two have the same solution.
pub fn table(endgames: &Endgames) -> String {
    let (mut puzzles, mut wanted, mut seen) = (Vec::new(), QUOTAS, HashSet::new());
    let mut games = 0..GAMES_A_BATCH;
    while wanted.iter().any(|&count| count > 0) {
        let mut found: Vec<_> =
            games.clone().into_par_iter().filter_map(|number| mine(endgames, number)).collect();
        let mut room = wanted;
        found.retain(|puzzle| {
            let room = &mut room[usize::from(puzzle.difficulty - 1)];
            room.checked_sub(1)
                .filter(|_| seen.insert(puzzle.solution.clone()))
                .map(|left| *room = left)
                .is_some()
        });
        let confirmed: Vec<_> =
            found.into_par_iter().filter(|puzzle| is_confirmed(endgames, puzzle)).collect();
        confirmed.iter().for_each(|puzzle| wanted[usize::from(puzzle.difficulty - 1)] -= 1);
        puzzles.extend(confirmed);
        eprintln!("after {} games, still wanted: {wanted:?}", games.end);
        games = games.end..games.end + GAMES_A_BATCH;
    }
    puzzles.sort_by_cached_key(|puzzle| {
        (puzzle.difficulty, choices(puzzle), puzzle.position.legal_moves().len())
    });
    let row = |puzzle: &Puzzle| {
        format!("{}\t{}\t{}\n", puzzle.position, puzzle.difficulty, written(&puzzle.solution, " "))
    };
    puzzles.iter().map(row).collect()
}
