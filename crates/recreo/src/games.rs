//! Which screen and which content make each window. A new game is added here.

use std::rc::Rc;

use gtk::glib;
use screens::apocalipsis::{Apocalipsis, Opening};
use screens::damas::{self, Damas};
use screens::launcher::Launcher;
use screens::snake::Snake;

use crate::apocalipsis::ApocalipsisContent;
use crate::arguments::Destination;
use crate::damas::DamasContent;
use crate::launcher::LauncherContent;
use crate::shell::app::{App, OpenWindow};
use crate::shell::sender::Sender;
use crate::shell::window::Window;
use crate::snake::SnakeContent;

/// Opens a window, or raises it if it is open. Without a seed, each game takes one at random.
pub fn open(app: &Rc<App>, destination: Destination, seed: Option<u64>) {
    let name = match destination {
        Destination::Launcher => "recreo",
        Destination::Damas(_) => "recreo-damas",
        Destination::Apocalipsis(_) => "recreo-apocalipsis",
        Destination::Snake => "recreo-snake",
    };
    app.present(name, || new_window(app, destination, seed));
}

fn new_window(app: &Rc<App>, destination: Destination, seed: Option<u64>) -> Rc<dyn OpenWindow> {
    let store = app.store.clone();
    let own_seed = seed.unwrap_or_else(|| u64::from(glib::random_int()) << 16);
    match destination {
        Destination::Launcher => {
            let opener = Rc::clone(app);
            let games = Sender::new(move |game| open(&opener, game, seed));
            Window::new(app, Launcher, move |frame, _| LauncherContent::new(frame, &games))
        }
        Destination::Damas(file) => {
            let window = Window::new(app, Damas::new(store), DamasContent::new);
            if let Some(file) = file {
                window.send(damas::Event::Open(file));
            }
            window
        }
        Destination::Apocalipsis(city) => {
            let screen = Apocalipsis::new(store, Opening { seed: own_seed, city });
            Window::new(app, screen, |frame, _| ApocalipsisContent::new(frame))
        }
        Destination::Snake => {
            Window::new(app, Snake::new(store, own_seed), |frame, _| SnakeContent::new(frame))
        }
    }
}
