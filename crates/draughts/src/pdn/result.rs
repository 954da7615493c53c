//! A game's result as people write it: a score, or words in English or Spanish.

use super::typography::{is_dash, is_space, leading, start_of};
use crate::{Draw, Outcome, Side, Win};

/// How the reason for a result starts.
const REASONS: [&str; 9] = ["(", ",", " by ", " on ", " in ", " after ", " por ", " en ", " tras "];

/// What a written result says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stated {
    /// `1-0`.
    FirstPlayerWon,
    /// `0-1`.
    SecondPlayerWon,
    /// The winner by colour, as in `White wins`.
    Won(Side),
    Drawn,
    /// `0-0`.
    BothLost,
    /// `*`.
    Unfinished,
}

/// The part that a word plays in a result.
#[derive(Clone, Copy, PartialEq)]
enum Term {
    Colour(Side),
    Wins,
    Loses,
    Drawn,
    /// It only joins the others.
    Link,
}

fn term(word: &str) -> Option<Term> {
    Some(match word.to_lowercase().as_str() {
        "black" | "blacks" | "red" | "negras" | "negro" | "negros" | "rojas" | "rojo" => {
            Term::Colour(Side::Black)
        }
        "white" | "whites" | "blancas" | "blanco" | "blancos" => Term::Colour(Side::White),
        "win" | "wins" | "won" | "winner" | "victory" | "gana" | "ganan" | "ganó" | "gano"
        | "ganaron" | "ganada" | "ganador" | "ganadora" | "ganadoras" | "vence" | "vencen"
        | "vencieron" | "victoria" | "triunfo" => Term::Wins,
        "loses" | "lose" | "lost" | "loss" | "resigns" | "resign" | "resigned" | "forfeits"
        | "pierde" | "pierden" | "perdió" | "perdieron" | "derrota" | "abandona" | "abandonan"
        | "abandonó" | "abandonaron" | "rinde" | "rinden" | "rindió" | "rindieron" => Term::Loses,
        "draw" | "drawn" | "tie" | "tied" | "tablas" | "empate" | "empatan" | "empatada" => {
            Term::Drawn
        }
        "and" | "agreed" | "result" | "y" | "el" | "las" | "los" | "de" | "del" | "se"
        | "acordadas" | "resultado" => Term::Link,
        _ => return None,
    })
}

/// The side that a word names.
pub(super) fn colour(word: &str) -> Option<Side> {
    match term(word)? {
        Term::Colour(side) => Some(side),
        _ => None,
    }
}

/// Books shorten `Red wins`, `Black wins` and `White wins` to their initials.
fn initials(text: &str) -> Option<Stated> {
    match text.trim_end_matches('.').to_ascii_uppercase().as_str() {
        "RW" | "R.W" | "BW" | "B.W" => Some(Stated::Won(Side::Black)),
        "WW" | "W.W" => Some(Stated::Won(Side::White)),
        _ => None,
    }
}

/// Whether a word may be part of a result.
pub(super) fn is_word(word: &str) -> bool {
    term(word).is_some() || initials(word).is_some()
}

fn is_versus(c: char) -> bool {
    is_dash(c) || c == ':'
}

/// The score that a text starts with, and its length.
pub(super) fn score(text: &str) -> Option<(Stated, usize)> {
    let (first, rest) = points(text)?;
    let Some(after) = rest.trim_start_matches(' ').strip_prefix(is_versus) else {
        return (first == Points::Half).then(|| (Stated::Drawn, text.len() - rest.len()));
    };
    let (second, rest) = points(after.trim_start_matches(' '))?;
    let stated = match (first, second) {
        (Points::Whole, Points::None) => Stated::FirstPlayerWon,
        (Points::None, Points::Whole) => Stated::SecondPlayerWon,
        (Points::None, Points::None) => Stated::BothLost,
        (Points::Half, Points::Half) => Stated::Drawn,
        // Where a win is worth two points, a draw is worth one.
        _ if text.starts_with('1') && after.trim_start().starts_with('1') && first == second => {
            Stated::Drawn
        }
        _ => return None,
    };
    Some((stated, text.len() - rest.len()))
}

#[derive(Clone, Copy, PartialEq)]
enum Points {
    None,
    Half,
    Whole,
}

/// The points that a text starts with, and the text after them.
fn points(text: &str) -> Option<(Points, &str)> {
    if let Some(rest) = text.strip_prefix("0.5").or_else(|| text.strip_prefix("0,5")) {
        return Some((Points::Half, rest));
    }
    let figures = leading(text, |c| c.is_ascii_digit() || c == '/' || c == '½');
    let points = match figures {
        "0" => Points::None,
        "1/2" | "½" => Points::Half,
        "1" | "2" => Points::Whole,
        _ => return None,
    };
    Some((points, &text[figures.len()..]))
}

