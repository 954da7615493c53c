//! What an exercise shows: the board, its place in its course, and how it is going.

use draughts::{Move, Outcome};
use draughts_study::exercise::{Assignment, Exercise, Stage};
use draughts_study::problem::{Feat, Goal};
use draughts_study::puzzles::{HARDEST, Puzzle};
use draughts_study::written;
use messages::{Text, text};
use phrases::side_selector;

use super::action::ExerciseAction;
use super::course::Course;
use super::lessons::{self, LessonWords};
use super::state::Exercising;
use crate::damas::action::Action;
use crate::damas::activity::{Scene, status_of};
use crate::damas::blocks::{Block, Tone};
use crate::damas::board::view::BoardView;
use crate::damas::command::{Command, Tools};
use players::damas::solved::Solved;

/// What the panel says of a stage, and offers in it.
struct Verdict {
    card: Block,
    /// The one button to expect.
    suggestion: Option<(Text, Action)>,
    buttons: Vec<(Text, Action)>,
}

/// All of it.
pub fn scene(doing: &Exercising, progress: &Solved) -> Scene {
    let game = doing.exercise.game();
    let last = game.steps().last().and_then(|step| step.played());
    let mut board = BoardView::in_play(game, last, doing.picker.path());
    board.bottom = doing.exercise.side();
    doing.hint.mark(&mut board);

    let Verdict { card, suggestion, buttons } = verdict(doing);
    let mut blocks = heading(doing, progress);
    blocks.extend([card, Block::Space]);
    blocks.extend(suggestion.map(|(label, action)| Block::Suggestion(label, action)));
    blocks.push(Block::Buttons(buttons));
    Scene::of_tool(Tools::Exercise, board, blocks, status_of(&game.position()))
}

fn go_to(place: usize) -> Action {
    Action::Exercise(ExerciseAction::GoTo(place))
}

/// The course's name, the exercise's place in it, and how much of it is solved.
fn heading(doing: &Exercising, progress: &Solved) -> Vec<Block> {
    let number = doing.place + 1;
    let count = doing.course.count();
    let mark = u8::from(progress.has(&doing.id));
    let numbered = text!("puzzle-number", number = number, count = count, solved = mark);
    let solved = doing.course.solved(progress);
    let done = solved.iter().filter(|&&is_solved| is_solved).count();
    let share = done as f64 / count as f64;
    let tally = Block::Progress(text!("exercise-tally", done = done, count = count), share);
    match &doing.course {
        Course::Lessons => {
            let numbered = text!("lesson-number", number = number, count = count, solved = mark);
            vec![Block::Title(text!("lessons"), numbered), tally]
        }
        Course::Puzzles(puzzles) => {
            let difficulty = puzzles[doing.place].0.difficulty;
            vec![
                Block::Title(text!("puzzles"), numbered),
                tally,
                Block::Caption(text!("puzzle-difficulty", difficulty = difficulty)),
                difficulty_choice(puzzles, &solved, difficulty),
            ]
        }
        Course::Problems(games) => {
            let event = games.listings[doing.place].event();
            let title = if event.is_empty() { games.name() } else { event.to_owned() };
            vec![Block::Title(Text::verbatim(title), numbered)]
        }
    }
}

/// A button for each difficulty, which leads to its first unsolved puzzle.
fn difficulty_choice(puzzles: &[(Puzzle, String)], solved: &[bool], chosen: u8) -> Block {
    let button = |difficulty: u8| {
        let places = (0..puzzles.len()).filter(|&place| puzzles[place].0.difficulty == difficulty);
        let first = places.min_by_key(|&place| solved[place]);
        (Text::verbatim(difficulty), go_to(first.unwrap_or(0)))
    };
    Block::Choice(text!("difficulty"), (1..=HARDEST).map(button).collect(), usize::from(chosen - 1))
}

fn verdict(doing: &Exercising) -> Verdict {
    let exercise = &doing.exercise;
    let next = doing.course.next(doing.place).map(|place| (text!("replay-next"), go_to(place)));
    let onward = next.clone().or(Some((text!("play"), Action::Command(Command::Play))));
    let again = (text!("exercise-again"), go_to(doing.place));
    let analyse = (text!("analyse"), Action::Command(Command::Analyse));
    let solution = (exercise.assignment() == Assignment::Script)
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
            let words = moral.unwrap_or_else(|| praise(exercise, *feat));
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
            card: Block::Card(Tone::Bad, text!("wrong"), why_wrong(line)),
            suggestion: Some((text!("exercise-retry"), Action::Exercise(ExerciseAction::Retry))),
            buttons: solution.into_iter().chain([analyse]).collect(),
        },
    }
}

fn lesson_words(doing: &Exercising) -> Option<LessonWords> {
    match doing.course {
        Course::Lessons => lessons::words().into_iter().nth(doing.place),
        Course::Puzzles(_) | Course::Problems(_) => None,
    }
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

fn why_wrong(line: &[Move]) -> Text {
    match line {
        [played, refutation @ ..] if !refutation.is_empty() => {
            text!("wrong-refuted", played = played.to_string(), line = written(refutation, ", "))
        }
        _ => text!("wrong-ended"),
    }
}
