//! The best lines. They change many times a second, so their rows stay and only the words change.

use std::cell::Cell;
use std::rc::Rc;

use draughts::Move;
use gtk::prelude::*;
use messages::{Catalog, Text};
use screens::damas::{Action, AnalysisAction, Event, LINES};

use crate::shell::sender::Sender;
use crate::widgets::{self, column, label, line, row};

/// A row for each line, where a click plays its first move.
pub struct Lines {
    /// The rows. It keeps room for all, so that nothing jumps while they are being found.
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
        let score = label("", &["heading", "numeric"]);
        let moves = line("", &["numeric"]);
        score.set_width_chars(6);
        let button = gtk::Button::builder()
            .child(&row(8, &[score.as_ref(), moves.as_ref()]))
            .css_classes(["flat"])
            .focus_on_click(false)
            .visible(false)
            .build();
        let first = Rc::new(Cell::new(None));
        let sender = sender.clone();
        let played = first.clone();
        button.connect_clicked(move |_| {
            if let Some(first) = played.get() {
                sender.send(Event::Act(Action::Analysis(AnalysisAction::Play(first))));
            }
        });
        Self { button, score, moves, first }
    }
}

impl Lines {
    /// One with no lines yet.
    pub fn new(sender: &Sender<Event>) -> Self {
        let rows = std::array::from_fn(|_| Row::new(sender));
        let root = column(0, &rows.each_ref().map(|row| row.button.as_ref()));
        root.add_css_class("move-rows");
        root.add_css_class("lines");
        Self { root, rows }
    }

    /// Shows each line's score and moves, and keeps its first move for a click.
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
