//! The invitations nearby, and the fields for an address and a code.

use std::cell::RefCell;
use std::rc::Rc;

use gtk::glib;
use gtk::prelude::*;
use link::net::Nearby;
use messages::{Catalog, inline, text};
use screens::damas::{Dialog, Event, JoinForm, LobbyEvent};

use super::builder::{Body, Builder};
use crate::widgets::{self, column, label, line, paragraph, row};

/// The form. It stays in place while invitations come and go, so that typing is not disturbed.
pub fn form(form: &JoinForm, builder: &Builder<'_>) -> Body {
    let fields = Fields::new(form, builder);
    fields.show(form);
    let (address, code) = (fields.address.clone(), fields.code.clone());
    let body = Body::new(fields.root.clone(), 500).focusing(&code);
    builder.submit(move || {
        Some(Event::Lobby(LobbyEvent::Join {
            address: address.text().into(),
            code: code.text().into(),
        }))
    });
    body.following(move |dialog| {
        if let Dialog::Join(form) = dialog {
            fields.show(form);
        }
    })
}

struct Fields {
    catalog: Rc<Catalog>,
    root: gtk::Box,
    rows: gtk::Box,
    list: gtk::ScrolledWindow,
    search: gtk::Label,
    address: gtk::Entry,
    code: gtk::Entry,
    calling: gtk::Box,
    trouble: gtk::Label,
    join: gtk::Button,
    shown: RefCell<JoinForm>,
}

impl Fields {
    fn new(form: &JoinForm, builder: &Builder<'_>) -> Self {
        let heading = builder.say(text!("join-nearby"));
        let rows = gtk::Box::builder()
            .accessible_role(gtk::AccessibleRole::Group)
            .orientation(gtk::Orientation::Vertical)
            .spacing(2)
            .build();
        widgets::name_for_screen_reader(&rows, &heading);
        let viewport = gtk::Viewport::builder().child(&rows).scroll_to_focus(true).build();
        let list = widgets::scroller(&viewport, 150);
        let search = paragraph("", &["searching"]);
        let well = column(0, &[list.as_ref(), search.as_ref()]);
        well.set_css_classes(&["well", "invitations"]);
        let nearby = column(6, &[label(&heading, &["heading"]).as_ref(), well.as_ref()]);
        nearby.set_visible(form.search.is_some());

        let address = widgets::entry(&form.address);
        address.set_width_chars(8);
        let code = widgets::entry(&form.code);
        code.set_input_purpose(gtk::InputPurpose::Digits);
        code.set_width_chars(8);
        code.set_max_width_chars(10);
        let address_field = widgets::field(&builder.say(text!("join-address")), &address, None);
        address_field.set_hexpand(true);
        let code_field = widgets::field(&builder.say(text!("join-code")), &code, None);
        let typed = row(10, &[address_field.as_ref(), code_field.as_ref()]);

        let calling = label(&builder.say(text!("join-calling")), &[]);
        let spinner = gtk::Spinner::builder().spinning(true).build();
        let calling = row(10, &[spinner.as_ref(), calling.as_ref()]);
        let trouble = paragraph("", &["problem"]);
        Self {
            catalog: builder.catalog.clone(),
            root: column(
                12,
                &[nearby.as_ref(), typed.as_ref(), calling.as_ref(), trouble.as_ref()],
            ),
            rows,
            list,
            search,
            address,
            code,
            calling,
            trouble,
            join: builder.default.clone(),
            shown: RefCell::default(),
        }
    }

    fn show(&self, form: &JoinForm) {
        let before = self.shown.replace(form.clone());
        let say =
            |text: &Option<_>| text.as_ref().map(|text| self.catalog.say(text)).unwrap_or_default();
        if before.nearby != form.nearby {
            self.fill(&form.nearby);
        }
        self.list.set_visible(!form.nearby.is_empty());
        self.search.set_visible(form.nearby.is_empty());
        self.search.set_text(&say(&form.search));
        self.calling.set_visible(form.is_calling);
        self.join.set_sensitive(!form.is_calling);
        self.trouble.set_visible(form.trouble.is_some());
        self.trouble.set_text(&say(&form.trouble));
        if before.is_calling && form.trouble.is_some() {
            self.code
                .update_property(&[gtk::accessible::Property::Description(&self.trouble.text())]);
            self.code.grab_focus();
        }
    }

    fn fill(&self, invitations: &[Nearby]) {
        if self.rows.focus_child().is_some() {
            self.code.grab_focus();
        }
        widgets::clear(&self.rows);
        // A lone invitation is almost always the one that is wanted.
        if let ([only], true) = (invitations, self.address.text().is_empty()) {
            self.address.set_text(&only.address.to_string());
        }
        let mut group = None;
        for invitation in invitations {
            let button = self.row(invitation);
            button.set_group(group.as_ref());
            self.rows.append(&button);
            group.get_or_insert(button);
        }
    }

    /// A button that fills the address in, and leaves only the code to type.
    fn row(&self, invitation: &Nearby) -> gtk::ToggleButton {
        let place = invitation.address.to_string();
        let name = line(&inline(invitation.name.as_str()), &["heading"]);
        let content =
            row(8, &[name.as_ref(), label(&place, &["caption", "dim", "numeric"]).as_ref()]);
        let button = gtk::ToggleButton::builder().child(&content).css_classes(["flat"]).build();
        button.set_active(self.address.text() == place);
        widgets::name_for_screen_reader(&button, &format!("{}, {place}", name.text()));
        button.connect_clicked(glib::clone!(
            #[weak(rename_to = address)]
            self.address,
            #[weak(rename_to = code)]
            self.code,
            move |_| {
                address.set_text(&place);
                code.grab_focus();
            }
        ));
        button
    }
}
