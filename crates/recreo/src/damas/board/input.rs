//! What the pointer and the keys mean on the board.

use draughts::Square;
use gtk::gdk::Key;
use screens::damas::{Command, Event};

use super::feel::DRAG_THRESHOLD;
use super::geometry::Geometry;
use crate::shell::keys;

/// A press on the piece in hand, which may yet become a drag.
#[derive(Clone, Copy)]
pub struct Grip {
    /// The piece's square.
    pub square: Square,
    /// Where the press was.
    pub start: (f64, f64),
    /// Whether the piece was in hand already, so that a plain click puts it back.
    pub was_selected: bool,
    /// Where the piece is, once the press has become a drag.
    pub dragged_to: Option<(f64, f64)>,
}

impl Grip {
    /// The grip with the pointer this far from the press, if that is a drag.
    pub fn dragged_by(self, dx: f64, dy: f64) -> Option<Self> {
        let is_drag = self.dragged_to.is_some() || dx.hypot(dy) >= DRAG_THRESHOLD;
        let (x, y) = self.start;
        is_drag.then_some(Self { dragged_to: Some((x + dx, y + dy)), ..self })
    }

    /// What letting go means. Off the board it means nothing.
    pub fn release(self, geometry: &Geometry) -> Option<Event> {
        let place = geometry.place_under(self.dragged_to.unwrap_or(self.start))?;
        let square = geometry.square(place);
        if square == Some(self.square) {
            self.was_selected.then_some(Event::Press(square))
        } else {
            Some(Event::Drop(square))
        }
    }
}

/// What a key asks of the board.
pub enum KeyMeaning {
    /// Move the cursor to this square, or nowhere at the edge of the board.
    Move(Option<Square>),
    /// Step through the game.
    Step(Command),
    /// Press the cursor's square.
    Press,
    /// Put down the piece in hand.
    Release,
}

impl KeyMeaning {
    /// The meaning of a key with the cursor on a square, if the board has a use for it. Left and
    /// Right give the `stepping` commands, if there are any.
    pub fn of(
        key: Key,
        cursor: Square,
        stepping: Option<[Command; 2]>,
        geometry: &Geometry,
    ) -> Option<Self> {
        let (column, row) = geometry.place(cursor);
        // Up and down zigzag within a pair of columns, so that each undoes the other.
        let paired = column ^ 1;
        let neighbours =
            [(paired, row - 1), (column + 2, row), (paired, row + 1), (column - 2, row)];
        if let Some(way) = keys::arrow(key) {
            let step = stepping.and_then(|[back, on]| [None, Some(on), None, Some(back)][way]);
            Some(step.map_or(Self::Move(geometry.square(neighbours[way])), Self::Step))
        } else if keys::is_enter(key) || key == Key::space {
            Some(Self::Press)
        } else {
            (key == Key::Escape).then_some(Self::Release)
        }
    }
}
