//! The computer players of a duel. They see what a player sees: no heading that is yet to be taken,
//! and no pill that is yet to come.

use std::convert::identity;

use serde::{Deserialize, Serialize};

use super::round::Round;
use crate::cells::{Cells, distance};
use crate::setup::Dice;
use crate::{Cell, Direction, Snake};

/// The easy one misses a step in so many, and goes straight on whatever lies there.
const LAPSE: usize = 24;

/// It forgets the pill at one step in so many.
const WHIM: usize = 5;

/// The merit of a crash. Smaller troubles are shares of it.
const CRASH: i32 = -1_000_000;

/// A pill that cannot be reached counts as so many steps away.
const FAR: i32 = 40;

/// To the hard one, a step nearer to a pill is worth so many cells of room.
const PILL_WEIGHT: i32 = 24;

/// So is each cell by which a snake's room falls short of its length.
const SHUT_IN_WEIGHT: i32 = 100;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    /// It makes for the pill, sees one cell ahead, and sometimes turns too late.
    Easy,
    /// It keeps out of pockets and of the hedge, and finds its way round things.
    Normal,
    /// It also takes room from the others, and meets their heads when it is longer.
    Hard,
}

impl Level {
    /// All three, the weakest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];
}

/// Steers one snake of a duel.
#[derive(Clone, Debug)]
pub struct Rival {
    level: Level,
    seat: usize,
    dice: Dice,
}

impl Rival {
    /// One whose whims follow from a seed and its seat.
    pub fn new(level: Level, seat: usize, seed: u64) -> Self {
        Self { level, seat, dice: Dice::new(!seed.wrapping_mul(4).wrapping_add(seat as u64)) }
    }

    /// Its next heading.
    pub fn steer(&mut self, round: &Round) -> Direction {
        let own = &round.snakes()[self.seat];
        let is_easy = self.level == Level::Easy;
        if own.crash.is_some() || (is_easy && self.dice.below(LAPSE) == 0) {
            return own.heading;
        }
        let view = View::new(round, self.seat);
        let is_wandering = is_easy && self.dice.below(WHIM) == 0;
        let merit = |way: &Direction| {
            let target = way.from(own.body[0]);
            let merit = match self.level {
                _ if !view.free.contains(target) => CRASH,
                Level::Easy if view.could_meet(target) => CRASH / 8,
                Level::Easy if is_wandering => 0,
                Level::Easy => {
                    -round.pills().iter().map(|&pill| distance(pill, target)).min().unwrap_or(0)
                }
                Level::Normal => view.safety(target) - view.steps_to_a_pill(target),
                Level::Hard => view.safety(target) + view.advantage(target),
            };
            // Of equal ways it leans to going straight on, as a person does.
            (merit, self.dice.below(if *way == own.heading { 12 } else { 4 }))
        };
        own.ways().into_iter().max_by_key(merit).unwrap_or(own.heading)
    }
}

/// A round as one snake sees it.
struct View<'a> {
    own: &'a Snake,
    others: Vec<&'a Snake>,
    /// The cells that can be entered at the next step.
    free: Cells,
    /// Those of them that the hedge is not about to take.
    lasting: Cells,
    pills: Cells,
}

impl<'a> View<'a> {
    fn new(round: &'a Round, seat: usize) -> Self {
        let arena = round.arena();
        let snakes = round.snakes();
        let bodies: Cells = round.survivors().flat_map(|seat| snakes[seat].staying()).collect();
        let taken = bodies | arena.field.obstacles().collect();
        let inside =
            |hedge: i32| Cells::within(hedge, arena.field.width(), arena.field.height()) - taken;
        Self {
            own: &snakes[seat],
            others: round
                .survivors()
                .filter(|&other| other != seat)
                .map(|other| &snakes[other])
                .collect(),
            free: inside(round.hedge()),
            lasting: inside(round.hedge() + i32::from(round.is_closing())),
            pills: round.pills().iter().copied().collect(),
        }
    }

    /// Whether a head that it would not survive could enter a cell too.
    fn could_meet(&self, cell: Cell) -> bool {
        let is_as_long = |other: &&&Snake| other.body.len() >= self.own.body.len();
        self.others.iter().filter(is_as_long).any(|other| distance(other.body[0], cell) == 1)
    }

    /// What a step to a cell risks, or 0.
    fn safety(&self, target: Cell) -> i32 {
        let length = self.own.body.len();
        let room: usize =
            Cells::of(target).flood(self.lasting, identity).map(|edge| edge.len()).sum();
        let lacking = (length + 2).saturating_sub(room) as i32;
        let pocket = if lacking > 0 { CRASH / 4 - 1000 * lacking } else { 0 };
        let meeting = if self.could_meet(target) { CRASH / 8 } else { 0 };
        let hedge = if self.lasting.contains(target) { 0 } else { CRASH / 16 };
        pocket + meeting + hedge
    }

    fn steps_to_a_pill(&self, from: Cell) -> i32 {
        let mut edges = Cells::of(from).flood(self.lasting, identity);
        edges.position(|edge| !(edge & self.pills).is_empty()).map_or(FAR, |steps| steps as i32)
    }

    /// How good a step to a cell is if the nearest rival makes its best reply.
    fn advantage(&self, target: Cell) -> i32 {
        let Some(rival) = self.others.iter().min_by_key(|other| distance(other.body[0], target))
        else {
            return 0;
        };
        let replies = rival.ways().map(|way| way.from(rival.body[0]));
        let open_replies = replies.into_iter().filter(|&reply| self.free.contains(reply));
        open_replies.map(|reply| self.race(target, rival, reply)).min().unwrap_or(0)
    }

    /// Shares the field out between two heads by who gets to each cell first, and weighs the shares.
    fn race(&self, target: Cell, rival: &Snake, reply: Cell) -> i32 {
        let is_longer = self.own.body.len() > rival.body.len();
        if target == reply {
            return if is_longer { -CRASH / 32 } else { CRASH / 32 };
        }
        let (mut own, mut theirs) = (Cells::of(target), Cells::of(reply));
        let mut open = self.lasting - own - theirs;
        let (mut own_share, mut their_share) = (0, 0);
        let mut steps_to_a_pill = FAR;
        for steps in 0.. {
            if own.is_empty() && theirs.is_empty() {
                break;
            } else if !(own & self.pills).is_empty() {
                steps_to_a_pill = steps_to_a_pill.min(steps);
            }
            own_share += own.len();
            their_share += theirs.len();
            let (near, their_near) = (own.neighbours() & open, theirs.neighbours() & open);
            own = if is_longer { near } else { near - their_near };
            theirs = their_near - own;
            open = open - near - their_near;
        }
        let shut_in = |share: usize, snake: &Snake| snake.body.len().saturating_sub(share) as i32;
        own_share as i32 - their_share as i32 - PILL_WEIGHT * steps_to_a_pill
            + SHUT_IN_WEIGHT * (shut_in(their_share, rival) - 2 * shut_in(own_share, self.own))
    }
}
