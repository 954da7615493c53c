//! Snake's gardens and matches, when players are carried or merged and when a row is damaged.

use players::archive::{self, Archive, ArchiveError};
use players::merging;
use players::snake::duels::{self, Duel};
use players::snake::gardens::{self, Finish};
use snake::Direction::{Down, Right};
use snake::duel::Party;
use snake::garden::{self, Garden, Walk};
use snake::options::{Options, Speed};
use snake::play::Mode;
use snake::replay::Replay;

use crate::home::{Home, name};

/// Has a player finish so many gardens, and win a match.
fn play(home: &Home, player: &'static str, count: usize) {
    home.club.change(move |db| {
        for garden in 1..=count {
            let mut walk = Walk::new(Garden::numbered(garden).unwrap());
            let mut headings = String::new();
            while !walk.is_over() {
                walk.step(garden::steer(&walk));
                headings.push(walk.snake().heading.key());
            }
            gardens::add(db, &name(player), &Finish { garden, speed: Speed::Calm, headings })?;
        }
        let mut replay = Replay::new(Mode::Duel(Options::default(), Party::default()), u64::MAX);
        (0..9).for_each(|_| replay.add_step(&[Right, Down]));
        duels::add(db, &name(player), &Duel::new(&replay, &[Some(name(player)), None], &[3, 0]))
    });
}

/// A player's stars, and their matches won and finished.
fn figures(home: &Home, player: &str) -> (u32, (usize, usize)) {
    home.of(player, |db, player| duels::latest(db, player, 9));
    (home.of(player, gardens::of).all_stars(), home.of(player, duels::tally))
}

#[test]
fn they_are_carried_without_doubling_and_merged() {
    let (school, house) = (Home::new(), Home::new());
    play(&school, "Ana", 3);
    play(&house, "Anita", 1);
    let file = String::from_utf8(school.of("Ana", archive::export).to_bytes()).unwrap();
    for _ in 0..2 {
        let archive = Archive::read(file.as_bytes()).unwrap();
        house.club.change(move |db| archive::import(db, &archive));
    }
    assert_eq!(figures(&house, "Ana"), (9, (1, 1)));
    house.club.change(|db| merging::merge(db, &name("Ana"), &name("Anita")));
    assert_eq!(figures(&house, "Anita"), (9, (2, 2)));

    for (sound, impossible, part) in [
        ("\"garden\": 2", "\"garden\": 25", "snake_gardens"),
        ("\"garden\": 2", "\"garden\": 4", "snake_gardens"),
        ("\"snakes\": 2", "\"snakes\": 9", "snake_duels"),
        ("\"seat\": 0", "\"seat\": 2", "snake_duels"),
        ("RRRRRRRRR ", "RRRRRRRR ", "snake_duels"),
    ] {
        let refusal = Archive::read(file.replace(sound, impossible).as_bytes()).err();
        assert_eq!(refusal, Some(ArchiveError::Impossible(part.into())), "{impossible}");
    }
}

#[test]
fn an_impossible_one_is_told_of_and_the_rest_are_kept() {
    for (sql, left) in [
        ("UPDATE snake_gardens SET headings = 'R' WHERE garden = 2", (6, (1, 1))),
        ("UPDATE snake_duels SET duel = replace(duel, '[3,0]', '[3,2]')", (9, (0, 0))),
    ] {
        let mut home = Home::new();
        play(&home, "Ana", 3);
        home.club.flush();
        rusqlite::Connection::open(home.file()).unwrap().execute(sql, []).unwrap();
        home.reopen();
        assert_eq!((figures(&home, "Ana"), home.troubles().len()), (left, 1), "{sql}");
    }
}
