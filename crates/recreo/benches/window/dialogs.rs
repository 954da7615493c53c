//! How long each dialog of Damas takes to open, from its key or click to its painted frame. It needs the
//! `frame-times` feature.

use std::thread::sleep;
use std::time::Duration;

use crate::desktop::Desktop;
use crate::frames::open_game;
use crate::scenes::SHORT_GAME;

const TARGET: Duration = Duration::from_millis(50);

/// The wait after each step, which lets the window finish before the next.
const PAUSE: Duration = Duration::from_millis(350);

/// Each round is a new run of the program, since a dialog is slowest the first time.
const ROUNDS: usize = 5;

/// One run of the program, and the time of each dialog that it has opened.
struct Round {
    desktop: Desktop,
    times: Vec<(&'static str, Duration)>,
}

impl Round {
    /// Times the dialog that an act brings up. A form that reads a file first shows itself as busy,
    /// so it is the last one that counts.
    fn time(&mut self, name: &'static str, act: impl FnOnce(&Desktop)) {
        sleep(PAUSE);
        let before = self.desktop.log().len();
        act(&self.desktop);
        sleep(PAUSE);
        let log = self.desktop.log();
        let micros = log[before..].lines().rev().find_map(|line| line.strip_prefix("dialog "));
        let micros = micros.unwrap_or_else(|| panic!("no {name}; run `make bench-frames`"));
        self.times.push((name, Duration::from_micros(micros.parse().unwrap())));
    }

    /// Times the dialog of a key, and leaves it open.
    fn open(&mut self, name: &'static str, key: &str) {
        self.time(name, |desktop| desktop.keys(key));
    }

    /// Times the dialog of a key, and closes it.
    fn visit(&mut self, name: &'static str, key: &str) {
        self.open(name, key);
        self.desktop.keys("Escape");
    }

    fn in_a_game(&mut self) {
        self.visit("help", "F1");
        self.visit("shortcuts", "ctrl+question");
        self.visit("about", "ctrl+i");
        self.visit("endgames", "ctrl+shift+t");
        self.visit("unsaved game", "ctrl+t");
        self.open("save", "ctrl+s");
        self.desktop.keys("a");
        self.visit("overwrite", "Return");
        self.desktop.keys("Escape");
        self.open("export", "ctrl+e");
        self.desktop.keys("c l u b");
        self.visit("add to a file", "Return");
        self.desktop.keys("Escape");
        self.visit("draw offer", "ctrl+d");
        self.open("resign", "ctrl+r");
        // After a move the result waits for the piece to land, but after a resignation it does not.
        self.desktop.keys("Tab");
        self.visit("result", "Return");
    }

    fn after_a_win(&mut self) {
        self.visit("records", "ctrl+m");
        self.visit("finished games", "ctrl+shift+o");
        self.visit("new game", "ctrl+n");
        self.open("open", "ctrl+o");
        self.desktop.keys("c l u b");
        self.visit("pick among 200 games", "Return");
    }

    fn in_an_analysis(&mut self) {
        self.desktop.keys("ctrl+a Home");
        self.desktop.play("9-13");
        self.open("comment", "F2");
        self.desktop.keys("a Return");
        self.time("remove a variation", |desktop| desktop.click("Borrar variante"));
        self.desktop.keys("Escape");
        self.visit("unsaved study", "ctrl+n");
    }
}

fn round() -> Vec<(&'static str, Duration)> {
    let mut round = Round { desktop: Desktop::new(1600, 900), times: Vec::new() };
    let game = format!("[Event \"Club\"][Black \"Ana\"][White \"Beto\"] {SHORT_GAME} 1-0\n");
    round.desktop.write("club.pdn", &game.repeat(200));
    open_game(&mut round.desktop, "[Event \"x\"] *", "Turno de");
    round.desktop.play("11-15");
    round.in_a_game();

    open_game(&mut round.desktop, "[Event \"y\"] *", "Turno de");
    round.desktop.play("11-15");
    round.desktop.see("Casilla 15, ficha negra");
    round.desktop.launch(&["damas"], "Damas Inglesas");
    round.desktop.see("Barra de menús");
    round.time("discard a game", |desktop| desktop.click("Descartar"));

    let (all_but_last, last) = SHORT_GAME.rsplit_once(' ').unwrap();
    let tags = "[DamVersion \"1\"][GameId \"1\"][Elapsed \"95\"][Assisted \"no\"]";
    open_game(&mut round.desktop, &format!("{tags} {all_but_last}"), "Ir al final");
    round.desktop.click("Ir al final");
    round.desktop.play(last);
    round.desktop.see("Entraste en los mejores tiempos");
    round.desktop.keys("Escape");
    round.after_a_win();
    round.in_an_analysis();
    round.times
}

/// Prints a row for each dialog.
pub fn measure() {
    let rounds: Vec<_> = (0..ROUNDS).map(|_| round()).collect();
    for (index, (name, _)) in rounds[0].iter().enumerate() {
        let mut times: Vec<_> = rounds.iter().map(|round| round[index].1).collect();
        times.sort();
        let slow = times.iter().filter(|&&time| time > TARGET).count();
        print!("Damas, dialog: {name}\t{ROUNDS} openings\tmedian {:.1?}", times[ROUNDS / 2]);
        println!("\tworst {:.1?}\t{slow} over {TARGET:?}", times[ROUNDS - 1]);
    }
}
