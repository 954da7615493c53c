//! Positions and moves as the protocol writes them.
//!
//! Hub was made for a game in which White moves first, so a position is turned round and its
//! colours are swapped. Moves keep their squares.

use draughts::{CaptureRule, Game, Move, Piece, Position, Side, Square, Squares};

use crate::Line;

fn squares() -> impl Iterator<Item = Square> {
    (1..=32).rev().filter_map(Square::new)
}

fn write_position(position: &Position) -> String {
    let letter = |piece: Option<Piece>| match piece.map(|piece| (piece.side, piece.king)) {
        Some((Side::Black, false)) => 'w',
        Some((Side::Black, true)) => 'W',
        Some((Side::White, false)) => 'b',
        Some((Side::White, true)) => 'B',
        None => 'e',
    };
    let turn = if position.turn() == Side::Black { 'W' } else { 'B' };
    [turn].into_iter().chain(squares().map(|square| letter(position.piece_at(square)))).collect()
}

fn read_position(text: &str) -> Result<Position, String> {
    let (turn, board) = match text.split_at_checked(1) {
        Some(("W", board)) => (Side::Black, board),
        Some(("B", board)) => (Side::White, board),
        _ => return Err("a position starts with W or B".into()),
    };
    if board.len() != 32 || board.contains(|letter| !"wWbBe".contains(letter)) {
        return Err("a position has one of w, W, b, B and e for each of 32 squares".into());
    }
    let marked = |letters: &str| -> Squares {
        squares()
            .zip(board.chars())
            .filter(|(_, letter)| letters.contains(*letter))
            .map(|(square, _)| square)
            .collect()
    };
    Position::new(turn, marked("wW"), marked("bB"), marked("WB")).map_err(|error| error.to_string())
}

/// A move: its ends, and for a jump the squares that it captures.
pub fn write_move(chosen: Move) -> String {
    let separator = if chosen.is_capture() { "x" } else { "-" };
    let squares = [chosen.from(), chosen.to()].into_iter().chain(chosen.captured().iter());
    squares.map(|square| square.to_string()).collect::<Vec<_>>().join(separator)
}

/// The legal move that a text names. Captured squares may come in any order, or be left out where
/// the ends are enough.
pub fn read_move(position: &Position, text: &str) -> Option<Move> {
    let named: Vec<_> = text
        .split(['-', 'x'])
        .map(|number| Square::new(number.parse().ok()?))
        .collect::<Option<_>>()?;
    let ([from, to], captured) = named.split_first_chunk()?;
    let captured: Squares = captured.iter().copied().collect();
    let fits = |legal: &Move| {
        (legal.from(), legal.to()) == (*from, *to)
            && (captured.is_empty() || captured == legal.captured())
    };
    let mut moves = position.legal_moves().into_iter().filter(fits);
    let first = moves.next()?;
    // A king's two ways round a ring come to the same.
    moves.all(|other| other.captured() == first.captured()).then_some(first)
}

/// The `pos` line for a game.
pub fn write_game(game: &Game) -> String {
    let start = write_position(&game.positions().next().unwrap_or(Position::START));
    let moves: Vec<_> =
        game.steps().iter().filter_map(|step| step.played()).map(write_move).collect();
    format!("pos pos={start} moves=\"{}\"", moves.join(" "))
}

/// The arguments of a `pos` line.
pub(crate) const POS_KEYS: [&str; 3] = ["pos", "start", "moves"];

/// Whether a text may be meant as moves, as a position or as a FEN.
fn may_hold_play(text: &str) -> bool {
    /// No word of a language has so many of a position's letters in a row.
    const FEWEST_SQUARES: usize = 8;
    let is_move = |part: &[u8]| b"-xX:".contains(&part[0]) && part[1].is_ascii_digit();
    let is_board = |part: &[u8]| part.iter().all(|letter| b"wWbBe".contains(letter));
    let bytes = text.as_bytes();
    bytes.windows(2).any(is_move)
        || bytes.windows(FEWEST_SQUARES).any(is_board)
        || text.contains(':')
}

/// Refuses a `pos` line that may mean another position than its known arguments give. The protocol
/// lets any other unknown argument pass.
fn check_arguments(line: &Line<'_>) -> Result<(), String> {
    line.check_form()?;
    let has_start = line.get("pos").is_some() || line.get("start").is_some();
    for (key, value) in line.other_than(&POS_KEYS) {
        if !key.starts_with(char::is_alphabetic) && line.get("moves").is_some() {
            return Err(format!("{key} is outside the moves, which go between double quotes"));
        }
        let is_about_play =
            ["pos", "fen", "move"].iter().any(|word| key.to_lowercase().contains(word));
        if !has_start || is_about_play || may_hold_play(key) || may_hold_play(value) {
            return Err(format!("pos takes the arguments pos, start and moves, not {key}"));
        }
    }
    match (line.get("pos"), line.get("start"), line.get("moves")) {
        (None, None, None) => Err("pos needs the argument pos, start or moves".into()),
        (Some(_), Some(_), _) => Err("pos takes pos or start, not both".into()),
        (_, Some(value), _) if !value.is_empty() => Err("start takes no value".into()),
        _ => Ok(()),
    }
}

/// The game of a `pos` line. The other program is the referee, so it may play on past a draw.
pub fn read_game(line: &Line<'_>) -> Result<Game, String> {
    check_arguments(line)?;
    let start = line.get("pos").map_or(Ok(Position::START), read_position)?;
    let mut game = Game::new(start, CaptureRule::Compulsory);
    for text in line.get("moves").unwrap_or_default().split_whitespace() {
        let played = read_move(&game.position(), text).and_then(|chosen| game.play(chosen).ok());
        played.ok_or_else(|| format!("{text} is not a legal move"))?;
        if game.outcome().is_some() {
            game = Game::new(game.position(), CaptureRule::Compulsory);
        }
    }
    Ok(game)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_is_turned_and_its_colours_swapped() {
        let position = "B:W21,22,K30:B1,2,K9".parse().unwrap();
        let text = "WeeBeeeeeeebbeeeeeeeeeeeWeeeeeeww";
        assert_eq!((write_position(&position).as_str(), read_position(text)), (text, Ok(position)));
    }

    #[test]
    fn captured_squares_come_in_any_order_and_tell_routes_apart() {
        let read =
            |fen: &str, text| read_move(&fen.parse().unwrap(), text).map(|found| found.to_string());
        for text in ["2x18x6x14", "2x18x14x6", "2x18"] {
            assert_eq!(read("B:W6,14,30:B2", text).unwrap(), "2x9x18");
        }
        assert_eq!(read("B:W6,7,14,15:B2", "2x18x15x7").unwrap(), "2x11x18");
        assert_eq!(read("B:W6,7,14,15:B2", "2x18"), None);
    }
}
