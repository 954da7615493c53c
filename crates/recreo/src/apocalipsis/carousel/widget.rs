//! The widget that places the cards, and turns them.

use adw::prelude::*;
use gtk::graphene::Point;
use gtk::subclass::prelude::*;
use gtk::{Orientation, glib, gsk};

use super::likeness::Likeness;
use super::ring::{self, Ring, Shape};
use crate::paint::picture::Medium;
use crate::widgets::layout;

const TURN_MILLISECONDS: u32 = 280;

mod imp {
    use std::cell::{Cell, RefCell};

    use super::*;

    #[derive(Default)]
    pub struct Carousel {
        pub cards: RefCell<Vec<gtk::Button>>,
        pub(super) likenesses: RefCell<Vec<Option<Likeness>>>,
        pub shape: Cell<Shape>,
        /// How many places it will have turned once it stops. The cards are laid out for this,
        /// since a layout at each frame would cost more than the drawing.
        pub destination: Cell<i32>,
        /// How many places it has turned so far, which is where the cards are drawn.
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
            class.set_css_name("ring");
        }
    }

    impl ObjectImpl for Carousel {
        fn dispose(&self) {
            layout::remove_children(&*self.obj());
        }
    }

    impl WidgetImpl for Carousel {
        fn request_mode(&self) -> gtk::SizeRequestMode {
            gtk::SizeRequestMode::HeightForWidth
        }

        fn measure(&self, orientation: Orientation, width: i32) -> (i32, i32, i32, i32) {
            let ring = self.obj().ring(if width < 0 { i32::MAX } else { width });
            let size = match orientation {
                Orientation::Horizontal => ring.card_width,
                _ => ring.height(),
            };
            (size as i32, size as i32, -1, -1)
        }

        fn size_allocate(&self, width: i32, _: i32, _: i32) {
            let ring = self.obj().ring(width);
            let to_corner =
                Point::new(-ring.card_width as f32 / 2.0, -ring.card_height as f32 / 2.0);
            for (index, card) in self.cards.borrow().iter().enumerate() {
                let ring::Place { centre: (x, y), scale } =
                    ring.place(index, self.destination.get().into());
                let place = gsk::Transform::new()
                    .translate(&Point::new(x.round() as f32, y.round() as f32))
                    .scale(scale as f32, scale as f32)
                    .translate(&to_corner);
                card.allocate(ring.card_width as i32, ring.card_height as i32, -1, Some(place));
            }
        }

        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let carousel = self.obj();
            let turned = self.turned.get();
            let is_moving = turned != f64::from(self.destination.get());
            let ring = carousel.ring(carousel.width());
            for index in carousel.back_to_front(turned) {
                let place = ring.place(index, turned);
                if !is_moving || carousel.put_moving(snapshot, index, &place).is_none() {
                    carousel.snapshot_child(&self.cards.borrow()[index], snapshot);
                }
            }
        }
    }
}

glib::wrapper! {
    /// A menu that turns and wraps round. The style sheet gives its cards their size.
    pub struct Carousel(ObjectSubclass<imp::Carousel>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Carousel {
    /// A ring of cards that has turned so many places.
    pub fn new(cards: &[gtk::Button], turned: i32) -> Self {
        let carousel: Self = glib::Object::builder().property("hexpand", true).build();
        let imp = carousel.imp();
        imp.cards.replace(cards.to_vec());
        imp.likenesses.borrow_mut().resize_with(cards.len(), || None);
        imp.turned.set(turned.into());
        carousel.lay_out_for(turned);
        carousel
    }

    /// Spreads the cards in another way.
    pub fn set_shape(&self, shape: Shape) {
        self.imp().shape.set(shape);
        self.queue_resize();
    }

    /// Turns to a place, from wherever the ring is now.
    pub fn turn_to(&self, turned: i32) {
        self.lay_out_for(turned);
        let target = adw::CallbackAnimationTarget::new(glib::clone!(
            #[weak(rename_to = carousel)]
            self,
            move |turned| {
                carousel.imp().turned.set(turned);
                carousel.queue_draw();
            }
        ));
        let from = self.imp().turned.get();
        let animation =
            adw::TimedAnimation::new(self, from, turned.into(), TURN_MILLISECONDS, target);
        if let Some(earlier) = self.imp().animation.replace(Some(animation.clone())) {
            earlier.pause();
        }
        animation.play();
    }

    fn ring(&self, width: i32) -> Ring {
        let cards = self.imp().cards.borrow();
        let card_width = cards.iter().map(|card| layout::widths(card).least).max().unwrap_or(0);
        let card_height = cards.iter().map(|card| layout::heights(card, card_width).least).max();
        Ring {
            shape: self.imp().shape.get(),
            count: cards.len(),
            width: width.into(),
            card_width: card_width.into(),
            card_height: card_height.unwrap_or(0).into(),
        }
    }

    /// The cards' indices, the farthest first.
    fn back_to_front(&self, turned: f64) -> Vec<usize> {
        let count = self.imp().cards.borrow().len();
        let nearness = |index: &usize| ring::nearness(*index, count, turned);
        let mut order: Vec<_> = (0..count).collect();
        order.sort_by(|one, other| nearness(one).total_cmp(&nearness(other)));
        order
    }

    fn lay_out_for(&self, turned: i32) {
        self.imp().destination.set(turned);
        // A click goes to the last child under it, so the nearest card goes last.
        for index in self.back_to_front(turned.into()) {
            self.imp().cards.borrow()[index].insert_before(self, gtk::Widget::NONE);
        }
        self.queue_allocate();
    }

    /// What a card draws, before it is put in its place.
    fn face(&self, index: usize) -> Option<gsk::RenderNode> {
        let aside = gtk::Snapshot::new();
        self.snapshot_child(&self.imp().cards.borrow()[index], &aside);
        Some(aside.to_node()?.downcast::<gsk::TransformNode>().ok()?.child())
    }

    /// Draws a card at a place on the way to its own.
    fn put_moving(
        &self,
        snapshot: &gtk::Snapshot,
        index: usize,
        place: &ring::Place,
    ) -> Option<()> {
        let face = self.face(index)?;
        let (x, y) = place.centre;
        let middle = face.bounds().center();
        let transform = gsk::Transform::new()
            .translate(&Point::new(x as f32, y as f32))
            .scale(place.scale as f32, place.scale as f32)
            .translate(&Point::new(-middle.x(), -middle.y()));
        let medium = Medium::of(self);
        if !medium.is_software {
            snapshot.append_node(gsk::TransformNode::new(face, &transform));
            return Some(());
        }
        let area = transform.transform_bounds(&face.bounds());
        let likeness = &mut self.imp().likenesses.borrow_mut()[index];
        likeness.take_if(|likeness| !likeness.is_of(&face));
        likeness.get_or_insert_with(|| Likeness::new(face, medium.scale)).put(snapshot, &area)
    }
}
