//! Dealing and solving, done away from the interface's thread.

use apocalipsis::{City, Direction, Game, Solution, Tier, deal, solve};

use super::attempt::Attempt;
use super::progress::Origin;
use super::{Apocalipsis, Effect, Event, Stage};

pub(super) enum Task {
    Deal {
        tier: Tier,
        seed: u64,
        origin: Origin,
        practice: bool,
    },
    /// Find a given city's par, and take these steps in it.
    Open {
        city: City,
        origin: Origin,
        practice: bool,
        keys: String,
    },
    Hint(Game),
}

enum Finding {
    City(Box<Attempt>),
    Hint(Solution),
}

/// Work to run on any thread. It always ends soon, so it cannot be cancelled, only ignored.
pub struct Job {
    task: Task,
    ticket: u64,
}

/// What a [`Job`] found.
pub struct Report {
    finding: Finding,
    ticket: u64,
}

impl Job {
    /// Does the work, and gives the event to hand back.
    pub fn run(self) -> Event {
        let finding = match self.task {
            Task::Deal { tier, seed, origin, practice } => {
                let (city, route) = deal(tier, seed);
                Finding::City(Box::new(Attempt::new(
                    city,
                    origin,
                    Solution::Escape(route),
                    practice,
                )))
            }
            Task::Open { city, origin, practice, keys } => {
                let mut attempt = Attempt::new(city, origin, solve(&Game::new(&city)), practice);
                attempt.replay(keys.chars().filter_map(Direction::from_key));
                Finding::City(Box::new(attempt))
            }
            Task::Hint(game) => Finding::Hint(solve(&game)),
        };
        Event::Finished(Report { finding, ticket: self.ticket })
    }
}

impl Apocalipsis {
    /// Starts a job in place of any other.
    pub(super) fn begin(&mut self, task: Task) {
        self.tell(match task {
            Task::Hint(_) => messages::text!("hint-thinking"),
            _ => messages::text!("dealing"),
        });
        self.ticket += 1;
        self.effects.push(Effect::Work(Job { task, ticket: self.ticket }));
    }

    pub(super) fn receive(&mut self, report: Report) {
        match report.finding {
            _ if report.ticket != self.ticket => {}
            Finding::City(attempt) => {
                self.go(Stage::City(attempt));
                self.tell_of_help();
            }
            Finding::Hint(solution) => self.give_hint(&solution),
        }
    }
}
