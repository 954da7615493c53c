//! The buttons at the foot of a panel that stands by a map.

use gtk::prelude::*;
use screens::apocalipsis::Button;

use super::builder::Builder;
use super::grid;
use crate::widgets::adaptive::Room;
use crate::widgets::stage::Arrangement;

/// Buttons that share their rows evenly.
pub struct Buttons {
    /// All of them.
    pub root: gtk::Grid,
    offered: Vec<Button>,
}

impl Buttons {
    /// Those that a page offers.
    pub fn new(offered: &[Button], builder: &Builder) -> Self {
        let buttons: Vec<_> = offered.iter().map(|offer| button(offer, builder)).collect();
        let root = grid::of(6, &buttons);
        root.add_css_class("foot");
        Self { root, offered: offered.to_vec() }
    }

    /// Makes the first one stand out, and gives it.
    pub fn lead(&self) -> Option<gtk::Button> {
        let first = self.root.first_child().and_downcast::<gtk::Button>()?;
        first.add_css_class("lead");
        Some(first)
    }

    /// Whether they are the ones that a page offers.
    pub fn are(&self, offered: &[Button]) -> bool {
        self.offered == offered
    }

    /// Deals them into pairs or, where height is scarce, into as few rows as will do.
    pub fn arrange(&self, arrangement: Arrangement, room: Room) {
        let count = self.offered.len();
        let at_most = |most: usize| grid::rows_of(count.div_ceil(count.div_ceil(most)), count);
        let has_a_lead = self.root.first_child().is_some_and(|first| first.has_css_class("lead"));
        let lengths = match arrangement {
            Arrangement::Under if room.narrow => at_most(5),
            Arrangement::Under => at_most(8),
            _ if room.short => at_most(3),
            _ if has_a_lead => [vec![1], grid::rows_of(2, count - 1)].concat(),
            _ => grid::rows_of(2, count),
        };
        grid::deal(&self.root, &lengths);
    }
}

/// A click leaves the focus on the map, where the arrows belong.
fn button((label, action): &Button, builder: &Builder) -> gtk::Button {
    let button = builder.button(label, *action);
    button.set_focus_on_click(false);
    if let Some(label) = button.child().and_downcast::<gtk::Label>() {
        label.set_wrap(true);
        label.set_justify(gtk::Justification::Center);
    }
    button
}
