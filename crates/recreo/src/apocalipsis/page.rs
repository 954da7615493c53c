//! What a page is, once it has been built.

use gtk::prelude::*;
use screens::apocalipsis::{Motion, Notice, Page};

use super::map::widget::Map;
use crate::widgets::adaptive::Room;

/// What a page is told when the state changes.
pub struct Change<'a> {
    /// What it should show now.
    pub page: &'a Page,
    /// What the game has to say.
    pub notice: Option<&'a Notice>,
    /// The turn that has just been played.
    pub motion: Option<Motion>,
}

/// A page on show.
pub struct Built {
    /// All of its widgets.
    pub root: gtk::Widget,
    /// What takes the focus at first.
    pub focus: gtk::Widget,
    /// Its map, if a city is played on it.
    pub map: Option<Map>,
    /// Brings it into line with the state.
    pub update: Box<dyn Fn(Change<'_>)>,
    /// Rearranges it for a room, where the style sheet cannot.
    pub adapt: Box<dyn Fn(Room)>,
}

impl Built {
    /// A page that never changes.
    pub fn still(root: &impl IsA<gtk::Widget>, focus: &impl IsA<gtk::Widget>) -> Self {
        Self {
            root: root.clone().upcast(),
            focus: focus.clone().upcast(),
            map: None,
            update: Box::new(|_| {}),
            adapt: Box::new(|_| {}),
        }
    }
}
