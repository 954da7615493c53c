//! The figures on the field's frame.

use std::cell::RefCell;

use gtk::prelude::*;
use messages::{Text, text};
use screens::snake::{Scoreboard as Figures, Side};

use super::builder::Builder;
use super::icons;
use crate::widgets::{self, centred, column, label, line, row};

/// The least width of what stands on each side of a score.
const SIDE: i32 = 86;

/// The strip above the field.
pub struct Scoreboard {
    /// All of it.
    pub root: gtk::Box,
    shown: RefCell<Option<Figures>>,
}

impl Scoreboard {
    /// An empty one.
    pub fn new() -> Self {
        let root = gtk::Box::builder().spacing(6).css_classes(["scores"]).build();
        Self { root, shown: RefCell::default() }
    }

    /// Shows some figures. It is called at every frame, and seldom has anything to do.
    pub fn show(&self, figures: Option<Figures>, builder: &Builder) {
        let old = self.shown.replace(figures.clone());
        self.root.set_visible(figures.is_some());
        if old == figures {
            return;
        }
        // A snake's length changes often, and only its own part is then made again.
        if let (Some(Figures::Duel(old)), Some(Figures::Duel(new))) = (&old, &figures)
            && old.len() == new.len()
        {
            let parts: Vec<_> = widgets::layout::children(&self.root).collect();
            for (seat, part) in parts.iter().enumerate().filter(|&(seat, _)| old[seat] != new[seat])
            {
                self.root.insert_child_after(&side(seat, &new[seat], builder), Some(part));
                self.root.remove(part);
            }
            return;
        }
        widgets::clear(&self.root);
        self.root.set_homogeneous(matches!(figures, Some(Figures::Duel(_))));
        for part in figures.map(|figures| parts(&figures, builder)).unwrap_or_default() {
            self.root.append(&part);
        }
    }
}

fn parts(figures: &Figures, builder: &Builder) -> Vec<gtk::Widget> {
    // The two sides ask for the same width, which keeps the number between them in the middle.
    let beside = |part: &gtk::Widget| {
        let side = adw::Bin::builder().child(part).hexpand(true).width_request(SIDE).build();
        side.upcast()
    };
    let words = |text: &Text| {
        let words = centred(widgets::short_paragraph(&builder.say(text), &["heading"], 2));
        words.set_width_chars(1);
        words.set_max_width_chars(1);
        beside(words.as_ref())
    };
    match figures {
        Figures::Classic { score, length, record } => {
            vec![
                words(length),
                figure(*score, &text!("snake-score", score = *score), builder),
                words(record),
            ]
        }
        Figures::Garden { name, pills_left, stars } => vec![
            words(name),
            figure(*pills_left, &text!("garden-pills", count = *pills_left), builder),
            beside(icons::stars(*stars, &builder.say(&text!("stars", stars = *stars))).as_ref()),
        ],
        Figures::Duel(sides) => {
            sides.iter().enumerate().map(|(seat, own)| side(seat, own, builder)).collect()
        }
    }
}

/// A large number beside a pill.
fn figure(number: u32, spoken: &Text, builder: &Builder) -> gtk::Widget {
    let number = label(&number.to_string(), &["score", "numeric"]);
    widgets::name_for_screen_reader(&number, &builder.say(spoken));
    let figure = row(6, &[icons::pill().as_ref(), number.as_ref()]);
    figure.set_halign(gtk::Align::Center);
    figure.upcast()
}

/// A snake's name over its picture, its length and its rounds.
fn side(seat: usize, side: &Side, builder: &Builder) -> gtk::Widget {
    let length = label(&side.length.to_string(), &["numeric", "length"]);
    widgets::name_for_screen_reader(
        &length,
        &builder.say(&text!("snake-length", length = side.length)),
    );
    let figures = row(4, &[icons::snake(seat).as_ref(), length.as_ref()]);
    figures.set_halign(gtk::Align::Center);
    let name = centred(line(&builder.say(&side.name), &["heading"]));
    if let Some(wins) = side.wins {
        let spoken = text!("duel-rounds", name = side.name.clone(), wins = wins);
        figures.append(&icons::dots(wins, &builder.say(&spoken)));
    }
    let whole = column(0, &[name.as_ref(), figures.as_ref()]);
    whole.add_css_class("contender");
    whole.set_valign(gtk::Align::Center);
    widgets::set_class(&whole, "out", side.is_out);
    whole.upcast()
}
