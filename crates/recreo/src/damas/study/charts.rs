//! The evaluation bar, the review's graph and the library's results, in the pieces' own colours.

use draughts_study::tree::Place;
use gtk::cairo;
use gtk::prelude::*;
use messages::{Text, text};
use screens::damas::{Event, Request};

use super::Builder;
use crate::paint::artwork::{Artwork, Drawn, Paint, circle, polyline};
use crate::widgets::{self, centred, column, line};

const BLACK: Paint = Paint(0x0F0B0A, 1.0);
const WHITE: Paint = Paint(0xF6E7C8, 1.0);
const DRAWN: Paint = Paint(0xA08B72, 1.0);
const MISTAKE: Paint = Paint(0xF0A020, 1.0);
const BLUNDER: Paint = Paint(0xE0301E, 1.0);
const CURRENT: Paint = Paint(0x3584E4, 1.0);

/// The room at each end of the graph, for a mark on its first or last point.
const INSET: f64 = 8.0;

/// The graph is drawn through about this many points at most, which is more than it has pixels.
const MOST_POINTS: usize = 400;

fn framed(
    width: i32,
    height: i32,
    painter: impl Fn(&cairo::Context, f64, f64) -> Drawn + 'static,
) -> Artwork {
    let chart = Artwork::new(width, height, painter);
    chart.add_css_class("chart");
    chart.set_overflow(gtk::Overflow::Hidden);
    chart
}

/// The shares of Black's wins, the draws and White's wins, with those that fit as percentages.
pub(super) fn results(counts: [u32; 3]) -> Artwork {
    let bar = framed(124, 16, move |cr, width, height| {
        let (total, mut left) = (f64::from(counts.iter().sum::<u32>().max(1)), 0.0);
        cr.select_font_face("Cantarell", cairo::FontSlant::Normal, cairo::FontWeight::Bold);
        cr.set_font_size(10.5);
        for (count, (ground, ink)) in
            counts.into_iter().zip([(BLACK, WHITE), (DRAWN, BLACK), (WHITE, BLACK)])
        {
            let (span, figure) = (
                width * f64::from(count) / total,
                format!("{:.0}%", 100.0 * f64::from(count) / total),
            );
            cr.rectangle(left, 0.0, span, height);
            ground.fill(cr)?;
            let room = span - cr.text_extents(&figure)?.x_advance();
            if room > 2.0 {
                cr.move_to(left + room / 2.0, height / 2.0 + 4.0);
                ink.apply(cr);
                cr.show_text(&figure)?;
            }
            left += span;
        }
        Ok(())
    });
    bar.set_valign(gtk::Align::Center);
    bar
}

impl Builder {
    pub(super) fn evaluation_bar(&self, share: f64, words: &Text) -> gtk::Box {
        let bar = framed(0, 14, move |cr, width, height| {
            WHITE.apply(cr);
            cr.paint()?;
            cr.rectangle(0.0, 0.0, width * share, height);
            BLACK.fill(cr)?;
            polyline(cr, [(width / 2.0, 0.0), (width / 2.0, height)]);
            DRAWN.stroke(cr, 2.0)
        });
        let words = centred(line(&self.catalog.say(words), &["heading", "numeric"]));
        words.set_tooltip_text(Some(&self.catalog.say(&text!("evaluation"))));
        column(3, &[bar.as_ref(), words.as_ref()])
    }

    /// Black's share rises from the bottom. A mistake is a dot and a blunder a diamond.
    pub(super) fn graph(
        &self,
        shares: &[f64],
        marks: &[(usize, bool)],
        current: usize,
    ) -> gtk::Box {
        let last = shares.len().saturating_sub(1).max(1) as f64;
        let stride = shares.len().div_ceil(MOST_POINTS).max(1);
        let shares = shares.to_vec();
        let mut marks = marks.to_vec();
        marks.dedup_by_key(|&mut (index, is_blunder)| (index / stride, is_blunder));
        let chart = framed(0, 76, move |cr, width, height| {
            let point = |index: usize| {
                let share = shares.get(index).copied().unwrap_or(0.5);
                (
                    INSET + (width - 2.0 * INSET) * index as f64 / last,
                    height - 5.0 - (height - 10.0) * share,
                )
            };
            WHITE.apply(cr);
            cr.paint()?;
            let ends = [
                (width, point(last as usize).1),
                (width, height),
                (0.0, height),
                (0.0, point(0).1),
            ];
            polyline(cr, (0..shares.len()).step_by(stride).map(point).chain(ends));
            BLACK.fill(cr)?;
            polyline(cr, [(0.0, height / 2.0), (width, height / 2.0)]);
            DRAWN.stroke(cr, 1.0)?;
            polyline(cr, [(point(current).0, 0.0), (point(current).0, height)]);
            CURRENT.stroke(cr, 2.0)?;
            marks.iter().try_for_each(|&(index, is_blunder)| {
                let (x, y) = point(index);
                if is_blunder {
                    polyline(cr, [(x, y - 6.0), (x + 6.0, y), (x, y + 6.0), (x - 6.0, y)]);
                    cr.close_path();
                } else {
                    circle(cr, x, y, 3.8);
                }
                if is_blunder { BLUNDER } else { MISTAKE }.apply(cr);
                cr.fill_preserve()?;
                Paint(0xFFFFFF, 1.0).stroke(cr, 1.2)
            })
        });
        chart.set_hexpand(true);
        let graph = gtk::Box::builder().accessible_role(gtk::AccessibleRole::Img).build();
        graph.append(&chart);
        graph.set_cursor_from_name(Some("pointer"));
        widgets::name_for_screen_reader(&graph, &self.catalog.say(&text!("review-graph")));
        let (click, sender) = (gtk::GestureClick::new(), self.sender.clone());
        click.connect_released(move |click, _, x, _| {
            let width = click.widget().map_or(0, |graph| graph.width());
            let index = ((x - INSET) / (f64::from(width) - 2.0 * INSET) * last).round() as usize;
            sender.send(Event::Request(Request::Visit(Place::main(index))));
        });
        graph.add_controller(click);
        graph
    }
}
