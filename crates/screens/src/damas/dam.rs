//! The `.dam` format: one game as PDN, with tags that let it go on exactly as it was left.

use std::time::Duration;

use draughts::pdn::{Record, Tags};
use draughts::{Position, Side};
use draughts_engine::Level;
use messages::{Text, text};

use super::clock::Clock;
use super::preferences::upgraded_level;
use super::table::{Player, Table};

const FORMAT: u32 = 2;

const VERSION: &str = "DamVersion";
const ID: &str = "GameId";
const COMPUTER: &str = "Computer";
const LEVEL: &str = "ComputerLevel";
const ELAPSED: &str = "Elapsed";
const ASSISTED: &str = "Assisted";
const HELPED: &str = "Helped";

/// What other programs call the computer.
pub(super) const COMPUTER_NAME: &str = "Recreo";

const SIDES: [(Side, &str); 2] = [(Side::Black, "Black"), (Side::White, "White")];

/// The game as a file holds it: up to the board, or `whole` with the moves that were undone.
pub(super) fn record(table: &Table, whole: bool) -> Record {
    let mut game = table.game.clone();
    while whole && game.redo().is_some() {}
    let mut record = table.source.continued_as(&game);
    let tags = record.tags_mut();
    tags.set(VERSION, &FORMAT.to_string());
    for (side, side_name) in SIDES {
        match table.player(side) {
            Player::Person(name) => tags.set(side_name, name.as_deref().unwrap_or("?")),
            Player::Computer(level) => {
                tags.set(side_name, COMPUTER_NAME);
                tags.set(COMPUTER, &side_name.to_lowercase());
                tags.set(LEVEL, &level.number().to_string());
            }
        }
    }
    if let Some(id) = &table.id {
        tags.set(ID, id);
    }
    let elapsed = table.clock.elapsed();
    tags.set(ELAPSED, &format!("{}.{:03}", elapsed.as_secs(), elapsed.subsec_millis()));
    tags.set(ASSISTED, if table.assisted { "yes" } else { "no" });
    tags.set(HELPED, if table.helped { "yes" } else { "no" });
    record
}

/// The lines of a `.dam` but for its clock.
pub(super) fn untimed(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.strip_prefix('[').is_some_and(|tag| tag.starts_with(ELAPSED)))
}

/// What the tags of a `.dam` add to a game. Any other PDN has none of it.
#[derive(Default)]
pub(super) struct Extras {
    computer: Option<(Side, Level)>,
    elapsed: Duration,
    id: Option<String>,
    assisted: bool,
    helped: bool,
}

impl Extras {
    /// Reads the tags, or says which one is wrong.
    pub fn read(tags: &Tags) -> Result<Self, Text> {
        let version = match parsed(tags, VERSION, |value| value.parse::<u32>().ok())? {
            None => return Ok(Self::default()),
            Some(version) if version > FORMAT => return Err(text!("dam-newer")),
            Some(version) => version,
        };
        let is_set = |name| tags.get(name).is_some_and(|value| !value.eq_ignore_ascii_case("no"));
        let side = parsed(tags, COMPUTER, |value| {
            SIDES
                .into_iter()
                .find(|(_, name)| name.eq_ignore_ascii_case(value))
                .map(|(side, _)| side)
        })?;
        let level =
            parsed(tags, LEVEL, |value| Level::new(upgraded_level(value.parse().ok()?, version)))?;
        let elapsed = parsed(tags, ELAPSED, |value| {
            let seconds = value
                .replace(',', ".")
                .parse::<f64>()
                .ok()
                .filter(|seconds| (0.0..1e9).contains(seconds))?;
            Some(Duration::from_millis((seconds * 1000.0).round() as u64))
        })?;
        Ok(Self {
            computer: side.map(|side| (side, level.unwrap_or(Level::EASIEST))),
            elapsed: elapsed.unwrap_or_default(),
            id: tags.get(ID).map(str::to_owned),
            assisted: is_set(ASSISTED),
            helped: is_set(HELPED),
        })
    }
}

fn parsed<T>(
    tags: &Tags,
    name: &str,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>, Text> {
    tags.get(name)
        .map(|value| parse(value).ok_or_else(|| text!("pdn-bad-tag", tag = name)))
        .transpose()
}

/// The table for a record, at its first position and ready to be replayed.
pub(super) fn read(record: Record) -> Result<Table, Text> {
    let extras = Extras::read(record.tags())?;
    let players = SIDES.map(|(side, _)| match extras.computer {
        Some((computers, level)) if computers == side => Player::Computer(level),
        _ => Player::Person(record.tags().player(side).map(str::to_owned)),
    });
    let mut game = record.game();
    let archived = game.outcome().is_some();
    while game.undo().is_some() {}
    Ok(Table {
        clock: Clock::showing(extras.elapsed),
        id: extras.id.filter(|_| game.position() == Position::START),
        assisted: extras.assisted,
        helped: extras.helped,
        replaying: true,
        archived,
        ..Table::seated(game, players, record)
    })
}
