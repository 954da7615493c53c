//! The game as running text, with each variation on an indented line. A click goes to a move.

use std::cell::{Cell, RefCell};
use std::ops::Range;
use std::rc::Rc;

use draughts_study::tree::Place;
use gtk::prelude::*;
use gtk::{glib, pango};
use messages::{Catalog, text};
use screens::damas::{Event, NotationPage, Request, Token, TokenKind};

use crate::damas::move_list;
use crate::damas::window::Sender;
use crate::paint::artwork::Paint;
use crate::widgets;

/// Variations deeper than this are not indented any further.
const DEEPEST_INDENT: usize = 4;

/// A line of more tokens than this goes on in a new paragraph. A text view lays a paragraph out
/// whole at each change, in a time that grows with the square of its length.
const LONGEST_PARAGRAPH: usize = 100;

/// The tokens on show, each with the letters that it takes up.
type Spans = Rc<RefCell<Vec<(Token, Range<i32>)>>>;

/// The moves, variations and comments.
pub struct Notation {
    pub root: gtk::Overlay,
    view: gtk::TextView,
    placeholder: gtk::Label,
    spans: Spans,
    /// The letters of the move that is marked.
    marked: Cell<(i32, i32)>,
    earlier: PageLink,
    later: PageLink,
}

/// A button that leads to another page, and shows only when there is one.
struct PageLink {
    button: gtk::Button,
    target: Rc<RefCell<Option<Place>>>,
}

impl PageLink {
    fn new(label: &str, sender: &Sender) -> Self {
        let target = Rc::new(RefCell::new(None));
        let button = widgets::button(
            label,
            glib::clone!(
                #[strong]
                target,
                #[strong]
                sender,
                move || {
                    let place = target.borrow().clone();
                    if let Some(place) = place {
                        sender.send(Event::Request(Request::Visit(place)));
                    }
                }
            ),
        );
        button.set_css_classes(&["flat", "page-link"]);
        button.set_focus_on_click(false);
        Self { button, target }
    }

    fn lead_to(&self, place: Option<&Place>) {
        self.button.set_visible(place.is_some());
        self.target.replace(place.cloned());
    }
}

/// The colours are washes over the theme's own, so that they read in light and in dark.
fn tags() -> gtk::TextTagTable {
    let (table, tag) = (gtk::TextTagTable::new(), |name: &str| gtk::TextTag::builder().name(name));
    for depth in 0..=DEEPEST_INDENT {
        let indented = tag(&format!("depth-{depth}")).left_margin(10 + 12 * depth as i32);
        table.add(&if depth == 0 { indented.weight(700) } else { indented.scale(0.92) }.build());
    }
    table.add(&tag("comment").style(pango::Style::Italic).weight(400).build());
    table.add(&tag("mistake").background_rgba(&Paint(0xF0A020, 0.35).rgba()).build());
    table.add(&tag("blunder").background_rgba(&Paint(0xE0301E, 0.35).rgba()).build());
    table.add(
        &tag("current").background_rgba(&Paint(0x1C71D8, 1.0).rgba()).foreground("white").build(),
    );
    table
}

