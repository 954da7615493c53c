//! The cross table on one sheet of paper.

use gtk::prelude::*;
use messages::{Catalog, inline, text};
use players::tournament::{CrossTable, Tournament};
use screens::tournament::{Event, words};

use crate::paint::drawing::{Drawn, Paint};
use crate::shell::content::Frame;
use crate::shell::printing::{self, Fit, INK, Pen};

const SHADE: Paint = Paint(0xD0D0D0, 1.0);

/// Sizes, in points.
const MARGIN: f64 = 24.0;
const HEADING_HEIGHT: f64 = 56.0;
const ROW_HEIGHT: f64 = 22.0;
const RESULT_WIDTH: f64 = 24.0;
const TOTAL_WIDTH: f64 = 62.0;
const WIDEST_NAME: f64 = 220.0;
const FOOT_HEIGHT: f64 = 56.0;

/// Opens the desktop's dialog for a printer, and tells the screen when it has closed.
pub fn print(tournament: &Tournament, frame: &Frame<Event>) {
    let operation =
        printing::operation(&inline(&tournament.name), gtk::PageOrientation::Landscape, 1);
    let tournament = tournament.clone();
    let catalog = frame.catalog.clone();
    operation.connect_draw_page(move |_, context, _| _ = draw(&tournament, &catalog, context));
    let sender = frame.sender.clone();
    printing::ask(operation, &frame.sheets.root, move |ended| {
        sender.send(ended.map_or_else(Event::NotPrinted, |()| Event::Back));
    });
}

fn draw(tournament: &Tournament, catalog: &Catalog, context: &gtk::PrintContext) -> Drawn {
    let rows = rows(&CrossTable::of(tournament), catalog);
    let count = tournament.entrants.len();
    let mut widths = vec![RESULT_WIDTH, WIDEST_NAME];
    widths.extend(vec![RESULT_WIDTH; count]);
    widths.extend([TOTAL_WIDTH; 4]);
    let width: f64 = widths.iter().sum();
    let foot = HEADING_HEIGHT + ROW_HEIGHT * rows.len() as f64 + 8.0;

    let cr = context.cairo_context();
    let fit = |room: f64, need: f64| (room - 2.0 * MARGIN) / need;
    let scale = fit(context.width(), width).min(fit(context.height(), foot + FOOT_HEIGHT));
    cr.translate(MARGIN, MARGIN);
    cr.scale(scale, scale);
    let pen = Pen { cr: &cr, context };
    pen.write(&inline(&tournament.name), "Bold 20px", (0.0, 0.0, width), Fit::Line);
    pen.write(&catalog.say(&words::state(tournament)), "11px", (0.0, 30.0, width), Fit::Line);
    for (height, row) in rows.iter().enumerate() {
        let top = HEADING_HEIGHT + ROW_HEIGHT * height as f64;
        let mut left = 0.0;
        for (place, (cell, &width)) in row.iter().zip(&widths).enumerate() {
            if height > 0 && place == height + 1 {
                cr.rectangle(left, top, width, ROW_HEIGHT);
                SHADE.fill(&cr)?;
            }
            cr.rectangle(left, top, width, ROW_HEIGHT);
            INK.stroke(&cr, 0.5)?;
            let font = if height == 0 { "Bold 10px" } else { "11px" };
            let fit = if place == 1 { Fit::Line } else { Fit::Centred };
            pen.write(cell, font, (left + 3.0, top + 4.0, width - 6.0), fit);
            left += width;
        }
    }
    pen.write(&catalog.say(&text!("table-rule")), "9px", (0.0, foot, width), Fit::Paragraph);
    Ok(())
}

/// The headings and then each entrant's cells. A result's column has the number of its opponent's row.
fn rows(table: &CrossTable, catalog: &Catalog) -> Vec<Vec<String>> {
    let [place, name, points, tie_break, wins] =
        words::headings().map(|heading| catalog.say(&heading));
    let mut headings = vec![String::new(), name];
    headings.extend((1..=table.0.len()).map(|number| number.to_string()));
    headings.extend([points, tie_break, wins, place]);
    let mut rows = vec![headings];
    for (number, standing) in (1_u32..).zip(&table.0) {
        let mut row = vec![number.to_string(), inline(standing.player.name.as_str()).into_owned()];
        row.extend(
            standing.results.iter().map(|taken| taken.map(words::halves).unwrap_or_default()),
        );
        row.extend([words::halves(standing.half_points), words::quarters(standing.tie_break)]);
        row.extend([standing.wins.to_string(), standing.place.to_string()]);
        rows.push(row);
    }
    rows
}
