//! The top of a city's panel: its name, and the steps against par and the record.

use gtk::prelude::*;
use messages::{Text, text};
use screens::apocalipsis::CityPage;

use crate::apocalipsis::banner;
use crate::apocalipsis::builder::Builder;
use crate::widgets::{centred, column, label};

/// The name and the figures.
pub struct Heading {
    /// All of it.
    pub root: gtk::Box,
    kind: gtk::Label,
    steps: Figure,
    par: Figure,
    best: Figure,
}

impl Heading {
    /// That of a city, with no figures yet.
    pub fn new(page: &CityPage, builder: &Builder) -> Self {
        let heading = Self {
            root: column(8, &[]),
            kind: banner::kind(""),
            steps: Figure::new(&text!("city-steps"), builder),
            par: Figure::new(&text!("city-par"), builder),
            best: Figure::new(&text!("city-best"), builder),
        };
        let figures = gtk::Box::builder().homogeneous(true).spacing(6).build();
        for figure in [&heading.steps, &heading.par, &heading.best] {
            figures.append(&figure.root);
        }
        heading.par.root.set_tooltip_text(Some(&builder.say(&text!("city-par-tip"))));
        let name = builder.say(&page.name);
        heading.root.append(&banner::build(&heading.kind, &name, page.scene.district));
        heading.root.append(&figures);
        heading
    }

    /// Shows a city as it stands.
    pub fn show(&self, page: &CityPage, builder: &Builder) {
        self.kind.set_text(&builder.say(&page.kind));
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
