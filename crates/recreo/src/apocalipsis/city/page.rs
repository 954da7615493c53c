//! Puts the map and the parts of its panel together, and arranges them for the room.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use adw::prelude::*;
use apocalipsis::Outcome;
use gtk::{Orientation, glib};
use messages::text;
use screens::apocalipsis::{Button, CityPage, Event, Notice, Page};

use super::heading::Heading;
use super::legend;
use crate::apocalipsis::builder::Builder;
use crate::apocalipsis::buttons::Buttons;
use crate::apocalipsis::map::widget::Map;
use crate::apocalipsis::page::{Built, Change};
use crate::apocalipsis::{grid, sprites, staged};
use crate::widgets::adaptive::Room;
use crate::widgets::scrolling::Scrolling;
use crate::widgets::stage::Arrangement;
use crate::widgets::{self, centred, column, label, layout, paragraph};

/// The least height of the words. A panel with less to spare scrolls as a whole.
const LOWEST_WORDS: i32 = 46;

struct City {
    builder: Builder,
    map: Map,
    panel: gtk::Box,
    heading: Heading,
    /// The ending, the story, the notice and the legend, which scroll above the buttons.
    words: gtk::Box,
    ending: gtk::Box,
    story: gtk::Label,
    notice: gtk::Label,
    legend: gtk::Grid,
    buttons_holder: adw::Bin,
    buttons: RefCell<Option<Buttons>>,
    layout: Cell<(Arrangement, Room)>,
}

/// The page of a city, with the focus on its map. It shows nothing until its first update.
pub fn build(page: &CityPage, builder: &Builder) -> Built {
    let city = Rc::new(City::new(page, builder));
    let arrange = glib::clone!(
        #[weak]
        city,
        move |arrangement, room| city.arrange(arrangement, room)
    );
    let built = staged::build(&city.map, &city.panel, &city.map, arrange);
    Built {
        map: Some(city.map.clone()),
        update: Box::new(move |change| city.update(change)),
        ..built
    }
}

impl City {
    fn new(page: &CityPage, builder: &Builder) -> Self {
        let sender = builder.sender.clone();
        let ending = column(2, &[]);
        ending.add_css_class("finale");
        ending.set_halign(gtk::Align::Center);
        let story = paragraph("", &["story"]);
        let notice = paragraph("", &["notice"]);
        let legend = legend::build(&page.scene.game, builder);
        legend.set_vexpand(true);
        legend.set_valign(gtk::Align::End);
        let words = column(8, &[ending.as_ref(), story.as_ref(), notice.as_ref(), legend.as_ref()]);
        let scrolling = Scrolling::new(&words);
        scrolling.set_vexpand(true);
        scrolling.set_height_request(LOWEST_WORDS);
        scrolling.set_overflow(gtk::Overflow::Hidden);
        let heading = Heading::new(page, builder);
        let buttons_holder = adw::Bin::new();
        let panel =
            column(8, &[heading.root.as_ref(), scrolling.as_ref(), buttons_holder.as_ref()]);
        Self {
            builder: builder.clone(),
            map: Map::playable(move |cell| sender.send(Event::Press(cell))),
            panel,
            heading,
            words,
            ending,
            story,
            notice,
            legend,
            buttons_holder,
            buttons: RefCell::default(),
            layout: Cell::default(),
        }
    }

    fn update(&self, change: Change<'_>) {
        let Page::City(page) = change.page else { return };
        self.map.show(&page.scene, change.motion);
        self.narrate(page, change.notice);
        self.heading.show(page, &self.builder);
        self.show_ending(page);
        let story = [&page.story].into_iter().chain(&page.things_left);
        self.story
            .set_text(&story.map(|text| self.builder.say(text)).collect::<Vec<_>>().join("\n"));
        self.builder.show_notice(&self.notice, change.notice);
        self.notice.set_visible(change.notice.is_some());
        self.legend.set_visible(page.ending.is_none());
        let offered = [&page.ways_on[..], &page.tools].concat();
        if !self.buttons.borrow().as_ref().is_some_and(|buttons| buttons.are(&offered)) {
            self.replace_buttons(&offered, page);
        }
    }

    /// A screen reader speaks when the name of what has the focus changes.
    fn narrate(&self, page: &CityPage, notice: Option<&Notice>) {
        let news = page.narration.iter().chain(notice.map(|notice| &notice.text));
        let news: Vec<_> = news.map(|text| self.builder.say(text)).collect();
        widgets::name_for_screen_reader(&self.map, &news.join(" "));
    }

    fn show_ending(&self, page: &CityPage) {
        widgets::clear(&self.ending);
        self.ending.set_visible(page.ending.is_some());
        if let Some(ending) = &page.ending {
            let has_won = page.scene.game.outcome() == Some(Outcome::Escaped);
            let classes = ["ending", if has_won { "won" } else { "refused" }];
            self.ending.append(&centred(label(&self.builder.say(ending), &classes)));
        }
        if let Some(stars) = page.stars {
            let name = self.builder.say(&text!("stars", stars = stars));
            self.ending.append(&sprites::stars(stars, &name));
        }
    }

    fn replace_buttons(&self, offered: &[Button], page: &CityPage) {
        // The focus must leave a button before the button goes.
        self.map.grab_focus();
        let buttons = Buttons::new(offered, &self.builder);
        self.buttons_holder.set_child(Some(&buttons.root));
        if let Some(default) = page.ending.as_ref().and_then(|_| buttons.lead()) {
            // It takes the focus from the map, so it must be the one to tell of the ending.
            let ending: Vec<_> = page.narration.iter().map(|line| self.builder.say(line)).collect();
            default.update_property(&[gtk::accessible::Property::Description(&ending.join(" "))]);
            default.grab_focus();
        }
        let (arrangement, room) = self.layout.get();
        buttons.arrange(arrangement, room);
        self.buttons.replace(Some(buttons));
    }

    /// A panel under the map has little height, so its parts spread sideways.
    fn arrange(&self, arrangement: Arrangement, room: Room) {
        self.layout.set((arrangement, room));
        let is_under = arrangement == Arrangement::Under;
        let flow = if is_under { Orientation::Horizontal } else { Orientation::Vertical };
        self.heading.root.set_orientation(flow);
        self.ending.set_orientation(flow);
        self.words.set_spacing(if is_under { 2 } else { 8 });
        let marks = layout::children(&self.legend).count();
        let marks_in_a_row = match is_under {
            true if room.narrow => 2,
            true => 4,
            false => 1,
        };
        grid::deal(&self.legend, &grid::rows_of(marks_in_a_row, marks));
        // A notice answers what the player has just done, so it must not be scrolled out of sight.
        let is_cramped = is_under || room.short;
        let above_notice: &gtk::Widget =
            if is_cramped { self.ending.as_ref() } else { self.story.as_ref() };
        self.words.reorder_child_after(&self.notice, Some(above_notice));
        if let Some(buttons) = self.buttons.borrow().as_ref() {
            buttons.arrange(arrangement, room);
        }
    }
}
