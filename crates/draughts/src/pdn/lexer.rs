//! From text to tokens. Every byte belongs to some token, so lexing never fails.

use super::typography::{is_blank, is_dash, is_line_break, line_breaks, skip_blanks};
use super::{comment, notation, tag_syntax, tags};
use crate::Outcome;

/// The marks `!` to `?!`, in the order of their numeric annotation glyphs from `$1`.
pub(super) const STRENGTHS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

/// The glyph for an only move, which books write as `11-15*`.
const FORCED: u8 = 7;

/// Words that books put after the last move without braces.
const CLOSING_WORDS: [&str; 20] = [
    "black",
    "white",
    "red",
    "win",
    "wins",
    "won",
    "draw",
    "drawn",
    "resigns",
    "resigned",
    "and",
    "etc",
    "negras",
    "blancas",
    "gana",
    "ganan",
    "tablas",
    "abandona",
    "abandonan",
    "y",
];

#[derive(Debug, PartialEq)]
pub(super) enum Token<'a> {
    Tag(&'a str, String),
    BrokenTag,
    Move,
    MoveNumber,
    Comment(&'a str),
    UnclosedComment,
    Glyph(u8),
    Open,
    Close,
    Result(Option<Outcome>),
    /// A word that belongs in a comment.
    Prose,
    /// Anything else, a word at a time.
    Word,
}

/// A token and where it stands.
pub(super) struct Lexeme<'a> {
    pub token: Token<'a>,
    pub text: &'a str,
    pub offset: usize,
    pub line: usize,
    /// How many lines ended between the previous token and this one.
    pub breaks_before: usize,
}

#[derive(Clone)]
pub(super) struct Lexer<'a> {
    source: &'a str,
    offset: usize,
    line: usize,
    after_move: bool,
}

impl<'a> Lexer<'a> {
    pub fn new(source: &'a str) -> Self {
        Self { source, offset: 0, line: 1, after_move: false }
    }

    pub fn offset(&self) -> usize {
        self.offset
    }

    /// The text from an earlier offset up to here.
    pub fn since(&self, offset: usize) -> &'a str {
        &self.source[offset..self.offset]
    }

    fn rest(&self) -> &'a str {
        &self.source[self.offset..]
    }

    fn advance(&mut self, length: usize) -> &'a str {
        let taken = &self.rest()[..length];
        self.offset += length;
        self.line += line_breaks(taken);
        taken
    }

    /// Skips white space, the punctuation between moves, ruled lines and `%` comments.
    fn skip_filler(&mut self) {
        loop {
            let rest = self.rest();
            let mut next = rest.trim_start_matches(|c| is_blank(c) || ",;.…".contains(c));
            let is_comment = ["%", "---", "===", "___"].iter().any(|start| next.starts_with(start));
            if is_comment {
                let is_rule = !next.starts_with('%');
                next = next.trim_start_matches(|c| {
                    if is_rule { "-=_".contains(c) } else { !is_line_break(c) }
                });
            }
            self.advance(rest.len() - next.len());
            if !is_comment {
                return;
            }
        }
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Lexeme<'a>;

    fn next(&mut self) -> Option<Lexeme<'a>> {
        let (previous_end, previous_line) = (self.offset, self.line);
        self.skip_filler();
        let glued = self.after_move && self.offset == previous_end;
        let (token, length) = recognise(self.rest(), glued)?;
        self.after_move = token == Token::Move;
        let (offset, line) = (self.offset, self.line);
        let text = self.advance(length);
        Some(Lexeme { token, text, offset, line, breaks_before: line - previous_line })
    }
}

