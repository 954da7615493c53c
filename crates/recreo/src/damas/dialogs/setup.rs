//! The questions of a new game.

use std::rc::Rc;

use draughts::CaptureRule;
use draughts_engine::Level;
use gtk::glib;
use gtk::prelude::*;
use messages::{Catalog, Text, text};
use players::roster::Player;
use screens::damas::{Event, Mode, Occasion, Setup, words};

use super::builder::{Body, Builder};
use crate::people::name_field;
use crate::widgets::fold::{Fold, Folding};
use crate::widgets::{self, column, label, paragraph, row};

const MODES: [Mode; 2] = [Mode::TwoPlayers, Mode::Computer];
const RULES: [CaptureRule; 2] = [CaptureRule::Huff, CaptureRule::Compulsory];

/// A heading stands beside its answer, or above it in a narrow sheet.
const QUESTION: Folding = Folding { row_gap: 14, column_gap: 3, below: 480, even: false };

/// The form, filled in with the last answers. Only a game from the usual position can open with a
/// ballot.
pub fn form(answers: &Setup, is_usual: bool, known: &[Player], builder: &Builder<'_>) -> Body {
    let questions = Questions::new(builder);
    let form = Rc::new(Form {
        catalog: builder.catalog.clone(),
        mode: questions.mode(answers),
        names: questions.names(answers, known),
        starter: questions.starter(answers, is_usual),
        level: questions.level(answers),
        rule: questions.rule(answers),
        ballot: questions.ballot(answers, is_usual),
    });
    form.refresh();
    form.listen();
    let body = Body::new(questions.list, 600).focusing(&form.names.entries[0]);
    builder.submit(move || Some(Event::Start(form.answers(), form.occasion())));
    body
}

/// A question that is answered by pressing one of its buttons.
struct Choice {
    root: Fold,
    buttons: Vec<gtk::ToggleButton>,
    /// The line under the buttons, which explains the answer.
    hint: gtk::Label,
}

impl Choice {
    fn chosen(&self) -> usize {
        self.buttons.iter().position(gtk::ToggleButton::is_active).unwrap_or(0)
    }
}

struct Names {
    heading: gtk::Label,
    entries: [gtk::Entry; 2],
    /// The second entry with its list of players.
    second: gtk::Box,
}

/// Adds each question to the list, under those before it.
struct Questions<'a> {
    builder: &'a Builder<'a>,
    list: gtk::Box,
    headings: gtk::SizeGroup,
}

impl<'a> Questions<'a> {
    fn new(builder: &'a Builder<'a>) -> Self {
        let headings = gtk::SizeGroup::new(gtk::SizeGroupMode::Horizontal);
        Self { builder, list: column(6, &[]), headings }
    }

    fn add(&self, heading: &impl IsA<gtk::Widget>, answer: &impl IsA<gtk::Widget>) -> Fold {
        heading.set_valign(gtk::Align::Start);
        self.headings.add_widget(heading);
        answer.set_hexpand(true);
        let question = Fold::new(QUESTION);
        question.append(heading);
        question.append(answer);
        self.list.append(&question);
        question
    }

    fn choice(&self, title: Text, options: Vec<Text>, chosen: usize) -> Choice {
        let title = self.builder.say(title);
        let labels: Vec<_> = options.into_iter().map(|option| self.builder.say(option)).collect();
        let (group, buttons) = widgets::choice(&title, &labels, chosen);
        let hint = paragraph("", &["caption", "dim", "hint"]);
        let answer = column(2, &[group.as_ref(), hint.as_ref()]);
        let root = self.add(&label(&title, &["heading", "question"]), &answer);
        Choice { root, buttons, hint }
    }

    fn mode(&self, answers: &Setup) -> Choice {
        let modes = vec![text!("setup-two-players"), text!("setup-computer")];
        let mode = self.choice(text!("setup-mode"), modes, usize::from(answers.mode == MODES[1]));
        mode.hint.set_visible(false);
        mode
    }

    fn names(&self, answers: &Setup, known: &[Player]) -> Names {
        let entries = [0, 1].map(|seat| {
            let number = seat + 1;
            let entry = widgets::entry(&answers.names[seat]);
            let unnamed = self.builder.say(text!("setup-player", number = number));
            entry.set_placeholder_text(Some(&unnamed));
            entry.set_width_chars(6);
            let name = self.builder.say(text!("setup-name-of", number = number));
            widgets::name_for_screen_reader(&entry, &name);
            entry
        });
        let heading = label("", &["heading", "question"]);
        let [first, second] = entries
            .each_ref()
            .map(|entry| name_field::offering(entry, known, self.builder.catalog));
        self.add(&heading, &row(8, &[first.as_ref(), second.as_ref()]));
        Names { heading, entries, second }
    }

