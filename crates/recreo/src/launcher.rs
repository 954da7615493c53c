//! The launcher: a card for each game.

use std::rc::Rc;

use adw::prelude::*;
use gtk::{cairo, glib};
use messages::{Catalog, Language, Text, text};

use crate::apocalipsis;
use crate::app::{self, App, Window};
use crate::arguments::Destination;
use crate::damas;
use crate::paint::artwork::{Artwork, Drawn, Paint, polyline};
use crate::shell::header;
use crate::shell::held_keys;
use crate::shell::shortcuts::{self, Group};
use crate::shell::warnings::Warnings;
use crate::snake;
use crate::widgets::sheet::SheetHost;
use crate::widgets::{self, centred, column, label, row};

/// The launcher's window.
pub struct Launcher {
    app: Rc<App>,
    window: adw::ApplicationWindow,
    warnings: Rc<Warnings>,
    page: adw::Bin,
    languages: adw::Bin,
    buttons: adw::Bin,
    sheets: Rc<SheetHost>,
}

fn keys() -> Vec<Group> {
    let own = vec![(text!("keys-choose"), "Left Right"), (text!("keys-open"), "Return")];
    vec![(text!("keys-launcher"), own), shortcuts::general()]
}

impl Launcher {
    /// A window with a card for each game.
    pub fn new(app: &Rc<App>) -> Rc<Self> {
        let (window, page) = (app.new_window(900, 590), adw::Bin::new());
        let (warnings, sheets) = (Warnings::new(app), Rc::new(SheetHost::new(&page)));
        let (languages, buttons) = (adw::Bin::new(), adw::Bin::new());
        let header = adw::HeaderBar::builder().title_widget(&gtk::Box::default()).build();
        header.add_css_class("flat");
        header.pack_start(&languages);
        header.pack_end(&buttons);
        let content = column(0, &[header.as_ref(), warnings.root.as_ref(), sheets.root.as_ref()]);
        content.add_css_class("launcher");
        window.set_title(Some(app::NAME));
        window.set_content(Some(&content));
        shortcuts::install(&window, app, &sheets, keys, |_| {});
        let launcher =
            Rc::new(Self { app: app.clone(), window, warnings, page, languages, buttons, sheets });
        let weak = Rc::downgrade(&launcher);
        held_keys::listen(&launcher.window, move |press| {
            weak.upgrade()
                .is_some_and(|launcher| press.act_generally(&launcher.app, &launcher.window))
        });
        launcher.rebuild();
        launcher
    }
}

impl Window for Launcher {
    fn toplevel(&self) -> &adw::ApplicationWindow {
        &self.window
    }

    fn warnings(&self) -> &Rc<Warnings> {
        &self.warnings
    }

    fn rebuild(&self) {
        self.sheets.cancel();
        let (app, catalog) = (&self.app, self.app.catalog());
        let heading = row(
            10,
            &[Artwork::emblem(64, kite).as_ref(), label(app::NAME, &["wordmark"]).as_ref()],
        );
        heading.set_halign(gtk::Align::Center);
        let tagline = centred(label(&catalog.say(&text!("launcher-tagline")), &["tagline"]));
        let games = [
            (
                Artwork::new(220, 200, damas::cover),
                text!("damas-name"),
                text!("damas-blurb"),
                Destination::Damas(None),
            ),
            (
                Artwork::new(220, 200, apocalipsis::cover),
                text!("apocalipsis-name"),
                text!("apocalipsis-blurb"),
                Destination::Apocalipsis(None),
            ),
            (
                Artwork::new(220, 200, snake::cover),
                text!("snake-name"),
                text!("snake-blurb"),
                Destination::Snake,
            ),
        ];
        let cards = gtk::Box::builder().spacing(16).homogeneous(true).build();
        for (cover, name, blurb, destination) in games {
            let card = card(&catalog, &cover, &name, &blurb);
            card.connect_clicked(glib::clone!(
                #[weak]
                app,
                move |_| app.open(destination.clone())
            ));
            cards.append(&card);
        }
        let page = column(
            2,
            &[heading.as_ref(), tagline.as_ref(), widgets::at_most(960, &cards).as_ref()],
        );
        page.set_vexpand(false);
        page.set_valign(gtk::Align::Center);
        page.add_css_class("launcher-page");
        self.page.set_child(Some(&page));
        self.buttons.set_child(Some(&header::buttons(&catalog)));
        self.languages.set_child(Some(&language_switch(app)));
        cards.first_child().inspect(|first| _ = first.grab_focus());
    }
}

fn card(catalog: &Catalog, cover: &Artwork, name: &Text, blurb: &Text) -> gtk::Button {
    let (name, blurb) = (catalog.say(name), catalog.say(blurb));
    let words = column(
        2,
        &[label(&name, &["title-2"]).as_ref(), widgets::paragraph(&blurb, &["dim"]).as_ref()],
    );
    words.set_vexpand(true);
    let play = centred(label(&catalog.say(&text!("play")), &["play-pill"]));
    let caption = column(10, &[words.as_ref(), play.as_ref()]);
    caption.add_css_class("game-caption");
    let card = gtk::Button::builder()
        .child(&column(0, &[cover.as_ref(), caption.as_ref()]))
        .css_classes(["game-card"])
        .overflow(gtk::Overflow::Hidden)
        .build();
    card.update_property(&[
        gtk::accessible::Property::Label(&name),
        gtk::accessible::Property::Description(&blurb),
    ]);
    card
}

fn language_switch(app: &Rc<App>) -> gtk::Box {
    let catalog = app.catalog();
    let names = Language::ALL.map(|language| language.own_name().to_owned());
    let present = Language::ALL.iter().position(|&language| language == catalog.language());
    let (switch, buttons) =
        widgets::choice(&catalog.say(&text!("launcher-language")), &names, present.unwrap_or(0));
    for (button, language) in buttons.iter().zip(Language::ALL) {
        button.connect_clicked(glib::clone!(
            #[weak]
            app,
            move |_| app.set_language(language)
        ));
    }
    switch
}

/// Recreo's emblem: a kite, as flown at break time.
fn kite(cr: &cairo::Context) -> Drawn {
    cr.rotate(0.45);
    let (top, right, bottom, left, cross) =
        ((0.0, -0.5), (0.26, -0.24), (0.0, 0.2), (-0.26, -0.24), (0.0, -0.24));
    cr.move_to(bottom.0, bottom.1);
    cr.curve_to(0.0, 0.34, 0.2, 0.26, 0.16, 0.42);
    Paint(0xB08968, 1.0).stroke(cr, 0.03)?;
    for (from, to, colour) in [
        (top, right, 0xF2B134),
        (right, bottom, 0x2E86AB),
        (bottom, left, 0x4C9F70),
        (left, top, 0xD1495B),
    ] {
        polyline(cr, [cross, from, to]);
        Paint(colour, 1.0).fill(cr)?;
    }
    polyline(cr, [top, bottom]);
    polyline(cr, [left, right]);
    Paint(0xFFF6E5, 0.9).stroke(cr, 0.022)?;
    for (x, y, colour) in [(0.07, 0.3, 0xD1495B), (0.16, 0.41, 0xF2B134)] {
        polyline(
            cr,
            [
                (x - 0.07, y - 0.01),
                (x + 0.07, y + 0.01),
                (x + 0.04, y - 0.07),
                (x - 0.04, y + 0.07),
            ],
        );
        Paint(colour, 1.0).fill(cr)?;
    }
    Ok(())
}
