//! From text to tokens. Every byte belongs to some token, so lexing never fails.

use super::result::{self, Stated};
use super::setup::{self, Setup};
use super::typography::{is_blank, is_line_break, leading, line_breaks, skip_blanks};
use super::{annotation, comment, notation, numbering, tag_syntax, usual};

/// The marks `!` to `?!`, in the order of their numeric annotation glyphs from `$1`.
pub(super) const STRENGTHS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

/// The glyph for an only move, which books write as `11-15*`.
const FORCED: u8 = 7;

#[derive(Debug, PartialEq)]
pub(super) enum Token<'a> {
    Tag(&'a str, String),
    BrokenTag,
    Position(Setup<'a>),
    Move,
    MoveNumber {
        is_first: bool,
    },
    Comment(&'a str),
    /// What follows a `%` or `;` on its line.
    LineComment(&'a str),
    UnclosedComment,
    Glyph(u8),
    Open,
    Close,
    Result(Stated),
    /// A word or sign that belongs in a comment.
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

    pub fn line(&self) -> usize {
        self.line
    }

    /// The text from an offset up to here.
    pub fn since(&self, offset: usize) -> &'a str {
        &self.source[offset..self.offset]
    }

    /// The text from an offset on.
    pub fn text_from(&self, offset: usize) -> &'a str {
        &self.source[offset..]
    }

    pub fn rest(&self) -> &'a str {
        self.text_from(self.offset)
    }

    /// Passes over so many bytes, and returns them.
    pub fn advance(&mut self, length: usize) -> &'a str {
        let taken = &self.rest()[..length];
        self.offset += length;
        self.line += line_breaks(taken);
        self.after_move = false;
        taken
    }

    /// The next token, if it is a [`usual`] one after a single space or line feed.
    fn next_usual(&mut self) -> Option<Lexeme<'a>> {
        let [blank @ (b' ' | b'\n'), rest @ ..] = &self.source.as_bytes()[self.offset..] else {
            return None;
        };
        let (token, length) = usual::token(rest)?;
        let breaks_before = usize::from(*blank == b'\n');
        let offset = self.offset + 1;
        self.offset = offset + length;
        self.line += breaks_before;
        self.after_move = matches!(token, Token::Move);
        Some(Lexeme { token, text: self.since(offset), offset, line: self.line, breaks_before })
    }

    /// How long the white space, punctuation between moves and ruled lines before a token are.
    fn filler(&self) -> usize {
        let rest = self.rest();
        let mut next = rest;
        // Only what was skipped since the last `;` is looked at, which keeps a flood of them linear.
        let mut gap = rest;
        loop {
            next = next.trim_start_matches(|c| is_blank(c) || matches!(c, ',' | '.' | '…' | '|'));
            if let Some(after) = next.strip_prefix(';')
                && !opens_a_comment(&gap[..gap.len() - next.len()], after)
            {
                next = after;
                gap = after;
            } else if is_ruled_line(next) {
                next = next.trim_start_matches(['-', '=', '_']);
            } else {
                return rest.len() - next.len();
            }
        }
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Lexeme<'a>;

    fn next(&mut self) -> Option<Lexeme<'a>> {
        if let Some(lexeme) = self.next_usual() {
            return Some(lexeme);
        }
        let previous_line = self.line;
        let filler = self.filler();
        let glued = self.after_move && filler == 0;
        self.advance(filler);
        let (token, length) = recognise(self.rest(), glued)?;
        let offset = self.offset;
        let line = self.line;
        let text = self.advance(length);
        self.after_move = token == Token::Move;
        Some(Lexeme { token, text, offset, line, breaks_before: line - previous_line })
    }
}

fn is_ruled_line(text: &str) -> bool {
    ["---", "===", "___"].iter().any(|rule| text.starts_with(rule))
        && annotation::note_letter(text).is_none()
}

