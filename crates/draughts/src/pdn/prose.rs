//! Text that is not yet a game: how far a title, label or footer goes, and what comes after it.
//!
//! Nothing is skipped for being unknown. Prose ends wherever moves or a position begin, even in the
//! middle of a line, and what begins there is then read as a game or refused as one.

use std::ops::Range;

use super::lexer::{self, Lexeme, Lexer, Token};
use super::typography::{
    is_blank, is_dash, is_line_break, is_space, leading, line_breaks, start_of,
};
use super::{MOST_ELEMENTS, annotation, comment, notation, setup, tag_syntax};

/// How many bytes after a move or its number are consulted, which keeps a survey linear.
const LOOKAHEAD: usize = 120;

/// Words with which a label numbers or names a game.
const GAME_WORDS: [&str; 20] = [
    "game",
    "problem",
    "round",
    "match",
    "board",
    "example",
    "exercise",
    "puzzle",
    "moves",
    "opening",
    "partida",
    "juego",
    "problema",
    "ronda",
    "tablero",
    "mesa",
    "ejemplo",
    "ejercicio",
    "jugadas",
    "apertura",
];

/// What ends a stretch of prose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sequel {
    Nothing,
    Tag,
    Position,
    /// Moves that are numbered from 1.
    FirstMove,
    Moves,
}

/// The prose at the start of a text.
pub(super) struct Prose<'a> {
    pub text: &'a str,
    pub sequel: Sequel,
    /// Where its comments stand, braces included.
    pub comments: Vec<Range<usize>>,
    /// Whether it holds something that could be a move, such as the `10-14` of `10-14 June`.
    pub has_doubtful_move: bool,
}

impl Prose<'_> {
    /// Whether it starts as the label of a game does: `Game 2`, `Partida 3:`, `#4`.
    pub fn names_a_game(&self) -> bool {
        self.text.starts_with('#') || starts_with_a_game_word(self.text)
    }

    /// Whether it is one line that introduces what follows.
    pub fn is_label(&self) -> bool {
        let label = self.text.trim_end_matches(is_blank);
        !label.contains(is_line_break) && (label.ends_with(':') || self.names_a_game())
    }
}

/// Finds where the prose at the start of a text ends. The text is taken to start a line.
pub(super) fn survey(text: &str) -> Prose<'_> {
    let mut survey = Survey {
        text,
        at: 0,
        opens_line: true,
        after_colon: false,
        lone: None,
        unclosed: 0..0,
        comments: Vec::new(),
        has_doubtful_move: false,
    };
    let (end, sequel) = loop {
        match survey.step() {
            // Nothing tells whether these moves are a game or part of the comment.
            Some((end, _)) if survey.unclosed.contains(&end) => {
                break (survey.unclosed.start, Sequel::Moves);
            }
            Some(found) => break found,
            None => {}
        }
    };
    let Survey { mut comments, has_doubtful_move, .. } = survey;
    comments.retain(|comment| comment.end <= end);
    Prose { text: &text[..end], sequel, comments, has_doubtful_move }
}

/// A possible move with no other beside it, which may be a date or a score.
#[derive(Clone, Copy)]
struct Lone {
    at: usize,
    is_on_this_line: bool,
    opens_a_game: bool,
}

struct Survey<'a> {
    text: &'a str,
    at: usize,
    /// Whether the line has had nothing yet but blanks and comments.
    opens_line: bool,
    after_colon: bool,
    /// The latest in this paragraph.
    lone: Option<Lone>,
    /// From a `{` that has no `}` to where its comment would end.
    unclosed: Range<usize>,
    comments: Vec<Range<usize>>,
    has_doubtful_move: bool,
}

/// Where the prose ends, and what ends it.
type End = (usize, Sequel);

