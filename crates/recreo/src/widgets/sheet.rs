//! Dialogs as sheets inside their window, so that they always fit it and never get lost behind it.

use gtk::prelude::*;
use gtk::{gdk, glib};

use super::plain as widgets;

/// What a sheet holds.
pub struct Sheet {
    /// Its accessible name.
    pub title: String,
    /// Its width in pixels.
    pub width: i32,
    /// Everything above the buttons.
    pub content: gtk::Box,
    /// Its buttons, from left to right.
    pub buttons: Vec<gtk::Button>,
    /// The button that Enter presses from a field.
    pub default: gtk::Button,
    /// The button that Escape presses.
    pub cancel: gtk::Button,
    /// What has the focus at first.
    pub focus: gtk::Widget,
}

/// A window's content, with room for one sheet in front of it.
pub struct SheetHost {
    /// The content and the sheet together.
    pub root: gtk::Overlay,
    behind: gtk::Widget,
    scrim: gtk::Box,
    first_focus: glib::WeakRef<gtk::Widget>,
    cancel: glib::WeakRef<gtk::Button>,
}

impl SheetHost {
    /// Wraps a window's content.
    pub fn new(behind: &impl IsA<gtk::Widget>) -> Self {
        let scrim = gtk::Box::builder().css_classes(["scrim"]).visible(false).build();
        let root = gtk::Overlay::builder().child(behind).vexpand(true).build();
        root.add_overlay(&scrim);
        Self {
            root,
            behind: behind.clone().upcast(),
            scrim,
            first_focus: glib::WeakRef::new(),
            cancel: glib::WeakRef::new(),
        }
    }

    /// Shows a sheet in place of any other.
    pub fn show(&self, sheet: Sheet) {
        let card = gtk::Box::builder()
            .accessible_role(gtk::AccessibleRole::Dialog)
            .orientation(gtk::Orientation::Vertical)
            .spacing(18)
            .valign(gtk::Align::Center)
            .build();
        card.add_css_class("sheet");
        widgets::name_for_screen_reader(&card, &sheet.title);
        let buttons = widgets::row(10, &[]);
        buttons.add_css_class("sheet-buttons");
        buttons.set_homogeneous(true);
        if sheet.buttons.len() == 1 {
            buttons.set_halign(gtk::Align::Center);
        }
        sheet.buttons.iter().for_each(|button| buttons.append(button));
        card.append(&sheet.content);
        card.append(&buttons);
        card.add_controller(keys(&sheet.default, &sheet.cancel));

        self.hide();
        self.scrim.append(&widgets::at_most(sheet.width, &card));
        self.scrim.set_visible(true);
        self.behind.set_can_focus(false);
        self.first_focus.set(Some(&sheet.focus));
        self.cancel.set(Some(&sheet.cancel));
        self.take_focus();
    }

    /// Answers the sheet as Escape would, if there is one.
    pub fn cancel(&self) {
        self.cancel.upgrade().filter(|_| self.is_showing()).inspect(|cancel| cancel.emit_clicked());
    }

    /// Whether there is a sheet.
    pub fn is_showing(&self) -> bool {
        self.scrim.is_visible()
    }

    /// Whether a widget is part of the sheet.
    pub fn holds(&self, widget: &gtk::Widget) -> bool {
        widget.is_ancestor(&self.scrim)
    }

    /// Gives the sheet the focus, and says whether there is one.
    pub fn take_focus(&self) -> bool {
        self.first_focus
            .upgrade()
            .filter(|focus| self.holds(focus))
            .map(|focus| focus.grab_focus())
            .is_some()
    }

    /// Takes the sheet away.
    pub fn hide(&self) {
        // GTK 4.8 keeps sending keys to a focused widget that has been removed.
        if let Some(window) = self.root.root().filter(|_| self.is_showing()) {
            window.set_focus(None::<&gtk::Widget>);
        }
        widgets::clear(&self.scrim);
        self.scrim.set_visible(false);
        self.behind.set_can_focus(true);
    }
}

fn keys(default: &gtk::Button, cancel: &gtk::Button) -> gtk::EventControllerKey {
    let keys = gtk::EventControllerKey::new();
    keys.set_propagation_phase(gtk::PropagationPhase::Capture);
    let (default, cancel) = (default.downgrade(), cancel.downgrade());
    keys.connect_key_pressed(move |keys, key, _, _| {
        let focus = keys.widget().and_then(|card| card.root()?.focus());
        let pressed = match key {
            gdk::Key::Escape => cancel.upgrade(),
            gdk::Key::Return | gdk::Key::KP_Enter => match focus.and_downcast::<gtk::Button>() {
                Some(choice) if choice.downcast_ref().is_some_and(gtk::ToggleButton::is_active) => {
                    default.upgrade()
                }
                Some(focused) => Some(focused),
                None => default.upgrade(),
            },
            _ => None,
        };
        let Some(button) = pressed else { return glib::Propagation::Proceed };
        if button.is_sensitive() {
            button.emit_clicked();
        }
        glib::Propagation::Stop
    });
    keys
}
