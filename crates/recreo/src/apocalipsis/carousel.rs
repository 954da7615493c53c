//! Cards on a turning ring, the one in front largest.

use std::f64::consts::TAU;

use adw::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{glib, graphene, gsk};

const CARD: (i32, i32) = (190, 210);
/// How much higher a card stands at the back than in front.
const RISE: f64 = 100.0;
const TURN_MILLISECONDS: u32 = 280;

mod imp {
    use std::cell::{Cell, RefCell};

    use super::*;

    #[derive(Default)]
    pub struct Carousel {
        pub cards: RefCell<Vec<gtk::Widget>>,
        /// How many places it has turned; a fraction while it moves.
        pub turned: Cell<f64>,
        pub animation: RefCell<Option<adw::TimedAnimation>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Carousel {
        const NAME: &'static str = "ApocalipsisCarousel";
        type Type = super::Carousel;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_accessible_role(gtk::AccessibleRole::Group);
        }
    }

    impl ObjectImpl for Carousel {
        fn dispose(&self) {
            self.cards.take().iter().for_each(WidgetExt::unparent);
        }
    }

    impl WidgetImpl for Carousel {
        fn measure(&self, orientation: gtk::Orientation, _: i32) -> (i32, i32, i32, i32) {
            let size =
                if orientation == gtk::Orientation::Horizontal { 2 * CARD.0 } else { CARD.1 + 48 };
            (size, size, -1, -1)
        }

        fn size_allocate(&self, width: i32, height: i32, _: i32) {
            let radius = f64::from(width - CARD.0 * 2 / 3) / 2.0;
            let cards = self.obj().angles();
            let is_crowded = cards.len() > 4;
            for (card, angle) in &cards {
                let nearness = (1.0 + angle.cos()) / 2.0;
                // No card may hide another: many open out into an arc, and of a few the one right
                // at the back steps aside.
                let across = if is_crowded {
                    1.06 * (angle.sin().atan2(angle.cos()) / 2.0).sin()
                } else {
                    angle.sin() + 0.62 * (1.0 - nearness).powi(24)
                };
                let x = f64::from(width) / 2.0 + radius * across;
                let y = f64::from(height - CARD.1 / 2) - RISE * (1.0 - nearness);
                let scale = (0.5 + 0.5 * nearness.powi(cards.len() as i32)) as f32;
                let place = gsk::Transform::new()
                    .translate(&graphene::Point::new(x.round() as f32, y.round() as f32))
                    .scale(scale, scale)
                    .translate(&graphene::Point::new(-CARD.0 as f32 / 2.0, -CARD.1 as f32 / 2.0));
                let least = |orientation| card.measure(orientation, -1).0;
                card.allocate(
                    CARD.0.max(least(gtk::Orientation::Horizontal)),
                    CARD.1.max(least(gtk::Orientation::Vertical)),
                    -1,
                    Some(place),
                );
            }
        }
    }
}

glib::wrapper! {
    /// A menu that turns and wraps round.
    pub struct Carousel(ObjectSubclass<imp::Carousel>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Carousel {
    /// A ring of cards that has turned so many places.
    pub fn new(cards: Vec<gtk::Widget>, turned: i32) -> Self {
        let carousel: Self = glib::Object::builder().property("hexpand", true).build();
        cards.iter().for_each(|card| card.set_parent(&carousel));
        carousel.imp().cards.replace(cards);
        carousel.place(turned.into());
        carousel
    }

    /// Turns to a place, from wherever the ring is now.
    pub fn turn_to(&self, turned: i32) {
        let target = adw::CallbackAnimationTarget::new(glib::clone!(
            #[weak(rename_to = ring)]
            self,
            move |at| ring.place(at)
        ));
        let animation = adw::TimedAnimation::new(
            self,
            self.imp().turned.get(),
            turned.into(),
            TURN_MILLISECONDS,
            target,
        );
        self.imp().animation.replace(Some(animation.clone())).inspect(|old| old.pause());
        animation.play();
    }

    fn angles(&self) -> Vec<(gtk::Widget, f64)> {
        let cards = self.imp().cards.borrow();
        let angle =
            |index: usize| (index as f64 - self.imp().turned.get()) * TAU / cards.len() as f64;
        cards.iter().enumerate().map(|(index, card)| (card.clone(), angle(index))).collect()
    }

    /// Later children are drawn on top and clicked first, so the nearest goes last.
    fn place(&self, turned: f64) {
        self.imp().turned.set(turned);
        let mut cards = self.angles();
        cards.sort_by(|one, other| one.1.cos().total_cmp(&other.1.cos()));
        for (card, _) in cards {
            card.insert_before(self, None::<&gtk::Widget>);
        }
        self.queue_allocate();
    }
}
