//! The help: instructions, illustrated rules and shortcuts.

use adw::prelude::*;
use gtk::glib;
use messages::{Catalog, Text, text};
use screens::damas::Command;
use screens::damas::help::{self, Topic};

use super::builder::{Body, Builder};
use crate::damas::board::Board;
use crate::shell::shortcuts;
use crate::widgets::{self, column, layout};

/// How many illustrated rules fill the tallest pane.
const RULES_IN_SIGHT: usize = 4;

#[derive(Clone, Copy)]
enum Page {
    Rules,
    Instructions,
    Shortcuts,
}

impl Page {
    const ALL: [Self; 3] = [Self::Rules, Self::Instructions, Self::Shortcuts];

    fn title(self) -> Text {
        match self {
            Self::Rules => text!("help-rules"),
            Self::Instructions => text!("help-instructions"),
            Self::Shortcuts => text!("help-shortcuts"),
        }
    }

    fn pane(self, catalog: &Catalog) -> gtk::ScrolledWindow {
        let title = catalog.say(&self.title());
        match self {
            Self::Rules => {
                widgets::reading_pane(&topics(help::rules(), RULES_IN_SIGHT, catalog), &title)
            }
            Self::Instructions => {
                widgets::reading_pane(&topics(help::instructions(), usize::MAX, catalog), &title)
            }
            Self::Shortcuts => widgets::reading_pane(&shortcuts::table::<Command>(catalog), &title),
        }
    }
}

/// The first page under the buttons that change it. Laying a page out is slow, so each is built
/// when it is asked for.
pub fn pages(builder: &Builder<'_>) -> Body {
    let titles = Page::ALL.map(|page| builder.say(page.title()));
    let (switch, buttons) = widgets::choice(&builder.say(text!("help")), &titles, 0);
    let first = Page::ALL[0].pane(builder.catalog);
    let holder = adw::Bin::builder().child(&first).build();
    for (page, button) in Page::ALL.into_iter().zip(&buttons) {
        let catalog = builder.catalog.clone();
        button.connect_clicked(glib::clone!(
            #[weak]
            holder,
            move |button| {
                // GTK 4.8 keeps sending keys to a focused widget that has been removed.
                button.grab_focus();
                let pane = page.pane(&catalog);
                holder.set_child(Some(&pane));
                pane.grab_focus();
            }
        ));
    }
    Body::new(column(10, &[switch.as_ref(), holder.as_ref()]), shortcuts::WIDTH).focusing(&first)
}

/// The help opens sooner if only the topics in sight are laid out `at_once`, and the rest a frame
/// later.
fn topics(topics: Vec<Topic>, at_once: usize, catalog: &Catalog) -> gtk::Box {
    let page = column(14, &[]);
    let mut first_diagram = None;
    for (index, topic) in topics.into_iter().enumerate() {
        let title = catalog.say(&topic.title);
        let entry = widgets::topic(&title, &catalog.say(&topic.body));
        if let Some(view) = topic.diagram {
            let diagram = Board::diagram(view, &title);
            diagram.set_valign(gtk::Align::Center);
            diagram.share_pictures(first_diagram.get_or_insert_with(|| diagram.clone()));
            entry.prepend(&diagram);
        }
        entry.set_visible(index < at_once);
        page.append(&entry);
    }
    widgets::after_layout(&page, |page| {
        for entry in layout::children(page) {
            entry.set_visible(true);
        }
    });
    page
}
