//! Slow work, done away from the interface's thread.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use draughts::pdn::Record;
use draughts::{Choice, Game, Move, Outcome, Position, Side};
use draughts_engine::{Analysis, Endgames, Engine, Level, Search, Verdict};
use draughts_study::analyst::Analyst;
use draughts_study::problem::{Attempt, Goal, Ruling};
use draughts_study::review::Review;
use draughts_study::{game_from, tables};
use messages::Text;

use super::endgames::Shelf;
use super::{Collection, Damas, Dialog, Effect, Event, Purpose};

/// How many lines the analysis board shows.
pub const LINES: usize = 3;

/// The nodes behind a hint.
const ADVICE_NODES: u64 = 1_000_000;

/// The share of a review's progress that goes to building tables, when it has to.
const BUILDING_SHARE: f64 = 0.5;

pub(super) enum Task {
    /// The computer's move, with a seed for the book.
    Move(Game, Level, u64),
    Answer(Game, Level),
    WeighDraw(Game, Level, Side),
    /// Nothing but the wait before a move that is already known.
    Pace(Move),
    Hint(Game),
    /// The best lines, through so many nodes.
    Analyse(Position, u64),
    /// The goal of a problem, given the result in its file.
    SetGoal(Game, Option<Outcome>),
    /// The ruling on a problem's last move, given the solution in its file.
    Rule(Game, Goal, Vec<Move>),
    /// The replies that punish a last move which is known to be wrong.
    Refute(Game),
    Review(Box<Record>),
    BuildTables(u32),
    Read(PathBuf),
    ReadFinished(Vec<PathBuf>),
}

pub(super) enum Finding {
    Move(Option<Move>),
    Answer(Option<Choice>),
    Draw { accepted: bool },
    Hint(Option<Move>),
    Lines(Vec<Analysis>, Option<Verdict>),
    Goal(Goal),
    Ruling(Option<Ruling>),
    Review(Option<Review>),
    Tables(Result<(), Text>),
    File(Option<Result<Collection, Text>>),
    Finished(Collection),
}

/// What a job and the screen tell each other while it runs. It is also the job's identity.
#[derive(Default)]
struct Signal {
    stop: AtomicBool,
    /// The bits of the share that is done.
    progress: AtomicU64,
}

/// Work to run on any thread.
pub struct Job {
    task: Task,
    signal: Arc<Signal>,
    shelf: Shelf,
}

/// What a [`Job`] found.
pub struct Report {
    finding: Finding,
    signal: Arc<Signal>,
}

/// A job that the screen waits for. Dropping it cancels the job.
pub(super) struct Running(Arc<Signal>);

impl Running {
    /// Makes a search answer with what it has.
    pub fn hurry(&self) {
        self.0.stop.store(true, Relaxed);
    }

    /// The share that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        f64::from_bits(self.0.progress.load(Relaxed))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.hurry();
    }
}

impl Job {
    /// Whether this is the computer's turn, whose result should wait for the board to be still.
    pub fn is_play(&self) -> bool {
        matches!(self.task, Task::Move(..) | Task::Answer(..) | Task::WeighDraw(..) | Task::Pace(_))
    }

    /// Whether it has been told to stop.
    pub fn is_cancelled(&self) -> bool {
        self.signal.stop.load(Relaxed)
    }

