//! Which pictures are kept, and under what names.

use messages::Language;

/// A row for each picture of the documents: its screen, its Spanish file and any English one.
const PICTURES: &str = include_str!("pictures.tsv");

/// What a tour is taken for.
#[derive(Clone, Copy)]
pub enum Album {
    /// Every screen, whole and under its own name.
    All,
    /// The pictures that the documents in a language show.
    Documents(Language),
}

impl Album {
    /// The name of a screen's file, if it is kept.
    pub fn file_of(self, screen: &str) -> Option<&str> {
        let Self::Documents(language) = self else { return Some(screen) };
        let mut rows = PICTURES.lines().map(|row| row.split('\t'));
        let mut names = rows.find_map(|mut row| (row.next() == Some(screen)).then_some(row))?;
        names.nth(usize::from(language == Language::English))
    }
}
