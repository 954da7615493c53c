//! Snake.

use std::thread::sleep;
use std::time::Instant;

use messages::{Text, text};
use screens::snake::words;
use snake::options::Speed;

use super::{SETTLING, Tour};
use crate::scenes::{keep_a_won_game, party, seed_with_a_pill_ahead, way_through};

impl Tour {
    pub(super) fn snake(&mut self) {
        self.launch(&["snake", "--seed", &seed_with_a_pill_ahead()], "Snake");
        self.shoot("70-waiting");
        self.visit("ctrl+question", "70-shortcuts");
        self.desktop.keys("Right");
        self.see(text!("snake-again"));
        self.shoot("71-crash");
        self.click(text!("snake-restart"));
        self.after("Right space", "72-paused");
        self.after("Return", "73-countdown");
        self.desktop.keys("space");
        self.click(text!("snake-options"));
        self.shoot("74-options");

        self.desktop.kill();
        std::fs::remove_dir_all(self.desktop.file(".local/share/recreo")).unwrap();
        keep_a_won_game(&self.desktop, 0, (16, 12));
        self.launch(&["snake"], "Snake");
        self.click(text!("snake-records"));
        self.click(text!("snake-last"));
        sleep(4 * SETTLING);
        self.shoot("75-replay");
        self.click(text!("snake-skip"));
        self.see(text!("snake-filled"));
        self.shoot("76-win");
    }

    pub(super) fn duels(&mut self) {
        self.desktop.seat_a_class(3);
        self.launch(&["snake", "--seed", "3"], "Snake");
        self.click(text!("snake-duel"));
        self.shoot("80-duel");
        self.click(Text::verbatim("4"));
        self.shoot("81-four-seats");
        self.click(text!("play"));
        self.shoot("82-four-waiting");
        self.desktop.keys("Right");
        sleep(5 * SETTLING);
        self.shoot("83-four-playing");

        self.open_snake_with(&party(&["hard", "normal", "hard"]));
        self.desktop.keys("Right");
        self.see(text!("duel-hedge"));
        self.photograph("84-hedge");
        sleep(2 * SETTLING);
        self.photograph("85-hedge-later");

        self.open_snake_with(&party(&["person", "person"]));
        self.shoot("86-two-waiting");
        for round in 1..=3_u32 {
            self.desktop.keys("w w");
            self.see(text!("duel-rounds", name = words::snake(&[], 1), wins = round));
            self.shoot(if round < 3 { "87-round" } else { "88-match" });
            sleep(2 * SETTLING);
        }
        self.click(text!("snake-options"));
        self.click(text!("snake-records"));
        self.shoot("89-records");
        self.launch(&[], "Recreo");
        self.after("ctrl+p End", "89-page");
    }

    /// Plays the first garden by its keys, and then watches some of each season.
    pub(super) fn gardens(&mut self) {
        let options =
            "[options]\nseats = 'alone'\nfield = 'medium'\nspeed = 'child'\nobstacles = 'few'";
        self.open_snake_with(&format!("version = 3\n{options}"));
        self.click(text!("snake-gardens"));
        self.shoot("90-gardens");
        self.click(text!("play"));
        self.shoot("91-first-garden");
        let step = Speed::Child.step_time(0);
        let start = Instant::now();
        for (count, way) in (0..).zip(way_through(1)) {
            // Each key goes half a step before the one that it turns.
            sleep((step * count).saturating_sub(step / 2).saturating_sub(start.elapsed()));
            self.desktop.keys(&format!("{way:?}"));
        }
        self.see(text!("garden-done"));
        self.shoot("92-finished");
    }

    pub(super) fn seasons(&mut self) {
        self.desktop.finish_gardens(24);
        self.launch(&["snake"], "Snake");
        self.click(text!("snake-gardens"));
        for (garden, steps) in [(5, 124), (12, 60), (18, 90), (24, 70)] {
            self.click(words::garden(garden));
            self.click(text!("snake-best"));
            sleep(2 * SETTLING + Speed::Fast.step_time(0) * steps);
            self.photograph(&format!("93-garden-{garden:02}"));
            self.desktop.keys("space");
            self.click(text!("snake-gardens"));
        }
        self.shoot("94-every-garden");
    }

    fn open_snake_with(&mut self, settings: &str) {
        self.desktop.kill();
        store::write(&self.desktop.file(".config/recreo/snake.toml"), settings.as_bytes()).unwrap();
        self.launch(&["snake", "--seed", "2"], "Snake");
        self.see(text!("snake-classic"));
    }
}
