//! Another try from before a mistake, and the way back to the review that found it.

use draughts::pdn::Record;
use draughts_engine::Level;
use draughts_play::Extras;

use super::Study;
use super::analysis::Analysis;
use crate::damas::dialog::{Next, Recovered};
use crate::damas::table::{Backing, Player, Table};
use crate::damas::{Damas, dam};

/// The review that the game on the board is another try of.
pub(in crate::damas) struct Retried {
    analysis: Box<Analysis>,
    /// The finished game that was behind it.
    table: Option<Table>,
}

/// The first steps of a record. Whoever is to move keeps their name, or else gets this one, and
/// the computer takes the other side.
fn table_for_retry(record: &Record, steps: usize, name: &str, level: Level) -> Table {
    let mut game = record.game();
    while game.cursor() > steps && game.undo().is_some() {}
    game.forget_redo();
    let side = game.position().turn();
    let extras = Extras::read(record).unwrap_or_default();
    let person = match &dam::players(record, &extras)[side as usize] {
        named @ Player::Person(Some(_)) => named.clone(),
        _ => Player::Person(Some(name.trim().to_owned()).filter(|name| !name.is_empty())),
    };
    let level = extras.computer.map_or(level, |(_, level)| level);
    let mut players = [person, Player::Computer(level)];
    players.rotate_left(side as usize);
    let source = Record::new(&game);
    Table { backing: Backing::AsOpened, ..Table::seated(game, players, source) }
}

impl Damas {
    /// Seats the person where the mistake on show was made, against the level of that game or else
    /// the one they last played.
    pub(super) fn try_again(&mut self) {
        let Some(Study::Analysis(analysis)) = &self.study else { return };
        let Some(mistake) = analysis.mistake() else { return };
        let setup = &self.preferences.setup;
        let table =
            table_for_retry(analysis.tree.record(), mistake.step, &setup.names[0], setup.level());
        self.leave_for(Next::Retry(Recovered(Box::new(table))));
    }

    /// Puts the new try on the board, and holds on to the review.
    pub(in crate::damas) fn begin_retry(&mut self, retry: Table) {
        let Some(Study::Analysis(mut analysis)) = self.study.take() else { return };
        // A game in progress has just been saved or given up.
        let table = self.table.take().filter(|table| table.has_ended);
        analysis.is_of_table &= table.is_some();
        self.seat(Some(retry));
        self.retried = Some(Retried { analysis, table });
    }

    pub(in crate::damas) fn return_to_review(&mut self) {
        let Some(Retried { analysis, table }) = self.retried.take() else { return };
        self.seat(table);
        self.set_study(Some(Study::Analysis(analysis)));
    }
}
