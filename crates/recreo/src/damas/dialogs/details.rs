//! The form of a game's players, event, date and result.

use draughts::Side;
use gtk::prelude::*;
use messages::{Text, text};
use screens::damas::{Details, DetailsForm, Event, words};

use super::builder::{Body, Builder};
use super::questions::Questions;
use crate::widgets::{self, short_paragraph};

/// An entry, and what it would hold if the game's value were left alone.
struct Field {
    entry: gtk::Entry,
    unchanged: String,
}

impl Field {
    fn new(
        questions: &Questions<'_>,
        title: Text,
        current: Option<&str>,
        typed: Option<&str>,
    ) -> Self {
        let entry = widgets::entry(current.unwrap_or_default());
        let unchanged = entry.text().into();
        if let Some(typed) = typed {
            entry.set_text(typed);
        }
        questions.titled(title, &entry);
        Self { entry, unchanged }
    }

    fn change(&self) -> Option<String> {
        Some(self.entry.text().into()).filter(|typed| *typed != self.unchanged)
    }
}

/// The form, with the game's details or with those that were refused.
pub fn form(form: &DetailsForm, builder: &Builder<'_>) -> Body {
    let DetailsForm { current, typed, .. } = form;
    let questions = Questions::new(builder);
    let players = [Side::Black, Side::White].map(|side| {
        let [current, typed] = [current, typed].map(|own| own.players[side as usize].as_deref());
        Field::new(&questions, words::side(side), current, typed)
    });
    let event = Field::new(
        &questions,
        text!("details-event"),
        current.event.as_deref(),
        typed.event.as_deref(),
    );
    let date = Field::new(
        &questions,
        text!("details-date"),
        current.date.as_deref(),
        typed.date.as_deref(),
    );
    date.entry.set_placeholder_text(Some(&builder.say(text!("details-date-example"))));
    if let Some(error) = &form.error {
        date.entry.add_css_class("error");
        questions.list.append(&short_paragraph(&builder.say(error.clone()), &["problem"], 5));
    }
    let name =
        |result: Option<_>| result.map_or(text!("details-unfinished"), |_| words::result(result));
    let chosen = typed.result.or(current.result).unwrap_or(0);
    let result =
        questions.choice(text!("details-result"), DetailsForm::RESULTS.map(name).into(), chosen);
    result.buttons.iter().for_each(|button| button.set_sensitive(!form.is_decided));
    result.hint.set_text(&builder.say(text!("details-decided")));
    result.hint.set_visible(form.is_decided);

    let focus = if form.error.is_some() { &date } else { &players[0] };
    let body = Body::new(questions.list, 600).focusing(&focus.entry);
    let old_result = current.result;
    builder.submit(move || {
        Some(Event::Details(Details {
            players: players.each_ref().map(Field::change),
            event: event.change(),
            date: date.change(),
            result: Some(result.chosen()).filter(|&chosen| Some(chosen) != old_result),
        }))
    });
    body
}
