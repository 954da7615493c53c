//! A GTK action for each command, through which menus and buttons give it.

use gtk::gio;
use gtk::prelude::*;
use screens::shell::{CommandTable, Screen};

use super::sender::Sender;

/// The actions of one window.
pub struct Actions<C>(Vec<(C, gio::SimpleAction)>);

/// The name by which a menu item or a button refers to a command's action.
pub fn detailed_name(command: impl CommandTable) -> String {
    format!("win.{}", name(command))
}

fn name(command: impl CommandTable) -> String {
    format!("{command:?}").chars().filter(char::is_ascii_alphanumeric).collect()
}

impl<C: CommandTable> Actions<C> {
    /// Gives a window an action for each of a screen's commands.
    pub fn install(
        window: &adw::ApplicationWindow,
        screen: &impl Screen<Command = C>,
        sender: &Sender<C>,
    ) -> Self {
        let install = |command: C| {
            let action = match screen.is_on(command) {
                Some(is_on) => gio::SimpleAction::new_stateful(&name(command), None, &is_on.into()),
                None => gio::SimpleAction::new(&name(command), None),
            };
            let sender = sender.clone();
            action.connect_activate(move |_, _| sender.send(command));
            window.add_action(&action);
            (command, action)
        };
        Self(C::all().map(install).collect())
    }

    /// Enables the actions that can be given, and sets those that are switches.
    pub fn refresh(&self, screen: &impl Screen<Command = C>, allows: impl Fn(C) -> bool) {
        for (command, action) in &self.0 {
            action.set_enabled(allows(*command));
            if let Some(is_on) = screen.is_on(*command) {
                action.set_state(&is_on.into());
            }
        }
    }
}
