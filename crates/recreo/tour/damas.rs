//! The launcher and Damas.

use messages::{Text, text};

use super::{SETTLING, Tour};
use crate::scenes::{MIDDLE_GAME, SHORT_GAME};

const PLAYERS: &str = "[Black \"Ana\"][White \"Beto\"]";

impl Tour {
    pub(super) fn launcher(&mut self) {
        self.launch(&[], "Recreo");
        self.shoot("01-launcher");
        self.after("ctrl+question", "01-launcher-keys");
    }

    pub(super) fn first_steps(&mut self) {
        self.launch(&["damas"], &self.catalog.say(&text!("damas-name")));
        self.shoot("02-presentation");
        self.see_menus();
        self.shoot("03-idle");
        self.visit("F10", "04-menu");
        self.visit("F10 Right", "05-menu-tools");
        self.visit("F10 Left", "05-menu-help");
        self.visit("ctrl+n", "06-new-game");
        self.visit("ctrl+m", "07-no-records");
        self.visit("ctrl+i", "08-about");
        self.visit("ctrl+o", "09-open-empty");
        self.visit("ctrl+question", "09-shortcuts");
        self.after("F1", "10-rules");
        self.visit("End", "11-rules-end");
        self.desktop.keys("F1");
        self.click(text!("help-instructions"));
        self.shoot("12-instructions");
        self.click(text!("help-shortcuts"));
        self.shoot("13-shortcuts");
    }

    pub(super) fn a_game(&mut self) {
        self.open("ana.dam", MIDDLE_GAME);
        self.see(text!("replay-next"));
        self.desktop.keys("Return Return Return");
        self.shoot("14-replay");
        self.click(text!("replay-skip"));
        self.shoot("15-replay-over");
        self.visit("ctrl+r", "15-resign");
        self.desktop.press("11");
        std::thread::sleep(3 * SETTLING);
        self.shoot("16-game");
        self.desktop.press("11 1-6");
        self.shoot("17-missed-against-computer");
        self.desktop.keys("ctrl+z ctrl+k");
        self.desktop.carry("11", "18");
        self.shoot("18-drag-and-numbers");
        self.desktop.xdotool(&["mousemove", "0", "0", "mouseup", "1"]);
        self.visit("ctrl+k ctrl+t", "19-unsaved");
        // The current row is in sight at any size. The tree gives no true place for one that is not.
        self.click(Text::verbatim("18x25"));
        self.shoot("20-computer-waiting");
        self.click(text!("replay-skip"));
    }

    pub(super) fn files(&mut self) {
        self.visit("ctrl+s", "21-save");
        self.visit("ctrl+s question Return", "22-save-refused");
        self.visit("ctrl+s a n a Return", "23-overwrite");
        self.desktop.keys("Escape");
        self.desktop.write("typo.pdn", "1. 11-15 22-18 2. 9-13 *");
        self.visit("ctrl+o t y p o Return", "24-open-refused");
        let good = format!("[Event \"Club\"]{PLAYERS} {SHORT_GAME} 1-0\n");
        let bad = "[Event \"Club\"] 1. 21-17 *\n";
        self.desktop.write("club.pdn", &format!("{good}{bad}").repeat(9));
        self.visit("ctrl+o c l u b Return", "25-which-game");
        self.visit("ctrl+e c l u b Return", "25-add-to-a-file");
        store::write(&self.desktop.file(".config/recreo/damas.toml"), b"").unwrap();
        self.launch(&["damas"], &self.catalog.say(&text!("damas-name")));
        self.see_menus();
        self.shoot("25-unfinished-and-a-warning");
        self.after("Return", "25-resumed-with-a-warning");
    }

    pub(super) fn two_people(&mut self) {
        self.open(
            "huff.pdn",
            &format!("{PLAYERS}[CaptureRule \"huff\"][FEN \"B:W14,K20,23,32:B1,K4,9,10,22\"] *"),
        );
        self.see(text!("moves-none"));
        self.desktop.play("10-15");
        std::thread::sleep(3 * SETTLING);
        self.shoot("26-missed-capture");
        self.desktop.keys("Return");
        self.visit("ctrl+d", "27-draw-offer");
        self.visit("ctrl+d Return", "28-draw");
        self.open("due.pdn", &format!("{PLAYERS}[FEN \"B:W6,14,15,32:B1,12\"] *"));
        self.see(text!("moves-none"));
        self.desktop.press("12");
        self.desktop.keys("Down");
        std::thread::sleep(3 * SETTLING);
        self.shoot("29-capture-due");
        self.desktop.press("1 10");
        self.shoot("30-fork");
    }

    pub(super) fn winners(&mut self) {
        let wins = [("Ana", 95), ("Carla", 431), ("علي", 1260), ("Dora", 207), ("Eva", 188)];
        for (game, (winner, seconds)) in wins.into_iter().enumerate() {
            let tags = format!(
                "[DamVersion \"1\"][GameId \"{game}\"][Elapsed \"{seconds}\"][Assisted \"{}\"]",
                ["no", "yes"][game % 2]
            );
            self.open(
                "won.dam",
                &format!(
                    "[Black \"{winner}\"][White \"Beto\"]{tags} {}",
                    SHORT_GAME.rsplit_once(' ').unwrap().0
                ),
            );
            self.click(text!("replay-skip"));
            self.desktop.play("30x21");
            self.see(text!("records-entered"));
        }
        self.shoot("31-victory");
        self.desktop.keys("Escape");
        self.shoot("32-finished");
        self.visit("ctrl+m", "33-records");
        self.after("ctrl+shift+o", "34-finished-games");
        self.click(text!("delete"));
        self.shoot("34-delete-a-game");
    }

    pub(super) fn unfinished_games(&mut self) {
        for name in ["Ana María de los Ángeles", "علي", "Carla", "Dora"] {
            self.open("left.pdn", &format!("[Black \"{name}\"][White \"Beto\"] *"));
            self.see(text!("moves-none"));
            self.desktop.play("11-15");
            self.see(text!("status-turn", name = "Beto", side = "White"));
        }
        self.launch(&["damas"], &self.catalog.say(&text!("damas-name")));
        self.see_menus();
        self.see(text!("unfinished-title", count = 5_usize));
        self.shoot("35-unfinished-games");
        self.click(text!("unfinished-discard"));
        self.shoot("36-discard");
    }
}
