//! The game as running text, where a click goes to a move.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use draughts_study::tree::Place;
use gtk::glib;
use gtk::prelude::*;
use messages::{Catalog, text};
use screens::damas::{Action, AnalysisAction, Event, NotationPage};

use super::notation_text::{self, CURRENT, Span};
use crate::damas::move_list;
use crate::shell::sender::Sender;
use crate::widgets;

/// The moves, variations and comments.
pub struct Notation {
    /// The card that they scroll in.
    pub root: gtk::Overlay,
    view: gtk::TextView,
    placeholder: gtk::Label,
    spans: Rc<RefCell<Vec<Span>>>,
    /// The letters of the move that is marked.
    marked: RefCell<Range<i32>>,
    earlier: PageLink,
    later: PageLink,
}

impl Notation {
    /// One with no moves yet.
    pub fn new(catalog: &Catalog, sender: &Sender<Event>) -> Self {
        let view = gtk::TextView::builder()
            .buffer(&notation_text::buffer())
            .editable(false)
            .cursor_visible(false)
            .can_focus(false)
            .wrap_mode(gtk::WrapMode::WordChar)
            .top_margin(6)
            .bottom_margin(6)
            .right_margin(8)
            .build();
        view.set_cursor_from_name(Some("pointer"));
        widgets::name_for_screen_reader(&view, &catalog.say(&text!("moves")));
        let earlier = PageLink::new(&catalog.say(&text!("notation-earlier")), sender);
        let later = PageLink::new(&catalog.say(&text!("notation-later")), sender);
        // Left to scroll itself, a text view moves its scroll bar in mid-frame, which GTK warns of.
        let page =
            widgets::column(0, &[earlier.button.as_ref(), view.as_ref(), later.button.as_ref()]);
        let (root, placeholder) = move_list::card(&page, &catalog.say(&text!("notation-empty")));
        let notation = Self {
            root,
            view,
            placeholder,
            spans: Rc::default(),
            marked: RefCell::default(),
            earlier,
            later,
        };
        notation.set_roomy(false);
        notation.listen(sender);
        notation
    }

    /// Spaces the lines for a finger, or for a pointer.
    pub fn set_roomy(&self, is_roomy: bool) {
        let gap = if is_roomy { 16 } else { 2 };
        self.view.set_pixels_inside_wrap(gap);
        self.view.set_pixels_below_lines(gap + 1);
    }

    /// Shows a page, scrolled to its current move.
    pub fn show(&self, page: &NotationPage) {
        self.earlier.lead_to(page.earlier.as_ref());
        self.later.lead_to(page.later.as_ref());
        self.placeholder.set_visible(page.tokens.is_empty());
        let is_new = !self.spans.borrow().iter().map(|span| &span.token).eq(&page.tokens);
        if is_new {
            self.spans.replace(notation_text::write(&self.view.buffer(), &page.tokens));
        }
        let letters_of = |index: usize| Some(self.spans.borrow().get(index)?.letters.clone());
        let current = page.current.and_then(letters_of).unwrap_or_default();
        self.mark(current.clone());
        // One frame lays the text out, and a second gives the view the height that it came to.
        widgets::after_layout(&self.view, move |view| {
            if is_new {
                view.queue_resize();
            }
            widgets::after_layout(view, move |view| scroll_to(view, current.start));
        });
    }

    fn mark(&self, letters: Range<i32>) {
        let buffer = self.view.buffer();
        let at = |letter| buffer.iter_at_offset(letter);
        let old = self.marked.replace(letters.clone());
        buffer.remove_tag_by_name(CURRENT, &at(old.start), &at(old.end));
        buffer.apply_tag_by_name(CURRENT, &at(letters.start), &at(letters.end));
    }

    fn listen(&self, sender: &Sender<Event>) {
        let click = gtk::GestureClick::builder().button(0).build();
        click.set_propagation_phase(gtk::PropagationPhase::Capture);
        let spans = self.spans.clone();
        let sender = sender.clone();
        click.connect_pressed(glib::clone!(
            #[weak(rename_to = view)]
            self.view,
            move |click, _, x, y| {
                // Claiming the press keeps the view from selecting text and from opening its menu.
                click.set_state(gtk::EventSequenceState::Claimed);
                let place = place_under(&view, &spans.borrow(), x, y);
                if let Some(place) = place {
                    sender.send(Event::Act(Action::Analysis(AnalysisAction::Visit(place))));
                }
            }
        ));
        self.view.add_controller(click);
    }
}

/// The place in the game of the token under a point of the view.
fn place_under(view: &gtk::TextView, spans: &[Span], x: f64, y: f64) -> Option<Place> {
    let (x, y) = view.window_to_buffer_coords(gtk::TextWindowType::Widget, x as i32, y as i32);
    let letter = view.iter_at_location(x, y)?.offset();
    let span = spans.iter().find(|span| letter <= span.letters.end)?;
    Some(span.token.place.clone())
}

/// Brings a letter a little above the middle of what is in sight.
fn scroll_to(view: &gtk::TextView, letter: i32) {
    let line = view.iter_location(&view.buffer().iter_at_offset(letter));
    let scroller =
        view.ancestor(gtk::ScrolledWindow::static_type()).and_downcast::<gtk::ScrolledWindow>();
    if let Some(scroll) = scroller.map(|scroller| scroller.vadjustment()) {
        scroll.set_value(f64::from(view.allocation().y() + line.y()) - 0.4 * scroll.page_size());
    }
}

/// A button that leads to another page, and shows only when there is one.
struct PageLink {
    button: gtk::Button,
    target: Rc<RefCell<Option<Place>>>,
}

impl PageLink {
    fn new(label: &str, sender: &Sender<Event>) -> Self {
        let button = gtk::Button::builder().label(label).focus_on_click(false).build();
        button.set_css_classes(&["flat", "page-link"]);
        let link = Self { button, target: Rc::default() };
        let target = link.target.clone();
        let sender = sender.clone();
        link.button.connect_clicked(move |_| {
            let place = target.borrow().clone();
            if let Some(place) = place {
                sender.send(Event::Act(Action::Analysis(AnalysisAction::Visit(place))));
            }
        });
        link
    }

    fn lead_to(&self, place: Option<&Place>) {
        self.button.set_visible(place.is_some());
        self.target.replace(place.cloned());
    }
}
