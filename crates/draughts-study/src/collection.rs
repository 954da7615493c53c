//! The games of one text, checked and indexed.
//!
//! A long text is cut where games seem to begin, and its parts are read at once. A part counts only
//! if the one before it ends just there, so the result is always that of reading straight through.

use std::ops::Range;

use draughts::pdn::{Games, Remark};
use draughts_play::{Fault, Saved};
use rayon::prelude::*;

use crate::explorer::Explorer;
use crate::openings::Openings;
use crate::search::{Filter, Index, Query};

/// More games than this are refused, since each takes a row in memory.
pub const MOST_GAMES: usize = 1_000_000;

/// No part is shorter than about this many bytes.
const SHORTEST_PART: usize = 1 << 18;

/// Why a text was not read to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unread {
    /// It has more than [`MOST_GAMES`].
    TooManyGames,
    /// No row was made for a game.
    Stopped,
}

/// A text of games. Only the text is kept whole, and a game is read again when it is asked for.
#[derive(Debug)]
pub struct Collection {
    text: String,
    /// Where each game begins in the text.
    offsets: Vec<usize>,
    index: Index,
    /// Finds the moves played from a position.
    pub explorer: Explorer,
    /// What was passed over or corrected in reading the text.
    pub remarks: Vec<Remark>,
}

/// Makes the row of a game and of its opening's name, or nothing to stop the reading.
pub trait RowMaker<Row>:
    Fn(&Result<Saved, Fault>, Option<&'static str>) -> Option<Row> + Sync
{
}

impl<Row, F> RowMaker<Row> for F where
    F: Fn(&Result<Saved, Fault>, Option<&'static str>) -> Option<Row> + Sync
{
}

impl Collection {
    /// Reads and checks a whole text, and makes a row for each game on the way.
    pub fn read<Row: Send>(
        text: String,
        row: impl RowMaker<Row>,
    ) -> Result<(Self, Vec<Row>), Unread> {
        let count = (text.len() / SHORTEST_PART).clamp(1, rayon::current_num_threads());
        Self::read_in_parts(text, count, row)
    }

    /// The same, in up to so many parts.
    pub fn read_in_parts<Row: Send>(
        text: String,
        count: usize,
        row: impl RowMaker<Row>,
    ) -> Result<(Self, Vec<Row>), Unread> {
        let spans = spans(&text, count);
        let read_part = |span: &Range<usize>| {
            let mut part = Part::new(&text, span.start);
            part.read_until(span.end, &row).map(|()| part)
        };
        let parts = spans.par_iter().map(read_part).collect::<Result<Vec<_>, _>>()?;
        let mut whole = Part::new(&text, 0);
        for (span, part) in spans.into_iter().zip(parts) {
            if whole.stands_at(span.start) {
                whole.append(part);
            } else {
                whole.read_until(span.end, &row)?;
            }
        }
        if whole.rows.len() > MOST_GAMES {
            return Err(Unread::TooManyGames);
        }
        let Part { games, offsets, index, explorer, rows, .. } = whole;
        let remarks = games.remarks();
        Ok((Self { text, offsets, index, explorer, remarks }, rows))
    }

    /// The game at a place from 0, or its fault.
    pub fn game(&self, place: usize) -> Option<Result<Saved, Fault>> {
        let offset = *self.offsets.get(place)?;
        draughts::pdn::read(&self.text[offset..]).next().map(draughts_play::check)
    }

    /// The places of the games that what was typed and a filter find.
    pub fn search(&self, typed: &str, filter: Filter) -> Vec<usize> {
        let Query { words, position } = Query::read(typed);
        let mut found = self.index.search(&words, filter);
        if let Some(position) = position {
            let reaching = self.explorer.reaching(&position);
            found.retain(|place| reaching.binary_search(place).is_ok());
        }
        found
    }
}

/// Up to so many spans that cover a text. Each but the first begins with a tag after a blank line.
fn spans(text: &str, count: usize) -> Vec<Range<usize>> {
    let opens_a_game = |&at: &usize| {
        let (before, after) = text.as_bytes().split_at(at);
        after.starts_with(b"[") && (before.ends_with(b"\n\n") || before.ends_with(b"\n\r\n"))
    };
    let length = text.len() / count;
    let later =
        (1..count).filter_map(|part| (part * length..(part + 1) * length).find(opens_a_game));
    let cuts: Vec<_> = [0].into_iter().chain(later).chain([text.len()]).collect();
    cuts.windows(2).map(|pair| pair[0]..pair[1]).collect()
}

/// The games from some offset of a text, as far as they have been read.
struct Part<'a, Row> {
    text: &'a str,
    games: Games<'a>,
    openings: Openings,
    offsets: Vec<usize>,
    index: Index,
    explorer: Explorer,
    rows: Vec<Row>,
}

impl<'a, Row> Part<'a, Row> {
    fn new(text: &'a str, start: usize) -> Self {
        Self {
            text,
            games: Games::from_offset(text, start),
            openings: Openings::default(),
            offsets: Vec::new(),
            index: Index::default(),
            explorer: Explorer::default(),
            rows: Vec::new(),
        }
    }

    /// Whether only blanks lie between the last game and an offset.
    fn stands_at(&self, offset: usize) -> bool {
        let between = self.text.as_bytes().get(self.games.offset()..offset);
        between.is_some_and(|between| between.iter().all(u8::is_ascii_whitespace))
    }

    /// Reads until it stands at an offset, or has passed it.
    fn read_until(&mut self, end: usize, row: &impl RowMaker<Row>) -> Result<(), Unread> {
        while let offset = self.games.offset()
            && offset < end
            && !self.stands_at(end)
            && let Some(game) = self.games.next().map(draughts_play::check)
        {
            if self.rows.len() == MOST_GAMES {
                return Err(Unread::TooManyGames);
            }
            let mut names = Vec::new();
            if let Ok(Saved { record, .. }) = &game {
                self.explorer.add(self.rows.len(), record);
                let steps = record.line().steps.iter().map(|(step, _)| *step);
                names.extend(self.openings.along(record.start(), steps));
            }
            self.index.add(&game, &names);
            self.offsets.push(offset);
            self.rows.push(row(&game, names.last().copied()).ok_or(Unread::Stopped)?);
        }
        Ok(())
    }

    fn append(&mut self, later: Self) {
        self.games.take_over(later.games);
        self.offsets.extend(later.offsets);
        self.index.append(later.index);
        self.explorer.append(later.explorer, self.rows.len());
        self.rows.extend(later.rows);
    }
}
