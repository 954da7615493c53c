//! The menu bar, from a table of commands.

use gtk::gio;
use gtk::prelude::*;
use messages::{Catalog, text};
use screens::shell::{CommandTable, Group};

use super::actions;
use crate::widgets;

/// The menu bar, if the table has menus.
pub fn menu_bar<C: CommandTable>(catalog: &Catalog) -> Option<gtk::PopoverMenuBar> {
    let model = gio::Menu::new();
    let mut menus = Vec::new();
    for group in C::menus() {
        let menu = menu(&group, catalog);
        // A menu opens with Alt and its first letter.
        model.append_submenu(Some(&format!("_{}", catalog.say(&group.title))), &menu);
        menus.push(menu);
    }
    if menus.is_empty() {
        return None;
    }
    let bar = gtk::PopoverMenuBar::from_model(Some(&model));
    // GTK 4.8 never lets go of a bar's menus, so at least they are emptied.
    bar.connect_destroy(move |_| {
        for menu in &menus {
            menu.remove_all();
        }
    });
    bar.set_valign(gtk::Align::Center);
    widgets::name_for_screen_reader(&bar, &catalog.say(&text!("menu-bar")));
    Some(bar)
}

fn menu<C: CommandTable>(group: &Group<C>, catalog: &Catalog) -> gio::Menu {
    let menu = gio::Menu::new();
    for commands in &group.sections {
        let section = gio::Menu::new();
        for &command in commands {
            let row = command.row();
            let action = actions::detailed_name(command);
            let item = gio::MenuItem::new(Some(&catalog.say(&row.label)), Some(&action));
            item.set_attribute_value("accel", row.keys.first().map(|&main| main.into()).as_ref());
            section.append_item(&item);
        }
        menu.append_section(None, &section);
    }
    menu
}

/// The menus of a menu bar.
pub fn popovers(bar: &gtk::PopoverMenuBar) -> impl Iterator<Item = gtk::Popover> {
    let children = |parent: &gtk::Widget| {
        std::iter::successors(parent.first_child(), gtk::Widget::next_sibling)
    };
    children(bar.upcast_ref())
        .flat_map(move |item| children(&item))
        .filter_map(|child| child.downcast().ok())
}
