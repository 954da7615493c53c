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
        let round = text!("tournament-round", number = 4_usize, total = 5_usize);
        let parts = [
            (round, 0.5, -0.3),
            (text!("tournament-play", players = ""), 0.7, 1.9),
            (text!("table-title"), 0.5, 0.0),
        ];
        self.shoot_labelled("parts-of-tournament", &parts);
        self.launch(&[], "Recreo");
        self.visit("ctrl+p", "progress");
        self.shoot("launcher");
        let player = text!("player-chip", name = "Ana");
        let parts = [
            (text!("damas-name"), 0.0, 0.0),
            (player, 0.0, 0.0),
            (text!("page-open"), 0.5, -0.1),
            (text!("tournament"), 0.5, -0.1),
            (Text::verbatim("English"), 1.6, 0.5),
            (text!("sound"), 0.5, 1.35),
            (text!("shortcuts"), 0.5, 1.35),
        ];
        self.shoot_labelled("parts-of-launcher", &parts);

        self.open("ana.dam", MIDDLE_GAME);
        self.click(text!("replay-skip"));
        self.desktop.press("11");
        std::thread::sleep(3 * SETTLING);
        self.shoot("damas");
        let parts = [
            (text!("menu-bar"), 1.05, 0.5),
            (text!("toolbar"), 0.72, 0.5),
            (text!("board"), 0.5, 0.5),
            (text!("computer"), 0.75, 0.5),
            (text!("rule-huff"), 0.85, 0.0),
            (text!("moves"), 0.85, 0.5),
            (text!("status-bar"), 0.5, 0.5),
        ];
        self.shoot_labelled("parts-of-damas", &parts);
        self.open("review.pdn", BEGINNERS_GAME);
        self.click(text!("review"));
        self.click(Text::verbatim("2"));
        self.click(text!("moment-show"));
        self.desktop.keys("Next Home");
        self.shoot("review");
        self.click(text!("tab-review"));
        let parts = [
            (text!("leave-study"), 0.5, 1.5),
            (text!("go-first"), 2.6, 1.5),
            (text!("tab-moments"), -0.15, 0.5),
            (text!("review-graph"), 0.3, 0.25),
            (text!("review-next"), 0.0, 0.5),
            (text!("review-try-again"), 0.0, 3.0),
        ];
        self.shoot_labelled("parts-of-analysis", &parts);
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
        let map = text!("city-map", row = 0_u8, column = 0_u8);
        let map = self.catalog.say(&map).split('0').next().map(Text::verbatim).unwrap();
        let parts = [
            (map, 0.3, 0.85),
            (text!("city-steps"), 0.0, 0.0),
            (text!("undo"), 0.0, 0.5),
            (text!("city-retry"), 0.0, 0.5),
        ];
        self.shoot_labelled("parts-of-apocalipsis", &parts);

        self.desktop.finish_gardens(17);
        self.launch(&["snake", "--seed", "3"], "Snake");
        let score = text!("snake-score", score = 0_u8);
        let parts = [
            (score, 2.2, 0.5),
            (text!("snake-field"), 0.5, 0.5),
            (text!("snake-classic"), -0.5, 0.5),
            (text!("snake-options"), 1.2, -0.4),
        ];
        self.shoot_labelled("parts-of-snake", &parts);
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
