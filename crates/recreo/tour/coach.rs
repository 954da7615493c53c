//! The review's moments, practice, the worksheet and the coach.

use messages::text;

use super::{SETTLING, Tour};
use crate::album::Album;
use crate::scenes::SHORT_GAME;

/// Black drifts into a lost game, and then allows a shot.
pub const BEGINNERS_GAME: &str = "[Black \"Ana\"][White \"Beto\"] 9-13 24-19 10-15 19x10 6x15 21-17 2-6 17-14 7-10 14x7 3x10 28-24 6-9 24-20 10-14 22-18 15x22 26x17x10 0-1";

impl Tour {
    pub(super) fn moments(&mut self) {
        self.desktop.seat_a_class(2);
        self.open("review.pdn", BEGINNERS_GAME);
        self.click(text!("review"));
        self.see(text!("moment-ask"));
        self.shoot("a0-moment-asked");
        self.desktop.play("15-18");
        self.shoot("a1-moment-found");
        self.click(text!("moment-why"));
        self.after("Next Home", "a2-moment-long-term");
        self.click(text!("moment-next"));
        self.click(text!("moment-show"));
        self.after("Next Home", "a3-moment-shot");
        self.after("Next Next Next", "a4-moment-playing");
        self.click(text!("moment-retry"));
        self.shoot("a4-another-try");
        self.click(text!("retry-back"));
        self.click(text!("moment-to-praise"));
        self.after("Next Home", "a5-praise");
        self.click(text!("moment-finish"));
        self.after("End Prior Prior Prior", "a6-notation");
        self.visit("F3", "a7-details");
    }

    pub(super) fn practice(&mut self) {
        self.after("ctrl+shift+g", "b0-drill");
        self.after("ctrl+shift+l", "b1-puzzle");
        let is_kept = matches!(self.album, Album::All);
        let folder = if is_kept { self.folder.clone() } else { self.desktop.file("") };
        for old in ["six.pdf", "twelve.pdf"] {
            std::fs::remove_file(folder.join(old)).ok();
        }
        self.after("ctrl+p", "b2-worksheet");
        for (count, file) in [("6", "six"), ("12", "twelve")] {
            self.desktop.keys("ctrl+p");
            self.desktop.reach(count);
            self.desktop.reach("4");
            self.click(text!("worksheet-pdf"));
            self.see(text!("file-name"));
            self.desktop.enter(&folder.join(file).to_string_lossy());
            self.desktop.see_dialog("");
        }
        self.launch(&[], "Recreo");
        self.visit("ctrl+p", "b3-page");
    }

    pub(super) fn a_coached_game(&mut self) {
        let tags = "[DamVersion \"2\"][Computer \"white\"][Coached \"yes\"]";
        self.open("coached.dam", &format!("{tags} 11-15 23-19 *"));
        self.click(text!("replay-skip"));
        self.desktop.play("15-18");
        self.see(text!("coach-title"));
        self.shoot("c0-warning");
        self.desktop.keys("ctrl+n");
        self.click(text!("unsaved-discard"));
        self.shoot("c1-setup");
        self.click(text!("setup-more"));
        self.shoot("c2-more-options");
        self.desktop.reach("2");
        self.shoot("c3-handicap");
        let (all_but_the_last, last) = SHORT_GAME.rsplit_once(' ').unwrap();
        let tags = "[DamVersion \"2\"][Computer \"white\"][Coached \"yes\"][Black \"Ana\"]";
        self.open("won.dam", &format!("{tags} {all_but_the_last}"));
        self.click(text!("replay-skip"));
        self.desktop.play(last);
        self.see(text!("end-coached", reason = ""));
        self.shoot("c4-coached-win");
    }

    pub(super) fn a_problems_file(&mut self) {
        let problems = "[Event \"Uno\"][FEN \"B:W15,29,30:B1,4,10\"] 10x19 1-0\n\
                        [Event \"Dos\"][FEN \"B:W6,14,23,29:B2,4\"] 2x9x18x27 1-0";
        let file = self.desktop.write("club.pdn", problems);
        self.launch(&["damas"], &self.catalog.say(&text!("damas-name")));
        self.see_menus();
        self.desktop.keys("ctrl+shift+p");
        self.see(text!("file-name"));
        self.desktop.enter(&file);
        self.shoot("e0-problems");
        self.desktop.keys("Return");
        self.desktop.play("10x19");
        self.see(text!("solved"));
        self.shoot("e1-problem-solved");
        self.click(text!("problems-list"));
        self.shoot("e2-ticks");
        self.after("Down Return", "e3-second-problem");
        self.click(text!("exercise-solution"));
        self.shoot("e4-solution");
        self.desktop.keys("ctrl+p");
        self.click(text!("worksheet-print"));
        std::thread::sleep(3 * SETTLING);
        self.photograph("e5-printer");
    }
}
