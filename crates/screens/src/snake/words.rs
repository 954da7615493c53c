//! What the gardens, the snakes and the options are called.

use messages::{Text, text};
use players::Name;
use snake::duel::Seat;
use snake::garden::Season;
use snake::options::Options;

use super::choices::Question;

/// A garden's number and name.
pub fn garden(number: usize) -> Text {
    text!("garden-title", number = number, name = text!("garden-name", number = number))
}

/// What there is to know before playing it.
pub fn tip(number: usize) -> Text {
    text!("garden-tip", number = number)
}

/// A season's name.
pub fn season(season: Season) -> Text {
    text!("season-name", index = season as usize)
}

/// Who steers a snake.
pub fn seat(seat: Seat) -> Text {
    text!("duel-seat", index = Seat::ALL.iter().position(|&own| own == seat).unwrap_or(0))
}

/// The name of the player in a seat, or else the snake's own.
pub fn snake(names: &[Option<Name>], seat: usize) -> Text {
    match names.get(seat) {
        Some(Some(name)) => Text::verbatim(name.as_str()),
        _ => text!("snake-own-name", index = seat),
    }
}

/// Each snake of a match with its rounds, such as "Ana 3 · Río 1".
pub fn tally(names: &[Option<Name>], wins: &[u32]) -> Text {
    let sides = wins
        .iter()
        .enumerate()
        .map(|(seat, &wins)| text!("duel-side", name = snake(names, seat), wins = wins));
    sides
        .reduce(|first, rest| text!("duel-sides", first = first, rest = rest))
        .unwrap_or(Text::verbatim(""))
}

/// The field, the speed and the obstacles of some options.
pub fn options(options: Options) -> Text {
    let answer = |question: Question| question.words().1.swap_remove(question.answer_in(options));
    text!(
        "page-snake-options",
        field = answer(Question::Size),
        speed = answer(Question::Speed),
        obstacles = answer(Question::Obstacles)
    )
}
