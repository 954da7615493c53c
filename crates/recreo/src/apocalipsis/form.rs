//! The forms: the serial, the owner's details and a pasted city.

use gtk::glib;
use gtk::prelude::*;
use messages::{Text, text};
use screens::apocalipsis::{Action, COMPANY, Event, Field, Form, SERIALS, VERSION};

use super::builder::Builder;
use super::form_field::FormField;
use super::page::{Built, Change};
use super::panel::Panel;
use super::sprites;
use crate::widgets::fold::Fold;
use crate::widgets::scrolling::Scrolling;
use crate::widgets::{self, centred, column, label, paragraph, row};

/// A panel of fields, with the focus on the first.
pub fn build(form: &Form, builder: &Builder) -> Built {
    let Form { title, body: purpose, fields, sample, submit } = form;
    let body = column(10, &[centred(paragraph(&builder.say(purpose), &[])).as_ref()]);
    if *fields == [Field::Serial] {
        body.append(&licence_card(builder));
    }
    let fields: Vec<_> = fields.iter().map(|&field| FormField::new(field, builder)).collect();
    for field in &fields {
        body.append(&field.root);
    }
    let entries: Vec<_> = fields.iter().map(|field| field.entry.clone()).collect();
    let submit = submit_button(submit, &entries, builder);
    if !sample.is_empty() {
        body.append(&sample_button(sample, &entries, &submit, builder));
    }
    let buttons = Fold::buttons(8, &[builder.button(&text!("back"), Action::Back), submit]);
    // A refusal stays in sight however far the fields have scrolled.
    let notice = widgets::short_paragraph("", &["notice"], 4);
    let panel = Panel {
        title: &builder.say(title),
        width: 540,
        body: Scrolling::new(&body).as_ref(),
        buttons: column(10, &[notice.as_ref(), buttons.as_ref()]).as_ref(),
    }
    .build(&entries[0]);
    let builder = builder.clone();
    let update = move |change: Change<'_>| {
        builder.show_notice(&notice, change.notice);
        for field in &fields {
            field.mark_if_at_fault(change.notice);
        }
    };
    Built { update: Box::new(update), ..panel }
}

/// Enter in a field goes on to the next one that is empty, or else presses this button.
fn submit_button(label: &Text, entries: &[gtk::Entry], builder: &Builder) -> gtk::Button {
    let sender = builder.sender.clone();
    let typed = entries.to_vec();
    let submit = widgets::button(&builder.say(label), move || {
        sender.send(Event::Submit(typed.iter().map(|entry| entry.text().into()).collect()));
    });
    submit.add_css_class("lead");
    for (index, entry) in entries.iter().enumerate() {
        let later = entries[index + 1..].to_vec();
        entry.connect_activate(glib::clone!(
            #[weak]
            submit,
            move |_| {
                if let Some(empty) = later.iter().find(|next| next.text().is_empty()) {
                    empty.grab_focus();
                } else {
                    submit.emit_clicked();
                }
            }
        ));
    }
    submit
}

/// Fills the fields in, and leaves it to the player to submit them.
fn sample_button(
    sample: &[Text],
    entries: &[gtk::Entry],
    submit: &gtk::Button,
    builder: &Builder,
) -> gtk::Button {
    let values: Vec<_> = sample.iter().map(|value| builder.say(value)).collect();
    let entries = entries.to_vec();
    let submit = submit.clone();
    let sender = builder.sender.clone();
    let button = widgets::button(&builder.say(&text!("install-sample")), move || {
        for (entry, value) in entries.iter().zip(&values) {
            entry.set_text(value);
        }
        sender.send(Event::SampleFilled);
        submit.grab_focus();
    });
    button.set_halign(gtk::Align::Center);
    button
}

/// The card that would come in the game's box, with the serial on it.
fn licence_card(builder: &Builder) -> gtk::Box {
    let game = format!(
        "{} · {} {VERSION}",
        builder.say(&text!("licence-card")),
        builder.say(&text!("apocalipsis-name"))
    );
    let game = label(&game, &["caption"]);
    game.set_wrap(true);
    let keypad = label(&builder.say(&text!("licence-keypad", digits = SERIALS[1])), &["caption"]);
    keypad.set_wrap(true);
    let words = column(
        0,
        &[
            label(COMPANY, &["overline"]).as_ref(),
            game.as_ref(),
            label(SERIALS[0], &["serial"]).as_ref(),
            keypad.as_ref(),
        ],
    );
    let card = row(0, &[sprites::STUDIO.widget("seal").as_ref(), words.as_ref()]);
    card.add_css_class("licence");
    card.set_halign(gtk::Align::Center);
    card
}
