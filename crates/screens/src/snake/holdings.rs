//! What Snake knows of its player, and how what they play is kept.

use players::snake::duels::{self, Duel};
use players::snake::games;
use players::snake::gardens::{self, Finish, Gardens};
use players::snake::played::Played;
use players::snake::records::{self, Records};
use players::{Db, Name};
use snake::play::{Mode, Play};
use snake::scoring;

use super::run::{Driver, Run};
use crate::shell::{self, Profile};

/// So many of the player's matches are listed.
const DUELS_LISTED: u32 = 4;

/// The records, and the player's gardens and latest matches.
#[derive(Default)]
pub struct Holdings {
    /// Everybody's best classic games, and the player's last.
    pub records: Records,
    /// Their best way through each garden.
    pub gardens: Gardens,
    /// Their latest matches, the latest first.
    pub duels: Vec<Duel>,
}

impl shell::Holdings for Holdings {
    fn read(db: &Db<'_>, player: &Name) -> players::Result<Self> {
        Ok(Self {
            records: records::of(db, player)?,
            gardens: gardens::of(db, player)?,
            duels: duels::latest(db, player, DUELS_LISTED)?,
        })
    }
}

/// Keeps what people have played, if it counts: a classic game that ended or has a score, a garden
/// that was finished, or a match that was won. It gives any place among the records, from 1.
pub(super) fn keep(run: &Run, profile: &mut Profile<Holdings>) -> Option<usize> {
    let score = scoring::score(&run.play.snakes()[0]);
    match (&run.play, run.replay.mode) {
        _ if run.driver != Driver::People => {}
        (_, Mode::Classic(options)) if run.play.is_over() || score > 0 => {
            let game = Played::new(options, &run.replay, score);
            let player = profile.name().clone();
            let place = profile.records.enter(&player, &game);
            profile.store(move |db, player| games::add(db, player, &game));
            return place;
        }
        (Play::Garden(walk), Mode::Garden(garden, speed)) if walk.stars().is_some() => {
            let finish = Finish { garden, speed, headings: run.replay.headings.concat() };
            profile.gardens.enter(&finish);
            profile.store(move |db, player| gardens::add(db, player, &finish));
        }
        (Play::Duel(duel), _) if run.play.is_over() => {
            keep_duel(&Duel::new(&run.replay, &run.names, duel.wins()), profile);
        }
        _ => {}
    }
    None
}

fn keep_duel(duel: &Duel, profile: &mut Profile<Holdings>) {
    for (seat, name) in duel.names.iter().enumerate() {
        let Some(name) = name.clone() else { continue };
        let own = duel.for_seat(seat);
        if name == *profile.name() {
            profile.duels.insert(0, own.clone());
            profile.duels.truncate(DUELS_LISTED as usize);
        }
        profile.introduce(name.clone());
        profile.store(move |db, _| duels::add(db, &name, &own));
    }
}
