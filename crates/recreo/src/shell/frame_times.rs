//! Reports how long each frame of a window takes, how long a dialog takes to open and how long the
//! window is ever held up, for `benches/window`.

use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use gtk::prelude::*;
use gtk::{gdk, glib};

/// How often the main loop is asked whether it is free.
const HEARTBEAT: Duration = Duration::from_millis(5);

/// With the `frame-times` feature, writes `frame MICROSECONDS` to the standard error for each frame.
/// The time spans the game's update, the layout and the painting.
pub fn report(window: &impl IsA<gtk::Widget>) {
    if !cfg!(feature = "frame-times") {
        return;
    }
    report_stalls();
    report_dialogs(window.as_ref());
    report_answers(window.as_ref());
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

/// Writes `dialog MICROSECONDS` when a new dialog has been painted, from the last key or click.
fn report_dialogs(window: &gtk::Widget) {
    let pressed = Rc::new(Cell::new(Instant::now()));
    let last_input = pressed.clone();
    on_input(window, move || last_input.set(Instant::now()));
    window.connect_realize(move |window| {
        let Some(clock) = window.frame_clock() else { return };
        let window = window.downgrade();
        let pressed = pressed.clone();
        let painted = glib::WeakRef::new();
        clock.connect_after_paint(move |_| {
            let dialog = window.upgrade().and_then(|window| focused_dialog(&window));
            if dialog.is_some() && dialog != painted.upgrade() {
                let line = format!("dialog {}\n", pressed.get().elapsed().as_micros());
                eprint!("{line}");
            }
            painted.set(dialog.as_ref());
        });
    });
}

/// Writes `answer MICROSECONDS` for the first frame after a key or a click, from that key or click.
fn report_answers(window: &gtk::Widget) {
    let unanswered = Rc::new(Cell::new(None));
    on_input(
        window,
        glib::clone!(
            #[strong]
            unanswered,
            move || unanswered.set(Some(Instant::now()))
        ),
    );
    window.connect_realize(move |window| {
        let Some(clock) = window.frame_clock() else { return };
        let unanswered = unanswered.clone();
        clock.connect_after_paint(move |_| {
            if let Some(pressed) = unanswered.take() {
                let line = format!("answer {}\n", pressed.elapsed().as_micros());
                eprint!("{line}");
            }
        });
    });
}

/// Calls `note` at each key and click, before any widget hears of it.
fn on_input(window: &gtk::Widget, note: impl Fn() + 'static) {
    let input = gtk::EventControllerLegacy::new();
    input.set_propagation_phase(gtk::PropagationPhase::Capture);
    input.connect_event(move |_, event| {
        if matches!(event.event_type(), gdk::EventType::KeyPress | gdk::EventType::ButtonRelease) {
            note();
        }
        glib::Propagation::Proceed
    });
    // The latest controller hears first, and the window's own keep the keys that they use.
    window.connect_realize(move |window| window.add_controller(input.clone()));
}

fn focused_dialog(window: &gtk::Widget) -> Option<gtk::Widget> {
    std::iter::successors(window.root()?.focus(), gtk::Widget::parent)
        .find(|widget| widget.accessible_role() == gtk::AccessibleRole::Dialog)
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
