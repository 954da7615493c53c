//! Every window's header: its menus, its content's own parts, the sound switch and the shortcuts.

use gtk::glib;
use gtk::prelude::*;
use messages::{Catalog, Text, text};
use screens::shell::{CommandTable, General};

use super::content::Parts;
use super::{actions, app, menus, shortcuts};
use crate::widgets;

/// A header in one language.
pub struct Header {
    /// The bar.
    pub root: adw::HeaderBar,
    menu_bar: Option<gtk::PopoverMenuBar>,
}

impl Header {
    /// The header of a content whose screen has the commands `C`.
    pub fn new<C: CommandTable>(parts: &Parts, catalog: &Catalog) -> Self {
        let root = adw::HeaderBar::new();
        match &parts.header_middle {
            Some(middle) => root.set_title_widget(Some(middle)),
            None => {
                root.set_title_widget(Some(&gtk::Box::default()));
                root.add_css_class("flat");
            }
        }
        let menu_bar = menus::menu_bar::<C>(catalog);
        if let Some(menu_bar) = &menu_bar {
            root.pack_start(menu_bar);
        }
        if let Some(start) = &parts.header_start {
            root.pack_start(start);
        }
        root.pack_end(&buttons::<C>(catalog));
        Self { root, menu_bar }
    }

    /// Shows or hides the menus.
    pub fn show_menus(&self, is_wanted: bool) {
        if let Some(menu_bar) = &self.menu_bar {
            menu_bar.set_visible(is_wanted);
        }
    }

    /// Whether a menu is open.
    pub fn has_open_menu(&self) -> bool {
        self.menu_bar.iter().flat_map(menus::popovers).any(|menu| menu.is_visible())
    }

    /// Whether a widget is part of the menus.
    pub fn has_in_menus(&self, widget: &gtk::Widget) -> bool {
        self.menu_bar.as_ref().is_some_and(|menu_bar| widget.is_ancestor(menu_bar))
    }

    /// Does something just after a menu closes. By then the next has opened, if the pointer only
    /// moved along the bar.
    pub fn connect_menu_closed(&self, action: impl Fn() + Clone + 'static) {
        for menu in self.menu_bar.iter().flat_map(menus::popovers) {
            let action = action.clone();
            menu.connect_closed(move |_| {
                glib::idle_add_local_once(action.clone());
            });
        }
    }
}

/// The sound switch and the button of the shortcuts.
fn buttons<C: CommandTable>(catalog: &Catalog) -> gtk::Box {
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

    let keys = gtk::Button::from_icon_name("input-keyboard-symbolic");
    keys.set_action_name(Some(&actions::detailed_name(C::from(General::Shortcuts))));
    name_button(&keys, &text!("shortcuts"), General::Shortcuts, catalog);

    let buttons = widgets::row(2, &[sound.as_ref(), keys.as_ref()]);
    buttons.add_css_class("header-buttons");
    buttons
}

/// The buttons never take the focus, which belongs to the game, so their tooltips give their keys.
fn name_button(button: &gtk::Button, name: &Text, command: General, catalog: &Catalog) {
    button.set_focusable(false);
    button.add_css_class("flat");
    button.set_tooltip_text(Some(&shortcuts::with_key(name, &command.row(), catalog)));
    widgets::name_for_screen_reader(button, &catalog.say(name));
}
