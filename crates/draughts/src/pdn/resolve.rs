//! From a written game to a record, or to the reason why it is none.

use super::colours::Colours;
use super::setup::Setup;
use super::start::{self, Start};
use super::typography::excerpt;
use super::verdict::Claims;
use super::walk::Walk;
use super::written::{Kind, Written};
use super::{BadGame, Cause, Record, Remark, Tags, notation, tags, variant};
use crate::game::Node;
use crate::{CaptureRule, Position};

/// A game's main line, played to its end.
struct Replay {
    colours: Colours,
    start: Start,
    rule: CaptureRule,
    walk: Walk,
}

/// Turns a written game into a record, or says how far it is legal.
pub(super) fn resolve(written: Written<'_>) -> Result<Record, Box<BadGame>> {
    let mut bad = match variant::named(&written.tags) {
        Some((tag, name)) => at_the_start(written.line_of(tag), Cause::OtherVariant(name)),
        None => {
            let replayed = replay_from_its_start(&written);
            let looks_foreign = replayed
                .as_ref()
                .is_err_and(|bad| variant::looks_foreign(&written.items, &bad.cause, bad.position));
            let mut bad = match replayed {
                _ if variant::is_unknown(&written) => {
                    let first = written.items.iter().find(|item| matches!(item.kind, Kind::Move));
                    let line = first.map_or_else(|| written.line_of("White"), |item| item.line);
                    at_the_start(line, Cause::UnknownVariant)
                }
                Ok(replay) => return Ok(record(written, replay)),
                Err(bad) => bad,
            };
            bad.looks_foreign = looks_foreign;
            bad
        }
    };
    bad.tags = written.tags;
    Err(bad)
}

fn record(written: Written<'_>, replay: Replay) -> Record {
    let Replay { colours, start, rule, walk } = replay;
    let claims = Claims::of(&written);
    let mut record = Record {
        tags: written.tags,
        start: start.position,
        rule,
        main: walk.line,
        end: walk.now.position,
        outcome: None,
        both_lost: false,
        remarks: Vec::new(),
    };
    colours.convert_tags(&mut record.tags);
    if colours == Colours::Exchanged {
        record.remarks.push(Remark::ColoursExchanged);
    }
    if start.is_turn_assumed {
        record.remarks.push(Remark::TurnAssumed);
    }
    claims.settle(&mut record, colours);
    record
}

/// A fault that leaves a game with no valid start. The tags are added last.
fn at_the_start(line: usize, cause: Cause) -> Box<BadGame> {
    Box::new(BadGame {
        tags: Tags::default(),
        line,
        written: None,
        cause,
        looks_foreign: false,
        plies: 0,
        position: None,
    })
}

/// Replays a game from its position. One in a tag such as `Diagram` may instead show where the
/// moves lead.
fn replay_from_its_start(written: &Written<'_>) -> Result<Replay, Box<BadGame>> {
    let fen = start::fen(written);
    let is_doubtful = fen.is_some() && !written.has_position();
    match replay_in_its_colours(written, fen) {
        Err(bad) if is_doubtful => replay_in_its_colours(written, None).or(Err(bad)),
        replayed => replayed,
    }
}

/// Replays a game in the colours that its tags give, or that its position leaves in no doubt.
fn replay_in_its_colours(
    written: &Written<'_>,
    fen: Option<(&str, usize)>,
) -> Result<Replay, Box<BadGame>> {
    let (likelier, other) = Colours::declared(&written.tags, fen.is_some());
    let mut bad = match replay(written, fen, likelier) {
        Ok(replay) => return Ok(replay),
        Err(bad) => bad,
    };
    if let Some(other) = other {
        return replay(written, fen, other)
            .map_err(|further| if further.plies > bad.plies { further } else { bad });
    }
    let Some((text, _)) = fen else { return Err(bad) };
    let exchanged = start::read(text, written.first_move(), Colours::Exchanged);
    let is_the_opening = exchanged.is_ok_and(|start| start.position == Position::START);
    let exchanged = replay(written, fen, Colours::Exchanged);
    // Spanish draughts starts in this way too, so only a tag can settle it.
    if is_the_opening && variant::is_declared_english(&written.tags) {
        return exchanged;
    }
    // One move backwards is more likely a slip.
    let enough = if bad.position.is_some() { 2 } else { 1 };
    if is_the_opening || exchanged.is_ok_and(|replay| replay.walk.line.plies() >= enough) {
        bad.cause = Cause::ColoursExchanged;
    }
    Err(bad)
}

fn replay(
    written: &Written<'_>,
    fen: Option<(&str, usize)>,
    colours: Colours,
) -> Result<Replay, Box<BadGame>> {
    let start = match (fen, written.setup) {
        (Some((fen, line)), _) => start::read(fen, written.first_move(), colours)
            .map_err(|cause| at_the_start(line, cause))?,
        (None, Some((Setup::InWords, line))) => {
            return Err(at_the_start(line, Cause::PositionInWords));
        }
        (None, _) => Start { position: colours.start(), is_turn_assumed: false },
    };
    let rule = written.tags.rule().ok_or_else(|| {
        let cause = Cause::BadTag(tags::CAPTURE_RULE.to_owned());
        at_the_start(written.line_of(tags::CAPTURE_RULE), cause)
    })?;
    let mut walk = Walk::new(Node::new(start.position), rule);
    let Err((index, cause)) = walk.follow(&written.items) else {
        return Ok(Replay { colours, start, rule, walk });
    };
    let item = &written.items[index];
    let plies = walk.line.plies();
    let number = notation::move_number(start.position.turn(), plies);
    let is_move = matches!(item.kind, Kind::Move);
    Err(Box::new(BadGame {
        written: is_move.then(|| format!("{number} {}", excerpt(item.text))),
        plies,
        position: Some(walk.now.position),
        ..*at_the_start(item.line, cause)
    }))
}
