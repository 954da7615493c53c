//! The review's graph. Black's share rises from the bottom; a mistake is a dot and a blunder a
//! diamond.

use draughts_study::tree::Place;
use gtk::cairo;
use gtk::prelude::*;
use messages::text;
use screens::damas::{Action, AnalysisAction, Event};

use super::builder::Builder;
use super::charts::{self, BLACK, DRAWN, WHITE};
use crate::paint::drawing::{Drawn, Paint, circle, polyline};
use crate::widgets;

const MISTAKE: Paint = Paint(0xF0A020, 1.0);
const BLUNDER: Paint = Paint(0xE0301E, 1.0);
const CURRENT: Paint = Paint(0x3584E4, 1.0);
const MARK_EDGE: Paint = Paint(0xFFFFFF, 1.0);

/// The room at each end, for a mark on the first or last point.
const SIDE_INSET: f64 = 8.0;
/// The room above and below, for a mark on a won position.
const TOP_INSET: f64 = 5.0;

/// The graph is drawn through about this many points at most, which is more than it has pixels.
const MOST_POINTS: usize = 400;

/// The graph, where a click goes to that move. Each mark is a move's index, and whether it was a
/// blunder.
pub fn graph(
    shares: &[f64],
    marks: &[(usize, bool)],
    current: usize,
    builder: &Builder,
) -> gtk::Box {
    let plot = Plot::new(shares, marks, current);
    let last = plot.last as f64;
    let chart = charts::chart("graph", move |cr, width, height| plot.draw(cr, width, height));
    chart.set_hexpand(true);
    let graph = gtk::Box::builder().accessible_role(gtk::AccessibleRole::Img).build();
    graph.append(&chart);
    graph.set_cursor_from_name(Some("pointer"));
    widgets::name_for_screen_reader(&graph, &builder.say(&text!("review-graph")));
    let click = gtk::GestureClick::new();
    let sender = builder.sender.clone();
    click.connect_released(move |click, _, x, _| {
        let width = f64::from(click.widget().map_or(0, |graph| graph.width()));
        let index = ((x - SIDE_INSET) / (width - 2.0 * SIDE_INSET) * last).round() as usize;
        sender.send(Event::Act(Action::Analysis(AnalysisAction::Visit(Place::main(index)))));
    });
    graph.add_controller(click);
    graph
}

struct Plot {
    shares: Vec<f64>,
    marks: Vec<(usize, bool)>,
    current: usize,
    /// The index at the right end.
    last: usize,
    /// How many indices lie between two points that are drawn.
    stride: usize,
}

impl Plot {
    fn new(shares: &[f64], marks: &[(usize, bool)], current: usize) -> Self {
        let last = shares.len().saturating_sub(1).max(1);
        let stride = shares.len().div_ceil(MOST_POINTS).max(1);
        let mut marks = marks.to_vec();
        marks.dedup_by_key(|&mut (index, is_blunder)| (index / stride, is_blunder));
        Self { shares: shares.to_vec(), marks, current, last, stride }
    }

    fn draw(&self, cr: &cairo::Context, width: f64, height: f64) -> Drawn {
        let x = |index| SIDE_INSET + (width - 2.0 * SIDE_INSET) * index as f64 / self.last as f64;
        let y = |index| {
            let share = self.shares.get(index).copied().unwrap_or(0.5);
            height - TOP_INSET - (height - 2.0 * TOP_INSET) * share
        };
        WHITE.apply(cr);
        cr.paint()?;
        let curve = (0..self.shares.len()).step_by(self.stride).map(|index| (x(index), y(index)));
        let corners = [(width, y(self.last)), (width, height), (0.0, height), (0.0, y(0))];
        polyline(cr, curve.chain(corners));
        BLACK.fill(cr)?;
        polyline(cr, [(0.0, height / 2.0), (width, height / 2.0)]);
        DRAWN.stroke(cr, 1.0)?;
        polyline(cr, [(x(self.current), 0.0), (x(self.current), height)]);
        CURRENT.stroke(cr, 2.0)?;
        for &(index, is_blunder) in &self.marks {
            draw_mark(cr, x(index), y(index), is_blunder)?;
        }
        Ok(())
    }
}

fn draw_mark(cr: &cairo::Context, x: f64, y: f64, is_blunder: bool) -> Drawn {
    if is_blunder {
        polyline(cr, [(x, y - 6.0), (x + 6.0, y), (x, y + 6.0), (x - 6.0, y)]);
        cr.close_path();
        BLUNDER.apply(cr);
    } else {
        circle(cr, x, y, 3.8);
        MISTAKE.apply(cr);
    }
    cr.fill_preserve()?;
    MARK_EDGE.stroke(cr, 1.2)
}
