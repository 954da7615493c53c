//! How the lowest levels look at the captures on their horizon: as beginners do, not far enough.

use draughts::Move;

use crate::level::Sight;
use crate::node::Node;
use crate::score::WIN;
use crate::worker::Worker;

impl Worker<'_> {
    /// The score of a position with a capture in it, to an eye that sees one capture and no more.
    #[cold]
    pub fn glance(&self, node: &Node) -> i32 {
        let capturer = node.position.turn();
        let position = &node.position;
        let stood = self.root.position.pieces(capturer.opponent());
        let takes_moved =
            |jump: &Move| jump.captured().iter().any(|victim| !stood.contains(victim));
        let is_noticed = |jump: &Move| match self.shared.ability.sight {
            Sight::HeadOn => {
                takes_moved(jump)
                    && jump.path().nth(1).is_some_and(|landing| stood.contains(landing))
            }
            _ => takes_moved(jump) || position.men(capturer).contains(jump.from()),
        };
        let worth = |jump: Move| match node.after_capture(jump) {
            after if after.position.can_move() => -self.estimate(&after),
            after => WIN - i32::from(after.ply),
        };
        let noticed = node.position.legal_moves().into_iter().filter(is_noticed);
        noticed.map(worth).max().unwrap_or_else(|| self.estimate(node))
    }
}
