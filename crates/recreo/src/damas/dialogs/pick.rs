//! The list of a file's games.

use std::sync::Arc;

use gtk::prelude::*;
use gtk::{gdk, gio, glib};
use messages::{Catalog, text};
use screens::damas::{Collection, Event, Listing};

use super::{Body, Builder};
use crate::widgets::{self, centred, column, label, line, paragraph, row};

pub(super) fn list(games: &Arc<Collection>, builder: &Builder<'_>) -> Body {
    let model = gio::ListStore::new::<glib::BoxedAnyObject>();
    let selection = gtk::SingleSelection::new(Some(model.clone()));
    let factory = widgets::list_factory(glib::clone!(
        #[strong]
        games,
        #[strong(rename_to = catalog)]
        builder.catalog,
        move |&index: &usize| game_row(index, &games.listings[index], &catalog)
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
    let search = gtk::Entry::builder()
        .placeholder_text(&hint)
        .primary_icon_name("system-search-symbolic")
        .build();
    widgets::name_for_screen_reader(&search, &hint);
    let games = games.clone();
    let filter = move |search: &gtk::Entry| {
        let found: Vec<_> =
            games.search(&search.text()).into_iter().map(glib::BoxedAnyObject::new).collect();
        model.splice(0, model.n_items(), &found);
        none.set_visible(found.is_empty());
        // The first row may be another game now, although the selection has not moved.
        selection.set_selected(0);
        allow_if_good(&selection);
    };
    filter(&search);
    search.connect_changed(filter);
    search.add_controller(arrow_keys(&list));
    Body::new(column(8, &[search.as_ref(), results.as_ref()]), 580).focusing(&search)
}

/// Up and Down choose a game without leaving the search.
fn arrow_keys(list: &gtk::ListView) -> gtk::EventControllerKey {
    let keys = gtk::EventControllerKey::new();
    keys.set_propagation_phase(gtk::PropagationPhase::Capture);
    let list = list.clone();
    keys.connect_key_pressed(move |_, key, _, _| {
        let step = match key {
            gdk::Key::Up => -1,
            gdk::Key::Down => 1,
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

fn game_row(index: usize, listing: &Listing, catalog: &Catalog) -> gtk::Widget {
    let number = label(&(index + 1).to_string(), &["dim", "numeric"]);
    number.set_width_chars(4);
    number.set_xalign(1.0);
    let untitled = catalog.say(&text!("pick-untitled", number = index + 1));
    let title =
        line(if listing.title.is_empty() { &untitled } else { &listing.title }, &["heading"]);
    let description = catalog.say(&listing.description());
    let details: gtk::Widget = if listing.summary.is_ok() {
        let occasion = line(&listing.occasion, &["caption", "dim"]);
        row(8, &[occasion.as_ref(), label(&description, &["caption", "dim"]).as_ref()]).upcast()
    } else {
        paragraph(&description, &["caption", "problem"]).upcast()
    };
    row(12, &[number.as_ref(), column(0, &[title.as_ref(), &details]).as_ref()]).upcast()
}
