//! Steering with a finger or a mouse: a swipe turns that way, and a click turns towards it.

use std::cell::Cell;
use std::rc::Rc;

use gtk::prelude::*;
use screens::snake::Event;
use snake::Direction;

use crate::shell::sender::Sender;

/// A pointer that has gone so many pixels has swiped.
const SWIPE: f64 = 24.0;

/// The controller for a field that tells which cell is under a point. One long stroke can make several turns.
pub fn steering(
    sender: &Sender<Event>,
    cell_at: impl Fn(f64, f64) -> Option<snake::Cell> + 'static,
) -> gtk::GestureDrag {
    let drag = gtk::GestureDrag::new();
    // How far the stroke had come at its last swipe, if it has made one.
    let swiped = Rc::new(Cell::new(None::<(f64, f64)>));
    let (own_sender, latest) = (sender.clone(), Rc::clone(&swiped));
    drag.connect_drag_update(move |_, x, y| {
        let (from_x, from_y) = latest.get().unwrap_or_default();
        if let Some(way) = way_of(x - from_x, y - from_y) {
            latest.set(Some((x, y)));
            own_sender.send(Event::Swipe(way));
        }
    });
    let sender = sender.clone();
    drag.connect_drag_end(move |drag, _, _| {
        let click = drag.start_point().filter(|_| swiped.take().is_none());
        if let Some(cell) = click.and_then(|(x, y)| cell_at(x, y)) {
            sender.send(Event::Aim(cell));
        }
    });
    drag
}

fn way_of(across: f64, down: f64) -> Option<Direction> {
    let way = match (across.abs() > down.abs(), across > 0.0, down > 0.0) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    };
    (across.hypot(down) >= SWIPE).then_some(way)
}
