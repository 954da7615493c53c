//! Move generation on bitboards.

use crate::moves::Direction;
use crate::{Move, Position, Side, Squares};

impl Position {
    /// The legal moves with capture compulsory.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.for_each_move(|legal| moves.push(legal));
        moves
    }

    /// Visits the moves of [`Self::legal_moves`] without allocating.
    #[inline(always)]
    pub fn for_each_move(&self, mut visit: impl FnMut(Move)) {
        match self.capturers() {
            Squares(0) => self.for_each_step(visit),
            capturers => self.for_each_jump(capturers, &mut visit),
        }
    }

    /// The pieces of the side to move that can capture.
    #[inline(always)]
    pub fn capturers(&self) -> Squares {
        let [a, b, c, d] = self.jumpers(self.own, self.kings);
        Squares(a | b | c | d)
    }

    /// For each direction, those of `pieces` that could jump that way if `kings` were the kings.
    #[inline(always)]
    pub(crate) fn jumpers(&self, pieces: u64, kings: u64) -> [u64; 4] {
        let movers = Self { own: pieces, kings, ..*self };
        Direction::each(|direction| {
            let victims = direction.unshift(self.empty()) & self.enemy;
            direction.unshift(victims) & movers.heading(direction)
        })
    }

    /// Whether the side to move can move at all.
    pub(crate) fn can_move(&self) -> bool {
        !self.capturers().is_empty()
            || Direction::ALL.into_iter().any(|direction| self.steppers(direction) != 0)
    }

    /// Visits the moves that capture nothing, whether or not a capture exists.
    #[inline(always)]
    pub(crate) fn for_each_step(&self, mut visit: impl FnMut(Move)) {
        Direction::each(
            #[inline(always)]
            |direction| {
                for from in Squares(self.steppers(direction)).iter() {
                    visit(Move::step(from, direction));
                }
            },
        );
    }

    /// Visits every whole jump of the given pieces.
    pub(crate) fn for_each_jump(&self, capturers: Squares, visit: &mut impl FnMut(Move)) {
        for from in capturers.iter() {
            let directions = match (self.kings & from.bit() != 0, self.turn) {
                (true, _) => &Direction::ALL[..],
                (false, Side::Black) => &Direction::ALL[..2],
                (false, Side::White) => &Direction::ALL[2..],
            };
            // A king may come round to the square it left.
            self.extend(Move::standing(from), directions, self.empty() | from.bit(), visit);
        }
    }

    /// A man that reaches the far row stops by itself: it has no direction left to go in.
    fn extend(&self, jump: Move, ways: &[Direction], empty: u64, visit: &mut impl FnMut(Move)) {
        let victims = self.enemy & !jump.captured().0;
        let mut finished = true;
        for &direction in ways {
            if direction.shift(direction.shift(jump.to().bit()) & victims) & empty != 0 {
                finished = false;
                self.extend(jump.hop(direction), ways, empty, visit);
            }
        }
        if finished {
            visit(jump);
        }
    }

    /// The pieces of the side to move that have a free square in a direction they may take.
    #[inline(always)]
    pub(crate) fn steppers(&self, direction: Direction) -> u64 {
        self.heading(direction) & direction.unshift(self.empty())
    }

    /// The pieces of the side to move that may go in a direction.
    #[inline(always)]
    fn heading(&self, direction: Direction) -> u64 {
        let down = matches!(direction, Direction::DownLeft | Direction::DownRight);
        if down == (self.turn == Side::Black) { self.own } else { self.own & self.kings }
    }
}
