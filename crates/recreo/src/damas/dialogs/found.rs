//! A field to search in, and the list of the games that it finds.

use gtk::prelude::*;
use gtk::{gdk, glib};
use messages::{Text, text};

use super::builder::Builder;
use crate::widgets::index_list::IndexList;
use crate::widgets::{self, centred, list_rows, paragraph};

const LIST_HEIGHT: i32 = 300;
const MOST_ROWS_IN_SIGHT: usize = 10;

/// The widgets that every list of games has. A game is known by its place among all of them.
pub struct Found {
    /// The field.
    pub search: gtk::Entry,
    /// The list, or the news that it is empty.
    pub results: gtk::Overlay,
    /// Which row is chosen.
    pub selection: gtk::SingleSelection,
    places: IndexList,
    none_found: gtk::Label,
}

impl Found {
    /// An empty list. A double click on a row presses the dialog's default button.
    pub fn new(
        hint: Text,
        builder: &Builder<'_>,
        row: impl Fn(usize) -> gtk::Widget + 'static,
    ) -> Self {
        let places = IndexList::new();
        let selection = gtk::SingleSelection::new(Some(places.clone()));
        let factory = list_rows::factory(MOST_ROWS_IN_SIGHT, move |&place: &usize| row(place));
        let list = gtk::ListView::new(Some(selection.clone()), Some(factory));
        widgets::name_for_screen_reader(&list, &builder.say(text!("pick-games")));
        list.connect_activate(glib::clone!(
            #[weak(rename_to = accept)]
            builder.default,
            move |_, _| accept.emit_clicked()
        ));
        let scroller = widgets::scroller(&list, LIST_HEIGHT);
        scroller.add_css_class("well");
        let none_found = centred(paragraph(&builder.say(text!("pick-none")), &["dim"]));
        let results = gtk::Overlay::builder().child(&scroller).css_classes(["results"]).build();
        results.add_overlay(&none_found);

        let hint = builder.say(hint);
        let search = widgets::entry("");
        search.set_placeholder_text(Some(&hint));
        widgets::name_for_screen_reader(&search, &hint);
        search.add_controller(arrow_keys(&list));
        Self { search, results, selection, places, none_found }
    }

    /// Lists the games at these places, and chooses the first.
    pub fn show(&self, places: Vec<usize>) {
        self.none_found.set_visible(places.is_empty());
        self.places.set(places);
        self.selection.set_selected(0);
    }

    /// The place of the game that is chosen.
    pub fn chosen(&self) -> Option<usize> {
        let item = self.selection.selected_item().and_downcast::<glib::BoxedAnyObject>()?;
        Some(*item.borrow::<usize>())
    }
}

/// Up and Down choose a game without leaving the search.
fn arrow_keys(list: &gtk::ListView) -> gtk::EventControllerKey {
    let keys = gtk::EventControllerKey::new();
    keys.set_propagation_phase(gtk::PropagationPhase::Capture);
    let list = list.clone();
    keys.connect_key_pressed(move |_, key, _, _| {
        let step = match key {
            gdk::Key::Up | gdk::Key::KP_Up => -1,
            gdk::Key::Down | gdk::Key::KP_Down => 1,
            _ => return glib::Propagation::Proceed,
        };
        if let Some(selection) = list.model().and_downcast::<gtk::SingleSelection>()
            && let Some(next) = selection
                .selected()
                .checked_add_signed(step)
                .filter(|&next| next < selection.n_items())
        {
            selection.set_selected(next);
            list.activate_action("list.scroll-to-item", Some(&next.into())).ok();
        }
        glib::Propagation::Stop
    });
    keys
}
