//! The board's mouse and keyboard.

use draughts::{Square, Squares};
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gdk, glib};
use screens::damas::{Action, Event};

use super::Board;
use super::feel::DRAG_THRESHOLD;
use crate::shell::held_keys;

/// A press on the piece in hand, which may yet become a drag.
#[derive(Clone, Copy)]
pub(super) struct Grip {
    square: Square,
    start: (f64, f64),
    /// Whether the piece was in hand already, so that a plain click puts it back.
    was_selected: bool,
    pub dragged_to: Option<(f64, f64)>,
}

impl Board {
    pub(super) fn listen(&self) {
        for square in Squares::ALL.iter() {
            let cell = gtk::Button::builder().can_target(false).focusable(false).build();
            cell.set_parent(self);
            cell.connect_clicked(glib::clone!(
                #[weak(rename_to = board)]
                self,
                move |_| board.report(Event::Press(Some(square)))
            ));
            self.imp().cells.borrow_mut().insert(square, cell);
        }

        let drag = gtk::GestureDrag::new();
        drag.connect_drag_begin(glib::clone!(
            #[weak(rename_to = board)]
            self,
            move |_, x, y| board.pressed((x, y))
        ));
        drag.connect_drag_update(glib::clone!(
            #[weak(rename_to = board)]
            self,
            move |_, x, y| board.dragged((x, y))
        ));
        drag.connect_drag_end(glib::clone!(
            #[weak(rename_to = board)]
            self,
            move |_, _, _| board.released()
        ));
        drag.connect_cancel(glib::clone!(
            #[weak(rename_to = board)]
            self,
            move |_, _| {
                board.imp().grip.take();
                board.queue_draw();
            }
        ));
        self.add_controller(drag);

        let keys = gtk::EventControllerKey::new();
        keys.set_propagation_phase(gtk::PropagationPhase::Capture);
        keys.connect_key_pressed(glib::clone!(
            #[weak(rename_to = board)]
            self,
            #[upgrade_or]
            glib::Propagation::Proceed,
            move |_, key, _, _| board.key_pressed(key)
        ));
        // The Tab that brought the focus here is released over the board.
        keys.connect_key_released(glib::clone!(
            #[weak(rename_to = board)]
            self,
            move |_, key, _, _| {
                if matches!(key, gdk::Key::Tab | gdk::Key::ISO_Left_Tab) {
                    board.use_keyboard(true);
                }
            }
        ));
        self.add_controller(keys);

        let focus = gtk::EventControllerFocus::new();
        focus.connect_contains_focus_notify(glib::clone!(
            #[weak(rename_to = board)]
            self,
            move |_| board.queue_draw()
        ));
        self.add_controller(focus);
    }

    /// Makes Enter do this, or with `None` press the keyboard's square.
    pub fn set_enter_action(&self, action: Option<Action>) {
        self.imp().on_enter.set(action);
    }

    /// Gives the focus to the keyboard's square.
    pub fn take_focus(&self) {
        self.cursor_cell().inspect(|cell| _ = cell.grab_focus());
    }

    pub(super) fn cursor_cell(&self) -> Option<gtk::Button> {
        self.imp().cells.borrow().get(&self.imp().cursor.get()?).cloned()
    }

    /// Only the keyboard's square can be focused, so that Tab passes the board in one step.
    pub(super) fn move_cursor(&self, square: Option<Square>) {
        if square.is_none() || square == self.imp().cursor.get() {
            return;
        }
        let (left, had_focus) = (self.cursor_cell(), self.focus_child().is_some());
        self.imp().cursor.set(square);
        self.cursor_cell().inspect(|cell| cell.set_focusable(true));
        if had_focus {
            self.take_focus();
        }
        left.inspect(|cell| cell.set_focusable(false));
        self.hush();
    }

    fn use_keyboard(&self, in_use: bool) {
        self.imp().keyboard_in_use.set(in_use);
        self.queue_draw();
    }

    fn report(&self, event: Event) {
        let listener = self.imp().listener.borrow().clone();
        listener.inspect(|listener| listener(event));
    }

    fn selected(&self) -> Option<Square> {
        self.imp().view.borrow().as_ref()?.selected
    }

    fn pressed(&self, start: (f64, f64)) {
        let Some(place) = self.geometry().place_under(start) else { return };
        let square = self.geometry().square(place);
        self.use_keyboard(false);
        self.move_cursor(square);
        self.take_focus();
        let was_selected = square.is_some() && square == self.selected();
        if !was_selected {
            self.report(Event::Press(square));
        }
        let in_hand = square.filter(|_| square == self.selected());
        self.imp().grip.set(in_hand.map(|square| Grip {
            square,
            start,
            was_selected,
            dragged_to: None,
        }));
    }

    fn dragged(&self, (dx, dy): (f64, f64)) {
        let moved = |grip: &Grip| grip.dragged_to.is_some() || dx.hypot(dy) >= DRAG_THRESHOLD;
        if let Some(grip) = self.imp().grip.get().filter(moved) {
            let dragged_to = Some((grip.start.0 + dx, grip.start.1 + dy));
            self.imp().grip.set(Some(Grip { dragged_to, ..grip }));
            self.queue_draw();
        }
    }

    fn released(&self) {
        let Some(grip) = self.imp().grip.take() else { return };
        self.queue_draw();
        let geometry = self.geometry();
        let place = geometry.place_under(grip.dragged_to.unwrap_or(grip.start));
        match place.map(|place| geometry.square(place)) {
            // The game moved on under the pointer, or the piece was dropped off the board.
            _ if self.selected() != Some(grip.square) => {}
            None => {}
            Some(square) if square != Some(grip.square) => self.report(Event::Drop(square)),
            Some(square) if grip.was_selected => self.report(Event::Press(square)),
            Some(_) => {}
        }
    }

    fn key_pressed(&self, key: gdk::Key) -> glib::Propagation {
        use gdk::Key;
        let Some(cursor) = self.imp().cursor.get() else { return glib::Propagation::Proceed };
        let geometry = self.geometry();
        let (column, row) = geometry.place(cursor);
        let is_enter = held_keys::is_enter(key);
        if let Some(action) = self.imp().on_enter.get().filter(|_| is_enter) {
            self.report(Event::Act(action));
            return glib::Propagation::Stop;
        }
        // Up and down zigzag within a pair of columns, so that each undoes the other.
        let beside =
            [(column ^ 1, row - 1), (column + 2, row), (column ^ 1, row + 1), (column - 2, row)];
        match held_keys::arrow(key) {
            Some(way) => self.move_cursor(geometry.square(beside[way])),
            _ if is_enter || key == Key::space => self.report(Event::Press(Some(cursor))),
            _ if key == Key::Escape => self.report(Event::Release),
            _ => return glib::Propagation::Proceed,
        }
        if key != Key::Escape {
            self.use_keyboard(true);
        }
        glib::Propagation::Stop
    }
}
