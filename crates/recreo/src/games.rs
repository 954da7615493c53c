//! Which screen and which content make each window. A new game is added here.

use std::any::TypeId;
use std::rc::Rc;
use std::time::Duration;

use gtk::glib;
use players::Club;
use screens::apocalipsis::{Apocalipsis, Opening};
use screens::damas::{self, Damas};
use screens::launcher::Launcher;
use screens::shell::{Errand, Screen};
use screens::snake::Snake;
use screens::tournament::Tournaments;

use crate::apocalipsis::ApocalipsisContent;
use crate::arguments::Destination;
use crate::damas::DamasContent;
use crate::launcher::LauncherContent;
use crate::shell::app::{App, OpenWindow};
use crate::shell::later;
use crate::shell::sender::Sender;
use crate::shell::window::Window;
use crate::snake::SnakeContent;
use crate::tournament::TournamentContent;

/// Opens the window that an errand is for, and hands it over.
pub fn dispatch(app: &Rc<App>, errand: Errand, seed: Option<u64>) {
    let destination = match errand {
        Errand::Players => Destination::Launcher,
        Errand::Tournaments => Destination::Tournaments,
        Errand::History
        | Errand::Practice
        | Errand::Lesson(_)
        | Errand::Play(..)
        | Errand::Invite(..) => Destination::Damas(None),
    };
    open(app, destination, seed, Some(errand));
}

/// Opens a window, or raises it if it is open. Without a seed, each game takes one at random.
pub fn open(app: &Rc<App>, destination: Destination, seed: Option<u64>, errand: Option<Errand>) {
    let own_seed = seed.unwrap_or_else(|| u64::from(glib::random_int()) << 16);
    let documents = app.club.store().documents().to_owned();
    match destination {
        Destination::Launcher => {
            present(app, "recreo", errand, Launcher::new, move |app, screen| {
                let opener = Rc::clone(app);
                let games = Sender::new(move |game| open(&opener, game, seed, None));
                Window::new(app, screen, move |frame, _| {
                    LauncherContent::new(frame, &games, documents.clone())
                })
            })
        }
        Destination::Tournaments => {
            present(app, "recreo", errand, Tournaments::new, |app, screen| {
                Window::new(app, screen, move |frame, _| {
                    TournamentContent::new(frame, documents.clone())
                })
            })
        }
        Destination::Damas(file) => open_damas(app, file.map(damas::Event::Open), errand),
        Destination::Apocalipsis(city) => {
            let screen =
                move |club: &Club| Apocalipsis::new(club, Opening { seed: own_seed, city });
            present(app, "recreo-apocalipsis", errand, screen, |app, screen| {
                Window::new(app, screen, |frame, _| ApocalipsisContent::new(frame))
            });
        }
        Destination::Snake => {
            let screen = move |club: &Club| Snake::new(club, own_seed);
            present(app, "recreo-snake", errand, screen, |app, screen| {
                Window::new(app, screen, |frame, _| SnakeContent::new(frame))
            });
        }
    }
}

/// Opens or raises Damas. A window that is new begins with the event `first`.
pub fn open_damas(app: &Rc<App>, first: Option<damas::Event>, errand: Option<Errand>) {
    present(app, "recreo-damas", errand, Damas::new, |app, screen| {
        let window = Window::new(app, screen, DamasContent::new);
        if let Some(first) = first {
            window.send(first);
        }
        window
    });
}

/// Makes a screen on another thread, since that reads the disk. Then it raises the window that such
/// a screen already has for the same player, or else makes one. `entry` names the desktop's entry.
fn present<S: Screen + Send>(
    app: &Rc<App>,
    entry: &'static str,
    errand: Option<Errand>,
    new_screen: impl FnOnce(&Club) -> S + Send + 'static,
    new_window: impl FnOnce(&Rc<App>, S) -> Rc<dyn OpenWindow> + 'static,
) {
    let app = Rc::clone(app);
    let club = app.club.clone();
    let running = app.hold();
    let show = move |screen: S| {
        // The desktop finds a window's entry and icon by this name.
        glib::set_prgname(Some(entry));
        let player = screen.player().map(|player| player.name.clone());
        // A tournament's game names its own players, so any board will do.
        let is_for_anybody = matches!(errand, Some(Errand::Play(..) | Errand::Invite(..)));
        let suits = |window: &dyn OpenWindow| is_for_anybody || window.player() == player;
        let window = app.present(TypeId::of::<S>(), suits, || new_window(&app, screen));
        if let Some(errand) = errand {
            window.take_errand(errand);
        }
        drop(running);
    };
    later::work(move || new_screen(&club), Duration::ZERO, show);
}
