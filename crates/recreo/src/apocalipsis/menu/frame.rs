//! What every menu has round its cards: a title, the words on the chosen one, and the way back.

use gtk::prelude::*;
use messages::Text;
use screens::apocalipsis::{Menu, Notice};

use crate::apocalipsis::builder::{Builder, enter_at_once};
use crate::apocalipsis::panel;
use crate::widgets::adaptive::Room;
use crate::widgets::{self, centred, column, label, paragraph};

const WIDTH: i32 = 680;

/// The page of a menu.
pub struct Frame {
    /// All of it.
    pub root: adw::Clamp,
    builder: Builder,
    cards: Vec<gtk::Button>,
    description: gtk::Label,
    notice: gtk::Label,
    keys: gtk::Label,
}

impl Frame {
    /// One round `middle`, which holds a card for each of the menu's items.
    pub fn new(
        menu: &Menu,
        cards: Vec<gtk::Button>,
        middle: &gtk::Widget,
        keys: &Text,
        builder: &Builder,
    ) -> Self {
        for (card, item) in cards.iter().zip(&menu.items) {
            widgets::name_for_screen_reader(card, &builder.say(&item.label));
            let description = builder.say(&item.description);
            card.update_property(&[gtk::accessible::Property::Description(&description)]);
            card.add_controller(enter_at_once());
        }
        let description = centred(paragraph("", &["description"]));
        let notice = centred(widgets::line("", &["notice"]));
        let keys = label(&builder.say(keys), &["caption", "keys"]);
        keys.set_halign(gtk::Align::Center);
        let page = column(
            6,
            &[
                centred(label(&builder.say(&menu.title), &["menu-title"])).as_ref(),
                middle,
                description.as_ref(),
                notice.as_ref(),
                builder.back_button().as_ref(),
                keys.as_ref(),
            ],
        );
        page.set_valign(gtk::Align::Center);
        let root = adw::Clamp::builder().child(&page).css_classes(["menu-page"]).build();
        Self { root, builder: builder.clone(), cards, description, notice, keys }
    }

    /// The card of the chosen item.
    pub fn front(&self, menu: &Menu) -> &gtk::Button {
        &self.cards[menu.front_place()]
    }

    /// Marks the chosen card and describes it. It alone can take the focus.
    pub fn show(&self, menu: &Menu, notice: Option<&Notice>) {
        let front = self.front(menu);
        let has_changed = !front.has_css_class("front");
        for card in &self.cards {
            widgets::set_class(card, "front", card == front);
            card.set_focusable(card == front);
        }
        if has_changed {
            front.grab_focus();
        }
        let description = &menu.front().description;
        self.description.set_text(&self.builder.say(description));
        // A locked item's description is already the refusal.
        let is_repeated = notice.is_some_and(|notice| notice.text == *description);
        widgets::set_class(&self.description, "refused", is_repeated);
        self.builder.show_notice(&self.notice, notice.filter(|_| !is_repeated));
    }

    /// Fits it to a room.
    pub fn adapt(&self, room: Room) {
        panel::widen(&self.root, WIDTH, room);
        self.keys.set_visible(!room.narrow && !room.short);
    }
}
