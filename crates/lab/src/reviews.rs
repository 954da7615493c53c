//! How well the review tells blunders from good moves, on a collection of master games and on
//! five-piece endings.

use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use anyhow::Result;
use draughts::pdn::{self, Record};
use draughts::{Move, Outcome, Position, Side, Squares};
use draughts_engine::{Endgames, Search, Verdict};
use draughts_study::analyst::Analyst;
use draughts_study::game_from;
use draughts_study::review::{Mistake, Review};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rayon::prelude::*;

use crate::chance;

/// A planted move loses a piece within this many plies, whatever its player does.
const PLANT_DEPTH: u32 = 4;

/// The game goes on for this many plies after it.
const PLIES_AFTER: usize = 6;

/// How many five-piece moves that change the result are reviewed for each game asked for.
const ENDINGS_PER_GAME: usize = 20;

/// The mover's lead in pieces with best play. It counts pieces and nothing else, so that the
/// blunders are not of the engine's own choosing.
fn lead(position: &Position, depth: u32) -> i32 {
    if depth == 0 && position.capturers().is_empty() {
        return draughts_study::material::lead(position, position.turn());
    }
    position
        .legal_moves()
        .iter()
        .map(|&next| -lead(&position.after(next), depth.saturating_sub(1)))
        .max()
        .unwrap_or(-12)
}

/// A game with one move replaced by one that loses a piece, and that move's step.
fn plant(record: &Record, number: usize, seed: u64) -> Option<(Record, usize)> {
    let mut game = record.game();
    let positions: Vec<_> = game.positions().take(record.plies()).collect();
    let moves = positions.iter().enumerate().skip(6).flat_map(|(step, position)| {
        position.legal_moves().into_iter().map(move |legal| (step, legal))
    });
    let mut moves: Vec<(usize, Move)> = moves.collect();
    moves.shuffle(&mut chance::generator(seed, number as u64));
    let value = |position: Position| -lead(&position, PLANT_DEPTH);
    let (step, blunder) = moves.into_iter().find(|&(step, legal)| {
        let before = positions[step];
        let got = value(positions[step].after(legal));
        got < draughts_study::material::lead(&before, before.turn())
            && positions.get(step + 1).is_some_and(|&real| got < value(real))
    })?;
    while game.cursor() > step && game.undo().is_some() {}
    game.play(blunder).ok()?;
    for _ in 0..PLIES_AFTER {
        let found = Search::for_nodes(10_000)
            .best_move(&game_from(game.position()), &AtomicBool::new(false));
        found.and_then(|found| game.play(found.best).ok());
    }
    Some((Record::new(&game), step))
}

/// A game of one move with five pieces anywhere, in which the move changes the tables' result.
fn thrown_ending(endgames: &Endgames, number: usize, seed: u64) -> Record {
    let result = |position: &Position| match endgames.probe(position) {
        Some(Verdict::Win(_)) => 1,
        Some(Verdict::Loss(_)) => -1,
        _ => 0,
    };
    let mut random = chance::generator(seed, number as u64);
    loop {
        let all = (0..5).fold(0_u32, |all, _| all | 1 << random.random_range(0..32));
        let black = all & random.random::<u32>();
        let [black, white, kings] = [black, all & !black, random.random()].map(Squares::from_bits);
        let turn = if random.random() { Side::Black } else { Side::White };
        let Ok(position) = Position::new(turn, black, white, kings) else { continue };
        let mut game = game_from(position);
        let mut moves = game.allowed_moves();
        moves.retain(|&chosen| -result(&position.after(chosen)) < result(&position));
        if position.piece_count() == 5
            && moves.choose(&mut random).is_some_and(|&chosen| game.play(chosen).is_ok())
        {
            return Record::new(&game);
        }
    }
}

/// Prints how many planted blunders and thrown endings are marked, and how many moves of a player's
/// drawn games get `??`.
pub fn run(endgames: &Endgames, file: &Path, player: &str, games: usize, seed: u64) -> Result<()> {
    let bytes = store::read(file)?;
    let plays = |record: &Record| {
        [Side::Black, Side::White]
            .iter()
            .any(|&side| record.tags().player(side).is_some_and(|name| name.contains(player)))
    };
    let records: Vec<_> = pdn::read(&pdn::decode(&bytes)).flatten().filter(plays).collect();
    report_planted(endgames, &records, games, seed);
    report_endings(endgames, games * ENDINGS_PER_GAME, seed);
    report_drawn(endgames, &records, games);
    Ok(())
}

fn mistakes(endgames: &Endgames, record: &Record) -> Vec<Mistake> {
    let never = AtomicBool::new(false);
    let review = Review::of(record, &mut Analyst::new(endgames.clone(), &never), None, |_| {});
    review.map(|review| review.mistakes).unwrap_or_default()
}

/// The stride that spreads so many games over a list.
fn stride(listed: usize, games: usize) -> usize {
    (listed / games.max(1)).max(1)
}

fn report_planted(endgames: &Endgames, records: &[Record], games: usize, seed: u64) {
    let planted: Vec<_> = records
        .iter()
        .enumerate()
        .step_by(stride(records.len(), games))
        .filter_map(|(number, record)| plant(record, number, seed))
        .take(games)
        .collect();
    let is_marked = |(record, step): &&(Record, usize)| {
        let is_marked = mistakes(endgames, record).iter().any(|mistake| mistake.step == *step);
        if !is_marked {
            eprintln!(
                "not marked: {:?} in {:?}",
                record.line().steps[*step].0,
                record.game().positions().nth(*step)
            );
        }
        is_marked
    };
    println!(
        "planted blunders marked\t{} of {}",
        planted.par_iter().filter(is_marked).count(),
        planted.len()
    );
}

fn report_endings(endgames: &Endgames, count: usize, seed: u64) {
    let is_marked = |&number: &usize| {
        let record = thrown_ending(endgames, number, seed);
        let is_marked = mistakes(endgames, &record).iter().any(|mistake| mistake.is_blunder);
        if !is_marked {
            eprintln!("not marked: {record}");
        }
        is_marked
    };
    let marked = (0..count).into_par_iter().filter(is_marked).count();
    println!("five-piece moves that change the result, marked ??\t{marked} of {count}");
}

fn report_drawn(endgames: &Endgames, records: &[Record], games: usize) {
    let drawn: Vec<_> = records
        .iter()
        .filter(|record| matches!(record.outcome(), Some(Outcome::Draw(_))))
        .collect();
    let drawn: Vec<_> = drawn.iter().step_by(stride(drawn.len(), games)).take(games).collect();
    let timed = |record: &&&Record| {
        let start = Instant::now();
        (
            mistakes(endgames, record),
            start.elapsed().as_secs_f64() * 60.0 / record.plies().max(1) as f64,
        )
    };
    let (mistakes, seconds): (Vec<_>, Vec<_>) = drawn.par_iter().map(timed).unzip();
    let count = |is_blunder| {
        mistakes.iter().flatten().filter(|mistake| mistake.is_blunder == is_blunder).count()
    };
    let plies: usize = drawn.iter().map(|record| record.plies()).sum();
    println!(
        "in {} drawn games of {plies} plies\t{} ??\t{} ?",
        drawn.len(),
        count(true),
        count(false)
    );
    println!("slowest, scaled to 60 plies\t{:.1} s", seconds.into_iter().fold(0.0, f64::max));
}
