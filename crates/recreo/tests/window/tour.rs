//! Photographs every screen and dialog into `target/screenshots`, for people to look at.

use std::path::Path;
use std::time::Duration;

use messages::{Catalog, Language, Text, text};

use crate::desktop::Desktop;
use crate::scenes::{MIDDLE_GAME, SHORT_GAME};
use crate::scenes::{arrows, city};

/// A picture should show the end of any animation, which the tree does not report.
const SETTLING: Duration = Duration::from_millis(700);

struct Tour {
    desktop: Desktop,
    catalog: Catalog,
    name: String,
    size: (u32, u32),
}

impl Tour {
    fn shoot(&self, screen: &str) {
        std::thread::sleep(SETTLING);
        let folder =
            Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("screenshots").join(&self.name);
        std::fs::create_dir_all(&folder).unwrap();
        let file = folder.join(format!("{screen}.png"));
        assert!(
            self.desktop
                .command("import")
                .args(["-window", "root"])
                .arg(file)
                .status()
                .unwrap()
                .success()
        );
    }

    fn see(&self, text: Text) {
        self.desktop.see(&self.catalog.say(&text));
    }

    fn click(&self, text: Text) {
        self.desktop.click(&self.catalog.say(&text));
    }

    /// Opens a dialog or a menu with these keys, and closes it.
    fn visit(&self, keys: &str, screen: &str) {
        self.desktop.keys(keys);
        self.shoot(screen);
        self.desktop.keys("Escape");
    }

    /// Opens a window and fills the screen with it.
    fn launch(&mut self, arguments: &[&str], title: &str) {
        self.desktop.launch(arguments, title);
        let (width, height) = (self.size.0.to_string(), self.size.1.to_string());
        self.desktop.xdotool(&[
            "getwindowfocus",
            "windowsize",
            &width,
            &height,
            "mousemove",
            "0",
            "0",
        ]);
    }

    fn open(&mut self, name: &str, text: &str) {
        let (file, title) =
            (self.desktop.write(name, text), self.catalog.say(&text!("damas-name")));
        self.launch(&[&file], &title);
        self.see(text!("menu-bar"));
    }

    fn first_steps(&mut self) {
        self.launch(&[], "Recreo");
        self.shoot("01-launcher");
        self.launch(&["damas"], &self.catalog.say(&text!("damas-name")));
        self.shoot("02-presentation");
        self.see(text!("menu-bar"));
        self.shoot("03-idle");
        self.visit("F10", "04-menu");
        self.visit("F10 Right", "05-menu-tools");
        self.visit("ctrl+n", "06-new-game");
        self.visit("ctrl+m", "07-no-records");
        self.visit("ctrl+i", "08-about");
        self.visit("ctrl+o", "09-open-empty");
        self.visit("F1", "10-rules");
        self.visit("F1 End", "11-rules-end");
        self.desktop.keys("F1");
        self.click(text!("help-instructions"));
        self.shoot("12-instructions");
        self.click(text!("help-shortcuts"));
        self.shoot("13-shortcuts");
    }

    fn a_game(&mut self) {
        self.open("ana.dam", MIDDLE_GAME);
        self.see(text!("replay-next"));
        self.desktop.keys("Return Return Return");
        self.shoot("14-replay");
        self.click(text!("replay-skip"));
        self.shoot("15-replay-over");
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
        self.visit("ctrl+r", "20-resign");
        self.visit("ctrl+s", "21-save");
        self.visit("ctrl+s question Return", "22-save-refused");
        self.visit("ctrl+s a n a Return", "23-overwrite");
        self.desktop.keys("Escape");
        self.desktop.write("typo.pdn", "1. 11-15 22-18 2. 9-13 *");
        self.visit("ctrl+o t y p o Return", "24-open-refused");
        self.desktop.write("club.pdn", &format!("[Event \"Club\"][Black \"Ana\"][White \"Beto\"] {SHORT_GAME} 1-0\n[Event \"Club\"] 1. 21-17 *\n").repeat(9));
        self.visit("ctrl+o c l u b Return", "25-which-game");
    }

    fn study(&mut self) {
        self.open("ana.dam", MIDDLE_GAME);
        self.click(text!("replay-skip"));
        self.desktop.keys("ctrl+h");
        self.see(text!("hint-piece", square = 11_u8));
        std::thread::sleep(2 * SETTLING);
        self.shoot("80-hint-piece");
        self.after("ctrl+h", "81-hint-move");
        self.visit("F10 Right Right", "82-menu-study");
        self.visit("ctrl+shift+t", "83-endgames");
        self.after("ctrl+g", "84-reviewing");
        self.see(text!("review-done"));
        self.shoot("85-reviewed");
        self.click(text!("review-next"));
        self.shoot("86-mistake");
        self.desktop.keys("F2");
        self.desktop.see_dialog(&self.catalog.say(&text!("comment-title")));
        self.desktop.xdotool(&["type", "<b>Ana & Beto</b>, 2026"]);
        self.shoot("87-comment");
        self.desktop.keys("Return");
        self.click(text!("review-better"));
        self.click(text!("tab-lines"));
        self.shoot("88-analysis");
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
        self.after("ctrl+p", "93-puzzle");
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
    }

