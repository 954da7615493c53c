//! The best lines. They change many times a second, so their rows stay and only the words change.

use std::cell::Cell;
use std::rc::Rc;

use draughts::Move;
use gtk::prelude::*;
use messages::{Catalog, Text};
use screens::damas::{Action, AnalysisAction, Event, LINES};

use crate::shell::sender::Sender;
use crate::widgets::{self, column, label, line, row};

/// The room kept for them, so that nothing jumps while they are being found.
const HEIGHT: i32 = 88;

/// A row for each line, where a click plays its first move.
pub struct Lines {
    pub root: gtk::Box,
    rows: [Row; LINES],
}

struct Row {
    button: gtk::Button,
    score: gtk::Label,
    moves: gtk::Label,
    first: Rc<Cell<Option<Move>>>,
}

impl Row {
    fn new(sender: &Sender<Event>) -> Self {
        let (score, moves) = (label("", &["heading", "numeric"]), line("", &["numeric"]));
        score.set_width_chars(6);
        let button = gtk::Button::builder()
            .child(&row(8, &[score.as_ref(), moves.as_ref()]))
            .css_classes(["flat"])
            .focus_on_click(false)
            .visible(false)
            .build();
        let (first, sender) = (Rc::new(Cell::new(None)), sender.clone());
        let played = first.clone();
        button.connect_clicked(move |_| {
            played.get().inspect(|&first| {
                sender.send(Event::Act(Action::Analysis(AnalysisAction::Play(first))))
            });
        });
        Self { button, score, moves, first }
    }
}

impl Lines {
    pub fn new(sender: &Sender<Event>) -> Self {
        let rows = [(); LINES].map(|()| Row::new(sender));
        let root = column(0, &rows.each_ref().map(|row| row.button.as_ref()));
        root.add_css_class("move-rows");
        root.set_height_request(HEIGHT);
        Self { root, rows }
    }

    pub fn show(&self, lines: &[(Text, String, Move)], catalog: &Catalog) {
        for (index, row) in self.rows.iter().enumerate() {
            if let Some((score, moves, first)) = lines.get(index) {
                let score = catalog.say(score);
                row.score.set_text(&score);
                row.moves.set_text(moves);
                row.first.set(Some(*first));
                widgets::name_for_screen_reader(&row.button, &format!("{score} {moves}"));
            }
            row.button.set_visible(index < lines.len());
        }
    }
}
