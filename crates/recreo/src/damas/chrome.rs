//! The actions, the menu bar and the toolbar, all derived from the list of commands.

use gtk::gio;
use gtk::prelude::*;
use messages::{Catalog, text};
use screens::damas::{Command, Event, Menu, Tools};

use super::window::Sender;
use crate::shell::shortcuts;
use crate::widgets;

/// A group of a toolbar's buttons, each with its icon, and whether they show their names.
type Group = (bool, &'static [(Command, &'static str)]);

const FLIP: (Command, &str) = (Command::Flip, "object-flip-vertical-symbolic");
const HELP: (Command, &str) = (Command::Help, "help-browser-symbolic");
const LEAVE: Group = (true, &[(Command::Leave, "window-close-symbolic")]);

/// A toolbar's groups. The last stands at the right.
const fn groups(tools: Tools) -> &'static [Group] {
    use Command::*;
    match tools {
        Tools::Game => &[
            (
                true,
                &[
                    (Play, "media-playback-start-symbolic"),
                    (Save, "document-save-symbolic"),
                    (Open, "document-open-symbolic"),
                    (Finish, "media-playback-stop-symbolic"),
                ],
            ),
            (true, &[(Undo, "edit-undo-symbolic"), (Redo, "edit-redo-symbolic")]),
            (false, &[(Hint, "dialog-information-symbolic"), FLIP, HELP]),
        ],
        Tools::Analysis => &[
            LEAVE,
            (
                false,
                &[
                    (First, "go-first-symbolic"),
                    (Previous, "go-previous-symbolic"),
                    (Next, "go-next-symbolic"),
                    (Last, "go-last-symbolic"),
                ],
            ),
            (true, &[(Comment, "document-edit-symbolic"), (Export, "document-save-symbolic")]),
            (
                false,
                &[
                    (CopyGame, "edit-copy-symbolic"),
                    (Paste, "edit-paste-symbolic"),
                    (Picture, "camera-photo-symbolic"),
                    FLIP,
                    HELP,
                ],
            ),
        ],
        Tools::Editor => &[
            LEAVE,
            (true, &[(CopyPosition, "edit-copy-symbolic"), (Paste, "edit-paste-symbolic")]),
            (false, &[FLIP, HELP]),
        ],
        Tools::Exercise => &[
            LEAVE,
            (true, &[(Previous, "go-previous-symbolic"), (Next, "go-next-symbolic")]),
            (false, &[FLIP, HELP]),
        ],
    }
}

fn action_name(command: Command) -> String {
    format!("{command:?}").to_lowercase()
}

fn detailed_name(command: Command) -> String {
    format!("win.{}", action_name(command))
}

/// Every key of the window, grouped as the menus are.
pub fn keys() -> Vec<shortcuts::Group> {
    let entry = |command: Command| (command.label(), command.shortcuts()[0]);
    let board = vec![
        (text!("keys-square"), "Left Up Down Right"),
        (text!("keys-press"), "Return space"),
        (text!("keys-release"), "Escape"),
        (text!("keys-menus"), "F10"),
    ];
    let menus = Menu::bar()
        .map(|menu| (menu.title, menu.sections.concat().into_iter().map(entry).collect()));
    let analysis = (text!("keys-analysis"), Command::OF_TOOLBARS.map(entry).into());
    [(text!("board"), board)]
        .into_iter()
        .chain(menus)
        .chain([analysis, (text!("keys-general"), vec![shortcuts::sound()])])
        .collect()
}

/// Gives a window an action and its shortcuts for each command.
pub fn install_actions(
    window: &adw::ApplicationWindow,
    sender: &Sender,
) -> Vec<(Command, gio::SimpleAction)> {
    let install = |command: Command| {
        let action = match command {
            Command::Numbers => {
                gio::SimpleAction::new_stateful(&action_name(command), None, &false.into())
            }
            _ => gio::SimpleAction::new(&action_name(command), None),
        };
        let sender = sender.clone();
        action.connect_activate(move |_, _| sender.send(Event::Command(command)));
        window.add_action(&action);
        if let Some(application) = window.application() {
            application.set_accels_for_action(&detailed_name(command), command.shortcuts());
        }
        (command, action)
    };
    Command::all().map(install).collect()
}

/// The menu bar.
pub fn menu_bar(catalog: &Catalog) -> gtk::PopoverMenuBar {
    let (model, mut menus) = (gio::Menu::new(), Vec::new());
    for menu in Menu::bar() {
        let sections = gio::Menu::new();
        for commands in menu.sections {
            let section = gio::Menu::new();
            for &command in *commands {
                let item = gio::MenuItem::new(
                    Some(&catalog.say(&command.label())),
                    Some(&detailed_name(command)),
                );
                item.set_attribute_value(
                    "accel",
                    command.shortcuts().first().map(|&main| main.into()).as_ref(),
                );
                section.append_item(&item);
            }
            sections.append_section(None, &section);
        }
        // A menu opens with Alt and its first letter.
        model.append_submenu(Some(&format!("_{}", catalog.say(&menu.title))), &sections);
        menus.push(sections);
    }
    let bar = gtk::PopoverMenuBar::from_model(Some(&model));
    // GTK 4.8 never lets go of a bar's menus, so at least they are emptied.
    bar.connect_destroy(move |_| menus.iter().for_each(gio::Menu::remove_all));
    bar.set_valign(gtk::Align::Center);
    widgets::name_for_screen_reader(&bar, &catalog.say(&text!("menu-bar")));
    bar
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

/// A toolbar.
pub fn toolbar(catalog: &Catalog, tools: Tools) -> gtk::Box {
    let toolbar = gtk::Box::builder().accessible_role(gtk::AccessibleRole::Toolbar).build();
    toolbar.add_css_class("toolbar");
    widgets::name_for_screen_reader(&toolbar, &catalog.say(&text!("toolbar")));
    for (index, &(labelled, group)) in groups(tools).iter().enumerate() {
        if index + 1 == groups(tools).len() {
            toolbar.append(&gtk::Box::builder().hexpand(true).build());
        } else if index > 0 {
            toolbar.append(&gtk::Separator::new(gtk::Orientation::Vertical));
        }
        for &(command, icon) in group {
            toolbar.append(&tool(catalog, command, icon, labelled));
        }
    }
    toolbar
}

fn tool(catalog: &Catalog, command: Command, icon: &str, labelled: bool) -> gtk::Button {
    let name = catalog.say(&command.label());
    let icon = gtk::Image::builder()
        .icon_name(icon)
        .accessible_role(gtk::AccessibleRole::Presentation)
        .build();
    let content = widgets::row(6, &[icon.as_ref()]);
    if labelled {
        content.append(&gtk::Label::new(Some(&name)));
    }
    let button = gtk::Button::builder()
        .child(&content)
        .action_name(detailed_name(command))
        .tooltip_text(format!(
            "{} ({})",
            catalog.say(&command.tooltip()),
            shortcuts::spell(command.shortcuts()[0], catalog)
        ))
        .css_classes(["flat"])
        .focus_on_click(false)
        .build();
    widgets::name_for_screen_reader(&button, &name);
    button
}
