//! The list of a file's games, with its search.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use gtk::prelude::*;
use gtk::{gdk, glib};
use messages::{Catalog, text};
use screens::damas::{Event, Filter, GameList, Listing, Purpose, words};

use super::builder::{Body, Builder};
use crate::widgets::index_list::IndexList;
use crate::widgets::list_rows;
use crate::widgets::{self, centred, column, label, line, paragraph, row};

const LIST_HEIGHT: i32 = 300;
const MOST_ROWS_IN_SIGHT: usize = 10;

struct Form {
    games: Arc<GameList>,
    search: gtk::Entry,
    filter: Cell<Filter>,
    /// The places in `games` of those that pass the search and the filter.
    found: IndexList,
    selection: gtk::SingleSelection,
    none_found: gtk::Label,
    /// The dialog's default button, which owns the form.
    accept: glib::WeakRef<gtk::Button>,
}

/// The form that picks one of the games.
pub fn form(games: &Arc<GameList>, purpose: Purpose, builder: &Builder<'_>) -> Body {
    let found = IndexList::new();
    let form = Rc::new(Form {
        games: games.clone(),
        search: search_entry(builder),
        filter: Cell::new(Filter::All),
        selection: gtk::SingleSelection::new(Some(found.clone())),
        found,
        none_found: centred(paragraph(&builder.say(text!("pick-none")), &["dim"])),
        accept: builder.default.downgrade(),
    });
    let list = form.list(purpose, builder);
    let scroller = widgets::scroller(&list, LIST_HEIGHT);
    scroller.add_css_class("well");
    let results = gtk::Overlay::builder().child(&scroller).css_classes(["results"]).build();
    results.add_overlay(&form.none_found);
    let filters = form.filters(builder);
    filters.set_visible(purpose != Purpose::Problems);
    form.search.add_controller(arrow_keys(&list));
    form.listen();
    form.find();

    let content = column(8, &[form.search.as_ref(), filters.as_ref(), results.as_ref()]);
    let body = Body::new(content, 640).focusing(&form.search);
    builder.submit(move || form.chosen().map(Event::PickGame));
    body
}

fn search_entry(builder: &Builder<'_>) -> gtk::Entry {
    let hint = builder.say(text!("pick-search"));
    let search = widgets::entry("");
    search.set_placeholder_text(Some(&hint));
    widgets::name_for_screen_reader(&search, &hint);
    search
}

impl Form {
    fn list(&self, purpose: Purpose, builder: &Builder<'_>) -> gtk::ListView {
        let games = self.games.clone();
        let catalog = builder.catalog.clone();
        let factory = list_rows::factory(MOST_ROWS_IN_SIGHT, move |&index: &usize| {
            game_row(index, &games.listings[index], purpose, &catalog)
        });
        let list = gtk::ListView::new(Some(self.selection.clone()), Some(factory));
        widgets::name_for_screen_reader(&list, &builder.say(text!("pick-games")));
        list.connect_activate(glib::clone!(
            #[weak(rename_to = accept)]
            builder.default,
            move |_, _| accept.emit_clicked()
        ));
        list
    }

    fn filters(self: &Rc<Self>, builder: &Builder<'_>) -> gtk::Box {
        let names = Filter::ALL.map(|filter| builder.say(words::filter(filter)));
        let (group, buttons) = widgets::choice(&builder.say(text!("filter")), &names, 0);
        for (button, filter) in buttons.iter().zip(Filter::ALL) {
            button.set_focus_on_click(false);
            button.connect_clicked(glib::clone!(
                #[weak(rename_to = form)]
                self,
                move |_| {
                    form.filter.set(filter);
                    form.find();
                }
            ));
        }
        group
    }

    fn listen(self: &Rc<Self>) {
        self.search.connect_changed(glib::clone!(
            #[weak(rename_to = form)]
            self,
            move |_| form.find()
        ));
        self.selection.connect_selected_notify(glib::clone!(
            #[weak(rename_to = form)]
            self,
            move |_| form.accept_only_a_readable_game()
        ));
    }

    /// Lists the games that pass the search and the filter, and selects the first.
    fn find(&self) {
        self.found.set(self.games.search(&self.search.text(), self.filter.get()));
        self.none_found.set_visible(self.found.n_items() == 0);
        self.selection.set_selected(0);
        // The first row may be another game now, although the selection has not moved.
        self.accept_only_a_readable_game();
    }

    fn chosen(&self) -> Option<usize> {
        let item = self.selection.selected_item().and_downcast::<glib::BoxedAnyObject>()?;
        Some(*item.borrow::<usize>())
    }

    fn accept_only_a_readable_game(&self) {
        let is_readable = |index: usize| self.games.listings[index].summary.is_ok();
        if let Some(accept) = self.accept.upgrade() {
            accept.set_sensitive(self.chosen().is_some_and(is_readable));
        }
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

fn game_row(index: usize, listing: &Listing, purpose: Purpose, catalog: &Catalog) -> gtk::Widget {
    let number = label(&(index + 1).to_string(), &["dim", "numeric"]);
    number.set_width_chars(4);
    number.set_xalign(1.0);
    let untitled = catalog.say(&text!("pick-untitled", number = index + 1));
    // A problem goes by its name, and has no players or length worth showing.
    let is_problem = purpose == Purpose::Problems;
    let title = if is_problem { listing.event() } else { &listing.title };
    let title = line(if title.is_empty() { &untitled } else { title }, &["heading"]);
    if is_problem && listing.summary.is_ok() {
        return row(12, &[number.as_ref(), title.as_ref()]).upcast();
    }
    let description = catalog.say(&listing.description());
    let details: gtk::Widget = if listing.summary.is_ok() {
        let occasion = line(&listing.occasion, &["caption", "dim"]);
        let description = label(&description, &["caption", "dim"]);
        description.set_ellipsize(gtk::pango::EllipsizeMode::End);
        row(8, &[occasion.as_ref(), description.as_ref()]).upcast()
    } else {
        paragraph(&description, &["caption", "problem"]).upcast()
    };
    row(12, &[number.as_ref(), column(0, &[title.as_ref(), &details]).as_ref()]).upcast()
}
