//! Where a card can stand over the field without hiding a head or a crash.

use super::Run;

/// A half of the field, or a quarter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    /// Whether it is in the upper half.
    pub top: bool,
    /// For a quarter, whether it is on the left.
    pub left: Option<bool>,
}

impl Run {
    /// The half with no head in it. When each half has one, the upper quarter beside that head.
    pub fn clear_spot(&self) -> Spot {
        let field = self.game.field();
        let heads = || self.game.snakes().iter().map(|snake| snake.body[0]);
        let is_high = |&(_, y): &snake::Cell| y < field.height() / 2;
        match heads().find(is_high) {
            None => Spot { top: true, left: None },
            Some(_) if heads().all(|head| is_high(&head)) => Spot { top: false, left: None },
            Some((x, _)) => Spot { top: true, left: Some(x >= field.width() / 2) },
        }
    }
}
