//! The help: instructions, illustrated rules and shortcuts.

use gtk::prelude::*;
use messages::text;
use screens::damas::Command;
use screens::damas::help::{self, Topic};

use super::{Body, Builder};
use crate::damas::board::Board;
use crate::damas::chrome;
use crate::widgets::{self, column, label, line, paragraph, row};

const DIAGRAM_SIZE: i32 = 190;

pub(super) fn pages(builder: &Builder<'_>) -> Body {
    let titles = [text!("help-rules"), text!("help-instructions"), text!("help-shortcuts")]
        .map(|title| builder.say(title));
    let (switch, buttons) = widgets::choice(&builder.say(text!("help")), &titles, 0);
    let stack = gtk::Stack::new();
    let pages =
        [topics(help::rules(), builder), topics(help::instructions(), builder), shortcuts(builder)];
    for ((page, button), title) in pages.iter().zip(&buttons).zip(&titles) {
        page.add_css_class("help-page");
        let scroller = widgets::scroller(page, 520);
        scroller.add_css_class("well");
        scroller.set_overlay_scrolling(false);
        scroller.set_focusable(true);
        widgets::name_for_screen_reader(&scroller, title);
        stack.add_child(&scroller);
        let stack = stack.clone();
        button.connect_clicked(move |_| {
            stack.set_visible_child(&scroller);
            scroller.grab_focus();
        });
    }
    let body = Body::new(column(10, &[switch.as_ref(), stack.as_ref()]), 700);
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

fn shortcuts(builder: &Builder<'_>) -> gtk::Box {
    let page = column(7, &[]);
    for command in Command::all() {
        let name = label(&builder.say(command.label()), &["heading"]);
        name.set_width_request(176);
        let what = line(&builder.say(command.tooltip()), &["caption", "dim"]);
        page.append(&row(
            8,
            &[
                name.as_ref(),
                what.as_ref(),
                label(&chrome::shortcut_label(command), &["badge"]).as_ref(),
            ],
        ));
    }
    page
}
