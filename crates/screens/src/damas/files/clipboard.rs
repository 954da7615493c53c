//! Games and positions on the clipboard.

use draughts::pdn::{self, Cause, Record, Remark};
use draughts::{FenError, Position};
use draughts_play::Fault;
use draughts_study::game_from;
use messages::{Text, text};
use phrases::ToText;
use phrases::remarks_text;

use crate::damas::activity::Activity;
use crate::damas::context::Context;
use crate::damas::destination::Destination;
use crate::damas::event::Effect;

/// Copies a game as PDN.
pub fn copy_game(record: &Record, context: &mut Context) {
    context.effects.push(Effect::Copy(record.to_string()));
    context.notices.tell(text!("copied-game"));
}

/// Copies a position as FEN, or says why the pieces do not make one.
pub fn copy_position(position: Result<Position, Text>, context: &mut Context) {
    match position {
        Ok(position) => {
            context.effects.push(Effect::Copy(position.to_string()));
            context.notices.tell(text!("copied-position", fen = position.to_string()));
        }
        Err(why) => context.notices.tell(why),
    }
}

/// Gives an activity the position or the first game in a text, or says why there is none.
pub fn paste(
    text: &str,
    activity: &mut dyn Activity,
    context: &mut Context,
) -> Option<Destination> {
    match read(text) {
        Ok((record, warnings)) => {
            context.effects.extend(warnings.into_iter().map(Effect::Warn));
            activity.paste(record)
        }
        Err(why) => {
            context.announce_alone(why);
            None
        }
    }
}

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
