//! From a key going down to a command of a screen's table.

use std::cell::Cell;
use std::rc::Rc;

use gtk::gdk::{self, Key, KeyMatch};
use gtk::prelude::*;
use screens::shell::CommandTable;

/// No keyboard waits longer than this to repeat, in milliseconds. A later press is a new one,
/// whose release went to a menu or another window.
const LONGEST_DELAY: u32 = 1200;

/// Whether a key is either of the two Enter keys.
pub fn is_enter(key: Key) -> bool {
    off_the_keypad(key) == Key::Return
}

/// Which arrow a key is, clockwise from 0 for up.
pub fn arrow(key: Key) -> Option<usize> {
    [Key::Up, Key::Right, Key::Down, Key::Left].iter().position(|&own| own == off_the_keypad(key))
}

/// The key that one of the keypad's stands for, with Num Lock on or off.
fn off_the_keypad(key: Key) -> Key {
    match key {
        Key::KP_Up | Key::KP_8 => Key::Up,
        Key::KP_Right | Key::KP_6 => Key::Right,
        Key::KP_Down | Key::KP_2 => Key::Down,
        Key::KP_Left | Key::KP_4 => Key::Left,
        Key::KP_End | Key::KP_1 => Key::End,
        Key::KP_Enter => Key::Return,
        other => other,
    }
}

/// The letter that the present layout has on the key at the place of a letter of QWERTY.
pub fn letter_at_place(letter: char) -> char {
    let typed = || {
        let meanings =
            gdk::Display::default()?.map_keycode(platform::key_code_of_place(letter)?)?;
        meanings.first()?.1.to_upper().to_unicode()
    };
    typed().unwrap_or(letter.to_ascii_uppercase())
}

/// A key going down.
pub struct Press {
    event: gdk::KeyEvent,
    /// Whether it is being held.
    pub is_repeated: bool,
}

impl Press {
    /// What it means in the present layout.
    pub fn key(&self) -> Key {
        self.event.keyval()
    }

    /// Its key, or its Latin letter in another group of the layout if the present one has none.
    fn latin_key(&self) -> Key {
        let key = off_the_keypad(self.key()).to_lower();
        if key.to_unicode().is_none_or(|letter| letter.is_ascii()) {
            return key;
        }
        let meanings = self.event.display().and_then(|own| own.map_keycode(self.event.keycode()));
        let mut keys = meanings.into_iter().flatten().map(|(_, key)| key.to_lower());
        keys.find(|key| key.to_unicode().is_some_and(|letter| letter.is_ascii())).unwrap_or(key)
    }
}

/// One way to give a command.
struct Binding<C> {
    command: C,
    key: Key,
    modifiers: gdk::ModifierType,
    is_by_place: bool,
}

/// How well a press fits a binding, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Exact,
    /// It would be exact in another of the keyboard's layouts.
    OtherLayout,
    /// The binding has no modifier, so a finger resting on one does not matter.
    Bare,
}

impl<C> Binding<C> {
    fn fit(&self, press: &Press) -> Option<Fit> {
        if self.is_by_place {
            let code = platform::key_code_of_place(self.key.to_unicode()?)?;
            return (code == press.event.keycode()).then_some(Fit::Bare);
        }
        if self.modifiers.is_empty() {
            return (press.latin_key() == self.key).then_some(Fit::Bare);
        }
        match press.event.matches(self.key, self.modifiers) {
            KeyMatch::Exact => Some(Fit::Exact),
            KeyMatch::Partial => Some(Fit::OtherLayout),
            _ => None,
        }
    }
}

/// The keys of a table of commands.
pub struct Keymap<C>(Vec<Binding<C>>);

impl<C: CommandTable> Keymap<C> {
    /// Reads the table.
    pub fn new() -> Self {
        let mut bindings = Vec::new();
        for command in C::all() {
            let row = command.row();
            let keys = row.keys.iter().chain(row.aliases).copied();
            for (key, modifiers) in keys.filter_map(gtk::accelerator_parse) {
                bindings.push(Binding { command, key, modifiers, is_by_place: row.is_by_place });
            }
        }
        Self(bindings)
    }

    /// The command that a press gives, of those that are allowed.
    pub fn command(&self, press: &Press, allows: impl Fn(C) -> bool) -> Option<C> {
        let fitting = self.0.iter().filter_map(|own| Some((own.fit(press)?, own.command)));
        let best = fitting.filter(|&(_, command)| allows(command)).min_by_key(|&(fit, _)| fit);
        best.map(|(_, command)| command)
    }
}

/// The key that is down.
#[derive(Clone, Copy)]
struct Held {
    code: u32,
    /// When it last went down or repeated.
    time: u32,
    /// Whether the listener has dealt with it, so that its repeats are no widget's either.
    was_taken: bool,
}

/// Hands a window's key presses to `listener` before any widget sees them. The listener says
/// whether it has dealt with the key.
pub fn listen(window: &impl IsA<gtk::Widget>, listener: impl Fn(&Press) -> bool + 'static) {
    let held = Rc::new(Cell::new(None::<Held>));
    let released = Rc::clone(&held);
    let keys = gtk::EventControllerKey::new();
    keys.set_propagation_phase(gtk::PropagationPhase::Capture);
    keys.connect_key_pressed(move |keys, _, code, _| {
        let Some(event) = keys.current_event().and_then(|event| event.downcast().ok()) else {
            return gtk::glib::Propagation::Proceed;
        };
        let time = keys.current_event_time();
        let is_same =
            |last: &Held| last.code == code && time.wrapping_sub(last.time) < LONGEST_DELAY;
        let earlier = held.get().filter(is_same);
        let is_taken = listener(&Press { event, is_repeated: earlier.is_some() })
            || earlier.is_some_and(|earlier| earlier.was_taken);
        held.set(Some(Held { code, time, was_taken: is_taken }));
        is_taken.into()
    });
    keys.connect_key_released(move |_, _, code, _| {
        released.set(released.get().filter(|held| held.code != code));
    });
    window.add_controller(keys);
}

#[cfg(test)]
mod tests {
    use screens::{apocalipsis, damas, launcher, snake};

    use super::*;

    /// A misspelt key would be left out of the keymap in silence.
    fn check<C: CommandTable>() {
        for command in C::all() {
            let row = command.row();
            assert!(!row.keys.is_empty(), "{command:?} has no key");
            for written in row.keys.iter().chain(row.aliases) {
                let name =
                    written.replace("<Control>", "").replace("<Shift>", "").replace("<Alt>", "");
                let key = Key::from_name(name).unwrap_or_else(|| panic!("{written} is no key"));
                let place = key.to_unicode().and_then(platform::key_code_of_place);
                assert!(!row.is_by_place || place.is_some(), "{written} has no known place");
            }
        }
    }

    #[test]
    fn every_key_of_every_table_exists() {
        check::<launcher::Command>();
        check::<damas::Command>();
        check::<apocalipsis::Command>();
        check::<snake::Command>();
    }
}
