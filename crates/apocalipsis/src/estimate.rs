//! Lower bounds on the steps left, which let the solver pass over hopeless lines.
//!
//! They come from an easier game: the zombies never bite, they shade every cell that they could
//! ever reach, smoke to come puts out every light, a slide may stop on any of its mangos, and the
//! trail is only the cell just left. A bound that is too high would give a wrong par, so no pattern
//! here has a `_` arm or a `..`: a new rule must be allowed for by name.

use std::collections::VecDeque;

use crate::errands::{Errands, Pending};
use crate::grid::{CELLS, EVERYWHERE, cells, spread};
use crate::rules::{ENTERING, EXITS, Phase, Refusal, State, Stride, TURN};
use crate::{Cell, City, Direction};

/// More steps than any escape has.
pub(crate) const NEVER: u8 = CELLS as u8;

/// The easier game is the same again after this many turns.
const PERIOD: usize = 4;

/// The bound for Tom on a cell, by the turn within the [`PERIOD`] and the direction he came in.
type Table = [[[u8; 4]; PERIOD]; CELLS];

/// The bounds of one state and of those that follow it.
pub(crate) struct Estimate {
    errands: Errands,
    /// A table for each set of errands that are pending before Tom stops on the cell.
    tables: Vec<Table>,
}

impl Estimate {
    /// Searches the easier game backwards from the exits. Turns are counted from this state.
    pub fn new(state: &State) -> Self {
        let mut easier = easier_game(state);
        let survivable: [u128; PERIOD] = std::array::from_fn(|_| play_easier_turn(&mut easier));
        debug_assert_eq!(easier, easier_game(state), "the period is wrong");

        let errands = Errands::of(state);
        let mut tables = vec![[[[NEVER; 4]; PERIOD]; CELLS]; errands.sets()];
        let done_on: [Pending; CELLS] =
            std::array::from_fn(|cell| errands.done_on(Cell(cell as u8)));
        let mut queue = VecDeque::new();
        for exit in cells(EXITS) {
            tables[0][usize::from(exit.0)] = [[0; 4]; PERIOD];
            for came in Direction::ALL {
                queue.extend((0..PERIOD).map(|turn| (0, exit, turn, came, 0)));
            }
        }
        while let Some((pending, cell, turn, came, steps_left)) = queue.pop_front() {
            let earlier_turn = (turn + PERIOD - 1) % PERIOD;
            if survivable[earlier_turn] & cell.bit() == 0 || steps_left == NEVER {
                continue;
            }
            let back = came.turned(2);
            for from in origins(&state.city, cell, back) {
                // Out of the Metro he may turn any way.
                let can_turn_back = state.city.stations & from.bit() != 0;
                for before in sets_that_leave(pending, done_on[usize::from(from.0)]) {
                    for way in
                        Direction::ALL.into_iter().filter(|&way| way != back || can_turn_back)
                    {
                        let known =
                            &mut tables[before][usize::from(from.0)][earlier_turn][way as usize];
                        if *known == NEVER {
                            *known = steps_left + 1;
                            queue.push_back((before, from, earlier_turn, way, steps_left + 1));
                        }
                    }
                }
            }
        }
        Self { errands, tables }
    }

    /// The bound once Tom has taken a stride from a state, in this turn, of which the first is 1.
    pub fn steps_left(&self, state: &State, stride: Stride, turn: usize) -> usize {
        let table = &self.tables[self.errands.pending(state)];
        table[usize::from(stride.last.0)][turn % PERIOD][stride.direction as usize].into()
    }
}

/// The sets of errands of which `left` remains once `done` are dealt with.
fn sets_that_leave(left: Pending, done: Pending) -> impl Iterator<Item = Pending> {
    let parts = std::iter::successors(Some(done), move |part| Some(part.checked_sub(1)? & done));
    parts.filter(move |_| left & done == 0).map(move |part| left | part)
}

