//! A toolbar, from a table of commands. It drops its labels, and then its last buttons, to fit.

use gtk::prelude::*;
use messages::{Catalog, text};
use screens::shell::{CommandTable, ToolGroup};

use super::{actions, menus, shortcuts};
use crate::widgets;
use crate::widgets::squeezed::Squeezed;

/// How many buttons a phone has room for, beside the one that holds the rest.
const ALWAYS_IN_SIGHT: usize = 6;

/// How much of itself a toolbar shows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Labelled,
    Icons,
    /// The first icons, and a menu of the rest.
    Folded,
}

const FORMS: [Form; 3] = [Form::Labelled, Form::Icons, Form::Folded];

/// The bar, and the parts of it that come and go.
struct Toolbar {
    bar: gtk::Box,
    labels: Vec<gtk::Label>,
    /// What a folded bar leaves out.
    extras: Vec<gtk::Widget>,
    more: gtk::MenuButton,
}

/// A toolbar whose last group stands at the far end. `on_menu_closed` should take the focus back
/// from the menu of its folded buttons.
pub fn toolbar<C: CommandTable>(
    groups: &[ToolGroup<C>],
    catalog: &Catalog,
    on_menu_closed: impl Fn() + Clone + 'static,
) -> Squeezed {
    let commands = groups.iter().flat_map(|group| group.commands);
    let folded: Vec<_> = commands.copied().skip(ALWAYS_IN_SIGHT).collect();
    let more = menus::more_button(&folded, catalog);
    menus::connect_closed(&more, on_menu_closed);
    let bar = gtk::Box::builder().accessible_role(gtk::AccessibleRole::Toolbar).build();
    bar.add_css_class("toolbar");
    widgets::name_for_screen_reader(&bar, &catalog.say(&text!("toolbar")));
    let mut toolbar = Toolbar { bar: bar.clone(), labels: Vec::new(), extras: Vec::new(), more };
    for (index, group) in groups.iter().enumerate() {
        if index + 1 == groups.len() {
            toolbar.add_extra(&gtk::Box::builder().hexpand(true).build());
        } else if index > 0 {
            toolbar.add_extra(&gtk::Separator::new(gtk::Orientation::Vertical));
        }
        for &command in group.commands {
            let button = toolbar.tool(command, group.is_labelled, catalog);
            if folded.contains(&command) { toolbar.add_extra(&button) } else { bar.append(&button) }
        }
    }
    bar.append(&toolbar.more);
    let forms = if folded.is_empty() { &FORMS[..2] } else { &FORMS[..] };
    Squeezed::new(&bar, forms, move |form| toolbar.take_form(form))
}

impl Toolbar {
    fn add_extra(&mut self, extra: &impl IsA<gtk::Widget>) {
        self.bar.append(extra);
        self.extras.push(extra.clone().upcast());
    }

    fn tool(
        &mut self,
        command: impl CommandTable,
        is_labelled: bool,
        catalog: &Catalog,
    ) -> gtk::Button {
        let row = command.row();
        let name = catalog.say(&row.label);
        let icon = gtk::Image::builder().accessible_role(gtk::AccessibleRole::Presentation).build();
        icon.set_icon_name(row.icon);
        let content = widgets::row(6, &[icon.as_ref()]);
        content.set_halign(gtk::Align::Center);
        if is_labelled {
            let label = gtk::Label::new(Some(&name));
            content.append(&label);
            self.labels.push(label);
        }
        let tooltip = row.tooltip.as_ref().unwrap_or(&row.label);
        let button = gtk::Button::builder()
            .child(&content)
            .action_name(actions::detailed_name(command))
            .tooltip_text(shortcuts::with_key(tooltip, &row, catalog))
            .css_classes(["flat"])
            .focus_on_click(false)
            .build();
        widgets::name_for_screen_reader(&button, &name);
        button
    }

    fn take_form(&self, form: Form) {
        for label in &self.labels {
            label.set_visible(form == Form::Labelled);
        }
        for extra in &self.extras {
            extra.set_visible(form != Form::Folded);
        }
        self.more.set_visible(form == Form::Folded);
        self.bar.set_homogeneous(form == Form::Folded);
        widgets::set_class(&self.bar, "icons", form != Form::Labelled);
    }
}
