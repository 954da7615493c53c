//! Shorthand for the buttons, sheets and choosers of a content, in its language.

use gtk::prelude::*;
use messages::{Text, text};
use screens::shell::CommandTable;

use super::actions;
use super::content::Frame;
use crate::widgets::file_chooser::FileChooser;
use crate::widgets::sheet::Sheet;
use crate::widgets::{self, centred, column, short_paragraph};

/// The width of a sheet that only asks a question.
pub const QUESTION_WIDTH: i32 = 440;

impl<E: Clone + 'static> Frame<E> {
    /// A text in the content's language.
    pub fn say(&self, text: Text) -> String {
        self.catalog.say(&text)
    }

    /// A button that sends an event.
    pub fn button(&self, label: Text, event: E) -> gtk::Button {
        let button = gtk::Button::with_label(&self.say(label));
        self.connect(&button, event);
        button
    }

    /// Makes a button send an event.
    pub fn connect(&self, button: &gtk::Button, event: E) {
        let sender = self.sender.clone();
        button.connect_clicked(move |_| sender.send(event.clone()));
    }

    /// A button that gives a command, and is greyed while that is not allowed.
    pub fn command_button(&self, command: impl CommandTable) -> gtk::Button {
        let row = command.row();
        let name = self.say(row.label);
        let button =
            row.icon.map_or_else(|| gtk::Button::with_label(&name), gtk::Button::from_icon_name);
        if row.icon.is_some() {
            widgets::name_icon(&button, &name);
        }
        button.set_action_name(Some(&actions::detailed_name(command)));
        button
    }

    /// A sheet with a heading, and a button that goes back, which has the focus.
    pub fn sheet(&self, title: Text, width: i32, back: gtk::Button) -> Sheet {
        let title = self.say(title);
        let content = column(10, &[centred(short_paragraph(&title, &["title-2"], 3)).as_ref()]);
        let focus = back.clone().upcast();
        Sheet {
            title,
            width,
            content,
            buttons: vec![back.clone()],
            default: back.clone(),
            cancel: back,
            focus,
        }
    }

    /// A sheet that asks before something is lost. Enter and Escape both go back.
    pub fn question(&self, title: Text, body: Text, back: E, (verb, yes): (Text, E)) -> Sheet {
        let mut sheet = self.sheet(title, QUESTION_WIDTH, self.button(text!("cancel"), back));
        sheet.content.append(&centred(short_paragraph(&self.say(body), &[], 10)));
        let confirm = self.button(verb, yes);
        confirm.add_css_class("destructive-action");
        sheet.buttons.push(confirm);
        sheet
    }

    /// A chooser that asks where to write a file, and suggests a name made of these words.
    pub fn save_chooser(&self, title: Text, words: &str, ending: &str) -> FileChooser {
        FileChooser {
            action: gtk::FileChooserAction::Save,
            title: self.say(title),
            accept: self.say(text!("export-confirm")),
            cancel: self.say(text!("cancel")),
            name: Some(
                store::suggested_name(&words.split(' ').take(6).collect::<Vec<_>>()) + ending,
            ),
            filters: Vec::new(),
        }
    }
}
