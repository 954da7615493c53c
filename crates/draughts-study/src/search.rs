//! Finding games by their players, event, date, result, opening and first moves.

use draughts::pdn::{self, Tags};
use draughts::{Outcome, Position, Side};
use draughts_play::{Fault, Saved};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// A search sees this many letters of each tag, which is as many as a list shows.
const MOST_LETTERS: usize = 500;

/// Which games a search keeps, by how they ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    /// Every game.
    All,
    /// Those that this side won.
    WonBy(Side),
    /// The draws.
    Drawn,
    /// Those that cannot be opened.
    Bad,
}

impl Filter {
    /// Every filter.
    pub const ALL: [Self; 5] =
        [Self::All, Self::WonBy(Side::Black), Self::Drawn, Self::WonBy(Side::White), Self::Bad];
}

/// What was typed into a search.
pub(crate) struct Query {
    /// All of it but the moves.
    pub words: String,
    /// Where its moves lead, if it has some that can begin a game.
    pub position: Option<Position>,
}

impl Query {
    pub fn read(typed: &str) -> Self {
        let is_a_move = |word: &&str| {
            let is_notation = word.chars().all(|own| own.is_ascii_digit() || "-xX.,".contains(own));
            let is_a_result = ["1-0", "0-1"].contains(word);
            is_notation && !is_a_result && (word.contains(['-', 'x', 'X']) || word.ends_with('.'))
        };
        let (moves, words): (Vec<_>, Vec<_>) = typed.split_whitespace().partition(is_a_move);
        match pdn::read(&format!("{} *", moves.join(" "))).next() {
            Some(Ok(record)) if record.plies() > 0 => {
                Self { words: words.join(" "), position: Some(record.final_position()) }
            }
            _ => Self { words: typed.to_owned(), position: None },
        }
    }
}

/// What a search knows of one game.
#[derive(Debug)]
struct Entry {
    /// The narrowest filter that keeps it.
    filter: Filter,
    words: String,
}

/// Some games, ready to be searched.
#[derive(Debug, Default)]
pub struct Index(Vec<Entry>);

impl Index {
    /// Adds a game after the others, with the names of the openings that it passes through.
    pub fn add(&mut self, game: &Result<Saved, Fault>, openings: &[&str]) {
        let saved = match game {
            Ok(saved) => saved,
            Err(fault) => return self.add_bad(fault.tags()),
        };
        let (filter, result) = match saved.record.outcome() {
            Some(Outcome::Win(Side::Black, _)) => (Filter::WonBy(Side::Black), "1-0"),
            Some(Outcome::Win(Side::White, _)) => (Filter::WonBy(Side::White), "0-1"),
            Some(Outcome::Draw(_)) => (Filter::Drawn, "1/2-1/2"),
            None => (Filter::All, ""),
        };
        let more = [&[result], openings].concat().join(" ");
        self.0.push(Entry { filter, words: words(saved.record.tags(), &more) });
    }

    /// Adds the games of another index after its own.
    pub(crate) fn append(&mut self, later: Self) {
        self.0.extend(later.0);
    }

    /// Adds a game that cannot be opened.
    pub fn add_bad(&mut self, tags: &Tags) {
        self.0.push(Entry { filter: Filter::Bad, words: words(tags, "") });
    }

    /// The places of the games that mention every word of a query, whatever the case or accents.
    /// A number also finds the game that has it, counting from 1.
    pub fn search(&self, query: &str, filter: Filter) -> Vec<usize> {
        let query = plain(query);
        let number = query.trim().parse::<usize>().ok();
        let is_found = |&place: &usize| {
            let entry = &self.0[place];
            let is_mentioned = |word| entry.words.contains(word);
            (filter == Filter::All || filter == entry.filter)
                && (number == Some(place + 1) || query.split_whitespace().all(is_mentioned))
        };
        (0..self.0.len()).filter(is_found).collect()
    }
}

/// The signs between the tags are those of a list's row, so that a row can be searched for whole.
fn words(tags: &Tags, more: &str) -> String {
    let [black, white] = [Side::Black, Side::White].map(|side| tags.player(side).unwrap_or("?"));
    let [event, date] = ["Event", "Date"].map(|name| tags.get(name).unwrap_or_default());
    let most = MOST_LETTERS;
    plain(&format!("{black:.most$} – {white:.most$} {event:.most$} · {date:.most$} {more}"))
}

/// Lower case, without accents.
fn plain(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for letter in text.chars() {
        // Nearly every letter is ASCII, and a large library has millions.
        if letter.is_ascii() {
            plain.push(letter.to_ascii_lowercase());
        } else {
            let parts = [letter].into_iter().nfd().filter(|&part| !is_combining_mark(part));
            plain.extend(parts.flat_map(char::to_lowercase));
        }
    }
    plain
}
