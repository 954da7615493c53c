//! What leaves the window and enters it other than as a game file: the clipboard and pictures.

use draughts::pdn::{self, Record};
use draughts::{FenError, Position};
use draughts_play::Fault;
use draughts_study::game_from;
use messages::{Text, text};

use super::study::Study;
use super::{Damas, Effect, dam};

/// The position or the first game in a text, and whether more games follow it.
fn read(text: &str) -> Result<(Record, bool), Text> {
    match text.parse::<Position>() {
        Ok(position) => return Ok((Record::new(&game_from(position)), false)),
        Err(FenError::Shape) => {}
        Err(error) => return Err((&error).into()),
    }
    let mut games = pdn::read(text).map(draughts_play::check);
    match games.next() {
        Some(Ok(saved)) => Ok((saved.record, games.next().is_some())),
        // Prose that was never meant for a game has no cause worth naming.
        Some(Err(Fault::Pdn(bad)))
            if bad.plies == 0 && bad.written.is_none() && !text.contains('[') =>
        {
            Err(text!("paste-nothing"))
        }
        Some(Err(fault)) => Err((&fault).into()),
        None => Err(text!("paste-nothing")),
    }
}

impl Damas {
    /// The game on the board, with every move and note.
    pub(super) fn record(&self) -> Option<Record> {
        match &self.study {
            Some(study) => study.record(),
            None => self.table.as_ref().map(dam::record),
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
        let (record, has_more) = match read(text) {
            Ok(read) => read,
            Err(why) => {
                self.notices.clear();
                return self.announce(why);
            }
        };
        match &mut self.study {
            Some(Study::Editor(editor)) => editor.set_up(&record.final_position()),
            _ => self.analyse(record),
        }
        if has_more {
            self.effects.push(Effect::Warn(text!("paste-first-only")));
        }
    }
}