impl Survey<'_> {
    /// Passes over a blank, a comment or a word, unless the prose ends.
    fn step(&mut self) -> Option<End> {
        let rest = &self.text[self.at..];
        let Some(first) = rest.chars().next() else { return Some((self.at, Sequel::Nothing)) };
        match first {
            _ if is_blank(first) => self.pass_blanks(leading(rest, is_blank)),
            '%' | ';' if self.opens_line => self.at += annotation::rest_of_line(rest).len(),
            '[' if tag_syntax::opening(rest).is_some() => return Some((self.at, Sequel::Tag)),
            '[' if self.opens_line && rest.strip_prefix("[1]").is_some_and(starts_with_a_move) => {
                return Some((self.at, Sequel::FirstMove));
            }
            '{' if self.at >= self.unclosed.end => self.pass_comment(rest),
            _ if setup::scan(rest).is_some() => return Some((self.at, Sequel::Position)),
            '*' if self.ends_a_game(rest) => return self.lone.map(|lone| (lone.at, Sequel::Moves)),
            _ => return self.pass_word(rest, first),
        }
        None
    }

    fn pass_blanks(&mut self, blanks: &str) {
        self.at += blanks.len();
        let breaks = line_breaks(blanks);
        if breaks > 0 {
            self.opens_line = true;
            let in_paragraph = self.lone.filter(|lone| breaks == 1 && lone.opens_a_game);
            self.lone = in_paragraph.map(|lone| Lone { is_on_this_line: false, ..lone });
        }
    }

    fn pass_comment(&mut self, rest: &str) {
        match comment::extent(&rest[1..]) {
            Ok(length) => {
                let end = self.at + length + 2;
                if self.comments.len() < MOST_ELEMENTS {
                    self.comments.push(self.at..end);
                }
                self.at = end;
            }
            Err(length) => self.unclosed = self.at..self.at + length + 1,
        }
    }

    /// Whether the `*` that starts `rest` closes a line that has a move.
    fn ends_a_game(&self, rest: &str) -> bool {
        self.lone.is_some_and(|lone| lone.is_on_this_line)
            && self.text[..self.at].ends_with(is_blank)
            && rest[1..].chars().next().is_none_or(is_line_break)
    }

    fn pass_word(&mut self, rest: &str, first: char) -> Option<End> {
        // No move starts with a sign, and a ruled line has many.
        let most = if first.is_alphanumeric() { LOOKAHEAD } else { 0 };
        let word = leading(start_of(rest, most), |c| !is_blank(c));
        let digits = leading(word, |c| c.is_ascii_digit());
        let ends_a_label = !self.opens_line && !digits.is_empty() && &word[digits.len()..] == ":";
        let length = match lexer::figures(rest) {
            _ if ends_a_label => word.len(),
            Some((Token::MoveNumber { is_first }, length)) if !notation::is_mistyped(word) => {
                if let Some(sequel) = self.after_number(is_first, rest.split_at(length)) {
                    return Some((self.at, sequel));
                }
                length
            }
            Some((Token::Result(_), length)) => length,
            Some((Token::Move, length)) if !continues_as_a_number(&rest[length..]) => {
                let (written, after) = rest.split_at(length);
                if let Some(start) = self.start_of_moves(written, after) {
                    return Some((start, Sequel::Moves));
                }
                length
            }
            _ if notation::is_mistyped(word) => {
                self.has_doubtful_move = true;
                if next_on_line(&rest[word.len()..]).is_some_and(|next| is_move_like(&next)) {
                    return Some((self.at, Sequel::Moves));
                }
                word.len()
            }
            _ if first.is_ascii_digit() => number(rest).len(),
            _ if starts_with_a_game_word(rest) => label_length(rest),
            _ => leading(rest, char::is_alphanumeric).len().max(first.len_utf8()),
        };
        self.at += length;
        self.opens_line = false;
        self.after_colon = rest[..length].ends_with(':');
        None
    }

    /// Whether a move number starts a game, rather than a heading such as `1. Openings`.
    fn after_number(&self, is_first: bool, (number, after): (&str, &str)) -> Option<Sequel> {
        // In `Game 1: 11-15` the number is the label's.
        let has_mark = number.contains('.') || after.starts_with(')');
        if !(self.opens_line || is_first && has_mark) {
            return None;
        }
        let mut tokens = Lexer::new(start_of(after, LOOKAHEAD))
            .filter(|lexeme| !is_annotation(lexeme) && lexeme.token != Token::Close);
        let first = tokens.next()?;
        let second = tokens.next().filter(|lexeme| lexeme.line == first.line);
        let starts = match first.token {
            Token::Move if is_first && notation::is_possible(first.text) => true,
            Token::Move => {
                second.is_none_or(|next| next.token != Token::Word || is_move_like(&next))
            }
            // The first move may be the one that is mistyped.
            Token::Word if first.breaks_before == 0 => {
                is_first && notation::is_mistyped(first.text)
                    || self.opens_line && second.is_some_and(|next| next.token == Token::Move)
            }
            _ => false,
        };
        starts.then_some(if is_first { Sequel::FirstMove } else { Sequel::Moves })
    }

    /// Where the moves start, if what is written as a move is one of them.
    fn start_of_moves(&mut self, written: &str, after: &str) -> Option<usize> {
        let is_possible = notation::is_possible(written);
        let opens_a_game = is_possible && notation::opens_a_game(written);
        let could_open_line = self.opens_line && !is_date_or_time(written);
        let starts = match next_on_line(after) {
            None => is_possible && self.opens_line || opens_a_game && self.after_colon,
            Some(next) => match next.token {
                Token::Move => is_possible || could_open_line || is_move_like(&next),
                Token::Result(_) => is_possible || could_open_line,
                Token::Open => is_possible && self.opens_line,
                _ => is_possible && is_move_like(&next),
            },
        };
        match self.lone {
            Some(lone) if starts && (lone.is_on_this_line || !opens_a_game) => Some(lone.at),
            _ if starts => Some(self.at),
            Some(lone) if is_possible => Some(lone.at),
            _ => {
                if is_possible {
                    self.has_doubtful_move = true;
                    self.lone = Some(Lone { at: self.at, is_on_this_line: true, opens_a_game });
                }
                None
            }
        }
    }
}

