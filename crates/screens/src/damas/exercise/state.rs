//! One exercise of a course on the board, with its hints and the searches that it needs.

use draughts::{Move, Position, Square};
use draughts_engine::{Engine, Level, Search};
use draughts_study::analyst::Analyst;
use draughts_study::exercise::{Answer, Assignment, Exercise, Stage, Task};
use draughts_study::lessons::LESSONS;
use draughts_study::practice::Drill;
use messages::text;
use players::damas::{mistakes, solved};

use super::course::Course;
use crate::damas::board::hint::{self, Hint};
use crate::damas::board::picker::Picker;
use crate::damas::board::route::Picked;
use crate::damas::board::slide::Slide;
use crate::damas::context::Context;
use crate::damas::event::Effect;
use crate::shell::{JobSlot, Report, Sound};

/// What a job has found.
enum Finding {
    Reply(Option<Move>),
    Answer(Option<Answer>),
    Hint(Option<Move>),
}

/// An exercise being done.
pub struct Exercising {
    /// The course that it belongs to.
    pub course: Course,
    /// Its place in the course.
    pub place: usize,
    /// What its progress is kept under.
    pub id: String,
    /// The game, and how it is going.
    pub exercise: Exercise,
    /// Whether a puzzle or a problem has had a hint, so that solving it does not count.
    pub used_hint: bool,
    /// The piece in hand.
    pub picker: Picker,
    /// The help asked for in this position.
    pub hint: Hint,
    /// Whether a drill's first try has been counted.
    is_try_noted: bool,
    job: JobSlot<Finding>,
}

impl Exercising {
    /// Begins the exercise at a place in a course, unless it cannot be played.
    pub fn new(course: Course, place: usize) -> Option<Self> {
        let (exercise, id) = course.exercise(place)?;
        let mut exercising = Self {
            course,
            place,
            id,
            exercise,
            used_hint: false,
            picker: Picker::default(),
            hint: Hint::default(),
            is_try_noted: false,
            job: JobSlot::default(),
        };
        exercising.forget_position();
        Some(exercising)
    }

    fn is_lesson(&self) -> bool {
        matches!(self.course, Course::Lessons)
    }

    /// Shows more of the right move.
    pub fn ask_for_hint(&mut self, context: &mut Context) {
        // Hints are how a lesson teaches.
        self.used_hint = !self.is_lesson();
        self.hint.ask(context);
    }

    /// Takes the learner's move. A lesson refuses a wrong one, and hints at the right one.
    pub fn try_move(&mut self, Picked { chosen, hops_shown }: Picked, context: &mut Context) {
        if self.exercise.assignment() == Assignment::Script {
            if self.exercise.as_scripted(chosen).is_some() {
                context.notices.tell(text!("exercise-right"));
            } else if self.is_lesson() {
                self.picker = Picker::default();
                self.hint.ask(context);
                return context.notices.tell(text!("lesson-not-that"));
            }
        }
        let before = self.exercise.game().position();
        if self.exercise.play(chosen).is_ok() {
            self.follow_change(&before, Slide::of(&before, chosen, hops_shown), context);
        }
    }

    /// Takes the learner's choice of a piece to huff.
    pub fn try_huff(&mut self, square: Square, context: &mut Context) {
        let before = self.exercise.game().position();
        match self.exercise.huff(square) {
            Ok(()) => self.follow_change(&before, Slide::vanishing(&before, square), context),
            Err(_) => context.notices.tell(text!("lesson-press-marked")),
        }
    }

    /// Changes the exercise in a way that moves no single piece.
    pub fn change(&mut self, change: impl FnOnce(&mut Exercise), context: &mut Context) {
        let before = self.exercise.game().position();
        change(&mut self.exercise);
        self.follow_change(&before, None, context);
    }

