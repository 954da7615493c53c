//! A page with a carousel, and the description of the item in front.

use std::cell::RefCell;
use std::rc::Rc;

use apocalipsis::Tier;
use gtk::glib;
use gtk::prelude::*;
use messages::text;
use screens::apocalipsis::{Action, Event, Menu, MenuItem, Page, tier_name};

use super::carousel::Carousel;
use super::page::{Builder, Built};
use super::reading;
use super::sprites::{self, Sprite};
use crate::shell::keys;
use crate::widgets::{self, centred, column, label, paragraph, row};

pub fn build(menu: &Menu, builder: &Builder) -> Built {
    let shown = Rc::new(RefCell::new(menu.clone()));
    let count = menu.items.len() as i32;
    let cards: Vec<_> = menu.items.iter().map(|item| card(item, builder)).collect();
    for (place, (card, item)) in cards.iter().zip(&menu.items).enumerate() {
        let sender = builder.sender.clone();
        let shown = shown.clone();
        let action = item.action;
        // A card behind comes to the front, and the one in front is chosen.
        card.connect_clicked(move |_| {
            let places = shown.borrow().turn_to(place);
            sender.send(if places == 0 { Event::Act(action) } else { Event::Turn(places) });
        });
        card.add_controller(enter_at_once());
    }
    let carousel = Carousel::new(cards.iter().cloned().map(Cast::upcast).collect(), menu.turned);
    widgets::name_for_screen_reader(&carousel, &builder.say(&menu.title));
    let ring =
        row(4, &[arrow(-1, builder).as_ref(), carousel.as_ref(), arrow(1, builder).as_ref()]);
    let (description, notice) =
        (centred(paragraph("", &["description"])), centred(widgets::line("", &["notice"])));
    let title = centred(label(&builder.say(&menu.title), &["menu-title"]));
    let page = column(6, &[title.as_ref(), ring.as_ref(), description.as_ref()]);
    let tiers = menu.tier.map(|tier| tier_choice(tier, &page, builder)).unwrap_or_default();
    page.append(&notice);
    page.append(&reading::back(builder));
    let keys = label(&builder.say(&text!("menu-keys")), &["caption", "keys"]);
    keys.set_halign(gtk::Align::Center);
    page.append(&keys);
    page.set_valign(gtk::Align::Center);
    let root = widgets::at_most(if count > 4 { 780 } else { 680 }, &page);
    root.add_controller(wheel(builder));

    let (builder, front) = (builder.clone(), cards[menu.turned.rem_euclid(count) as usize].clone());
    let update = move |change: super::page::Change<'_>| {
        let Page::Menu(menu) = change.page else { return };
        let moved = shown.replace(menu.clone()).turned != menu.turned;
        for (card, item) in cards.iter().zip(&menu.items) {
            let is_front = item == menu.front();
            widgets::set_class(card, "front", is_front);
            card.set_focusable(is_front);
            if is_front && moved {
                card.grab_focus();
                carousel.turn_to(menu.turned);
            }
        }
        tiers
            .iter()
            .zip(Tier::ALL)
            .for_each(|(button, &tier)| button.set_active(menu.tier == Some(tier)));
        description.set_text(&builder.say(&menu.front().description));
        // A locked item's description is already the refusal.
        let repeats = change.notice.is_some_and(|notice| notice.text == menu.front().description);
        widgets::set_class(&description, "refused", repeats);
        builder.show_notice(&notice, change.notice.filter(|_| !repeats));
    };
    Built { update: Box::new(update), ..Built::still(root, Some(front)) }
}

fn card(item: &MenuItem, builder: &Builder) -> gtk::Button {
    let picture = gtk::Overlay::builder().child(&Sprite::from(item.icon).widget(124)).build();
    if item.locked {
        picture.child().inspect(|icon| icon.set_opacity(0.25));
        picture.add_overlay(&sprites::LOCK.widget(64));
    }
    let name = builder.say(&item.label);
    let content = column(10, &[picture.as_ref(), centred(label(&name, &["title-3"])).as_ref()]);
    content.set_valign(gtk::Align::Center);
    let card = gtk::Button::builder().child(&content).css_classes(["option"]).build();
    widgets::set_class(&card, "locked", item.locked);
    widgets::name_for_screen_reader(&card, &name);
    card.update_property(&[gtk::accessible::Property::Description(
        &builder.say(&item.description),
    )]);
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

fn arrow(places: i32, builder: &Builder) -> gtk::Button {
    let (icon, name) = if places < 0 {
        ("go-previous-symbolic", text!("menu-previous"))
    } else {
        ("go-next-symbolic", text!("menu-next"))
    };
    let arrow =
        gtk::Button::builder().icon_name(icon).valign(gtk::Align::Center).focusable(false).build();
    arrow.add_css_class("circular");
    widgets::name_for_screen_reader(&arrow, &builder.say(&name));
    let sender = builder.sender.clone();
    arrow.connect_clicked(move |_| sender.send(Event::Turn(places)));
    arrow
}

fn wheel(builder: &Builder) -> gtk::EventControllerScroll {
    let wheel = gtk::EventControllerScroll::new(
        gtk::EventControllerScrollFlags::BOTH_AXES | gtk::EventControllerScrollFlags::DISCRETE,
    );
    let sender = builder.sender.clone();
    wheel.connect_scroll(move |_, x, y| {
        sender.send(Event::Turn((x + y).clamp(-1.0, 1.0) as i32));
        glib::Propagation::Stop
    });
    wheel
}

/// Adds the row of tiers to a page, and gives its buttons.
fn tier_choice(chosen: Tier, page: &gtk::Box, builder: &Builder) -> Vec<gtk::ToggleButton> {
    let (heading, names): (_, Vec<_>) = (
        builder.say(&text!("tier")),
        Tier::ALL.iter().map(|tier| builder.say(&tier_name(tier.name()))).collect(),
    );
    let (group, buttons) = widgets::choice(&heading, &names, chosen as usize);
    for (button, &tier) in buttons.iter().zip(Tier::ALL) {
        let sender = builder.sender.clone();
        button.set_focusable(false);
        button.connect_clicked(move |_| sender.send(Event::Act(Action::SetTier(tier))));
    }
    let line = row(12, &[label(&format!("{heading} ↑↓"), &["heading"]).as_ref(), group.as_ref()]);
    line.set_halign(gtk::Align::Center);
    page.append(&line);
    buttons
}