impl Notation {
    pub fn new(catalog: &Catalog, sender: &Sender) -> Self {
        let view = gtk::TextView::builder()
            .buffer(&gtk::TextBuffer::new(Some(&tags())))
            .editable(false)
            .cursor_visible(false)
            .can_focus(false)
            .wrap_mode(gtk::WrapMode::WordChar)
            .top_margin(6)
            .bottom_margin(6)
            .right_margin(8)
            .pixels_inside_wrap(2)
            .pixels_below_lines(3)
            .build();
        view.set_cursor_from_name(Some("pointer"));
        widgets::name_for_screen_reader(&view, &catalog.say(&text!("moves")));
        let earlier = PageLink::new(&catalog.say(&text!("notation-earlier")), sender);
        let later = PageLink::new(&catalog.say(&text!("notation-later")), sender);
        let (spans, click, sender) =
            (Spans::default(), gtk::GestureClick::builder().button(0).build(), sender.clone());
        click.set_propagation_phase(gtk::PropagationPhase::Capture);
        click.connect_pressed(glib::clone!(
            #[weak]
            view,
            #[strong]
            spans,
            move |click, _, x, y| {
                // Claiming the press keeps the view from selecting text and from opening its menu.
                click.set_state(gtk::EventSequenceState::Claimed);
                let (x, y) =
                    view.window_to_buffer_coords(gtk::TextWindowType::Widget, x as i32, y as i32);
                let Some(letter) = view.iter_at_location(x, y).map(|at| at.offset()) else {
                    return;
                };
                let place = spans
                    .borrow()
                    .iter()
                    .find(|(_, span)| letter <= span.end)
                    .map(|(token, _)| token.place.clone());
                place
                    .into_iter()
                    .for_each(|place| sender.send(Event::Request(Request::Visit(place))));
            }
        ));
        view.add_controller(click);
        // Left to scroll itself, a text view moves its scroll bar in mid-frame, which GTK warns of.
        let page =
            widgets::column(0, &[earlier.button.as_ref(), view.as_ref(), later.button.as_ref()]);
        let (root, placeholder) = move_list::card(&page, &catalog.say(&text!("notation-empty")));
        Self { root, view, placeholder, spans, marked: Cell::default(), earlier, later }
    }

    pub fn show(&self, page: &NotationPage) {
        let NotationPage { tokens, current, earlier, later } = page;
        self.earlier.lead_to(earlier.as_ref());
        self.later.lead_to(later.as_ref());
        let buffer = self.view.buffer();
        self.placeholder.set_visible(tokens.is_empty());
        let is_new = !self.spans.borrow().iter().map(|(token, _)| token).eq(tokens);
        if is_new {
            self.spans.replace(write(&buffer, tokens));
        }
        let span = current
            .and_then(|index| Some(self.spans.borrow().get(index)?.1.clone()))
            .unwrap_or(0..0);
        let at = |letter| buffer.iter_at_offset(letter);
        let (old_start, old_end) = self.marked.replace((span.start, span.end));
        buffer.remove_tag_by_name("current", &at(old_start), &at(old_end));
        buffer.apply_tag_by_name("current", &at(span.start), &at(span.end));
        // One frame lays the text out, and a second gives the view the height that it came to.
        widgets::after_layout(&self.view, move |view| {
            if is_new {
                view.queue_resize();
            }
            widgets::after_layout(view, move |view| scroll_to(view, span.start));
        });
    }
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

fn write(buffer: &gtk::TextBuffer, tokens: &[Token]) -> Vec<(Token, Range<i32>)> {
    buffer.set_text("");
    let mut previous: Option<&Token> = None;
    let mut in_paragraph = 0;
    let mut spans = Vec::new();
    for token in tokens {
        let depth = format!("depth-{}", token.place.forks.len().min(DEEPEST_INDENT));
        if let Some(previous) = previous.replace(token) {
            let goes_on =
                previous.place.forks == token.place.forks && in_paragraph < LONGEST_PARAGRAPH;
            buffer.insert(&mut buffer.end_iter(), if goes_on { "  " } else { "\n" });
            in_paragraph = if goes_on { in_paragraph } else { 0 };
        }
        in_paragraph += 1;
        let kind = match token.kind {
            TokenKind::Move => None,
            TokenKind::Mistake => Some("mistake"),
            TokenKind::Blunder => Some("blunder"),
            TokenKind::Comment => Some("comment"),
        };
        // A word joiner keeps a line from breaking at a move's hyphen.
        let text = if token.kind == TokenKind::Comment {
            token.text.clone()
        } else {
            token.text.replace('-', "-\u{2060}")
        };
        let start = buffer.char_count();
        let tags: Vec<_> = [depth.as_str()].into_iter().chain(kind).collect();
        buffer.insert_with_tags_by_name(&mut buffer.end_iter(), &text, &tags);
        spans.push((token.clone(), start..buffer.char_count()));
    }
    spans
}
