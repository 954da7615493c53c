//! Builds the sheet for each dialog. Titles, texts and buttons come from the screen.

mod comment;
mod files;
mod help;
mod pick;
mod records;
mod setup;

use std::rc::Rc;

use draughts::{Outcome, Piece, Position, Side};
use gtk::prelude::*;
use messages::{Catalog, text};
use screens::damas::{Dialog, Event, Reply, Stress};

use super::window::Sender;
use super::{art, chrome, presentation};
use crate::paint::artwork::{Artwork, isolated};
use crate::shell::shortcuts;
use crate::widgets::sheet::Sheet;
use crate::widgets::{self, centred, column, paragraph, short_paragraph};

/// What the parts of a dialog are built with.
struct Builder<'a> {
    catalog: &'a Rc<Catalog>,
    sender: &'a Sender,
    /// The button that Enter presses.
    default: &'a gtk::Button,
}

/// What a dialog has between its heading and its buttons.
struct Body {
    widget: gtk::Widget,
    width: i32,
    /// What takes the focus, if not the default button.
    focus: Option<gtk::Widget>,
}

impl Body {
    fn new(widget: impl IsA<gtk::Widget>, width: i32) -> Self {
        Self { widget: widget.upcast(), width, focus: None }
    }

    fn focusing(self, widget: &impl IsA<gtk::Widget>) -> Self {
        Self { focus: Some(widget.clone().upcast()), ..self }
    }
}

impl Builder<'_> {
    fn say(&self, text: messages::Text) -> String {
        self.catalog.say(&text)
    }

    /// Makes the default button answer with a form's contents.
    fn submit(&self, answer: impl Fn() -> Option<Event> + 'static) {
        let sender = self.sender.clone();
        self.default
            .connect_clicked(move |_| answer().into_iter().for_each(|event| sender.send(event)));
    }
}

/// The sheet that shows a dialog.
pub fn sheet(dialog: &Dialog, catalog: &Rc<Catalog>, sender: &Sender) -> Sheet {
    let is_form = matches!(
        dialog,
        Dialog::Setup(..)
            | Dialog::Save(_)
            | Dialog::Open(_)
            | Dialog::Pick(..)
            | Dialog::Comment(_)
    );
    let (mut buttons, mut default, mut cancel) = (Vec::new(), None, gtk::Button::new());
    for spec in dialog.buttons() {
        let button = gtk::Button::with_label(&catalog.say(&spec.label));
        widgets::set_class(&button, "suggested-action", spec.stress == Stress::Suggested);
        widgets::set_class(&button, "destructive-action", spec.stress == Stress::Destructive);
        if !is_form || spec.reply != Reply::Accept {
            let sender = sender.clone();
            button.connect_clicked(move |_| sender.send(Event::Reply(spec.reply)));
        }
        if spec.stress == Stress::Suggested {
            default = Some(button.clone());
        } else if spec.reply == Reply::Cancel {
            cancel = button.clone();
        }
        buttons.push(button);
    }
    let default = default.unwrap_or_else(|| cancel.clone());

    let title = catalog.say(&dialog.title());
    let content = column(8, &[]);
    if let Some(emblem) = emblem(dialog) {
        widgets::set_class(&emblem, "coaster", !matches!(dialog, Dialog::Records(_)));
        content.append(&emblem);
    }
    content.append(&centred(short_paragraph(&title, &["title-2"], 2)));
    if let Some(body) = dialog.body() {
        content.append(&centred(short_paragraph(&catalog.say(&body), &[], 7)));
    }
    let body = body(dialog, &Builder { catalog, sender, default: &default });
    if let Some(body) = &body {
        body.widget.set_margin_top(6);
        content.append(&body.widget);
    }
    let least = if matches!(dialog, Dialog::End { .. }) { 660 } else { 0 };
    let width = body.as_ref().map_or(440, |body| body.width).max(least);
    let focus = body.and_then(|body| body.focus).unwrap_or_else(|| default.clone().upcast());
    Sheet { title, width, content, buttons, default, cancel, focus }
}

fn body(dialog: &Dialog, builder: &Builder<'_>) -> Option<Body> {
    Some(match dialog {
        Dialog::Setup(answers, start) => setup::form(answers, *start == Position::START, builder),
        Dialog::Comment(text) => comment::form(text, builder),
        Dialog::Save(form) => files::save_form(form, builder),
        Dialog::Open(form) => files::open_form(form, builder),
        Dialog::Pick(games, purpose) => pick::list(games, *purpose, builder),
        Dialog::Records(winners) if !winners.is_empty() => records::table(winners, None, builder),
        Dialog::End { records: Some((winners, place)), .. } => {
            records::table(winners, Some(*place), builder)
        }
        Dialog::Help => help::pages(builder),
        Dialog::Shortcuts => {
            let page = shortcuts::page(&chrome::keys(), builder.catalog);
            Body::new(page.clone(), shortcuts::WIDTH).focusing(&page)
        }
        Dialog::About => about(builder),
        _ => return None,
    })
}

fn emblem(dialog: &Dialog) -> Option<Artwork> {
    match *dialog {
        Dialog::About => Some(presentation::emblem(112)),
        Dialog::Records(_) => Some(Artwork::emblem(64, art::crown)),
        Dialog::End { outcome: Outcome::Win(side, _), ref records, .. } => {
            let size = if records.is_some() { 56 } else { 88 };
            Some(Artwork::emblem(size, move |cr| art::piece(cr, Piece { side, king: true })))
        }
        Dialog::End { .. } | Dialog::DrawOffer { .. } => Some(Artwork::emblem(96, |cr| {
            [(Side::Black, -0.17), (Side::White, 0.17)].into_iter().try_for_each(|(side, x)| {
                isolated(cr, || {
                    cr.translate(x, 0.0);
                    cr.scale(0.7, 0.7);
                    art::piece(cr, Piece { side, king: false })
                })
            })
        })),
        _ => None,
    }
}

fn about(builder: &Builder<'_>) -> Body {
    let version = builder.say(text!("version", version = env!("CARGO_PKG_VERSION")));
    let lines = column(
        8,
        &[
            centred(paragraph(&presentation::developers(builder.catalog), &["heading"])).as_ref(),
            centred(paragraph(&format!("{} · {version}", crate::app::NAME), &[])).as_ref(),
            centred(paragraph(&builder.say(text!("licence")), &["dim", "caption"])).as_ref(),
        ],
    );
    Body::new(lines, 420)
}
