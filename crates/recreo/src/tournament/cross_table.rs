//! The card of the standings, with each entrant's result against every other.

use gtk::prelude::*;
use messages::text;
use players::tournament::{CrossTable, Standing, Tournament};
use screens::damas::words::short;
use screens::tournament::{Command, Event, words};

use crate::people::avatar;
use crate::shell::content::Frame;
use crate::widgets::fold::Fold;
use crate::widgets::{self, centred, column, label, paragraph};

/// The columns before the results: the place, the name, the points and the tie-break.
const LEADING: i32 = 4;

/// The table, its rule for ties, and the buttons that print and export it.
pub fn card(tournament: &Tournament, frame: &Frame<Event>) -> gtk::Box {
    let title = frame.say(text!("table-title"));
    // The results of many entrants scroll sideways, after the columns that matter most.
    let table = gtk::ScrolledWindow::builder()
        .vscrollbar_policy(gtk::PolicyType::Never)
        .child(&grid(&CrossTable::of(tournament), frame))
        .build();
    widgets::name_for_screen_reader(&table, &title);
    let rule = paragraph(&frame.say(text!("table-rule")), &["caption", "dim"]);
    let buttons = Fold::buttons(
        8,
        &[Command::Print, Command::Export].map(|command| frame.command_button(command)),
    );
    let card = column(
        10,
        &[label(&title, &["title-4"]).as_ref(), table.as_ref(), rule.as_ref(), buttons.as_ref()],
    );
    card.add_css_class("well");
    card.add_css_class("standings");
    card
}

fn grid(table: &CrossTable, frame: &Frame<Event>) -> gtk::Grid {
    let grid =
        gtk::Grid::builder().css_classes(["cross-table"]).row_spacing(2).column_spacing(2).build();
    let [_, name, points, tie_break, _] = words::headings().map(|heading| frame.say(heading));
    grid.attach(&label(&name, &["caption", "dim"]), 1, 0, 1, 1);
    for (place, heading) in (2..).zip([points, tie_break]) {
        grid.attach(&centred(label(&heading, &["caption", "dim", "total"])), place, 0, 1, 1);
    }
    for (number, standing) in (0..).zip(&table.0) {
        let opponent = avatar::picture(standing.player.avatar, "avatar-small");
        opponent.set_tooltip_text(Some(&frame.say(short(standing.player.name.as_str()))));
        grid.attach(&opponent, LEADING + number, 0, 1, 1);
        for (place, cell) in (0..).zip(cells(standing, number as usize, frame)) {
            grid.attach(&cell, place, number + 1, 1, 1);
        }
    }
    grid
}

fn cells(standing: &Standing, own: usize, frame: &Frame<Event>) -> Vec<gtk::Widget> {
    let points = words::halves(standing.half_points);
    let tie_break = words::quarters(standing.tie_break);
    let place = centred(label(&standing.place.to_string(), &["medal"]));
    place.set_valign(gtk::Align::Center);
    if standing.half_points > 0 {
        place.add_css_class(&format!("place-{}", standing.place));
    }
    let name = short(standing.player.name.as_str());
    let said = text!(
        "table-row",
        place = standing.place,
        name = name,
        points = points.as_str(),
        tiebreak = tie_break.as_str()
    );
    widgets::name_for_screen_reader(&place, &frame.say(said));
    let player = avatar::with_name(&standing.player);
    player.add_css_class("entrant");
    let mut cells: Vec<gtk::Widget> = vec![
        place.upcast(),
        player.upcast(),
        centred(label(&points, &["title-4", "numeric"])).upcast(),
        centred(label(&tie_break, &["numeric", "dim"])).upcast(),
    ];
    for (other, taken) in standing.results.iter().enumerate() {
        let cell =
            centred(label(&taken.map(words::halves).unwrap_or_default(), &["result", "numeric"]));
        widgets::set_class(&cell, "oneself", other == own);
        widgets::set_class(&cell, "won", *taken == Some(2));
        cells.push(cell.upcast());
    }
    cells
}
