//! The page on which a city is played: the map, and the panel beside it.

use std::cell::RefCell;

use gtk::cairo;
use gtk::prelude::*;
use messages::{Text, text};
use screens::apocalipsis::{Button, CityPage, Event, Page};

use super::map::{Map, ground};
use super::page::{Builder, Built, Change, button_row};
use super::sprites;
use crate::paint::artwork::{Artwork, Drawn};
use crate::widgets::stage::Stage;
use crate::widgets::{self, centred, column, label, line, paragraph, row};

struct City {
    builder: Builder,
    map: Map,
    kind: gtk::Label,
    name: gtk::Label,
    figures: gtk::Box,
    ending: gtk::Box,
    story: gtk::Label,
    notice: gtk::Label,
    legend: gtk::Box,
    buttons: gtk::Box,
    shown: RefCell<Option<CityPage>>,
}

pub fn build(builder: &Builder) -> Built {
    let sender = builder.sender.clone();
    let city = City {
        builder: builder.clone(),
        map: Map::playable(move |cell| sender.send(Event::Press(cell))),
        kind: line("", &["caption", "dim"]),
        name: line("", &["title-2"]),
        figures: gtk::Box::builder().homogeneous(true).spacing(6).build(),
        ending: column(2, &[]),
        story: paragraph("", &["story"]),
        notice: paragraph("", &["notice"]),
        legend: legend(builder),
        buttons: column(6, &[]),
        shown: RefCell::default(),
    };
    city.notice.set_vexpand(true);
    city.notice.set_yalign(0.0);
    let panel = column(
        8,
        &[
            column(0, &[city.kind.as_ref(), city.name.as_ref()]).as_ref(),
            city.figures.as_ref(),
            city.ending.as_ref(),
            city.story.as_ref(),
            city.notice.as_ref(),
            city.legend.as_ref(),
            city.buttons.as_ref(),
        ],
    );
    panel.set_css_classes(&["panel", "beside", "vertical"]);
    panel.set_width_request(276);
    let (root, focus) = (Stage::new(&city.map, &panel).upcast(), Some(city.map.clone().upcast()));
    Built { root, focus, update: Box::new(move |change| city.update(change)) }
}

impl City {
    fn update(&self, change: Change<'_>) {
        let Page::City(page) = change.page else { return };
        let (game, say) = (&page.scene.game, |text: &Text| self.builder.say(text));
        self.map.show(&page.scene, change.step);
        self.builder.show_notice(&self.notice, change.notice);
        let old = self.shown.replace(Some((**page).clone()));
        // A screen reader speaks when the name of what has the focus changes.
        let news = page.narration.iter().chain(change.notice.map(|notice| &notice.text));
        widgets::name_for_screen_reader(&self.map, &news.map(say).collect::<Vec<_>>().join(" "));
        self.kind.set_text(&say(&page.kind));
        self.name.set_text(&say(&page.name));
        self.story.set_text(&say(&page.story));
        widgets::clear(&self.figures);
        for (heading, value) in [
            (text!("city-steps"), Some(game.steps())),
            (text!("city-par"), page.par),
            (text!("city-best"), page.best),
        ] {
            value.inspect(|&value| self.figures.append(&figure(&say(&heading), value)));
        }
        widgets::clear(&self.ending);
        self.ending.set_visible(page.ending.is_some());
        self.legend.set_visible(page.ending.is_none());
        if let Some(ending) = &page.ending {
            let won = game.outcome() == Some(apocalipsis::Outcome::Escaped);
            self.ending.append(&centred(label(
                &say(ending),
                &["ending", if won { "won" } else { "refused" }],
            )));
        }
        if let Some(stars) = page.stars {
            self.ending.append(&sprites::stars(stars, 40, &say(&text!("stars", stars = stars))));
        }
        if old.is_none_or(|old| (&old.ways_on, &old.tools) != (&page.ways_on, &page.tools)) {
            self.fill_buttons(page);
        }
    }

    fn fill_buttons(&self, page: &CityPage) {
        self.map.grab_focus();
        widgets::clear(&self.buttons);
        let make = |(label, action): &Button| {
            let button = self.builder.button(label, *action);
            button.set_focus_on_click(false);
            button
        };
        let mut buttons: Vec<_> = page.ways_on.iter().map(make).collect();
        if page.ending.is_some() {
            let default = buttons.remove(0);
            default.add_css_class("lead");
            let ending: Vec<_> = page.narration.iter().map(|line| self.builder.say(line)).collect();
            default.update_property(&[gtk::accessible::Property::Description(&ending.join(" "))]);
            self.buttons.append(&default);
            default.grab_focus();
        }
        buttons.extend(page.tools.iter().map(make));
        buttons.chunks(2).for_each(|pair| self.buttons.append(&button_row(pair)));
    }
}

fn figure(heading: &str, value: u32) -> gtk::Box {
    let value = value.to_string();
    let figure = column(
        0,
        &[
            centred(label(&value, &["title-2", "numeric"])).as_ref(),
            centred(label(heading, &["caption", "dim"])).as_ref(),
        ],
    );
    figure.add_css_class("figure");
    figure
}

fn legend(builder: &Builder) -> gtk::Box {
    let entry = |name: Text, draw: fn(&cairo::Context) -> Drawn| {
        row(
            8,
            &[Artwork::emblem(20, draw).as_ref(), line(&builder.say(&name), &["caption"]).as_ref()],
        )
    };
    column(
        2,
        &[
            entry(text!("legend-deadly"), |cr| {
                cr.scale(1.25, 1.25);
                ground::deadly(cr)
            })
            .as_ref(),
            entry(text!("legend-beam"), |cr| {
                cr.translate(0.0, 1.0);
                ground::beam(cr, 1.0)
            })
            .as_ref(),
            entry(text!("legend-next"), |cr| {
                cr.translate(0.0, 1.0);
                ground::next_beam(cr, 1.0)
            })
            .as_ref(),
            entry(text!("legend-earshot"), |cr| (0..3).try_for_each(|_| ground::earshot(cr)))
                .as_ref(),
        ],
    )
}
