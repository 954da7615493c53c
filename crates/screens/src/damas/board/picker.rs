//! Turns presses on squares into a move.

use draughts::{Game, Move, Refusal, Square};
use messages::{Text, text};
use phrases::ToText;

use super::route::{Picked, moves_along, targets};
use super::slide::Slide;
use crate::damas::context::Context;
use crate::damas::event::Effect;

/// How a square was touched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// With a click or a key.
    Press,
    /// By dragging the piece in hand there.
    Drop,
}

/// The piece in hand.
#[derive(Clone, Debug, Default)]
pub struct Picker {
    /// Its square, then the hops of a jump that has come to a fork.
    path: Vec<Square>,
}

impl Picker {
    /// The squares that the piece in hand has touched.
    pub fn path(&self) -> &[Square] {
        &self.path
    }

    /// Whether a jump has been begun and not finished.
    pub fn is_midway(&self) -> bool {
        self.path.len() > 1
    }

    /// Puts the piece back.
    pub fn release(&mut self, context: &mut Context) {
        self.path.clear();
        context.notices.clear();
    }

    /// Takes a touch on a dark square, or with `None` on a light one. It gives the move if that
    /// completes one, and says why if the touch is refused.
    pub fn touch(
        &mut self,
        game: &Game,
        square: Option<Square>,
        gesture: Gesture,
        context: &mut Context,
    ) -> Option<Picked> {
        context.notices.clear();
        let result = match square {
            None => Err(text!("dark-squares-only")),
            Some(target) if targets(game, &self.path).contains(target) => {
                self.hop(game, target, gesture, context)
            }
            Some(other) => self.touch_elsewhere(game, other, gesture),
        };
        result.unwrap_or_else(|why| {
            context.notices.tell(why);
            None
        })
    }

    /// Goes to a target, and on through every hop that has no alternative.
    fn hop(
        &mut self,
        game: &Game,
        target: Square,
        gesture: Gesture,
        context: &mut Context,
    ) -> Result<Option<Picked>, Text> {
        let hops_shown = self.path.len() - 1 + usize::from(gesture == Gesture::Drop);
        self.path.push(target);
        if let [chosen] = moves_along(game, &self.path)[..] {
            return Ok(Some(Picked { chosen, hops_shown }));
        }
        while let next = targets(game, &self.path)
            && next.len() == 1
        {
            self.path.extend(next.iter());
        }
        let to_the_fork = Slide::along(&game.position(), &self.path, hops_shown);
        context.effects.extend(to_the_fork.map(Effect::Slide));
        Err(text!("pick-the-route"))
    }

    /// A touch on a square where the piece in hand cannot land next.
    fn touch_elsewhere(
        &mut self,
        game: &Game,
        square: Square,
        gesture: Gesture,
    ) -> Result<Option<Picked>, Text> {
        if self.path == [square] {
            self.path.clear();
            return Ok(None);
        }
        let position = game.position();
        let is_own = position.pieces(position.turn()).contains(square);
        // Pressing where a long jump ends is enough, if only one route leads there.
        let mut ending_here = moves_along(game, &self.path);
        ending_here.retain(|candidate| candidate.to() == square);
        match ending_here[..] {
            [chosen] => Ok(Some(Picked { chosen, hops_shown: self.hops_shown(chosen, gesture) })),
            [_, _, ..] => Err(text!("pick-the-route")),
            [] if self.path.last() == Some(&square) => Ok(None),
            [] if self.is_midway() => Err(Refusal::JumpUnfinished.to_text()),
            [] if is_own && gesture == Gesture::Press => self.take_up(game, square).map(|()| None),
            [] => {
                let from = self.path.first().copied().unwrap_or(square);
                Err(explain(game, game.refusal(&[from, square])))
            }
        }
    }

    /// How many hops of a move are behind a piece once its last square has been touched.
    fn hops_shown(&self, chosen: Move, gesture: Gesture) -> usize {
        let pressed = self.path.len() - 1;
        let dragged =
            chosen.path().skip(self.path.len()).position(|landing| landing == chosen.to());
        match (gesture, dragged) {
            (Gesture::Drop, Some(dragged)) => pressed + dragged + 1,
            _ => pressed,
        }
    }

    fn take_up(&mut self, game: &Game, square: Square) -> Result<(), Text> {
        self.path.clear();
        if !targets(game, &[square]).is_empty() {
            self.path.push(square);
            Ok(())
        } else if game.capture_is_due() {
            Err(explain(game, Refusal::CaptureDue))
        } else {
            Err(text!("piece-is-blocked"))
        }
    }
}

/// A refusal in words that point at the board, whose squares usually show no numbers.
fn explain(game: &Game, refusal: Refusal) -> Text {
    match refusal {
        Refusal::NoPiece(_) => text!("touched-empty"),
        Refusal::OpponentsPiece(_) => text!("touched-opponents"),
        Refusal::Occupied(_) => text!("touched-occupied"),
        Refusal::NothingToJump(_) => text!("touched-nothing-to-jump"),
        Refusal::CaptureDue => text!("capture-is-due", count = game.position().capturers().len()),
        other => other.to_text(),
    }
}
