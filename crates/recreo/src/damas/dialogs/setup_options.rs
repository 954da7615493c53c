//! The questions of a new game that most games do without: the coach, a handicap and a ballot.

use draughts_study::ballots;
use draughts_study::handicap::MOST_PIECES;
use gtk::glib;
use gtk::prelude::*;
use messages::{Catalog, Text, text};
use screens::damas::{Setup, words};

use super::questions::{Choice, Questions};
use crate::widgets::{self, column, paragraph};

/// The list of openings has a free one and one drawn by lot before the deck.
const FIRST_BALLOT: usize = 2;

/// Those questions, folded away unless one of them is in use.
pub struct Options {
    /// All of them, with their heading.
    pub root: gtk::Expander,
    coach: gtk::CheckButton,
    /// How many pieces are given.
    pub handicap: Choice,
    /// Who gives them.
    pub giver: Choice,
    opening: gtk::DropDown,
}

impl Options {
    /// Adds them under the other questions.
    pub fn new(others: &Questions<'_>, answers: &Setup, is_usual: bool) -> Self {
        let questions = others.continued();
        let coach = coach(&questions, answers);
        let numbers = (1..=MOST_PIECES).map(Text::verbatim);
        let counts = [text!("setup-handicap-none")].into_iter().chain(numbers).collect();
        let handicap = questions.choice(text!("setup-handicap"), counts, answers.handicap.into());
        let blanks = vec![Text::verbatim(""); 2];
        let giver =
            questions.choice(text!("setup-giver"), blanks, usize::from(!answers.first_gives));
        let opening = opening(&questions);
        for question in widgets::layout::children(&questions.list).skip(1) {
            question.set_visible(is_usual);
        }
        let is_in_use = answers.coach || answers.handicap > 0 || answers.ballot;
        let title = others.builder.say(text!("setup-more"));
        let expander = gtk::Expander::builder()
            .label(&title)
            .css_classes(["more"])
            .child(&questions.list)
            .build();
        widgets::name_for_screen_reader(&expander, &title);
        // A list makes a widget for each row, so the deck is added only when it can be seen.
        let catalog = others.builder.catalog.clone();
        expander.connect_expanded_notify(glib::clone!(
            #[weak]
            opening,
            move |_| add_the_deck(&opening, &catalog)
        ));
        expander.set_expanded(is_in_use);
        // In a low window they would open out of sight.
        expander.connect_expanded_notify(|expander| {
            widgets::after_layout(expander, widgets::scrolling::scroll_to_end);
        });
        let ballot = answers.chosen_ballot.map_or(1, |place| FIRST_BALLOT + place);
        opening.set_selected(if answers.ballot { ballot as u32 } else { 0 });
        others.list.append(&expander);
        Self { root: expander, coach, handicap, giver: giver.of_names().without_hint(), opening }
    }

    /// Their answers, with the usual ones for every other question.
    pub fn answers(&self) -> Setup {
        let opening = self.opening.selected() as usize;
        Setup {
            coach: self.coach.is_active(),
            handicap: self.handicap.chosen() as u8,
            first_gives: self.giver.chosen() == 0,
            ballot: opening > 0,
            chosen_ballot: opening.checked_sub(FIRST_BALLOT),
            ..Setup::default()
        }
    }

    /// Keeps them in step with their answers, and with the players' names.
    pub fn refresh(&self, names: &[Text; 2], catalog: &Catalog) {
        let count = self.handicap.chosen();
        let name = names[self.giver.chosen()].clone();
        let line = text!("setup-handicap-line", count = count, name = name);
        self.handicap.hint.set_text(&catalog.say(&line));
        for (button, name) in self.giver.buttons.iter().zip(names) {
            button.set_label(&catalog.say(name));
        }
        self.giver.root.set_visible(count > 0 && self.handicap.root.get_visible());
        // A ballot's moves need every piece.
        self.opening.set_sensitive(count == 0);
    }
}

fn coach(questions: &Questions<'_>, answers: &Setup) -> gtk::CheckButton {
    let words = questions.builder.say(text!("setup-coach"));
    let coach = gtk::CheckButton::builder().active(answers.coach).build();
    let explanation = questions.builder.say(text!("setup-coach-line"));
    let lines = [paragraph(&words, &[]), paragraph(&explanation, &["caption", "dim"])];
    let caption = column(0, &[lines[0].as_ref(), lines[1].as_ref()]);
    caption.set_hexpand(true);
    coach.set_child(Some(&caption));
    widgets::name_for_screen_reader(&coach, &words);
    questions.list.append(&coach);
    coach
}

fn opening(questions: &Questions<'_>) -> gtk::DropDown {
    let openings = vec![text!("setup-opening-free"), text!("setup-opening-drawn")];
    let menu = questions.menu(text!("setup-opening"), openings, 0);
    let name = gtk::PropertyExpression::new(
        gtk::StringObject::static_type(),
        gtk::Expression::NONE,
        "string",
    );
    menu.set_expression(Some(name));
    menu.set_enable_search(true);
    menu
}

fn add_the_deck(opening: &gtk::DropDown, catalog: &Catalog) {
    let rows = opening.model().and_downcast::<gtk::StringList>();
    if let Some(rows) = rows.filter(|rows| rows.n_items() as usize == FIRST_BALLOT) {
        let deck: Vec<_> =
            ballots::all().iter().map(|own| catalog.say(&words::ballot_row(own))).collect();
        rows.splice(rows.n_items(), 0, &deck.iter().map(String::as_str).collect::<Vec<_>>());
    }
}
