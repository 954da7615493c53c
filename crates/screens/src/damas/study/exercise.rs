//! Playing one puzzle, problem or lesson on the board.

use std::collections::VecDeque;

use draughts::pdn::Record;
use draughts::{Choice, Game, Move, Outcome, Side, Square, Step};
use draughts_engine::Level;
use draughts_study::problem::{Feat, Goal, Ruling};
use messages::text;

use super::{Course, Request, Study, lessons};
use crate::damas::hint::Hint;
use crate::damas::job::{Finding, Task};
use crate::damas::picker::Picker;
use crate::damas::{BoardView, Damas, Slide};

/// What the learner must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Assignment {
    /// Find the script's moves, to which it has the replies.
    Script,
    /// Reach a goal that the computer has yet to set, given the result in the problem's file.
    Pending(Option<Outcome>),
    /// Reach a goal against the computer.
    Reach(Goal),
}

/// How it is going.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    Trying,
    /// The computer is weighing the last move.
    Judging,
    /// The wrong move and its refutation, or nothing if the game ended badly.
    Wrong(Vec<Move>),
    /// The goal has turned out to be gone, and not through the last move.
    OutOfReach,
    Solved(Feat),
    /// The solution was asked for.
    Shown,
}

/// An exercise under way.
#[derive(Clone, Debug)]
pub struct Exercise {
    pub(super) course: Course,
    pub(super) index: usize,
    /// What its progress is kept under.
    pub(super) id: String,
    pub(super) game: Game,
    pub(super) side: Side,
    pub(super) assignment: Assignment,
    pub(super) stage: Stage,
    /// Whether a puzzle or a problem has had a hint, so that solving it does not count.
    pub(super) used_hint: bool,
    pub(in crate::damas) picker: Picker,
    script: Vec<Step>,
    /// Moves that are about to be played out by themselves.
    queued: VecDeque<Move>,
    /// How many steps lead to where the learner tries again.
    retry_from: usize,
    hint: Hint,
}

impl Exercise {
    pub(super) fn new(
        (course, index): (Course, usize),
        id: String,
        record: &Record,
        side: Side,
        assignment: Assignment,
    ) -> Self {
        let mut exercise = Self {
            course,
            index,
            id,
            game: Game::new(record.start(), record.game().rule()),
            side,
            assignment,
            stage: Stage::Trying,
            used_hint: false,
            picker: Picker::default(),
            script: record.line().steps.iter().map(|(step, _)| *step).collect(),
            queued: VecDeque::new(),
            retry_from: 0,
            hint: Hint::default(),
        };
        exercise.go_on();
        exercise
    }

    pub(super) fn solution(&self) -> Vec<Move> {
        self.script.iter().filter_map(|step| step.played()).collect()
    }

    /// The script's next move, while the game has kept to it.
    fn scripted(&self) -> Option<Move> {
        let played = |steps: &[Step]| steps.iter().map(|step| step.played()).collect::<Vec<_>>();
        let (behind, ahead) = self.script.split_at_checked(self.game.cursor())?;
        ahead.first()?.played().filter(|_| played(behind) == played(self.game.steps()))
    }

    pub(super) fn awaits_learner(&self) -> bool {
        self.stage == Stage::Trying
            && self.game.position().turn() == self.side
            && self.game.missed_capture().is_none()
    }

    /// Whether it is a lesson whose arrows show each move unasked.
    fn is_guided(&self) -> bool {
        matches!(self.course, Course::Lessons) && lessons::all()[self.index].is_guided
    }

    pub(super) fn task(&self) -> Option<Task> {
        match (&self.stage, self.assignment) {
            _ if !self.queued.is_empty() => self.queued.front().copied().map(Task::Pace),
            (Stage::Trying | Stage::Judging, Assignment::Pending(result)) => {
                let start = Game::new(self.game.positions().next()?, self.game.rule());
                Some(Task::SetGoal(start, result))
            }
            (Stage::Judging, Assignment::Script) => Some(Task::Refute(self.game.clone())),
            (Stage::Judging, Assignment::Reach(goal)) => {
                Some(Task::Rule(self.game.clone(), goal, self.solution()))
            }
            _ if self.awaits_learner() => {
                self.hint.is_awaited().then(|| Task::Hint(self.game.clone()))
            }
            (Stage::Trying, Assignment::Reach(_)) => {
                Some(Task::Move(self.game.clone(), Level::HARDEST, 0))
            }
            _ => None,
        }
    }

    pub(super) fn board(&self) -> BoardView {
        let last = self.game.steps().last().and_then(|step| step.played());
        let mut board = BoardView::in_play(&self.game, last, &self.picker);
        self.hint.mark(&mut board);
        BoardView { bottom: self.side, ..board }
    }

    /// Works out what follows the latest step.
    fn go_on(&mut self) {
        (self.picker, self.hint) = Default::default();
        if self.stage != Stage::Trying || self.game.missed_capture().is_some() {
            return;
        }
        let next = self.scripted();
        match (self.assignment, self.game.outcome()) {
            (Assignment::Script, _) if next.is_none() => self.stage = Stage::Solved(Feat::Pieces),
            (Assignment::Script, _) if !self.awaits_learner() => self.queued.extend(next),
            (Assignment::Reach(Goal::Draw), Some(Outcome::Draw(_))) => {
                self.stage = Stage::Solved(Feat::Draw);
            }
            (_, Some(Outcome::Win(winner, _))) if winner == self.side => {
                self.stage = Stage::Solved(Feat::Win);
            }
            (_, Some(_)) => (self.stage, self.retry_from) = (Stage::Wrong(Vec::new()), 0),
            _ if self.awaits_learner() => {
                self.hint = Hint { asked: if self.is_guided() { 2 } else { 0 }, advice: next };
            }
            _ => {}
        }
    }

