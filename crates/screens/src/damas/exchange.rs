//! What leaves the window and enters it other than as a game file: the clipboard and pictures.

use draughts::pdn::{self, Cause, Record, Remark};
use draughts::{FenError, Position};
use draughts_play::Fault;
use draughts_study::game_from;
use messages::{Text, text};
use phrases::ToText;
use phrases::remarks_text;

use super::study::Study;
use super::{Damas, Effect, dam};

/// The position or the first game in a text, and a warning about whatever was left out or corrected.
fn read(text: &str) -> Result<(Record, Vec<Text>), Text> {
    let bad_fen = match text.parse::<Position>() {
        Ok(position) => return Ok((Record::new(&game_from(position)), Vec::new())),
        Err(FenError::Shape) => None,
        Err(error) => Some(error.to_text()),
    };
    let mut games = pdn::read(text);
    let record = match games.next().map(draughts_play::check) {
        Some(Ok(saved)) if saved.record.plies() > 0 || bad_fen.is_none() => saved.record,
        Some(Err(fault)) if is_meant_for_a_game(&fault, text) => return Err(fault.to_text()),
        _ => return Err(bad_fen.unwrap_or_else(|| text!("paste-nothing"))),
    };
    let mut remarks = record.remarks().to_vec();
    let mut warnings = Vec::new();
    if games.next().is_some() {
        warnings.push(text!("paste-first-only"));
    } else {
        let on_the_text = |remark: &Remark| !matches!(remark, Remark::InGames { .. });
        remarks.extend(games.remarks().into_iter().filter(on_the_text));
    }
    warnings.extend(remarks_text(&remarks).map(|all| text!("paste-remarks", remarks = all)));
    Ok((record, warnings))
}

/// Prose that was never meant for a game has no cause worth naming.
fn is_meant_for_a_game(fault: &Fault, text: &str) -> bool {
    let Fault::Pdn(bad) = fault else { return true };
    let is_prose =
        matches!(bad.cause, Cause::NotAMove(_) | Cause::UnclosedComment | Cause::UnclosedVariation);
    !is_prose || bad.plies > 0 || text.contains('[')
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
        let (record, warnings) = match read(text) {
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
        self.effects.extend(warnings.into_iter().map(Effect::Warn));
    }
}
