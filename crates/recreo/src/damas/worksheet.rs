//! A worksheet on paper, in black and white.

use std::sync::Arc;

use draughts::{Piece, Side, Square, Squares};
use gtk::prelude::*;
use gtk::{cairo, glib};
use messages::{Catalog, text};
use screens::damas::{Diagram, Event, Output, Worksheet};

use crate::paint::drawing::{Drawn, Paint, circle, isolated, polyline};
use crate::shell::content::Frame;
use crate::shell::printing::{self, Fit, INK, Pen};

const PAPER: Paint = Paint(0xFFFFFF, 1.0);
const DARK_SQUARE: Paint = Paint(0xD4D4D4, 1.0);

/// A page is laid out at this size, in points, and then scaled to the paper.
const WIDTH: f64 = 520.0;
const HEIGHT: f64 = 740.0;
const MARGIN: f64 = 14.0;
const HEADING_HEIGHT: f64 = 50.0;
const FOOT_HEIGHT: f64 = 14.0;
/// The room above a diagram for who moves and the task, and under it for the pupil's answer.
const CAPTION_HEIGHT: f64 = 25.0;
const WRITING_HEIGHT: f64 = 26.0;
/// Two columns of answers this tall hold those of the longest worksheet.
const ANSWER_HEIGHT: f64 = 28.0;

/// Prints a worksheet or makes its PDF, and tells the screen how that has ended.
pub fn print(worksheet: &Arc<Worksheet>, output: Output, frame: &Frame<Event>) {
    let name = frame.catalog.say(&text!("worksheet"));
    let operation = printing::operation(&name, gtk::PageOrientation::Portrait, worksheet.pages());
    let worksheet = Arc::clone(worksheet);
    let catalog = frame.catalog.clone();
    operation.connect_draw_page(move |_, context, page| {
        _ = draw(&worksheet, page as usize, &catalog, context);
    });
    let sender = frame.sender.clone();
    match output {
        Output::Printer => printing::ask(operation, &frame.sheets.root, move |ended| {
            sender.send(Event::Printed(ended.map(|()| None)));
        }),
        // An export runs a loop of its own, which must not be inside the window's drawing.
        Output::Pdf => {
            glib::idle_add_local_once(move || {
                sender.send(Event::Printed(printing::pdf(&operation).map(Some)))
            });
        }
    }
}

fn draw(
    worksheet: &Worksheet,
    page: usize,
    catalog: &Catalog,
    context: &gtk::PrintContext,
) -> Drawn {
    let cr = context.cairo_context();
    let fit = |room: f64, need: f64| (room - 2.0 * MARGIN) / need;
    let scale = fit(context.width(), WIDTH).min(fit(context.height(), HEIGHT));
    cr.translate((context.width() - scale * WIDTH) / 2.0, MARGIN);
    cr.scale(scale, scale);
    let pen = Pen { cr: &cr, context };
    let foot = text!("worksheet-page", number = page + 1, count = worksheet.pages());
    pen.write(&catalog.say(&foot), "8px", (0.0, HEIGHT - FOOT_HEIGHT, WIDTH), Fit::Centred);
    let title = catalog.say(&worksheet.title);
    let Some(diagrams) = worksheet.diagrams.chunks(worksheet.per_page).nth(page) else {
        pen.write(
            &catalog.say(&text!("worksheet-answers")),
            "Bold 18px",
            (0.0, 0.0, WIDTH),
            Fit::Line,
        );
        pen.write(&title, "10px", (0.0, 24.0, WIDTH), Fit::Line);
        answers(&worksheet.diagrams, catalog, &pen);
        return Ok(());
    };
    let half = WIDTH / 2.0;
    pen.write(&title, "Bold 18px", (0.0, 0.0, half), Fit::Line);
    pen.write(&catalog.say(&text!("damas-name")), "10px", (0.0, 24.0, half), Fit::Line);
    pen.write(&catalog.say(&text!("worksheet-name")), "10px", (half + 10.0, 10.0, half), Fit::Line);
    polyline(&cr, [(half + 55.0, 23.0), (WIDTH, 23.0)]);
    INK.stroke(&cr, 0.4)?;

    let columns = if worksheet.per_page > 6 { 3 } else { 2 };
    let width = WIDTH / columns as f64;
    let height = (HEIGHT - HEADING_HEIGHT - FOOT_HEIGHT) / (worksheet.per_page / columns) as f64;
    for (place, diagram) in diagrams.iter().enumerate() {
        isolated(&cr, || {
            cr.translate(
                width * (place % columns) as f64,
                HEADING_HEIGHT + height * (place / columns) as f64,
            );
            exercise(diagram, (width, height), catalog, &pen)
        })?;
    }
    Ok(())
}

