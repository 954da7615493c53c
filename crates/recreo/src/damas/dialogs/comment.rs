//! The form that edits a comment.

use std::cell::RefCell;
use std::rc::Rc;

use gtk::glib;
use gtk::prelude::*;
use messages::{Catalog, text};
use screens::damas::{Draft, Event};

use super::builder::{Body, Builder};
use crate::widgets::{self, column, label, row};

struct Form {
    catalog: Rc<Catalog>,
    draft: RefCell<Draft>,
    buffer: gtk::TextBuffer,
    /// The way between the parts, which shows only if there are several.
    pager: gtk::Box,
    place: gtk::Label,
    previous: gtk::Button,
    next: gtk::Button,
}

/// The form, holding the comment so far.
pub fn form(text: &str, builder: &Builder<'_>) -> Body {
    let view = gtk::TextView::builder().accepts_tab(false).build();
    wrap_once_sized(&view);
    view.add_css_class("comment");
    widgets::name_for_screen_reader(&view, &builder.say(text!("comment-title")));
    let scroller = widgets::scroller(&view, 220);
    scroller.add_css_class("well");
    scroller.set_min_content_height(120);
    // A text view moves a scroll bar in mid-frame, which GTK warns of.
    scroller.set_policy(gtk::PolicyType::External, gtk::PolicyType::External);

    let previous = gtk::Button::from_icon_name("go-previous-symbolic");
    widgets::name_icon(&previous, &builder.say(text!("comment-previous")));
    let next = gtk::Button::from_icon_name("go-next-symbolic");
    widgets::name_icon(&next, &builder.say(text!("comment-next")));
    let place = label("", &["dim", "numeric"]);
    let pager = row(12, &[previous.as_ref(), place.as_ref(), next.as_ref()]);
    pager.set_halign(gtk::Align::Center);
    let content = column(8, &[scroller.as_ref(), pager.as_ref()]);

    let form = Rc::new(Form {
        catalog: builder.catalog.clone(),
        draft: RefCell::new(Draft::new(&text.replace('\0', " "))),
        buffer: view.buffer(),
        pager,
        place,
        previous,
        next,
    });
    form.show_part();
    form.listen();
    builder.submit(move || {
        form.keep_part();
        Some(Event::Comment(form.draft.borrow().whole()))
    });
    Body::new(content, 500).focusing(&view)
}

/// A view that has no width yet would give each letter of a long word a line, which takes it half a
/// second.
fn wrap_once_sized(view: &gtk::TextView) {
    view.add_tick_callback(|view, _| {
        if view.width() == 0 {
            return glib::ControlFlow::Continue;
        }
        view.set_wrap_mode(gtk::WrapMode::WordChar);
        glib::ControlFlow::Break
    });
}

impl Form {
    fn listen(self: &Rc<Self>) {
        for (button, parts) in [(&self.previous, -1), (&self.next, 1)] {
            button.set_focus_on_click(false);
            button.connect_clicked(glib::clone!(
                #[weak(rename_to = form)]
                self,
                move |_| {
                    form.keep_part();
                    form.draft.borrow_mut().turn(parts);
                    form.show_part();
                }
            ));
        }
        self.buffer.connect_insert_text(glib::clone!(
            #[weak(rename_to = form)]
            self,
            move |_, at, text| {
                if text.chars().nth(Draft::PART_LETTERS).is_some() {
                    form.take_long_paste(at, text);
                }
            }
        ));
    }

    /// Gives the draft a text that is too long for the box, which never gets to lay it out.
    fn take_long_paste(self: Rc<Self>, at: &gtk::TextIter, pasted: &str) {
        self.buffer.stop_signal_emission_by_name("insert-text");
        let before = self.buffer.start_iter().text(at);
        let after = at.text(&self.buffer.end_iter());
        self.draft.borrow_mut().edit(&format!("{before}{pasted}{after}"));
        // The box is still in the middle of the paste, but must change before the next key.
        glib::idle_add_local_full(glib::Priority::HIGH, move || {
            self.show_part();
            glib::ControlFlow::Break
        });
    }

    fn keep_part(&self) {
        let (start, end) = self.buffer.bounds();
        self.draft.borrow_mut().edit(&start.text(&end));
    }

    fn show_part(&self) {
        let draft = self.draft.borrow();
        let (number, count) = draft.place();
        self.buffer.set_text(draft.part());
        if count > 1 {
            self.buffer.place_cursor(&self.buffer.start_iter());
        }
        self.pager.set_visible(count > 1);
        self.place.set_text(&self.catalog.say(&text!(
            "comment-part",
            number = number,
            count = count
        )));
        self.previous.set_sensitive(number > 1);
        self.next.set_sensitive(number < count);
    }
}