    fn two_people(&mut self) {
        const PLAYERS: &str = "[Black \"Ana\"][White \"Beto\"]";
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
        for (game, seconds) in [(1, 95), (2, 431), (3, 1260), (4, 207), (5, 188)] {
            let tags = format!(
                "[DamVersion \"1\"][GameId \"{game}\"][Elapsed \"{seconds}\"][Assisted \"{}\"]",
                ["no", "yes"][game % 2]
            );
            self.open(
                "won.dam",
                &format!("{PLAYERS}{tags} {}", SHORT_GAME.rsplit_once(' ').unwrap().0),
            );
            self.click(text!("replay-skip"));
            self.desktop.play("30x21");
            self.see(text!("records-entered"));
        }
        self.shoot("31-victory");
        self.desktop.keys("Escape");
        self.shoot("32-finished");
        self.visit("ctrl+m", "33-records");
    }

    /// Presses some keys and photographs the result.
    fn after(&self, keys: &str, screen: &str) {
        self.desktop.keys(keys);
        self.shoot(screen);
    }

    fn installing(&mut self) {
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
        self.after("Escape Escape Return", "49-game-menu");
        self.after("Right Return", "50-instructions");
        self.after("End", "51-instructions-end");
        self.after("Escape Right Right Return", "52-credits");
    }

    fn cities(&mut self) {
        let route = apocalipsis::deal(apocalipsis::Tier::Hard, 11).1;
        self.after("Escape Return Up Up", "53-modes");
        self.after("Return", "54-city");
        self.after(&arrows(&route[..9]), "55-city-under-way");
        self.after(&arrows(&route[9..]), "56-escaped");
        self.after("Escape Right Return", "57-campaign");
        self.after("Return", "58-first-district");
        self.click(text!("practice-on"));
        self.after("Up ctrl+h", "59-practice");
        self.after("Escape Escape Left Left Return x Return", "60-paste");
        let endings = [
            ("..Z......./........../.#......../...T......", "Up Up Up", "61-bitten"),
            ("^........./.....T....", "Up", "62-detected"),
            (".#......../#.#......./T.........", "Right Up", "63-trapped"),
        ];
        for (rows, keys, screen) in endings {
            self.launch(&["apocalipsis", "--city", &city(rows)], "Apocalipsis");
            self.see(text!("city-steps"));
            self.after(keys, screen);
        }
    }

    fn snake(&mut self) {
        self.launch(&["snake", "--seed", &crate::snake::seed_with_a_pill_ahead()], "Snake");
        self.shoot("70-start");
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

fn tour(language: Language, scheme: &str, size: (u32, u32), route: fn(&mut Tour)) {
    let name = format!("{}-{scheme}-{}x{}", language.code(), size.0, size.1);
    // A list such as `es-light-800,en-dark` narrows the tours to those.
    if std::env::var("RECREO_TOURS")
        .is_ok_and(|wanted| !wanted.split(',').any(|part| name.contains(part)))
    {
        return;
    }
    let mut desktop = Desktop::new(size.0, size.1);
    desktop.set("LANGUAGE", language.code());
    desktop.set("ADW_DEBUG_COLOR_SCHEME", &format!("prefer-{scheme}"));
    route(&mut Tour { desktop, catalog: Catalog::new(language), name, size });
}

/// Takes a route in both languages, small and large, in each of these colour schemes.
fn tours(schemes: &[&str], route: fn(&mut Tour)) {
    for size in [(800, 600), (1600, 900)] {
        std::thread::scope(|scope| {
            for language in Language::ALL {
                for scheme in schemes {
                    scope.spawn(move || tour(language, scheme, size, route));
                }
            }
        });
    }
}

#[test]
#[ignore = "takes pictures; run `make screenshots`"]
fn the_launcher_and_damas() {
    tours(&["light", "dark"], |tour| {
        tour.first_steps();
        tour.a_game();
        tour.two_people();
    });
}

#[test]
#[ignore = "takes pictures; run `make screenshots`"]
fn the_study_tools() {
    tours(&["light", "dark"], Tour::study);
}

#[test]
#[ignore = "takes pictures; run `make screenshots`"]
fn apocalipsis_where_it_is_always_night() {
    tours(&["light"], |tour| {
        tour.installing();
        tour.cities();
    });
}

#[test]
#[ignore = "takes pictures; run `make screenshots`"]
fn snake() {
    tours(&["light", "dark"], Tour::snake);
}