fn starts_with_a_move(text: &str) -> bool {
    notation::scan(text.trim_start_matches(is_space)).is_some_and(notation::is_possible)
}

fn starts_with_a_game_word(text: &str) -> bool {
    let word = leading(text, char::is_alphabetic);
    GAME_WORDS.iter().any(|own| own.eq_ignore_ascii_case(word))
}

/// The length of a game word with its number, so that the `5` of `Game 5 - 9-14` is not taken for
/// a square.
fn label_length(text: &str) -> usize {
    let word = leading(text, char::is_alphabetic);
    let rest = text[word.len()..].trim_start_matches(is_space);
    let digits = leading(rest, |c| c.is_ascii_digit());
    let after = &rest[digits.len()..];
    let is_its_number =
        after.starts_with(':') || after.starts_with(is_blank) && !notation::is_mistyped(digits);
    if is_its_number { text.len() - after.len() } else { word.len() }
}

fn is_annotation(lexeme: &Lexeme<'_>) -> bool {
    matches!(
        lexeme.token,
        Token::Comment(_)
            | Token::LineComment(_)
            | Token::UnclosedComment
            | Token::Glyph(_)
            | Token::Prose
    )
}

/// What follows a move on its line, but for annotations and the next move's number.
fn next_on_line(after: &str) -> Option<Lexeme<'_>> {
    let is_number = |lexeme: &Lexeme<'_>| {
        matches!(lexeme.token, Token::MoveNumber { is_first: false } | Token::Close)
    };
    Lexer::new(start_of(after, LOOKAHEAD))
        .take_while(|lexeme| lexeme.breaks_before == 0)
        .find(|lexeme| !is_annotation(lexeme) && !is_number(lexeme))
}

fn is_move_like(lexeme: &Lexeme<'_>) -> bool {
    match lexeme.token {
        Token::Move => notation::is_possible(lexeme.text),
        Token::Word => notation::is_mistyped(lexeme.text),
        _ => false,
    }
}

fn is_date_or_time(written: &str) -> bool {
    !notation::is_algebraic(written)
        && (written.contains(':') || written.matches(is_dash).count() == 2)
}

/// Whether what seemed a move is only the start of something like `15-10-2024`.
fn continues_as_a_number(after: &str) -> bool {
    let rest = after.strip_prefix(|c| is_dash(c) || c == '/');
    rest.is_some_and(|rest| leading(rest, |c| c.is_ascii_digit()).len() == 4)
}

/// The figures that a text starts with, and those joined to them as in `2024-10-14`.
fn number(text: &str) -> &str {
    leading(text, |c| c.is_ascii_digit() || is_dash(c) || c == '/')
}
