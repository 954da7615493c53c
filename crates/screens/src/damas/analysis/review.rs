//! The review's tab: its graph, and a sentence and a better line for each mistake.

use draughts::Side;
use draughts_study::review::{Mistake, Review};
use draughts_study::score;
use draughts_study::tree::Place;
use messages::{Text, text};
use phrases::mistakes::{self as sentences, Pointing};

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
    let loss = review.losses.iter().find(|loss| loss.step + 1 == cursor);
    let of_loss = loss.map(|loss| sentences::loss_comment(loss, review, analysis.tree.record()));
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
        blocks.push(Block::Card(Tone::Bad, title, sentences::reason(mistake, Pointing::Numbers)));
        blocks.extend(of_loss.map(Block::Caption));
        blocks.push(Block::Buttons(better.into_iter().chain(next).collect()));
        blocks.push(Block::Suggestion(text!("review-try-again"), try_again));
    } else if let Some((loss, sentence)) = loss.zip(of_loss) {
        let cause = loss.cause.map(|step| (text!("loss-cause"), visit(Place::main(step + 1))));
        blocks.push(Block::Card(Tone::Plain, text!("loss-title"), sentence));
        blocks.push(Block::Buttons(cause.into_iter().chain(next).collect()));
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
    let own = || mistakes.iter().filter(|mistake| mistake.side() == side);
    let blunders = own().filter(|mistake| mistake.is_blunder).count();
    match (own().count() - blunders, blunders) {
        (mistakes, 0) => text!("review-tally", mistakes = mistakes),
        (mistakes, _) => text!("review-tally-serious", blunders = blunders, mistakes = mistakes),
    }
}
