//! Counting move sequences, the standard test of a move generator.

use crate::moves::Direction;
use crate::{Position, Side, Squares};

impl Position {
    /// The number of legal move sequences of exactly `depth` plies, with capture compulsory and
    /// no draw rules. It recurses once per ply.
    ///
    /// ```
    /// assert_eq!(draughts::Position::START.perft(5), 7361);
    /// ```
    pub fn perft(&self, depth: u32) -> u64 {
        match (depth, self.turn) {
            (0, _) => 1,
            (_, Side::Black) => leaves::<true>(*self, depth),
            (_, Side::White) => leaves::<false>(*self, depth),
        }
    }
}

/// Compiled once per side, so that the generator's tests of whose turn it is fold away.
fn leaves<const BLACK: bool>(position: Position, depth: u32) -> u64 {
    let position = with_turn(position, BLACK);
    let mut count = 0;
    match depth {
        1 => count = move_count(position),
        2 => position.for_each_move(
            #[inline(always)]
            |next| count += move_count(with_turn(position.after(next), !BLACK)),
        ),
        _ => position.for_each_move(|next| {
            count += if BLACK {
                leaves::<false>(position.after(next), depth - 1)
            } else {
                leaves::<true>(position.after(next), depth - 1)
            }
        }),
    }
    count
}

#[inline(always)]
fn with_turn(position: Position, black: bool) -> Position {
    Position { turn: if black { Side::Black } else { Side::White }, ..position }
}

/// The last ply is counted in bulk, without making its moves.
#[inline(always)]
fn move_count(position: Position) -> u64 {
    if position.own & position.kings == 0 {
        // Said outright, so that the backward directions fold away.
        return men_move_count(Position { kings: 0, ..position });
    }
    match position.capturers() {
        Squares(0) => total(Direction::each(|direction| position.steppers(direction))),
        capturers => jump_count(position, capturers),
    }
}

/// Unless a man can jump again from where it lands, each first hop is a whole move.
#[inline(always)]
fn men_move_count(position: Position) -> u64 {
    let union = |[a, b, c, d]: [u64; 4]| a | b | c | d;
    let jumpers = position.jumpers(position.own, 0);
    let landings = Direction::each(|way| way.shift(way.shift(jumpers[way as usize])));
    if union(position.jumpers(union(landings), 0)) != 0 {
        return jump_count(position, Squares(union(jumpers)));
    }
    // Whether a capture exists is too hard to predict for a branch.
    let quiet = std::hint::select_unpredictable(union(jumpers) == 0, u64::MAX, 0);
    total(Direction::each(|way| jumpers[way as usize] | position.steppers(way) & quiet))
}

#[inline(never)]
fn jump_count(position: Position, capturers: Squares) -> u64 {
    let mut count = 0;
    position.for_each_jump(capturers, &mut |_| count += 1);
    count
}

/// The number of pieces in a board for each direction. Nothing goes down from the last row or up
/// from the first, so two boards fit one word; and without kings one of the two words is empty.
#[inline(always)]
fn total([down_left, down_right, up_right, up_left]: [u64; 4]) -> u64 {
    let count = match (down_left | down_right << 32, up_right >> 4 | up_left << 28) {
        (only, 0) | (0, only) => only.count_ones(),
        (down, up) => down.count_ones() + up.count_ones(),
    };
    count.into()
}
