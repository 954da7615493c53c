//! The figures on the field's frame.

use std::cell::RefCell;

use adw::prelude::*;
use messages::{Text, text};
use screens::snake::{Scoreboard as Figures, Side};

use super::builder::Builder;
use super::icons;
use crate::widgets::{self, centred, column, label, line, row};

/// The least width of what stands on each side of a score.
const SIDE: i32 = 86;

/// The strip above the field. Its widgets stay, since making them anew would slow a frame of play.
pub struct Scoreboard {
    /// All of it.
    pub root: gtk::Box,
    alone: Alone,
    duel: gtk::Box,
    contenders: RefCell<Vec<Contender>>,
    shown: RefCell<Option<Figures>>,
}

impl Scoreboard {
    /// An empty one.
    pub fn new() -> Self {
        let alone = Alone::new();
        let duel = gtk::Box::builder().homogeneous(true).spacing(6).hexpand(true).build();
        let root = row(0, &[alone.root.as_ref(), duel.as_ref()]);
        root.add_css_class("scores");
        Self { root, alone, duel, contenders: RefCell::default(), shown: RefCell::default() }
    }

    /// Shows some figures. It is called at every frame, and seldom has anything to do.
    pub fn show(&self, figures: Option<Figures>, builder: &Builder) {
        self.root.set_visible(figures.is_some());
        let Some(figures) = figures.filter(|new| self.shown.borrow().as_ref() != Some(new)) else {
            return;
        };
        let old = self.shown.replace(Some(figures.clone()));
        let is_duel = matches!(figures, Figures::Duel(_));
        self.alone.root.set_visible(!is_duel);
        self.duel.set_visible(is_duel);
        match (figures, old) {
            (Figures::Classic { score, length, record }, _) => {
                self.alone.show(&length, score, &text!("snake-score", score = score), builder);
                self.alone.record.set_text(&builder.say(&record));
                self.alone.right.set_child(Some(&self.alone.record));
            }
            (Figures::Garden { name, pills_left, stars }, _) => {
                self.alone.show(
                    &name,
                    pills_left,
                    &text!("garden-pills", count = pills_left),
                    builder,
                );
                self.alone.right.set_child(Some(&icons::stars(
                    stars,
                    &builder.say(&text!("stars", stars = stars)),
                )));
            }
            (Figures::Duel(sides), Some(Figures::Duel(old))) => {
                self.show_sides(&sides, &old, builder)
            }
            (Figures::Duel(sides), _) => self.show_sides(&sides, &[], builder),
        }
    }

    fn show_sides(&self, sides: &[Side], old: &[Side], builder: &Builder) {
        let mut contenders = self.contenders.borrow_mut();
        if contenders.len() != sides.len() {
            *contenders = (0..sides.len()).map(Contender::new).collect();
            widgets::clear(&self.duel);
            contenders.iter().for_each(|contender| self.duel.append(&contender.root));
        }
        let old = if old.len() == sides.len() { old } else { &[] };
        for (seat, (contender, side)) in contenders.iter().zip(sides).enumerate() {
            contender.show(side, old.get(seat), builder);
        }
    }
}

/// A large number beside a pill, between a few words and the record or the stars.
struct Alone {
    root: gtk::Box,
    words: gtk::Label,
    number: gtk::Label,
    right: adw::Bin,
    record: gtk::Label,
}

impl Alone {
    fn new() -> Self {
        let [words, record] = [(); 2].map(|()| {
            let words = centred(widgets::short_paragraph("", &["heading"], 2));
            words.set_width_chars(1);
            words.set_max_width_chars(1);
            words
        });
        // The two sides ask for the same width, which keeps the number in the middle.
        let [left, right] =
            [(); 2].map(|()| adw::Bin::builder().hexpand(true).width_request(SIDE).build());
        left.set_child(Some(&words));
        let number = label("", &["score", "numeric"]);
        let root =
            row(6, &[left.as_ref(), icons::pill().as_ref(), number.as_ref(), right.as_ref()]);
        Self { root, words, number, right, record }
    }

    fn show(&self, words: &Text, number: u32, spoken: &Text, builder: &Builder) {
        self.words.set_text(&builder.say(words));
        self.number.set_text(&number.to_string());
        widgets::name_for_screen_reader(&self.number, &builder.say(spoken));
    }
}

/// A snake's name over its picture, its length and its rounds.
struct Contender {
    root: gtk::Box,
    name: gtk::Label,
    length: gtk::Label,
    rounds: adw::Bin,
}

impl Contender {
    fn new(seat: usize) -> Self {
        let name = centred(line("", &["heading"]));
        let length = label("", &["numeric", "length"]);
        let rounds = adw::Bin::new();
        let figures = row(4, &[icons::snake(seat).as_ref(), length.as_ref(), rounds.as_ref()]);
        figures.set_halign(gtk::Align::Center);
        let root = column(0, &[name.as_ref(), figures.as_ref()]);
        root.add_css_class("contender");
        root.set_valign(gtk::Align::Center);
        Self { root, name, length, rounds }
    }

    fn show(&self, side: &Side, old: Option<&Side>, builder: &Builder) {
        widgets::set_class(&self.root, "out", side.is_out);
        if old.is_none_or(|old| old.length != side.length) {
            self.length.set_text(&side.length.to_string());
            widgets::name_for_screen_reader(
                &self.length,
                &builder.say(&text!("snake-length", length = side.length)),
            );
        }
        if old.is_none_or(|old| (&old.name, old.wins) != (&side.name, side.wins)) {
            self.name.set_text(&builder.say(&side.name));
            let dots = |wins| {
                icons::dots(
                    wins,
                    &builder.say(&text!("duel-rounds", name = side.name.clone(), wins = wins)),
                )
            };
            self.rounds.set_child(side.wins.map(dots).as_ref());
        }
    }
}
