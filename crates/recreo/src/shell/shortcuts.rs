//! The shortcuts page, from a table of commands.

use gtk::prelude::*;
use messages::{Catalog, Text, text};
use screens::shell::{CommandTable, Row, ShortcutGroup, shortcut_groups};

use crate::widgets::fold::{Fold, Folding};
use crate::widgets::scrolling::Scrolling;
use crate::widgets::sheet::Sheet;
use crate::widgets::{self, centred, column, label, paragraph, row};

/// The width of its sheet.
pub const WIDTH: i32 = 740;

/// A text followed by a command's main key, for a tooltip.
pub fn with_key(text: &Text, row: &Row, catalog: &Catalog) -> String {
    match row.keys.first() {
        Some(key) => format!("{} ({})", catalog.say(text), spell(key, catalog)),
        None => catalog.say(text),
    }
}

/// An accelerator as people write it, such as `Ctrl+N`. GTK would use the desktop's language.
fn spell(accelerator: &str, catalog: &Catalog) -> String {
    let name = |key: &str| match key.len() {
        1 => key.to_uppercase(),
        _ => catalog.say(&text!("key", key = key)),
    };
    let keys = accelerator.split(['<', '>']).filter(|key| !key.is_empty());
    keys.map(name).collect::<Vec<_>>().join("+")
}

/// The groups of commands in two columns of about one height, or in one if the page is narrow.
pub fn table<C: CommandTable>(catalog: &Catalog) -> Fold {
    let groups = shortcut_groups::<C>();
    let total: usize = groups.iter().map(|group| group.lines.len()).sum();
    let left = column(4, &[]);
    let right = column(4, &[]);
    let mut placed = 0;
    for ShortcutGroup { title, lines } in &groups {
        let is_past_the_middle = 2 * placed + lines.len() > total;
        let side = if is_past_the_middle { &right } else { &left };
        placed += lines.len();
        side.append(&label(&catalog.say(title), &["title-4", "keys-title"]));
        for (what, keys) in lines {
            side.append(&key_line(what, keys, catalog));
        }
    }
    let table = Fold::new(Folding { row_gap: 28, column_gap: 16, below: 580, even: true });
    table.append(&left);
    table.append(&right);
    table
}

fn key_line(what: &Text, keys: &[&str], catalog: &Catalog) -> gtk::Box {
    let what = paragraph(&catalog.say(what), &[]);
    what.set_hexpand(true);
    let entry = row(4, &[what.as_ref()]);
    for key in keys {
        let cap = label(&spell(key, catalog), &["keycap"]);
        cap.set_valign(gtk::Align::Center);
        entry.append(&cap);
    }
    entry
}

/// The table in a view that the keyboard can scroll.
pub fn page<C: CommandTable>(catalog: &Catalog) -> Scrolling {
    widgets::fitted_pane(&table::<C>(catalog), &catalog.say(&text!("shortcuts")))
}

/// The page as a sheet with a button that closes it.
pub fn sheet<C: CommandTable>(catalog: &Catalog, on_close: impl Fn() + 'static) -> Sheet {
    let close = widgets::button(&catalog.say(&text!("close")), on_close);
    let title = catalog.say(&text!("shortcuts"));
    let page = page::<C>(catalog);
    Sheet {
        content: column(14, &[centred(label(&title, &["title-2"])).as_ref(), page.as_ref()]),
        title,
        width: WIDTH,
        buttons: vec![close.clone()],
        default: close.clone(),
        cancel: close,
        focus: page.view().clone().upcast(),
    }
}
