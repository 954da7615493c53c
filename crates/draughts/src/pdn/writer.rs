//! Writes a record as PDN 3.0.

use std::collections::HashSet;
use std::fmt;

use super::lexer::STRENGTHS;
use super::notation::move_number;
use super::record::{Line, Note};
use super::{Record, comment, tag_syntax, tags};
use crate::{CaptureRule, Position, Side, Step};

const LINE_WIDTH: usize = 79;

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut words = Words { first: self.start.turn(), words: Vec::new() };
        let mut written = HashSet::new();
        for (name, value) in self.tags_to_write() {
            if written.insert(name.to_ascii_lowercase()) {
                writeln!(f, "[{name} \"{}\"]", tag_syntax::escape(&value))?;
            } else {
                // A tag may stand only once, so a second value survives as a comment.
                words.words.push(comment::escape(&format!("{name}: {value}")));
            }
        }
        words.add_line(&self.main, 0);
        // PDN 3.0 ends every game with an asterisk, and leaves the result to its tag.
        words.words.push("*".to_owned());

        let mut column = 0;
        for word in &words.words {
            let width = word.chars().count();
            let fits = column > 0 && column + 1 + width <= LINE_WIDTH;
            write!(f, "{}{word}", if fits { ' ' } else { '\n' })?;
            column = if fits { column + 1 + width } else { width };
        }
        writeln!(f)
    }
}

impl Record {
    /// The standard tags in their order, then the others as they came.
    fn tags_to_write(&self) -> Vec<(String, String)> {
        let mut all = self.tags.clone();
        let names_rule = self.rule == CaptureRule::Huff || all.contains(tags::CAPTURE_RULE);
        for name in [tags::SET_UP, tags::FEN, tags::CAPTURE_RULE] {
            all.remove(name);
        }
        all.set(tags::RESULT, self.result_name());
        all.set(tags::GAME_TYPE, "21");
        if self.start != Position::START {
            all.set(tags::SET_UP, "1");
            all.set(tags::FEN, &self.start.to_string());
        }
        if names_rule {
            all.set(tags::CAPTURE_RULE, tags::rule_name(self.rule));
        }
        for (name, _) in &mut all.0 {
            *name = tag_syntax::identifier(name);
        }
        // Only the first of a repeated tag stays one, so it must be the one that `get` finds.
        let known = all.0.iter().filter(|(_, value)| !tags::is_placeholder(value));
        let known: HashSet<_> = known.map(|(name, _)| name.to_ascii_lowercase()).collect();
        all.0.retain(|(name, value)| {
            !(tags::is_placeholder(value) && known.contains(&name.to_ascii_lowercase()))
        });
        all.0.sort_by_key(|(name, _)| {
            tags::STANDARD.iter().position(|standard| standard == name).unwrap_or(usize::MAX)
        });
        all.0
    }
}

/// The pieces of the move text, between which a line may break.
struct Words {
    first: Side,
    words: Vec<String>,
}

impl Words {
    fn add_line(&mut self, line: &Line, mut plies: usize) {
        self.add_notes(&line.preface, plies);
        let mut interrupted = true;
        for (step, notes) in &line.steps {
            let mut notes = &notes[..];
            if let Some(played) = step.played() {
                let number = move_number(self.first, plies);
                let numbered = interrupted || !number.ends_with("..");
                let mut word =
                    if numbered { format!("{number} {played}") } else { played.to_string() };
                if let [Note::Glyph(glyph @ 1..=6), rest @ ..] = notes {
                    word.push_str(STRENGTHS[usize::from(glyph - 1)]);
                    notes = rest;
                }
                self.words.push(word);
            }
            let count = self.words.len();
            self.words.extend(match step {
                Step::Huffed(_, square) => Some(comment::huff(*square)),
                Step::Passed(_) => Some(comment::PASS.to_owned()),
                Step::Compelled => Some(comment::COMPEL.to_owned()),
                _ => None,
            });
            self.add_notes(notes, plies);
            interrupted = self.words.len() > count;
            plies += usize::from(step.played().is_some());
        }
    }

    fn add_notes(&mut self, notes: &[Note], plies: usize) {
        for note in notes {
            match note {
                Note::Glyph(glyph) => self.words.push(format!("${glyph}")),
                Note::Comment(text) => self.words.push(comment::escape(text)),
                Note::Variation(line) => {
                    let start = self.words.len();
                    self.add_line(line, plies);
                    // A variation always holds a move, so it has a first word and a last.
                    let end = self.words.len() - 1;
                    self.words[start].insert(0, '(');
                    self.words[end].push(')');
                }
            }
        }
    }
}
