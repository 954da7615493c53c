//! Every window's header: its menus, its content's own parts, the player, the sound and the shortcuts.

use std::cell::Cell;
use std::rc::Rc;

use gtk::prelude::*;
use messages::{Catalog, Text, text};
use screens::shell::{CommandTable, General};

use super::content::Parts;
use super::player_chip::PlayerChip;
use super::{actions, app, menus, shortcuts};
use crate::widgets;
use crate::widgets::adaptive::Adaptive;

/// A header in one language.
pub struct Header {
    /// The bar.
    pub root: Adaptive,
    /// Whose window it is.
    pub player: Rc<PlayerChip>,
    menus: Option<Rc<Menus>>,
}

/// The menu bar, and the button that stands in for it in a narrow window.
struct Menus {
    bar: gtk::PopoverMenuBar,
    button: gtk::MenuButton,
    are_wanted: Cell<bool>,
    are_folded: Cell<bool>,
}

impl Menus {
    fn show(&self) {
        self.bar.set_visible(self.are_wanted.get() && !self.are_folded.get());
        self.button.set_visible(self.are_wanted.get() && self.are_folded.get());
    }
}

impl Header {
    /// The header of a content whose screen has the commands `C`.
    pub fn new<C: CommandTable>(parts: &Parts, catalog: &Rc<Catalog>) -> Self {
        let bar = adw::HeaderBar::new();
        match &parts.header_middle {
            Some(middle) => bar.set_title_widget(Some(middle)),
            None => {
                bar.set_title_widget(Some(&gtk::Box::default()));
                bar.add_css_class("flat");
            }
        }
        let root = Adaptive::new(&bar);
        let keys = shortcuts_button::<C>(catalog);
        let menus = menus::menu_bar::<C>(catalog).map(|menu_bar| {
            Rc::new(Menus {
                bar: menu_bar,
                button: menus::menu_button::<C>(catalog),
                are_wanted: Cell::new(true),
                are_folded: Cell::new(false),
            })
        });
        if let Some(menus) = &menus {
            bar.pack_start(&menus.bar);
            bar.pack_start(&menus.button);
            fold_when_narrow(&root, Rc::clone(menus), keys.clone());
        }
        if let Some(start) = &parts.header_start {
            bar.pack_start(start);
        }
        let player = Rc::new(PlayerChip::new::<C>(catalog));
        let chip = Rc::clone(&player);
        // A narrow header has room for a title or for the player's picture.
        let has_title = parts.header_middle.is_some();
        root.connect_room(move |room| chip.set_parts(!room.narrow || !has_title, !room.narrow));
        let buttons =
            widgets::row(2, &[player.root.as_ref(), sound_switch(catalog).as_ref(), keys.as_ref()]);
        buttons.add_css_class("header-buttons");
        bar.pack_end(&buttons);
        Self { root, player, menus }
    }

    /// Shows or hides the menus.
    pub fn show_menus(&self, are_wanted: bool) {
        if let Some(menus) = &self.menus {
            menus.are_wanted.set(are_wanted);
            menus.show();
        }
    }

    /// Whether a menu is open.
    pub fn has_open_menu(&self) -> bool {
        let Some(menus) = &self.menus else { return false };
        menus::popovers(&menus.bar).chain(menus.button.popover()).any(|menu| menu.is_visible())
    }

    /// Whether a widget is part of the menus.
    pub fn has_in_menus(&self, widget: &gtk::Widget) -> bool {
        let Some(menus) = &self.menus else { return false };
        widget.is_ancestor(&menus.bar) || widget.is_ancestor(&menus.button)
    }

    /// Does something just after a menu closes.
    pub fn connect_menu_closed(&self, action: impl Fn() + Clone + 'static) {
        let Some(menus) = &self.menus else { return };
        for menu in menus::popovers(&menus.bar) {
            menus::after_closing(&menu, action.clone());
        }
        menus::connect_closed(&menus.button, action);
    }
}

/// The menus list the shortcuts too, so in a narrow header that button makes way for the title.
fn fold_when_narrow(header: &Adaptive, menus: Rc<Menus>, shortcuts_button: gtk::Button) {
    header.connect_room(move |room| {
        menus.are_folded.set(room.narrow);
        menus.show();
        shortcuts_button.set_visible(!room.narrow);
    });
}

fn sound_switch(catalog: &Catalog) -> gtk::ToggleButton {
    let sound = gtk::ToggleButton::builder().icon_name("audio-volume-muted-symbolic").build();
    sound.connect_toggled(|sound| {
        sound.set_icon_name(if sound.is_active() {
            "audio-volume-high-symbolic"
        } else {
            "audio-volume-muted-symbolic"
        });
    });
    sound.set_action_name(Some(&format!("app.{}", app::SOUND_ACTION)));
    name_button(sound.upcast_ref(), &text!("sound"), General::Sound, catalog);
    sound
}

fn shortcuts_button<C: CommandTable>(catalog: &Catalog) -> gtk::Button {
    let keys = gtk::Button::from_icon_name("input-keyboard-symbolic");
    keys.set_action_name(Some(&actions::detailed_name(C::from(General::Shortcuts))));
    name_button(&keys, &text!("shortcuts"), General::Shortcuts, catalog);
    keys
}

/// The buttons never take the focus, which belongs to the game, so their tooltips give their keys.
fn name_button(button: &gtk::Button, name: &Text, command: General, catalog: &Catalog) {
    button.set_focusable(false);
    button.add_css_class("flat");
    button.set_tooltip_text(Some(&shortcuts::with_key(name, &command.row(), catalog)));
    widgets::name_for_screen_reader(button, &catalog.say(name));
}
