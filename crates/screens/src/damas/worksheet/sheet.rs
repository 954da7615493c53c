//! What is written on a worksheet.

use draughts::{Move, Position, Side};
use draughts_study::analyst::Analyst;
use draughts_study::exercise::{Assignment, Exercise, Task};
use draughts_study::problem::Goal;
use draughts_study::written;
use messages::{Text, text};
use phrases::side_selector;

use super::form::Order;
use crate::damas::endgames::cache::EndgameCache;
use crate::damas::exercise::course::Course;
use crate::shell::Monitor;

/// An answer is cut to this many plies, so that they all fit on one sheet.
const LONGEST_ANSWER: usize = 18;

/// One exercise on paper.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    /// Its number in its course, from 1.
    pub number: usize,
    /// The position.
    pub position: Position,
    /// The side that solves it, which is nearest the reader.
    pub bottom: Side,
    /// Who moves.
    pub turn: Text,
    /// What to do.
    pub task: Text,
    /// The solution.
    pub answer: Text,
}

/// A whole worksheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Worksheet {
    /// Where its exercises come from.
    pub title: Text,
    /// How many diagrams a page has.
    pub per_page: usize,
    /// The diagrams.
    pub diagrams: Vec<Diagram>,
}

impl Worksheet {
    /// Makes the worksheet of an order. A file's problems are searched for their goals, as they are
    /// on the board, so that takes time and gives nothing if it is stopped.
    pub(super) fn of(
        title: Text,
        course: &Course,
        order: Order,
        endgames: &EndgameCache,
        monitor: &Monitor,
    ) -> Option<Self> {
        let exercises = (order.first..course.count())
            .filter_map(|place| Some((place, course.exercise(place)?.0)));
        let mut diagrams = Vec::new();
        for (place, mut exercise) in exercises.take(order.per_page * order.pages) {
            let has_own_solution = !exercise.solution().is_empty();
            if let Some(Task::Judge(question)) = exercise.task() {
                let tables = endgames.tables_for(&question.position(), monitor);
                exercise.accept(question.answer(&mut Analyst::new(tables, &monitor.stop))?);
            }
            diagrams
                .push(monitor.is_wanted().then(|| diagram(place, &exercise, has_own_solution))?);
        }
        Some(Self { title, per_page: order.per_page, diagrams })
    }

    /// How many pages it has, with the sheet of answers.
    pub fn pages(&self) -> usize {
        self.diagrams.len().div_ceil(self.per_page) + 1
    }
}

fn diagram(place: usize, exercise: &Exercise, has_own_solution: bool) -> Diagram {
    let position = exercise.start();
    let answer = match &exercise.solution()[..] {
        [] => text!("worksheet-unanswered"),
        moves if has_own_solution => Text::verbatim(line(moves)),
        moves => text!("worksheet-computers-line", moves = line(moves)),
    };
    Diagram {
        number: place + 1,
        position,
        bottom: exercise.side(),
        turn: text!("status-to-move", side = side_selector(position.turn())),
        task: task(exercise),
        answer,
    }
}

fn task(exercise: &Exercise) -> Text {
    match exercise.assignment() {
        Assignment::Reach(Goal::Improve(played)) => {
            text!("worksheet-improve", played = played.to_string())
        }
        Assignment::Reach(Goal::Draw) => text!("worksheet-draw"),
        Assignment::Reach(Goal::BestMove) | Assignment::Pending(_) => text!("worksheet-best"),
        _ if exercise.side() == exercise.start().turn() => text!("worksheet-win"),
        _ => text!("worksheet-other-wins", side = side_selector(exercise.side())),
    }
}

fn line(moves: &[Move]) -> String {
    let (shown, rest) = moves.split_at(moves.len().min(LONGEST_ANSWER));
    written(shown, ", ") + if rest.is_empty() { "" } else { "…" }
}