/// The cells from which a step can end on this one. `back` is the opposite of its direction.
fn origins(city: &City, cell: Cell, back: Direction) -> impl Iterator<Item = Cell> {
    let is_a_station = city.stations & cell.bit() != 0;
    let entered =
        if is_a_station { cells(city.stations ^ cell.bit()).next().unwrap_or(cell) } else { cell };
    let mangos = city.mangos;
    let over_mangos =
        move |nearer: &Cell| nearer.neighbour(back).filter(|_| mangos & nearer.bit() != 0);
    std::iter::successors(entered.neighbour(back), over_mangos)
}

/// The bound with nothing in Tom's way.
pub(crate) fn distance_to_an_exit(state: &State) -> usize {
    if state.city.mangos | state.city.stations != 0 {
        return 1;
    }
    cells(EXITS).map(|exit| exit.distance(state.city.tom)).min().unwrap_or(NEVER).into()
}

/// Whether the obstacles, with the whole trail, leave no way to some photograph or to an exit.
pub(crate) fn is_cut_off(state: &State) -> bool {
    let (photographs, stations) = (state.city.photographs, state.city.stations);
    let open = !state.closed_to_tom();
    let mut reached = state.city.tom.bit();
    while reached & EXITS == 0 || photographs & !reached != 0 {
        let ride = if reached & stations != 0 { stations } else { 0 };
        let further = reached | (spread(reached & !EXITS) | ride) & open;
        if further == reached {
            return true;
        }
        reached = further;
    }
    false
}

/// The start of the easier game, with a zombie on every cell that one could ever reach.
fn easier_game(state: &State) -> State {
    // The bounds in this file hold while only mangos and stations take Tom past the next cell, no
    // obstacle ever goes away, and only zombies and smoke cast new shade. Whatever is added to these
    // two types must keep to that, or the bounds must change with it.
    let State {
        city,
        walls: _,
        trail: _,
        awake: _,
        freed: _,
        smoke: _,
        smoke_left,
        sorcerers_trail: _,
    } = *state;
    let City {
        tom: _,
        barricades: _,
        mut zombies,
        detectors,
        photographs: _,
        mangos: _,
        stations: _,
        bewitched: _,
        flares,
        sorcerer: _,
    } = city;

    let open = !state.closed_to_zombies();
    while spread(zombies) & open & !zombies != 0 {
        zombies |= spread(zombies) & open;
    }
    let detectors = if flares != 0 || smoke_left > 0 { [0; 4] } else { detectors };
    State { city: City { zombies, detectors, ..city }, ..*state }
}

/// Plays a turn of the easier game, and gives the cells that Tom could have stepped to in it
/// without losing.
fn play_easier_turn(easier: &mut State) -> u128 {
    let mut playing = EVERYWHERE;
    for (refusal, closed) in easier.obstacles() {
        match refusal {
            Refusal::Barricade
            | Refusal::Detector
            | Refusal::Neighbour
            | Refusal::Sorcerer
            | Refusal::SorcerersTrail => playing &= !closed,
            // The search keeps Tom on the map and from stepping straight back.
            Refusal::Edge | Refusal::Trail | Refusal::GameOver => {}
            // The errands stand for these.
            Refusal::PhotographsLeft | Refusal::NeighboursLeft => {}
        }
    }
    let mut escaped = 0;
    for phase in ENTERING.into_iter().chain(TURN) {
        match phase {
            Phase::Detect => playing &= !lit_cells(easier),
            Phase::Escape => {
                escaped |= playing & EXITS;
                playing &= !EXITS;
            }
            Phase::TurnDetectors => easier.turn_detectors(),
            // These only ever hinder Tom, so leaving them out makes no escape longer.
            Phase::Bite | Phase::Trap | Phase::MoveSorcerer => {}
            // The zombies and the smoke are already wherever they could help Tom.
            Phase::MoveZombies | Phase::WakeZombies | Phase::FreeNeighbours | Phase::PickUp => {}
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
