//! `recreo`: the launcher and the games' windows. This is the only crate that knows GTK.

mod apocalipsis;
mod app;
mod arguments;
mod damas;
mod launcher;
mod paint;
mod renderer;
mod shell;
mod snake;
mod sound;
mod widgets;

use std::process::ExitCode;

use command_line::CommandLine;
use gtk::glib;
use messages::{Language, text};
use screens::settings::Settings;
use store::Store;

fn main() -> ExitCode {
    renderer::choose();
    let documents = glib::user_special_dir(glib::UserDirectory::Documents);
    let store = Store::from_environment().with_documents(documents);
    let settings = store.open::<Settings>();
    let command_line =
        CommandLine::new(settings.language().unwrap_or_else(Language::from_environment));
    let (destination, seed) = match arguments::parse(&command_line) {
        Ok(parsed) => parsed,
        Err(code) => return code,
    };
    glib::set_application_name(app::NAME);
    if gtk::init().is_err() {
        command_line.complain(&text!("cli-no-display"));
        return ExitCode::from(2);
    }
    app::run(store, settings, command_line.catalog, destination, seed)
}
