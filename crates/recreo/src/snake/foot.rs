//! What stands under the field: a line of words or the countdown, and between games the menus.

use std::cell::RefCell;

use gtk::Orientation;
use gtk::prelude::*;
use messages::{Text, text};
use screens::snake::{Event, Kind, Phase, Snake, Tab};

use super::builder::Builder;
use crate::widgets::adaptive::Room;
use crate::widgets::{self, centred, row};

/// The strip under the field. It keeps its height, so the field never moves.
pub struct Foot {
    /// All of it.
    pub root: gtk::Box,
    caption: gtk::Label,
    said: RefCell<Option<Text>>,
    skip: gtk::Button,
    menus: gtk::Box,
    /// The button of each menu, or with none that of the classic game.
    buttons: [(Option<Tab>, gtk::Button); 5],
}

impl Foot {
    /// One that says nothing yet.
    pub fn new(builder: &Builder) -> Self {
        let button = |tab: Option<Tab>, label: Text| {
            let button = builder.button(&label, tab.map_or(Event::Classic, Event::Open));
            button.set_focus_on_click(false);
            (tab, button)
        };
        let buttons = [
            button(None, text!("snake-classic")),
            button(Some(Tab::Gardens), text!("snake-gardens")),
            button(Some(Tab::Duel), text!("snake-duel")),
            button(Some(Tab::Options), text!("snake-options")),
            button(Some(Tab::Records), text!("snake-records")),
        ];
        let menus = row(4, &buttons.each_ref().map(|(_, button)| button.as_ref()));
        menus.set_valign(gtk::Align::Center);
        menus.set_hexpand(false);
        let caption = centred(widgets::short_paragraph("", &["caption-line"], 2));
        caption.set_hexpand(true);
        caption.set_vexpand(true);
        // It never takes the focus, which would turn Space and Enter into clicks.
        let skip = builder.button(&text!("snake-skip"), Event::Skip);
        skip.set_focusable(false);
        skip.set_hexpand(false);
        skip.set_valign(gtk::Align::Center);
        let root = row(10, &[caption.as_ref(), skip.as_ref(), menus.as_ref()]);
        root.add_css_class("garden-foot");
        root.set_vexpand(false);
        Self { root, caption, said: RefCell::default(), skip, menus, buttons }
    }

    /// Says what the screen has to say. It is called at every frame.
    pub fn show(&self, screen: &Snake, builder: &Builder) {
        let caption = screen.caption();
        self.skip.set_visible(screen.can_skip());
        if *self.said.borrow() != caption {
            self.caption
                .set_text(&caption.as_ref().map(|text| builder.say(text)).unwrap_or_default());
            self.said.replace(caption);
        }
    }

    /// Shows the menus if the phase has them, and marks where the player is.
    pub fn show_phase(&self, screen: &Snake) {
        let here = match (screen.phase(), screen.kind()) {
            (Phase::Menu(tab), _) => Some(*tab),
            (_, Kind::Classic) => None,
            (_, Kind::Gardens) => Some(Tab::Gardens),
            (_, Kind::Duel) => Some(Tab::Duel),
        };
        for (tab, button) in &self.buttons {
            widgets::set_class(button, "here", *tab == here);
        }
        let is_in_a_menu = matches!(screen.phase(), Phase::Menu(_));
        self.menus.set_visible(is_in_a_menu || *screen.phase() == Phase::Ready);
        widgets::set_class(&self.root, "in-a-menu", is_in_a_menu);
        self.caption.set_visible(!is_in_a_menu);
        self.menus.set_hexpand(is_in_a_menu);
        widgets::set_class(
            &self.caption,
            "countdown",
            matches!(screen.phase(), Phase::Countdown(_)),
        );
    }

    /// Rearranges it for a room.
    pub fn adapt(&self, room: Room) {
        self.root.set_orientation(if room.narrow {
            Orientation::Vertical
        } else {
            Orientation::Horizontal
        });
        self.root.set_spacing(if room.narrow { 2 } else { 10 });
    }
}
