//! The numbers that shape the search. Each turns its feature off at zero, so that a match can
//! show what the feature is worth.

/// How the search spends its effort.
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// From this depth, positions go through the transposition table.
    pub table_depth: i32,
    /// How steeply late moves are reduced, in hundredths.
    pub reduction: i32,
    /// ProbCut: how far a shallow search must pass beta for the deep one to be skipped.
    pub probcut: i32,
    /// Near the horizon, how far an estimate must pass beta for the search to be skipped. Each ply
    /// of depth adds half as much again.
    pub futility: i32,
    /// Whether an only capture costs no depth.
    pub free_captures: i32,
    /// The first window round the last depth's score reaches this far to each side.
    pub aspiration: i32,
    /// With this many pieces or fewer, a winning lead is played to finish the game.
    pub finishing: i32,
}

impl Tuning {
    /// What the engine plays with.
    pub const BEST: Self = Self {
        table_depth: 1,
        reduction: 125,
        probcut: 18,
        futility: 10,
        free_captures: 1,
        aspiration: 6,
        finishing: 6,
    };

    /// Every line to the same depth, as the lower levels look.
    pub const PLAIN: Self = Self {
        table_depth: 2,
        reduction: 0,
        probcut: 0,
        futility: 0,
        free_captures: 0,
        aspiration: 0,
        finishing: 0,
    };

    /// The numbers for a search that starts with so many pieces. An ending is won by quiet moves
    /// whose point comes late, and pruning would hide them.
    pub(crate) fn with_pieces(self, pieces: u32) -> Self {
        if pieces as i32 > self.finishing {
            return self;
        }
        Self { reduction: self.reduction / 2, probcut: 0, futility: 0, ..self }
    }
}