    /// Its buttons get the players' names from `Form::refresh`.
    fn starter(&self, answers: &Setup, is_usual: bool) -> Choice {
        let blanks = vec![Text::verbatim(""); 2];
        let starter =
            self.choice(text!("setup-starts"), blanks, usize::from(!answers.first_starts));
        for button in &starter.buttons {
            if let Some(name) = button.child().and_downcast::<gtk::Label>() {
                name.set_wrap(false);
                name.set_ellipsize(gtk::pango::EllipsizeMode::End);
                name.set_max_width_chars(1);
            }
        }
        let hint = if is_usual { text!("setup-starts-line") } else { text!("setup-starts-here") };
        starter.hint.set_text(&self.builder.say(hint));
        starter
    }

    fn level(&self, answers: &Setup) -> Choice {
        let numbers = Level::all().map(|level| Text::verbatim(level.number())).collect();
        let chosen = usize::from(answers.level().number() - 1);
        let choice = self.choice(text!("setup-level"), numbers, chosen);
        for (button, level) in choice.buttons.iter().zip(Level::all()) {
            let name = self.builder.say(words::level(level.number()));
            button.set_tooltip_text(Some(&name));
            button.update_property(&[gtk::accessible::Property::Description(&name)]);
        }
        choice
    }

    fn rule(&self, answers: &Setup) -> Choice {
        let chosen = usize::from(answers.rule() == RULES[1]);
        self.choice(text!("setup-rule"), RULES.map(words::rule).to_vec(), chosen)
    }

    fn ballot(&self, answers: &Setup, is_usual: bool) -> gtk::CheckButton {
        let words = self.builder.say(text!("setup-ballot"));
        let ballot = gtk::CheckButton::builder().active(answers.ballot).build();
        let caption = paragraph(&words, &[]);
        caption.set_hexpand(true);
        ballot.set_child(Some(&caption));
        widgets::name_for_screen_reader(&ballot, &words);
        // An empty heading lines it up with the other answers.
        self.add(&gtk::Box::default(), &ballot).set_visible(is_usual);
        ballot
    }
}

struct Form {
    catalog: Rc<Catalog>,
    mode: Choice,
    names: Names,
    starter: Choice,
    level: Choice,
    rule: Choice,
    ballot: gtk::CheckButton,
}

impl Form {
    fn listen(self: &Rc<Self>) {
        for button in [&self.mode, &self.level, &self.rule].iter().flat_map(|own| &own.buttons) {
            button.connect_toggled(glib::clone!(
                #[weak(rename_to = form)]
                self,
                move |_| form.refresh()
            ));
        }
        for entry in &self.names.entries {
            entry.connect_changed(glib::clone!(
                #[weak(rename_to = form)]
                self,
                move |_| form.refresh()
            ));
        }
    }

    fn answers(&self) -> Setup {
        Setup {
            mode: MODES[self.mode.chosen()],
            names: self.names.entries.each_ref().map(|entry| entry.text().into()),
            first_starts: self.starter.chosen() == 0,
            level: self.level.chosen() as u8 + 1,
            huff: RULES[self.rule.chosen()] == CaptureRule::Huff,
            ballot: self.ballot.is_active(),
            is_borrowed: false,
        }
    }

    fn occasion(&self) -> Occasion {
        let placeholder = |entry: &gtk::Entry| entry.placeholder_text().unwrap_or_default().into();
        Occasion {
            id: glib::uuid_string_random().into(),
            default_names: self.names.entries.each_ref().map(placeholder),
        }
    }

    /// Keeps the questions in step with the answers so far.
    fn refresh(&self) {
        let answers = self.answers();
        let two_people = answers.mode == Mode::TwoPlayers;
        let say = |text| self.catalog.say(&text);
        let heading = if two_people { text!("setup-names") } else { text!("setup-name") };
        self.names.heading.set_text(&say(heading));
        self.names.second.set_visible(two_people);
        self.level.root.set_sensitive(!two_people);
        self.level.hint.set_text(&say(words::level_explained(answers.level)));
        for (seat, button) in self.starter.buttons.iter().enumerate() {
            button.set_label(&match answers.names[seat].trim() {
                _ if seat == 1 && !two_people => say(text!("computer")),
                "" => say(text!("setup-player", number = seat + 1)),
                name => say(Text::verbatim(name)),
            });
        }
        self.rule.hint.set_text(&say(words::rule_explained(answers.rule())));
    }
}
