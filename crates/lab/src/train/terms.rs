//! What the network's rows are made of while they are fitted.
//!
//! Most fillings of a region are rare. So a row is the sum of a term of its own and of others that
//! it shares with the rows that agree with it in part.

use std::collections::HashMap;

use draughts_engine::training::network::ROWS;
use draughts_engine::training::patterns::{
    COMPANIES, FIRST_BALANCE, FIRST_KING, PATTERNS, QUAD_FILLINGS, REGION_FILLINGS,
};

/// The four regions that cover the board once between them.
const CORNERS: [usize; 4] = [0, 2, 6, 8];

/// A summand of some rows.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Term {
    /// One row's alone.
    Own(usize),
    /// For a filling of so many of a region's squares, from the first one named.
    Part { region: usize, first: u32, squares: u32, filling: usize },
    /// For a king of one side on one square.
    King(usize),
    /// In every position's sum, once.
    Bias,
    /// In every stage's row.
    EveryStage,
}

fn terms_of(row: usize) -> Vec<Term> {
    let shared = match row {
        ..FIRST_KING => parts_of(row / REGION_FILLINGS, row % REGION_FILLINGS),
        FIRST_KING..FIRST_BALANCE => vec![Term::King((row - FIRST_KING) / COMPANIES)],
        FIRST_BALANCE..PATTERNS => vec![Term::Bias],
        _ => vec![Term::EveryStage],
    };
    [Term::Own(row)].into_iter().chain(shared).collect()
}

/// A region's top and bottom six squares. A corner also has its quads and its pieces.
fn parts_of(region: usize, whole: usize) -> Vec<Term> {
    let filling = |first, squares| whole / 3_usize.pow(first) % 3_usize.pow(squares);
    let mut spans = vec![(0, 6), (2, 6)];
    if CORNERS.contains(&region) {
        let quad = QUAD_FILLINGS.ilog(3);
        spans.extend([(0, quad), (quad, quad)]);
        spans.extend((0..2 * quad).filter(|&square| filling(square, 1) != 0).map(|at| (at, 1)));
    }
    let part =
        |(first, squares)| Term::Part { region, first, squares, filling: filling(first, squares) };
    spans.into_iter().map(part).collect()
}

/// Every term, numbered.
pub(super) struct Terms {
    pub all: Vec<Term>,
    numbers: Vec<u32>,
    /// Where each row's numbers begin, and where the last one's end.
    starts: Vec<u32>,
}

impl Terms {
    pub fn new() -> Self {
        let mut all = Vec::new();
        let mut numbers = Vec::new();
        let mut starts = vec![0];
        let mut known = HashMap::new();
        for row in 0..ROWS {
            numbers.extend(terms_of(row).into_iter().map(|term| {
                *known.entry(term).or_insert_with(|| {
                    all.push(term);
                    all.len() as u32 - 1
                })
            }));
            starts.push(numbers.len() as u32);
        }
        Self { all, numbers, starts }
    }

    /// The numbers of the terms that add up to a row.
    #[inline(always)]
    pub fn of(&self, row: usize) -> &[u32] {
        &self.numbers[self.starts[row] as usize..self.starts[row + 1] as usize]
    }
}
