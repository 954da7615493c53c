//! The places that Tom must visit before he leaves, as far as the estimate counts them.

use crate::Cell;
use crate::grid::cells;
use crate::rules::{State, earshot};

/// Each errand doubles the estimate's table, so any more than this many are left out of it.
const MOST_ERRANDS: usize = 6;

/// Some errands, as a bit for each.
pub(crate) type Pending = usize;

/// Something that waits on a cell, and the cells on which Tom deals with it.
struct Errand {
    cell: u128,
    is_a_photograph: bool,
    reach: u128,
}

/// The errands of a state, and so of every later one.
pub(crate) struct Errands(Vec<Errand>);

impl Errands {
    /// Each photograph, and each bewitched sleeper, whose earshot he must stop in on the way to
    /// freeing it. Over mangos he may slide past one, and so then they do not count.
    pub fn of(state: &State) -> Self {
        let photograph =
            |cell: Cell| Errand { cell: cell.bit(), is_a_photograph: true, reach: cell.bit() };
        let sleeper =
            |cell: Cell| Errand { cell: cell.bit(), is_a_photograph: false, reach: earshot(cell) };
        let sleepers = cells(sleepers(state))
            .filter(|cell| state.city.mangos == 0 && earshot(*cell) & state.city.tom.bit() == 0);
        let all = cells(state.city.photographs).map(photograph).chain(sleepers.map(sleeper));
        Self(all.take(MOST_ERRANDS).collect())
    }

    /// How many different sets of them there are.
    pub fn sets(&self) -> usize {
        1 << self.0.len()
    }

    /// Those that a state still has.
    pub fn pending(&self, state: &State) -> Pending {
        self.those(|errand| {
            let waiting =
                if errand.is_a_photograph { state.city.photographs } else { sleepers(state) };
            waiting & errand.cell != 0
        })
    }

    /// Those that Tom deals with by stopping on a cell.
    pub fn done_on(&self, cell: Cell) -> Pending {
        self.those(|errand| errand.reach & cell.bit() != 0)
    }

    fn those(&self, fits: impl Fn(&Errand) -> bool) -> Pending {
        self.0.iter().enumerate().map(|(place, errand)| usize::from(fits(errand)) << place).sum()
    }
}

fn sleepers(state: &State) -> u128 {
    state.city.bewitched & !state.awake
}
