//! Gives a screen the ticks that it asks for, and none while it stands still.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use gtk::glib;
use gtk::prelude::*;
use screens::shell::Wake;

use super::later;
use super::sender::Sender;

/// A timer fires this much late, so that the time asked for has surely passed.
const MARGIN: Duration = Duration::from_millis(1);

/// At most one timer and one callback of the frame clock.
pub struct Ticker {
    ticks: Sender<()>,
    timer: Cell<Option<glib::JoinHandle<()>>>,
    frames: RefCell<Option<gtk::TickCallbackId>>,
}

impl Ticker {
    /// A ticker at rest.
    pub fn new(ticks: Sender<()>) -> Self {
        Self { ticks, timer: Cell::default(), frames: RefCell::default() }
    }

    /// Arranges the next tick, in place of any other. Frames are those of a widget.
    pub fn set(&self, wake: Option<Wake>, widget: &impl IsA<gtk::Widget>) {
        if let Some(timer) = self.timer.take() {
            timer.abort();
        }
        if let Some(Wake::After(wait)) = wake {
            let ticks = self.ticks.clone();
            self.timer.set(Some(later::after(wait + MARGIN, move || ticks.send(()))));
        }
        let wants_frames = match wake {
            Some(Wake::EveryFrame) => true,
            Some(Wake::ForDecoration) => widget.settings().is_gtk_enable_animations(),
            Some(Wake::After(_)) | None => false,
        };
        let mut frames = self.frames.borrow_mut();
        if wants_frames && frames.is_none() {
            let ticks = self.ticks.clone();
            *frames = Some(widget.add_tick_callback(move |_, _| {
                ticks.send(());
                glib::ControlFlow::Continue
            }));
        } else if let Some(callback) = frames.take_if(|_| !wants_frames) {
            callback.remove();
        }
    }
}
