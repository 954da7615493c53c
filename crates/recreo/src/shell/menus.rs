//! The menu bar and the menu buttons of a narrow window, from a table of commands.

use gtk::prelude::*;
use gtk::{gio, glib};
use messages::{Catalog, Text, text};
use screens::shell::{CommandTable, Group};

use super::actions;
use crate::widgets::{self, layout};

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

/// The button that the menu bar folds into. Like the bar, it opens with F10.
pub fn menu_button<C: CommandTable>(catalog: &Catalog) -> gtk::MenuButton {
    let model = gio::Menu::new();
    for group in C::menus() {
        model.append_submenu(Some(&catalog.say(&group.title)), &menu(&group, catalog));
    }
    let button = button(model, "open-menu-symbolic", &text!("menu-button"), catalog);
    button.set_primary(true);
    button
}

/// The button that holds the commands for which a toolbar has no room.
pub fn more_button<C: CommandTable>(commands: &[C], catalog: &Catalog) -> gtk::MenuButton {
    button(section(commands, catalog), "view-more-symbolic", &text!("toolbar-more"), catalog)
}

/// A menu is slow to build and most windows are never narrow, so it is built when first opened.
fn button(model: gio::Menu, icon: &str, name: &Text, catalog: &Catalog) -> gtk::MenuButton {
    let name = catalog.say(name);
    let button = gtk::MenuButton::builder()
        .icon_name(icon)
        .tooltip_text(&name)
        .has_frame(false)
        .valign(gtk::Align::Center)
        .visible(false)
        .build();
    widgets::name_for_screen_reader(&button, &name);
    button.set_create_popup_func(move |button| {
        if button.popover().is_none() {
            let popover = gtk::PopoverMenu::from_model(Some(&model));
            popover.set_has_arrow(false);
            button.set_popover(Some(&popover));
        }
    });
    button
}

/// Does something just after a button's menu closes.
pub fn connect_closed(button: &gtk::MenuButton, action: impl Fn() + Clone + 'static) {
    button.connect_popover_notify(move |button| {
        if let Some(popover) = button.popover() {
            after_closing(&popover, action.clone());
        }
    });
}

/// Does something just after a menu closes. By then the next has opened, if the pointer only moved
/// along the bar.
pub fn after_closing(menu: &gtk::Popover, action: impl Fn() + Clone + 'static) {
    menu.connect_closed(move |_| {
        glib::idle_add_local_once(action.clone());
    });
}

fn menu<C: CommandTable>(group: &Group<C>, catalog: &Catalog) -> gio::Menu {
    let menu = gio::Menu::new();
    for commands in &group.sections {
        menu.append_section(None, &section(commands, catalog));
    }
    menu
}

fn section<C: CommandTable>(commands: &[C], catalog: &Catalog) -> gio::Menu {
    let section = gio::Menu::new();
    for &command in commands {
        let row = command.row();
        let action = actions::detailed_name(command);
        let item = gio::MenuItem::new(Some(&catalog.say(&row.label)), Some(&action));
        item.set_attribute_value("accel", row.keys.first().map(|&main| main.into()).as_ref());
        section.append_item(&item);
    }
    section
}

/// The menus of a menu bar.
pub fn popovers(bar: &gtk::PopoverMenuBar) -> impl Iterator<Item = gtk::Popover> + use<> {
    let parts = layout::children(bar).flat_map(|item| layout::children(&item));
    parts.filter_map(|part| part.downcast().ok())
}
