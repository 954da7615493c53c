//! The shortcuts window, a sheet like every other dialog.

use std::rc::Rc;

use gtk::prelude::*;
use gtk::{gio, glib};
use messages::{Catalog, Text, text};

use crate::app::{self, App};
use crate::widgets::sheet::{Sheet, SheetHost};
use crate::widgets::{self, centred, column, label, line, row};

/// The action that opens it, and its shortcut.
pub const ACTION: (&str, &str) = ("win.shortcuts", "<Control>question");

/// The width of its sheet.
pub const WIDTH: i32 = 740;

/// A heading, and under it what each set of keys does. Keys are written as GTK's accelerators,
/// with spaces between alternatives.
pub type Group = (Text, Vec<(Text, &'static str)>);

/// The key of the sound switch.
pub fn sound() -> (Text, &'static str) {
    (text!("keys-sound"), app::SOUND.1)
}

/// The keys of every window.
pub fn general() -> Group {
    let keys = vec![
        sound(),
        (text!("other-language-tip"), "<Control>l"),
        (text!("shortcuts"), ACTION.1),
        (text!("quit-tip"), "<Control>q"),
    ];
    (text!("keys-general"), keys)
}

/// An accelerator as people write it, such as `Ctrl+N`. GTK would use the desktop's language.
pub fn spell(accelerator: &str, catalog: &Catalog) -> String {
    let name = |key: &str| match key.len() {
        1 => key.to_uppercase(),
        _ => catalog.say(&text!("key", key = key)),
    };
    accelerator
        .split(['<', '>'])
        .filter(|key| !key.is_empty())
        .map(name)
        .collect::<Vec<_>>()
        .join("+")
}

/// The groups in two columns of about one height.
pub fn table(groups: &[Group], catalog: &Catalog) -> gtk::Box {
    let columns = [column(4, &[]), column(4, &[])];
    let (total, mut placed) = (groups.iter().map(|(_, keys)| keys.len()).sum::<usize>(), 0);
    for (title, keys) in groups {
        let side = &columns[usize::from(2 * placed + keys.len() > total)];
        placed += keys.len();
        side.append(&label(&catalog.say(title), &["title-4", "keys-title"]));
        for (what, accelerators) in keys {
            let what = line(&catalog.say(what), &[]);

            let entry = row(4, &[what.as_ref()]);
            for accelerator in accelerators.split(' ') {
                let cap = label(&spell(accelerator, catalog), &["keycap"]);
                cap.set_valign(gtk::Align::Center);
                entry.append(&cap);
            }
            side.append(&entry);
        }
    }
    let table = row(28, &[columns[0].as_ref(), columns[1].as_ref()]);
    table.set_homogeneous(true);
    table
}

/// The table in a view that the keyboard can scroll.
pub fn page(groups: &[Group], catalog: &Catalog) -> gtk::ScrolledWindow {
    widgets::reading_pane(&table(groups, catalog), &catalog.say(&text!("shortcuts")))
}

/// Gives a window that has no other dialogs the action that shows its shortcuts. `on_show` is told
/// when the sheet comes and when it goes.
pub fn install(
    window: &adw::ApplicationWindow,
    app: &Rc<App>,
    host: &Rc<SheetHost>,
    groups: fn() -> Vec<Group>,
    on_show: impl Fn(bool) + Clone + 'static,
) {
    let action = gio::SimpleAction::new("shortcuts", None);
    action.connect_activate(glib::clone!(
        #[weak]
        app,
        #[weak]
        host,
        move |_, _| {
            if !host.is_showing() {
                on_show(true);
                show(&host, &groups(), &app.catalog(), on_show.clone());
            }
        }
    ));
    window.add_action(&action);
    window.application().inspect(|program| program.set_accels_for_action(ACTION.0, &[ACTION.1]));
}

fn show(
    host: &Rc<SheetHost>,
    groups: &[Group],
    catalog: &Catalog,
    on_show: impl Fn(bool) + 'static,
) {
    let focus = host.root.root().and_then(|window| window.focus()).map(|focus| focus.downgrade());
    let close = glib::clone!(
        #[weak]
        host,
        move || {
            host.hide();
            focus.as_ref().and_then(|focus| focus.upgrade()).map(|focus| focus.grab_focus());
            on_show(false);
        }
    );
    let close = widgets::button(&catalog.say(&text!("close")), close);
    let (title, page) = (catalog.say(&text!("shortcuts")), page(groups, catalog));
    host.show(Sheet {
        content: column(14, &[centred(label(&title, &["title-2"])).as_ref(), page.as_ref()]),
        title,
        width: WIDTH,
        buttons: vec![close.clone()],
        default: close.clone(),
        cancel: close,
        focus: page.upcast(),
    });
}
