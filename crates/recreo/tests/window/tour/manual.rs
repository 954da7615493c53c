//! The pictures of the README and the manual.

use apocalipsis::campaign::Place;
use messages::{Text, text};

use super::coach::BEGINNERS_GAME;
use super::{SETTLING, Tour};
use crate::scenes::{MIDDLE_GAME, escape_from};

impl Tour {
    pub(super) fn manual(&mut self) {
        self.desktop.seat_a_class(5);
        self.desktop.hold_a_tournament(5, 7);
        self.open_tournaments();
        self.shoot("tournament");
        self.launch(&[], "Recreo");
        self.visit("ctrl+p", "progress");
        self.shoot("launcher");

        self.open("ana.dam", MIDDLE_GAME);
        self.click(text!("replay-skip"));
        self.desktop.press("11");
        std::thread::sleep(3 * SETTLING);
        self.shoot("damas");
        self.open("review.pdn", BEGINNERS_GAME);
        self.click(text!("review"));
        self.click(Text::verbatim("2"));
        self.click(text!("moment-show"));
        self.desktop.keys("Next Home");
        self.shoot("review");
        let players = "[Black \"Ana\"][White \"Beto\"][CaptureRule \"huff\"]";
        self.open("huff.pdn", &format!("{players} 11-15 23-19 8-11 22-18 *"));
        self.click(text!("replay-skip"));
        self.desktop.play("9-13");
        std::thread::sleep(3 * SETTLING);
        self.shoot("huff");

        self.desktop.install_apocalipsis();
        self.desktop.travel_the_main_road(17);
        self.open_the_main_menu();
        self.after("Return Return", "modes");
        self.after("Return", "story-map");
        self.desktop.keys("Return");
        self.see(text!("city-steps"));
        let keys = escape_from(Place::Main(18));
        self.after(&keys.split(' ').take(8).collect::<Vec<_>>().join(" "), "apocalipsis");

        self.desktop.finish_gardens(17);
        self.launch(&["snake", "--seed", "3"], "Snake");
        self.click(text!("snake-duel"));
        self.click(Text::verbatim("4"));
        self.click(text!("play"));
        self.shoot("snake-duel");
        self.click(text!("snake-gardens"));
        self.shoot("snake-gardens");
        self.click(screens::snake::words::garden(12));
        self.click(text!("snake-best"));
        std::thread::sleep(12 * SETTLING);
        self.shoot("snake");
    }
}
