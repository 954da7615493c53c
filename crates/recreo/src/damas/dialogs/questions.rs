//! A form's questions, each a heading beside its answer.

use gtk::prelude::*;
use messages::Text;

use super::builder::Builder;
use crate::widgets::fold::{Fold, Folding};
use crate::widgets::{self, column, label, paragraph};

/// A heading stands beside its answer, or above it in a narrow sheet.
const QUESTION: Folding = Folding { row_gap: 14, column_gap: 3, below: 480, even: false };

/// A question that is answered by pressing one of its buttons.
pub struct Choice {
    /// The question with its heading.
    pub root: Fold,
    /// Its buttons.
    pub buttons: Vec<gtk::ToggleButton>,
    /// The line under the buttons, which explains the answer.
    pub hint: gtk::Label,
}

impl Choice {
    /// The place of the button that is pressed.
    pub fn chosen(&self) -> usize {
        self.buttons.iter().position(gtk::ToggleButton::is_active).unwrap_or(0)
    }

    /// Hides the line under the buttons.
    pub fn without_hint(self) -> Self {
        self.hint.set_visible(false);
        self
    }

    /// Lets the buttons cut their labels short, since those will be people's names.
    pub fn of_names(self) -> Self {
        for name in self.buttons.iter().filter_map(|own| own.child().and_downcast::<gtk::Label>()) {
            name.set_wrap(false);
            name.set_ellipsize(gtk::pango::EllipsizeMode::End);
            name.set_max_width_chars(1);
        }
        self
    }
}

/// Adds each question to a list, under those before it.
pub struct Questions<'a> {
    /// What they are built with.
    pub builder: &'a Builder<'a>,
    /// The list.
    pub list: gtk::Box,
    headings: gtk::SizeGroup,
}

impl<'a> Questions<'a> {
    /// An empty list.
    pub fn new(builder: &'a Builder<'a>) -> Self {
        let headings = gtk::SizeGroup::new(gtk::SizeGroupMode::Horizontal);
        Self { builder, list: column(6, &[]), headings }
    }

    /// Another list, whose answers line up with those of this one.
    pub fn continued(&self) -> Self {
        Self { builder: self.builder, list: column(6, &[]), headings: self.headings.clone() }
    }

    /// Adds any heading and answer.
    pub fn add(&self, heading: &impl IsA<gtk::Widget>, answer: &impl IsA<gtk::Widget>) -> Fold {
        heading.set_valign(gtk::Align::Start);
        self.headings.add_widget(heading);
        answer.set_hexpand(true);
        let question = Fold::new(QUESTION);
        question.append(heading);
        question.append(answer);
        self.list.append(&question);
        question
    }

    /// Adds an answer under a title, which also names it for a screen reader.
    pub fn titled(&self, title: Text, answer: &impl IsA<gtk::Widget>) -> Fold {
        let title = self.builder.say(title);
        widgets::name_for_screen_reader(answer.as_ref(), &title);
        self.add(&heading(&title), answer)
    }

    /// Adds a row of buttons.
    pub fn choice(&self, title: Text, options: Vec<Text>, chosen: usize) -> Choice {
        let title = self.builder.say(title);
        let (group, buttons) = widgets::choice(&title, &self.said(options), chosen);
        let hint = paragraph("", &["caption", "dim", "hint"]);
        let root = self.add(&heading(&title), &column(2, &[group.as_ref(), hint.as_ref()]));
        Choice { root, buttons, hint }
    }

    /// Adds a list that drops down.
    pub fn menu(&self, title: Text, options: Vec<Text>, chosen: usize) -> gtk::DropDown {
        let title = self.builder.say(title);
        let menu = widgets::menu(&title, &self.said(options), chosen);
        self.add(&heading(&title), &menu);
        menu
    }

    fn said(&self, texts: Vec<Text>) -> Vec<String> {
        texts.into_iter().map(|text| self.builder.say(text)).collect()
    }
}

/// The label beside an answer.
pub fn heading(title: &str) -> gtk::Label {
    label(title, &["heading", "question"])
}
