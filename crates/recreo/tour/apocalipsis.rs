//! Apocalipsis.

use apocalipsis::{Tier, deal};
use messages::text;

use super::Tour;
use crate::scenes::{arrows, city};

impl Tour {
    pub(super) fn installing(&mut self) {
        self.launch(&["apocalipsis"], "Apocalipsis");
        self.shoot("40-title");
        self.click(text!("title-start"));
        self.shoot("41-main-menu");
        self.after("Right Return", "42-locked");
        self.after("Left Return i minus", "43-serial");
        self.after("Return", "44-wrong-serial");
        self.launch(&["apocalipsis", "--seed", "11"], "Apocalipsis");
        self.click(text!("title-start"));
        self.see(text!("main-menu"));
        self.desktop.keys("Return 4 8 5 6 Return");
        self.see(text!("field-name"));
        self.after("A n a Return c", "45-details");
        self.desktop.enter("uba");
        self.desktop.enter("ana@example.com");
        self.shoot("46-details-refused");
        self.desktop.enter("venezuela");
        self.after("Left Return", "47-installed");
        self.click(text!("uninstall"));
        self.shoot("48-uninstall");
        self.after("Escape Escape Right Return", "49-game-menu");
        self.after("Right Return", "50-instructions");
        self.after("End", "51-instructions-end");
        self.after("Escape Right Return", "52-credits");
    }

    pub(super) fn cities(&mut self) {
        let route = deal(Tier::Hard, 11).1;
        self.after("Escape Left Left Return Up Up", "53-modes");
        self.after("Right Return", "54-city");
        self.after(&arrows(&route[..9]), "55-city-under-way");
        self.after(&arrows(&route[9..]), "56-escaped");
        self.click(text!("practice-on"));
        self.after("Up ctrl+h", "59-practice");
        self.visit("Left ctrl+question", "59-shortcuts");
        self.after("Escape Left Left", "60-modes-with-a-city-waiting");
        self.after("Left Left Return x Return", "60-paste");
        self.launch(&["apocalipsis"], "Apocalipsis");
        self.shoot("60-title-with-a-city-waiting");
        let sixth = "......^.../.#.......#/.#..#.#.Z./....#...../.....#..../.#......../...Z....#./\
                     .#..#...../#........./....##.T..";
        let scenes = [
            (sixth, "Up Up Up Up Up Left Up Left Up Up", "60-safe-exit"),
            ("...>....../........../.v......../.T........", "Right", "60-deadly-steps"),
            ("..Z......./........../.#......../...T......", "Up Up Up", "61-bitten"),
            ("^........./.....T....", "Up", "62-detected"),
            (".#......../#.#......./T.........", "Right Up", "63-trapped"),
        ];
        for (rows, keys, screen) in scenes {
            self.launch(&["apocalipsis", "--city", &city(rows)], "Apocalipsis");
            self.see(text!("city-steps"));
            self.after(keys, screen);
        }
    }
}
