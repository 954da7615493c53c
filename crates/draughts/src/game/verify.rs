//! The invariants that the `verify` feature checks after every step.

use super::{Game, Node};
use crate::square::BOARD;
use crate::{Side, Step};

impl Game {
    /// Panics unless the board is sound, and its piece count, key and history agree with it.
    pub(super) fn verify(&self) {
        let Node { position, key, .. } = *self.node();
        let occupied = position.own | position.enemy;
        assert_eq!(position.own & position.enemy, 0, "two pieces share a square");
        assert_eq!(occupied & !BOARD, 0, "a piece is off the board");
        assert_eq!(position.kings & !occupied, 0, "a crown has no piece");
        for side in [Side::Black, Side::White] {
            assert_eq!(position.men(side).0 & side.crown_row(), 0, "a man was not crowned");
        }
        assert_eq!(key, position.key(), "the key has drifted");

        let mut replayed = Node::new(self.nodes[0].position);
        let mut taken = [0; 2];
        for &step in &self.steps[..self.cursor] {
            if let Some(played) = step.played() {
                let mut allowed = false;
                replayed.for_each_allowed(self.rule, |legal| allowed |= legal == played);
                assert!(allowed, "the history holds the illegal move {played}");
                let mover = replayed.position.turn();
                taken[mover as usize] += played.captured().len();
                taken[mover.opponent() as usize] += u32::from(matches!(step, Step::Huffed(..)));
            }
            replayed = replayed.after(step);
        }
        let counted = [Side::Black, Side::White].map(|side| self.captured_by(side));
        assert_eq!(taken, counted, "the piece counts do not match the captures");
        assert_eq!(replayed, *self.node(), "the history does not replay to the board");
    }
}

#[cfg(test)]
mod tests {
    use crate::{CaptureRule, Game, Position, Square};

    fn game_after_one_move() -> Game {
        let mut game = Game::new(Position::START, CaptureRule::Compulsory);
        game.play(game.allowed_moves()[0]).unwrap();
        game
    }

    #[test]
    #[should_panic(expected = "the key has drifted")]
    fn a_wrong_key_is_caught() {
        let mut game = game_after_one_move();
        game.nodes[1].key ^= 1;
        game.verify();
    }

    #[test]
    #[should_panic(expected = "the piece counts do not match")]
    fn a_lost_piece_is_caught() {
        let mut game = game_after_one_move();
        game.nodes[1] = super::Node::new(game.position().without(Square::new(1).unwrap()));
        game.verify();
    }

    #[test]
    #[should_panic(expected = "does not replay to the board")]
    fn a_board_that_left_its_history_is_caught() {
        let mut game = game_after_one_move();
        game.nodes[1] = game.nodes[0];
        game.verify();
    }
}
