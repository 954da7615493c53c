//! The buttons at the foot of a city's panel.

use gtk::prelude::*;
use screens::apocalipsis::{Button, CityPage};

use crate::apocalipsis::builder::Builder;
use crate::apocalipsis::grid;

/// How the buttons share their rows.
#[derive(Clone, Copy)]
pub enum Rows {
    /// Two in each, but for an ending's default, which has the first to itself.
    Pairs,
    /// As few rows as there can be with at most so many in each.
    AtMost(usize),
}

/// The ways on, then the tools.
pub struct Buttons {
    /// All of them.
    pub root: gtk::Grid,
    /// After an ending, the one that Enter presses.
    pub default: Option<gtk::Button>,
    offered: Vec<Button>,
}

impl Buttons {
    /// The buttons that a page offers.
    pub fn new(page: &CityPage, builder: &Builder) -> Self {
        let offered = offered(page);
        let buttons: Vec<_> = offered.iter().map(|offer| button(offer, builder)).collect();
        let default = buttons.first().filter(|_| page.ending.is_some()).cloned();
        if let Some(default) = &default {
            default.add_css_class("lead");
            // It takes the focus from the map, so it must be the one to tell of the ending.
            let ending: Vec<_> = page.narration.iter().map(|line| builder.say(line)).collect();
            default.update_property(&[gtk::accessible::Property::Description(&ending.join(" "))]);
        }
        Self { root: grid::of(6, &buttons), default, offered }
    }

    /// Whether they are the ones that a page offers.
    pub fn suit(&self, page: &CityPage) -> bool {
        self.offered == offered(page)
    }

    /// Deals them into rows.
    pub fn arrange(&self, rows: Rows) {
        let count = self.offered.len();
        let lengths = match rows {
            Rows::Pairs if self.default.is_some() => {
                [vec![1], grid::rows_of(2, count - 1)].concat()
            }
            Rows::Pairs => grid::rows_of(2, count),
            Rows::AtMost(most) => grid::rows_of(count.div_ceil(count.div_ceil(most)), count),
        };
        self.root.set_column_spacing(if matches!(rows, Rows::Pairs) { 8 } else { 6 });
        grid::deal(&self.root, &lengths);
    }
}

fn offered(page: &CityPage) -> Vec<Button> {
    [&page.ways_on[..], &page.tools].concat()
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
