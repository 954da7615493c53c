//! Matches: their seats, keys, rounds and history.

use std::time::Duration;

use players::snake::duels;
use screens::shell::Screen;
use screens::snake::*;
use snake::Direction::{self, Down, Left, Right, Up};
use snake::duel::{Level, Party, Seat};
use snake::play::Play;

use crate::home::{Home, name};
use crate::player::*;

impl Player {
    /// Before a match of these seats, the first two of which are Ana's and Beto's.
    fn among(taken: &[Seat]) -> Self {
        let mut player = Self::at(Home::new());
        player.choose(Tab::Duel, |choices| {
            choices.party.snakes = taken.len();
            choices.party.seats[..taken.len()].copy_from_slice(taken);
            choices.names = ["Ana", "Beto", "", " ANA"].map(String::from);
        });
        player.send(Event::Play);
        player
    }

    /// Plays a round with these keys pressed in its countdown, and gives what is said of it.
    fn round(&mut self, keys: &[(Direction, Keys)]) -> String {
        if *self.screen.phase() == Phase::Ready {
            self.send(Event::Turn(Up, Keys::Arrows));
        }
        keys.iter().for_each(|&(way, keys)| self.send(Event::Turn(way, keys)));
        while matches!(self.screen.phase(), Phase::Countdown(_) | Phase::Running) {
            self.wait(FRAME);
        }
        let said = self.caption();
        self.wait(Duration::from_secs(3));
        said
    }

    fn tally(&self) -> Vec<u32> {
        let Some(Scoreboard::Duel(sides)) = self.screen.scoreboard() else { panic!("no match") };
        sides.iter().filter_map(|side| side.wins).collect()
    }
}

#[test]
fn a_match_of_two_people_ends_with_its_tally_enters_both_histories_and_replays() {
    let mut player = Player::among(&[Seat::Person; 2]);
    assert_eq!(
        player.round(&[(Up, Keys::Wasd)]),
        "¡Beto gana la ronda! Ana chocó contra la pared."
    );
    assert_eq!(player.round(&[(Right, Keys::Wasd)]), "¡Empate! Nadie gana esta ronda.");
    for tally in [[1, 1], [2, 1], [3, 1]] {
        player.round(&[(Down, Keys::Arrows)]);
        assert_eq!(player.tally(), tally);
    }
    assert_eq!(player.verdict(), "¡Ana gana el duelo! Ana 3 · Beto 1 ¿Quieres reiniciar o salir?");
    let played = player.play().clone();
    let tallies =
        ["Ana", "Beto"].map(|own| player.home.read(move |db| duels::tally(db, &name(own))));
    assert_eq!(tallies, [(1, 1), (0, 1)]);

    player.home.choose("Beto");
    player.restart();
    player.begin(Event::WatchDuel(0));
    assert!(player.verdict().starts_with("¡Ana gana el duelo!"));
    assert_eq!(*player.play(), played);
    assert_eq!(player.home.read(|db| duels::tally(db, &name("Beto"))), (0, 1));
}

#[test]
fn four_people_each_have_a_name_and_their_own_keys() {
    let mut player = Player::among(&[Seat::Person; Party::MOST]);
    let starts = player.screen.run().unwrap().starts();
    let shown: Vec<_> =
        starts.iter().map(|start| (say(&start.name), start.keys.unwrap())).collect();
    let expected =
        [("Ana", Keys::Wasd), ("Beto", Keys::Ijkl), ("Coral", Keys::Arrows), ("Mora", Keys::Tfgh)];
    assert_eq!(shown, expected.map(|(name, keys)| (name.to_owned(), keys)));
    let outwards =
        [(Up, Keys::Wasd), (Right, Keys::Ijkl), (Down, Keys::Arrows), (Left, Keys::Tfgh)];
    for (spared, (name, _)) in expected.into_iter().enumerate() {
        let keys: Vec<_> =
            (0..4).filter(|&seat| seat != spared).map(|seat| outwards[seat]).collect();
        assert!(player.round(&keys).starts_with(&format!("¡{name} gana la ronda!")));
    }
    assert_eq!(player.tally(), [1; 4]);
}

#[test]
fn a_match_that_nobody_is_playing_waits_after_its_round() {
    let mut player = Player::among(&[Seat::Person; 3]);
    assert!(player.round(&[]).starts_with("¡Empate!"));
    assert_eq!((player.screen.phase(), player.screen.next_tick()), (&Phase::Ready, None));
}

#[test]
fn a_person_alone_steers_with_any_keys_and_a_computer_is_no_player() {
    let mut player = Player::among(&[Seat::Person, Seat::Computer(Level::Hard)]);
    for keys in [Keys::Wasd, Keys::Arrows, Keys::Tfgh] {
        player.round(&[(Up, keys)]);
    }
    assert_eq!((player.play().steps(), player.tally()), (9, vec![0, 3]));
    assert!(player.verdict().starts_with("¡Río gana el duelo!"));
    assert_eq!(player.home.players(), ["Ana"]);
}

#[test]
fn a_pause_between_rounds_goes_on_with_the_next_and_a_match_left_is_not_kept() {
    let mut player = Player::among(&[Seat::Person; 2]);
    player.send(Event::Turn(Up, Keys::Wasd));
    player.send(Event::Turn(Up, Keys::Wasd));
    while *player.screen.phase() != Phase::Break {
        player.wait(FRAME);
    }
    player.send(Event::Focus(false));
    player.begin(Event::Pause);
    assert_eq!(
        (player.screen.run().unwrap().round().unwrap().steps(), player.tally()),
        (0, vec![0, 1])
    );
    player.send(Event::Pause);
    player.send(Event::Open(Tab::Duel));
    player.restart();
    assert!(player.screen.holdings().duels.is_empty());
}

#[test]
fn a_duel_that_an_earlier_release_stored_replays_as_it_ended() {
    let records = "version = 1\n[last]\nseed = '1'\nheadings = ['UUUUU', 'LLLLL']\noptions.answers = [1, 1, 1, 0]";
    let mut player = Player::at(Home::with(&[(".local/share/recreo/snake-records.toml", records)]));
    player.begin(Event::WatchLast);
    assert!(player.verdict().starts_with("¡Río gana! Sol chocó contra la pared."));
    assert!(matches!(player.play(), Play::Classic(game) if game.steps() == 5));
    assert_eq!(player.screen.run().unwrap().clear_spot(), Spot { top: true, left: Some(false) });
}
