//! Which exercises have been solved.

use std::collections::BTreeSet;

use draughts::Position;
use draughts_study::lessons::LESSONS;
use serde::{Deserialize, Serialize};
use store::{Document, Place};

/// What has been solved.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The FEN of each puzzle or problem, and the id of each lesson.
    pub solved: BTreeSet<String>,
}

impl Document for Progress {
    const PLACE: Place = Place::Data;
    const NAME: &'static str = "damas-study.toml";
    const VERSION: u32 = 1;

    fn drop_impossible(&mut self) {
        self.solved.retain(|id| {
            let is_fen = id.parse().is_ok_and(|position: Position| position.to_string() == *id);
            is_fen || LESSONS.iter().any(|lesson| lesson.id == id)
        });
    }
}
