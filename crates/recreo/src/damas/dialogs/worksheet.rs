//! The form that orders a worksheet.

use std::rc::Rc;

use gtk::prelude::*;
use messages::{Text, text};
use screens::damas::{Event, Order, Output, WorksheetForm};

use super::builder::{Body, Builder};
use super::questions::Questions;
use crate::widgets::paragraph;

/// The form, which cannot be changed while its order is being carried out.
pub fn form(form: &WorksheetForm, builder: &Builder<'_>) -> Body {
    let order = form.order;
    let questions = Questions::new(builder);
    let (names, counts): (Vec<_>, Vec<_>) = form.sources().into_iter().unzip();
    let name =
        |(name, &count): (Text, &usize)| text!("worksheet-source-row", name = name, count = count);
    let names = names.into_iter().zip(&counts).map(name).collect();
    let source = questions.menu(text!("worksheet-source"), names, order.source);
    let first = gtk::SpinButton::with_range(1.0, counts[order.source] as f64, 1.0);
    first.set_value((order.first + 1) as f64);
    questions.titled(text!("worksheet-first"), &first);
    source.connect_selected_notify({
        let first = first.clone();
        move |source| {
            first.set_range(
                1.0,
                counts.get(source.selected() as usize).map_or(1.0, |&count| count as f64),
            );
            first.set_value(1.0);
        }
    });
    let number = |number: usize| Text::verbatim(number.to_string());
    let chosen = Order::PER_PAGE.iter().position(|&count| count == order.per_page).unwrap_or(0);
    let per_page = questions
        .choice(text!("worksheet-per-page"), Order::PER_PAGE.map(number).into(), chosen)
        .without_hint();
    let numbers = (1..=Order::MOST_PAGES).map(number).collect();
    let pages = questions.choice(text!("worksheet-pages"), numbers, order.pages - 1).without_hint();
    if form.is_busy {
        questions.list.append(&paragraph(&builder.say(text!("worksheet-making")), &[]));
    } else if !form.has_file {
        questions
            .list
            .append(&paragraph(&builder.say(text!("worksheet-no-file")), &["caption", "dim"]));
    }
    questions.list.set_sensitive(!form.is_busy);

    let order = Rc::new(move |output| {
        first.update();
        Some(Event::Worksheet(Order {
            source: source.selected() as usize,
            first: first.value() as usize - 1,
            per_page: Order::PER_PAGE[per_page.chosen()],
            pages: pages.chosen() + 1,
            output,
        }))
    });
    for (button, output) in [(builder.default, Output::Pdf), (builder.print, Output::Printer)] {
        let order = Rc::clone(&order);
        builder.submit_with(button, move || order(output));
    }
    Body::new(questions.list, 560)
}
