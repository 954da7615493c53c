//! The header's button that shows whose window it is, and leads to the other players.

use std::cell::RefCell;
use std::rc::Rc;

use adw::prelude::*;
use messages::{Catalog, inline, text};
use players::roster::Player;
use screens::shell::{CommandTable, General};

use super::{actions, shortcuts};
use crate::people::avatar;
use crate::widgets::{self, label, row};

/// A name is cut to about this many letters.
const LONGEST_NAME: i32 = 12;

/// The player's picture and name.
pub struct PlayerChip {
    /// All of it.
    pub root: adw::Bin,
    button: gtk::Button,
    picture: adw::Bin,
    name: gtk::Label,
    catalog: Rc<Catalog>,
    shown: RefCell<Option<Player>>,
}

impl PlayerChip {
    /// One that is hidden until it has a player.
    pub fn new<C: CommandTable>(catalog: &Rc<Catalog>) -> Self {
        let picture = adw::Bin::new();
        let name = label("", &[]);
        name.set_ellipsize(gtk::pango::EllipsizeMode::End);
        name.set_max_width_chars(LONGEST_NAME);
        let button = gtk::Button::builder()
            .child(&row(6, &[picture.as_ref(), name.as_ref()]))
            .action_name(actions::detailed_name(C::from(General::Players)))
            .tooltip_text(shortcuts::with_key(
                &General::Players.row().label,
                &General::Players.row(),
                catalog,
            ))
            .css_classes(["flat", "player-chip"])
            .focusable(false)
            .build();
        let root = adw::Bin::builder().child(&button).visible(false).build();
        let catalog = Rc::clone(catalog);
        Self { root, button, picture, name, catalog, shown: RefCell::default() }
    }

    /// Shows a player, or nothing.
    pub fn show(&self, player: Option<&Player>) {
        if self.shown.borrow().as_ref() == player {
            return;
        }
        self.shown.replace(player.cloned());
        self.root.set_visible(player.is_some());
        let Some(player) = player else { return };
        let name = inline(player.name.as_str());
        self.picture.set_child(Some(&avatar::picture(player.avatar, "avatar-small")));
        self.name.set_text(&name);
        let playing = self.catalog.say(&text!("player-chip", name = &*name));
        widgets::name_for_screen_reader(&self.button, &playing);
    }

    /// Says whether there is room for it at all, and for the name in it.
    pub fn set_parts(&self, has_room: bool, has_room_for_name: bool) {
        self.button.set_visible(has_room);
        self.name.set_visible(has_room_for_name);
    }
}
