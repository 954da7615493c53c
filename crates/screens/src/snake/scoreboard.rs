//! What the field's frame says.

use messages::{Text, text};
use players::snake::records::Records;
use snake::play::{Mode, Play};
use snake::scoring;

use super::run::{Driver, Run};
use super::words;

/// One snake of several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Side {
    /// Its name.
    pub name: Text,
    /// The rounds that it has won, unless this is a classic game of two.
    pub wins: Option<u32>,
    /// Its length.
    pub length: usize,
    /// Whether it has crashed in this round.
    pub is_out: bool,
}

/// The figures of play as it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scoreboard {
    /// The classic game.
    Classic {
        /// The score.
        score: u32,
        /// The snake's length, in words.
        length: Text,
        /// The record, and whose it is.
        record: Text,
    },
    /// A garden.
    Garden {
        /// Its number and name.
        name: Text,
        /// How many pills are left before the gate opens.
        pills_left: u32,
        /// The stars that can still be earned.
        stars: u32,
    },
    /// Several snakes.
    Duel(Vec<Side>),
}

impl Scoreboard {
    /// That of a run, which a player of this name may be steering.
    pub(super) fn of(run: &Run, records: &Records, player: &str) -> Self {
        match (&run.play, run.replay.mode, run.play.snakes()) {
            (Play::Garden(walk), ..) => Self::Garden {
                name: words::garden(walk.garden().number),
                pills_left: walk.pills_left(),
                stars: walk.garden().stars(walk.steps()),
            },
            (_, Mode::Classic(options), [snake]) => {
                let score = scoring::score(snake);
                let best =
                    records.table(options).first().map(|best| (best.score, best.name.as_str()));
                // A record shows as broken at once, not only when the game ends.
                let is_broken =
                    run.driver == Driver::People && score > best.map_or(0, |best| best.0);
                let record = match if is_broken { Some((score, player)) } else { best } {
                    Some((score, name)) => text!("snake-best-of", score = score, name = name),
                    None => text!("snake-no-best"),
                };
                Self::Classic {
                    score,
                    length: text!("snake-length", length = snake.body.len()),
                    record,
                }
            }
            (play, _, snakes) => {
                let sides = snakes.iter().enumerate().map(|(seat, snake)| Side {
                    name: words::snake(&run.names, seat),
                    wins: if let Play::Duel(duel) = play { Some(duel.wins()[seat]) } else { None },
                    length: snake.body.len(),
                    is_out: snake.crash.is_some(),
                });
                Self::Duel(sides.collect())
            }
        }
    }
}
