//! The help: instructions, illustrated rules and shortcuts.

use adw::prelude::*;
use gtk::glib;
use messages::{Catalog, text};
use screens::damas::help::{self, Topic};

use super::{Body, Builder};
use crate::damas::board::Board;
use crate::damas::chrome;
use crate::shell::shortcuts;
use crate::widgets::{self, column};

const DIAGRAM_SIZE: i32 = 190;

pub(super) fn pages(builder: &Builder<'_>) -> Body {
    let titles = [text!("help-rules"), text!("help-instructions"), text!("help-shortcuts")]
        .map(|title| builder.say(title));
    let (switch, buttons) = widgets::choice(&builder.say(text!("help")), &titles, 0);
    // Laying a page out is slow, so each is built when it is asked for.
    let pages: [fn(&Catalog) -> gtk::Box; 3] = [
        |catalog| topics(help::rules(), catalog),
        |catalog| topics(help::instructions(), catalog),
        |catalog| shortcuts::table(&chrome::keys(), catalog),
    ];
    let holder = adw::Bin::builder()
        .child(&widgets::reading_pane(&pages[0](builder.catalog), &titles[0]))
        .build();
    for ((page, button), title) in pages.into_iter().zip(&buttons).zip(titles) {
        let catalog = builder.catalog.clone();
        button.connect_clicked(glib::clone!(
            #[weak]
            holder,
            move |button| {
                button.grab_focus();
                let pane = widgets::reading_pane(&page(&catalog), &title);
                holder.set_child(Some(&pane));
                pane.grab_focus();
            }
        ));
    }
    let body = Body::new(column(10, &[switch.as_ref(), holder.as_ref()]), shortcuts::WIDTH);
    Body { focus: holder.child(), ..body }
}

fn topics(topics: Vec<Topic>, catalog: &Catalog) -> gtk::Box {
    let (page, mut first_diagram) = (column(14, &[]), None);
    for topic in topics {
        let title = catalog.say(&topic.title);
        let entry = widgets::topic(&title, &catalog.say(&topic.body));
        if let Some(view) = topic.diagram {
            let diagram = Board::diagram(view, DIAGRAM_SIZE, &title);
            diagram.set_valign(gtk::Align::Center);
            diagram.share_pictures(first_diagram.get_or_insert_with(|| diagram.clone()));
            entry.prepend(&diagram);
        }
        page.append(&entry);
    }
    page
}
