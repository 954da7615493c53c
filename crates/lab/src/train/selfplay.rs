//! Games of the engine against itself, turned into samples.

use std::ops::Range;
use std::sync::atomic::AtomicBool;

use draughts::{Outcome, Position, Side};
use draughts_engine::training::{self, Tuning, View};
use draughts_engine::{Endgames, Engine, Search, Verdict};
use draughts_study::game_from;
use rand::RngExt;
use rand_pcg::Pcg64;
use rayon::prelude::*;

use super::{SCORE_PER_LOGIT, Sample, expectation};
use crate::chance;

/// Fixed here, so that tuning the engine does not change what a seed gives.
const TUNING: Tuning = Tuning {
    table_depth: 1,
    reduction: 80,
    probcut: 20,
    futility: 16,
    free_captures: 1,
    aspiration: 12,
    finishing: 0,
};

/// A game opens with this many moves at random.
const RANDOM_OPENING: Range<usize> = 2..9;

/// The share of later moves that are at random. A search meets far stranger positions than a
/// sensible game does.
const RANDOM_SHARE: f64 = 0.03;

/// How much a position's label owes to the label of the next, and not to its own search.
const HINDSIGHT: f32 = 0.88;

/// How much of what is learnt is the position's own search again. That is less true than the label,
/// but it owes nothing to later mistakes.
const OWN_SHARE: f32 = 0.5;

/// A game is left after this many plies that teach little: within the tables, long decided, or
/// with no progress.
const IDLE_PLIES: usize = 16;

/// Beyond this score a game is decided.
const DECIDED: i32 = 330;

/// A position of a game, the expectation that its search gave, and whether the best move followed.
struct Turn {
    position: Position,
    searched: f32,
    was_best: bool,
}

/// The samples of the games with these numbers, in that order.
pub(super) fn play(
    endgames: &Endgames,
    weights: &[u8],
    nodes: u64,
    seed: u64,
    games: Range<u64>,
) -> Vec<Sample> {
    let engine = || {
        let mut engine = Engine::default();
        *training::tuning(&mut engine) = TUNING;
        training::set_weights(&mut engine, weights);
        engine
    };
    let game = |engine: &mut Engine, number| {
        samples(endgames, engine, nodes, &mut chance::generator(seed, number))
    };
    games.into_par_iter().map_init(engine, game).flatten_iter().collect()
}

/// The tables only label: the engine plays without them, and so learns the endings too.
fn samples(
    endgames: &Endgames,
    engine: &mut Engine,
    nodes: u64,
    random: &mut Pcg64,
) -> Vec<Sample> {
    let mut game = game_from(Position::START);
    let never = AtomicBool::new(false);
    let opening = random.random_range(RANDOM_OPENING);
    let mut turns = Vec::new();
    let mut idle = 0;
    let mut quiet = 0;
    engine.forget();
    while idle < IDLE_PLIES && game.outcome().is_none() {
        let position = game.position();
        let Some(any) = chance::any_move(&position, random) else { break };
        let mut chosen = any;
        let mut score = None;
        // An only move needs no search: it takes its label from the next position.
        if !any.is_capture() || position.legal_moves().len() > 1 {
            // The tables will label an ending better than any search.
            let nodes = if position.piece_count() <= endgames.pieces() { nodes / 4 } else { nodes };
            let Some(found) = engine.best_move(Search::for_nodes(nodes), &game, &never) else {
                break;
            };
            let explores =
                !any.is_capture() && (game.cursor() < opening || random.random_bool(RANDOM_SHARE));
            chosen = if explores { any } else { found.best };
            score = Some(found.score);
            turns.push(Turn {
                position,
                searched: expectation(found.score as f32 / SCORE_PER_LOGIT),
                was_best: chosen == found.best,
            });
        }
        quiet = if position.is_progress(chosen) { 0 } else { quiet + 1 };
        let pieces = position.piece_count();
        idle += usize::from(
            pieces <= endgames.pieces()
                || quiet > 12
                || score.is_some_and(|score| score.abs() > DECIDED),
        );
        game.play(chosen).ok();
    }
    // Labels are carried back through the game as Black's expectation.
    let mut later = game.outcome().map(|outcome| match outcome {
        Outcome::Win(winner, _) => f32::from(winner == Side::Black),
        Outcome::Draw(_) => 0.5,
    });
    let label = |Turn { position, searched, was_best }| {
        let as_mover =
            |share: f32| if position.turn() == Side::Black { share } else { 1.0 - share };
        let exact = endgames.probe(&position).map(|verdict| match verdict {
            Verdict::Win(_) => 1.0,
            Verdict::Draw => 0.5,
            Verdict::Loss(_) => 0.0,
        });
        let hindsight = exact.or(later.filter(|_| was_best).map(as_mover)).unwrap_or(searched);
        let label = HINDSIGHT * hindsight + (1.0 - HINDSIGHT) * searched;
        later = Some(as_mover(label));
        let own_share = if exact.is_some() { 0.0 } else { OWN_SHARE };
        let expectation = label + own_share * (searched - label);
        position.capturers().is_empty().then(|| Sample { view: View::of(&position), expectation })
    };
    turns.into_iter().rev().filter_map(label).collect()
}