/// A diagram under its task, and above a line to write on.
fn exercise(
    diagram: &Diagram,
    (width, height): (f64, f64),
    catalog: &Catalog,
    pen: &Pen<'_>,
) -> Drawn {
    let side = height - CAPTION_HEIGHT - WRITING_HEIGHT;
    let left = (width - side) / 2.0;
    let heading = format!("{}. {}", diagram.number, catalog.say(&diagram.turn));
    pen.write(&heading, "Bold 9px", (left, 0.0, width - left), Fit::Line);
    pen.write(&catalog.say(&diagram.task), "8px", (left, 12.0, width - left), Fit::Line);
    polyline(pen.cr, [(left, height - 8.0), (left + side, height - 8.0)]);
    INK.stroke(pen.cr, 0.3)?;
    pen.cr.translate(left, CAPTION_HEIGHT);
    let cell = side / 8.0;
    for square in Squares::ALL.iter() {
        let (left, top) = corner(square, diagram.bottom, cell);
        pen.cr.rectangle(left, top, cell, cell);
        DARK_SQUARE.fill(pen.cr)?;
        if let Some(own) = diagram.position.piece_at(square) {
            isolated(pen.cr, || {
                pen.cr.translate(left + 0.6 * cell, top + 0.62 * cell);
                pen.cr.scale(cell, cell);
                piece(pen.cr, own)
            })?;
        }
        // A layout this small would have its letters rounded to whole points.
        isolated(pen.cr, || {
            pen.cr.translate(left, top);
            pen.cr.scale(cell / 40.0, cell / 40.0);
            pen.write(&square.to_string(), "13px", (0.8, -2.6, 40.0), Fit::Line);
            Ok(())
        })?;
    }
    pen.cr.rectangle(0.0, 0.0, side, side);
    INK.stroke(pen.cr, 0.8)
}

fn corner(square: Square, bottom: Side, cell: f64) -> (f64, f64) {
    let turned = |index: u8| f64::from(if bottom == Side::Black { 7 - index } else { index });
    (turned(square.column()) * cell, turned(square.row()) * cell)
}

/// A piece round the origin, in a square of one unit. A king wears a crown in the other colour.
fn piece(cr: &cairo::Context, piece: Piece) -> Drawn {
    let (body, crown) = if piece.side == Side::Black { (INK, PAPER) } else { (PAPER, INK) };
    circle(cr, 0.0, 0.0, 0.33);
    body.apply(cr);
    cr.fill_preserve()?;
    INK.stroke(cr, 0.045)?;
    if piece.king {
        let points = [
            (-0.17, 0.15),
            (-0.22, -0.14),
            (-0.09, -0.01),
            (0.0, -0.2),
            (0.09, -0.01),
            (0.22, -0.14),
            (0.17, 0.15),
        ];
        polyline(cr, points);
        crown.fill(cr)?;
    }
    Ok(())
}

fn answers(diagrams: &[Diagram], catalog: &Catalog, pen: &Pen<'_>) {
    const NUMBER_WIDTH: f64 = 30.0;
    let rows = ((HEIGHT - HEADING_HEIGHT - FOOT_HEIGHT) / ANSWER_HEIGHT) as usize;
    let width = WIDTH / diagrams.len().div_ceil(rows).max(1) as f64;
    let font = if diagrams.len() > rows { "8px" } else { "10px" };
    for (place, diagram) in diagrams.iter().enumerate() {
        let left = width * (place / rows) as f64;
        let top = HEADING_HEIGHT + ANSWER_HEIGHT * (place % rows) as f64;
        pen.write(
            &format!("{}.", diagram.number),
            &format!("Bold {font}"),
            (left, top, NUMBER_WIDTH),
            Fit::Line,
        );
        let room = (left + NUMBER_WIDTH, top, width - NUMBER_WIDTH - 8.0);
        pen.write(&catalog.say(&diagram.answer), font, room, Fit::Paragraph);
    }
}
