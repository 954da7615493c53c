//! A game as it is written, before any board is consulted.

use super::result::Stated;
use super::setup::Setup;
use super::{Cause, Tags, tags};

/// How far a repeated tag is looked for, which keeps a flood of tags linear.
pub(super) const TAGS_COMPARED: usize = 64;

/// One element of a game's moves.
pub(super) struct Item<'a> {
    pub kind: Kind<'a>,
    pub text: &'a str,
    pub line: usize,
}

pub(super) enum Kind<'a> {
    Move,
    Comment,
    Glyph(u8),
    Variation(Vec<Item<'a>>),
    /// Reading stops here.
    Fault(Box<Cause>),
}

impl<'a> Item<'a> {
    pub fn comment(text: &'a str, line: usize) -> Self {
        Self { kind: Kind::Comment, text, line }
    }

    pub fn fault(cause: Cause, line: usize) -> Self {
        Self { kind: Kind::Fault(Box::new(cause)), text: "", line }
    }
}

#[derive(Default)]
pub(super) struct Written<'a> {
    pub tags: Tags,
    /// The line of each tag.
    pub tag_lines: Vec<usize>,
    /// Whether a `FEN` tag gives the starting position.
    pub has_fen_tag: bool,
    /// The starting position where no tag gives it, and its line.
    pub setup: Option<(Setup<'a>, usize)>,
    pub items: Vec<Item<'a>>,
    /// The words such as `Drawn` that follow the last move.
    pub closing_words: Option<&'a str>,
    /// The score that follows the moves, and how it is written.
    pub score: Option<(Stated, &'a str)>,
}

impl<'a> Written<'a> {
    pub fn add_tag(&mut self, name: &str, value: String, line: usize) {
        self.has_fen_tag |= name.eq_ignore_ascii_case(tags::FEN) && !tags::is_placeholder(&value);
        self.tags.0.push((name.to_owned(), value));
        self.tag_lines.push(line);
    }

    pub fn has_position(&self) -> bool {
        self.has_fen_tag || self.setup.is_some()
    }

    /// The line of a tag.
    pub fn line_of(&self, tag: &str) -> usize {
        self.tags.index_of(tag).map_or(1, |index| self.tag_lines[index])
    }

    pub fn first_move(&self) -> Option<&'a str> {
        self.items.iter().find(|item| matches!(item.kind, Kind::Move)).map(|item| item.text)
    }

    /// Whether a tag, met before any move, belongs to the next game. A repeat alone is not enough:
    /// real games repeat `Event`.
    pub fn is_followed_by(&self, name: &str, after_a_gap: bool) -> bool {
        let has = |name: &str| {
            let mut latest = self.tags.0.iter().rev().take(TAGS_COMPARED);
            latest.any(|(own, _)| own.eq_ignore_ascii_case(name))
        };
        if self.setup.is_some() {
            has(name) || name.eq_ignore_ascii_case(tags::FEN)
        } else {
            (after_a_gap || has(tags::FEN)) && has(name)
        }
    }
}
