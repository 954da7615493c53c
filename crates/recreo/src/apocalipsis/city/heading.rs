//! The top of a city's panel: its name, and the steps against par and the record.

use gtk::prelude::*;
use messages::{Text, text};
use screens::apocalipsis::CityPage;

use crate::apocalipsis::builder::Builder;
use crate::widgets::{centred, column, label, line};

/// The name and the figures.
pub struct Heading {
    /// All of it.
    pub root: gtk::Box,
    kind: gtk::Label,
    name: gtk::Label,
    steps: Figure,
    par: Figure,
    best: Figure,
}

impl Heading {
    /// One that shows no city yet.
    pub fn new(builder: &Builder) -> Self {
        let heading = Self {
            root: column(8, &[]),
            kind: line("", &["caption", "dim"]),
            name: line("", &["title-2"]),
            steps: Figure::new(&text!("city-steps"), builder),
            par: Figure::new(&text!("city-par"), builder),
            best: Figure::new(&text!("city-best"), builder),
        };
        let figures = gtk::Box::builder().homogeneous(true).spacing(6).build();
        for figure in [&heading.steps, &heading.par, &heading.best] {
            figures.append(&figure.root);
        }
        let names = column(0, &[heading.kind.as_ref(), heading.name.as_ref()]);
        names.set_valign(gtk::Align::Center);
        heading.root.append(&names);
        heading.root.append(&figures);
        heading
    }

    /// Shows a city as it stands.
    pub fn show(&self, page: &CityPage, builder: &Builder) {
        self.kind.set_text(&builder.say(&page.kind));
        self.name.set_text(&builder.say(&page.name));
        self.steps.show(Some(page.scene.game.steps()));
        self.par.show(page.par);
        self.best.show(page.best);
    }
}

/// A number above what it counts.
struct Figure {
    root: gtk::Box,
    value: gtk::Label,
}

impl Figure {
    fn new(name: &Text, builder: &Builder) -> Self {
        let value = centred(label("", &["title-2", "numeric"]));
        let name = centred(label(&builder.say(name), &["caption", "dim"]));
        let root = column(0, &[value.as_ref(), name.as_ref()]);
        root.add_css_class("figure");
        Self { root, value }
    }

    fn show(&self, value: Option<u32>) {
        self.root.set_visible(value.is_some());
        if let Some(value) = value {
            self.value.set_text(&value.to_string());
        }
    }
}
