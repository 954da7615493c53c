//! The gardens, as a player goes through them.

use screens::shell::Sound;
use screens::snake::*;
use snake::garden::{self, GARDENS};
use snake::play::Play;

use crate::home::{Home, name};
use crate::player::*;

impl Player {
    /// Sets the chosen garden out.
    fn enter_the_garden(&mut self) {
        self.answer(Event::Open(Tab::Gardens));
        self.begin(Event::Play);
    }

    /// Goes the computer's way to the gate, after so many laps of a square.
    pub fn finish_the_garden(&mut self, laps: usize) -> Verdict {
        use snake::Direction::{Down, Left, Right, Up};
        for way in [Right, Up, Left, Down].repeat(laps) {
            self.step(&[way]);
            self.step(&[]);
        }
        while let Play::Garden(walk) = self.play()
            && !walk.is_over()
        {
            self.step(&[garden::steer(walk)]);
        }
        self.card()
    }

    fn open_gardens(&self) -> Vec<usize> {
        (1..=GARDENS).filter(|&number| self.screen.holdings().gardens.is_open(number)).collect()
    }
}

#[test]
fn each_garden_leads_to_the_next_and_says_what_it_brings() {
    let mut player = Player::at(Home::new());
    player.answer(Event::Open(Tab::Gardens));
    let mut tips = std::collections::HashSet::new();
    for number in 1..=GARDENS {
        player.answer(if number == 1 { Event::Play } else { Event::Onward });
        tips.insert(player.caption());
        let card = player.finish_the_garden(0);
        assert_eq!((card.stars, card.default == Answer::Onward), (Some(3), number < GARDENS));
    }
    assert!(player.verdict().starts_with("¡Un año entero"));
    assert_eq!(player.heard[player.heard.len() - 2..], [Sound::Crown, Sound::Win]);
    player.restart();
    assert_eq!((tips.len(), player.screen.holdings().gardens.all_stars()), (24, 72));
    assert_eq!(player.home.warnings(), [""; 0]);
}

#[test]
fn two_gardens_are_open_and_each_player_has_their_own() {
    let mut player = Player::at(Home::new());
    player.choose(Tab::Gardens, |choices| choices.garden = 3);
    assert_eq!((player.screen.choices().garden, player.open_gardens()), (1, vec![1, 2]));
    player.choose(Tab::Gardens, |choices| choices.garden = 2);
    player.begin(Event::Play);
    player.finish_the_garden(0);
    player.restart();
    assert_eq!((player.screen.choices().garden, player.open_gardens()), (3, vec![1, 2, 3]));

    player.choose(Tab::Options, |choices| choices.names[0] = "Eva".into());
    player.send(Event::Play);
    assert!(matches!(player.play(), Play::Garden(walk) if walk.garden().number == 1));
    assert_eq!(player.open_gardens(), [1, 2]);
    assert!(player.home.players().contains(&name("Eva").to_string()));
}

#[test]
fn a_slower_way_earns_fewer_stars_and_the_best_is_kept_and_replays() {
    let mut player = Player::at(Home::new());
    for (laps, earned, kept) in [(20, 1, 1), (0, 3, 3), (20, 1, 3)] {
        player.enter_the_garden();
        assert_eq!(player.finish_the_garden(laps).stars, Some(earned));
        assert_eq!(player.verdict().contains("Ganas tres estrellas con"), earned < 3);
        assert_eq!(player.screen.holdings().gardens.stars(1), kept);
    }
    let last = player.play().clone();
    player.begin(Event::WatchAgain);
    player.card();
    assert_eq!(*player.play(), last);
    player.restart();
    player.choose(Tab::Gardens, |choices| choices.garden = 1);
    player.begin(Event::WatchBest);
    assert_eq!(player.card().stars, Some(3));
}

#[test]
fn a_crash_in_a_garden_earns_nothing_and_restart_sets_it_out_again() {
    let mut player = Player::at(Home::new());
    player.enter_the_garden();
    assert!(player.verdict().contains("contra la pared"));
    player.answer(Event::Again);
    assert_eq!((player.screen.phase(), player.play().steps()), (&Phase::Ready, 0));
    assert_eq!(player.open_gardens(), [1, 2]);
}
