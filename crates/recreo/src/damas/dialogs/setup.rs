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
use super::questions::{self, Choice, Questions};
use super::setup_options::Options;
use crate::people::name_field;
use crate::widgets::{self, row};

const MODES: [Mode; 3] = [Mode::TwoPlayers, Mode::Computer, Mode::OtherComputer];
const RULES: [CaptureRule; 2] = [CaptureRule::Huff, CaptureRule::Compulsory];

/// The form, filled in with the last answers. Only a game from the usual position can have a
/// handicap or a ballot, or be played with another computer.
pub fn form(answers: &Setup, is_usual: bool, known: &[Player], builder: &Builder<'_>) -> Body {
    let questions = Questions::new(builder);
    let form = Rc::new(Form {
        catalog: builder.catalog.clone(),
        mode: questions.mode(answers, is_usual),
        role: questions.role(answers),
        names: questions.names(answers, known),
        starter: questions.starter(answers, is_usual),
        level: questions.level(answers),
        rule: questions.rule(answers),
        options: Options::new(&questions, answers, is_usual),
        start: builder.default.downgrade(),
    });
    form.refresh();
    form.listen();
    let body = Body::new(questions.list, 600).focusing(&form.names.entries[0]);
    builder.submit(move || Some(Event::Start(form.answers(), form.occasion())));
    body
}

struct Names {
    heading: gtk::Label,
    entries: [gtk::Entry; 2],
    /// The second entry with its list of players.
    second: gtk::Box,
}

impl Questions<'_> {
    fn mode(&self, answers: &Setup, is_usual: bool) -> Choice {
        let mut modes = vec![text!("setup-two-players"), text!("setup-computer")];
        modes.extend(is_usual.then(|| text!("setup-other-computer")));
        let chosen = MODES[..modes.len()].iter().position(|&mode| mode == answers.mode);
        self.choice(text!("setup-mode"), modes, chosen.unwrap_or(0)).without_hint()
    }

    fn role(&self, answers: &Setup) -> Choice {
        let roles = vec![text!("link-invite"), text!("link-join")];
        self.choice(text!("setup-role"), roles, usize::from(answers.joins))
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
        let heading = questions::heading("");
        let [first, second] = entries
            .each_ref()
            .map(|entry| name_field::offering(entry, known, self.builder.catalog));
        self.add(&heading, &row(8, &[first.as_ref(), second.as_ref()]));
        Names { heading, entries, second }
    }

    /// Its buttons get the players' names from `Form::refresh`.
    fn starter(&self, answers: &Setup, is_usual: bool) -> Choice {
        let blanks = vec![Text::verbatim(""); 2];
        let starter = self
            .choice(text!("setup-starts"), blanks, usize::from(!answers.first_starts))
            .of_names();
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
}

struct Form {
    catalog: Rc<Catalog>,
    mode: Choice,
    role: Choice,
    names: Names,
    starter: Choice,
    level: Choice,
    rule: Choice,
    options: Options,
    /// The button that takes the answers, which holds this form.
    start: glib::WeakRef<gtk::Button>,
}

impl Form {
    fn listen(self: &Rc<Self>) {
        let Options { handicap, giver, .. } = &self.options;
        for button in [&self.mode, &self.role, &self.level, &self.rule, handicap, giver]
            .iter()
            .flat_map(|own| &own.buttons)
        {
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
            joins: self.role.chosen() == 1,
            names: self.names.entries.each_ref().map(|entry| entry.text().into()),
            first_starts: self.starter.chosen() == 0,
            level: self.level.chosen() as u8 + 1,
            huff: RULES[self.rule.chosen()] == CaptureRule::Huff,
            ..self.options.answers()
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
        let names = [0, 1].map(|seat| match answers.names[seat].trim() {
            _ if seat == 1 && answers.mode == Mode::OtherComputer => text!("setup-other-player"),
            _ if seat == 1 && !two_people => text!("computer"),
            "" => text!("setup-player", number = seat + 1),
            name => words::short(name),
        });
        for (button, name) in self.starter.buttons.iter().zip(&names) {
            button.set_label(&say(name.clone()));
        }
        self.options.refresh(&names, &self.catalog);
        self.rule.hint.set_text(&say(words::rule_explained(answers.rule())));
        self.refresh_role(&answers);
    }

    /// With another computer there is no level or coach, and only the host chooses the rules.
    fn refresh_role(&self, answers: &Setup) {
        let is_remote = answers.mode == Mode::OtherComputer;
        let joins = is_remote && answers.joins;
        let role = if joins { "join" } else { "invite" };
        self.role.hint.set_text(&self.catalog.say(&text!("setup-role-line", role = role)));
        self.role.root.set_visible(is_remote);
        self.level.root.set_visible(!is_remote);
        self.options.root.set_sensitive(!is_remote);
        self.starter.root.set_sensitive(!joins);
        self.rule.root.set_sensitive(!joins);
        if let Some(start) = self.start.upgrade() {
            let verb = if is_remote { text!("continue") } else { text!("setup-start") };
            start.set_label(&self.catalog.say(&verb));
        }
    }
}
