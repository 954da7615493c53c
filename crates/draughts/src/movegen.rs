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
    #[inline(always)]
    pub fn can_move(&self) -> bool {
        let [a, b, c, d] = Direction::each(|direction| self.steppers(direction));
        a | b | c | d != 0 || !self.capturers().is_empty()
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
        let jumpers = self.jumpers(capturers.0, self.kings);
        let [a, b, c, d] = Direction::each(|way| way.shift(way.shift(jumpers[way as usize])));
        // Most jumps are of one hop, and then there is no route to explore.
        let landings = a | b | c | d;
        let kings = if capturers.0 & self.kings == 0 { 0 } else { landings };
        if self.jumpers(landings, kings) == [0; 4] {
            for from in capturers.iter() {
                let ways = Direction::each(|way| {
                    (jumpers[way as usize] >> from.index() & 1) << way as u32
                });
                let mut ways = ways[0] | ways[1] | ways[2] | ways[3];
                while ways != 0 {
                    visit(
                        Move::standing(from)
                            .hop(Direction::ALL[ways.trailing_zeros() as usize % 4]),
                    );
                    ways &= ways - 1;
                }
            }
            return;
        }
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
