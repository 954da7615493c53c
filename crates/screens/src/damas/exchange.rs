//! What leaves the window and enters it other than as a game file: the clipboard and pictures.

use draughts::pdn::{self, Record};
use draughts::{FenError, Position};
use draughts_study::game_from;
use messages::{Text, text};

use super::study::Study;
use super::{Damas, Effect, dam};

/// The position or the first game in a text.
fn read(text: &str) -> Result<Record, Text> {
    match text.parse::<Position>() {
        Ok(position) => Ok(Record::new(&game_from(position))),
        Err(FenError::Shape) => match pdn::read(text).next() {
            Some(Ok(record)) => Ok(record),
            // Prose that was never meant for a game has no cause worth naming.
            Some(Err(bad)) if bad.plies > 0 || text.contains("[") || bad.written.is_some() => {
                Err(bad.as_ref().into())
            }
            _ => Err(text!("paste-nothing")),
        },
        Err(error) => Err((&error).into()),
    }
}

impl Damas {
    /// The game on the board, with every move and note.
    pub(super) fn record(&self) -> Option<Record> {
        match &self.study {
            Some(study) => study.record(),
            None => self.table.as_ref().map(|table| dam::record(table, true)),
        }
    }

    /// The position on the board, or why there is none.
    pub(super) fn position(&self) -> Result<Position, Text> {
        let played = self.table.as_ref().map_or(Position::START, |table| table.game.position());
        self.study.as_ref().map_or(Ok(played), Study::position)
    }

    pub(super) fn copy_game(&mut self) {
        if let Some(record) = self.record() {
            self.effects.push(Effect::Copy(record.to_string()));
            self.tell(text!("copied-game"));
        }
    }

    pub(super) fn copy_position(&mut self) {
        match self.position() {
            Ok(position) => {
                self.effects.push(Effect::Copy(position.to_string()));
                self.tell(text!("copied-position", fen = position.to_string()));
            }
            Err(why) => self.tell(why),
        }
    }

    /// What is pasted goes to the analysis board, or into the editor if that is open.
    pub(super) fn paste(&mut self, text: &str) {
        match (read(text), &mut self.study) {
            (Ok(record), Some(Study::Editor(editor))) => editor.set_up(&record.final_position()),
            (Ok(record), _) => self.analyse(record),
            (Err(why), _) => {
                self.notices.clear();
                self.announce(why);
            }
        }
    }
}
