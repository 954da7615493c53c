//! The menu of the field, the speed, the obstacles and the player's name.

use gtk::prelude::*;
use messages::text;
use screens::snake::{Question, Snake};

use super::chooser::Chooser;
use super::update::Update;
use crate::snake::builder::Builder;
use crate::widgets::{label, paragraph, row};

/// Puts it into a card.
pub fn fill(card: &gtk::Box, screen: &Snake, chooser: &Chooser, builder: &Builder) -> Update {
    for question in Question::ALL {
        let (heading, answers) = question.words();
        let answers: Vec<_> = answers.iter().map(|answer| builder.say(answer)).collect();
        let chosen = question.answer_in(screen.choices().options);
        card.append(&chooser.question(
            &builder.say(&heading),
            &answers,
            chosen,
            move |choices, answer| {
                choices.options =
                    question.answered(choices.options, answer).unwrap_or(choices.options);
            },
        ));
    }
    let heading = text!("setup-name");
    let name = chooser.name(0, &heading, screen, builder);
    card.append(&row(10, &[label(&builder.say(&heading), &["heading"]).as_ref(), name.as_ref()]));
    card.append(&paragraph(&builder.say(&text!("snake-options-note")), &["caption", "dim"]));
    Box::new(|_| {})
}