    /// Shows a change of the exercise, and keeps it as solved if that was done unaided.
    fn follow_change(&mut self, before: &Position, slide: Option<Slide>, context: &mut Context) {
        self.forget_position();
        let after = self.exercise.game().position();
        if after != *before {
            context.show_change(slide, before, &after);
        }
        let is_solved = matches!(self.exercise.stage(), Stage::Solved(_)) && !self.used_hint;
        if matches!(self.course, Course::Mistakes(_)) {
            self.note_first_try(is_solved, context);
        } else if is_solved {
            let id = self.id.clone();
            context.profile.solved.0.insert(id.clone());
            context.profile.store(move |db, player| solved::add(db, player, &id));
        }
        context.effects.extend(is_solved.then_some(Effect::Sound(Sound::Win)));
    }

    /// Its place among the player's drills, if it is one.
    pub fn drill_among(&self, drills: &[Drill]) -> Option<usize> {
        let place = drills.iter().position(|drill| drill.position == self.exercise.start());
        place.filter(|_| matches!(self.course, Course::Mistakes(_)))
    }

    /// Sets when a drill comes back, once its first try has been ruled on.
    fn note_first_try(&mut self, is_right: bool, context: &mut Context) {
        let is_ruled_on = !matches!(self.exercise.stage(), Stage::Trying | Stage::Judging);
        if is_ruled_on
            && !std::mem::replace(&mut self.is_try_noted, true)
            && let Some(place) = self.drill_among(&context.profile.drills)
        {
            let today = context.day();
            context.profile.drills[place].note(is_right, today);
            let drill = context.profile.drills[place];
            context.profile.store(move |db, player| mistakes::keep_progress(db, player, &drill));
        }
    }

    /// Forgets what was under way in the position before. A guided lesson shows the next move.
    fn forget_position(&mut self) {
        self.picker = Picker::default();
        self.job.cancel();
        self.hint = Hint::default();
        if self.exercise.awaits_move() {
            let is_guided = self.is_lesson() && LESSONS[self.place].is_guided;
            self.hint = Hint::known(self.exercise.scripted_move(), is_guided);
        }
    }

    /// Stops the job under way.
    pub fn pause(&mut self) {
        self.job.cancel();
    }

    /// Starts whichever job the exercise is waiting for.
    pub fn start_job(&mut self, context: &mut Context) {
        if self.job.is_running() {
            return;
        }
        let endgames = context.endgames.clone();
        let game = self.exercise.game().clone();
        let job = match self.exercise.task() {
            // It is a job only so that the board is still before the move is played.
            Some(Task::Play(known)) => {
                self.job.start(move |_| Finding::Reply(Some(known))).into_play()
            }
            Some(Task::Defend) => {
                let job = self.job.start(move |monitor| {
                    let tables =
                        endgames.tables_for_level(Level::HARDEST, &game.position(), monitor);
                    let mut engine = Engine::new(tables);
                    let search = Search::at_level(Level::HARDEST).with_book(0);
                    let found = engine.best_move(search, &game, &monitor.stop);
                    Finding::Reply(found.map(|found| found.best))
                });
                job.into_play()
            }
            Some(Task::Judge(question)) => self.job.start(move |monitor| {
                let tables = endgames.tables_for(&question.position(), monitor);
                Finding::Answer(question.answer(&mut Analyst::new(tables, &monitor.stop)))
            }),
            None if self.exercise.awaits_move() && self.hint.is_awaited() => {
                self.job.start(move |monitor| Finding::Hint(hint::find(&game, &endgames, monitor)))
            }
            None => return,
        };
        context.run(job);
    }

    /// Takes the result of its job.
    pub fn receive(&mut self, report: &Report, context: &mut Context) {
        match self.job.finish(report) {
            Some(Finding::Reply(Some(chosen))) => {
                let before = self.exercise.game().position();
                let slide = self.exercise.reply(chosen).ok().and(Slide::of(&before, chosen, 0));
                self.follow_change(&before, slide, context);
            }
            // The learner may have a piece in hand by now, and keeps it.
            Some(Finding::Answer(Some(goal @ Answer::Goal(..)))) => self.exercise.accept(goal),
            Some(Finding::Answer(Some(ruling))) => {
                self.change(|exercise| exercise.accept(ruling), context);
            }
            Some(Finding::Hint(Some(advice))) => self.hint.receive(advice, context),
            _ => {}
        }
    }
}
