//! The table of the five fastest winners.

use gtk::prelude::*;
use messages::{inline, text};
use screens::damas::{Winner, words};

use super::{Body, Builder};
use crate::widgets::{self, centred, column, label, line, row};

/// The table, with the row of a winner who has just entered it picked out.
pub(super) fn table(winners: &[Winner], entered: Option<usize>, builder: &Builder<'_>) -> Body {
    let rows = column(0, &[]);
    for (place, winner) in winners.iter().enumerate() {
        let medal =
            centred(label(&(place + 1).to_string(), &["medal", &format!("place-{}", place + 1)]));
        medal.set_valign(gtk::Align::Center);
        let opponent = builder.say(text!("records-against", opponent = winner.opponent()));
        let who = column(
            0,
            &[
                line(&inline(&winner.name), &["heading"]).as_ref(),
                line(&opponent, &["caption", "dim"]).as_ref(),
            ],
        );
        let entry = row(12, &[medal.as_ref(), who.as_ref()]);
        let marks = [
            (winner.assisted, text!("records-assisted")),
            (winner.helped, text!("records-helped")),
        ];
        for (_, mark) in marks.into_iter().filter(|(applies, _)| *applies) {
            let mark = label(&builder.say(mark), &["caption", "badge"]);
            mark.set_valign(gtk::Align::Center);
            entry.append(&mark);
        }
        entry.append(&label(&words::time(winner.time()), &["title-4", "numeric"]));
        entry.add_css_class("record");
        widgets::set_class(&entry, "entered", entered == Some(place));
        rows.append(&entry);
    }
    let table = widgets::scroller(&rows, 300);
    table.add_css_class("well");
    let body = column(6, &[table.as_ref()]);
    if entered.is_some() {
        body.prepend(&centred(label(
            &builder.say(text!("records-entered")),
            &["heading", "accent"],
        )));
    }
    Body::new(body, 580)
}
