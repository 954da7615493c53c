//! What the analysis board shows: the board, and the tabs beside it.

use draughts::Side;
use draughts_engine::Verdict;
use draughts_study::openings::Openings;
use draughts_study::{game_from, score, written};
use messages::{Text, text};
use phrases::side_selector;

use super::action::{AnalysisAction, Tab};
use super::moments::state::Moments;
use super::search::{Evaluation, for_black};
use super::state::Analysis;
use super::{moments, notation, review};
use crate::damas::action::Action;
use crate::damas::activity::{Scene, status_of};
use crate::damas::blocks::Block;
use crate::damas::board::view::BoardView;
use crate::damas::command::{Command, Tools};
use crate::damas::words;

/// How many moves of a line there is room for, at most.
const LINE_PLIES: usize = 12;

/// All of it.
pub fn scene(analysis: &Analysis, openings: &Openings) -> Scene {
    let position = analysis.moments().and_then(Moments::position);
    let status = status_of(&position.unwrap_or_else(|| analysis.tree.position()));
    let mut scene =
        Scene::of_tool(Tools::Analysis, board(analysis), blocks(analysis, openings), status);
    if let Some(board) = analysis.moments().and_then(moments::panel::board) {
        scene.board = BoardView { bottom: analysis.bottom, ..board };
    }
    let stepping = Some([Command::Previous, Command::Next]);
    Scene { caption: players(analysis), stepping, ..scene }
}

fn board(analysis: &Analysis) -> BoardView {
    let last = analysis.tree.steps().iter().rev().find_map(|step| step.played());
    let game = game_from(analysis.tree.position());
    let mut board = BoardView::in_play(&game, last, analysis.picker.path());
    board.bottom = analysis.bottom;
    if let Some(line) = analysis.evaluation.lines.first()
        && analysis.tab == Tab::Lines
        && board.selected.is_none()
    {
        board.advice = line.best.path().collect();
    }
    let is_in_the_game = analysis.tab == Tab::Review && analysis.tree.place().forks.is_empty();
    if let Some(mistake) = analysis.mistake().filter(|_| is_in_the_game && board.selected.is_none())
    {
        board.contrast(mistake);
    }
    board
}

/// Whose game it is, if it says.
fn players(analysis: &Analysis) -> Option<Text> {
    let record = analysis.tree.record();
    let black = record.tags().player(Side::Black);
    let white = record.tags().player(Side::White);
    if black.is_none() && white.is_none() {
        return None;
    }
    let players = text!("pairing", black = black.unwrap_or("?"), white = white.unwrap_or("?"));
    Some(text!("analysed-game", players = players, result = words::result(record.outcome())))
}

fn blocks(analysis: &Analysis, openings: &Openings) -> Vec<Block> {
    let tab = |name, tab| (name, Action::Analysis(AnalysisAction::Tab(tab)));
    let tabs = vec![
        tab(text!("tab-moments"), Tab::Moments),
        tab(text!("tab-review"), Tab::Review),
        tab(text!("tab-lines"), Tab::Lines),
        tab(text!("tab-library"), Tab::Library),
    ];
    let mut blocks = vec![Block::Choice(text!("analyse"), tabs, analysis.tab as usize)];
    let record = analysis.tree.record();
    if analysis.tab == Tab::Moments {
        blocks.extend(match analysis.moments().zip(analysis.review.as_ref()) {
            Some((moments, review)) => moments::panel::blocks(moments, review, record),
            None => review::tab(analysis),
        });
        return blocks;
    }
    blocks.extend(match analysis.tab {
        Tab::Moments | Tab::Review => review::tab(analysis),
        Tab::Lines => lines_tab(&analysis.evaluation, analysis.tree.position().turn()),
        Tab::Library => analysis.library.blocks(),
    });
    let opening = openings.along(record.start(), analysis.tree.steps()).last();
    // The account of a mistake leaves the notation little room as it is.
    let opening = opening.filter(|_| analysis.tab != Tab::Review || analysis.mistake().is_none());
    blocks.extend(opening.map(|name| Block::Caption(text!("opening-named", name = name))));
    blocks.push(Block::Notation(notation::page(analysis.tree.record(), analysis.tree.place())));
    if analysis.tab == Tab::Lines {
        let play = Action::Analysis(AnalysisAction::PlayFromHere);
        let mut buttons = vec![(text!("play-from-here"), play)];
        if !analysis.tree.place().forks.is_empty() {
            let remove = Action::Analysis(AnalysisAction::RemoveVariation);
            buttons.push((text!("remove-variation"), remove));
        }
        blocks.push(Block::Buttons(buttons));
    }
    blocks
}

fn lines_tab(evaluation: &Evaluation, turn: Side) -> Vec<Block> {
    let row = |line: &draughts_engine::Analysis| {
        let moves = written(&line.line[..line.line.len().min(LINE_PLIES)], " ");
        (brief_score(for_black(line.score, turn)), moves, line.best)
    };
    vec![
        Block::Bar(score::share(evaluation.score), evaluation_in_words(evaluation)),
        Block::Lines(evaluation.lines.iter().map(row).collect()),
    ]
}

fn evaluation_in_words(evaluation: &Evaluation) -> Text {
    if !evaluation.is_known() {
        return text!("analysing");
    }
    if evaluation.verdict == Some(Verdict::Draw) {
        return text!("score-drawn");
    }
    let side = leader(evaluation.score);
    match (score::plies_left(evaluation.score), evaluation.lines.first()) {
        (Some(0), _) => text!("score-over", side = side),
        (Some(plies), _) => text!("score-wins-in", side = side, moves = plies.div_ceil(2)),
        (None, Some(line)) if evaluation.score.abs() < score::PROVED => {
            text!("score-at-depth", score = brief_score(evaluation.score), depth = line.depth)
        }
        (None, _) => text!("score-wins", side = side),
    }
}

/// The side that Black's score favours, as texts name it.
fn leader(score: i32) -> &'static str {
    side_selector(if score > 0 { Side::Black } else { Side::White })
}

/// Black's score in a few letters.
fn brief_score(score: i32) -> Text {
    if score.abs() >= score::PROVED {
        return text!("score-wins-brief", side = leader(score));
    }
    let sign = match score {
        ..0 => "−",
        0 => "",
        1.. => "+",
    };
    let men = format!("{sign}{}", score.abs() / 100);
    text!("score", men = men, hundredths = format!("{:02}", score.abs() % 100))
}
