//! What an exercise shows: the board, its place in its course, and how it is going.

use draughts::{Move, Outcome};
use draughts_study::exercise::{Assignment, Exercise, Stage};
use draughts_study::problem::{Feat, Goal};
use draughts_study::written;
use messages::{Text, text};
use phrases::side_selector;

use super::action::ExerciseAction;
use super::course::Course;
use super::heading;
use super::lessons::{self, LessonWords};
use super::state::Exercising;
use crate::damas::action::Action;
use crate::damas::activity::{Scene, status_of};
use crate::damas::blocks::{Block, Tone};
use crate::damas::board::view::BoardView;
use crate::damas::command::{Command, Tools};
use crate::damas::context::Context;

/// What the panel says of a stage, and offers in it.
struct Verdict {
    card: Block,
    /// The one button to expect.
    suggestion: Option<(Text, Action)>,
    buttons: Vec<(Text, Action)>,
}

/// All of it.
pub fn scene(doing: &Exercising, context: &Context) -> Scene {
    let game = doing.exercise.game();
    let last = game.steps().last().and_then(|step| step.played());
    let mut board = BoardView::in_play(game, last, doing.picker.path());
    board.bottom = doing.exercise.side();
    doing.hint.mark(&mut board);
    if let (Assignment::Reach(Goal::Improve(played)), None) = (doing.exercise.assignment(), last) {
        board.mistake = played.path().collect();
    }

    let Verdict { card, suggestion, buttons } = verdict(doing, context);
    let mut blocks = heading::blocks(doing, &context.profile.solved);
    blocks.extend([card, Block::Space]);
    blocks.extend(suggestion.map(|(label, action)| Block::Suggestion(label, action)));
    blocks.push(Block::Buttons(buttons));
    Scene::of_tool(Tools::Exercise, board, blocks, status_of(&game.position()))
}

fn go_to(place: usize) -> Action {
    Action::Exercise(ExerciseAction::GoTo(place))
}

fn verdict(doing: &Exercising, context: &Context) -> Verdict {
    let exercise = &doing.exercise;
    let next = doing.course.next(doing.place).map(|place| (text!("replay-next"), go_to(place)));
    let onward = next.clone().or(Some((text!("play"), Action::Command(Command::Play))));
    let again = (text!("exercise-again"), go_to(doing.place));
    let analyse = (text!("analyse"), Action::Command(Command::Analyse));
    let solution = (!exercise.solution().is_empty())
        .then(|| (text!("exercise-solution"), Action::Exercise(ExerciseAction::ShowSolution)));
    match exercise.stage() {
        Stage::Trying | Stage::Judging => {
            let (title, task) = match lesson_words(doing) {
                Some(lesson) => (lesson.title, lesson.task),
                None => instructions(exercise),
            };
            let hint = (text!("hint"), Action::Command(Command::Hint));
            Verdict {
                card: Block::Card(Tone::Plain, title, task),
                suggestion: None,
                buttons: vec![hint, solution.unwrap_or(again)],
            }
        }
        Stage::Solved(_) if doing.used_hint => Verdict {
            card: Block::Card(Tone::Plain, text!("hinted"), text!("hinted-body")),
            suggestion: Some((text!("exercise-unaided"), go_to(doing.place))),
            buttons: next.into_iter().chain([analyse]).collect(),
        },
        Stage::Solved(feat) => {
            let moral = lesson_words(doing).map(|lesson| lesson.moral);
            let words = moral
                .or_else(|| drill_news(doing, context))
                .unwrap_or_else(|| praise(exercise, *feat));
            Verdict {
                card: Block::Card(Tone::Good, text!("solved"), words),
                suggestion: onward,
                buttons: vec![again, analyse],
            }
        }
        Stage::Shown => {
            let moves = Text::verbatim(written(&exercise.solution(), ", "));
            Verdict {
                card: Block::Card(Tone::Plain, text!("exercise-solution"), moves),
                suggestion: onward,
                buttons: vec![again, analyse],
            }
        }
        Stage::OutOfReach => Verdict {
            card: Block::Card(Tone::Bad, text!("out-of-reach"), text!("out-of-reach-body")),
            suggestion: Some(again),
            buttons: next.into_iter().chain([analyse]).collect(),
        },
        Stage::Wrong(line) => Verdict {
            card: Block::Card(Tone::Bad, text!("wrong"), why_wrong(line, &doing.course)),
            suggestion: Some((text!("exercise-retry"), Action::Exercise(ExerciseAction::Retry))),
            buttons: solution.into_iter().chain([analyse]).collect(),
        },
    }
}

fn lesson_words(doing: &Exercising) -> Option<LessonWords> {
    match doing.course {
        Course::Lessons => lessons::words().into_iter().nth(doing.place),
        Course::Puzzles(..) | Course::Mistakes(_) | Course::Problems(_) => None,
    }
}

/// When the mistake that has just been put right will come back.
fn drill_news(doing: &Exercising, context: &Context) -> Option<Text> {
    let drill = context.profile.drills[doing.drill_among(&context.profile.drills)?];
    Some(match drill.days_left(context.day()) {
        Some(days) => text!("drill-returns", days = days),
        None => text!("drill-known"),
    })
}

/// The title and the words that say what to do.
fn instructions(exercise: &Exercise) -> (Text, Text) {
    let side = side_selector(exercise.side());
    let to_play = text!("goal-play", side = side);
    match exercise.assignment() {
        Assignment::Pending(_) => (to_play, text!("analysing")),
        Assignment::Script | Assignment::Reach(Goal::Win) => {
            (text!("goal-win", side = side), text!("goal-win-body"))
        }
        Assignment::Reach(Goal::ClaimedWin) => (to_play, text!("goal-claimed-body")),
        Assignment::Reach(Goal::Pieces(_)) => (to_play, text!("goal-pieces-body")),
        Assignment::Reach(Goal::Draw) => (text!("goal-draw", side = side), text!("goal-draw-body")),
        Assignment::Reach(Goal::BestMove) => (to_play, text!("goal-best-body")),
        Assignment::Reach(Goal::Improve(_)) => (to_play, text!("goal-improve-body")),
    }
}

/// What the learner has achieved.
fn praise(exercise: &Exercise, feat: Feat) -> Text {
    if let Some(Outcome::Win(winner, _)) = exercise.game().outcome() {
        return text!("score-over", side = side_selector(winner));
    }
    match feat {
        Feat::Win => text!("solved-win"),
        Feat::Pieces => text!("solved-pieces"),
        Feat::Draw => text!("solved-draw"),
        Feat::BestMove => text!("solved-best"),
        Feat::Solution => text!("solved-as-filed"),
    }
}

fn why_wrong(line: &[Move], course: &Course) -> Text {
    match line {
        [_, _, ..] if matches!(course, Course::Mistakes(_)) => text!("wrong-shown"),
        [played, refutation @ ..] if !refutation.is_empty() => {
            text!("wrong-refuted", played = played.to_string(), line = written(refutation, ", "))
        }
        _ => text!("wrong-ended"),
    }
}