/// Whether a `;` starts a comment, given the filler before it and the text after. Books also put
/// one between moves.
fn opens_a_comment(gap: &str, after: &str) -> bool {
    let clause = leading(after, |c| !is_line_break(c) && !matches!(c, ';' | '{' | '[' | '('));
    let mut tokens = Lexer::new(clause).peekable();
    let Some(first) = tokens.peek() else { return false };
    if gap.contains(is_line_break) {
        return true;
    }
    let resumes_play = matches!(first.token, Token::Move | Token::MoveNumber { .. })
        || notation::is_mistyped(first.text);
    // A list goes on after a stray word: `9-14; oops; 5-9`, `9-14; oops (2) 5-9`.
    let is_in_a_list =
        matches!(after.as_bytes()[clause.len()..], [b';', ..] | [b'(' | b'[', b'0'..=b'9', ..]);
    if gap.is_empty() && (resumes_play || is_in_a_list) {
        return false;
    }
    let mut has_words = false;
    let mut has_moves = false;
    for lexeme in tokens {
        match lexeme.token {
            Token::Word => has_words |= !notation::is_mistyped(lexeme.text),
            Token::Move => has_moves = true,
            // Moves up to the end of the game are no comment, whatever stands among them.
            Token::Result(Stated::Unfinished) if has_moves => return false,
            Token::Result(_) if has_moves && gap.is_empty() => return false,
            _ => {}
        }
    }
    has_words
}

/// The token that a text starts with, and its length. `glued` says that a move ends just before.
fn recognise(text: &str, glued: bool) -> Option<(Token<'_>, usize)> {
    let position = || setup::scan(text).map(|(setup, length)| (Token::Position(setup), length));
    let recognised = match text.chars().next()? {
        '[' => tag_syntax::scan(text).map(|tag| {
            (tag.value.map_or(Token::BrokenTag, |value| Token::Tag(tag.name, value)), tag.length)
        }),
        '{' => Some(match comment::extent(&text[1..]) {
            Ok(length) => (Token::Comment(&text[1..=length]), length + 2),
            Err(length) => (Token::UnclosedComment, length + 1),
        }),
        '%' | ';' => {
            let comment = annotation::rest_of_line(&text[1..]);
            Some((Token::LineComment(comment), comment.len() + 1))
        }
        '(' => Some(match strength(&text[1..]) {
            Some((glyph, length)) if text[1 + length..].starts_with(')') => (glyph, length + 2),
            _ => (Token::Open, 1),
        }),
        ')' => Some((Token::Close, 1)),
        '!' | '?' => position().or_else(|| strength(text)),
        '$' => {
            let digits = leading(&text[1..], |c| c.is_ascii_digit());
            digits.parse().ok().map(|glyph| (Token::Glyph(glyph), digits.len() + 1))
        }
        '*' if glued && !ends_a_game(&text[1..]) || play_goes_on(&text[1..]) => {
            Some((Token::Glyph(FORCED), 1))
        }
        '*' => Some((Token::Result(Stated::Unfinished), 1)),
        _ => position().or_else(|| figures(text)),
    };
    Some(recognised.unwrap_or_else(|| word(text, glued)))
}

/// The move number, result or move that a text starts with.
pub(super) fn figures(text: &str) -> Option<(Token<'static>, usize)> {
    if let Some(number) = numbering::scan(text) {
        return Some((Token::MoveNumber { is_first: number.is_first }, number.length));
    }
    if let Some((stated, length)) = result::score(text) {
        return Some((Token::Result(stated), length));
    }
    notation::scan(text).map(|written| (Token::Move, written.len()))
}

fn ends_a_game(rest: &str) -> bool {
    matches!(skip_blanks(rest).chars().next(), None | Some('['))
}

/// Whether the rest of the line is the same game's next move.
fn play_goes_on(rest: &str) -> bool {
    let next = figures(rest.trim_start_matches(' '));
    matches!(next, Some((Token::Move | Token::MoveNumber { is_first: false }, _)))
}

fn strength(text: &str) -> Option<(Token<'static>, usize)> {
    let marks = leading(text, |c| c == '!' || c == '?');
    let index = STRENGTHS.iter().position(|&known| known == &marks[..marks.len().min(2)])?;
    Some((Token::Glyph(index as u8 + 1), marks.len()))
}

fn word(text: &str, glued: bool) -> (Token<'_>, usize) {
    if let Some(length) = annotation::sign(text) {
        return (Token::Prose, length);
    }
    let first = text.chars().next().map_or(0, char::len_utf8);
    let rest = leading(&text[first..], |c| !is_blank(c) && !matches!(c, '[' | '{' | '(' | ')'));
    let word = &text[..first + rest.len()];
    (if annotation::is_prose(word, glued) { Token::Prose } else { Token::Word }, word.len())
}
