//! The menu of the best scores, and of the games and matches that can be watched.

use gtk::prelude::*;
use messages::{inline, text};
use screens::snake::{Event, Snake, words};

use super::update::Update;
use crate::snake::builder::Builder;
use crate::widgets::{self, column, label, line, paragraph, row};

/// Puts it into a card.
pub fn fill(card: &gtk::Box, builder: &Builder) -> Update {
    let table = column(2, &[]);
    let best = builder.button(&text!("snake-best"), Event::WatchBest);
    let last = builder.button(&text!("snake-last"), Event::WatchLast);
    let autopilot = builder.button(&text!("snake-autopilot"), Event::Autopilot);
    let watch = row(4, &[best.as_ref(), last.as_ref(), autopilot.as_ref()]);
    watch.add_css_class("watch");
    [&best, &last, &autopilot].into_iter().for_each(widgets::let_wrap);
    let duels = column(3, &[]);
    card.append(&table);
    card.append(&watch);
    card.append(&duels);
    let builder = builder.clone();
    Box::new(move |screen| {
        let records = &screen.holdings().records;
        best.set_sensitive(records.best_game(screen.choices().options).is_some());
        last.set_sensitive(records.last_game().is_some());
        list_scores(&table, screen, &builder);
        list_duels(&duels, screen, &builder);
    })
}

fn list_scores(table: &gtk::Box, screen: &Snake, builder: &Builder) {
    let options = screen.choices().options;
    widgets::clear(table);
    table.append(&label(&builder.say(&text!("snake-records")), &["heading"]));
    table.append(&paragraph(&builder.say(&words::options(options)), &["caption", "dim"]));
    let entries = screen.holdings().records.table(options);
    if entries.is_empty() {
        table.append(&paragraph(&builder.say(&text!("snake-no-records")), &[]));
    }
    for (place, entry) in (1..).zip(entries) {
        let name = line(&format!("{place}. {}", inline(entry.name.as_str())), &[]);
        let score = label(&entry.score.to_string(), &["heading", "numeric"]);
        table.append(&row(6, &[name.as_ref(), score.as_ref()]));
    }
}

fn list_duels(list: &gtk::Box, screen: &Snake, builder: &Builder) {
    let duels = &screen.holdings().duels;
    widgets::release_focus(list);
    widgets::clear(list);
    list.set_visible(!duels.is_empty());
    list.append(&label(&builder.say(&text!("duel-latest")), &["heading"]));
    for (place, duel) in duels.iter().enumerate() {
        let tally = words::tally(&duel.names, &duel.wins);
        let button = builder.button(&tally, Event::WatchDuel(place));
        let icon = gtk::Image::builder()
            .icon_name("media-playback-start-symbolic")
            .accessible_role(gtk::AccessibleRole::Presentation)
            .build();
        button.set_child(Some(&row(8, &[icon.as_ref(), line(&builder.say(&tally), &[]).as_ref()])));
        widgets::name_for_screen_reader(&button, &builder.say(&text!("duel-watch", duel = tally)));
        button.add_css_class("duel");
        list.append(&button);
    }
}
