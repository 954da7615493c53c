//! What stands over the field: the countdown, the veil and the final question.

use gtk::prelude::*;
use messages::{Text, text};
use screens::snake::{Event, Phase, Run, Snake, Spot, Verdict};

use super::builder::Builder;
use crate::widgets::{centred, column, label, paragraph, row};

/// A phase's widgets.
pub struct Card {
    /// What is laid over the field.
    pub root: gtk::Widget,
    /// The button that Enter presses.
    pub default: Option<gtk::Button>,
}

/// The card of the present phase. A running game has none, and the start screen is not a card.
pub fn build(screen: &Snake, builder: &Builder) -> Option<Card> {
    let card = match screen.phase() {
        Phase::Start | Phase::Running => return None,
        Phase::Paused => return Some(veil(builder)),
        Phase::Countdown(left) => {
            Card { root: centred(label(&left.to_string(), &["countdown"])).upcast(), default: None }
        }
        Phase::Over(Verdict { title, lines }) => {
            let lines = [&lines[..], &[text!("snake-again")]].concat();
            question(title, &lines, builder.button(&text!("snake-restart"), Event::Again), builder)
        }
    };
    if let Some(spot) = screen.run().map(Run::clear_spot) {
        move_to(&card.root, spot);
    }
    Some(card)
}

/// It hides the field, so that a pause gives no time to think.
fn veil(builder: &Builder) -> Card {
    let resume = builder.button(&text!("continue"), Event::Pause);
    let card = question(&text!("snake-paused"), &[], resume, builder);
    card.root.set_halign(gtk::Align::Center);
    card.root.set_valign(gtk::Align::Center);
    let veil = row(0, &[&card.root]);
    veil.add_css_class("veil");
    Card { root: veil.upcast(), ..card }
}

/// A card that offers to quit, or else its default.
fn question(title: &Text, lines: &[Text], default: gtk::Button, builder: &Builder) -> Card {
    let card = column(4, &[centred(paragraph(&builder.say(title), &["title-1"])).as_ref()]);
    for line in lines {
        card.append(&centred(paragraph(&builder.say(line), &[])));
    }
    default.add_css_class("suggested-action");
    let quit = builder.button(&text!("quit"), Event::Leave);
    let buttons = row(8, &[quit.as_ref(), default.as_ref()]);
    buttons.set_margin_top(8);
    card.append(&buttons);
    card.add_css_class("garden-card");
    card.add_css_class("question");
    Card { root: card.upcast(), default: Some(default) }
}

fn move_to(card: &gtk::Widget, Spot { top, left }: Spot) {
    let side = |is_first| if is_first { gtk::Align::Start } else { gtk::Align::End };
    card.set_valign(side(top));
    card.set_halign(left.map_or(gtk::Align::Center, side));
}
