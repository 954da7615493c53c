//! A page with a carousel, and the description of the item in front.

use std::cell::RefCell;
use std::rc::Rc;

use apocalipsis::Tier;
use gtk::glib;
use gtk::prelude::*;
use messages::{Text, text};
use screens::apocalipsis::{Action, Event, Menu, MenuItem, Page, tier_name};

use super::builder::Builder;
use super::carousel::ring::Shape;
use super::carousel::widget::Carousel;
use super::page::{Built, Change};
use super::panel;
use super::sprites::{self, Sprite};
use crate::shell::keys;
use crate::widgets::adaptive::Room;
use crate::widgets::fold::{Fold, Folding};
use crate::widgets::scrolling::Scrolling;
use crate::widgets::{self, centred, column, label, paragraph};

/// The widgets that change with the state or the room.
struct MenuPage {
    builder: Builder,
    shown: Rc<RefCell<Menu>>,
    cards: Vec<gtk::Button>,
    carousel: Carousel,
    arrows: [gtk::Button; 2],
    description: gtk::Label,
    tiers: Option<Tiers>,
    notice: gtk::Label,
    keys: gtk::Label,
    clamp: adw::Clamp,
}

/// The page of a menu, with the focus on the card in front.
pub fn build(menu: &Menu, builder: &Builder) -> Built {
    let page = Rc::new(MenuPage::new(menu, builder));
    let root = Scrolling::new(&page.lay_out(&builder.say(&menu.title)));
    root.add_controller(wheel(&page.clamp, builder));
    let front = &page.cards[menu.turned.rem_euclid(menu.items.len() as i32) as usize];
    Built {
        root: root.upcast(),
        focus: front.clone().upcast(),
        map: None,
        update: Box::new(glib::clone!(
            #[strong]
            page,
            move |change| page.update(&change)
        )),
        adapt: Box::new(move |room| page.adapt(room)),
    }
}

impl MenuPage {
    fn new(menu: &Menu, builder: &Builder) -> Self {
        let cards: Vec<_> = menu.items.iter().map(|item| card(item, builder)).collect();
        let page = Self {
            builder: builder.clone(),
            shown: Rc::new(RefCell::new(menu.clone())),
            carousel: Carousel::new(&cards, menu.turned),
            cards,
            arrows: [
                arrow("go-previous-symbolic", &text!("menu-previous"), -1, builder),
                arrow("go-next-symbolic", &text!("menu-next"), 1, builder),
            ],
            description: centred(paragraph("", &["description"])),
            tiers: menu.tier.map(|tier| Tiers::new(tier, builder)),
            notice: centred(widgets::line("", &["notice"])),
            keys: label(&builder.say(&text!("menu-keys")), &["caption", "keys"]),
            clamp: adw::Clamp::new(),
        };
        page.connect_cards(&menu.items);
        page
    }

    /// A card behind comes to the front, and the one in front is chosen.
    fn connect_cards(&self, items: &[MenuItem]) {
        for (place, (card, item)) in self.cards.iter().zip(items).enumerate() {
            let sender = self.builder.sender.clone();
            let shown = self.shown.clone();
            let action = item.action;
            card.connect_clicked(move |_| {
                let places = shown.borrow().turn_to(place);
                sender.send(if places == 0 { Event::Act(action) } else { Event::Turn(places) });
            });
            card.add_controller(enter_at_once());
        }
    }

    fn lay_out(&self, title: &str) -> adw::Clamp {
        widgets::name_for_screen_reader(&self.carousel, title);
        let ring = gtk::Overlay::builder().child(&self.carousel).css_classes(["turning"]).build();
        for arrow in &self.arrows {
            ring.add_overlay(arrow);
        }
        let title = centred(label(title, &["menu-title"]));
        let page = column(6, &[title.as_ref(), ring.as_ref(), self.description.as_ref()]);
        if let Some(tiers) = &self.tiers {
            page.append(&tiers.root);
        }
        page.append(&self.notice);
        page.append(&self.builder.back_button());
        self.keys.set_halign(gtk::Align::Center);
        page.append(&self.keys);
        page.set_valign(gtk::Align::Center);
        self.clamp.set_child(Some(&page));
        self.clamp.add_css_class("menu-page");
        self.clamp.clone()
    }

    fn update(&self, change: &Change<'_>) {
        let Page::Menu(menu) = change.page else { return };
        let has_turned = self.shown.replace(menu.clone()).turned != menu.turned;
        for (card, item) in self.cards.iter().zip(&menu.items) {
            let is_front = item == menu.front();
            widgets::set_class(card, "front", is_front);
            card.set_focusable(is_front);
            if is_front && has_turned {
                card.grab_focus();
                self.carousel.turn_to(menu.turned);
            }
        }
        if let Some((tiers, tier)) = self.tiers.as_ref().zip(menu.tier) {
            tiers.buttons[tier as usize].set_active(true);
        }
        let description = &menu.front().description;
        self.description.set_text(&self.builder.say(description));
        // A locked item's description is already the refusal.
        let is_repeated = change.notice.is_some_and(|notice| notice.text == *description);
        widgets::set_class(&self.description, "refused", is_repeated);
        self.builder.show_notice(&self.notice, change.notice.filter(|_| !is_repeated));
    }

