//! Turns presses on squares into a move.

use draughts::{Game, Move, Refusal, Square, Squares};
use messages::{Text, text};
use phrases::ToText;

use super::{Damas, Effect, Slide};

/// The piece in hand: its square, then the hops of a jump that has come to a fork.
#[derive(Clone, Debug, Default)]
pub(super) struct Picker {
    pub path: Vec<Square>,
}

/// What a press did.
pub(super) enum Picked {
    /// A piece was taken up or put back.
    Selection,
    /// The piece jumped as far as a fork, and still has this way to slide.
    Fork(Option<Slide>),
    /// A whole move, and how many of its hops the board has shown already.
    Move(Move, usize),
    Refused(Text),
}

fn starts_with(candidate: Move, path: &[Square]) -> bool {
    candidate.path().take(path.len()).eq(path.iter().copied())
}

impl Picker {
    /// Whether a jump has been begun and not finished.
    pub fn is_midway(&self) -> bool {
        self.path.len() > 1
    }

    /// The moves that the piece in hand can still become.
    fn candidates(&self, game: &Game) -> Vec<Move> {
        let mut moves = game.allowed_moves();
        moves.retain(|&candidate| !self.path.is_empty() && starts_with(candidate, &self.path));
        moves
    }

    /// Where the piece in hand can land next.
    pub fn targets(&self, game: &Game) -> Squares {
        self.candidates(game).iter().filter_map(|next| next.path().nth(self.path.len())).collect()
    }

    /// A press, or with `dragged` the end of a drag, on a square.
    pub fn press(&mut self, game: &Game, square: Square, dragged: bool) -> Picked {
        // The piece has already come this many hops, by earlier presses or under the pointer.
        let (position, before) = (game.position(), self.path.len().saturating_sub(1));
        let shown = |path: &[Square]| {
            let dropped = path.iter().skip(before + 1).position(|&landing| landing == square);
            dropped.filter(|_| dragged).map_or(before, |hops| before + 1 + hops)
        };
        let whole = |chosen: Move| Picked::Move(chosen, shown(&chosen.path().collect::<Vec<_>>()));
        if self.targets(game).contains(square) {
            self.path.push(square);
            let fork = |path: &[Square]| Picked::Fork(Slide::along(&position, path, shown(path)));
            return self.run_to_fork(game).map_or_else(|| fork(&self.path), whole);
        }
        let is_own = position.pieces(position.turn()).contains(square);
        if self.path == [square] {
            self.path.clear();
            return Picked::Selection;
        }
        // Pressing where a long jump ends is enough, if only one route leads there.
        let mut ending_here = self.candidates(game);
        ending_here.retain(|candidate| candidate.to() == square);
        match ending_here[..] {
            [only] => whole(only),
            [_, _, ..] => Picked::Refused(text!("pick-the-route")),
            [] if self.path.last() == Some(&square) => Picked::Selection,
            [] if self.is_midway() => Picked::Refused(Refusal::JumpUnfinished.to_text()),
            [] if is_own && !dragged => self.take_up(game, square),
            [] => {
                let from = self.path.first().copied().unwrap_or(square);
                Picked::Refused(explain(game, game.refusal(&[from, square])))
            }
        }
    }

    fn take_up(&mut self, game: &Game, square: Square) -> Picked {
        self.path = vec![square];
        if !self.targets(game).is_empty() {
            return Picked::Selection;
        }
        self.path.clear();
        Picked::Refused(if game.capture_is_due() {
            explain(game, Refusal::CaptureDue)
        } else {
            text!("piece-is-blocked", square = square.number())
        })
    }

    /// Makes every hop that has no alternative, and gives the move if there is no fork.
    fn run_to_fork(&mut self, game: &Game) -> Option<Move> {
        if let [only] = self.candidates(game)[..] {
            return Some(only);
        }
        while let targets = self.targets(game)
            && targets.len() == 1
        {
            self.path.extend(targets.iter());
        }
        None
    }
}

impl Damas {
    /// Shows what a press did, and gives the move if it made one.
    pub(super) fn follow(&mut self, picked: Picked) -> Option<(Move, usize)> {
        self.notices.clear();
        match picked {
            Picked::Selection => {}
            Picked::Refused(why) => self.tell(why),
            Picked::Fork(slide) => {
                self.effects.extend(slide.map(Effect::Slide));
                self.tell(text!("pick-the-route"));
            }
            Picked::Move(chosen, shown) => return Some((chosen, shown)),
        }
        None
    }
}

fn explain(game: &Game, refusal: Refusal) -> Text {
    match refusal {
        Refusal::CaptureDue => {
            let capturers = game.position().capturers();
            let squares: Vec<_> = capturers.iter().map(|square| square.to_string()).collect();
            text!("capture-is-due", count = squares.len(), squares = squares.join(", "))
        }
        other => other.to_text(),
    }
}
