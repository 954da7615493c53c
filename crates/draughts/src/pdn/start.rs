//! The position that a written game starts from.

use super::colours::Colours;
use super::typography::{is_blank, is_quote};
use super::written::Written;
use super::{Cause, notation, setup, tags};
use crate::Position;

/// Other tags in which people put a FEN.
const POSITION_TAGS: [&str; 7] =
    [tags::SET_UP, "Position", "Posición", "Posicion", "Diagram", "Start", "StartFEN"];

/// A game's starting position.
#[derive(Clone, Copy)]
pub(super) struct Start {
    pub position: Position,
    /// Whether neither the FEN nor a move says whose turn it is.
    pub is_turn_assumed: bool,
}

/// The FEN that a game gives, wherever it stands, and its line.
pub(super) fn fen<'a>(written: &'a Written<'_>) -> Option<(&'a str, usize)> {
    let in_tag = |name: &str| Some((written.tags.get(name)?, written.line_of(name)));
    let outside_tags = || written.setup.and_then(|(setup, line)| Some((setup.fen()?, line)));
    let in_another_tag = || {
        POSITION_TAGS.iter().find_map(|name| in_tag(name).filter(|(value, _)| setup::is_fen(value)))
    };
    in_tag(tags::FEN).or_else(outside_tags).or_else(in_another_tag)
}

/// Reads a FEN, which may leave it to the first move to show whose turn it is.
pub(super) fn read(fen: &str, first_move: Option<&str>, colours: Colours) -> Result<Start, Cause> {
    let plain = fen.replace(|c| is_blank(c) || is_quote(c), "").to_ascii_uppercase();
    let plain = colours.convert_fen(plain);
    let pieces = match plain.split_once(':') {
        Some(("?" | "", pieces)) => pieces,
        Some((first, _)) if first.contains(|c: char| c.is_ascii_digit()) => &plain,
        _ => return Ok(Start { position: parse(&plain)?, is_turn_assumed: false }),
    };
    let position = parse(&format!("B:{pieces}"))?;
    let origin = first_move.and_then(|written| notation::squares(written).ok()?.first().copied());
    let mover = origin.and_then(|square| position.piece_at(square));
    Ok(Start {
        position: mover.map_or(position, |piece| position.with_turn(piece.side)),
        is_turn_assumed: mover.is_none(),
    })
}

fn parse(fen: &str) -> Result<Position, Cause> {
    fen.parse().map_err(Cause::Fen)
}
