//! Photographs the real windows: `make screenshots` for the manual, and `make tour` for people to
//! look every screen over.

mod apocalipsis;
mod coach;
mod damas;
mod manual;
mod players;
mod snake;
mod story;
mod study;

use std::path::{Path, PathBuf};
use std::time::Duration;

use messages::{Catalog, Language, Text, text};

use crate::desktop::Desktop;

/// A picture should show the end of any animation, which the tree does not report.
const SETTLING: Duration = Duration::from_millis(700);

/// A desktop to tour on.
#[derive(Clone, Copy)]
struct Look {
    name: &'static str,
    size: (u32, u32),
    scale: u32,
    /// The variable that sets its style, and its value.
    style: (&'static str, &'static str),
}

/// What a panel leaves of an 800×600 screen.
const SMALL: (u32, u32) = (800, 568);

const LIGHT: (&str, &str) = ("ADW_DEBUG_COLOR_SCHEME", "prefer-light");
const DARK: (&str, &str) = ("ADW_DEBUG_COLOR_SCHEME", "prefer-dark");
const CONTRAST: (&str, &str) = ("ADW_DEBUG_HIGH_CONTRAST", "1");

const MANUAL: Look = Look { name: "manual", size: (900, 640), scale: 1, style: LIGHT };
const LOOKS: [Look; 9] = [
    Look { name: "light-800", size: SMALL, scale: 1, style: LIGHT },
    Look { name: "dark-800", size: SMALL, scale: 1, style: DARK },
    Look { name: "contrast-800", size: SMALL, scale: 1, style: CONTRAST },
    Look { name: "light-1600", size: (1600, 900), scale: 1, style: LIGHT },
    Look { name: "dark-2x", size: (1600, 1200), scale: 2, style: DARK },
    Look { name: "phone-360", size: (360, 640), scale: 1, style: LIGHT },
    Look { name: "half-683", size: (683, 700), scale: 1, style: LIGHT },
    Look { name: "low-480", size: (800, 480), scale: 1, style: DARK },
    Look { name: "monitor-1920", size: (1920, 1080), scale: 1, style: LIGHT },
];

struct Tour {
    desktop: Desktop,
    catalog: Catalog,
    size: (u32, u32),
    /// The id of the window on tour.
    window: String,
    folder: PathBuf,
    /// What follows a screen's name in its file's.
    ending: &'static str,
}

impl Tour {
    fn new(language: Language, look: Look, folder: PathBuf, ending: &'static str) -> Self {
        let Look { size, scale, style: (variable, style), .. } = look;
        let mut desktop = Desktop::new(size.0, size.1);
        desktop.set("LANGUAGE", language.code());
        desktop.set(variable, style);
        desktop.set_scale(scale);
        std::fs::create_dir_all(&folder).unwrap();
        Self {
            desktop,
            catalog: Catalog::new(language),
            size,
            window: String::new(),
            folder,
            ending,
        }
    }

    fn shoot(&self, screen: &str) {
        self.desktop.until("names on every control", |_| Some(()));
        self.photograph(screen);
    }

    /// The same for a dialog of GTK's own, whose controls Recreo cannot name.
    fn photograph(&self, screen: &str) {
        std::thread::sleep(SETTLING);
        let geometry = self.desktop.xdotool(&["getwindowgeometry", &self.window]);
        let whole = format!("{}x{}", self.size.0, self.size.1);
        assert!(geometry.contains(&whole), "{screen} outgrows {whole}: {geometry}");
        let mut import = self.desktop.command("import");
        import
            .args(["-window", "root", "-strip"])
            .arg(self.folder.join(format!("{screen}{}", self.ending)));
        assert!(import.status().unwrap().success());
    }

    fn see(&self, text: Text) {
        self.desktop.see(&self.catalog.say(&text));
    }

    fn click(&self, text: Text) {
        self.desktop.reach(&self.catalog.say(&text));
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
        self.fill_screen_with(title);
    }

