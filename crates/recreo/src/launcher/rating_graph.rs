//! The graph of a player's rating, game by game.

use gtk::cairo;
use gtk::prelude::*;

use crate::paint::artwork::Artwork;
use crate::paint::drawing::{Drawn, Paint, circle, polyline};
use crate::widgets::{self, column, label, row};

/// It reads on the light palette and on the dark one.
const INK: u32 = 0xC8722A;
const GRID: Paint = Paint(0x8A7A68, 0.35);

/// The room round the curve, for the dot at its end.
const INSET: f64 = 7.0;

/// The axis begins and ends at multiples of this.
const STEP: u32 = 50;

/// The ratings from left to right, beside the highest and lowest values of the axis.
pub fn graph(ratings: &[u32], description: &str) -> gtk::Box {
    let lowest = ratings.iter().min().map_or(0, |lowest| lowest / STEP * STEP);
    let highest = ratings.iter().max().map_or(STEP, |highest| (highest / STEP + 1) * STEP);
    let shares: Vec<f64> = ratings
        .iter()
        .map(|rating| f64::from(rating - lowest) / f64::from(highest - lowest))
        .collect();
    let curve = Artwork::new(1, 1, move |cr, width, height| draw(cr, &shares, width, height));
    curve.add_css_class("rating-graph");
    curve.set_hexpand(true);

    let [top, bottom] = [highest, lowest].map(|value| {
        let mark = label(&value.to_string(), &["caption", "dim", "numeric"]);
        mark.set_xalign(1.0);
        mark
    });
    top.set_vexpand(true);
    top.set_yalign(0.0);
    let axis = column(0, &[top.as_ref(), bottom.as_ref()]);
    let graph = gtk::Box::builder()
        .accessible_role(gtk::AccessibleRole::Img)
        .hexpand(true)
        .vexpand(false)
        .build();
    graph.append(&row(4, &[axis.as_ref(), curve.as_ref()]));
    widgets::name_for_screen_reader(&graph, description);
    graph
}

fn draw(cr: &cairo::Context, shares: &[f64], width: f64, height: f64) -> Drawn {
    let right = width - INSET;
    let y = |share: f64| height - INSET - (height - 2.0 * INSET) * share;
    for share in [0.0, 0.5, 1.0] {
        polyline(cr, [(INSET, y(share)), (right, y(share))]);
    }
    GRID.stroke(cr, 1.0)?;

    let gap = (right - INSET) / shares.len().saturating_sub(1).max(1) as f64;
    let points =
        || (0..).zip(shares).map(|(game, &share)| (INSET + gap * f64::from(game), y(share)));
    polyline(cr, points().chain([(right, y(0.0)), (INSET, y(0.0))]));
    Paint(INK, 0.18).fill(cr)?;
    polyline(cr, points());
    cr.set_line_join(cairo::LineJoin::Round);
    Paint(INK, 1.0).stroke(cr, 2.2)?;
    if let Some((x, y)) = points().last() {
        circle(cr, x, y, 4.5);
    }
    Paint(INK, 1.0).fill(cr)
}
