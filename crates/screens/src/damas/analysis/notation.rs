//! A game with its variations and comments, as running text. Only the page round the board's move
//! is put into words, so a game of any length is shown as quickly as a short one.

use std::ops::Range;

use draughts::pdn::{Line, Note, Record};
use draughts::{Side, Step};
use draughts_study::tree::Place;
use messages::isolated;

/// A comment is shown up to this many letters. The dialog that edits it has them all.
const LONGEST_COMMENT: usize = 1_500;

/// A page ends at the first move after this many letters.
const PAGE_LETTERS: usize = 3_000;

/// About how many letters a move takes, with its number.
const MOVE_LETTERS: usize = 10;

/// The marks of the glyphs from 1.
const MARKS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

/// What a token is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// A move, with its number where it needs one.
    Move,
    /// A move marked `?`.
    Mistake,
    /// A move marked `??`.
    Blunder,
    /// A comment.
    Comment,
}

/// A piece of the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    /// What it says.
    pub text: String,
    /// What it is.
    pub kind: TokenKind,
    /// Where a click on it goes. Its forks tell how deep in variations it lies.
    pub place: Place,
}

/// The part of the text that holds the board's move. Most games are one page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotationPage {
    /// Its tokens, in reading order.
    pub tokens: Vec<Token>,
    /// Which of them is the last move on the board.
    pub current: Option<usize>,
    /// The last move of the page before, if there is one.
    pub earlier: Option<Place>,
    /// The first move of the page after, if there is one.
    pub later: Option<Place>,
}

/// A token that has not been put into words.
struct Entry<'a> {
    content: Content<'a>,
    /// The line that it is in, as a place in the outline's list of them.
    line: usize,
    cursor: usize,
}

enum Content<'a> {
    /// `ply` counts from Black's first move.
    Move { step: Step, notes: &'a [Note], ply: usize, follows_a_break: bool },
    /// A run of notes with no variation among them, and at least one comment.
    Comments(&'a [Note]),
}

/// Where a variation leaves another line.
struct Fork {
    line: usize,
    step: usize,
    note: usize,
}

/// Every entry of a record, in reading order.
struct Outline<'a> {
    entries: Vec<Entry<'a>>,
    /// Where each line forks. The main line comes first, and does not.
    lines: Vec<Option<Fork>>,
}

/// The page of a record that holds a place.
pub fn page(record: &Record, here: &Place) -> NotationPage {
    let mut outline = Outline { entries: Vec::new(), lines: Vec::new() };
    outline.add_line(record.line(), None, usize::from(record.start().turn() == Side::White));
    let current = outline.last_move_at(here);
    let span = outline.page_round(current.unwrap_or(0));
    let before = outline.entries[..span.start].iter().rfind(|entry| entry.is_move());
    NotationPage {
        tokens: outline.entries[span.clone()].iter().map(|entry| outline.token(entry)).collect(),
        current: current.map(|index| index - span.start),
        earlier: before.map(|entry| outline.place(entry)),
        later: outline.entries.get(span.end).map(|entry| outline.place(entry)),
    }
}

impl<'a> Outline<'a> {
    fn add_line(&mut self, line: &'a Line, fork: Option<Fork>, mut ply: usize) {
        let number = self.lines.len();
        // A variation has no place before its first move.
        let start = usize::from(fork.is_some());
        self.lines.push(fork);
        self.add_comments(&line.preface, number, start);
        let mut follows_a_break = true;
        for (index, (step, notes)) in line.steps.iter().enumerate() {
            let cursor = index + 1;
            if step.played().is_some() {
                let content = Content::Move { step: *step, notes, ply, follows_a_break };
                self.entries.push(Entry { content, line: number, cursor });
            }
            let count = self.entries.len();
            let mut run_start = 0;
            for (at, note) in notes.iter().enumerate() {
                if let Note::Variation(inner) = note {
                    self.add_comments(&notes[run_start..at], number, cursor);
                    self.add_line(inner, Some(Fork { line: number, step: index, note: at }), ply);
                    run_start = at + 1;
                }
            }
            self.add_comments(&notes[run_start..], number, cursor);
            follows_a_break = self.entries.len() > count;
            ply += usize::from(step.played().is_some());
        }
    }