    fn fill_screen_with(&mut self, title: &str) {
        self.desktop.focus_window(title);
        self.window = self.desktop.xdotool(&["getwindowfocus"]).trim().to_owned();
        let width = self.size.0.to_string();
        let height = self.size.1.to_string();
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

    /// Opens Damas on a new file with this name and text.
    fn open(&mut self, name: &str, text: &str) {
        let file = self.desktop.write(name, text);
        self.launch(&[&file], &self.catalog.say(&text!("damas-name")));
        self.see_menus();
    }

    /// Waits for the presentation of Damas to give way to its menus.
    fn see_menus(&self) {
        let bar = self.catalog.say(&text!("menu-bar"));
        let button = self.catalog.say(&text!("menu-button"));
        self.desktop.see_menus([&bar, &button]);
    }

    /// Presses some keys and photographs the result.
    fn after(&self, keys: &str, screen: &str) {
        self.desktop.keys(keys);
        self.shoot(screen);
    }
}

/// Takes a route with each look, in both languages at once, into `target/screenshots`.
fn tours(route: fn(&mut Tour)) {
    // A list such as `es-light-800,en-dark` narrows the tours to those.
    let wanted = std::env::var("RECREO_TOURS").unwrap_or_default();
    for look in LOOKS {
        std::thread::scope(|scope| {
            for language in Language::ALL {
                let name = format!("{}-{}", language.code(), look.name);
                if wanted.split(',').any(|part| name.contains(part)) {
                    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"))
                        .with_file_name("screenshots")
                        .join(name);
                    scope.spawn(move || route(&mut Tour::new(language, look, folder, ".png")));
                }
            }
        });
    }
}

#[test]
#[ignore = "takes pictures; run `make screenshots`"]
fn the_manual() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/images");
    std::thread::scope(|scope| {
        for (language, ending) in [(Language::English, ".png"), (Language::Spanish, ".es.png")] {
            let folder = folder.clone();
            scope.spawn(move || Tour::new(language, MANUAL, folder, ending).manual());
        }
    });
}

#[test]
#[ignore = "takes pictures; run `make tour`"]
fn all_of_the_highlights() {
    tours(Tour::manual);
}

#[test]
#[ignore = "takes pictures; run `make tour`"]
fn all_of_the_launcher_and_damas() {
    tours(|tour| {
        tour.launcher();
        tour.first_steps();
        tour.a_game();
        tour.files();
        tour.two_people();
        tour.winners();
        tour.unfinished_games();
    });
}

#[test]
#[ignore = "takes pictures; run `make tour`"]
fn all_of_the_study_tools() {
    tours(|tour| {
        tour.review_and_analysis();
        tour.editor_and_library();
        tour.exercises();
    });
}

#[test]
#[ignore = "takes pictures; run `make tour`"]
fn all_of_apocalipsis() {
    tours(|tour| {
        tour.installing();
        tour.cities();
    });
}

#[test]
#[ignore = "takes pictures; run `make tour`"]
fn all_of_snake() {
    tours(|tour| {
        tour.snake();
        tour.duels();
    });
}

#[test]
#[ignore = "takes pictures; run `make tour`"]
fn all_of_the_first_garden() {
    tours(Tour::gardens);
}

#[test]
#[ignore = "takes pictures; run `make tour`"]
fn all_of_the_seasons() {
    tours(Tour::seasons);
}

#[test]
#[ignore = "takes pictures; run `make tour`"]
fn all_of_the_players() {
    tours(|tour| {
        tour.players();
        tour.tournaments();
    });
}

#[test]
#[ignore = "takes pictures; run `make tour`"]
fn all_of_the_coach() {
    tours(|tour| {
        tour.moments();
        tour.practice();
        tour.a_coached_game();
        tour.a_problems_file();
    });
}

#[test]
#[ignore = "takes pictures; run `make tour`"]
fn all_of_the_story() {
    tours(Tour::chapters);
}

#[test]
#[ignore = "takes pictures; run `make tour`"]
fn all_of_the_rules_and_the_city_editor() {
    tours(|tour| {
        tour.city_editor();
        tour.story_rules();
    });
}
