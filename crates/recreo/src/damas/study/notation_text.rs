//! Writes a game's tokens into a text buffer, with each variation on an indented line.

use std::ops::Range;

use gtk::pango;
use gtk::prelude::*;
use screens::damas::{Token, TokenKind};

use crate::paint::drawing::Paint;

/// The tag of the move that is on the board.
pub const CURRENT: &str = "current";

/// Variations deeper than this are not indented any further.
const DEEPEST_INDENT: usize = 4;

/// A line of more tokens than this goes on in a new paragraph. A text view lays a paragraph out
/// whole at each change, in a time that grows with the square of its length.
const LONGEST_PARAGRAPH: usize = 100;

/// A token as written.
pub struct Span {
    /// The token.
    pub token: Token,
    /// The letters of the buffer that it takes up.
    pub letters: Range<i32>,
}

/// An empty buffer. Its colours are washes over the theme's own, so they read in light and in dark.
pub fn buffer() -> gtk::TextBuffer {
    let table = gtk::TextTagTable::new();
    let tag = |name: &str| gtk::TextTag::builder().name(name);
    for depth in 0..=DEEPEST_INDENT {
        let indented = tag(&depth_tag(depth)).left_margin(10 + 12 * depth as i32);
        let styled = if depth == 0 { indented.weight(700) } else { indented.scale(0.92) };
        table.add(&styled.build());
    }
    table.add(&tag("comment").style(pango::Style::Italic).weight(400).build());
    table.add(&tag("mistake").background_rgba(&Paint(0xF0A020, 0.35).rgba()).build());
    table.add(&tag("blunder").background_rgba(&Paint(0xE0301E, 0.35).rgba()).build());
    table.add(
        &tag(CURRENT).background_rgba(&Paint(0x1C71D8, 1.0).rgba()).foreground("white").build(),
    );
    gtk::TextBuffer::new(Some(&table))
}

/// Replaces the buffer's text with the tokens.
pub fn write(buffer: &gtk::TextBuffer, tokens: &[Token]) -> Vec<Span> {
    buffer.set_text("");
    let mut spans: Vec<Span> = Vec::new();
    let mut in_paragraph = 0;
    for token in tokens {
        if let Some(previous) = spans.last() {
            let is_same_line = previous.token.place.forks == token.place.forks;
            if is_same_line && in_paragraph < LONGEST_PARAGRAPH {
                buffer.insert(&mut buffer.end_iter(), "  ");
            } else {
                buffer.insert(&mut buffer.end_iter(), "\n");
                in_paragraph = 0;
            }
        }
        in_paragraph += 1;
        let start = buffer.char_count();
        append(buffer, token);
        spans.push(Span { token: token.clone(), letters: start..buffer.char_count() });
    }
    spans
}

fn append(buffer: &gtk::TextBuffer, token: &Token) {
    let depth = depth_tag(token.place.forks.len());
    let kind = match token.kind {
        TokenKind::Move => None,
        TokenKind::Mistake => Some("mistake"),
        TokenKind::Blunder => Some("blunder"),
        TokenKind::Comment => Some("comment"),
    };
    // A word joiner keeps a line from breaking at a move's hyphen.
    let text = if token.kind == TokenKind::Comment {
        token.text.clone()
    } else {
        token.text.replace('-', "-\u{2060}")
    };
    let tags: Vec<_> = [depth.as_str()].into_iter().chain(kind).collect();
    buffer.insert_with_tags_by_name(&mut buffer.end_iter(), &text, &tags);
}

fn depth_tag(depth: usize) -> String {
    format!("depth-{}", depth.min(DEEPEST_INDENT))
}
