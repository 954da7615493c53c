//! A menu whose cards stand on a carousel.

use std::cell::RefCell;
use std::rc::Rc;

use gtk::glib;
use gtk::prelude::*;
use messages::{Text, text};
use screens::apocalipsis::{Event, Menu, MenuItem, Page};

use super::frame::Frame;
use crate::apocalipsis::builder::Builder;
use crate::apocalipsis::carousel::ring::Shape;
use crate::apocalipsis::carousel::widget::Carousel;
use crate::apocalipsis::page::{Built, Change};
use crate::apocalipsis::sprites::{self, Sprite};
use crate::widgets::adaptive::Room;
use crate::widgets::scrolling::Scrolling;
use crate::widgets::{self, centred, column, label};

/// The widgets that change with the state or the room.
struct Turning {
    shown: Rc<RefCell<Menu>>,
    frame: Frame,
    carousel: Carousel,
    arrows: [gtk::Button; 2],
}

/// The page of a menu, with the focus on the card in front.
pub fn build(menu: &Menu, builder: &Builder) -> Built {
    let page = Rc::new(Turning::new(menu, builder));
    let root = Scrolling::new(&page.frame.root);
    root.add_controller(wheel(&page.frame.root, builder));
    let built = Built::still(&root, page.frame.front(menu));
    let updated = Rc::clone(&page);
    Built {
        update: Box::new(move |change| updated.update(&change)),
        adapt: Box::new(move |room| page.adapt(room)),
        ..built
    }
}

impl Turning {
    fn new(menu: &Menu, builder: &Builder) -> Self {
        let shown = Rc::new(RefCell::new(menu.clone()));
        let cards: Vec<_> = menu.items.iter().map(|item| card(item, builder)).collect();
        for (place, (card, item)) in cards.iter().zip(&menu.items).enumerate() {
            let sender = builder.sender.clone();
            let shown = Rc::clone(&shown);
            let action = item.action;
            // A card behind comes to the front, and the one in front is chosen.
            card.connect_clicked(move |_| {
                let places = shown.borrow().turn_to(place);
                sender.send(if places == 0 { Event::Act(action) } else { Event::Turn(places) });
            });
        }
        let carousel = Carousel::new(&cards, menu.turned);
        widgets::name_for_screen_reader(&carousel, &builder.say(&menu.title));
        let arrows = [
            arrow("go-previous-symbolic", &text!("menu-previous"), -1, builder),
            arrow("go-next-symbolic", &text!("menu-next"), 1, builder),
        ];
        let ring = gtk::Overlay::builder().child(&carousel).css_classes(["turning"]).build();
        for arrow in &arrows {
            ring.add_overlay(arrow);
        }
        let frame = Frame::new(menu, cards, ring.as_ref(), &text!("menu-keys"), builder);
        Self { shown, frame, carousel, arrows }
    }

    fn update(&self, change: &Change<'_>) {
        let Page::Menu(menu) = change.page else { return };
        self.frame.show(menu, change.notice);
        if self.shown.replace(menu.clone()).turned != menu.turned {
            self.carousel.turn_to(menu.turned);
        }
    }

    fn adapt(&self, room: Room) {
        self.frame.adapt(room);
        self.carousel.set_shape(if room.narrow { Shape::Round } else { Shape::Wide });
        for arrow in &self.arrows {
            arrow.set_valign(if room.narrow { gtk::Align::End } else { gtk::Align::Center });
        }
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
    card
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
