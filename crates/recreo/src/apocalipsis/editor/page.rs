//! The city being edited, with the verdict on it and the tools in a panel.

use gtk::gdk::Key;
use gtk::prelude::*;
use screens::apocalipsis::{EditorPage, Event, Page};

use super::palette::Palette;
use crate::apocalipsis::builder::Builder;
use crate::apocalipsis::buttons::Buttons;
use crate::apocalipsis::map::widget::Map;
use crate::apocalipsis::page::{Built, Change};
use crate::apocalipsis::{banner, grid, staged};
use crate::shell::keys;
use crate::widgets::scrolling::Scrolling;
use crate::widgets::stage::Arrangement;
use crate::widgets::{self, column, paragraph};

/// The editor, with the focus on its map. It shows nothing until its first update.
pub fn build(page: &EditorPage, builder: &Builder) -> Built {
    let map = editable_map(builder);
    let keeping = banner::kind("");
    let verdict = paragraph("", &["verdict"]);
    let palette = Palette::new(builder);
    let usage = paragraph("", &["usage"]);
    usage.set_yalign(0.0);
    let words = Scrolling::new(&usage);
    words.set_vexpand(true);
    words.set_height_request(20);
    let buttons = Buttons::new(&page.buttons, builder);
    buttons.lead();
    let heading = column(0, &[keeping.as_ref(), verdict.as_ref()]);
    let panel = column(
        8,
        &[heading.as_ref(), palette.root.as_ref(), words.as_ref(), buttons.root.as_ref()],
    );
    let tools = palette.root.clone();
    let least_needed = keeping.clone();
    let built = staged::build(&map, &panel, &map, move |arrangement, room| {
        let columns = match arrangement {
            Arrangement::Under if !room.narrow => 11,
            _ if room.narrow || room.short => 6,
            _ => 4,
        };
        least_needed.set_visible(arrangement != Arrangement::Under);
        grid::deal_in_columns(&tools, columns);
        buttons.arrange(arrangement, room);
    });
    let builder = builder.clone();
    let shown = map.clone();
    let update = move |change: Change<'_>| {
        let Page::Editor(page) = change.page else { return };
        shown.show(&page.scene, None);
        keeping.set_text(&builder.say(&page.keeping));
        verdict.set_text(&builder.say(&page.verdict));
        widgets::set_class(&verdict, "won", page.can_be_escaped == Some(true));
        widgets::set_class(&verdict, "refused", page.can_be_escaped == Some(false));
        palette.show(page.tool);
        builder.show_notice(&usage, change.notice);
        widgets::set_class(&usage, "notice", change.notice.is_some());
        if change.notice.is_none() {
            usage.set_text(&builder.say(&page.usage));
        }
        // A screen reader speaks when the name of what has the focus changes.
        let news = format!("{} {}. {}", builder.say(&page.narration), verdict.text(), usage.text());
        widgets::name_for_screen_reader(&shown, &news);
    };
    Built { map: Some(map), update: Box::new(update), ..built }
}

/// A map that takes clicks and drags, and Space or Enter for a click under the cursor.
fn editable_map(builder: &Builder) -> Map {
    let sender = builder.sender.clone();
    let map = Map::playable(move |cell| sender.send(Event::Press(cell)));
    let sender = builder.sender.clone();
    map.connect_sweep(move |cell| sender.send(Event::Sweep(cell)));
    let sender = builder.sender.clone();
    let stamping = gtk::EventControllerKey::new();
    stamping.connect_key_pressed(move |_, key, _, _| {
        let stamps = key == Key::space || keys::is_enter(key);
        if stamps {
            sender.send(Event::Stamp);
        }
        stamps.into()
    });
    map.add_controller(stamping);
    map
}
