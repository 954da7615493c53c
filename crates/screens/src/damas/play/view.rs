//! What is shown of a game.

use draughts::{Side, Squares, Step};
use draughts_play::{Player, Table};
use draughts_study::openings::Openings;
use messages::{Text, text};
use phrases::side_selector;

use super::state::Play;
use super::{move_list, prompts};
use crate::damas::activity::Scene;
use crate::damas::board::view::BoardView;
use crate::damas::command::Command;
use crate::damas::view::{Seat, View};
use crate::damas::words;

/// The board, the prompt and the status bar.
pub fn scene(play: &Play) -> Scene {
    let scene = Scene::of_game(board(play), prompts::prompt(play), status(play));
    // In a game that is still on, a slip of the wheel would take a move back.
    let stepping =
        (play.is_replaying() || play.table.has_ended).then_some([Command::Undo, Command::Redo]);
    Scene { last_move: last_move(&play.table), stepping, ..scene }
}

/// Adds a game's players, rule, opening, clock and moves to a view.
pub fn describe(table: &Table, openings: &Openings, view: &mut View) {
    let bottom = view.board.bottom;
    view.seats = Some([seat(table, bottom.opponent()), seat(table, bottom)]);
    view.rule = Some(table.game.rule());
    let steps = table.game.steps()[..table.game.cursor()].iter().copied();
    view.opening =
        table.game.positions().next().and_then(|start| openings.along(start, steps).last());
    view.elapsed = table.clock.elapsed();
    view.next_tick = table.clock.next_second();
    view.moves = move_list::rows(&table.game);
}

/// The board, with the person's side nearest.
pub fn board(play: &Play) -> BoardView {
    let mut board = BoardView::of_table(&play.table, play.picker.path(), play.huff.victim);
    if play.is_replaying() && play.table.game.missed_capture().is_none() {
        board.marked = Squares::default();
    }
    if let Some(mistake) = play.coach.warning() {
        board.marked = Squares::default();
        board.at_stake = mistake.pieces_at_stake();
        let threat = mistake.answer.first().filter(|_| !board.at_stake.is_empty());
        board.arrows.extend(threat.map(|threat| threat.path().collect()));
    }
    play.hint.mark(&mut board);
    board
}

fn seat(table: &Table, side: Side) -> Seat {
    let detail = match table.player(side) {
        Player::Person(_) | Player::Remote(_) => words::side(side),
        Player::Computer(level) => {
            text!("side-at-level", side = words::side(side), level = words::level(level.number()))
        }
    };
    Seat {
        side,
        name: words::full_name(table, side),
        detail,
        captured: table.game.captured_by(side),
        active: table.turn() == side && table.game.outcome().is_none(),
    }
}

fn last_move(table: &Table) -> Option<Text> {
    let game = &table.game;
    let steps = game.steps()[..game.cursor()].iter().zip(game.positions());
    let (played, before) =
        steps.filter_map(|(step, before)| Some((step.played()?, before))).last()?;
    let said = text!(
        "said-move",
        name = words::name(table, before.turn()),
        from = played.from().number(),
        to = played.to().number(),
        taken = played.captured().len()
    );
    Some(match game.steps()[..game.cursor()].last() {
        Some(Step::Huffed(_, square)) => {
            text!("said-huffed", played = said, square = square.number())
        }
        _ => said,
    })
}

fn status(play: &Play) -> Text {
    let table = &play.table;
    let name = words::name(table, table.turn());
    match table.game.outcome() {
        Some(outcome) => words::ending(outcome, table).0,
        None if play.is_replaying() => text!("status-replay"),
        None if play.coach.warning().is_some() => {
            text!("status-decides", name = words::name(table, table.turn().opponent()))
        }
        None if !play.awaits_move() => text!("status-decides", name = name),
        None if table.is_computers_turn() && table.can_redo() => text!("waiting-title"),
        None if table.is_computers_turn() => text!("status-thinking"),
        None => text!("status-turn", name = name, side = side_selector(table.turn())),
    }
}
