//! The six rules of the story of Apocalipsis.

use apocalipsis::{Game, Solution, solve};
use messages::text;

use super::Tour;
use crate::scenes::arrows;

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
        self.launch(&["apocalipsis"], "Apocalipsis");
        self.click(text!("title-start"));
        self.see(text!("main-menu"));
        self.after("Return Right Return", "d2-instructions");
        self.after("End", "d3-last-rules");
        self.after("Prior", "d4-earlier-rules");
    }
}
