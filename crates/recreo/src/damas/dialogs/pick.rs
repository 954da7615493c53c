//! The list of a file's games.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use gtk::prelude::*;
use gtk::{gdk, glib};
use messages::{Catalog, text};
use screens::damas::{Collection, Event, Filter, Listing, Purpose};

use super::{Body, Builder};
use crate::widgets::index_list::IndexList;
use crate::widgets::list_rows;
use crate::widgets::{self, centred, column, label, line, paragraph, row};

pub(super) fn list(games: &Arc<Collection>, purpose: Purpose, builder: &Builder<'_>) -> Body {
    let model = IndexList::new();
    let selection = gtk::SingleSelection::new(Some(model.clone()));
    let factory = list_rows::factory(glib::clone!(
        #[strong]
        games,
        #[strong(rename_to = catalog)]
        builder.catalog,
        move |&index: &usize| game_row(index, &games.listings[index], purpose, &catalog)
    ));
    let list = gtk::ListView::new(Some(selection.clone()), Some(factory));
    widgets::name_for_screen_reader(&list, &builder.say(text!("pick-games")));
    let scroller = widgets::scroller(&list, 300);
    scroller.add_css_class("well");
    let none = centred(paragraph(&builder.say(text!("pick-none")), &["dim"]));
    let results = gtk::Overlay::builder().child(&scroller).height_request(200).build();
    results.add_overlay(&none);

    let chosen = |selection: &gtk::SingleSelection| {
        Some(*selection.selected_item().and_downcast::<glib::BoxedAnyObject>()?.borrow::<usize>())
    };
    let default = builder.default;
    let allow_if_good = glib::clone!(
        #[weak]
        default,
        #[strong]
        games,
        move |selection: &gtk::SingleSelection| {
            default.set_sensitive(
                chosen(selection).is_some_and(|index| games.listings[index].summary.is_ok()),
            );
        }
    );
    selection.connect_selected_notify(allow_if_good.clone());
    list.connect_activate(glib::clone!(
        #[weak]
        default,
        move |_, _| default.emit_clicked()
    ));
    builder.submit(glib::clone!(
        #[strong]
        selection,
        move || chosen(&selection).map(Event::PickGame)
    ));

    let hint = builder.say(text!("pick-search"));
    let search = widgets::entry("");
    search.set_placeholder_text(Some(&hint));
    widgets::name_for_screen_reader(&search, &hint);
    let names = Filter::all().map(|(_, name)| builder.say(name));
    let (filters, buttons) = widgets::choice(&builder.say(text!("filter")), &names, 0);
    filters.set_visible(purpose != Purpose::Problems);
    let (games, chosen) = (games.clone(), Rc::new(Cell::new(Filter::All)));
    for (button, (own, _)) in buttons.iter().zip(Filter::all()) {
        button.set_focus_on_click(false);
        button.connect_clicked(glib::clone!(
            #[weak]
            search,
            #[strong]
            chosen,
            move |_| {
                chosen.set(own);
                search.emit_by_name::<()>("changed", &[]);
            }
        ));
    }
    let filter = move |search: &gtk::Entry| {
        model.set(games.search(&search.text(), chosen.get()));
        none.set_visible(model.n_items() == 0);
        // The first row may be another game now, although the selection has not moved.
        selection.set_selected(0);
        allow_if_good(&selection);
    };
    filter(&search);
    search.connect_changed(filter);
    search.add_controller(arrow_keys(&list));
    Body::new(column(8, &[search.as_ref(), filters.as_ref(), results.as_ref()]), 640)
        .focusing(&search)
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
        row(8, &[occasion.as_ref(), label(&description, &["caption", "dim"]).as_ref()]).upcast()
    } else {
        paragraph(&description, &["caption", "problem"]).upcast()
    };
    row(12, &[number.as_ref(), column(0, &[title.as_ref(), &details]).as_ref()]).upcast()
}
