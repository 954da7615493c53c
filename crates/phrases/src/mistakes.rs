//! Why a move was a mistake, in words, and a reviewed game with those words as its comments.

use draughts::pdn::{Note, Record};
use draughts::{Draw, Squares};
use draughts_study::material::Trade;
use draughts_study::review::{Kind, Loss, Mistake, Reason, Review, Weakness};
use draughts_study::written;
use messages::{Catalog, Language, Text, text};

use crate::side_selector;

/// How a sentence points at pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointing {
    /// As those that the board has marked.
    Marks,
    /// By the numbers of their squares.
    Numbers,
}

/// What a mistake's line shows, in a sentence that has no moves.
pub fn reason(mistake: &Mistake, pointing: Pointing) -> Text {
    let pieces = pieces(mistake.pieces_at_stake(), pointing);
    match mistake.reason {
        Reason::MissedCapture => text!("why-missed-capture"),
        Reason::Loses(trade) => loss(mistake, trade, pieces),
        Reason::LosesSooner(trade) => text!("why-loses-sooner", count = trade.taken - trade.given),
        Reason::GivesBack(trade) => text!("why-gives-back", won = trade.given, lost = trade.taken),
        Reason::Misses(count) => text!("why-misses", count = count),
        Reason::AllowsCrown => text!("why-crowns", pieces = pieces),
        Reason::DrawsByRule(Draw::Repetition) => text!("why-repeats"),
        Reason::DrawsByRule(_) => text!("why-stalls"),
        Reason::WinsTooLate => text!("why-too-late"),
        Reason::ThrowsWin => text!("why-throws-win"),
        Reason::ThrowsDraw => text!("why-throws-draw"),
        Reason::TurnsWinToLoss => text!("why-win-to-loss"),
        Reason::MissesWin => text!("why-misses-win"),
        Reason::LosesGame => text!("why-loses-game"),
        Reason::Weakens(Weakness::Runaway(_)) => text!("why-runaway", pieces = pieces),
        Reason::Weakens(Weakness::BackRow(_)) => text!("why-back-row"),
        Reason::Weakens(Weakness::Stuck(_)) => text!("why-stuck", pieces = pieces),
        Reason::Weakens(Weakness::Grave) => text!("why-grave"),
        Reason::Weakens(Weakness::LongTerm) => text!("why-long-term"),
    }
}

fn loss(mistake: &Mistake, Trade { taken, given, .. }: Trade, pieces: Text) -> Text {
    let later = mistake.last_capture().unwrap_or(0) / 2;
    match (taken, given, later) {
        (_, 0, 0) => text!("why-hangs", pieces = pieces),
        (1, 0, _) => text!("why-traps", pieces = pieces, later = later),
        (_, 0, _) => text!("why-loses", several = taken, several_moves = later + 1),
        _ if mistake.kind() == Kind::Shot && mistake.is_plain() && !mistake.played.is_capture() => {
            text!("why-shot", taken = taken, given = given)
        }
        _ => text!("why-loses-more", several = taken, given = given, moves = later + 1),
    }
}

fn pieces(squares: Squares, pointing: Pointing) -> Text {
    let numbers: Vec<_> = squares.iter().map(|square| square.to_string()).collect();
    match pointing {
        Pointing::Marks => text!("pieces-marked", count = numbers.len()),
        Pointing::Numbers => {
            text!("pieces-numbered", count = numbers.len(), squares = numbers.join(", "))
        }
    }
}

/// The same for the notation: with squares, and the line.
pub fn comment(mistake: &Mistake) -> Text {
    let reason = reason(mistake, Pointing::Numbers);
    match written(mistake.line(), " ") {
        line if line.is_empty() => reason,
        line => text!("why-with-line", reason = reason, line = line),
    }
}

/// That pieces go after a move of a game, and which earlier move lost them.
pub fn loss_comment(loss: &Loss, review: &Review, record: &Record) -> Text {
    let loser = record.game().positions().nth(loss.step).unwrap_or(record.start()).turn();
    let side = side_selector(loser);
    match loss.cause.filter(|&step| step < loss.step).and_then(|step| review.mistake_at(step)) {
        Some(cause) => {
            let plies = record.line().steps[..=cause.step].iter().filter_map(|own| own.0.played());
            let number = draughts_play::numbered_moves(record.start().turn(), plies.count());
            let played = cause.played.to_string();
            text!("loss-caused", side = side, count = loss.count, number = number, played = played)
        }
        None => text!("loss-here", side = side, count = loss.count),
    }
}

/// A game with its review's marks, better lines and sentences. A sentence that it has already, in
/// any language, is not added again, and no comment is removed.
pub fn annotated(record: &Record, review: &Review, language: Language) -> Record {
    let marked = review.annotate(record);
    let catalogs = [language, language.other()].map(Catalog::new);
    let mistakes = review.mistakes.iter().map(|mistake| (mistake.step, comment(mistake)));
    let losses = review.losses.iter().map(|loss| (loss.step, loss_comment(loss, review, record)));
    let mut main = marked.line().clone();
    for (step, text) in mistakes.chain(losses) {
        let Some((_, notes)) = main.steps.get_mut(step) else { continue };
        let sentences = catalogs.each_ref().map(|catalog| catalog.say(&text));
        if !sentences.iter().any(|sentence| is_among(sentence, notes)) {
            let [sentence, _] = sentences;
            let first_line = notes.iter().position(|note| matches!(note, Note::Variation(_)));
            notes.insert(first_line.unwrap_or(notes.len()), Note::Comment(sentence));
        }
    }
    marked.with_line(main).unwrap_or(marked)
}

/// A file may have broken a comment's lines anywhere.
fn is_among(sentence: &str, notes: &[Note]) -> bool {
    let unbroken = |text: &str| text.split_whitespace().collect::<String>();
    let sentence = unbroken(sentence);
    notes.iter().any(|note| matches!(note, Note::Comment(own) if unbroken(own).contains(&sentence)))
}
