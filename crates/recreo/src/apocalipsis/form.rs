//! The forms: the serial, the owner's details and a pasted city.

use gtk::glib;
use gtk::prelude::*;
use messages::{Text, text};
use screens::apocalipsis::{Action, COMPANY, Event, Field, SERIALS, VERSION};

use super::page::{Builder, Built, Change, button_row};
use super::sprites;
use crate::widgets::{self, centred, column, label, paragraph, row};

pub fn build([title, body, submit]: [&Text; 3], fields: &[Field], builder: &Builder) -> Built {
    let (root, panel) = builder.panel(title, 540);
    panel.append(&centred(paragraph(&builder.say(body), &[])));
    if fields == [Field::Serial] {
        panel.append(&licence_card(builder));
    }
    let entries: Vec<_> = fields.iter().map(|&field| add_field(field, &panel, builder)).collect();
    let notice = widgets::short_paragraph("", &["notice"], 4);
    panel.append(&notice);

    let (sender, typed) = (builder.sender.clone(), entries.clone());
    let submit = widgets::button(&builder.say(submit), move || {
        sender.send(Event::Submit(typed.iter().map(|entry| entry.text().into()).collect()));
    });
    submit.add_css_class("lead");
    panel.append(&button_row(&[builder.button(&text!("back"), Action::Back), submit.clone()]));
    for (index, entry) in entries.iter().enumerate() {
        // Enter goes on to the next field that is empty, or else submits.
        let later: Vec<_> = entries[index + 1..].to_vec();
        entry.connect_activate(glib::clone!(
            #[weak]
            submit,
            move |_| match later.iter().find(|next| next.text().is_empty()) {
                Some(next) => _ = next.grab_focus(),
                None => submit.emit_clicked(),
            }
        ));
    }

    let (builder, fields, focus) =
        (builder.clone(), fields.to_vec(), entries.first().cloned().map(Cast::upcast));
    let update = move |change: Change<'_>| {
        builder.show_notice(&notice, change.notice);
        for (entry, &field) in entries.iter().zip(&fields) {
            let at_fault = change.notice.is_some_and(|notice| notice.about == Some(field));
            widgets::set_class(entry, "at-fault", at_fault);
            if at_fault && entry.focus_child().is_none() {
                entry.grab_focus();
            }
        }
    };
    Built { root: root.upcast(), focus, update: Box::new(update) }
}

fn add_field(field: Field, panel: &gtk::Box, builder: &Builder) -> gtk::Entry {
    let (heading, entry) = (builder.say(&field.label()), widgets::entry(""));
    widgets::name_for_screen_reader(&entry, &heading);
    let suggestions = row(6, &[]);
    suggestions.add_css_class("suggestions");
    let heading = row(10, &[label(&heading, &["heading"]).as_ref(), suggestions.as_ref()]);
    panel.append(&column(3, &[heading.as_ref(), entry.as_ref()]));

    // Typing and pasting both arrive at the entry's inner text widget.
    let sender = builder.sender.clone();
    entry.delegate().inspect(|text| {
        text.connect_insert_text(move |text, typed, position| {
            let (kept, objection) = field.filter(typed);
            if let Some(objection) = objection {
                text.stop_signal_emission_by_name("insert-text");
                text.insert_text(&kept, position);
                sender.send(Event::Refused(field, objection));
            }
        });
    });
    // Leaving the field, by Enter or otherwise, accepts a suggestion that has no rival.
    let catalog = builder.catalog.clone();
    let accept = move |entry: &gtk::Entry| {
        if let [only] = &field.suggestions(&entry.text())[..] {
            entry.set_text(&catalog.say(only));
        }
    };
    entry.connect_activate(accept.clone());
    let focus = gtk::EventControllerFocus::new();
    focus.connect_leave(glib::clone!(
        #[weak]
        entry,
        move |_| accept(&entry)
    ));
    entry.add_controller(focus);
    let builder = builder.clone();
    entry.connect_changed(move |entry| {
        widgets::clear(&suggestions);
        let names = field.suggestions(&entry.text()).into_iter().map(|name| builder.say(&name));
        for name in names.filter(|name| *name != entry.text()) {
            let pick = glib::clone!(
                #[weak]
                entry,
                #[strong]
                name,
                move || {
                    entry.grab_focus_without_selecting();
                    entry.set_text(&name);
                    entry.set_position(-1);
                }
            );
            let chip = widgets::button(&name, pick);
            chip.set_focus_on_click(false);
            suggestions.append(&chip);
        }
    });
    entry
}

fn licence_card(builder: &Builder) -> gtk::Box {
    let game = format!(
        "{} · {} {VERSION}",
        builder.say(&text!("licence-card")),
        builder.say(&text!("apocalipsis-name"))
    );
    let words = column(
        0,
        &[
            label(COMPANY, &["overline"]).as_ref(),
            label(&game, &["caption"]).as_ref(),
            label(SERIALS[0], &["serial"]).as_ref(),
            label(&builder.say(&text!("licence-keypad", digits = SERIALS[1])), &["caption"])
                .as_ref(),
        ],
    );
    let card = row(20, &[sprites::STUDIO.widget(84).as_ref(), words.as_ref()]);
    card.add_css_class("licence");
    card.set_halign(gtk::Align::Center);
    card
}
