//! The help: instructions, illustrated rules and shortcuts.

use gtk::glib;
use gtk::prelude::*;
use messages::text;
use screens::damas::help::{self, Topic};

use super::{Body, Builder};
use crate::damas::board::Board;
use crate::damas::chrome;
use crate::shortcuts;
use crate::widgets::{self, column, label, paragraph, row};

const DIAGRAM_SIZE: i32 = 190;

pub(super) fn pages(builder: &Builder<'_>) -> Body {
    let titles = [text!("help-rules"), text!("help-instructions"), text!("help-shortcuts")]
        .map(|title| builder.say(title));
    let (switch, buttons) = widgets::choice(&builder.say(text!("help")), &titles, 0);
    let stack = gtk::Stack::new();
    let pages = [
        topics(help::rules(), builder),
        topics(help::instructions(), builder),
        shortcuts::table(&chrome::keys(), builder.catalog),
    ];
    for ((page, button), title) in pages.iter().zip(&buttons).zip(&titles) {
        let pane = widgets::reading_pane(page, title);
        stack.add_child(&pane);
        button.connect_clicked(glib::clone!(
            #[weak]
            stack,
            move |_| {
                stack.set_visible_child(&pane);
                pane.grab_focus();
            }
        ));
    }
    let body = Body::new(column(10, &[switch.as_ref(), stack.as_ref()]), shortcuts::WIDTH);
    Body { focus: stack.first_child(), ..body }
}

fn topics(topics: Vec<Topic>, builder: &Builder<'_>) -> gtk::Box {
    let page = column(14, &[]);
    for topic in topics {
        let title = builder.say(topic.title);
        let words = column(
            4,
            &[
                label(&title, &["title-4"]).as_ref(),
                paragraph(&builder.say(topic.body), &[]).as_ref(),
            ],
        );
        words.set_hexpand(true);
        words.set_valign(gtk::Align::Center);
        let entry = row(16, &[words.as_ref()]);
        if let Some(diagram) = topic.diagram {
            entry.prepend(&Board::diagram(diagram, DIAGRAM_SIZE, &title));
        }
        page.append(&entry);
    }
    page
}
