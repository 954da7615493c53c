//! Setting up a position.

use std::collections::BTreeMap;

use draughts::{Piece, Position, Side, Square, Squares};
use messages::{Text, text};

use super::{Block, Request, Tone};
use crate::damas::{BoardView, Command, words};

/// Pieces anywhere, which need not make a position yet.
#[derive(Clone, Debug)]
pub struct Editor {
    pieces: BTreeMap<Square, Piece>,
    turn: Side,
    brush: Option<Piece>,
    bottom: Side,
}

impl Editor {
    pub(super) fn new(position: &Position, bottom: Side) -> Self {
        let brush = Some(Piece { side: Side::Black, king: false });
        Self { pieces: BoardView::of(position).pieces, turn: position.turn(), brush, bottom }
    }

    pub(in crate::damas) fn set_up(&mut self, position: &Position) {
        *self = Self { brush: self.brush, ..Self::new(position, self.bottom) };
    }

    /// The position, or why no game could go on from it.
    pub(super) fn position(&self) -> Result<Position, Text> {
        let squares = |is_it: &dyn Fn(&Piece) -> bool| -> Squares {
            self.pieces
                .iter()
                .filter(|(_, piece)| is_it(piece))
                .map(|(&square, _)| square)
                .collect()
        };
        let [black, white] =
            [Side::Black, Side::White].map(|side| squares(&|piece| piece.side == side));
        let position = Position::new(self.turn, black, white, squares(&|piece| piece.king))
            .map_err(|error| phrases::fen_cause(&error))?;
        match [Side::Black, Side::White].into_iter().find(|&side| position.pieces(side).is_empty())
        {
            Some(side) => Err(text!("editor-no-pieces", side = phrases::side_selector(side))),
            None if !position.can_move() => {
                Err(text!("editor-no-moves", side = phrases::side_selector(self.turn)))
            }
            None => Ok(position),
        }
    }

    /// Puts the chosen piece on a square, or takes it off if it is there already.
    pub(super) fn press(&mut self, square: Square) {
        let old = self.pieces.remove(&square);
        self.pieces.extend(self.brush.filter(|_| self.brush != old).map(|piece| (square, piece)));
    }

    pub(super) fn request(&mut self, request: &Request) {
        match *request {
            Request::Brush(brush) => self.brush = brush,
            Request::Turn(turn) => self.turn = turn,
            Request::Clear => self.pieces.clear(),
            Request::Reset => self.set_up(&Position::START),
            _ => {}
        }
    }

    pub(super) fn board(&self) -> BoardView {
        BoardView {
            pieces: self.pieces.clone(),
            bottom: self.bottom,
            ..BoardView::of(&Position::START)
        }
    }

    pub(super) fn blocks(&self) -> Vec<Block> {
        let turns = [Side::Black, Side::White].map(|side| (words::side(side), Request::Turn(side)));
        let mut blocks = vec![
            Block::Title(text!("edit"), text!("editor-how")),
            Block::Palette(self.brush),
            Block::Buttons(vec![
                (text!("editor-clear"), Request::Clear),
                (text!("editor-reset"), Request::Reset),
            ]),
            Block::Caption(text!("editor-turn")),
            Block::Choice(text!("editor-turn"), turns.into(), self.turn as usize),
            Block::Space,
        ];
        blocks.extend(match self.position() {
            Ok(_) => vec![
                Block::Suggestion(text!("play-from-here"), Request::PlayFromHere),
                Block::Buttons(vec![(text!("analyse"), Request::Command(Command::Analyse))]),
            ],
            Err(why) => vec![Block::Card(Tone::Bad, text!("editor-impossible"), why)],
        });
        blocks
    }
}
