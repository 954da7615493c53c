//! Playing one puzzle, problem or lesson on the board.

use std::collections::VecDeque;

use draughts::pdn::Record;
use draughts::{Choice, Game, Move, Outcome, Position, Side, Square, Step};
use draughts_engine::Level;
use draughts_study::material;
use draughts_study::review::{self, Look};
use draughts_study::score::{LEVEL, WINNING};
use messages::text;

use super::{Course, Request, Study, lessons};
use crate::damas::hint::Hint;
use crate::damas::job::{Finding, Task};
use crate::damas::picker::Picker;
use crate::damas::{BoardView, Damas, Slide};

/// A draw counts as held after this many plies.
const PLIES_TO_HOLD: usize = 20;

/// A refutation is played out for this many plies, and on to the end of any exchange.
const REFUTATION_PLIES: usize = 3;

/// A move that gives away less than this is never called wrong.
const SLIP: i32 = 35;

/// What the learner must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    /// Find the script's moves, to which it has the replies.
    Script,
    /// Win against the computer.
    Win,
    /// Hold the draw against it.
    Draw,
}

/// How it is going.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    Trying,
    /// The computer is weighing the last move.
    Judging,
    /// The wrong move and its refutation, or nothing if the game ended badly.
    Wrong(Vec<Move>),
    Solved,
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
    pub(super) goal: Goal,
    pub(super) stage: Stage,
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
        goal: Goal,
    ) -> Self {
        let mut exercise = Self {
            course,
            index,
            id,
            game: Game::new(record.start(), record.game().rule()),
            side,
            goal,
            stage: Stage::Trying,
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

    fn position_before(&self) -> Option<Position> {
        self.game.positions().nth(self.game.cursor().checked_sub(1)?)
    }

    pub(super) fn task(&self) -> Option<Task> {
        match self.stage {
            _ if !self.queued.is_empty() => self.queued.front().copied().map(Task::Pace),
            Stage::Judging => Some(Task::Compare([self.position_before()?, self.game.position()])),
            _ if self.awaits_learner() => {
                self.hint.is_awaited().then(|| Task::Hint(self.game.clone()))
            }
            Stage::Trying if self.goal != Goal::Script => {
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
        match (self.goal, self.game.outcome()) {
            (Goal::Script, _) if next.is_none() => self.stage = Stage::Solved,
            (Goal::Script, _) if !self.awaits_learner() => self.queued.extend(next),
            (Goal::Draw, Some(Outcome::Draw(_))) => self.stage = Stage::Solved,
            (_, Some(Outcome::Win(winner, _))) if winner == self.side => self.stage = Stage::Solved,
            (_, Some(_)) => (self.stage, self.retry_from) = (Stage::Wrong(Vec::new()), 0),
            _ if self.awaits_learner() => {
                let is_guided =
                    matches!(self.course, Course::Lessons) && lessons::all()[self.index].is_guided;
                self.hint = Hint { asked: if is_guided { 2 } else { 0 }, advice: next };
            }
            _ => {}
        }
    }

    /// Takes the computer's word on the learner's last move.
    fn judge(&mut self, [before, after]: &[Look; 2]) {
        let (position, got) = (self.game.position(), -after.score);
        let is_scripted = self.script.starts_with(self.game.steps());
        let is_enough = got >= if self.goal == Goal::Draw { -LEVEL } else { WINNING };
        if self.goal == Goal::Script || !is_enough && !is_scripted && before.score - got >= SLIP {
            let refutation = review::shown(
                position,
                &after.line,
                material::lasting_gain(position, &after.line)
                    .map_or(REFUTATION_PLIES, |trade| trade.plies.min(3 * REFUTATION_PLIES)),
            );
            let played = self.game.steps().last().and_then(|step| step.played());
            self.stage =
                Stage::Wrong(played.into_iter().chain(refutation.iter().copied()).collect());
            (self.queued, self.retry_from) = (refutation.into(), self.game.cursor() - 1);
            return;
        }
        let first_lead =
            self.game.positions().next().map_or(0, |start| material::lead(&start, self.side));
        let is_reached = match self.goal {
            Goal::Draw => self.game.cursor() >= PLIES_TO_HOLD,
            _ => {
                position.capturers().is_empty()
                    && material::lead(&position, self.side) > first_lead.max(0)
            }
        };
        self.stage = if is_enough && is_reached { Stage::Solved } else { Stage::Trying };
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

    /// Changes the exercise, works out what follows, and keeps it if that solves it.
    fn advance(&mut self, change: impl FnOnce(&mut Exercise) -> Option<Slide>) {
        let Some(exercise) = self.exercise() else { return };
        let before = exercise.game.position();
        let slide = change(exercise);
        let after = exercise.game.position();
        exercise.go_on();
        let solved = (exercise.stage == Stage::Solved).then(|| exercise.id.clone());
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
        if !is_right && exercise.goal == Goal::Script && matches!(exercise.course, Course::Lessons)
        {
            exercise.picker = Picker::default();
            exercise.hint.ask();
            return self.tell(text!("lesson-not-that"));
        }
        if is_right && exercise.goal == Goal::Script {
            self.tell(text!("exercise-right"));
        }
        self.advance(|exercise| {
            exercise.game.play(exercise.scripted().filter(|_| is_right).unwrap_or(chosen)).ok()?;
            let is_judged = if exercise.goal == Goal::Script {
                !is_right
            } else {
                exercise.game.outcome().is_none()
            };
            if is_judged {
                exercise.stage = Stage::Judging;
            }
            Slide::of(&before, chosen, shown)
        });
    }

    pub(in crate::damas) fn exercise_hint(&mut self) {
        if let Some(exercise) = self.exercise() {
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
            Finding::Compared(looks) => self.advance(|exercise| {
                exercise.judge(&looks);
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
