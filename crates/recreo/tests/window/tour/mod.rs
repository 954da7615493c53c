//! Photographs the real windows: `make screenshots` for the manual, and `make tour` for people to
//! look every screen over.

mod apocalipsis;
mod damas;
mod manual;
mod snake;
mod study;

use std::path::{Path, PathBuf};
use std::time::Duration;

use messages::{Catalog, Language, Text, text};

use crate::desktop::Desktop;

/// A picture should show the end of any animation, which the tree does not report.
const SETTLING: Duration = Duration::from_millis(700);

/// A desktop to tour on: its name, size and scale, and a variable that sets its style.
type Look = (&'static str, (u32, u32), u32, (&'static str, &'static str));

/// What a panel leaves of an 800×600 screen.
const SMALL: (u32, u32) = (800, 568);

const LIGHT: (&str, &str) = ("ADW_DEBUG_COLOR_SCHEME", "prefer-light");
const DARK: (&str, &str) = ("ADW_DEBUG_COLOR_SCHEME", "prefer-dark");
const LOOKS: [Look; 9] = [
    ("light-800", SMALL, 1, LIGHT),
    ("dark-800", SMALL, 1, DARK),
    ("contrast-800", SMALL, 1, ("ADW_DEBUG_HIGH_CONTRAST", "1")),
    ("light-1600", (1600, 900), 1, LIGHT),
    ("dark-2x", (1600, 1200), 2, DARK),
    ("phone-360", (360, 640), 1, LIGHT),
    ("half-683", (683, 700), 1, LIGHT),
    ("low-480", (800, 480), 1, DARK),
    ("monitor-1920", (1920, 1080), 1, LIGHT),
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
        let (_, size, scale, (variable, style)) = look;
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
        self.window = self.desktop.xdotool(&["getwindowfocus"]).trim().to_owned();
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
                let name = format!("{}-{}", language.code(), look.0);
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
            scope.spawn(move || {
                Tour::new(language, ("", (900, 640), 1, LIGHT), folder, ending).manual()
            });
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
        tour.first_steps();
        tour.a_game();
        tour.two_people();
    });
}

#[test]
#[ignore = "takes pictures; run `make tour`"]
fn all_of_the_study_tools() {
    tours(Tour::study);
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
    tours(Tour::snake);
}
