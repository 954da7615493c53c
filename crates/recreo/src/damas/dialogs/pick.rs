//! The list of a file's games, with its search.

use std::cell::Cell;
use std::rc::Rc;

use gtk::glib;
use gtk::prelude::*;
use messages::{Catalog, text};
use screens::damas::{Event, Filter, PickForm, Purpose, words};

use super::builder::{Body, Builder};
use super::found::Found;
use crate::shell::sender::Sender;
use crate::widgets::{self, column, label, line, paragraph, row};

struct Form {
    list: PickForm,
    catalog: Rc<Catalog>,
    found: Found,
    /// How many games are found.
    count: gtk::Label,
    filter: Cell<Filter>,
    /// The dialog's default button, which owns the form.
    accept: glib::WeakRef<gtk::Button>,
}

/// The form that picks one of the games.
pub fn form(list: &PickForm, builder: &Builder<'_>) -> Body {
    let listed = list.clone();
    let catalog = builder.catalog.clone();
    let listed_row = move |index| game_row(index, &listed, &catalog);
    let form = Rc::new(Form {
        list: list.clone(),
        catalog: builder.catalog.clone(),
        count: label("", &["dim", "numeric"]),
        found: Found::new(text!("pick-search"), builder, listed_row),
        filter: Cell::new(Filter::All),
        accept: builder.default.downgrade(),
    });
    let filters = form.filters(builder);
    filters.set_visible(list.purpose != Purpose::Problems);
    form.found.search.set_text(&list.search);
    form.listen(builder.sender.clone());
    form.find();

    let Found { search, results, .. } = &form.found;
    search.set_hexpand(true);
    let top = row(10, &[search.as_ref(), form.count.as_ref()]);
    let content = column(8, &[top.as_ref(), filters.as_ref(), results.as_ref()]);
    let body = Body::new(content, 640).focusing(search);
    builder.submit(move || form.found.chosen().map(Event::PickGame));
    body
}

impl Form {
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

    fn listen(self: &Rc<Self>, sender: Sender<Event>) {
        self.found.search.connect_changed(glib::clone!(
            #[weak(rename_to = form)]
            self,
            move |search| {
                form.find();
                sender.send(Event::Search(search.text().into()));
            }
        ));
        self.found.selection.connect_selected_notify(glib::clone!(
            #[weak(rename_to = form)]
            self,
            move |_| form.accept_only_a_readable_game()
        ));
    }

    /// Lists the games that pass the search and the filter, and selects the first.
    fn find(&self) {
        let places = self.list.find(&self.found.search.text(), self.filter.get());
        let count =
            text!("pick-count", found = places.len(), count = self.list.games.listings.len());
        self.count.set_text(&self.catalog.say(&count));
        self.found.show(places);
        // The first row may be another game now, although the selection has not moved.
        self.accept_only_a_readable_game();
    }

    fn accept_only_a_readable_game(&self) {
        let is_readable = |index: usize| self.list.games.listings[index].summary.is_ok();
        if let Some(accept) = self.accept.upgrade() {
            accept.set_sensitive(self.found.chosen().is_some_and(is_readable));
        }
    }
}

fn game_row(index: usize, list: &PickForm, catalog: &Catalog) -> gtk::Widget {
    let listing = &list.games.listings[index];
    let number = label(&(index + 1).to_string(), &["dim", "numeric"]);
    number.set_width_chars(4);
    number.set_xalign(1.0);
    let untitled = catalog.say(&text!("pick-untitled", number = index + 1));
    // A problem goes by its name, and has no players or length worth showing.
    let is_problem = list.purpose == Purpose::Problems;
    let title = if is_problem { listing.event() } else { &listing.title };
    let title = line(if title.is_empty() { &untitled } else { title }, &["heading"]);
    if is_problem && listing.summary.is_ok() {
        let problem = row(12, &[number.as_ref(), title.as_ref()]);
        if list.is_solved(index) {
            let solved = format!("✓ {}", catalog.say(&text!("problem-solved")));
            problem.append(&label(&solved, &["caption", "badge", "outcome", "won"]));
        }
        return problem.upcast();
    }
    let description = catalog.say(&listing.description());
    let details: gtk::Widget = if listing.summary.is_ok() {
        let mut facts = vec![listing.opening.unwrap_or_default(), &listing.occasion];
        facts.retain(|fact| !fact.is_empty());
        let occasion = line(&facts.join(" · "), &["caption", "dim"]);
        let description = label(&description, &["caption", "dim"]);
        description.set_ellipsize(gtk::pango::EllipsizeMode::End);
        row(8, &[occasion.as_ref(), description.as_ref()]).upcast()
    } else {
        paragraph(&description, &["caption", "problem"]).upcast()
    };
    row(12, &[number.as_ref(), column(0, &[title.as_ref(), &details]).as_ref()]).upcast()
}
