//! What the board shows, and how its pieces move.

use std::collections::BTreeMap;

use draughts::{Game, Move, Piece, Position, Side, Square, Squares};
use messages::{Text, text};

use super::picker::Picker;
use super::table::Table;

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
}

/// A piece's way to where it now stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slide {
    /// The piece as it set out.
    pub piece: Piece,
    /// The squares it touches. With none, nothing moves and the taken piece only fades.
    pub path: Vec<Square>,
    /// The pieces it takes, one a hop.
    pub taken: Vec<(Square, Piece)>,
}

/// The pieces that a path jumps over, in order.
fn jumped(position: &Position, path: &[Square]) -> Vec<(Square, Piece)> {
    let victim = |hop: &[Square]| {
        let is_jump = hop[0].row().abs_diff(hop[1].row()) == 2;
        let (rows, columns) = (hop[0].row() + hop[1].row(), hop[0].column() + hop[1].column());
        let between = Square::at(rows / 2, columns / 2).filter(|_| is_jump)?;
        Some((between, position.piece_at(between)?))
    };
    path.windows(2).filter_map(victim).collect()
}

impl Slide {
    /// A piece of a position travels a path, of which `shown` hops are already behind it.
    pub(super) fn along(position: &Position, path: &[Square], shown: usize) -> Option<Self> {
        let piece = position.piece_at(*path.first()?)?;
        let path = path.get(shown..).filter(|rest| rest.len() > 1)?;
        Some(Self { piece, path: path.to_vec(), taken: jumped(position, path) })
    }

    /// The same for a whole move.
    pub(super) fn of(position: &Position, played: Move, shown: usize) -> Option<Self> {
        Self::along(position, &played.path().collect::<Vec<_>>(), shown)
    }

    /// A huffed piece leaves the board.
    pub(super) fn vanishing(position: &Position, square: Square) -> Option<Self> {
        let piece = position.piece_at(square)?;
        Some(Self { piece, path: Vec::new(), taken: vec![(square, piece)] })
    }

    /// The way back, for undo: straight home, with the taken pieces already restored.
    pub(super) fn reversed(self) -> Self {
        let ends = [self.path.last(), self.path.first()];
        Self {
            piece: self.piece,
            path: ends.into_iter().flatten().copied().collect(),
            taken: Vec::new(),
        }
    }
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
        }
    }

    pub(super) fn of_table(table: &Table) -> Self {
        let game = &table.game;
        let last = game.steps()[..game.cursor()].iter().rev().find_map(|step| step.played());
        let mut board = Self::in_play(game, last, &table.picker);
        board.victim = table.victim().filter(|_| !table.is_computers_turn());
        if game.missed_capture().is_none() && (table.is_replaying() || table.is_computers_turn()) {
            board.marked = Squares::default();
        }
        table.hint.mark(&mut board);
        board
    }

    /// A game's position with its last move, the piece in hand and any capture that is at stake.
    pub(super) fn in_play(game: &Game, last: Option<Move>, picker: &Picker) -> Self {
        let (mut board, path) = (Self::of(&game.position()), &picker.path);
        board.last_move = last.into_iter().flat_map(|played| played.path()).collect();
        board.selected = path.last().copied();
        board.targets = picker.targets(game);
        if let [from, .., at] = path[..] {
            board.ghosts.extend(jumped(&game.position(), path));
            let piece = board.pieces.remove(&from);
            board.pieces.retain(|square, _| !board.ghosts.contains_key(square));
            board.pieces.extend(piece.map(|piece| (at, piece)));
        } else if let Some(missed) = game.missed_capture() {
            board.marked = missed.offenders;
            board.arrows = missed.jumps.iter().map(|jump| jump.path().collect()).collect();
            let moved = last.filter(|played| missed.offenders.contains(played.to()));
            board.ghosts.extend(
                moved.and_then(|played| Some((played.from(), *board.pieces.get(&played.to())?))),
            );
        } else if game.capture_is_due() {
            board.marked = game.position().capturers();
        }
        board
    }

    /// A square's number and what stands on it, for a screen reader.
    pub fn name(&self, square: Square) -> Text {
        let content = self
            .pieces
            .get(&square)
            .map_or(text!("square-empty"), |&piece| super::words::piece(piece));
        text!("square", number = square.number(), content = content)
    }

    /// How a square is marked, for a screen reader.
    pub fn mark(&self, square: Square) -> Option<Text> {
        if self.selected == Some(square) {
            Some(text!("square-selected"))
        } else if self.targets.contains(square) {
            Some(text!("square-target"))
        } else if self.hinted.or(self.advice.first().copied()) == Some(square) {
            Some(text!("square-hinted"))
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
