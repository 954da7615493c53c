//! Slow work, done away from the interface's thread.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use draughts::{Choice, Game, Move, Side};
use draughts_engine::{Level, Search};
use messages::Text;

use super::{Collection, Damas, Effect, Event};

pub(super) enum Task {
    Move(Game, Level),
    Answer(Game, Level),
    WeighDraw(Game, Level, Side),
    Read(PathBuf),
}

enum Finding {
    Move(Option<Move>),
    Answer(Option<Choice>),
    Draw { accepted: bool },
    File(Result<Collection, Text>),
}

/// Work to run on any thread.
pub struct Job {
    task: Task,
    stop: Arc<AtomicBool>,
}

/// What a [`Job`] found.
pub struct Report {
    finding: Finding,
    /// The job's flag, which is also its identity.
    stop: Arc<AtomicBool>,
}

/// The job that the screen waits for. Dropping it cancels the job.
pub(super) struct Running(Arc<AtomicBool>);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

impl Job {
    /// Whether this is the computer's turn, whose result should wait for the board to be still.
    pub fn is_play(&self) -> bool {
        !matches!(self.task, Task::Read(_))
    }

    /// Whether the screen has lost interest in it.
    pub fn is_cancelled(&self) -> bool {
        self.stop.load(Relaxed)
    }

    /// Does the work, and gives the event to hand back.
    pub fn run(self) -> Event {
        let Self { task, stop } = self;
        let finding = match task {
            Task::Move(game, level) => Finding::Move(
                Search::at_level(level).best_move(&game, &stop).map(|found| found.best),
            ),
            Task::Answer(game, level) => {
                Finding::Answer(Search::at_level(level).answer_missed_capture(&game, &stop))
            }
            Task::WeighDraw(game, level, side) => {
                Finding::Draw { accepted: Search::at_level(level).accepts_draw(&game, side, &stop) }
            }
            Task::Read(path) => Finding::File(Collection::read(&path, &stop)),
        };
        Event::Finished(Report { finding, stop })
    }
}

impl Damas {
    /// Starts a job in place of any other.
    pub(super) fn begin(&mut self, task: Task) {
        let stop = Arc::new(AtomicBool::new(false));
        self.job = Some(Running(Arc::clone(&stop)));
        self.effects.push(Effect::Work(Job { task, stop }));
    }

    /// Acts on a report, unless it comes from a job that was cancelled.
    pub(super) fn receive(&mut self, report: Report) {
        if self.job.take_if(|running| Arc::ptr_eq(&running.0, &report.stop)).is_none() {
            return;
        }
        match report.finding {
            Finding::Move(Some(chosen)) => self.make_move(chosen, 0),
            Finding::Answer(Some(choice)) => self.answer_missed_capture(choice),
            Finding::Draw { accepted } => self.answer_draw(accepted),
            Finding::File(read) => self.file_was_read(read),
            Finding::Move(None) | Finding::Answer(None) => {}
        }
    }
}
