//! Where a card can stand over the field without hiding a head or a crash.

use snake::{Cell, Field};

/// A half of the field, or a quarter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    /// Whether it is in the upper half.
    pub top: bool,
    /// For a quarter, whether it is on the left.
    pub left: Option<bool>,
}

impl Spot {
    /// The half with no head in it. When each half has one, the upper quarter beside that head.
    pub(super) fn clear_of(heads: &[Cell], field: &Field) -> Self {
        let heads = || heads.iter().copied();
        let is_high = |&(_, y): &Cell| y < field.height() / 2;
        match heads().find(is_high) {
            None => Self { top: true, left: None },
            Some(_) if heads().all(|head| is_high(&head)) => Self { top: false, left: None },
            Some((x, _)) => Self { top: true, left: Some(x >= field.width() / 2) },
        }
    }
}
