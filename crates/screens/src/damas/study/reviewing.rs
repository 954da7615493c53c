//! The review's tab: its graph, and a sentence and a better line for each mistake.

use draughts::pdn::Note;
use draughts::{Draw, Move, Side, Step};
use draughts_study::review::{Mistake, Reason, Review};
use draughts_study::tree::Place;
use draughts_study::{score, written};
use messages::{Text, text};

use super::analysis::Analysis;
use super::{Block, Request, Tone};
use crate::damas::Damas;
use crate::damas::job::{Running, Task};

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

impl Analysis {
    /// How many steps of the main line lead to the board, or to the move whose variation it is in.
    fn main_cursor(&self) -> usize {
        let place = self.tree.place();
        place.forks.first().map_or(place.cursor, |fork| fork.0 + 1)
    }

    pub(super) fn mistake(&self) -> Option<&Mistake> {
        self.review.as_ref()?.mistakes.iter().find(|mistake| mistake.step + 1 == self.main_cursor())
    }

    /// The start of a mistake's better line, unless the person has removed it.
    fn better_line(&self, mistake: &Mistake) -> Option<Place> {
        let first = mistake.better.first().copied().map(Step::Move);
        let is_it = |note: &Note| matches!(note, Note::Variation(line) if line.steps.first().map(|step| step.0) == first);
        let note = self.tree.record().line().steps.get(mistake.step)?.1.iter().position(is_it)?;
        Some(Place::default().branch(mistake.step, note))
    }

    pub(super) fn review_blocks(&self, reviewing: Option<&Running>) -> Vec<Block> {
        let review = match (&self.review, reviewing) {
            (Some(review), _) => review,
            (_, Some(running)) => {
                let cancel = vec![(text!("cancel"), Request::CancelReview)];
                return vec![
                    Block::Progress(text!("review-running"), running.progress()),
                    Block::Buttons(cancel),
                ];
            }
            _ if self.tree.record().plies() == 0 => {
                return vec![Block::Card(
                    Tone::Plain,
                    text!("tab-review"),
                    text!("review-no-moves"),
                )];
            }
            _ => {
                return vec![
                    Block::Card(Tone::Plain, text!("tab-review"), text!("review-offer")),
                    Block::Suggestion(text!("review"), Request::Review),
                ];
            }
        };
        let (cursor, mistakes) = (self.main_cursor(), &review.mistakes);
        let mut blocks = vec![Block::Graph {
            shares: review.scores.iter().copied().map(score::share).collect(),
            marks: mistakes.iter().map(|mistake| (mistake.step + 1, mistake.is_blunder)).collect(),
            current: cursor,
        }];
        let next = mistakes.iter().find(|mistake| mistake.step >= cursor).or(mistakes.first());
        let next = next
            .filter(|next| next.step + 1 != cursor)
            .map(|next| (text!("review-next"), Request::Visit(Place::main(next.step + 1))));
        if let Some(mistake) = self.mistake() {
            let played = mistake.played;
            let title = if mistake.is_blunder {
                text!("review-blunder", played = played.to_string())
            } else {
                text!("review-mistake", played = played.to_string())
            };
            let better = self
                .better_line(mistake)
                .map(|place| (text!("review-better"), Request::Visit(place)));
            blocks.push(Block::Card(Tone::Bad, title, sentence(mistake)));
            blocks.push(Block::Buttons(better.into_iter().chain(next).collect()));
            blocks.push(Block::Suggestion(text!("review-try-again"), Request::TryAgain));
        } else if mistakes.is_empty() {
            blocks.push(Block::Card(Tone::Good, text!("review-done"), text!("review-clean")));
        } else {
            let tally = |side: Side| {
                let count = |is_blunder| {
                    mistakes
                        .iter()
                        .filter(|mistake| (mistake.side, mistake.is_blunder) == (side, is_blunder))
                        .count()
                };
                text!("review-tally", mistakes = count(false), blunders = count(true))
            };
            blocks.push(Block::Card(
                Tone::Plain,
                text!("review-done"),
                text!("review-summary", black = tally(Side::Black), white = tally(Side::White)),
            ));
            blocks.extend(next.map(|(label, request)| Block::Suggestion(label, request)));
        }
        blocks
    }
}

impl Damas {
    pub(super) fn start_review(&mut self) {
        let is_idle = self.reviewing.is_none();
        if let Some(analysis) =
            self.analysis().filter(|analysis| is_idle && analysis.review.is_none())
        {
            let task = Task::Review(Box::new(analysis.tree.record().clone()));
            self.reviewing = Some(self.launch(task));
        }
    }

    pub(super) fn receive_review(&mut self, review: Review) {
        let Some(analysis) = self.analysis() else { return };
        let position = analysis.tree.position();
        analysis.tree.annotate(review.annotate(analysis.tree.record()));
        analysis.review = Some(review);
        if analysis.tree.position() != position {
            self.analysis_moved();
        }
    }
}
