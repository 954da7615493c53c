//! The engine's opinion of the position on the analysis board, which deepens by stages.

use draughts::{Position, Side};
use draughts_engine::{Analysis, Engine, Search, Verdict};
use draughts_study::analyst::Analyst;
use draughts_study::{game_from, score};

use crate::damas::context::Context;
use crate::shell::{JobSlot, Report};

/// How many lines the analysis board shows.
pub const LINES: usize = 3;

/// A position is searched through each of these numbers of nodes in turn, and then no further.
const EFFORTS: [u64; 4] = [20_000, 400_000, 4_000_000, 20_000_000];

/// What is known of a position.
#[derive(Default)]
pub struct Evaluation {
    /// The best lines, the best first.
    pub lines: Vec<Analysis>,
    /// What the endgame tables say.
    pub verdict: Option<Verdict>,
    /// Black's latest score, which keeps the bar still until that of the next position is known.
    pub score: i32,
    /// How many of the [`EFFORTS`] have been spent.
    efforts_spent: usize,
    job: JobSlot<(Vec<Analysis>, Option<Verdict>)>,
}

/// A score of the side to move, as Black's.
pub fn for_black(score: i32, turn: Side) -> i32 {
    if turn == Side::Black { score } else { -score }
}

impl Evaluation {
    /// Whether the first search has ended.
    pub fn is_known(&self) -> bool {
        self.efforts_spent > 0
    }

    /// Starts again, for another position.
    pub fn forget(&mut self) {
        *self = Self { score: self.score, ..Self::default() };
    }

    /// Stops the search under way.
    pub fn pause(&mut self) {
        self.job.cancel();
    }

    /// Starts the next search, unless one is under way or the last has been made.
    pub fn deepen(&mut self, position: Position, context: &mut Context) {
        let Some(&nodes) = EFFORTS.get(self.efforts_spent) else { return };
        if self.job.is_running() {
            return;
        }
        let endgames = context.endgames.clone();
        context.run(self.job.start(move |monitor| {
            let tables = endgames.tables_for(&position, monitor);
            let verdict = tables.probe(&position);
            let search = Search::for_nodes(nodes);
            let game = game_from(position);
            let analyst = Analyst::new(tables.clone(), &monitor.stop);
            let mut lines =
                Engine::new(tables).best_lines(search, &game, LINES, &monitor.stop, |_| {});
            for found in &mut lines {
                found.line = analyst.extended_line(search, &game, std::mem::take(&mut found.line));
            }
            (lines, verdict)
        }));
    }

    /// Takes the result of its search, in a position with this side to move.
    pub fn receive(&mut self, report: &Report, turn: Side) {
        let Some((lines, verdict)) = self.job.finish(report) else { return };
        let score = match lines.first() {
            Some(best) => best.score,
            None if verdict == Some(Verdict::Win(Some(0))) => score::WON,
            None => -score::WON,
        };
        let are_all_proved = lines.iter().all(|line| score::plies_left(line.score).is_some());
        let is_settled = verdict == Some(Verdict::Draw) || (verdict.is_some() && are_all_proved);
        self.efforts_spent = if is_settled { EFFORTS.len() } else { self.efforts_spent + 1 };
        self.score = for_black(score, turn);
        self.lines = lines;
        self.verdict = verdict;
    }
}
