//! Stops a held key from acting again and again, or from answering what its first press brought up.

use std::cell::Cell;
use std::rc::Rc;

use gtk::prelude::*;
use gtk::{gdk, glib};

use crate::app::App;

/// No keyboard waits longer than this to repeat, in milliseconds. A later press is a new one,
/// whose release went to a menu or another window.
const LONGEST_DELAY: u32 = 1200;

/// Whether a key is either of the two Enter keys.
pub fn is_enter(key: gdk::Key) -> bool {
    matches!(key, gdk::Key::Return | gdk::Key::KP_Enter)
}

/// Which arrow a key is, clockwise from 0 for up. The keypad's count with Num Lock on or off.
pub fn arrow(key: gdk::Key) -> Option<usize> {
    use gdk::Key;
    let arrows = [
        [Key::Up, Key::KP_Up, Key::KP_8],
        [Key::Right, Key::KP_Right, Key::KP_6],
        [Key::Down, Key::KP_Down, Key::KP_2],
        [Key::Left, Key::KP_Left, Key::KP_4],
    ];
    arrows.iter().position(|keys| keys.contains(&key))
}

/// A key going down.
pub struct Press {
    /// What it means in the present layout.
    pub key: gdk::Key,
    /// Where it is on the keyboard.
    pub code: u32,
    /// Whether it is being held.
    pub repeated: bool,
    modifiers: gdk::ModifierType,
}

impl Press {
    /// Which arrow it is, clockwise from 0 for up.
    pub fn arrow(&self) -> Option<usize> {
        arrow(self.key)
    }

    /// Its Latin letter, in another group of the layout if the present one has none.
    pub fn letter(&self) -> Option<char> {
        let latin = |key: gdk::Key| key.to_lower().to_unicode().filter(char::is_ascii);
        latin(self.key).or_else(|| {
            let meanings = gdk::Display::default()?.map_keycode(self.code)?;
            meanings.into_iter().find_map(|(_, key)| latin(key))
        })
    }

    /// Its letter, if Control is down.
    pub fn shortcut(&self) -> Option<char> {
        self.letter().filter(|_| self.modifiers.contains(gdk::ModifierType::CONTROL_MASK))
    }

    /// Closes the window or changes the language if that is what the key is for, and says so.
    pub fn act_generally(&self, app: &App, window: &adw::ApplicationWindow) -> bool {
        match self.shortcut() {
            Some('q' | 'w' | 'l') if self.repeated => {}
            Some('q' | 'w') => window.close(),
            Some('l') => app.switch_language(),
            _ => return false,
        }
        true
    }
}

/// Hands a window's key presses to `listener` before any widget sees them. The listener says
/// whether it has dealt with the key.
pub fn listen(window: &impl IsA<gtk::Widget>, listener: impl Fn(Press) -> bool + 'static) {
    let held = Rc::new(Cell::new(None));
    let keys = gtk::EventControllerKey::new();
    keys.set_propagation_phase(gtk::PropagationPhase::Capture);
    keys.connect_key_pressed(glib::clone!(
        #[strong]
        held,
        move |keys, key, code, modifiers| {
            let now = keys.current_event_time();
            let last = held.replace(Some((code, now)));
            let repeated = last
                .is_some_and(|(same, then)| same == code && now.wrapping_sub(then) < LONGEST_DELAY);
            listener(Press { key, code, repeated, modifiers }).into()
        }
    ));
    keys.connect_key_released(move |_, _, code, _| {
        held.set(held.get().filter(|&(last, _)| last != code))
    });
    window.add_controller(keys);
}
