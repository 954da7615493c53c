//! The review's tab: its graph, and a sentence and a better line for each mistake.

use draughts::{Draw, Move, Side};
use draughts_study::review::{Mistake, Reason, Review};
use draughts_study::tree::Place;
use draughts_study::{score, written};
use messages::{Text, text};

use super::action::AnalysisAction;
use super::state::Analysis;
use crate::damas::action::Action;
use crate::damas::blocks::{Block, Tone};

/// The review, its progress, or the offer of one.
pub fn tab(analysis: &Analysis) -> Vec<Block> {
    if let Some(review) = &analysis.review {
        return findings(analysis, review);
    }
    if let Some(share) = analysis.reviewing.progress() {
        let cancel = (text!("cancel"), Action::Analysis(AnalysisAction::CancelReview));
        return vec![Block::Progress(text!("review-running"), share), Block::Buttons(vec![cancel])];
    }
    if analysis.tree.record().plies() == 0 {
        return vec![Block::Card(Tone::Plain, text!("tab-review"), text!("review-no-moves"))];
    }
    vec![
        Block::Card(Tone::Plain, text!("tab-review"), text!("review-offer")),
        Block::Suggestion(text!("review"), Action::Analysis(AnalysisAction::Review)),
    ]
}

/// The graph, and under it the mistake on the board or else a summary.
fn findings(analysis: &Analysis, review: &Review) -> Vec<Block> {
    let cursor = analysis.main_cursor();
    let mistakes = &review.mistakes;
    let mut blocks = vec![Block::Graph {
        shares: review.scores.iter().copied().map(score::share).collect(),
        marks: mistakes.iter().map(|mistake| (mistake.step + 1, mistake.is_blunder)).collect(),
        current: cursor,
    }];
    let next = next_mistake(mistakes, cursor).map(|place| (text!("review-next"), visit(place)));
    if let Some(mistake) = analysis.mistake() {
        let played = mistake.played.to_string();
        let title = if mistake.is_blunder {
            text!("review-blunder", played = played)
        } else {
            text!("review-mistake", played = played)
        };
        let better = analysis.better_line(mistake);
        let better = better.map(|place| (text!("review-better"), visit(place)));
        let try_again = Action::Analysis(AnalysisAction::TryAgain);
        blocks.push(Block::Card(Tone::Bad, title, sentence(mistake)));
        blocks.push(Block::Buttons(better.into_iter().chain(next).collect()));
        blocks.push(Block::Suggestion(text!("review-try-again"), try_again));
    } else if mistakes.is_empty() {
        blocks.push(Block::Card(Tone::Good, text!("review-done"), text!("review-clean")));
    } else {
        let black = tally(mistakes, Side::Black);
        let white = tally(mistakes, Side::White);
        let summary = text!("review-summary", black = black, white = white);
        blocks.push(Block::Card(Tone::Plain, text!("review-done"), summary));
        blocks.extend(next.map(|(label, action)| Block::Suggestion(label, action)));
    }
    blocks
}

fn visit(place: Place) -> Action {
    Action::Analysis(AnalysisAction::Visit(place))
}

/// The first mistake after the board, or else the first of all, unless the board is at that one.
fn next_mistake(mistakes: &[Mistake], cursor: usize) -> Option<Place> {
    let next = mistakes.iter().find(|mistake| mistake.step >= cursor).or(mistakes.first())?;
    (next.step + 1 != cursor).then(|| Place::main(next.step + 1))
}

fn tally(mistakes: &[Mistake], side: Side) -> Text {
    let own = || mistakes.iter().filter(|mistake| mistake.side == side);
    let blunders = own().filter(|mistake| mistake.is_blunder).count();
    text!("review-tally", mistakes = own().count() - blunders, blunders = blunders)
}

/// Why a move was a mistake.
fn sentence(mistake: &Mistake) -> Text {
    let moves = |line: &[Move]| written(line, ", ");
    let better = moves(&mistake.better[..mistake.better.len().min(1)]);
    // What the mistake itself took is counted, so then the line begins with it.
    let exchange = |line: &[Move]| {
        let capture = Some(mistake.played).filter(|played| played.is_capture());
        moves(&[capture.as_slice(), line].concat())
    };
    match &mistake.reason {
        Reason::MissedCapture => text!("why-missed-capture", better = better),
        Reason::AllowsShot(trade, line) => match (trade.taken, trade.given) {
            (2, 1) => text!("why-two-for-one", line = moves(line)),
            (taken, given) => text!("why-shot", taken = taken, given = given, line = moves(line)),
        },
        Reason::Loses(trade, line) => match (trade.taken, trade.given) {
            (taken, 0) => text!("why-loses", count = taken, line = moves(line)),
            (lost, won) => text!("why-loses-more", lost = lost, won = won, line = exchange(line)),
        },
        Reason::LosesSooner(trade, line) => {
            text!(
                "why-loses-sooner",
                count = trade.taken - trade.given,
                line = exchange(line),
                better = better
            )
        }
        Reason::GivesBack(trade, line) => text!(
            "why-gives-back",
            won = trade.given,
            lost = trade.taken,
            line = exchange(line),
            better = better
        ),
        Reason::Misses(line) => text!("why-misses", line = moves(line)),
        Reason::AllowsCrown(line) => text!("why-crowns", line = moves(line)),
        Reason::DrawsByRule(rule, line) => {
            let line = moves(&[&[mistake.played], &line[..]].concat());
            match rule {
                Draw::Repetition => text!("why-repeats", line = line, better = better),
                _ => text!("why-stalls", line = line, better = better),
            }
        }
        Reason::ThrowsWin => text!("why-throws-win", better = better),
        Reason::ThrowsDraw => text!("why-throws-draw", better = better),
        Reason::TurnsWinToLoss => text!("why-win-to-loss", better = better),
        Reason::MissesWin => text!("why-misses-win", better = better),
        Reason::LosesGame => text!("why-loses-game", better = better),
        Reason::Weakens => text!("why-weakens", better = better),
    }
}
