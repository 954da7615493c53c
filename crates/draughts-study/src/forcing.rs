//! What a side can force against every reply. It counts pieces and crowns and nothing else, so it
//! can prove what one line of the engine's only suggests.

use std::cmp::Reverse;

use draughts::{Move, Position, Side};

use crate::material;

/// A proof of this many plies is always quick.
pub const HORIZON: usize = 10;

/// A proof gives up after this many positions.
const NODES: u64 = 400_000;

/// A proof remembers this many positions.
const SLOTS: usize = 1 << 16;

/// What a side is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// The game, or this lead in pieces after so many plies and the captures that follow them.
    Lead(i32),
    /// A new king within so many plies.
    Crown,
}

/// What is remembered of a position.
#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    plies: u8,
    /// Whether the side to move got its way.
    succeeds: bool,
    /// The name of the last move that did.
    best: u16,
}

/// A search for whether one side can force one aim.
pub struct Proof {
    side: Side,
    aim: Aim,
    nodes_left: u64,
    table: Vec<Entry>,
    /// How often each side's moves have succeeded, by their names.
    successes: [Vec<u32>; 2],
    /// The moves of every position on the line being searched.
    moves: Vec<Move>,
}

fn name_of(chosen: Move) -> u16 {
    u16::from(chosen.from().number() - 1) * 32 + u16::from(chosen.to().number() - 1)
}

/// Whether a side can be sure of this lead in pieces, or of the game, after so many plies and the
/// captures that follow them.
pub fn secures_lead(position: &Position, side: Side, lead: i32, plies: usize) -> bool {
    let mut proof = Proof { nodes_left: u64::MAX, ..Proof::new(side, Aim::Lead(lead)) };
    proof.holds(position, plies) == Some(true)
}

impl Proof {
    /// One that has searched nothing yet.
    pub fn new(side: Side, aim: Aim) -> Self {
        Self {
            side,
            aim,
            nodes_left: NODES,
            table: vec![Entry::default(); SLOTS],
            successes: [vec![0; 32 * 32], vec![0; 32 * 32]],
            moves: Vec::new(),
        }
    }

    /// Lets it search as many positions again.
    pub fn renew(&mut self) {
        self.nodes_left = NODES;
    }

    /// Whether the aim can be forced in so many plies. There is no answer once it has given up.
    pub fn holds(&mut self, position: &Position, plies: usize) -> Option<bool> {
        // The shorter searches tell the longer one which moves to try first.
        for shorter in (plies % 2..plies).step_by(2) {
            self.mover_succeeds(position, position.key(), shorter)?;
        }
        let succeeds = self.mover_succeeds(position, position.key(), plies)?;
        Some(succeeds == (position.turn() == self.side))
    }

    /// Whether the side to move can force the aim if it is its own, or else prevent it.
    fn mover_succeeds(&mut self, position: &Position, key: u64, plies: usize) -> Option<bool> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        let is_own = position.turn() == self.side;
        match self.aim {
            Aim::Lead(lead) if plies == 0 => return Some(keeps_lead(position, self.side, lead)),
            Aim::Crown if plies == 0 || !position.can_move() => return Some(!is_own),
            _ => {}
        }
        let slot = key as usize % SLOTS;
        let known = Some(self.table[slot]).filter(|entry| entry.key == key);
        if let Some(entry) = known.filter(|entry| usize::from(entry.plies) == plies) {
            return Some(entry.succeeds);
        }
        let first = self.moves.len();
        position.for_each_move(|chosen| self.moves.push(chosen));
        let successes = &self.successes[position.turn() as usize];
        self.moves[first..].sort_unstable_by_key(|&chosen| {
            let name = name_of(chosen);
            let was_best = known.is_some_and(|entry| entry.best == name);
            Reverse((was_best, chosen.captured().len(), successes[usize::from(name)]))
        });
        let found = self.first_success(position, key, plies, first);
        self.moves.truncate(first);
        let found = found?;
        if let Some(name) = found {
            self.successes[position.turn() as usize][usize::from(name)] += plies as u32;
        }
        let best = found.or(known.map(|entry| entry.best)).unwrap_or_default();
        self.table[slot] = Entry { key, plies: plies as u8, succeeds: found.is_some(), best };
        Some(found.is_some())
    }

    /// The name of the first of a position's moves that succeeds, if one does.
    fn first_success(
        &mut self,
        position: &Position,
        key: u64,
        plies: usize,
        first: usize,
    ) -> Option<Option<u16>> {
        let wants_crown = self.aim == Aim::Crown && position.turn() == self.side;
        for place in first..self.moves.len() {
            let chosen = self.moves[place];
            let next_key = key ^ position.key_change(chosen);
            if wants_crown && position.crowns(chosen)
                || !self.mover_succeeds(&position.after(chosen), next_key, plies - 1)?
            {
                return Some(Some(name_of(chosen)));
            }
        }
        Some(None)
    }
}

/// Whether the side to move gets its way about a side's lead, once the captures are over.
fn keeps_lead(position: &Position, side: Side, lead: i32) -> bool {
    if position.capturers().is_empty() {
        let has_lead = material::lead(position, side) >= lead;
        return has_lead == (position.turn() == side) && position.can_move();
    }
    let mut succeeds = false;
    position.for_each_move(|jump| {
        succeeds = succeeds || !keeps_lead(&position.after(jump), side, lead);
    });
    succeeds
}
