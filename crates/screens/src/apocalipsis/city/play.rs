//! Playing in a city: steps, practice and hints.

use apocalipsis::{Cell, Direction, Feature, Game, Outcome, Solution, solve};
use messages::text;
use phrases::ToText;

use super::attempt::Attempt;
use super::narration::{awake, bewitched};
use crate::apocalipsis::action::Action;
use crate::apocalipsis::context::Context;
use crate::apocalipsis::event::{Effect, Motion};
use crate::shell::{JobSlot, Report, Sound};

/// A city being played.
pub struct Play {
    pub attempt: Attempt,
    hint: JobSlot<Solution>,
}

impl Play {
    /// Begins an attempt, or goes on with one.
    pub fn new(attempt: Attempt) -> Self {
        Self { attempt, hint: JobSlot::default() }
    }

    /// Steps to a cell that was clicked.
    pub fn press(&mut self, cell: Cell, context: &mut Context) {
        let game = self.attempt.game;
        match Direction::ALL.into_iter().find(|&way| game.tom().neighbour(way) == Some(cell)) {
            Some(direction) => self.step(direction, context),
            None if game.outcome().is_none() => context.complain(text!("not-a-neighbour")),
            None => {}
        }
    }

    /// Takes a step of the player's own, which also ends the watching of the best route.
    pub fn step(&mut self, direction: Direction, context: &mut Context) {
        if self.attempt.game.outcome().is_none() {
            self.attempt.watching = false;
            self.take_step(direction, context);
        }
    }

    /// Takes the next step of the route being watched.
    pub fn show_next_step(&mut self, context: &mut Context) {
        let taken = self.attempt.game.steps() as usize;
        if self.attempt.watching
            && let Some(&next) = self.attempt.route().and_then(|route| route.get(taken))
        {
            self.take_step(next, context);
        }
    }

    fn take_step(&mut self, direction: Direction, context: &mut Context) {
        let before = self.attempt.game;
        let zombies = match self.attempt.step(direction) {
            Ok(zombies) => zombies,
            Err(refusal) => {
                context.complain(refusal.to_text());
                return context.effects.push(Effect::Sound(Sound::Bump));
            }
        };
        self.attempt.watching &= self.attempt.game.outcome().is_none();
        let sorcerer = before.cells_with(Feature::Sorcerer).next();
        context.effects.push(Effect::Slide(Motion { from: before.tom(), zombies, sorcerer }));
        context.effects.push(Effect::Sound(Sound::Step));
        context.effects.extend(sound_of_turn(&before, &self.attempt.game).map(Effect::Sound));
        self.keep(context);
    }

    /// Whether a button shows that the player wants this city after all, and not the next one.
    pub fn stays_for(&self, action: Action) -> bool {
        match action {
            Action::Copy => false,
            Action::Hint => self.attempt.game.outcome() != Some(Outcome::Escaped),
            _ => true,
        }
    }

    /// Stops waiting for a hint.
    pub fn drop_hint(&mut self) {
        self.hint.cancel();
    }

    /// Presses one of the buttons that do not leave the city.
    pub fn act(&mut self, action: Action, context: &mut Context) {
        let game = self.attempt.game;
        match action {
            Action::Copy => {
                context.effects.push(Effect::Copy(self.attempt.city.to_string()));
                context.tell(text!("city-copied"));
            }
            Action::Hint if game.outcome() != Some(Outcome::Escaped) => {
                context.tell(text!("hint-thinking"));
                context.effects.push(Effect::Work(self.hint.start(move |_| solve(&game))));
            }
            Action::Undo => {
                self.attempt.rewind((game.steps() as usize).saturating_sub(1));
                self.keep(context);
            }
            Action::Retry => {
                self.attempt.rewind(0);
                self.keep(context);
                self.tell_of_help(context);
            }
            Action::Practise(is_on) => {
                // Stars are for an escape with no practice in it, so that starts over.
                if !is_on {
                    self.attempt.rewind(0);
                }
                self.attempt.practice = is_on;
                self.keep(context);
                self.tell_of_help(context);
            }
            Action::Watch => {
                self.attempt.rewind(0);
                self.attempt.watching = true;
                self.keep(context);
                self.note_help(context);
            }
            _ => {}
        }
    }

    /// Takes the solver's answer to a request for a hint.
    pub fn receive(&mut self, report: &Report, context: &mut Context) {
        match self.hint.finish(report) {
            Some(Solution::Escape(route)) => {
                self.attempt.hint = route.first().copied();
                let key = self.attempt.hint.map(Direction::key).unwrap_or_default();
                context.tell(text!("hint-step", key = key.to_string(), steps = route.len()));
                self.note_help(context);
            }
            Some(Solution::Impossible) => {
                context.complain(text!("hint-none"));
                self.note_help(context);
            }
            Some(Solution::Unknown) => context.tell(text!("hint-unknown")),
            None => {}
        }
    }

    /// Says what help has cost in this city, or in practice what it would cost.
    pub fn tell_of_help(&self, context: &mut Context) {
        if context.profile.progress.was_helped_in(&self.attempt.city) {
            context.tell(text!("helped"));
        } else if self.attempt.practice {
            context.tell(text!("help-costs"));
        }
    }

    fn note_help(&self, context: &mut Context) {
        let city = self.attempt.city;
        context.change_progress(move |progress| progress.note_help(&city));
    }

    /// Stores the changed attempt or its result, and drops a hint for the position before.
    fn keep(&mut self, context: &mut Context) {
        self.drop_hint();
        context.notice = None;
        let attempt = self.attempt.clone();
        context.change_progress(move |progress| {
            progress.keep(&attempt.origin, attempt.unfinished());
            if attempt.is_a_counted_escape() {
                progress.record(&attempt.origin, &attempt.city, attempt.game.steps());
            }
        });
    }
}

/// What is heard after Tom's step: the ending, an errand done, or a zombie that wakes.
fn sound_of_turn(before: &Game, after: &Game) -> Option<Sound> {
    match after.outcome() {
        Some(Outcome::Escaped) => Some(Sound::Win),
        Some(Outcome::Trapped) => Some(Sound::Over),
        Some(Outcome::Bitten | Outcome::Detected) => Some(Sound::Crash),
        None if errands(after) < errands(before) => Some(Sound::Crown),
        None => (awake(after) > awake(before)).then_some(Sound::Groan),
    }
}

/// How many photographs and neighbours still keep Tom in the city.
fn errands(game: &Game) -> usize {
    game.cells_with(Feature::Photograph).count() + bewitched(game)
}
