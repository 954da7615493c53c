//! Snake.

use messages::text;

use super::{SETTLING, Tour};

impl Tour {
    pub(super) fn snake(&mut self) {
        self.launch(&["snake", "--seed", &crate::snake::seed_with_a_pill_ahead()], "Snake");
        self.shoot("70-start");
        self.visit("ctrl+question", "70-shortcuts");
        self.after("Return", "71-countdown");
        self.see(text!("snake-again"));
        self.shoot("72-crash");
        self.after("Return space", "73-paused");
        self.click(text!("quit"));
        self.click(text!("snake-players", index = 2_usize));
        self.click(text!("snake-blocks", index = 3_usize));
        self.click(text!("snake-autopilot"));
        std::thread::sleep(14 * SETTLING);
        self.shoot("74-two-snakes");
        self.desktop.keys("space");
        self.click(text!("quit"));
        self.click(text!("snake-players", index = 1_usize));
        self.click(text!("snake-blocks", index = 0_usize));
        self.click(text!("play"));
        self.see(text!("snake-again"));
        self.shoot("75-duel-tied");
        self.desktop.keys("Return");
        self.desktop.see_no(&self.catalog.say(&text!("snake-again")));
        self.desktop.keys("w");
        self.see(text!("snake-again"));
        self.shoot("76-duel-won");
        self.click(text!("quit"));
        self.click(text!("snake-players", index = 0_usize));
        self.click(text!("snake-blocks", index = 1_usize));
        self.shoot("77-records");

        crate::scenes::keep_a_won_game(&self.desktop, 0, (16, 12));
        self.launch(&["snake"], "Snake");
        self.click(text!("snake-last"));
        std::thread::sleep(6 * SETTLING);
        self.shoot("78-replay");
        self.click(text!("snake-skip"));
        self.see(text!("snake-filled"));
        self.shoot("79-win");
    }
}
