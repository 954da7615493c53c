//! Photographs the real windows on the window tests' desktop.
//!
//! `manual` takes the pictures of the documents. `all [ROUTE…]` takes every screen with every look
//! into `target/screenshots`, for people to look over.
#![allow(clippy::unwrap_used)]

#[allow(dead_code)]
#[path = "../tests/window/accessibility.rs"]
mod accessibility;
mod album;
mod apocalipsis;
mod camera;
#[allow(dead_code)]
#[path = "../tests/window/club_scenes.rs"]
mod club_scenes;
mod coach;
mod damas;
#[allow(dead_code)]
#[path = "../tests/window/desktop.rs"]
mod desktop;
mod looks;
mod manual;
#[allow(dead_code)]
#[path = "../tests/network/namespaces.rs"]
mod namespaces;
mod players;
mod remote;
mod routes;
#[allow(dead_code)]
#[path = "../tests/window/scenes.rs"]
mod scenes;
#[allow(dead_code)]
#[path = "../tests/window/sight.rs"]
mod sight;
mod snake;
mod story;
mod study;

use std::path::PathBuf;
use std::time::Duration;

use messages::{Catalog, Language, Text, text};

use crate::album::Album;
use crate::desktop::Desktop;
use crate::looks::Look;

/// A picture should show the end of any animation, which the tree does not report.
const SETTLING: Duration = Duration::from_millis(700);

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    match arguments.split_first() {
        Some((job, names)) if job == "manual" => routes::illustrate_the_documents(names),
        Some((job, names)) if job == "all" => routes::take_every_look(names),
        _ => println!("Run `make screenshots` or `make tour`."),
    }
}

/// A desktop, and the person who goes through it with a camera.
struct Tour {
    desktop: Desktop,
    catalog: Catalog,
    size: (u32, u32),
    /// The id of the window on tour.
    window: String,
    folder: PathBuf,
    album: Album,
}

impl Tour {
    fn new(language: Language, look: Look, folder: PathBuf, album: Album) -> Self {
        let Look { size, scale, style: (variable, style), .. } = look;
        let mut desktop = Desktop::new(size.0, size.1);
        desktop.set("LANGUAGE", language.code());
        desktop.set(variable, style);
        // The pictures must not show endgame tables that some test has left.
        let cache = desktop.file(".cache");
        desktop.set("XDG_CACHE_HOME", cache.to_str().unwrap());
        desktop.set_scale(scale);
        std::fs::create_dir_all(&folder).unwrap();
        Self {
            desktop,
            catalog: Catalog::new(language),
            size,
            window: String::new(),
            folder,
            album,
        }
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
