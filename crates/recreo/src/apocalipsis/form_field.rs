//! One field of a form, which filters what is typed and suggests how to finish it.

use gtk::glib;
use gtk::prelude::*;
use screens::apocalipsis::{Event, Field, Notice};

use super::builder::Builder;
use crate::widgets::{self, column, label, row};

/// An entry under its heading and its suggestions.
pub struct FormField {
    /// All of it.
    pub root: gtk::Box,
    /// Where its value is typed.
    pub entry: gtk::Entry,
    field: Field,
}

impl FormField {
    /// An empty one.
    pub fn new(field: Field, builder: &Builder) -> Self {
        let name = builder.say(&field.label());
        let entry = widgets::entry("");
        widgets::name_for_screen_reader(&entry, &name);
        entry.set_placeholder_text(field.hint().map(|hint| builder.say(&hint)).as_deref());
        let suggestions = row(6, &[]);
        suggestions.add_css_class("suggestions");
        // Suggestions that do not fit scroll sideways, rather than widen the form.
        let strip = gtk::ScrolledWindow::builder()
            .hscrollbar_policy(gtk::PolicyType::External)
            .vscrollbar_policy(gtk::PolicyType::Never)
            .hexpand(true)
            .can_focus(false)
            .child(&suggestions)
            .build();
        let heading = row(10, &[label(&name, &["heading"]).as_ref(), strip.as_ref()]);
        let this = Self { root: column(3, &[heading.as_ref(), entry.as_ref()]), entry, field };
        this.filter_typing(builder);
        this.accept_lone_suggestion_on_leaving(builder);
        this.offer_suggestions(suggestions, strip, builder);
        this
    }

    /// Outlines it and gives it the focus, if a notice is about it.
    pub fn mark_if_at_fault(&self, notice: Option<&Notice>) {
        let is_at_fault = notice.is_some_and(|notice| notice.about == Some(self.field));
        widgets::set_class(&self.entry, "at-fault", is_at_fault);
        if is_at_fault && self.entry.focus_child().is_none() {
            self.entry.grab_focus();
        }
    }

    fn filter_typing(&self, builder: &Builder) {
        // Typing and pasting both arrive at the entry's inner text widget.
        let Some(text) = self.entry.delegate() else { return };
        let field = self.field;
        let sender = builder.sender.clone();
        text.connect_insert_text(move |text, typed, position| {
            let (kept, objection) = field.filter(typed);
            if let Some(objection) = objection {
                text.stop_signal_emission_by_name("insert-text");
                text.insert_text(&kept, position);
                sender.send(Event::Refused(field, objection));
            }
        });
    }

    fn accept_lone_suggestion_on_leaving(&self, builder: &Builder) {
        let field = self.field;
        let catalog = builder.catalog.clone();
        let accept = move |entry: &gtk::Entry| {
            if let [only] = &field.suggestions(&entry.text())[..] {
                entry.set_text(&catalog.say(only));
            }
        };
        self.entry.connect_activate(accept.clone());
        let focus = gtk::EventControllerFocus::new();
        focus.connect_leave(glib::clone!(
            #[weak(rename_to = entry)]
            self.entry,
            move |_| accept(&entry)
        ));
        self.entry.add_controller(focus);
    }

    fn offer_suggestions(
        &self,
        suggestions: gtk::Box,
        strip: gtk::ScrolledWindow,
        builder: &Builder,
    ) {
        let field = self.field;
        let catalog = builder.catalog.clone();
        self.entry.connect_changed(move |entry| {
            widgets::clear(&suggestions);
            let names = field.suggestions(&entry.text()).into_iter().map(|name| catalog.say(&name));
            for name in names.filter(|name| *name != entry.text()) {
                suggestions.append(&suggestion(name, entry));
            }
            // An empty scrolled window would swallow Tab.
            strip.set_can_focus(suggestions.first_child().is_some());
        });
    }
}

/// A button that fills an entry in.
fn suggestion(name: String, entry: &gtk::Entry) -> gtk::Button {
    let button = gtk::Button::builder().label(&name).focus_on_click(false).build();
    button.connect_clicked(glib::clone!(
        #[weak]
        entry,
        move |_| {
            entry.grab_focus_without_selecting();
            entry.set_text(&name);
            entry.set_position(-1);
        }
    ));
    button
}
