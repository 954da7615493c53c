//! Puts a dialog's emblem, words, body and buttons together as a sheet.

use std::rc::Rc;

use draughts::{Outcome, Piece, Position, Side};
use gtk::cairo;
use gtk::prelude::*;
use messages::Catalog;
use players::roster::Player;
use screens::damas::{Command, Dialog, Event, Reply, Stress};

use super::builder::{Body, Builder, Follower};
use super::{
    about, comment, details, files, help, history, invite, join, pick, records, setup, worksheet,
};
use crate::damas::art;
use crate::paint::artwork::Artwork;
use crate::paint::drawing::{Drawn, isolated};
use crate::shell::builder::QUESTION_WIDTH;
use crate::shell::sender::Sender;
use crate::shell::shortcuts;
use crate::widgets::sheet::Sheet;
use crate::widgets::{self, centred, column, short_paragraph};

/// The width that the result needs for its row of buttons.
const RESULT_WIDTH: i32 = 660;

/// The sheet that shows a dialog, and what keeps it up to date. A name can be chosen among the
/// `known` players.
pub fn sheet(
    dialog: &Dialog,
    known: &[Player],
    catalog: &Rc<Catalog>,
    sender: &Sender<Event>,
) -> (Sheet, Option<Follower>) {
    let Buttons { all: buttons, default, cancel, print } = buttons(dialog, catalog, sender);
    let title = catalog.say(&dialog.title());
    let content = column(8, &[]);
    if let Some(emblem) = emblem(dialog) {
        content.append(&emblem);
    }
    content.append(&centred(short_paragraph(&title, &["title-2"], 2)));
    if let Some(sentence) = dialog.body() {
        content.append(&centred(short_paragraph(&catalog.say(&sentence), &[], 10)));
    }
    let body = body(dialog, known, &Builder { catalog, sender, default: &default, print: &print });
    if let Some(body) = &body {
        body.widget.set_margin_top(6);
        content.append(&body.widget);
    }
    let width = match (dialog, &body) {
        (Dialog::End { .. }, _) => RESULT_WIDTH,
        (_, Some(body)) => body.width,
        (_, None) => QUESTION_WIDTH,
    };
    let (focus, follower) = body.map(|body| (body.focus, body.follower)).unwrap_or_default();
    let focus = focus.unwrap_or_else(|| default.clone().upcast());
    (Sheet { title, width, content, buttons, default, cancel, focus }, follower)
}

struct Buttons {
    all: Vec<gtk::Button>,
    default: gtk::Button,
    cancel: gtk::Button,
    print: gtk::Button,
}

fn buttons(dialog: &Dialog, catalog: &Catalog, sender: &Sender<Event>) -> Buttons {
    let is_form = matches!(
        dialog,
        Dialog::Setup(..)
            | Dialog::Join(_)
            | Dialog::Save(_)
            | Dialog::Open(_)
            | Dialog::Pick(..)
            | Dialog::History(_)
            | Dialog::Comment(_)
            | Dialog::Details(_)
            | Dialog::Worksheet(_)
    );
    let mut all = Vec::new();
    let mut suggested = None;
    let mut cancel = None;
    let mut print = None;
    for spec in dialog.buttons() {
        let button = gtk::Button::with_label(&catalog.say(&spec.label));
        widgets::set_class(&button, "suggested-action", spec.stress == Stress::Suggested);
        widgets::set_class(&button, "destructive-action", spec.stress == Stress::Destructive);
        // A form connects its own accepting buttons, to answer with its contents.
        if !is_form || !matches!(spec.reply, Reply::Accept | Reply::Print) {
            let sender = sender.clone();
            button.connect_clicked(move |_| sender.send(Event::Reply(spec.reply)));
        }
        if spec.stress == Stress::Suggested {
            suggested = Some(button.clone());
        } else if spec.reply == Reply::Cancel {
            cancel = Some(button.clone());
        } else if spec.reply == Reply::Print {
            print = Some(button.clone());
        }
        all.push(button);
    }
    let cancel = cancel.unwrap_or_default();
    Buttons {
        all,
        default: suggested.unwrap_or_else(|| cancel.clone()),
        cancel,
        print: print.unwrap_or_default(),
    }
}

fn body(dialog: &Dialog, known: &[Player], builder: &Builder<'_>) -> Option<Body> {
    Some(match dialog {
        Dialog::Setup(answers, start) => {
            setup::form(answers, *start == Position::START, known, builder)
        }
        Dialog::Invite(form) => invite::body(form, builder)?,
        Dialog::Join(form) => join::form(form, builder),
        Dialog::Comment(text) => comment::form(text, builder),
        Dialog::Save(form) => files::save_form(form, builder),
        Dialog::Open(form) => files::open_form(form, builder),
        Dialog::Pick(list) => pick::form(list, builder),
        Dialog::Details(form) => details::form(form, builder),
        Dialog::Worksheet(form) => worksheet::form(form, builder),
        Dialog::History(list) => history::form(list, builder),
        Dialog::Records(winners) if !winners.is_empty() => records::table(winners, None, builder),
        Dialog::End { records: Some((winners, place)), .. } => {
            records::table(winners, Some(*place), builder)
        }
        Dialog::Help => help::pages(builder),
        Dialog::Shortcuts => {
            let page = shortcuts::page::<Command>(builder.catalog);
            Body::new(page.clone(), shortcuts::WIDTH).focusing(page.view())
        }
        Dialog::About => about::lines(builder),
        _ => return None,
    })
}

/// The picture above the title. It is small where a table of winners needs the room.
fn emblem(dialog: &Dialog) -> Option<Artwork> {
    let king = |side| move |cr: &cairo::Context| art::piece(cr, Piece { side, king: true });
    Some(match *dialog {
        Dialog::About => art::emblem(&["big-emblem", "coaster"], king(Side::Black)),
        Dialog::Records(_) => art::emblem(&["small-emblem"], art::crown),
        Dialog::End { outcome: Outcome::Win(side, _), ref records, .. } => {
            let size = if records.is_some() { "small-emblem" } else { "big-emblem" };
            art::emblem(&[size, "coaster"], king(side))
        }
        Dialog::End { .. } | Dialog::DrawOffer { .. } | Dialog::WhoIsHere(_) => {
            art::emblem(&["big-emblem", "coaster"], two_men)
        }
        _ => return None,
    })
}

/// A man of each side.
fn two_men(cr: &cairo::Context) -> Drawn {
    for (side, x) in [(Side::Black, -0.17), (Side::White, 0.17)] {
        isolated(cr, || {
            cr.translate(x, 0.0);
            cr.scale(0.7, 0.7);
            art::piece(cr, Piece { side, king: false })
        })?;
    }
    Ok(())
}
