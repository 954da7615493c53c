//! `recreo`: the launcher and the games' windows. This is the only crate that knows GTK.

mod about;
mod apocalipsis;
mod arguments;
mod damas;
mod games;
mod launcher;
mod meeting;
mod paint;
mod people;
mod renderer;
mod shell;
mod snake;
mod sound;
mod tournament;
mod widgets;

use std::process::ExitCode;

use command_line::CommandLine;
use gtk::glib;
use messages::{Language, text};
use players::{Club, roster};
use screens::damas::Event;
use screens::settings::Settings;
use screens::shell::Setting;
use store::Store;

use crate::arguments::Arguments;
use crate::meeting::Meeting;
use crate::shell::app::Stored;

fn main() -> ExitCode {
    renderer::choose();
    let documents = glib::user_special_dir(glib::UserDirectory::Documents);
    let store = Store::from_environment().with_documents(documents);
    let settings = store.open::<Settings>();
    let command_line =
        CommandLine::new(settings.language().unwrap_or_else(Language::from_environment));
    let Arguments { destination, meeting, seed, player } = match arguments::parse(&command_line) {
        Ok(parsed) => parsed,
        Err(code) => return code,
    };
    // The database opens on its own thread while GTK starts.
    let (listener, news) = async_channel::unbounded();
    let first_player = phrases::first_player(&command_line.catalog);
    let club = Club::open(&store, first_player, move |news| _ = listener.try_send(news));
    if let Some(player) = player {
        club.change(move |db| roster::choose(db, &player));
    }
    glib::set_application_name(about::NAME);
    if gtk::init().is_err() {
        command_line.complain(&text!("cli-no-display"));
        return ExitCode::from(2);
    }
    let lobby = match meeting.map(Meeting::begin).transpose() {
        Ok(lobby) => lobby,
        Err(reason) => {
            command_line.complain(&reason);
            return ExitCode::FAILURE;
        }
    };
    shell::app::run(
        Stored { settings: Setting::of(settings, &club), club, news },
        command_line.catalog,
        move |app| match lobby {
            Some(lobby) => games::open_damas(app, Some(Event::Lobby(lobby)), None),
            None => games::open(app, destination, seed, None),
        },
        move |app, errand| games::dispatch(app, errand, seed),
    )
}
