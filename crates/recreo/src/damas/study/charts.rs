//! The evaluation bar and the library's results, in the pieces' own colours.

use gtk::cairo;
use gtk::prelude::*;
use messages::{Catalog, Text, text};

use crate::paint::artwork::Artwork;
use crate::paint::drawing::{Drawn, Paint, polyline};
use crate::widgets::{centred, column, line};

/// Black's part of a chart.
pub const BLACK: Paint = Paint(0x0F0B0A, 1.0);
/// White's part of a chart.
pub const WHITE: Paint = Paint(0xF6E7C8, 1.0);
/// The draws, and the line of an even game.
pub const DRAWN: Paint = Paint(0xA08B72, 1.0);

/// A picture in a frame, which takes its size from its style class.
pub fn chart(
    class: &str,
    painter: impl Fn(&cairo::Context, f64, f64) -> Drawn + 'static,
) -> Artwork {
    let chart = Artwork::new(0, 0, painter);
    chart.set_css_classes(&["chart", class]);
    chart.set_overflow(gtk::Overflow::Hidden);
    chart
}

/// The shares of Black's wins, the draws and White's wins, with those that fit as percentages.
pub fn results(counts: [u32; 3]) -> Artwork {
    const GROUND_AND_INK: [(Paint, Paint); 3] = [(BLACK, WHITE), (DRAWN, BLACK), (WHITE, BLACK)];
    let total = f64::from(counts.iter().sum::<u32>().max(1));
    let bar = chart("results-bar", move |cr, width, height| {
        cr.select_font_face("Cantarell", cairo::FontSlant::Normal, cairo::FontWeight::Bold);
        cr.set_font_size(0.7 * height);
        let mut left = 0.0;
        for (count, (ground, ink)) in counts.into_iter().zip(GROUND_AND_INK) {
            let span = width * f64::from(count) / total;
            cr.rectangle(left, 0.0, span, height);
            ground.fill(cr)?;
            let percentage = format!("{:.0}%", 100.0 * f64::from(count) / total);
            let spare = span - cr.text_extents(&percentage)?.x_advance();
            if spare > 2.0 {
                cr.move_to(left + spare / 2.0, 0.77 * height);
                ink.apply(cr);
                cr.show_text(&percentage)?;
            }
            left += span;
        }
        Ok(())
    });
    bar.set_valign(gtk::Align::Center);
    bar
}

/// Black's share of a bar, over the evaluation in words.
pub fn evaluation_bar(share: f64, words: &Text, catalog: &Catalog) -> gtk::Box {
    let bar = chart("evaluation-bar", move |cr, width, height| {
        WHITE.apply(cr);
        cr.paint()?;
        cr.rectangle(0.0, 0.0, width * share, height);
        BLACK.fill(cr)?;
        polyline(cr, [(width / 2.0, 0.0), (width / 2.0, height)]);
        DRAWN.stroke(cr, 2.0)
    });
    let words = centred(line(&catalog.say(words), &["heading", "numeric"]));
    words.set_tooltip_text(Some(&catalog.say(&text!("evaluation"))));
    column(3, &[bar.as_ref(), words.as_ref()])
}
