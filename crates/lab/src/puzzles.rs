//! Mining puzzles from games of the engine against itself, played fast enough to go wrong.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use draughts::{Move, Position};
use draughts_engine::{Analysis, Endgames, Engine, Search};
use draughts_study::puzzles::{self, HARDEST, Puzzle};
use draughts_study::score::{LEVEL, WINNING};
use draughts_study::{game_from, material, written};
use rand::RngExt;
use rayon::prelude::*;

use crate::chance;

/// A number of puzzles for each difficulty, the easiest first.
type Counts = [usize; HARDEST as usize];

/// How many puzzles are wanted, the released ones included. Raise one to have more mined.
const QUOTAS: Counts = [80, 80, 70, 50, 40];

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
    let solver = start.turn();
    let mut position = start;
    let mut solution = Vec::new();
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
    let mut engine = Engine::new(endgames.clone());
    let mut random = chance::generator(6, number);
    let mut game = game_from(Position::START);
    let nodes = 20 << random.random_range(0..5);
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
    let mut engine = Engine::new(endgames.clone());
    let mut position = puzzle.position;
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

/// The released table as it is, followed by a row for each puzzle that the quotas still lack.
pub fn table(endgames: &Endgames) -> String {
    extended_table(QUOTAS, |game| mine(endgames, game), |puzzle| is_confirmed(endgames, puzzle))
}

/// As [`table`], given what finds the puzzle of a numbered game and what confirms one. A new puzzle
/// shares neither its position nor its solution with another.
fn extended_table(
    quotas: Counts,
    mine: impl Fn(u64) -> Option<Puzzle> + Sync,
    is_confirmed: impl Fn(&Puzzle) -> bool + Sync,
) -> String {
    let grade = |puzzle: &Puzzle| usize::from(puzzle.difficulty - 1);
    let mut wanted = quotas;
    let mut positions = HashSet::new();
    let mut solutions = HashSet::new();
    for released in puzzles::all() {
        wanted[grade(&released)] = wanted[grade(&released)].saturating_sub(1);
        positions.insert(released.position);
        solutions.insert(released.solution);
    }

    let mut added = Vec::new();
    let mut games = 0..GAMES_A_BATCH;
    while wanted.iter().any(|&count| count > 0) {
        let found: Vec<_> = games.clone().into_par_iter().filter_map(&mine).collect();
        let mut room = wanted;
        let mut candidates = Vec::new();
        for puzzle in found {
            let is_new =
                !positions.contains(&puzzle.position) && !solutions.contains(&puzzle.solution);
            if is_new && room[grade(&puzzle)] > 0 {
                room[grade(&puzzle)] -= 1;
                positions.insert(puzzle.position);
                solutions.insert(puzzle.solution.clone());
                candidates.push(puzzle);
            }
        }
        let confirmed: Vec<_> = candidates.into_par_iter().filter(&is_confirmed).collect();
        for puzzle in confirmed {
            wanted[grade(&puzzle)] -= 1;
            added.push(puzzle);
        }
        eprintln!("after {} games, still wanted: {wanted:?}", games.end);
        games = games.end..games.end + GAMES_A_BATCH;
    }
    added.sort_by_cached_key(|puzzle| {
        (puzzle.difficulty, choices(puzzle), puzzle.position.legal_moves().len())
    });
    let row = |puzzle: &Puzzle| {
        format!("{}\t{}\t{}\n", puzzle.position, puzzle.difficulty, written(&puzzle.solution, " "))
    };
    puzzles::TABLE.to_owned() + &added.iter().map(row).collect::<String>()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotas_below_what_is_released_drop_nothing() {
        let table = extended_table([1; _], |_| panic!("no puzzle is wanted"), |_| true);
        assert_eq!(table, puzzles::TABLE);
    }

    #[test]
    fn an_engine_that_finds_other_puzzles_only_adds_to_the_released_ones() {
        let released = puzzles::all();
        let easy = |solution| Puzzle {
            position: Position::START,
            difficulty: 1,
            solution: draughts_study::read_moves(Position::START, solution).unwrap(),
        };
        let found = [
            released[0].clone(),
            Puzzle { position: released[1].position, ..easy("9-13") },
            Puzzle { position: Position::START, ..released[2].clone() },
            easy("11-15 22-18"),
        ];
        let mut quotas = [0; HARDEST as usize];
        quotas[0] = released.iter().filter(|puzzle| puzzle.difficulty == 1).count() + 1;
        let table = extended_table(quotas, |game| found.get(game as usize).cloned(), |_| true);
        let added = format!("{}\t1\t11-15 22-18\n", Position::START);
        assert_eq!(table.strip_prefix(puzzles::TABLE), Some(added.as_str()));
    }
}
