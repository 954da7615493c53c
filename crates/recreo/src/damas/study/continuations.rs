//! The moves that a collection's games made in a position, and how those games ended.

use draughts_study::explorer::Continuation;
use gtk::prelude::*;
use messages::text;
use screens::damas::{Action, AnalysisAction};

use super::builder::Builder;
use super::charts;
use crate::widgets::{self, column, label, line, row};

/// A row for each move, where a click plays it.
pub fn list(moves: &[Continuation], builder: &Builder) -> gtk::ScrolledWindow {
    let rows = column(0, &[]);
    let counts = gtk::SizeGroup::new(gtk::SizeGroupMode::Horizontal);
    for continuation in moves {
        rows.append(&move_row(continuation, &counts, builder));
    }
    let scroller = widgets::scroller(&rows, 210);
    scroller.add_css_class("move-rows");
    widgets::set_class(&scroller, "several", moves.len() > 1);
    scroller.set_visible(!moves.is_empty());
    scroller
}

fn move_row(
    continuation: &Continuation,
    counts: &gtk::SizeGroup,
    builder: &Builder,
) -> gtk::Button {
    let [black, drawn, white, _] = continuation.results;
    let name = builder.say(&text!(
        "library-row",
        played = continuation.played.to_string(),
        games = continuation.games(),
        black = black,
        drawn = drawn,
        white = white
    ));
    let played = line(&continuation.played.to_string(), &["heading", "numeric"]);
    let count = label(&continuation.games().to_string(), &["numeric"]);
    count.set_xalign(1.0);
    counts.add_widget(&count);
    let results = charts::results([black, drawn, white]);
    let button = gtk::Button::builder()
        .child(&row(8, &[played.as_ref(), count.as_ref(), results.as_ref()]))
        .css_classes(["flat"])
        .tooltip_text(&name)
        .build();
    widgets::name_for_screen_reader(&button, &name);
    builder.connect(&button, Action::Analysis(AnalysisAction::Play(continuation.played)));
    button
}
