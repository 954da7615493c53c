//! The menus. Each is a card that stands beside the field.

mod chooser;
mod duel;
mod gardens;
mod options;
mod records;
mod update;

use std::cell::RefCell;

use gtk::prelude::*;
use messages::text;
use screens::snake::{Choices, Event, Snake, Tab};

use self::chooser::Chooser;
use self::update::Update;
use super::builder::Builder;
use crate::widgets::column;

/// A menu on show.
pub struct Menu {
    /// All of it.
    pub root: gtk::Box,
    /// The button that goes to the field.
    pub play: gtk::Button,
    chooser: Chooser,
    update: Update,
    /// The choices, and the screen's count of readings, when it was last brought into line.
    shown: RefCell<Option<(Choices, usize)>>,
}

/// The menu of a tab.
pub fn build(tab: Tab, screen: &Snake, builder: &Builder) -> Menu {
    let chooser = Chooser::new(screen.choices(), &builder.sender);
    let root = column(8, &[]);
    let update = match tab {
        Tab::Gardens => gardens::fill(&root, &chooser, builder),
        Tab::Duel => duel::fill(&root, screen, &chooser, builder),
        Tab::Options => options::fill(&root, screen, &chooser, builder),
        Tab::Records => records::fill(&root, builder),
    };
    let play = builder.button(&text!("play"), Event::Play);
    play.set_css_classes(&["suggested-action", "pill"]);
    root.append(&play);
    root.add_css_class("garden-card");
    root.add_css_class("menu");
    Menu { root, play, chooser, update, shown: RefCell::default() }
}

impl Menu {
    /// Shows the screen as it stands. It is called at every frame, and seldom has anything to do.
    pub fn show(&self, screen: &Snake) {
        let state = Some((screen.choices().clone(), screen.readings()));
        if self.shown.replace(state.clone()) != state {
            self.chooser.follow(screen.choices());
            (self.update)(screen);
        }
    }
}
