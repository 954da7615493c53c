//! A toolbar, from a table of commands.

use gtk::prelude::*;
use messages::{Catalog, text};
use screens::shell::{CommandTable, ToolGroup};

use super::{actions, shortcuts};
use crate::widgets;

/// A toolbar whose last group stands at the far end.
pub fn toolbar<C: CommandTable>(groups: &[ToolGroup<C>], catalog: &Catalog) -> gtk::Box {
    let toolbar = gtk::Box::builder().accessible_role(gtk::AccessibleRole::Toolbar).build();
    toolbar.add_css_class("toolbar");
    widgets::name_for_screen_reader(&toolbar, &catalog.say(&text!("toolbar")));
    for (index, group) in groups.iter().enumerate() {
        if index + 1 == groups.len() {
            toolbar.append(&gtk::Box::builder().hexpand(true).build());
        } else if index > 0 {
            toolbar.append(&gtk::Separator::new(gtk::Orientation::Vertical));
        }
        for &command in group.commands {
            toolbar.append(&tool(command, group.is_labelled, catalog));
        }
    }
    toolbar
}

fn tool(command: impl CommandTable, is_labelled: bool, catalog: &Catalog) -> gtk::Button {
    let row = command.row();
    let name = catalog.say(&row.label);
    let icon = gtk::Image::builder().accessible_role(gtk::AccessibleRole::Presentation).build();
    icon.set_icon_name(row.icon);
    let content = widgets::row(6, &[icon.as_ref()]);
    if is_labelled {
        content.append(&gtk::Label::new(Some(&name)));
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
