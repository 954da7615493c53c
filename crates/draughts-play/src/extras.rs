//! The tags that a `.dam` adds to a game.

use std::time::Duration;

use draughts::Side;
use draughts::pdn::{Record, Tags};
use draughts_engine::Level;

const FORMAT: u32 = 2;

const VERSION: &str = "DamVersion";
const ID: &str = "GameId";
const COMPUTER: &str = "Computer";
const LEVEL: &str = "ComputerLevel";
const REMOTE: &str = "RemotePlayer";
const ELAPSED: &str = "Elapsed";
const ASSISTED: &str = "Assisted";
const HELPED: &str = "Helped";
const COACHED: &str = "Coached";
const SHOWN: &str = "StepsShown";

/// No game takes this many seconds.
const LONGEST_GAME: f64 = 1e9;

/// What lets a game go on exactly as it was left. Any other PDN has none of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Extras {
    /// The computer's side and level, if it plays.
    pub computer: Option<(Side, Level)>,
    /// The side that was played from another computer, if one was.
    pub remote: Option<Side>,
    /// The time that the game has taken.
    pub elapsed: Duration,
    /// The id of a game begun with Play.
    pub id: Option<String>,
    /// Whether a move was ever taken back.
    pub used_undo: bool,
    /// Whether a hint or the analysis board was used.
    pub used_hint: bool,
    /// Whether the coach warns of serious mistakes.
    pub is_coached: bool,
    /// How many of the game's steps were on the board, unless all were.
    pub shown: Option<usize>,
}

/// What is wrong with the tags of a `.dam`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TagError {
    /// Its version is that of a later release.
    #[error("the game was saved by a newer Recreo")]
    Newer,
    /// This tag has a value that cannot be used.
    #[error("the tag {0} cannot be read")]
    Bad(&'static str),
}

impl Extras {
    /// Reads a game's tags, or says which one is wrong.
    pub fn read(record: &Record) -> Result<Self, TagError> {
        let tags = record.tags();
        let Some(version) = version(tags)? else { return Ok(Self::default()) };
        let side = parsed(tags, COMPUTER, side_named)?;
        let level =
            parsed(tags, LEVEL, |value| Level::new(upgraded_level(value.parse().ok()?, version)))?;
        let shown = parsed(tags, SHOWN, |value| {
            value.parse().ok().filter(|&steps| steps <= record.game().steps().len())
        })?;
        let is_set = |name| tags.get(name).is_some_and(|value| !value.eq_ignore_ascii_case("no"));
        Ok(Self {
            computer: side.map(|side| (side, level.unwrap_or(Level::EASIEST))),
            remote: parsed(tags, REMOTE, side_named)?,
            elapsed: parsed(tags, ELAPSED, seconds)?.unwrap_or_default(),
            id: tags.get(ID).map(str::to_owned),
            used_undo: is_set(ASSISTED),
            used_hint: is_set(HELPED),
            is_coached: is_set(COACHED),
            shown,
        })
    }

    /// Writes them among a game's tags, in the present version.
    pub fn write(&self, tags: &mut Tags) {
        let yes_or_no = |is_set| if is_set { "yes" } else { "no" };
        tags.set(VERSION, &FORMAT.to_string());
        match self.computer {
            Some((side, level)) => {
                tags.set(COMPUTER, side_name(side));
                tags.set(LEVEL, &level.number().to_string());
            }
            // Another program's game may have tags of these names, which would now be read.
            None => {
                tags.remove(COMPUTER);
                tags.remove(LEVEL);
            }
        }
        match self.remote {
            Some(side) => tags.set(REMOTE, side_name(side)),
            None => tags.remove(REMOTE),
        }
        if let Some(id) = &self.id {
            tags.set(ID, id);
        }
        let elapsed = format!("{}.{:03}", self.elapsed.as_secs(), self.elapsed.subsec_millis());
        tags.set(ELAPSED, &elapsed);
        tags.set(ASSISTED, yes_or_no(self.used_undo));
        tags.set(HELPED, yes_or_no(self.used_hint));
        if self.is_coached {
            tags.set(COACHED, yes_or_no(true));
        } else {
            tags.remove(COACHED);
        }
        match self.shown {
            Some(steps) => tags.set(SHOWN, &steps.to_string()),
            None => tags.remove(SHOWN),
        }
    }

    /// The lines of a `.dam` but for its clock.
    pub fn untimed(text: &str) -> impl Iterator<Item = &str> {
        text.lines().filter(|line| !is_tag(line, ELAPSED))
    }
}

/// Version 1 of each of Damas's formats had three levels. They keep their names among the eight.
pub fn upgraded_level(number: u8, version: u32) -> u8 {
    match (version, number) {
        (..=1, 1) => 2,
        (..=1, 2) => 5,
        (..=1, 3) => 7,
        _ => number,
    }
}

/// The version of the format, or `None` for a game that is plain PDN.
pub(crate) fn version(tags: &Tags) -> Result<Option<u32>, TagError> {
    match parsed(tags, VERSION, |value| value.parse().ok().filter(|&version| version > 0))? {
        Some(version) if version > FORMAT => Err(TagError::Newer),
        version => Ok(version),
    }
}

fn is_tag(line: &str, name: &str) -> bool {
    line.strip_prefix('[').and_then(|tag| tag.split_once(' ')).is_some_and(|(own, _)| own == name)
}

const fn side_name(side: Side) -> &'static str {
    match side {
        Side::Black => "black",
        Side::White => "white",
    }
}

fn side_named(name: &str) -> Option<Side> {
    [Side::Black, Side::White].into_iter().find(|&side| side_name(side).eq_ignore_ascii_case(name))
}

fn seconds(value: &str) -> Option<Duration> {
    let seconds: f64 = value.replace(',', ".").parse().ok()?;
    let is_possible = (0.0..LONGEST_GAME).contains(&seconds);
    is_possible.then(|| Duration::from_millis((seconds * 1000.0).round() as u64))
}

fn parsed<T>(
    tags: &Tags,
    name: &'static str,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>, TagError> {
    tags.get(name).map(|value| parse(value).ok_or(TagError::Bad(name))).transpose()
}
