//! A field for a name, with a list of the known players beside it.

use gtk::prelude::*;
use gtk::{gdk, glib};
use messages::{Catalog, inline, text};
use players::roster::Player;

use super::avatar;
use crate::widgets::{self, column, row};

const LIST_HEIGHT: i32 = 260;
const LIST_WIDTH: i32 = 210;

/// An entry, with a button that fills it in if there are players. Down presses that button.
pub fn offering(entry: &gtk::Entry, known: &[Player], catalog: &Catalog) -> gtk::Box {
    entry.set_hexpand(true);
    let field = row(0, &[entry.as_ref()]);
    if known.is_empty() {
        return field;
    }
    let menu =
        gtk::MenuButton::builder().icon_name("pan-down-symbolic").focus_on_click(false).build();
    let name = catalog.say(&text!("player-pick"));
    menu.set_tooltip_text(Some(&name));
    widgets::name_for_screen_reader(&menu, &name);
    if let Some(button) = menu.first_child().and_downcast::<gtk::Button>() {
        widgets::name_for_screen_reader(&button, &name);
        // Tab goes from one name to the next.
        button.set_focusable(false);
    }
    let known = known.to_vec();
    menu.set_create_popup_func(glib::clone!(
        #[weak]
        entry,
        move |menu| {
            if menu.popover().is_none() {
                menu.set_popover(Some(&list(&entry, &known)));
            }
        }
    ));
    entry.add_controller(down_opens(&menu));
    field.append(&menu);
    field.add_css_class("linked");
    field
}

fn down_opens(menu: &gtk::MenuButton) -> gtk::EventControllerKey {
    let keys = gtk::EventControllerKey::new();
    keys.set_propagation_phase(gtk::PropagationPhase::Capture);
    let menu = menu.downgrade();
    keys.connect_key_pressed(move |_, key, _, _| match menu.upgrade() {
        Some(menu) if matches!(key, gdk::Key::Down | gdk::Key::KP_Down) => {
            menu.popup();
            glib::Propagation::Stop
        }
        _ => glib::Propagation::Proceed,
    });
    keys
}

fn list(entry: &gtk::Entry, known: &[Player]) -> gtk::Popover {
    let rows = column(0, &[]);
    let scroller = widgets::scroller(&rows, LIST_HEIGHT);
    scroller.set_width_request(LIST_WIDTH);
    let popover = gtk::Popover::builder()
        .child(&scroller)
        .has_arrow(false)
        .halign(gtk::Align::End)
        .css_classes(["background", "known-players"])
        .build();
    for player in known {
        let button =
            gtk::Button::builder().child(&avatar::with_name(player)).css_classes(["flat"]).build();
        let name = player.name.to_string();
        widgets::name_for_screen_reader(&button, &inline(&name));
        button.connect_clicked(glib::clone!(
            #[weak]
            entry,
            #[weak]
            popover,
            move |_| {
                entry.set_text(&name);
                popover.popdown();
            }
        ));
        rows.append(&button);
    }
    popover.connect_closed(glib::clone!(
        #[weak]
        entry,
        move |_| _ = entry.grab_focus()
    ));
    popover
}