/// Reads a text that is a result and nothing else.
pub(super) fn parse(text: &str) -> Option<Stated> {
    match text {
        "*" => Some(Stated::Unfinished),
        "=" => Some(Stated::Drawn),
        _ => match score(text) {
            Some((stated, length)) => (length == text.len()).then_some(stated),
            None => initials(text).or_else(|| in_words(text)),
        },
    }
}

/// Reads a result that more words follow, as in `1-0 (time)` or `Draw by repetition`.
pub(super) fn parse_start(text: &str) -> Option<Stated> {
    if let Some((stated, length)) = score(text) {
        let goes_on = text[length..].contains(|c: char| c.is_numeric() || c == '+');
        return (!goes_on).then_some(stated);
    }
    let lower = text.to_lowercase();
    let end = REASONS.iter().filter_map(|reason| lower.find(reason)).min()?;
    // A colour alone is a result only when nothing follows.
    lower[..end].split_whitespace().any(|word| colour(word).is_none()).then_some(())?;
    let contrary = in_words(&lower[end..]);
    in_words(&lower[..end]).filter(|&stated| contrary.is_none_or(|other| other == stated))
}

/// Reads `White wins`, `Won by Black`, `Abandonan las negras`, `Black resigns and White wins`.
fn in_words(text: &str) -> Option<Stated> {
    let is_link = |word: &str| {
        let links = ["a", "the", "by", "for", "has", "is", "game", "por", "para", "han", "partida"];
        word.is_empty() || links.iter().any(|link| link.eq_ignore_ascii_case(word))
    };
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !is_link(word));
    let mut terms: Vec<Term> = words.map(term).collect::<Option<_>>()?;
    terms.retain(|&term| term != Term::Link);
    let clause = |terms: &[Term]| match *terms {
        [Term::Drawn] => Some(Stated::Drawn),
        [Term::Colour(side)] => Some(Stated::Won(side)),
        [Term::Colour(side), verb] | [verb, Term::Colour(side)] => match verb {
            Term::Wins => Some(Stated::Won(side)),
            Term::Loses => Some(Stated::Won(side.opponent())),
            _ => None,
        },
        _ => None,
    };
    match terms.len() {
        4 => clause(&terms[..2]).filter(|&first| Some(first) == clause(&terms[2..])),
        _ => clause(&terms),
    }
}

/// Reads the words after a game's last move, where a colour alone is no result.
pub(super) fn parse_closing(text: &str) -> Option<Stated> {
    let text = text.trim_matches(|c: char| !c.is_alphabetic());
    let text = text.strip_prefix("etc").unwrap_or(text);
    let text = text.trim_start_matches(|c: char| !c.is_alphabetic());
    let mut words = text.split(|c: char| !c.is_alphabetic());
    let has_verb =
        words.any(|word| matches!(term(word), Some(Term::Wins | Term::Loses | Term::Drawn)));
    if has_verb { in_words(text).or_else(|| parse_start(text)) } else { initials(text) }
}

/// The reason that follows a result in words, such as the ` on time` of `Black wins on time`.
pub(super) fn reason<'a>(words: &str, after: &'a str) -> &'a str {
    const LONGEST: usize = 60;
    let rest = leading(start_of(after, LONGEST), |c| c.is_alphabetic() || is_space(c) || c == '.');
    let is_whole = after[rest.len()..].starts_with(|c: char| !c.is_alphabetic()) || rest == after;
    let is_a_reason = REASONS.iter().any(|opening| rest.starts_with(opening));
    if is_whole && is_a_reason && parse_closing(words).is_some() { rest.trim_end() } else { "" }
}

/// `1-0` is a win for Black, the first mover.
pub(super) const fn name(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        Some(Outcome::Win(Side::Black, _)) => "1-0",
        Some(Outcome::Win(Side::White, _)) => "0-1",
        Some(Outcome::Draw(_)) => "1/2-1/2",
        None => "*",
    }
}

impl Stated {
    /// The outcome, given who is the first player.
    pub fn outcome(self, first: Side) -> Option<Outcome> {
        match self {
            Self::FirstPlayerWon => Some(Outcome::Win(first, Win::Recorded)),
            Self::SecondPlayerWon => Some(Outcome::Win(first.opponent(), Win::Recorded)),
            Self::Won(side) => Some(Outcome::Win(side, Win::Recorded)),
            Self::Drawn => Some(Outcome::Draw(Draw::Recorded)),
            Self::BothLost | Self::Unfinished => None,
        }
    }
}
