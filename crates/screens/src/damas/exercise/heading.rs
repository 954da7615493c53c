//! The top of an exercise's panel: its course, its place in it, and how much of that is solved.

use draughts_study::puzzles::Puzzle;
use draughts_study::theme::Theme;
use messages::{Text, text};
use players::damas::solved::Solved;

use super::action::ExerciseAction;
use super::course::Course;
use super::state::Exercising;
use crate::damas::action::Action;
use crate::damas::blocks::Block;
use crate::damas::words;

/// Its blocks.
pub fn blocks(doing: &Exercising, progress: &Solved) -> Vec<Block> {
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
            let rule = text!("lesson-rule", rule = words::rule(doing.exercise.game().rule()));
            vec![Block::Title(text!("lessons"), numbered), tally, Block::Caption(rule)]
        }
        Course::Puzzles(theme, puzzles) => {
            let (puzzle, _) = &puzzles[doing.place];
            let kind = text!(
                "theme-of-puzzle",
                theme = words::theme(puzzle.theme()),
                difficulty = puzzle.difficulty
            );
            let mut blocks = vec![
                Block::Title(text!("puzzles"), numbered),
                theme_menu(*theme),
                tally,
                Block::Caption(kind),
            ];
            blocks.extend(difficulty_choice(puzzles, &solved, puzzle.difficulty));
            blocks
        }
        Course::Mistakes(_) => {
            vec![Block::Title(
                text!("practice"),
                text!("drill-number", number = number, count = count),
            )]
        }
        Course::Problems(games) => {
            let event = games.listings[doing.place].event();
            let title = if event.is_empty() { games.name() } else { event.to_owned() };
            let list = (text!("problems-list"), Action::Exercise(ExerciseAction::List));
            let mut blocks = vec![Block::Title(Text::verbatim(title), numbered)];
            blocks.extend((count > 1).then(|| Block::Buttons(vec![list])));
            blocks
        }
    }
}

fn theme_menu(chosen: Option<Theme>) -> Block {
    let option = |theme: Option<Theme>| {
        let name = theme.map_or_else(|| text!("theme-all"), words::theme);
        (name, Action::Exercise(ExerciseAction::Theme(theme)))
    };
    let options = [None].into_iter().chain(Theme::ALL.map(Some)).map(option).collect();
    Block::Menu(text!("theme"), options, chosen.map_or(0, |theme| theme as usize + 1))
}

/// A button for each difficulty, which leads to its first unsolved puzzle, if there are several.
fn difficulty_choice(puzzles: &[(Puzzle, String)], solved: &[bool], chosen: u8) -> Option<Block> {
    let mut difficulties: Vec<_> = puzzles.iter().map(|(puzzle, _)| puzzle.difficulty).collect();
    difficulties.dedup();
    let button = |&difficulty: &u8| {
        let places = (0..puzzles.len()).filter(|&place| puzzles[place].0.difficulty == difficulty);
        let first = places.min_by_key(|&place| solved[place]).unwrap_or(0);
        (Text::verbatim(difficulty), Action::Exercise(ExerciseAction::GoTo(first)))
    };
    let buttons = difficulties.iter().map(button).collect();
    let chosen = difficulties.iter().position(|&own| own == chosen)?;
    (difficulties.len() > 1).then(|| Block::Choice(text!("difficulty"), buttons, chosen))
}
