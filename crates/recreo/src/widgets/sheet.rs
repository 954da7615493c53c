//! Dialogs as sheets inside their window, so that they always fit it and never get lost behind it.

use std::cell::Cell;
use std::rc::Rc;

use adw::prelude::*;
use gtk::{gdk, glib};

use super::adaptive::Adaptive;
use super::fold::{Fold, Folding};
use super::plain as widgets;
use super::scrolling::Scrolling;

/// What a sheet holds.
pub struct Sheet {
    /// Its accessible name.
    pub title: String,
    /// Its width in pixels at the usual size of type, where the window has that much.
    pub width: i32,
    /// Everything above the buttons. It scrolls if the window is too low for it.
    pub content: gtk::Box,
    /// Its buttons, from left to right. They are stacked if they do not fit in a row.
    pub buttons: Vec<gtk::Button>,
    /// The button that Enter presses from a field.
    pub default: gtk::Button,
    /// The button that Escape presses.
    pub cancel: gtk::Button,
    /// What has the focus at first.
    pub focus: gtk::Widget,
}

/// What decides the width of the sheet on show.
#[derive(Default)]
struct Size {
    usual_width: Cell<i32>,
    has_large_type: Cell<bool>,
}

impl Size {
    fn apply_to(&self, clamp: &adw::Clamp) {
        let usual = self.usual_width.get();
        let width = if self.has_large_type.get() { usual * 5 / 4 } else { usual };
        clamp.set_maximum_size(width);
        clamp.set_tightening_threshold(width);
    }
}

/// A window's content, with room for one sheet in front of it.
pub struct SheetHost {
    /// The content and the sheet together.
    pub root: gtk::Overlay,
    behind: gtk::Widget,
    /// Covers the window even with no sheet, so that it knows its room when one comes.
    layer: Adaptive,
    scrim: gtk::Box,
    clamp: adw::Clamp,
    size: Rc<Size>,
    first_focus: glib::WeakRef<gtk::Widget>,
    cancel: glib::WeakRef<gtk::Button>,
}

impl SheetHost {
    /// Wraps a window's content.
    pub fn new(behind: &impl IsA<gtk::Widget>) -> Self {
        let clamp = adw::Clamp::builder().hexpand(true).build();
        let scrim = gtk::Box::builder().css_classes(["scrim"]).visible(false).build();
        scrim.append(&clamp);
        let layer = Adaptive::new(&scrim);
        layer.set_can_target(false);
        let size = Rc::new(Size::default());
        layer.connect_room(glib::clone!(
            #[strong]
            size,
            #[strong]
            clamp,
            move |room| {
                size.has_large_type.set(room.large);
                size.apply_to(&clamp);
            }
        ));
        let root = gtk::Overlay::builder().child(behind).vexpand(true).build();
        root.add_overlay(&layer);
        Self {
            root,
            behind: behind.clone().upcast(),
            layer,
            scrim,
            clamp,
            size,
            first_focus: glib::WeakRef::new(),
            cancel: glib::WeakRef::new(),
        }
    }

    /// Shows a sheet in place of any other.
    pub fn show(&self, sheet: Sheet) {
        self.hide();
        self.size.usual_width.set(sheet.width);
        self.size.apply_to(&self.clamp);
        self.clamp.set_child(Some(&card(&sheet)));
        self.set_showing(true);
        self.first_focus.set(Some(&sheet.focus));
        self.cancel.set(Some(&sheet.cancel));
        self.take_focus();
    }

    fn set_showing(&self, showing: bool) {
        self.scrim.set_visible(showing);
        self.layer.set_can_target(showing);
        self.behind.set_can_focus(!showing);
    }

    /// Answers the sheet as Escape would, if there is one.
    pub fn cancel(&self) {
        if let Some(cancel) = self.cancel.upgrade().filter(|_| self.is_showing()) {
            cancel.emit_clicked();
        }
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
        let Some(focus) = self.first_focus.upgrade().filter(|focus| self.holds(focus)) else {
            return false;
        };
        focus.grab_focus();
        true
    }

    /// Takes the sheet away.
    pub fn hide(&self) {
        // GTK 4.8 keeps sending keys to a focused widget that has been removed.
        if let Some(window) = self.root.root().filter(|_| self.is_showing()) {
            window.set_focus(None::<&gtk::Widget>);
        }
        self.clamp.set_child(gtk::Widget::NONE);
        self.set_showing(false);
    }
}

fn card(sheet: &Sheet) -> gtk::Box {
    let card = gtk::Box::builder()
        .accessible_role(gtk::AccessibleRole::Dialog)
        .orientation(gtk::Orientation::Vertical)
        .valign(gtk::Align::Center)
        .build();
    card.add_css_class("sheet");
    widgets::name_for_screen_reader(&card, &sheet.title);
    let buttons = button_rows(&sheet.buttons);
    buttons.add_css_class("sheet-buttons");
    if sheet.buttons.len() == 1 {
        buttons.set_halign(gtk::Align::Center);
    }
    sheet.content.add_css_class("sheet-content");
    card.append(&Scrolling::new(&sheet.content));
    card.append(&buttons);
    card.add_controller(keys(&sheet.default, &sheet.cancel));
    card
}

/// Four buttons that do not fit in a row go two by two, and any other number one above another.
fn button_rows(buttons: &[gtk::Button]) -> Fold {
    const GAP: i32 = 8;
    if buttons.len() != 4 {
        return Fold::buttons(GAP, buttons);
    }
    let pairs = Fold::new(Folding { row_gap: GAP, column_gap: GAP, below: 580, even: true });
    for pair in buttons.chunks(2) {
        pairs.append(&Fold::buttons(GAP, pair));
    }
    pairs
}

/// Makes Enter and Escape press their buttons.
fn keys(default: &gtk::Button, cancel: &gtk::Button) -> gtk::EventControllerKey {
    let keys = gtk::EventControllerKey::new();
    keys.set_propagation_phase(gtk::PropagationPhase::Capture);
    let default = default.downgrade();
    let cancel = cancel.downgrade();
    keys.connect_key_pressed(move |keys, key, _, _| {
        let focus = keys.widget().and_then(|card| card.root()?.focus());
        let is_in_a_list =
            |focus: &gtk::Widget| focus.ancestor(gtk::Popover::static_type()).is_some();
        let pressed = match key {
            _ if focus.as_ref().is_some_and(is_in_a_list) => None,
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
