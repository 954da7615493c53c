//! The study tools.

use messages::text;

use super::{SETTLING, Tour};
use crate::scenes::MIDDLE_GAME;

impl Tour {
    pub(super) fn review_and_analysis(&mut self) {
        self.open("ana.dam", MIDDLE_GAME);
        self.click(text!("replay-skip"));
        self.desktop.keys("ctrl+h");
        self.see(text!("hint-piece"));
        std::thread::sleep(2 * SETTLING);
        self.shoot("80-hint-piece");
        self.after("ctrl+h", "81-hint-move");
        self.visit("F10 Right Right", "82-menu-study");
        self.visit("ctrl+shift+t", "83-endgames");
        self.after("ctrl+g", "84-reviewing");
        self.see(text!("praise-title"));
        self.click(text!("tab-review"));
        self.desktop.keys("Home");
        self.see(text!("review-done"));
        self.shoot("85-reviewed");
        self.click(text!("review-next"));
        self.shoot("86-mistake");
        self.desktop.keys("F2");
        self.desktop.see_dialog(&self.catalog.say(&text!("comment-title")));
        self.desktop.xdotool(&["type", " (Ana & Beto, 2026)"]);
        self.shoot("87-comment");
        self.desktop.keys("Return");
        self.click(text!("review-better"));
        self.click(text!("tab-lines"));
        self.shoot("88-analysis");
        self.click(text!("remove-variation"));
        self.shoot("88-remove-variation");
        self.desktop.keys("Escape");
        self.visit("ctrl+shift+s", "88-save-a-picture");
        self.visit("ctrl+n", "88-unsaved-analysis");
    }

    pub(super) fn editor_and_library(&mut self) {
        self.after("ctrl+shift+n", "89-editor");
        self.desktop.press("32");
        self.shoot("90-editor-impossible");
        let club = [
            ("11-15 23-19", "1-0", 5),
            ("11-15 22-18", "1/2-1/2", 9),
            ("9-14 22-18", "0-1", 3),
            ("10-15 21-17", "1-0", 1),
            ("21-17", "*", 1),
        ];
        let game = |(moves, result, times)| {
            format!("[Event \"Club\"][Black \"Ana\"][White \"Beto\"] {moves} {result}\n")
                .repeat(times)
        };
        self.desktop.write("club.pdn", &club.map(game).concat());
        self.after("ctrl+b c l u b Return", "91-library");
        self.after("Return", "92-library-moves");
        self.desktop.play("11-15");
        self.shoot("92-library-position");
        self.click(text!("library-games"));
        self.shoot("92-library-games");
        self.desktop.keys("Escape");
    }

    pub(super) fn exercises(&mut self) {
        self.after("ctrl+shift+l", "93-puzzle");
        self.click(messages::Text::verbatim("1"));
        let puzzle = draughts_study::puzzles::all().remove(0);
        let wrong =
            puzzle.position.legal_moves().into_iter().find(|&other| other != puzzle.solution[0]);
        self.desktop.play(&wrong.unwrap().to_string());
        self.see(text!("wrong"));
        self.shoot("94-puzzle-refuted");
        self.after("ctrl+u", "95-lesson");
        self.desktop.keys("Next");
        self.desktop.play("10x19");
        self.shoot("96-lesson-done");
        self.desktop.keys("Next Next Next");
        std::thread::sleep(SETTLING);
        self.shoot("97-lesson-huff");
        self.after("Next Next Next Next Next Next", "98-lesson-kings");
        for lesson in ["safe", "back-row", "opposition", "three-kings", "first-position"] {
            self.after("Next", &format!("99-lesson-{lesson}"));
        }
    }
}
