//! The game's notions in words.

use std::time::Duration;

use draughts::{CaptureRule, Choice, Draw, Outcome, Piece, Side, Win};
use draughts_engine::Level;
use draughts_play::{Player, Table};
use draughts_study::ballots::Ballot;
use draughts_study::review::Kind;
use draughts_study::search::Filter;
use draughts_study::theme::Theme;
use draughts_study::written;
use messages::{Text, text};
use players::Name;
use players::damas::Opponent;
use players::damas::results::{RUN, Suggestion};

/// A name in a sentence is cut to this many letters, so that it cannot crowd the rest out.
const LONGEST_NAME: usize = 26;

/// A side's colour.
pub fn side(side: Side) -> Text {
    match side {
        Side::Black => text!("side-black"),
        Side::White => text!("side-white"),
    }
}

/// A piece's colour and kind.
pub fn piece(piece: Piece) -> Text {
    match (piece.side, piece.king) {
        (Side::Black, false) => text!("black-man"),
        (Side::Black, true) => text!("black-king"),
        (Side::White, false) => text!("white-man"),
        (Side::White, true) => text!("white-king"),
    }
}

/// The name of the level with this number.
pub fn level(number: u8) -> Text {
    text!("level", number = number)
}

/// A level's number and its name.
pub fn numbered_level(level: Level) -> Text {
    text!("level-numbered", number = level.number(), name = self::level(level.number()))
}

/// The run that has been made, and the level to try next.
pub fn suggestion(suggestion: Suggestion) -> Text {
    let number = suggestion.level().number();
    match suggestion {
        Suggestion::Harder(_) => {
            text!("suggest-harder", run = RUN, number = number, name = level(number))
        }
        Suggestion::Easier(_) => {
            text!("suggest-easier", run = RUN, number = number, name = level(number))
        }
    }
}

/// Whom a game was played against.
pub fn opponent(opponent: &Opponent) -> Text {
    match opponent {
        Opponent::Person(name) => Text::verbatim(name.as_str()),
        Opponent::Level(number) => text!("computer-at-level", level = level(*number)),
    }
}

/// How the level with this number plays, in a line.
pub fn level_explained(number: u8) -> Text {
    text!("level-line", name = level(number), number = number)
}

/// A capture rule's name.
pub fn rule(rule: CaptureRule) -> Text {
    match rule {
        CaptureRule::Compulsory => text!("rule-compulsory"),
        CaptureRule::Huff => text!("rule-huff"),
    }
}

/// A capture rule explained in a line.
pub fn rule_explained(rule: CaptureRule) -> Text {
    match rule {
        CaptureRule::Compulsory => text!("rule-compulsory-line"),
        CaptureRule::Huff => text!("rule-huff-line"),
    }
}

/// Minutes and seconds: `07:05`.
pub fn time(elapsed: Duration) -> String {
    format!("{:02}:{:02}", elapsed.as_secs() / 60, elapsed.as_secs() % 60)
}

/// A filter's name.
pub fn filter(filter: Filter) -> Text {
    match filter {
        Filter::All => text!("filter-all"),
        Filter::WonBy(Side::Black) => text!("filter-black"),
        Filter::WonBy(Side::White) => text!("filter-white"),
        Filter::Drawn => text!("result-draw"),
        Filter::Bad => text!("filter-bad"),
    }
}

/// What to call a side's player.
pub(super) fn full_name(table: &Table, side: Side) -> Text {
    match table.player(side) {
        Player::Person(Some(name)) => Text::verbatim(name.as_str()),
        Player::Remote(name) => Text::verbatim(name.as_str()),
        Player::Person(None) => text!("setup-player", number = side as usize + 1),
        Player::Computer(_) => text!("computer"),
    }
}

/// The same, for a sentence.
pub(super) fn name(table: &Table, side: Side) -> Text {
    match table.player(side) {
        Player::Remote(name)
            if Name::new(name) == Name::new(table.player(side.opponent()).name_in_files()) =>
        {
            text!("link-namesake", name = short(name))
        }
        Player::Person(Some(name)) | Player::Remote(name) => short(name),
        _ => full_name(table, side),
    }
}

