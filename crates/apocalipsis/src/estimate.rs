//! Lower bounds on the steps left, which let the solver pass over hopeless lines.
//!
//! They come from an easier game: the zombies never bite, they shade every cell that they could
//! ever reach, and the trail is only the cell just left. A bound that is too high would give a
//! wrong par, so no pattern here has a `_` arm or a `..`: a new rule must be allowed for by name.

use std::collections::VecDeque;

use crate::grid::{CELLS, EVERYWHERE, cells, spread};
use crate::rules::{EXITS, Phase, Refusal, State, TURN};
use crate::{Cell, City, Direction};

/// More steps than any escape has.
pub(crate) const NEVER: u8 = CELLS as u8;

/// The easier game is the same again after this many turns.
const PERIOD: usize = 4;

/// The bound for Tom on a cell, by the turn within the [`PERIOD`] and the direction he came in.
pub(crate) struct Estimate([[[u8; 4]; PERIOD]; CELLS]);

impl Estimate {
    /// Searches the easier game backwards from the exits. Turns are counted from this state.
    pub fn new(state: &State) -> Self {
        let mut easier = with_zombies_everywhere(state);
        let survivable: [u128; PERIOD] = std::array::from_fn(|_| play_easier_turn(&mut easier));
        debug_assert_eq!(easier, with_zombies_everywhere(state), "the period is wrong");

        let mut steps = [[[NEVER; 4]; PERIOD]; CELLS];
        let mut queue = VecDeque::new();
        for exit in cells(EXITS) {
            steps[usize::from(exit.0)] = [[0; 4]; PERIOD];
            for came in Direction::ALL {
                queue.extend((0..PERIOD).map(|turn| (exit, turn, came, 0)));
            }
        }
        while let Some((cell, turn, came, steps_left)) = queue.pop_front() {
            let earlier_turn = (turn + PERIOD - 1) % PERIOD;
            if survivable[earlier_turn] & cell.bit() == 0 || steps_left == NEVER {
                continue;
            }
            let back = came.turned(2);
            let Some(from) = cell.neighbour(back) else { continue };
            for came_earlier in Direction::ALL.into_iter().filter(|&way| way != back) {
                let known = &mut steps[usize::from(from.0)][earlier_turn][came_earlier as usize];
                if *known == NEVER {
                    *known = steps_left + 1;
                    queue.push_back((from, earlier_turn, came_earlier, steps_left + 1));
                }
            }
        }
        Self(steps)
    }

    /// The bound once Tom has come to a cell with the step of this turn, of which the first is 1.
    pub fn steps_left(&self, cell: Cell, turn: usize, came: Direction) -> usize {
        self.0[usize::from(cell.0)][turn % PERIOD][came as usize].into()
    }
}

/// The bound with nothing in Tom's way.
pub(crate) fn distance_to_an_exit(state: &State) -> usize {
    cells(EXITS).map(|exit| exit.distance(state.city.tom)).min().unwrap_or(NEVER).into()
}

/// Whether the obstacles, with the whole trail, leave no way to an exit.
pub(crate) fn is_cut_off(state: &State) -> bool {
    let open = !state.closed_to_tom();
    let mut reached = state.city.tom.bit();
    while reached & EXITS == 0 {
        let further = spread(reached) & open;
        if further == reached {
            return true;
        }
        reached = further;
    }
    false
}

/// The start of the easier game, with a zombie on every cell that one could ever reach.
fn with_zombies_everywhere(state: &State) -> State {
    // The bounds in this file hold while a step takes Tom to the next cell and no further, no
    // obstacle ever goes away, and only zombies cast new shade. Whatever is added to these two
    // types must keep to that, or the bounds must change with it.
    let State { city, walls: _, trail: _, awake: _ } = *state;
    let City { tom: _, barricades: _, mut zombies, detectors: _ } = city;

    let open = !state.closed_to_zombies();
    while spread(zombies) & open & !zombies != 0 {
        zombies |= spread(zombies) & open;
    }
    State { city: City { zombies, ..city }, ..*state }
}

/// Plays a turn of the easier game, and gives the cells that Tom could have stepped to in it
/// without losing.
fn play_easier_turn(easier: &mut State) -> u128 {
    let mut playing = EVERYWHERE;
    for (refusal, closed) in easier.obstacles() {
        match refusal {
            Refusal::Barricade | Refusal::Detector => playing &= !closed,
            // The search keeps Tom on the map and from stepping straight back.
            Refusal::Edge | Refusal::Trail | Refusal::GameOver => {}
        }
    }
    let mut escaped = 0;
    for phase in TURN {
        match phase {
            Phase::Detect => playing &= !lit_cells(easier),
            Phase::Escape => {
                escaped |= playing & EXITS;
                playing &= !EXITS;
            }
            Phase::TurnDetectors => easier.turn_detectors(),
            // These only ever lose the game, so leaving them out makes no escape longer.
            Phase::Bite | Phase::Trap => {}
            // The zombies are already wherever they could help Tom.
            Phase::MoveZombies | Phase::WakeZombies => {}
        }
    }
    playing | escaped
}

fn lit_cells(state: &State) -> u128 {
    let mut lit = 0;
    for facing in Direction::ALL {
        for detector in cells(state.city.detectors[facing as usize]) {
            lit |= state.light(detector, facing);
        }
    }
    lit
}