    /// Does the work, and gives the event to hand back.
    pub fn run(self) -> Event {
        let Self { task, signal, shelf } = self;
        let (stop, advice) = (&signal.stop, Search::for_nodes(ADVICE_NODES));
        let tell = |share: f64| signal.progress.store(share.to_bits(), Relaxed);
        let player = |level: Level| Engine::new(shelf.tables(level.table_pieces()));
        let tables_for = |position: Position| {
            if tables::serve_position(&position) {
                shelf.with_unasked(|_| !stop.load(Relaxed))
            } else {
                shelf.tables(Endgames::MOST_PIECES)
            }
        };
        let analyst = |game: &Game| Analyst::new(tables_for(game.position()), stop);
        let finding = match task {
            Task::Move(game, level, seed) => {
                let found =
                    player(level).best_move(Search::at_level(level).with_book(seed), &game, stop);
                Finding::Move(found.map(|found| found.best))
            }
            Task::Answer(game, level) => Finding::Answer(player(level).answer_missed_capture(
                Search::at_level(level),
                &game,
                stop,
            )),
            Task::WeighDraw(game, level, side) => Finding::Draw {
                accepted: player(level).accepts_draw(Search::at_level(level), &game, side, stop),
            },
            Task::Pace(known) => Finding::Move(Some(known)),
            Task::Hint(game) => {
                let found = Engine::new(tables_for(game.position())).best_move(advice, &game, stop);
                Finding::Hint(found.map(|found| found.best))
            }
            Task::Analyse(position, nodes) => {
                let endgames = tables_for(position);
                let verdict = endgames.probe(&position);
                let search = Search::for_nodes(nodes);
                let game = game_from(position);
                let lines = Engine::new(endgames).best_lines(search, &game, LINES, stop, |_| {});
                Finding::Lines(lines, verdict)
            }
            Task::SetGoal(game, result) => {
                Finding::Goal(Goal::of(&mut analyst(&game), &game, result))
            }
            Task::Rule(game, goal, solution) => {
                let attempt = Attempt::weigh(&mut analyst(&game), &game);
                Finding::Ruling(attempt.map(|attempt| attempt.ruling(goal, &solution)))
            }
            Task::Refute(game) => {
                let attempt = Attempt::weigh(&mut analyst(&game), &game);
                Finding::Ruling(attempt.map(|attempt| Ruling::Refuted(attempt.refutation())))
            }
            Task::Review(record) => Finding::Review(review(&record, &shelf, stop, tell)),
            Task::BuildTables(pieces) => Finding::Tables(shelf.build(pieces, |share| {
                tell(share);
                !stop.load(Relaxed)
            })),
            Task::Read(path) => Finding::File(Collection::read(&path, stop).transpose()),
            Task::ReadFinished(files) => Finding::Finished(Collection::of_single_games(files)),
        };
        Event::Finished(Report { finding, signal })
    }
}

/// Reviews a game, after building the tables that its ending needs.
fn review(
    record: &Record,
    shelf: &Shelf,
    stop: &AtomicBool,
    tell: impl Fn(f64) + Sync,
) -> Option<Review> {
    let mut endgames = shelf.tables(Endgames::MOST_PIECES);
    let mut done = 0.0;
    if tables::serve_review(record) && endgames.pieces() < tables::UNASKED_PIECES {
        endgames = shelf.with_unasked(|share| {
            tell(share * BUILDING_SHARE);
            !stop.load(Relaxed)
        });
        done = BUILDING_SHARE;
    }
    let mut analyst = Analyst::new(endgames, stop);
    Review::of(record, &mut analyst, None, |share| tell(done + share * (1.0 - done)))
}

impl Damas {
    /// Starts a job, which lasts as long as what this returns is kept.
    pub(super) fn launch(&mut self, task: Task) -> Running {
        let signal = Arc::new(Signal::default());
        self.effects.push(Effect::Work(Job {
            task,
            signal: Arc::clone(&signal),
            shelf: self.shelf.clone(),
        }));
        Running(signal)
    }

    /// Starts the job that the board or a dialog waits for, in place of any other.
    pub(super) fn begin(&mut self, task: Task) {
        self.job = Some(self.launch(task));
    }

    /// Acts on a report, unless it comes from a job that was cancelled.
    pub(super) fn receive(&mut self, report: Report) {
        let is_its = |running: &mut Running| Arc::ptr_eq(&running.0, &report.signal);
        if [&mut self.job, &mut self.reviewing, &mut self.building]
            .into_iter()
            .all(|job| job.take_if(is_its).is_none())
        {
            return;
        }
        match report.finding {
            Finding::Tables(built) => self.tables_were_built(built),
            Finding::File(Some(read)) => self.file_was_read(read),
            Finding::Finished(games) => self.show(Dialog::Pick(Arc::new(games), Purpose::Finished)),
            finding if self.study.is_some() => self.study_finding(finding),
            Finding::Move(Some(chosen)) => self.make_move(chosen, 0),
            Finding::Answer(Some(choice)) => self.answer_missed_capture(choice),
            Finding::Draw { accepted } => self.answer_draw(accepted),
            Finding::Hint(advice) => self.receive_hint(advice),
            _ => {}
        }
        self.mend_tables();
    }
}