/// A name as it fits in a sentence.
pub fn short(name: &str) -> Text {
    if name.chars().count() > LONGEST_NAME {
        Text::verbatim(name.chars().take(LONGEST_NAME - 1).chain(['…']).collect::<String>())
    } else {
        Text::verbatim(name)
    }
}

/// The news that a player's move has made a king.
pub(super) fn crowning(name: Text) -> Text {
    text!("crowned", name = name)
}

/// The news of a player's answer to a missed capture.
pub(super) fn choice(name: Text, choice: Choice) -> Text {
    match choice {
        Choice::Huff(_) => text!("huffed", name = name),
        Choice::Compel => text!("compelled", name = name),
        Choice::Pass => text!("passed", name = name),
    }
}

/// A ballot in a list: its moves, and its name if it has one.
pub fn ballot_row(ballot: &Ballot) -> Text {
    let moves = written(&ballot.moves, ", ");
    Text::verbatim(ballot.name.map_or(moves.clone(), |name| format!("{moves} · {name}")))
}

/// A theme's name.
pub(super) fn theme(theme: Theme) -> Text {
    match theme {
        Theme::Take => text!("theme-take"),
        Theme::DoubleJump => text!("theme-double-jump"),
        Theme::TwoForOne => text!("theme-two-for-one"),
        Theme::ThreeForTwo => text!("theme-three-for-two"),
        Theme::Fork => text!("theme-fork"),
        Theme::Crowning => text!("theme-crowning"),
        Theme::Ending => text!("theme-ending"),
        Theme::Combination => text!("theme-combination"),
    }
}

/// A kind of mistake, as something that a player does.
pub(crate) fn kind(kind: Kind) -> Text {
    match kind {
        Kind::Hanging => text!("kind-hanging"),
        Kind::Shot => text!("kind-shot"),
        Kind::Trapped => text!("kind-trapped"),
        Kind::Crown => text!("kind-crown"),
        Kind::Missed => text!("kind-missed"),
        Kind::Ending => text!("kind-ending"),
        Kind::Huff => text!("kind-huff"),
        Kind::Draw => text!("kind-draw"),
        Kind::Lost | Kind::Position => text!("kind-position"),
    }
}

/// The news of the ballot that a game opens with.
pub(super) fn ballot(ballot: &Ballot, is_chosen: bool) -> Text {
    let moves = written(&ballot.moves, ", ");
    match ballot.name {
        _ if is_chosen => text!("ballot-chosen", moves = moves),
        Some(name) => text!("ballot-drawn-named", name = name, moves = moves),
        None => text!("ballot-drawn", moves = moves),
    }
}

/// A result in two or three words.
pub fn result(outcome: Option<Outcome>) -> Text {
    match outcome {
        Some(Outcome::Win(Side::Black, _)) => text!("result-black"),
        Some(Outcome::Win(Side::White, _)) => text!("result-white"),
        Some(Outcome::Draw(_)) => text!("result-draw"),
        None => text!("result-none"),
    }
}

/// Who won, and why.
pub(super) fn ending(outcome: Outcome, table: &Table) -> (Text, Text) {
    match outcome {
        Outcome::Win(winner, why) => {
            let loser = name(table, winner.opponent());
            let reason = match why {
                Win::NoPieces => text!("won-no-pieces", loser = loser),
                Win::Blocked => text!("won-blocked", loser = loser),
                Win::Resignation => text!("won-resignation", loser = loser),
                Win::Recorded => text!("ended-as-recorded"),
            };
            let is_coached = table.is_coached && matches!(table.player(winner), Player::Person(_));
            let reason = if is_coached { text!("end-coached", reason = reason) } else { reason };
            (text!("winner", name = name(table, winner)), reason)
        }
        Outcome::Draw(why) => {
            let reason = match why {
                Draw::Repetition => text!("drawn-repetition"),
                Draw::NoProgress => text!("drawn-no-progress"),
                Draw::Agreement => text!("drawn-agreement"),
                Draw::Recorded => text!("ended-as-recorded"),
            };
            (text!("result-draw"), reason)
        }
    }
}
