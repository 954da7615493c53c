//! The buttons at the end of every window's header: the sound switch and the shortcuts.

use gtk::prelude::*;
use messages::{Catalog, Text, text};

use crate::app;
use crate::shell::shortcuts;
use crate::widgets;

/// Both buttons. They never take the focus, which belongs to the game; each has a shortcut.
pub fn buttons(catalog: &Catalog) -> gtk::Box {
    let sound = gtk::ToggleButton::builder().icon_name("audio-volume-muted-symbolic").build();
    sound.connect_toggled(|sound| {
        sound.set_icon_name(if sound.is_active() {
            "audio-volume-high-symbolic"
        } else {
            "audio-volume-muted-symbolic"
        });
    });
    let keys = gtk::Button::from_icon_name("input-keyboard-symbolic");
    let dress = |button: &gtk::Button, name: Text, (action, accelerator): (&str, &str)| {
        let name = catalog.say(&name);
        button.set_action_name(Some(action));
        button.set_focusable(false);
        button.add_css_class("flat");
        button.set_tooltip_text(Some(&format!(
            "{name} ({})",
            shortcuts::spell(accelerator, catalog)
        )));
        widgets::name_for_screen_reader(button, &name);
    };
    dress(sound.upcast_ref(), text!("sound"), app::SOUND);
    dress(&keys, text!("shortcuts"), shortcuts::ACTION);
    let buttons = widgets::row(2, &[sound.as_ref(), keys.as_ref()]);
    buttons.add_css_class("header-buttons");
    buttons
}
