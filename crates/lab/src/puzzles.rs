//! Mining puzzles from games of the engine against itself, played fast enough to go wrong.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use draughts::{Game, Move, Position};
use draughts_engine::{Analysis, Endgames, Engine, Search};
use draughts_study::puzzles::{self, HARDEST, Puzzle};
use draughts_study::score::{LEVEL, WINNING};
use draughts_study::theme::Theme;
use draughts_study::{game_from, material, written};
use rand::RngExt;
use rayon::prelude::*;

use crate::chance;

/// A number of puzzles for each of [`Theme::ALL`].
type Counts = [usize; Theme::ALL.len()];

/// How many puzzles are wanted, the released ones included. Raise one to have more mined.
const QUOTAS: Counts = [50, 100, 400, 170, 70, 240, 229, 280];

/// The nodes that sift a game's positions, those that find a solution, and those that confirm it.
const SIFTING: u64 = 4_000;
const SOLVING: u64 = 40_000;
const CONFIRMING: u64 = 3_000_000;

const LONGEST_SOLUTION: usize = 17;
const FIRST_PLY: usize = 9;
const PLIES_APART: usize = 4;
const LONGEST_GAME: usize = 110;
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

/// The puzzles of a game. They are some moves apart, so that no two show the same idea.
fn mine(endgames: &Endgames, number: u64) -> Vec<Puzzle> {
    let mut engine = Engine::new(endgames.clone());
    let mut puzzles = Vec::new();
    let mut next_try = FIRST_PLY;
    for (ply, position) in careless_game(number).positions().enumerate() {
        if ply >= next_try
            && let Some(puzzle) = puzzle_in(&mut engine, position)
        {
            next_try = ply + puzzle.solution.len() + PLIES_APART;
            puzzles.push(puzzle);
        }
    }
    puzzles
}

/// A puzzle is a choice among captures that wins at once, or a quiet move among several.
fn puzzle_in(engine: &mut Engine, position: Position) -> Option<Puzzle> {
    let must_capture = !position.capturers().is_empty();
    let fewest_moves = if must_capture { 2 } else { 3 };
    if position.legal_moves().len() < fewest_moves || material::lead(&position, position.turn()) > 0
    {
        return None;
    }
    only_win(engine, position, SIFTING)?;
    let solution = solve(engine, position)?;
    let difficulty = (solution.len() / 2).min(HARDEST.into()) as u8;
    (must_capture == (difficulty == 0)).then_some(Puzzle { position, difficulty, solution })
}

/// A game of the engine against itself, until one side is far ahead.
fn careless_game(number: u64) -> Game {
    let mut random = chance::generator(7, number);
    let mut game = game_from(Position::START);
    let nodes = 20 << random.random_range(0..5);
    let mut player = Engine::default();
    while game.cursor() < LONGEST_GAME
        && let Some(found) =
            player.best_move(Search::for_nodes(nodes), &game, &AtomicBool::new(false))
        && found.score.abs() < 400
    {
        let slips = game.cursor() < 6 || random.random_bool(0.06);
        let slip = chance::any_move(&game.position(), &mut random).filter(|_| slips);
        game.play(slip.unwrap_or(found.best)).ok();
    }
    game
}

/// Whether a much deeper search finds each of the solver's moves to be the only win, and the win is
/// plain at the end without the tables.
fn is_confirmed(endgames: &Endgames, puzzle: &Puzzle) -> bool {
    let end = material::after(puzzle.position, &puzzle.solution);
    if best_two(&mut Engine::default(), end, SOLVING)
        .first()
        .is_some_and(|best| best.score >= -LEVEL)
    {
        return false;
    }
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

/// As [`table`], given what finds the puzzles of a numbered game and what confirms one. A new puzzle
/// shares its position with no other, nor its solution unless that is three plies or fewer.
fn extended_table(
    quotas: Counts,
    mine: impl Fn(u64) -> Vec<Puzzle> + Sync,
    is_confirmed: impl Fn(&Puzzle) -> bool + Sync,
) -> String {
    let grade = |puzzle: &Puzzle| puzzle.theme() as usize;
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
        let found: Vec<_> = games.clone().into_par_iter().flat_map_iter(&mine).collect();
        let mut room = wanted;
        let mut candidates = Vec::new();
        for puzzle in found {
            let is_repeated = puzzle.solution.len() > 3 && solutions.contains(&puzzle.solution);
            let is_new = !positions.contains(&puzzle.position) && !is_repeated;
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
        let solution = draughts_study::read_moves(Position::START, "11-15 22-18").unwrap();
        let new = Puzzle { position: Position::START, difficulty: 1, solution };
        let alike: Vec<_> = released.into_iter().filter(|old| old.theme() == new.theme()).collect();
        let mut quotas = [0; _];
        quotas[new.theme() as usize] = alike.len() + 1;
        let found = [&alike[..], &[new]].concat();
        let table = extended_table(quotas, |_| found.clone(), |_| true);
        let added = format!("{}\t1\t11-15 22-18\n", Position::START);
        assert_eq!(table.strip_prefix(puzzles::TABLE), Some(added.as_str()));
    }
}
