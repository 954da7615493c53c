//! Entering a city and playing in it.

use apocalipsis::{Cell, City, Direction, Outcome, Solution};
use messages::text;
use phrases::ToText;

use super::attempt::Attempt;
use super::job::Task;
use super::narration::awake;
use super::progress::{DAILY_TIER, Origin, Unfinished};
use super::{Action, Apocalipsis, Effect, Stage, campaign};
use crate::Sound;

impl Apocalipsis {
    /// Goes to the city of the command line, as soon as the game is installed.
    pub(super) fn open_given_city(&mut self) {
        if let Some(city) = self.opening.city.take_if(|_| self.installation.owner.is_some()) {
            self.open_pasted(city);
        }
    }

    pub(super) fn open_pasted(&mut self, city: City) {
        let left =
            self.progress.left_in(&Origin::Pasted).filter(|left| left.city.parse() == Ok(city));
        if !self.take_up(left.cloned()) {
            self.begin(Task::Open {
                city,
                origin: Origin::Pasted,
                practice: false,
                keys: String::new(),
            });
        }
    }

    pub(super) fn deal(&mut self, practice: bool) {
        let (tier, seed) = (self.progress.tier(), self.opening.seed);
        self.opening.seed = seed.wrapping_add(1);
        self.begin(Task::Deal {
            tier,
            seed,
            origin: Origin::Dealt(tier.name().to_owned()),
            practice,
        });
    }

    pub(super) fn open_daily(&mut self, today: u32) {
        let origin = Origin::Daily(today);
        if !self.take_up(self.progress.left_in(&origin).cloned()) {
            self.begin(Task::Deal {
                tier: DAILY_TIER,
                seed: today.into(),
                origin,
                practice: false,
            });
        }
    }

    pub(super) fn open_campaign_city(&mut self, number: usize) {
        let origin = Origin::Campaign(number);
        if !self.take_up(self.progress.left_in(&origin).cloned())
            && let Some((city, _)) = campaign::city(number)
        {
            self.begin(Task::Open { city, origin, practice: false, keys: String::new() });
        }
    }

    pub(super) fn resume(&mut self) {
        self.take_up(self.progress.unfinished.last().cloned());
    }

    /// Resumes a city left half played, and says whether there was one.
    fn take_up(&mut self, left: Option<Unfinished>) -> bool {
        let Some(Unfinished { city, keys, practice, origin }) = left else { return false };
        city.parse().map(|city| self.begin(Task::Open { city, origin, practice, keys })).is_ok()
    }

    fn attempt(&mut self) -> Option<&mut Attempt> {
        if let Stage::City(attempt) = &mut self.stage { Some(attempt) } else { None }
    }

    pub(super) fn press(&mut self, cell: Cell) {
        let Some(game) = self.attempt().map(|attempt| attempt.game) else { return };
        match Direction::ALL.into_iter().find(|&way| game.tom().neighbour(way) == Some(cell)) {
            Some(direction) => self.step(direction),
            None if game.outcome().is_none() => self.complain(text!("not-a-neighbour")),
            None => {}
        }
    }

    /// A step of the player's own also takes Tom over from the route being watched.
    pub(super) fn step(&mut self, direction: Direction) {
        if let Some(attempt) = self.attempt().filter(|attempt| attempt.game.outcome().is_none()) {
            attempt.watching = false;
            self.take_step(direction);
        }
    }

    pub(super) fn show_next_step(&mut self) {
        let watched = self.attempt().filter(|attempt| attempt.watching);
        if let Some(next) =
            watched.and_then(|attempt| attempt.route()?.get(attempt.game.steps() as usize).copied())
        {
            self.take_step(next);
        }
    }

    fn take_step(&mut self, direction: Direction) {
        let Some(attempt) = self.attempt() else { return };
        let (from, before) = (attempt.game.tom(), attempt.game);
        match attempt.step(direction) {
            Err(refusal) => {
                self.complain(refusal.to_text());
                self.effects.push(Effect::Sound(Sound::Bump));
            }
            Ok(moves) => {
                attempt.watching &= attempt.game.outcome().is_none();
                let sequel = match attempt.game.outcome() {
                    Some(Outcome::Escaped) => Some(Sound::Win),
                    Some(Outcome::Trapped) => Some(Sound::Over),
                    Some(_) => Some(Sound::Crash),
                    None => (awake(&attempt.game) > awake(&before)).then_some(Sound::Groan),
                };
                self.effects.push(Effect::Turn(from, moves));
                self.effects.extend([Sound::Step].into_iter().chain(sequel).map(Effect::Sound));
                self.attempt_changed();
            }
        }
    }

    pub(super) fn act_in_city(&mut self, action: Action) {
        let Some(attempt) = self.attempt() else { return };
        let (game, city) = (attempt.game, attempt.city);
        match action {
            Action::Hint if game.outcome() == Some(Outcome::Escaped) => return,
            Action::Hint => return self.begin(Task::Hint(game)),
            Action::Copy => {
                self.effects.push(Effect::Copy(city.to_string()));
                return self.tell(text!("city-copied"));
            }
            Action::Practise(true) => attempt.practice = true,
            Action::Undo => attempt.rewind((game.steps() as usize).saturating_sub(1)),
            _ => {
                attempt.rewind(0);
                attempt.practice &= action != Action::Practise(false);
                attempt.watching = action == Action::Watch;
            }
        }
        self.attempt_changed();
        match action {
            Action::Watch => self.note_help(city),
            Action::Practise(_) | Action::Retry => self.tell_of_help(),
            _ => {}
        }
    }

    /// Says what help has cost in this city, or in practice what it would cost.
    pub(super) fn tell_of_help(&mut self) {
        let Stage::City(attempt) = &self.stage else { return };
        if self.progress.was_helped_in(&attempt.city) {
            self.tell(text!("helped"));
        } else if attempt.practice {
            self.tell(text!("help-costs"));
        }
    }

    fn note_help(&mut self, city: City) {
        self.progress.change(move |progress| progress.note_help(&city));
    }

    pub(super) fn give_hint(&mut self, solution: &Solution) {
        let Some(attempt) = self.attempt() else { return };
        let city = attempt.city;
        match solution {
            Solution::Escape(route) => {
                attempt.hint = route.first().copied();
                let key = attempt.hint.map(Direction::key).unwrap_or_default();
                self.tell(text!("hint-step", key = key.to_string(), steps = route.len()));
            }
            Solution::Impossible => self.complain(text!("hint-none")),
            Solution::Unknown => return self.tell(text!("hint-unknown")),
        }
        self.note_help(city);
    }

    /// Drops any hint on its way, and keeps the attempt or its result.
    fn attempt_changed(&mut self) {
        self.ticket += 1;
        self.notice = None;
        let Some(attempt) = self.attempt().map(|attempt| attempt.clone()) else { return };
        let earned = attempt.game.outcome() == Some(Outcome::Escaped) && !attempt.practice;
        self.progress.change(move |progress| {
            progress.keep(&attempt.origin, attempt.unfinished());
            if earned {
                progress.record(&attempt.origin, &attempt.city, attempt.game.steps());
            }
        });
    }
}
