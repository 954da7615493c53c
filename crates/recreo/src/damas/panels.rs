//! The place of the panel, which the game and the study tools take in turn.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use gtk::prelude::*;
use messages::Catalog;
use screens::damas::{Event, View};

use super::panel::Panel;
use super::study::StudyPanel;
use crate::shell::sender::Sender;
use crate::widgets::stage::Arrangement;
use crate::widgets::{column, scrolling};

/// The game's panel, and the study panel once that is first needed.
pub struct Panels {
    /// Holds both, of which one is visible.
    pub root: gtk::Box,
    catalog: Rc<Catalog>,
    sender: Sender<Event>,
    game: Panel,
    study: OnceCell<StudyPanel>,
    arrangement: Cell<Arrangement>,
}

impl Panels {
    /// Starts with the game's panel.
    pub fn new(catalog: &Rc<Catalog>, sender: &Sender<Event>) -> Self {
        let game = Panel::new(catalog, sender);
        game.root.set_vexpand(true);
        Self {
            root: column(0, &[game.root.as_ref()]),
            catalog: catalog.clone(),
            sender: sender.clone(),
            game,
            study: OnceCell::new(),
            arrangement: Cell::default(),
        }
    }

    /// Lays both out for their place by the board.
    pub fn arrange(&self, arrangement: Arrangement) {
        self.arrangement.set(arrangement);
        self.game.arrange(arrangement);
        if let Some(study) = self.study.get() {
            study.arrange(arrangement);
        }
    }

    /// Shows the panel that a view calls for.
    pub fn show(&self, view: &View) {
        let is_studying = view.study.is_some();
        if self.game.root.get_visible() == is_studying {
            scrolling::scroll_to_top(&self.root);
        }
        self.game.root.set_visible(!is_studying);
        if let Some(study) = self.study.get() {
            study.root.set_visible(is_studying);
        }
        match &view.study {
            Some(blocks) => self.study.get_or_init(|| self.add_study_panel()).show(blocks),
            None => self.game.show(view, &self.catalog, &self.sender),
        }
    }

    fn add_study_panel(&self) -> StudyPanel {
        let study = StudyPanel::new(&self.catalog, &self.sender);
        study.arrange(self.arrangement.get());
        self.root.append(&study.root);
        study
    }
}
