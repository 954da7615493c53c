//! The table of the five fastest winners.

use gtk::prelude::*;
use messages::{inline, text};
use players::damas::wins::Win;
use screens::damas::words;

use super::builder::{Body, Builder};
use crate::widgets::fold::{Fold, Folding};
use crate::widgets::{self, centred, column, label, line, paragraph, row};

/// A winner's badges stand beside the name, or under it in a narrow sheet.
const BADGES: Folding = Folding { row_gap: 12, column_gap: 2, below: 330, even: false };

/// The table, with the row of a winner who has just entered it picked out.
pub fn table(winners: &[Win], entered: Option<usize>, builder: &Builder<'_>) -> Body {
    let table = column(0, &[]);
    table.add_css_class("well");
    table.set_overflow(gtk::Overflow::Hidden);
    for (index, winner) in winners.iter().enumerate() {
        let row = winner_row(index + 1, winner, builder);
        widgets::set_class(&row, "entered", entered == Some(index));
        table.append(&row);
    }
    let body = column(6, &[table.as_ref()]);
    if entered.is_some() {
        let news = builder.say(text!("records-entered"));
        body.prepend(&centred(paragraph(&news, &["heading", "accent"])));
    }
    Body::new(body, 580)
}

fn winner_row(place: usize, winner: &Win, builder: &Builder<'_>) -> gtk::Box {
    let medal = centred(label(&place.to_string(), &["medal", &format!("place-{place}")]));
    medal.set_valign(gtk::Align::Center);
    let name = line(&inline(winner.name.as_str()), &["heading"]);
    let opponent =
        builder.say(text!("records-against", opponent = words::opponent(&winner.opponent)));
    let players = column(0, &[name.as_ref(), line(&opponent, &["caption", "dim"]).as_ref()]);
    players.set_hexpand(true);
    let details = Fold::new(BADGES);
    details.set_hexpand(true);
    details.append(&players);
    details.append(&badges(winner, builder));
    let time = label(&words::time(winner.time()), &["title-4", "numeric"]);
    let row = row(12, &[medal.as_ref(), details.as_ref(), time.as_ref()]);
    row.add_css_class("record");
    row
}

/// The marks of a win with undo, and of one with hints.
fn badges(winner: &Win, builder: &Builder<'_>) -> gtk::Box {
    let badges = row(6, &[]);
    badges.set_valign(gtk::Align::Center);
    if winner.used_undo {
        badges.append(&label(&builder.say(text!("records-assisted")), &["caption", "badge"]));
    }
    if winner.used_hint {
        badges.append(&label(&builder.say(text!("records-helped")), &["caption", "badge"]));
    }
    badges.set_visible(badges.first_child().is_some());
    badges
}
