//! A comment being edited. A long one is shown a part at a time, since a text box lays out whole
//! paragraphs and takes seconds over a very long one.

/// A text in parts, one of which is on show.
#[derive(Clone, Debug)]
pub struct Draft {
    /// There is always one at least.
    parts: Vec<String>,
    shown: usize,
}

impl Draft {
    /// A text is cut into parts of at most this many letters.
    pub const PART_LETTERS: usize = 2_000;

    /// A text, with its first part on show.
    pub fn new(text: &str) -> Self {
        Self { parts: split(text), shown: 0 }
    }

    /// The part on show.
    pub fn part(&self) -> &str {
        &self.parts[self.shown]
    }

    /// Its number from 1, and how many parts there are.
    pub fn place(&self) -> (usize, usize) {
        (self.shown + 1, self.parts.len())
    }

    /// Replaces the part on show. If the new text is too long for one, its first part is shown.
    pub fn edit(&mut self, text: &str) {
        self.parts.splice(self.shown..=self.shown, split(text));
    }

    /// Shows the part so many after this one, or before it, if there is one.
    pub fn turn(&mut self, parts: isize) {
        self.shown = self.shown.saturating_add_signed(parts).min(self.parts.len() - 1);
    }

    /// The whole text.
    pub fn whole(&self) -> String {
        self.parts.concat()
    }
}

/// Cuts after a blank where there is one in the second half of the part.
fn split(mut text: &str) -> Vec<String> {
    let mut parts = Vec::new();
    while let Some((limit, _)) = text.char_indices().nth(Draft::PART_LETTERS) {
        let blank = text[..limit].rfind([' ', '\n']).filter(|&blank| blank > limit / 2);
        let (part, rest) = text.split_at(blank.map_or(limit, |blank| blank + 1));
        parts.push(part.to_owned());
        text = rest;
    }
    parts.push(text.to_owned());
    parts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_comment_is_edited_a_part_at_a_time_and_nothing_else_in_it_changes() {
        for text in ["año ".repeat(5_000), "ñ".repeat(20_001), String::new()] {
            let mut draft = Draft::new(&text);
            for _ in 0..draft.place().1 {
                let part = draft.part().to_owned();
                assert!(part.chars().count() <= Draft::PART_LETTERS);
                draft.edit(&part);
                draft.turn(1);
            }
            assert_eq!(draft.whole(), text);
            let last = draft.part().to_owned();
            draft.edit(&format!("{last}{text}!"));
            assert!(draft.part().chars().count() <= Draft::PART_LETTERS);
            assert_eq!(draft.whole(), format!("{text}{text}!"));
        }
    }
}
