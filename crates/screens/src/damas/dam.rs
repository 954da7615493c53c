//! Between the game on the board and the game as a file holds it.

use draughts::pdn::Record;
use draughts::{Position, Side};
use draughts_play::{Extras, Saved};

use super::clock::Clock;
use super::table::{Backing, Player, Table};

/// What other programs call the computer.
const COMPUTER_NAME: &str = "Recreo";

const SIDES: [(Side, &str); 2] = [(Side::Black, "Black"), (Side::White, "White")];

/// The whole game, with any moves that were undone.
pub(super) fn record(table: &Table) -> Record {
    record_showing(table, None)
}

/// The whole game, and the place in it that the board shows.
pub(super) fn record_with_place(table: &Table) -> Record {
    record_showing(table, table.can_redo().then(|| table.game.cursor()))
}

fn record_showing(table: &Table, shown: Option<usize>) -> Record {
    let mut game = table.game.clone();
    while game.redo().is_some() {}
    let mut record = table.source.continued_as(&game);
    for (side, tag) in SIDES {
        let name = match table.player(side) {
            Player::Person(name) => name.as_deref().unwrap_or("?"),
            Player::Computer(_) => COMPUTER_NAME,
        };
        record.tags_mut().set(tag, name);
    }
    let extras = Extras {
        computer: table.computer(),
        elapsed: table.clock.elapsed(),
        id: table.id.clone(),
        assisted: table.assisted,
        helped: table.helped,
        shown,
    };
    extras.write(record.tags_mut());
    record
}

/// Who plays Black and White in a saved game.
pub(super) fn players(record: &Record, extras: &Extras) -> [Player; 2] {
    SIDES.map(|(side, _)| match extras.computer {
        Some((computers, level)) if computers == side => Player::Computer(level),
        _ => Player::Person(record.tags().player(side).map(str::to_owned)),
    })
}

/// The table for a saved game, at its first position and ready to be replayed to its place.
pub(super) fn read(Saved { record, extras }: Saved) -> Table {
    let players = players(&record, &extras);
    let mut game = record.game();
    let has_ended = game.outcome().is_some();
    while game.undo().is_some() {}
    Table {
        clock: Clock::showing(extras.elapsed),
        id: extras.id.filter(|_| game.position() == Position::START),
        assisted: extras.assisted,
        helped: extras.helped,
        replay_end: Some(extras.shown.unwrap_or(game.steps().len())),
        has_ended,
        backing: Backing::AsOpened,
        ..Table::seated(game, players, record)
    }
}