    /// Takes the computer's word on the learner's last move.
    fn accept(&mut self, ruling: Ruling) {
        self.stage = match ruling {
            Ruling::GoesOn => Stage::Trying,
            Ruling::Solved(feat) => Stage::Solved(feat),
            Ruling::OutOfReach => Stage::OutOfReach,
            Ruling::Refuted(refutation) => {
                let played = self.game.steps().last().and_then(|step| step.played());
                let line = [played.as_slice(), &refutation].concat();
                self.queued = refutation.into();
                self.retry_from = self.game.cursor() - 1;
                Stage::Wrong(line)
            }
        };
    }

    fn rewind(&mut self) {
        while self.game.cursor() > self.retry_from && self.game.undo().is_some() {}
        self.game.forget_redo();
        self.queued.clear();
        self.stage = Stage::Trying;
    }
}

impl Damas {
    pub(in crate::damas) fn exercise(&mut self) -> Option<&mut Exercise> {
        match &mut self.study {
            Some(Study::Exercise(exercise)) => Some(exercise),
            _ => None,
        }
    }

    /// Changes the exercise, works out what follows, and keeps it if that solves it unaided.
    fn advance(&mut self, change: impl FnOnce(&mut Exercise) -> Option<Slide>) {
        let Some(exercise) = self.exercise() else { return };
        let before = exercise.game.position();
        let slide = change(exercise);
        let after = exercise.game.position();
        exercise.go_on();
        let is_solved = matches!(exercise.stage, Stage::Solved(_)) && !exercise.used_hint;
        let solved = is_solved.then(|| exercise.id.clone());
        if after != before {
            self.show_change(slide, &before, &after);
        }
        self.job = None;
        solved.into_iter().for_each(|id| self.keep_solved(id));
    }

    pub(super) fn exercise_press(&mut self, square: Square, dragged: bool) {
        let Some(exercise) = self.exercise() else { return };
        let before = exercise.game.position();
        if exercise.game.missed_capture().is_some() && exercise.stage == Stage::Trying {
            return match exercise.game.choose(Choice::Huff(square)) {
                Ok(()) => self.advance(|_| Slide::vanishing(&before, square)),
                Err(_) => self.tell(text!("lesson-press-marked")),
            };
        }
        if !exercise.awaits_learner() {
            return;
        }
        let picked = exercise.picker.press(&exercise.game, square, dragged);
        let Some(((chosen, shown), exercise)) = self.follow(picked).zip(self.exercise()) else {
            return;
        };
        let is_right =
            exercise.scripted().is_some_and(|right| before.after(right) == before.after(chosen));
        let is_scripted = exercise.assignment == Assignment::Script;
        if !is_right && is_scripted && matches!(exercise.course, Course::Lessons) {
            exercise.picker = Picker::default();
            exercise.hint.ask();
            return self.tell(text!("lesson-not-that"));
        }
        if is_right && is_scripted {
            self.tell(text!("exercise-right"));
        }
        self.advance(|exercise| {
            exercise.game.play(exercise.scripted().filter(|_| is_right).unwrap_or(chosen)).ok()?;
            let is_judged = if is_scripted { !is_right } else { exercise.game.outcome().is_none() };
            if is_judged {
                exercise.stage = Stage::Judging;
            }
            Slide::of(&before, chosen, shown)
        });
    }

    pub(in crate::damas) fn exercise_hint(&mut self) {
        if let Some(exercise) = self.exercise() {
            // Hints are how a lesson teaches.
            exercise.used_hint = !matches!(exercise.course, Course::Lessons);
            exercise.hint.ask();
            self.notices = Vec::from_iter(exercise.hint.words());
        }
    }

    pub(super) fn exercise_request(&mut self, request: &Request) {
        self.notices.clear();
        match *request {
            Request::Exercise(index) => {
                if let Some(next) =
                    self.exercise().and_then(|exercise| exercise.course.exercise(index))
                {
                    self.set_study(Some(Study::Exercise(Box::new(next))));
                }
            }
            Request::Retry => self.advance(|exercise| {
                exercise.rewind();
                None
            }),
            Request::ShowSolution => self.advance(|exercise| {
                exercise.retry_from = 0;
                exercise.rewind();
                (exercise.queued, exercise.stage) = (exercise.solution().into(), Stage::Shown);
                None
            }),
            _ => {}
        }
    }

    pub(super) fn exercise_finding(&mut self, finding: Finding) {
        match finding {
            Finding::Move(Some(chosen)) => self.advance(|exercise| {
                let (before, step) = (
                    exercise.game.position(),
                    exercise.script.get(exercise.game.cursor()).copied(),
                );
                exercise.queued.pop_front();
                exercise.game.play(chosen).ok()?;
                if let Some(Step::Huffed(_, victim)) =
                    step.filter(|_| exercise.stage == Stage::Shown)
                {
                    exercise.game.choose(Choice::Huff(victim)).ok()?;
                }
                Slide::of(&before, chosen, 0)
            }),
            Finding::Goal(goal) => {
                if let Some(exercise) = self.exercise() {
                    exercise.assignment = Assignment::Reach(goal);
                }
            }
            Finding::Ruling(Some(ruling)) => self.advance(|exercise| {
                exercise.accept(ruling);
                None
            }),
            Finding::Hint(advice) => {
                if let Some(exercise) = self.exercise() {
                    exercise.hint.advice = advice;
                    self.notices = Vec::from_iter(exercise.hint.words());
                }
            }
            _ => {}
        }
    }
}
