//! Makes the study panel's plain blocks: words, buttons and choices.

use std::rc::Rc;

use draughts::{Piece, Side};
use gtk::prelude::*;
use messages::{Catalog, Text, text};
use screens::damas::{Action, EditorAction, Event, Tone, words};

use crate::damas::art::{self, marks};
use crate::shell::sender::Sender;
use crate::widgets::{self, column, line, paragraph, short_paragraph};

/// What the editor can put on a square. The last empties it.
const BRUSHES: [Option<Piece>; 5] = [
    Some(Piece { side: Side::Black, king: false }),
    Some(Piece { side: Side::Black, king: true }),
    Some(Piece { side: Side::White, king: false }),
    Some(Piece { side: Side::White, king: true }),
    None,
];

/// What blocks are built with.
pub struct Builder {
    /// The texts.
    pub catalog: Rc<Catalog>,
    /// Where actions go.
    pub sender: Sender<Event>,
}

impl Builder {
    /// A text in the present language.
    pub fn say(&self, text: &Text) -> String {
        self.catalog.say(text)
    }

    /// Makes a button send an action. A click leaves the keys with the board.
    pub fn connect(&self, button: &impl IsA<gtk::Button>, action: Action) {
        let sender = self.sender.clone();
        button.as_ref().set_focus_on_click(false);
        button.connect_clicked(move |_| sender.send(Event::Act(action.clone())));
    }

    /// A tool's name, and a line under it.
    pub fn title(&self, title: &Text, subtitle: &Text) -> gtk::Box {
        let title = short_paragraph(&self.say(title), &["title-3"], 2);
        let subtitle = paragraph(&self.say(subtitle), &["dim"]);
        column(0, &[title.as_ref(), subtitle.as_ref()])
    }

    /// A message in a frame.
    pub fn card(&self, tone: Tone, title: &Text, body: &Text) -> gtk::Box {
        let title = self.say(title);
        let card = gtk::Box::builder()
            .accessible_role(gtk::AccessibleRole::Alert)
            .orientation(gtk::Orientation::Vertical)
            .spacing(2)
            .build();
        card.add_css_class("prompt");
        widgets::set_class(&card, "alarming", tone == Tone::Bad);
        widgets::set_class(&card, "cheering", tone == Tone::Good);
        widgets::name_for_screen_reader(&card, &title);
        card.append(&paragraph(&title, &["title-4"]));
        card.append(&short_paragraph(&self.say(body), &[], 8));
        card
    }

    /// A line of small print.
    pub fn caption(&self, words: &Text) -> gtk::Label {
        short_paragraph(&self.say(words), &["caption", "dim"], 2)
    }

    /// A progress bar over its words.
    pub fn progress(&self, words: &Text, share: f64) -> gtk::Box {
        let words = self.say(words);
        let bar = gtk::ProgressBar::builder().fraction(share).build();
        widgets::name_for_screen_reader(&bar, &words);
        column(2, &[bar.as_ref(), line(&words, &["caption", "dim"]).as_ref()])
    }

    /// The button that is expected to be pressed next.
    pub fn suggestion(&self, label: &Text, action: &Action) -> gtk::Button {
        let button = self.button(label, action);
        button.add_css_class("suggested-action");
        button
    }

    /// A row of buttons.
    pub fn buttons(&self, buttons: &[(Text, Action)]) -> gtk::Box {
        let row = widgets::row(5, &[]);
        for (label, action) in buttons {
            row.append(&self.button(label, action));
        }
        row
    }

    fn button(&self, label: &Text, action: &Action) -> gtk::Button {
        let button = gtk::Button::builder().label(self.say(label)).hexpand(true).build();
        self.connect(&button, action.clone());
        button
    }

    /// A row of buttons of which one is pressed.
    pub fn choice(&self, name: &Text, options: &[(Text, Action)], chosen: usize) -> gtk::Box {
        let labels: Vec<_> = options.iter().map(|(label, _)| self.say(label)).collect();
        let (group, buttons) = widgets::choice(&self.say(name), &labels, chosen);
        for (button, (_, action)) in buttons.iter().zip(options) {
            self.connect(button, action.clone());
        }
        group
    }

    /// A list that drops down.
    pub fn menu(&self, name: &Text, options: &[(Text, Action)], chosen: usize) -> gtk::DropDown {
        let labels: Vec<_> = options.iter().map(|(label, _)| self.say(label)).collect();
        let menu = widgets::menu(&self.say(name), &labels, chosen);
        let options = options.to_vec();
        let sender = self.sender.clone();
        menu.connect_selected_notify(move |menu| {
            if let Some((_, action)) = options.get(menu.selected() as usize).cloned() {
                // The action replaces the list, which must first have closed.
                let sender = sender.clone();
                gtk::glib::idle_add_local_once(move || sender.send(Event::Act(action)));
            }
        });
        menu
    }

    /// The editor's brushes, with one in use.
    pub fn palette(&self, in_use: Option<Piece>) -> gtk::Box {
        let palette = gtk::Box::builder().homogeneous(true).spacing(4).build();
        let buttons = BRUSHES.map(|brush| self.brush(brush, brush == in_use));
        for button in &buttons[1..] {
            button.set_group(Some(&buttons[0]));
        }
        for button in &buttons {
            palette.append(button);
        }
        palette
    }

    fn brush(&self, brush: Option<Piece>, is_in_use: bool) -> gtk::ToggleButton {
        let picture = art::emblem(&["token", "coaster"], move |cr| match brush {
            Some(piece) => art::piece(cr, piece),
            None => marks::cross(cr),
        });
        let name = self.say(&match brush {
            Some(piece) => text!("editor-piece", piece = words::piece(piece)),
            None => text!("editor-erase"),
        });
        let button = gtk::ToggleButton::builder()
            .child(&picture)
            .active(is_in_use)
            .tooltip_text(&name)
            .build();
        button.add_css_class("brush");
        widgets::name_for_screen_reader(&button, &name);
        self.connect(&button, Action::Editor(EditorAction::Brush(brush)));
        button
    }
}
