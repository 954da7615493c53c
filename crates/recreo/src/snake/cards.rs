//! What stands over the field: the veil of a pause, and the final question.

use gtk::prelude::*;
use messages::text;
use screens::snake::{Answer, Phase, Snake, Spot, Verdict};

use super::builder::Builder;
use super::icons;
use crate::widgets::adaptive::Room;
use crate::widgets::{centred, column, layout, row, short_paragraph};

/// A phase's widgets.
pub struct Card {
    /// What is laid over the field.
    pub root: gtk::Widget,
    /// All of its buttons.
    pub buttons: Vec<gtk::Button>,
    /// The button that Enter presses.
    pub default: gtk::Button,
}

/// The card of the present phase, if it has one. A narrow room has its spare height at the foot.
pub fn build(screen: &Snake, room: Room, builder: &Builder) -> Option<Card> {
    let run = screen.run()?;
    match screen.phase() {
        Phase::Paused => Some(veil(Answer::options_of(run.replay.mode), builder)),
        Phase::Over(verdict) => {
            let card = question(verdict, builder);
            move_to(
                &card.root,
                if room.narrow && !room.short {
                    Spot { top: false, left: None }
                } else {
                    run.clear_spot()
                },
            );
            Some(card)
        }
        _ => None,
    }
}

/// It hides the field, so that a pause gives no time to think.
fn veil(options: Answer, builder: &Builder) -> Card {
    let pause = Verdict {
        title: text!("snake-paused"),
        stars: None,
        lines: Vec::new(),
        default: Answer::Continue,
        others: vec![options],
    };
    let card = question(&pause, builder);
    card.root.set_halign(gtk::Align::Center);
    card.root.set_valign(gtk::Align::Center);
    let veil = row(0, &[&card.root]);
    veil.add_css_class("veil");
    Card { root: veil.upcast(), ..card }
}

/// A card that offers to quit or else its default, and more quietly its other answers.
fn question(verdict: &Verdict, builder: &Builder) -> Card {
    let say = |text, classes| centred(short_paragraph(&builder.say(text), classes, 3));
    let card = column(2, &[say(&verdict.title, &["title-1"]).as_ref()]);
    if let Some(stars) = verdict.stars {
        card.append(&icons::stars(stars, &builder.say(&text!("stars", stars = stars))));
    }
    for line in &verdict.lines {
        card.append(&say(line, &[]));
    }
    let button = |answer: Answer| builder.button(&answer.label(), answer.event());
    let default = button(verdict.default);
    default.add_css_class("suggested-action");
    let answers = row(8, &[button(Answer::Quit).as_ref(), default.as_ref()]);
    answers.set_homogeneous(true);
    answers.set_margin_top(6);
    let others = row(0, &[]);
    for other in verdict.others.iter().copied().map(button) {
        other.set_css_classes(&["flat", "quiet"]);
        others.append(&other);
    }
    card.append(&answers);
    card.append(&others);
    let buttons = [&answers, &others].into_iter().flat_map(layout::children);
    let buttons = buttons.filter_map(|button| button.downcast().ok()).collect();
    card.add_css_class("garden-card");
    card.add_css_class("question");
    Card { root: card.upcast(), buttons, default }
}

fn move_to(card: &gtk::Widget, Spot { top, left }: Spot) {
    let side = |is_first| if is_first { gtk::Align::Start } else { gtk::Align::End };
    card.set_valign(side(top));
    card.set_halign(left.map_or(gtk::Align::Center, side));
}
