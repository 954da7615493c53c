//! The story of Apocalipsis, its six rules and its editor.

use apocalipsis::campaign::{District, Place};
use apocalipsis::{Game, Solution, solve};
use messages::text;
use screens::apocalipsis::{Tool, chapter_title};

use super::Tour;
use crate::scenes::{arrows, escape_from};

/// A city with every symbol.
const CITY: &str = "...#....../.F....Z.../....#...M./..H....#../.v....F.../........E./M.~~~...../....#..E../.B......../..T....#..";

impl Tour {
    pub(super) fn story_rules(&mut self) {
        self.desktop.install_apocalipsis();
        self.launch(&["apocalipsis", "--city", CITY], "Apocalipsis");
        self.see(text!("city-steps"));
        self.shoot("d0-every-symbol");
        let Solution::Escape(route) = solve(&Game::new(&CITY.parse().unwrap())) else { panic!() };
        self.after(&arrows(&route[..14]), "d1-under-way");
        self.open_the_main_menu();
        self.after("Return Right Return", "d2-instructions");
        self.after("End", "d3-last-rules");
        self.after("Prior", "d4-earlier-rules");
    }

    pub(super) fn open_the_main_menu(&mut self) {
        self.launch(&["apocalipsis"], "Apocalipsis");
        self.click(text!("city-menu"));
        self.see(text!("main-menu"));
    }

    /// Each chapter's panels and last city, and the ending.
    pub(super) fn chapters(&mut self) {
        self.desktop.install_apocalipsis();
        self.desktop.travel_the_main_road(14);
        self.open_the_main_menu();
        self.after("Return Return Return", "f0-map");
        self.after("Return", "f1-city");
        self.after("Up Right Right", "f2-lost");
        self.after("ctrl+h", "f3-hint-costs");
        self.after("ctrl+h", "f4-hint");
        self.desktop.keys("Escape");
        self.click(chapter_title(District::Petare));
        self.shoot("f5-district-not-reached");
        self.desktop.travel_the_main_road(41);
        self.open_the_main_menu();
        self.desktop.keys("Return Return Return");
        for district in District::ALL {
            self.click(chapter_title(district));
            self.click(text!("map-strip"));
            self.shoot(&format!("g{}-panels", district.chapter()));
            self.desktop.keys("Escape");
            let number = 6 * district.chapter();
            let name = self.catalog.say(&text!("road-name", number = number));
            self.desktop.reach(&format!("{number}. {name}"));
            self.see(text!("city-steps"));
            let keys = escape_from(Place::Main(number));
            let keys: Vec<_> = keys.split(' ').collect();
            self.after(&keys[..8].join(" "), &format!("h{}-district", district.chapter()));
            self.desktop.keys(&keys[8..].join(" "));
            if district != District::Avila {
                self.desktop.keys("Escape");
            }
        }
        self.shoot("i0-last-escape");
        self.after("Return", "i1-front-page");
        self.after("End", "i2-front-page-end");
        self.after("Escape", "i3-map-at-the-end");
    }

    pub(super) fn city_editor(&mut self) {
        self.desktop.install_apocalipsis();
        self.open_the_main_menu();
        self.desktop.keys("Return Return");
        self.click(text!("editor"));
        self.shoot("j0-blank");
        self.after("Up space Left space Down space Right Right space", "j1-no-escape");
        self.after("Left space", "j2-refused");
        self.launch(&["apocalipsis", "--city", CITY], "Apocalipsis");
        self.click(text!("city-edit"));
        self.click(Tool::Detector.name());
        self.after(
            "Up Up Up Up Up Up Up Up Right Right Right Right Right Right Right space",
            "j3-every-symbol",
        );
        self.after("Escape", "j4-own-cities");
    }
}
