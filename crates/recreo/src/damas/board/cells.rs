//! An invisible button on each square, for the focus and the accessibility tree.

use std::cell::Cell;
use std::collections::BTreeMap;

use draughts::{Square, Squares};
use gtk::prelude::*;

use super::geometry::Geometry;

/// The squares' buttons, and the keyboard's place among them.
pub struct Cells {
    buttons: BTreeMap<Square, gtk::Button>,
    cursor: Cell<Option<Square>>,
}

impl Cells {
    /// Adds the buttons to a board. The pointer passes through them, but a screen reader can press
    /// one.
    pub fn new(board: &impl IsA<gtk::Widget>, on_press: impl Fn(Square) + Clone + 'static) -> Self {
        let mut buttons = BTreeMap::new();
        for square in Squares::ALL.iter() {
            let button = gtk::Button::builder().can_target(false).focusable(false).build();
            let on_press = on_press.clone();
            button.connect_clicked(move |_| on_press(square));
            button.set_parent(board);
            buttons.insert(square, button);
        }
        Self { buttons, cursor: Cell::new(None) }
    }

    /// Each square and its button.
    pub fn iter(&self) -> impl Iterator<Item = (Square, &gtk::Button)> {
        self.buttons.iter().map(|(&square, button)| (square, button))
    }

    /// Puts each button over its square.
    pub fn place(&self, geometry: &Geometry) {
        for (square, button) in self.iter() {
            let bounds = geometry.bounds(square);
            let side = geometry.cell;
            // GTK insists that a child be measured before it is placed.
            button.measure(gtk::Orientation::Horizontal, -1);
            let area = gtk::Allocation::new(bounds.x() as i32, bounds.y() as i32, side, side);
            button.size_allocate(&area, -1);
        }
    }

    /// The keyboard's square.
    pub fn cursor(&self) -> Option<Square> {
        self.cursor.get()
    }

    /// Only the keyboard's square can be focused, so that Tab passes the board in one step.
    pub fn move_cursor(&self, square: Square, with_focus: bool) {
        let previous = self.cursor.replace(Some(square));
        self.buttons[&square].set_focusable(true);
        if with_focus {
            self.take_focus();
        }
        if let Some(previous) = previous.filter(|&previous| previous != square) {
            self.buttons[&previous].set_focusable(false);
        }
    }

    /// Gives the focus to the keyboard's square.
    pub fn take_focus(&self) {
        if let Some(square) = self.cursor.get() {
            self.buttons[&square].grab_focus();
        }
    }
}
