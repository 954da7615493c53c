//! Where a sliding piece is at each moment.

use std::time::{Duration, Instant};

use screens::damas::Slide;

use super::feel::{self, AFTERGLOW, HOP, LIFT};
use super::geometry::Geometry;

/// A slide under way.
pub struct Motion {
    /// What moves, and what it takes.
    pub slide: Slide,
    started: Instant,
}

impl Motion {
    /// Starts a slide now.
    pub fn new(slide: Slide) -> Self {
        Self { slide, started: Instant::now() }
    }

    fn hops(&self) -> u32 {
        self.slide.path.len().saturating_sub(1) as u32
    }

    /// How long until the piece lands.
    pub fn time_left(&self) -> Duration {
        (HOP * self.hops()).saturating_sub(self.started.elapsed())
    }

    /// Whether all is still again.
    pub fn is_over(&self) -> bool {
        self.afterglow() >= 1.0
    }

    /// From 0 when the piece lands to 1 when all is still.
    pub fn afterglow(&self) -> f64 {
        self.fade_since(HOP * self.hops())
    }

    /// From 0 to 1 as the piece taken by a hop fades, which it does once it has been jumped.
    pub fn fading(&self, hop: usize) -> f64 {
        self.fade_since(if self.hops() == 0 { Duration::ZERO } else { HOP * hop as u32 + HOP / 2 })
    }

    fn fade_since(&self, moment: Duration) -> f64 {
        self.started.elapsed().saturating_sub(moment).div_duration_f64(AFTERGLOW).min(1.0)
    }

    /// The piece's centre and size while it travels.
    pub fn flight(&self, geometry: &Geometry) -> Option<((f64, f64), f64)> {
        let progress = self.started.elapsed().div_duration_f64(HOP);
        let [from, to, ..] = *self.slide.path.get(progress as usize..)? else { return None };
        let from = geometry.centre(from);
        let to = geometry.centre(to);
        let share = feel::ease(progress.fract());
        let height = if self.slide.taken.is_empty() { 0.0 } else { 4.0 * share * (1.0 - share) };
        let centre = (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share);
        Some((centre, 1.0 + LIFT * height))
    }
}
