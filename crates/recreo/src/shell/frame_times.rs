//! Reports how long each frame of a window takes and how long it is ever held up, for
//! `benches/window`.

use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use gtk::glib;
use gtk::prelude::*;

/// How often the main loop is asked whether it is free.
const HEARTBEAT: Duration = Duration::from_millis(5);

/// With the `frame-times` feature, writes `frame MICROSECONDS` to the standard error for each frame.
/// The time spans the game's update, the layout and the painting.
pub fn report(window: &impl IsA<gtk::Widget>) {
    if !cfg!(feature = "frame-times") {
        return;
    }
    report_stalls();
    window.connect_realize(|window| {
        let Some(clock) = window.frame_clock() else { return };
        let start = Rc::new(Cell::new(Instant::now()));
        let started = start.clone();
        clock.connect_before_paint(move |_| start.set(Instant::now()));
        clock.connect_after_paint(move |_| {
            let line = format!("frame {}\n", started.get().elapsed().as_micros());
            // One write, so that a reader never meets half a line.
            eprint!("{line}");
        });
    });
}

/// Writes `stall MICROSECONDS` whenever the main loop has been busy for more than two heartbeats. A
/// key or a click would have waited as long.
fn report_stalls() {
    let mut last = Instant::now();
    glib::timeout_add_local(HEARTBEAT, move || {
        let gap = std::mem::replace(&mut last, Instant::now()).elapsed();
        if gap > 2 * HEARTBEAT {
            let line = format!("stall {}\n", gap.as_micros());
            eprint!("{line}");
        }
        glib::ControlFlow::Continue
    });
}