    fn adapt(&self, room: Room) {
        panel::widen(&self.clamp, if self.cards.len() > 4 { 780 } else { 680 }, room);
        self.carousel.set_shape(if room.narrow { Shape::Round } else { Shape::Wide });
        for arrow in &self.arrows {
            arrow.set_valign(if room.narrow { gtk::Align::End } else { gtk::Align::Center });
        }
        self.keys.set_visible(!room.narrow);
    }
}

/// The row in which the tier of dealt cities is chosen.
struct Tiers {
    root: Fold,
    buttons: Vec<gtk::ToggleButton>,
}

impl Tiers {
    fn new(chosen: Tier, builder: &Builder) -> Self {
        let heading = builder.say(&text!("tier"));
        let names: Vec<_> =
            Tier::ALL.iter().map(|tier| builder.say(&tier_name(tier.name()))).collect();
        let (group, buttons) = widgets::choice(&heading, &names, chosen as usize);
        for (button, &tier) in buttons.iter().zip(Tier::ALL) {
            let sender = builder.sender.clone();
            button.set_focusable(false);
            button.connect_clicked(move |_| sender.send(Event::Act(Action::SetTier(tier))));
        }
        let root = Fold::new(Folding { row_gap: 12, column_gap: 4, ..Folding::default() });
        root.append(&centred(label(&format!("{heading} ↑↓"), &["heading"])));
        root.append(&group);
        root.set_halign(gtk::Align::Center);
        Self { root, buttons }
    }
}

fn card(item: &MenuItem, builder: &Builder) -> gtk::Button {
    let icon = Sprite::from(item.icon).widget("icon");
    let picture = gtk::Overlay::builder().child(&icon).build();
    if item.locked {
        icon.set_opacity(0.25);
        picture.add_overlay(&sprites::LOCK.widget("lock"));
    }
    let name = builder.say(&item.label);
    let content = column(0, &[picture.as_ref(), centred(label(&name, &["title-3"])).as_ref()]);
    content.set_valign(gtk::Align::Center);
    let card = gtk::Button::builder().child(&content).css_classes(["option"]).build();
    widgets::set_class(&card, "locked", item.locked);
    widgets::name_for_screen_reader(&card, &name);
    let description = builder.say(&item.description);
    card.update_property(&[gtk::accessible::Property::Description(&description)]);
    card
}

/// By itself a button waits a quarter of a second after Enter, and keys pressed meanwhile go astray.
fn enter_at_once() -> gtk::EventControllerKey {
    let controller = gtk::EventControllerKey::new();
    controller.set_propagation_phase(gtk::PropagationPhase::Capture);
    controller.connect_key_pressed(|controller, key, _, _| {
        match controller.widget().and_downcast::<gtk::Button>() {
            Some(card) if keys::is_enter(key) => {
                card.emit_clicked();
                glib::Propagation::Stop
            }
            _ => glib::Propagation::Proceed,
        }
    });
    controller
}

/// A button that turns the carousel so many places, on the side that it turns towards.
fn arrow(icon: &str, name: &Text, places: i32, builder: &Builder) -> gtk::Button {
    let side = if places < 0 { gtk::Align::Start } else { gtk::Align::End };
    let arrow = gtk::Button::builder().icon_name(icon).halign(side).focusable(false).build();
    arrow.add_css_class("circular");
    widgets::name_for_screen_reader(&arrow, &builder.say(name));
    let sender = builder.sender.clone();
    arrow.connect_clicked(move |_| sender.send(Event::Turn(places)));
    arrow
}

/// The wheel turns the carousel, unless the window is so low that it is needed to scroll the page.
fn wheel(page: &adw::Clamp, builder: &Builder) -> gtk::EventControllerScroll {
    let wheel = gtk::EventControllerScroll::new(
        gtk::EventControllerScrollFlags::BOTH_AXES | gtk::EventControllerScrollFlags::DISCRETE,
    );
    wheel.set_propagation_phase(gtk::PropagationPhase::Capture);
    let page = page.clone();
    let sender = builder.sender.clone();
    wheel.connect_scroll(move |wheel, x, y| {
        if wheel.widget().is_some_and(|view| page.height() > view.height()) {
            return glib::Propagation::Proceed;
        }
        sender.send(Event::Turn((x + y).clamp(-1.0, 1.0) as i32));
        glib::Propagation::Stop
    });
    wheel
}
