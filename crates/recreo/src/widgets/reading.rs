//! The parts of a page of help.

use gtk::prelude::*;

use super::fold::{Fold, Folding};
use super::plain::{column, name_for_screen_reader, paragraph, scroller};
use super::scrolling::Scrolling;

/// A heading and its paragraph. A picture that is prepended stands beside them, or above them
/// when the page is narrow.
pub fn topic(title: &str, body: &str) -> Fold {
    let body = paragraph(body, &[]);
    // A long text is slow to lay out at a small width, and GTK always tries the least.
    body.set_width_chars(28);
    let words = column(4, &[paragraph(title, &["title-4"]).as_ref(), body.as_ref()]);
    words.set_hexpand(true);
    words.set_valign(gtk::Align::Center);
    let topic = Fold::new(Folding { row_gap: 16, column_gap: 8, below: 460, even: false });
    topic.append(&words);
    topic
}

/// A long page in a frame, which the keyboard can scroll.
pub fn reading_pane(page: &impl IsA<gtk::Widget>, name: &str) -> gtk::ScrolledWindow {
    let pane = scroller(page, 760);
    pane.set_overlay_scrolling(false);
    pane.add_css_class("well");
    prepare(page, &pane, name);
    pane
}

/// The same for a page that may be short enough to be shown whole, at any width.
pub fn fitted_pane(page: &impl IsA<gtk::Widget>, name: &str) -> Scrolling {
    let pane = Scrolling::new(page);
    pane.add_css_class("well");
    pane.set_overflow(gtk::Overflow::Hidden);
    prepare(page, pane.view(), name);
    pane
}

fn prepare(page: &impl IsA<gtk::Widget>, view: &gtk::ScrolledWindow, name: &str) {
    page.add_css_class("help-page");
    view.set_focusable(true);
    name_for_screen_reader(view, name);
}
