//! What the board shows.

use std::collections::BTreeMap;

use draughts::{Game, Move, Piece, Position, Side, Square, Squares};
use draughts_play::Table;
use draughts_study::review::Mistake;
use messages::{Text, text};

use super::route;
use super::slide::jumped;
use crate::damas::words;

/// Everything to draw on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardView {
    /// The pieces.
    pub pieces: BTreeMap<Square, Piece>,
    /// Pieces drawn faintly: those jumped so far, or one where it stood when it missed a capture.
    pub ghosts: BTreeMap<Square, Piece>,
    /// The side nearest the viewer.
    pub bottom: Side,
    /// Whether the squares show their numbers.
    pub numbers: bool,
    /// The piece in hand.
    pub selected: Option<Square>,
    /// Where it can land next.
    pub targets: Squares,
    /// The squares of the last move.
    pub last_move: Squares,
    /// The pieces that must capture, or that could have.
    pub marked: Squares,
    /// The piece that a huff would remove.
    pub victim: Option<Square>,
    /// Routes to draw as arrows.
    pub arrows: Vec<Vec<Square>>,
    /// The piece that a hint points at.
    pub hinted: Option<Square>,
    /// The route of the move that the computer advises, or nothing.
    pub advice: Vec<Square>,
    /// The route of a mistake, or nothing.
    pub mistake: Vec<Square>,
    /// The pieces that the mistake is about.
    pub at_stake: Squares,
}

impl BoardView {
    /// A position with no marks and Black at the bottom.
    pub fn of(position: &Position) -> Self {
        let pieces =
            Squares::ALL.iter().filter_map(|square| Some((square, position.piece_at(square)?)));
        Self {
            pieces: pieces.collect(),
            ghosts: BTreeMap::new(),
            bottom: Side::Black,
            numbers: false,
            selected: None,
            targets: Squares::default(),
            last_move: Squares::default(),
            marked: Squares::default(),
            victim: None,
            arrows: Vec::new(),
            hinted: None,
            advice: Vec::new(),
            mistake: Vec::new(),
            at_stake: Squares::default(),
        }
    }

    /// Draws a mistake and the better move as arrows.
    pub(in crate::damas) fn contrast(&mut self, mistake: &Mistake) {
        self.mistake = mistake.played.path().collect();
        self.advice = mistake.better.iter().take(1).flat_map(|better| better.path()).collect();
    }

    /// A table's game with the person's side nearest, the path of the piece in hand, and the piece
    /// pointed at for a huff.
    pub(in crate::damas) fn of_table(
        table: &Table,
        path: &[Square],
        victim: Option<Square>,
    ) -> Self {
        let game = &table.game;
        let last = game.steps()[..game.cursor()].iter().rev().find_map(|step| step.played());
        let mut board = Self::in_play(game, last, path);
        let far_side = table.computer().map(|(side, _)| side).or(table.remote_side());
        board.bottom = far_side.map_or(Side::Black, Side::opponent);
        match (game.missed_capture(), table.is_computers_turn()) {
            (Some(missed), false) => board.victim = victim.or(missed.offenders.iter().next()),
            // The computer needs no reminder to capture.
            (None, true) => board.marked = Squares::default(),
            (Some(_), true) | (None, false) => {}
        }
        board
    }

    /// A game's position with its last move, the path of the piece in hand and any capture that is
    /// at stake.
    pub(in crate::damas) fn in_play(game: &Game, last: Option<Move>, path: &[Square]) -> Self {
        let mut board = Self::of(&game.position());
        board.last_move = last.into_iter().flat_map(|played| played.path()).collect();
        board.selected = path.last().copied();
        board.targets = route::targets(game, path);
        if let [from, .., at] = path[..] {
            board.ghosts.extend(jumped(&game.position(), path));
            board.pieces.retain(|square, _| !board.ghosts.contains_key(square));
            if let Some(piece) = board.pieces.remove(&from) {
                board.pieces.insert(at, piece);
            }
        } else if let Some(missed) = game.missed_capture() {
            board.marked = missed.offenders;
            // The piece to remove is then chosen by its square's number.
            board.numbers = missed.offenders.len() > 1;
            board.arrows = missed.jumps.iter().map(|jump| jump.path().collect()).collect();
            if let Some(moved) = last.filter(|played| missed.offenders.contains(played.to()))
                && let Some(&piece) = board.pieces.get(&moved.to())
            {
                board.ghosts.insert(moved.from(), piece);
            }
        } else if game.capture_is_due() {
            board.marked = game.position().capturers();
        }
        board
    }

    /// A square's number and what stands on it, for a screen reader.
    pub fn name(&self, square: Square) -> Text {
        let content =
            self.pieces.get(&square).map_or(text!("square-empty"), |&piece| words::piece(piece));
        text!("square", number = square.number(), content = content)
    }

    /// The squares that the words beside the board point at, for a screen reader.
    pub fn marks_in_words(&self) -> Option<Text> {
        let marked = self.hinted.into_iter().chain(self.advice.iter().copied());
        let marked: Vec<_> = marked.chain(self.marked.iter()).map(|own| own.to_string()).collect();
        (!marked.is_empty()).then(|| text!("said-marked", squares = marked.join(", ")))
    }

    /// How a square is marked, for a screen reader.
    pub fn mark(&self, square: Square) -> Option<Text> {
        if self.selected == Some(square) {
            Some(text!("square-selected"))
        } else if self.targets.contains(square) {
            Some(text!("square-target"))
        } else if self.hinted.or(self.advice.first().copied()) == Some(square) {
            Some(text!("square-hinted"))
        } else if self.at_stake.contains(square) {
            Some(text!("square-at-stake"))
        } else if self.mistake.first() == Some(&square) {
            Some(text!("square-mistake"))
        } else if self.marked.contains(square) {
            Some(if self.arrows.is_empty() {
                text!("square-must-capture")
            } else {
                text!("square-offender")
            })
        } else {
            self.last_move.contains(square).then(|| text!("square-last-move"))
        }
    }
}
