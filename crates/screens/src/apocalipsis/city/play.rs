//! Playing in a city: steps, practice and hints.

use apocalipsis::campaign::MOST_STARS;
use apocalipsis::{Cell, Direction, Feature, Game, Outcome};
use messages::{Text, text};
use phrases::ToText;
use players::apocalipsis::origin::Origin;

use super::advice::Advice;
use super::attempt::Attempt;
use super::narration::{awake, bewitched};
use crate::apocalipsis::action::Action;
use crate::apocalipsis::context::Context;
use crate::apocalipsis::event::{Effect, Motion};
use crate::shell::{JobSlot, Report, Sound};

/// A city being played.
pub struct Play {
    pub attempt: Attempt,
    hint: JobSlot<Advice>,
    /// Whether the player has been told what a hint costs in the story.
    is_warned: bool,
}

impl Play {
    /// Begins an attempt, or goes on with one.
    pub fn new(attempt: Attempt) -> Self {
        Self { attempt, hint: JobSlot::default(), is_warned: false }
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
            Action::Copy => context.copy(&self.attempt.city),
            Action::Hint if game.outcome() != Some(Outcome::Escaped) => self.ask_for_hint(context),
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
                // Stars are for an escape with no practice in it, and a random city has no way back.
                if !is_on || matches!(self.attempt.origin, Origin::Dealt(_)) {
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

    /// A hint in the story costs the third star for good, so the first request only says that.
    fn ask_for_hint(&mut self, context: &mut Context) {
        let progress = &context.profile.progress;
        let would_cost = !progress.was_helped_in(&self.attempt.city)
            && self.attempt.origin.place().is_some_and(|place| progress.stars(place) < MOST_STARS);
        if would_cost && !std::mem::replace(&mut self.is_warned, true) {
            return context.tell(text!("hint-costs"));
        }
        let attempt = self.attempt.clone();
        context.tell(text!("hint-thinking"));
        context.effects.push(Effect::Work(self.hint.start(move |_| Advice::of(&attempt))));
    }

    /// Takes the solver's answer to a request for a hint.
    pub fn receive(&mut self, report: &Report, context: &mut Context) {
        match self.hint.finish(report) {
            Some(Advice::Onward(route)) => {
                let step = self.point_along(&route);
                context.tell(step);
            }
            Some(Advice::Back { steps, route, is_proved }) => {
                let count = self.attempt.keys().len() - steps;
                self.attempt.rewind(steps);
                self.keep(context);
                let step = self.point_along(&route);
                context.tell(if is_proved {
                    text!("hint-back", count = count, step = step)
                } else {
                    text!("hint-back-unsure", count = count, step = step)
                });
            }
            Some(Advice::Impossible) => context.complain(text!("hint-none")),
            Some(Advice::Unknown) => return context.tell(text!("hint-unknown")),
            None => return,
        }
        self.note_help(context);
    }

    /// Marks the first step of a route, and gives it in words.
    fn point_along(&mut self, route: &[Direction]) -> Text {
        self.attempt.hint = route.first().copied();
        let key = self.attempt.hint.map(Direction::key).unwrap_or_default();
        text!("hint-step", key = key.to_string(), steps = route.len())
    }

    /// Says what help has cost in this city, or in practice what it would cost.
    pub fn tell_of_help(&self, context: &mut Context) {
        if context.profile.progress.was_helped_in(&self.attempt.city) {
            context.tell(if self.attempt.is_story() {
                text!("helped-story")
            } else {
                text!("helped")
            });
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
                let steps = attempt.game.steps();
                progress.record(&attempt.origin, &attempt.city, steps, attempt.has_undone);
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
