//! Reports how long each frame of a window takes, for `benches/window`.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Instant;

use gtk::prelude::*;

/// With the `frame-times` feature, writes `frame MICROSECONDS` to the standard error for each frame.
/// The time spans the game's update, the layout and the painting.
pub fn report(window: &impl IsA<gtk::Widget>) {
    if !cfg!(feature = "frame-times") {
        return;
    }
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
