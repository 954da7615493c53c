//! The questions of a new game.

use std::rc::Rc;

use draughts::CaptureRule;
use draughts_engine::Level;
use gtk::glib;
use gtk::prelude::*;
use messages::{Catalog, Text, text};
use screens::damas::{Event, Mode, Occasion, Setup, words};

use super::{Body, Builder};
use crate::widgets::{self, label, paragraph};

const MODES: [Mode; 2] = [Mode::TwoPlayers, Mode::Computer];
const RULES: [CaptureRule; 2] = [CaptureRule::Huff, CaptureRule::Compulsory];

struct Form {
    catalog: Rc<Catalog>,
    mode: Vec<gtk::ToggleButton>,
    names: [gtk::Entry; 2],
    names_heading: gtk::Label,
    starter: Vec<gtk::ToggleButton>,
    level: Vec<gtk::ToggleButton>,
    /// The level's heading and buttons, which two people do not need.
    level_row: [gtk::Widget; 2],
    level_line: gtk::Label,
    rule: Vec<gtk::ToggleButton>,
    rule_line: gtk::Label,
    ballot: gtk::CheckButton,
}

/// Only a game from the usual position can open with a ballot.
pub(super) fn form(answers: &Setup, is_usual: bool, builder: &Builder<'_>) -> Body {
    let grid = gtk::Grid::builder().column_spacing(14).row_spacing(6).build();
    let heading = |row: i32, text: &str| {
        let heading = label(text, &["heading"]);
        grid.attach(&heading, 0, row, 1, 1);
        heading
    };
    let choice = |row: i32, title: Text, labels: Vec<Text>, chosen: usize| {
        let labels: Vec<_> = labels.into_iter().map(|label| builder.say(label)).collect();
        let (group, buttons) = widgets::choice(&builder.say(title.clone()), &labels, chosen);
        group.set_hexpand(true);
        grid.attach(&group, 1, row, 1, 1);
        ([heading(row, &builder.say(title)).upcast(), group.upcast()], buttons)
    };
    let hint = |row: i32, text: &str| {
        let hint = paragraph(text, &["caption", "dim", "hint"]);
        grid.attach(&hint, 1, row, 1, 1);
        hint
    };

    let modes = vec![text!("setup-two-players"), text!("setup-computer")];
    let (_, mode) = choice(0, text!("setup-mode"), modes, usize::from(answers.mode == MODES[1]));
    let names = [0, 1].map(|seat| name_entry(&answers.names[seat], seat, builder));
    let names_row = widgets::row(8, &[names[0].as_ref(), names[1].as_ref()]);
    grid.attach(&names_row, 1, 1, 1, 1);
    let names_heading = heading(1, "");
    let (_, starter) = choice(
        2,
        text!("setup-starts"),
        vec![Text::verbatim(""); 2],
        usize::from(!answers.first_starts),
    );
    for name in starter.iter().filter_map(|button| button.child().and_downcast::<gtk::Label>()) {
        name.set_ellipsize(gtk::pango::EllipsizeMode::End);
        name.set_max_width_chars(1);
    }
    hint(
        3,
        &builder.say(if is_usual {
            text!("setup-starts-line")
        } else {
            text!("setup-starts-here")
        }),
    );
    let levels = Level::all().map(|level| Text::verbatim(level.number())).collect();
    let (level_row, level) =
        choice(4, text!("setup-level"), levels, usize::from(answers.level().number() - 1));
    for (button, level) in level.iter().zip(Level::all()) {
        let name = builder.say(words::level(level.number()));
        button.set_tooltip_text(Some(&name));
        button.update_property(&[gtk::accessible::Property::Description(&name)]);
    }
    let level_line = hint(5, "");
    let (_, rule) = choice(
        6,
        text!("setup-rule"),
        RULES.map(words::rule).to_vec(),
        usize::from(answers.rule() == RULES[1]),
    );
    let rule_line = hint(7, "");
    let ballot = gtk::CheckButton::builder()
        .label(builder.say(text!("setup-ballot")))
        .active(answers.ballot)
        .visible(is_usual)
        .build();
    widgets::name_for_screen_reader(&ballot, &builder.say(text!("setup-ballot")));
    grid.attach(&ballot, 1, 8, 1, 1);

    let catalog = builder.catalog.clone();
    let form = Rc::new(Form {
        catalog,
        mode,
        names,
        names_heading,
        starter,
        level,
        level_row,
        rule,
        rule_line,
        level_line,
        ballot,
    });
    form.refresh();
    for button in form.mode.iter().chain(&form.level).chain(&form.rule) {
        button.connect_toggled(glib::clone!(
            #[weak]
            form,
            move |_| form.refresh()
        ));
    }
    for entry in &form.names {
        entry.connect_changed(glib::clone!(
            #[weak]
            form,
            move |_| form.refresh()
        ));
    }
    let body = Body::new(grid, 600).focusing(&form.names[0]);
    builder.submit(move || Some(Event::Start(form.answers(), form.occasion())));
    body
}

fn name_entry(name: &str, seat: usize, builder: &Builder<'_>) -> gtk::Entry {
    let entry = widgets::entry(name);
    entry.set_placeholder_text(Some(&builder.say(text!("setup-player", number = seat + 1))));
    entry.set_width_chars(8);
    entry.set_hexpand(true);
    widgets::name_for_screen_reader(
        &entry,
        &builder.say(text!("setup-name-of", number = seat + 1)),
    );
    entry
}

fn chosen(buttons: &[gtk::ToggleButton]) -> usize {
    buttons.iter().position(gtk::ToggleButton::is_active).unwrap_or(0)
}

impl Form {
    fn answers(&self) -> Setup {
        Setup {
            mode: MODES[chosen(&self.mode)],
            names: self.names.each_ref().map(|entry| entry.text().into()),
            first_starts: chosen(&self.starter) == 0,
            level: chosen(&self.level) as u8 + 1,
            huff: RULES[chosen(&self.rule)] == CaptureRule::Huff,
            ballot: self.ballot.is_active(),
        }
    }

    fn occasion(&self) -> Occasion {
        Occasion {
            id: glib::uuid_string_random().into(),
            default_names: self
                .names
                .each_ref()
                .map(|entry| entry.placeholder_text().unwrap_or_default().into()),
        }
    }

    /// Keeps the questions in step with the answers so far.
    fn refresh(&self) {
        let answers = self.answers();
        let two_people = answers.mode == Mode::TwoPlayers;
        let say = |text| self.catalog.say(&text);
        self.names_heading.set_text(&say(if two_people {
            text!("setup-names")
        } else {
            text!("setup-name")
        }));
        self.names[1].set_visible(two_people);
        self.level_row.iter().for_each(|widget| widget.set_sensitive(!two_people));
        self.level_line.set_text(&say(words::level_explained(answers.level)));
        self.level_line.set_sensitive(!two_people);
        for (seat, button) in self.starter.iter().enumerate() {
            button.set_label(&match answers.names[seat].trim() {
                _ if seat == 1 && !two_people => say(text!("computer")),
                "" => say(text!("setup-player", number = seat + 1)),
                name => say(Text::verbatim(name)),
            });
        }
        self.rule_line.set_text(&say(words::rule_explained(answers.rule())));
    }
}