    fn add_comments(&mut self, notes: &'a [Note], line: usize, cursor: usize) {
        if comments(notes).next().is_some() {
            self.entries.push(Entry { content: Content::Comments(notes), line, cursor });
        }
    }

    /// The entry of the last move that has been played at a place.
    fn last_move_at(&self, place: &Place) -> Option<usize> {
        let line = place.forks.iter().try_fold(0, |line, &(step, note)| {
            let is_it = |fork: &Fork| (fork.line, fork.step, fork.note) == (line, step, note);
            self.lines.iter().position(|fork| fork.as_ref().is_some_and(is_it))
        })?;
        let is_behind = |entry: &Entry<'_>| entry.line == line && entry.cursor <= place.cursor;
        self.entries.iter().rposition(|entry| entry.is_move() && is_behind(entry))
    }

    /// The entries of the page that holds one of them. Each page has a move, and all but the first
    /// begin with one.
    fn page_round(&self, wanted: usize) -> Range<usize> {
        let mut start = 0;
        let mut letters = 0;
        for (index, entry) in self.entries.iter().enumerate() {
            if letters >= PAGE_LETTERS && entry.is_move() {
                if index > wanted {
                    return start..index;
                }
                start = index;
                letters = 0;
            }
            letters += entry.letters();
        }
        start..self.entries.len()
    }

    fn place(&self, entry: &Entry<'_>) -> Place {
        let outwards = std::iter::successors(self.lines[entry.line].as_ref(), |fork| {
            self.lines[fork.line].as_ref()
        });
        let mut forks: Vec<_> = outwards.map(|fork| (fork.step, fork.note)).collect();
        forks.reverse();
        Place { forks, cursor: entry.cursor }
    }

    fn token(&self, entry: &Entry<'_>) -> Token {
        let (text, kind) = match entry.content {
            Content::Comments(notes) => (comment_text(notes), TokenKind::Comment),
            Content::Move { step, notes, ply, follows_a_break } => {
                let mark = mark(notes);
                let kind = match mark {
                    "?" => TokenKind::Mistake,
                    "??" => TokenKind::Blunder,
                    _ => TokenKind::Move,
                };
                (move_number(ply, follows_a_break) + &move_text(step, mark), kind)
            }
        };
        Token { text, kind, place: self.place(entry) }
    }
}

impl Entry<'_> {
    fn is_move(&self) -> bool {
        matches!(self.content, Content::Move { .. })
    }

    /// About how long its token is.
    fn letters(&self) -> usize {
        match self.content {
            Content::Move { .. } => MOVE_LETTERS,
            Content::Comments(notes) => {
                comments(notes).map(|text| text.len() + 1).sum::<usize>().min(LONGEST_COMMENT)
            }
        }
    }
}

fn comments(notes: &[Note]) -> impl Iterator<Item = &str> {
    notes.iter().filter_map(|note| match note {
        Note::Comment(text) => Some(text.as_str()),
        _ => None,
    })
}

fn comment_text(notes: &[Note]) -> String {
    let mut letters = comments(notes).flat_map(|text| [' '].into_iter().chain(text.chars()));
    let mut start: String = letters.by_ref().take(LONGEST_COMMENT).collect();
    if letters.next().is_some() {
        start.push('…');
    }
    let mut text = start.split_whitespace().collect::<Vec<_>>().join(" ");
    text.retain(|letter| !letter.is_control());
    isolated(&text).into_owned()
}

fn mark(notes: &[Note]) -> &'static str {
    let mark = notes.iter().find_map(|note| match *note {
        Note::Glyph(glyph @ 1..=6) => Some(MARKS[usize::from(glyph - 1)]),
        _ => None,
    });
    mark.unwrap_or_default()
}

/// Black's moves always have a number, and White's only after something else has been said.
fn move_number(ply: usize, follows_a_break: bool) -> String {
    let number = ply / 2 + 1;
    match (ply % 2, follows_a_break) {
        (0, _) => format!("{number}.\u{A0}"),
        (_, true) => format!("{number}…\u{A0}"),
        _ => String::new(),
    }
}

fn move_text(step: Step, mark: &str) -> String {
    match step {
        Step::Huffed(played, square) => format!("{played}{mark}\u{A0}(×{square})"),
        _ => step.played().map(|played| format!("{played}{mark}")).unwrap_or_default(),
    }
}
