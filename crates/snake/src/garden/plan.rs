//! What each garden is like before the snake moves.

use crate::{Cell, Direction, Field};

/// The gardens, with a blank line between them. Each has a line with its pills, the most steps for
/// three stars and any special pills, and then its rows: `#` hedge, `S` the snake's head, `G` gate,
/// `A` and `B` the two ends of a burrow, `H` a hedgehog and `:` the rest of its round.
const PLANS: &str = include_str!("gardens.txt");

/// How many gardens a season has.
const SEASON: usize = 6;

/// How many there are in all.
pub const GARDENS: usize = SEASON * Season::ALL.len();

/// The most stars that one gives.
pub const MOST_STARS: u32 = 3;

/// The most that all give together.
pub const ALL_STARS: u32 = MOST_STARS * GARDENS as u32;

/// A quarter of the gardens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "they are the seasons")]
pub enum Season {
    Spring,
    Summer,
    Autumn,
    Winter,
}

impl Season {
    /// All four, in the order of the gardens.
    pub const ALL: [Self; 4] = [Self::Spring, Self::Summer, Self::Autumn, Self::Winter];

    /// The numbers of its gardens.
    pub fn gardens(self) -> impl Iterator<Item = usize> {
        (1..=SEASON).map(move |own| self as usize * SEASON + own)
    }
}

/// A garden. Results are stored under its number, so a released one must not change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Garden {
    /// Its number, from 1.
    pub number: usize,
    /// Its bounds and its hedges.
    pub field: Field,
    /// Where the head starts, heading right.
    pub start: Cell,
    /// The way out.
    pub gate: Cell,
    /// The two ends of each burrow.
    pub burrows: Vec<[Cell; 2]>,
    /// The cells that each hedgehog walks, in order.
    pub rounds: Vec<Vec<Cell>>,
    /// How many pills open the gate.
    pub pills: u32,
    /// The most steps that earn every star.
    pub par: u64,
    /// Whether golden pills appear in it.
    pub has_golden: bool,
    /// Whether pills that shorten do.
    pub has_shortening: bool,
}

impl Garden {
    /// The one with a number from 1.
    pub fn numbered(number: usize) -> Option<Self> {
        let (heading, rows) = PLANS.split("\n\n").nth(number.checked_sub(1)?)?.split_once('\n')?;
        let words: Vec<_> = heading.split(' ').collect();
        let mut field = Field::new(rows.find('\n')? as i32, rows.lines().count() as i32);
        let symbols: Vec<_> = field.cells().zip(rows.lines().flat_map(str::chars)).collect();
        field.blocked = symbols.iter().map(|&(_, symbol)| symbol == '#').collect();
        let all = |wanted: char| -> Vec<Cell> {
            symbols.iter().filter(|own| own.1 == wanted).map(|own| own.0).collect()
        };
        Some(Self {
            number,
            field,
            start: all('S').pop()?,
            gate: all('G').pop()?,
            burrows: ['A', 'B'].into_iter().filter_map(|end| all(end).try_into().ok()).collect(),
            rounds: all('H').into_iter().map(|first| round_from(first, &all(':'))).collect(),
            pills: words.first()?.parse().ok()?,
            par: words.get(1)?.parse().ok()?,
            has_golden: words.contains(&"golden"),
            has_shortening: words.contains(&"shortening"),
        })
    }

    /// Its season.
    pub fn season(&self) -> Season {
        Season::ALL[(self.number - 1) / SEASON]
    }

    /// The stars for getting out in so many steps: three within the par, and two within half as
    /// many again.
    pub fn stars(&self, steps: u64) -> u32 {
        1 + u32::from(steps <= self.par) + u32::from(steps <= self.par * 3 / 2)
    }

    /// The other end of the burrow that has an end on a cell.
    pub fn other_end(&self, cell: Cell) -> Option<Cell> {
        let ends = self.burrows.iter().find(|ends| ends.contains(&cell))?;
        ends.iter().copied().find(|&end| end != cell)
    }

    /// Whether a pill may lie on a cell.
    pub(super) fn is_lawn(&self, cell: Cell) -> bool {
        self.field.is_open(cell)
            && cell != self.gate
            && self.other_end(cell).is_none()
            && !self.rounds.iter().flatten().any(|&own| own == cell)
    }
}

/// Follows a track from a cell for as long as it goes on.
fn round_from(first: Cell, track: &[Cell]) -> Vec<Cell> {
    let mut round = vec![first];
    while let Some(next) = Direction::ALL
        .map(|way| way.from(round[round.len() - 1]))
        .into_iter()
        .find(|cell| track.contains(cell) && !round.contains(cell))
    {
        round.push(next);
    }
    round
}
