//! The feel of the board, in a few constants.

use std::time::Duration;

/// A press becomes a drag after this many pixels.
pub const DRAG_THRESHOLD: f64 = 3.0;

/// How long a step, or one hop of a jump, takes.
pub const HOP: Duration = Duration::from_millis(200);

/// How long a captured piece takes to fade, and a new king's halo to pass.
pub const AFTERGLOW: Duration = Duration::from_millis(320);

/// How long the board rests after a move before the computer's reply or the result appears.
pub const REST: Duration = Duration::from_millis(300);

/// How much larger a piece looks in hand, or at the top of a jump.
pub const LIFT: f64 = 0.14;

/// The opacity of a piece that is no longer there.
pub const GHOST: f64 = 0.35;

/// Cubic easing, slow at both ends.
pub fn ease(t: f64) -> f64 {
    if t < 0.5 { 4.0 * t.powi(3) } else { 1.0 - (2.0 - 2.0 * t).powi(3) / 2.0 }
}
