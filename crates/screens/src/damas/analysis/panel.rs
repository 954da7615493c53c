//! What the analysis board shows: the board, and the tabs beside it.

use draughts::Side;
use draughts_engine::Verdict;
use draughts_study::explorer::Continuation;
use draughts_study::{game_from, score, written};
use messages::{Text, text};
use phrases::side_selector;

use super::action::{AnalysisAction, Tab};
use super::search::{Evaluation, for_black};
use super::state::Analysis;
use super::{notation, review};
use crate::damas::action::Action;
use crate::damas::activity::{Scene, status_of};
use crate::damas::blocks::{Block, Tone};
use crate::damas::board::view::BoardView;
use crate::damas::command::{Command, Tools};
use crate::damas::files::game_list::GameList;
use crate::damas::words;

/// How many moves of a line there is room for, at most.
const LINE_PLIES: usize = 12;

/// All of it.
pub fn scene(analysis: &Analysis, library: Option<&GameList>) -> Scene {
    let status = status_of(&analysis.tree.position());
    let scene = Scene::of_tool(Tools::Analysis, board(analysis), blocks(analysis, library), status);
    Scene { caption: players(analysis), ..scene }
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

fn blocks(analysis: &Analysis, library: Option<&GameList>) -> Vec<Block> {
    let tab = |name, tab| (name, Action::Analysis(AnalysisAction::Tab(tab)));
    let tabs = vec![
        tab(text!("tab-lines"), Tab::Lines),
        tab(text!("tab-review"), Tab::Review),
        tab(text!("tab-library"), Tab::Library),
    ];
    let mut blocks = vec![Block::Choice(text!("analyse"), tabs, analysis.tab as usize)];
    blocks.extend(match analysis.tab {
        Tab::Lines => lines_tab(&analysis.evaluation, analysis.tree.position().turn()),
        Tab::Review => review::tab(analysis),
        Tab::Library => library_tab(library, analysis.library_moves()),
    });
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

fn library_tab(library: Option<&GameList>, moves: &[Continuation]) -> Vec<Block> {
    let open = Action::Command(Command::Library);
    let Some(library) = library else {
        return vec![
            Block::Card(Tone::Plain, text!("library"), text!("library-empty")),
            Block::Suggestion(text!("library-open"), open),
        ];
    };
    let games: u32 = moves.iter().map(Continuation::games).sum();
    let list = Action::Analysis(AnalysisAction::ListGames);
    vec![
        Block::Caption(text!("library-here", games = games, file = library.name())),
        Block::Continuations(moves.to_vec()),
        Block::Buttons(vec![(text!("library-games"), list), (text!("library-other"), open)]),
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
