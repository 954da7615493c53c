//! Recreo's engine as a Hub player.

use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use draughts::{Game, Move};
use draughts_engine::{Analysis, Endgames, Engine, Level, Search};
use draughts_study::tables;

use crate::{Limits, Player, Purpose, write_move};

const MOST_THREADS: u32 = 256;

/// An only move is not worth its time, and this many nodes give it a score and a line.
const NODES_FOR_AN_ONLY_MOVE: u64 = 10_000;

/// The engine and its parameters.
pub struct Computer {
    tables_folder: PathBuf,
    /// Applied to the engine when it is made.
    adjust: Box<dyn Fn(&mut Engine) + Send>,
    /// Made when first needed, since the parameters say which tables it reads.
    engine: Option<Engine>,
    table_pieces: u32,
    /// Whether the tables that the hardest level builds unasked have been seen to.
    has_unasked_tables: bool,
    threads: NonZeroUsize,
    level: Option<Level>,
    uses_book: bool,
}

impl Computer {
    /// A player whose endgame tables are in this folder.
    pub fn new(tables_folder: PathBuf) -> Self {
        Self::adjusted(tables_folder, |_| {})
    }

    /// The same, with a change to its engine.
    pub fn adjusted(tables_folder: PathBuf, adjust: impl Fn(&mut Engine) + Send + 'static) -> Self {
        Self {
            tables_folder,
            adjust: Box::new(adjust),
            engine: None,
            table_pieces: Endgames::MOST_PIECES,
            has_unasked_tables: false,
            threads: NonZeroUsize::MIN,
            level: None,
            uses_book: true,
        }
    }

    /// Builds the tables that the level needs to finish an ending, unless `tables` rules them out.
    fn add_unasked_tables(&mut self, game: &Game) {
        let is_needed =
            self.level.is_some_and(|level| tables::serve_level(level, &game.position()));
        if is_needed && !self.has_unasked_tables && self.table_pieces >= tables::UNASKED_PIECES {
            let mut endgames = Endgames::open(&self.tables_folder, self.table_pieces);
            // If they cannot be kept, they serve from memory.
            tables::complete(&mut endgames, |_| true).ok();
            let mut engine = Engine::new(endgames);
            (self.adjust)(&mut engine);
            self.engine = Some(engine);
            self.has_unasked_tables = true;
        }
    }

    fn engine(&mut self) -> &mut Engine {
        self.engine.get_or_insert_with(|| {
            let mut engine = match self.table_pieces {
                0 => Engine::default(),
                pieces => {
                    let mut endgames = Endgames::open(&self.tables_folder, pieces);
                    // If it cannot be mended, the smaller tables still serve.
                    endgames.damaged().map(|pieces| endgames.build(pieces, |_| true));
                    Engine::new(endgames)
                }
            };
            (self.adjust)(&mut engine);
            engine
        })
    }
}

/// Scores are in men. A win in `n` plies is `100 - n / 100`, and one with no distance below 90.
fn describe(found: &Analysis, seconds: f64) -> String {
    let hundredths = match found.score.abs() {
        20_000.. => found.score - found.score.signum() * 20_000,
        _ => found.score.clamp(-8_900, 8_900),
    };
    let score = f64::from(hundredths) / 100.0;
    let line = found.line.iter().copied().map(write_move);
    let Analysis { depth, nodes, .. } = found;
    let line = line.collect::<Vec<_>>().join(" ");
    let millions = *nodes as f64 / seconds.max(1e-6) / 1e6;
    format!(
        "depth={depth} score={score:.2} nodes={nodes} time={seconds:.3} nps={millions:.1} pv=\"{line}\""
    )
}

impl Player for Computer {
    fn introduction(&self) -> Vec<String> {
        vec![
            format!(
                "name=Recreo version={} author=\"{}\"",
                env!("CARGO_PKG_VERSION"),
                env!("CARGO_PKG_AUTHORS")
            ),
            "name=variant value=english type=enum values=\"english\"".into(),
            format!("name=book value={} type=bool", self.uses_book),
            format!(
                "name=level value={} type=int min=0 max={}",
                self.level.map_or(0, Level::number),
                Level::HARDEST.number()
            ),
            format!("name=tables value={} type=enum values=\"0 4 5 6\"", self.table_pieces),
            format!("name=threads value={} type=int min=1 max={MOST_THREADS}", self.threads),
        ]
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        let refusal = || format!("{name} cannot be {value}");
        match (name, value.parse::<u32>()) {
            ("variant", _) if ["english", "american", "normal"].contains(&value) => {}
            ("book", _) => self.uses_book = value.parse().map_err(|_| refusal())?,
            ("level", Ok(0)) => self.level = None,
            ("level", _) => {
                self.level = Some(value.parse().ok().and_then(Level::new).ok_or_else(refusal)?)
            }
            ("tables", Ok(pieces @ (0 | 4..=6))) => {
                self.table_pieces = pieces;
                self.engine = None;
                self.has_unasked_tables = false;
            }
            ("threads", Ok(1..=MOST_THREADS)) => {
                self.threads = value.parse().map_err(|_| refusal())?
            }
            ("variant" | "tables" | "threads", _) => return Err(refusal()),
            _ => return Err(format!("there is no parameter {name}")),
        }
        Ok(())
    }

    fn load(&mut self) {
        self.engine();
    }

    fn prepare(&mut self) {
        self.engine().forget();
    }

    fn think(
        &mut self,
        game: &Game,
        limits: Limits,
        purpose: Purpose,
        stop: &AtomicBool,
        info: &dyn Fn(String),
    ) -> Vec<Move> {
        /// Depths that take less than this many seconds are not worth a line each.
        const FIRST_REPORT: f64 = 0.05;
        let mut search = self.level.map_or(limits.search(), Search::at_level).threads(self.threads);
        let saves_time = limits.is_timed() && purpose == Purpose::Play;
        if saves_time && game.position().legal_moves().len() == 1 {
            search = search.within_nodes(NODES_FOR_AN_ONLY_MOVE);
        }
        // Whoever asks only for a depth or for nodes wants a search that can be repeated.
        if self.uses_book && saves_time {
            search = search.with_book(RandomState::new().hash_one(()));
        }
        self.add_unasked_tables(game);
        let engine = self.engine();
        let start = Instant::now();
        let report = |lines: &[Analysis], after: f64| {
            let seconds = start.elapsed().as_secs_f64();
            lines
                .iter()
                .filter(|_| seconds >= after)
                .for_each(|found| info(describe(found, seconds)));
        };
        let mut lines =
            engine.best_lines(search, game, 1, stop, |lines| report(lines, FIRST_REPORT));
        report(&lines, 0.0);
        lines.pop().map_or_else(Vec::new, |found| found.line)
    }
}
