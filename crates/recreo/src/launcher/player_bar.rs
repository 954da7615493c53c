//! The bar above the cards: who is playing, their page and the tournaments.

use std::cell::RefCell;

use adw::prelude::*;
use messages::{inline, text};
use players::roster::Player;
use screens::launcher::{Command, Event};
use screens::shell::General;

use crate::people::avatar;
use crate::shell::actions;
use crate::shell::content::Frame;
use crate::widgets::fold::{Fold, Folding};
use crate::widgets::{self, column, label, line, row};

const FOLDING: Folding = Folding { row_gap: 10, column_gap: 6, below: 480, even: false };

/// The player's button, and the two beside it.
pub struct PlayerBar {
    /// All of it.
    pub root: adw::Clamp,
    button: gtk::Button,
    picture: adw::Bin,
    name: gtk::Label,
    shown: RefCell<Option<Player>>,
}

impl PlayerBar {
    /// One with no player yet.
    pub fn new(frame: &Frame<Event>) -> Self {
        let picture = adw::Bin::new();
        let name = line("", &["title-4"]);
        let switch = label(&frame.say(text!("players-switch")), &["caption", "dim"]);
        let words = column(0, &[name.as_ref(), switch.as_ref()]);
        words.set_valign(gtk::Align::Center);
        let button = gtk::Button::builder()
            .child(&row(10, &[picture.as_ref(), words.as_ref()]))
            .action_name(actions::detailed_name(Command::from(General::Players)))
            .css_classes(["who-plays"])
            .hexpand(true)
            .build();
        let others = row(8, &[]);
        others.set_homogeneous(true);
        for command in [Command::Progress, Command::Tournaments] {
            others.append(&frame.command_button(command));
        }
        let bar = Fold::new(FOLDING);
        bar.add_css_class("player-bar");
        bar.append(&button);
        bar.append(&others);
        Self { root: widgets::at_most(560, &bar), button, picture, name, shown: RefCell::default() }
    }

    /// Shows who is playing.
    pub fn show(&self, player: &Player, frame: &Frame<Event>) {
        // Names that differ only in case are equal, so the label is always set.
        let name = inline(player.name.as_str());
        self.name.set_text(&name);
        widgets::name_for_screen_reader(
            &self.button,
            &frame.say(text!("player-chip", name = &*name)),
        );
        if self.shown.replace(Some(player.clone())).as_ref() != Some(player) {
            self.picture.set_child(Some(&avatar::picture(player.avatar, "avatar-medium")));
        }
    }
}