/// The token that a text starts with, and its length. `glued` says that a move ends just before.
fn recognise(text: &str, glued: bool) -> Option<(Token<'_>, usize)> {
    let recognised = match text.chars().next()? {
        '[' => tag_syntax::scan(text).map(|tag| {
            (tag.value.map_or(Token::BrokenTag, |value| Token::Tag(tag.name, value)), tag.length)
        }),
        '{' => Some(match comment::extent(&text[1..]) {
            Ok(length) => (Token::Comment(&text[1..=length]), length + 2),
            Err(length) => (Token::UnclosedComment, length + 1),
        }),
        '(' => Some(match strength(&text[1..]) {
            Some((glyph, length)) if text[1 + length..].starts_with(')') => (glyph, length + 2),
            _ => (Token::Open, 1),
        }),
        ')' => Some((Token::Close, 1)),
        '!' | '?' => strength(text),
        '$' => {
            let digits = leading(&text[1..], |c| c.is_ascii_digit());
            digits.parse().ok().map(|glyph| (Token::Glyph(glyph), digits.len() + 1))
        }
        '*' if glued && !ends_a_game(&text[1..]) || play_goes_on(&text[1..]) => {
            Some((Token::Glyph(FORCED), 1))
        }
        '*' => Some((Token::Result(None), 1)),
        _ => result(text)
            .or_else(|| notation::scan(text).map(|written| (Token::Move, written.len())))
            .or_else(|| move_number(text)),
    };
    Some(recognised.unwrap_or_else(|| word(text, glued)))
}

fn leading(text: &str, accept: impl Fn(char) -> bool) -> &str {
    &text[..text.len() - text.trim_start_matches(accept).len()]
}

fn ends_a_game(rest: &str) -> bool {
    matches!(skip_blanks(rest).chars().next(), None | Some('['))
}

/// Whether the rest of the line is the same game's next move.
fn play_goes_on(rest: &str) -> bool {
    let next = rest.trim_start_matches(' ');
    notation::scan(next).is_some() && result(next).is_none()
        || move_number(next).is_some_and(|(_, digits)| &next[..digits] != "1")
}

fn strength(text: &str) -> Option<(Token<'static>, usize)> {
    let marks = leading(text, |c| c == '!' || c == '?');
    let index = STRENGTHS.iter().position(|&known| known == &marks[..marks.len().min(2)])?;
    Some((Token::Glyph(index as u8 + 1), marks.len()))
}

fn result(text: &str) -> Option<(Token<'static>, usize)> {
    let score = |text| leading(text, |c| c.is_ascii_digit() || c == '/' || c == '½').len();
    let first = score(text);
    if !matches!(&text[..first], "0" | "1" | "2" | "1/2" | "½") {
        return None;
    }
    let second = text[first..].trim_start_matches(' ').strip_prefix(is_dash);
    let length = second
        .map(|second| second.trim_start_matches(' '))
        .map_or(first, |second| text.len() - second.len() + score(second));
    tags::parse_result(&text[..length]).map(|outcome| (Token::Result(outcome), length))
}

/// `12.`, or a bare `12` if a move follows it.
fn move_number(text: &str) -> Option<(Token<'static>, usize)> {
    let digits = leading(text, |c| c.is_ascii_digit()).len();
    let after = skip_blanks(&text[digits..]);
    let is_number =
        after.starts_with(['.', '…']) || (digits <= 3 && notation::scan(after).is_some());
    (digits > 0 && is_number).then_some((Token::MoveNumber, digits))
}

/// Prose glued to a move, or a closing remark such as `Drawn`, is kept as a comment.
fn word(text: &str, glued: bool) -> (Token<'_>, usize) {
    let first = text.chars().next().map_or(0, char::len_utf8);
    let length = first + leading(&text[first..], |c| !is_blank(c) && !"[{()".contains(c)).len();
    let word = &text[..length];
    let bare = word.trim_end_matches(['.', ',', ';', '!']);
    let is_prose = (glued && bare.len() > 1 && bare.chars().all(char::is_alphabetic))
        || CLOSING_WORDS.iter().any(|closing| closing.eq_ignore_ascii_case(bare));
    (if is_prose { Token::Prose } else { Token::Word }, length)
}
