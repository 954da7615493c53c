//! A game's tags, and the ones that the rules depend on.

use crate::{CaptureRule, Draw, Outcome, Side, Win};

pub(super) const FEN: &str = "FEN";
pub(super) const SET_UP: &str = "SetUp";
pub(super) const GAME_TYPE: &str = "GameType";
pub(super) const RESULT: &str = "Result";
pub(super) const TERMINATION: &str = "Termination";
pub(super) const CAPTURE_RULE: &str = "CaptureRule";

/// The tags that may name a side's player, the standard one first.
fn player_tags(side: Side) -> &'static [&'static str] {
    match side {
        Side::Black => &["Black", "Red", "P1"],
        Side::White => &["White", "P2"],
    }
}

/// The standard tags in their standard spelling, in the order in which they are written.
pub(super) const STANDARD: [&str; 10] =
    ["Event", "Site", "Date", "Round", "Black", "White", RESULT, GAME_TYPE, SET_UP, FEN];

/// Names with values, such as the players and the event. Names match in any letter case.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(pub(super) Vec<(String, String)>);

impl Tags {
    /// The value of a tag, unless it is missing, blank or `?`.
    pub fn get(&self, name: &str) -> Option<&str> {
        let named = self.0.iter().filter(|(own, _)| own.eq_ignore_ascii_case(name));
        named.map(|(_, value)| value.trim()).find(|value| !is_placeholder(value))
    }

    /// Gives a tag this one value.
    pub fn set(&mut self, name: &str, value: &str) {
        self.remove(name);
        self.0.push((name.to_owned(), value.to_owned()));
    }

    /// Removes a tag.
    pub fn remove(&mut self, name: &str) {
        self.0.retain(|(own, _)| !own.eq_ignore_ascii_case(name));
    }

    /// The name of a side's player, under any of the tags in use for it.
    pub fn player(&self, side: Side) -> Option<&str> {
        player_tags(side).iter().find_map(|name| self.get(name))
    }

    /// Names a side's player under the standard tag, in place of any other.
    pub fn set_player(&mut self, side: Side, player: &str) {
        let names = player_tags(side);
        names.iter().for_each(|name| self.remove(name));
        self.set(names[0], player);
    }

    pub(super) fn contains(&self, name: &str) -> bool {
        self.index_of(name).is_some()
    }

    pub(super) fn index_of(&self, name: &str) -> Option<usize> {
        self.0.iter().position(|(own, _)| own.eq_ignore_ascii_case(name))
    }

    /// The capture rule, or `None` if the tag names an unknown one.
    pub(super) fn rule(&self) -> Option<CaptureRule> {
        let Some(value) = self.get(CAPTURE_RULE) else { return Some(CaptureRule::Compulsory) };
        [CaptureRule::Compulsory, CaptureRule::Huff]
            .into_iter()
            .find(|&rule| value.eq_ignore_ascii_case(rule_name(rule)))
    }

    /// Every value of a tag that says something.
    pub(super) fn values(&self, name: &str) -> impl Iterator<Item = &str> {
        let named = self.0.iter().filter(move |(own, _)| own.eq_ignore_ascii_case(name));
        named.map(|(_, value)| value.trim()).filter(|value| !is_placeholder(value))
    }

    /// Renames the tags whose names start with the first of a pair, such as `WhiteElo`.
    pub(super) fn rename(&mut self, pairs: &[(&str, &str)]) {
        for (name, _) in &mut self.0 {
            let renamed = pairs.iter().find_map(|(old, new)| {
                let (start, rest) = name.split_at_checked(old.len())?;
                let is_whole_word = !rest.starts_with(char::is_lowercase);
                (start.eq_ignore_ascii_case(old) && is_whole_word).then(|| format!("{new}{rest}"))
            });
            if let Some(renamed) = renamed {
                *name = renamed;
            }
        }
    }

    /// A result with its reason, where the tags give one that the board cannot show.
    pub(super) fn explain(&self, recorded: Outcome) -> Outcome {
        let explained = match recorded {
            Outcome::Win(side, _) => Outcome::Win(side, Win::Resignation),
            Outcome::Draw(_) => Outcome::Draw(Draw::Agreement),
        };
        let reason = self.get(TERMINATION).map(str::to_ascii_lowercase);
        if reason.as_deref() == termination(explained) { explained } else { recorded }
    }
}

/// Whether a value only says that nothing is known.
pub(super) fn is_placeholder(value: &str) -> bool {
    matches!(value.trim(), "" | "?")
}

pub(super) const fn rule_name(rule: CaptureRule) -> &'static str {
    match rule {
        CaptureRule::Compulsory => "compulsory",
        CaptureRule::Huff => "huff",
    }
}

/// The value of the tag that says why a game ended.
pub(super) const fn termination(outcome: Outcome) -> Option<&'static str> {
    match outcome {
        Outcome::Win(_, Win::NoPieces) => Some("no pieces"),
        Outcome::Win(_, Win::Blocked) => Some("blocked"),
        Outcome::Win(_, Win::Resignation) => Some("resignation"),
        Outcome::Draw(Draw::Repetition) => Some("repetition"),
        Outcome::Draw(Draw::NoProgress) => Some("no progress"),
        Outcome::Draw(Draw::Agreement) => Some("agreement"),
        Outcome::Win(_, Win::Recorded) | Outcome::Draw(Draw::Recorded) => None,
    }
}
