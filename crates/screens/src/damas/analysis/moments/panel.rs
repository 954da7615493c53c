//! What a moment shows: its arrows, its sentence and the way on.

use draughts::pdn::Record;
use draughts::{Side, Squares};
use draughts_play::Player;
use draughts_study::game_from;
use draughts_study::review::{Merit, Mistake, Review};
use messages::{Text, text};
use phrases::mistakes::{self, Pointing};

use super::action::MomentAction;
use super::state::{Moment, Moments, Stage};
use crate::damas::action::Action;
use crate::damas::analysis::action::{AnalysisAction, Tab};
use crate::damas::blocks::{Block, Tone};
use crate::damas::board::view::BoardView;
use crate::damas::words;

/// The board of the page on show, if there is one.
pub fn board(moments: &Moments) -> Option<BoardView> {
    let game = game_from(moments.position()?);
    Some(match (moments.page()?, &moments.stage) {
        (Moment::Mistake(mistake), Stage::Asking(_)) => BoardView {
            mistake: mistake.played.path().collect(),
            ..BoardView::in_play(&game, None, moments.picker.path())
        },
        (_, Stage::Weighing(tried) | Stage::Found(tried)) => {
            BoardView { last_move: tried.path().collect(), ..BoardView::of(&game.position()) }
        }
        (Moment::Mistake(mistake), Stage::Showing { playback, is_better }) => {
            let mut board = playback.board();
            if playback.place().0 == 0 {
                board.contrast(mistake);
            }
            if !is_better {
                board.at_stake = playback.followed(at_stake_before(mistake));
            }
            board
        }
        (Moment::Praise(praise), _) => {
            let playback = moments.playback()?;
            let first = praise.line.first().filter(|_| playback.place().0 == 0);
            BoardView {
                arrows: Vec::from_iter(first.map(|own| own.path().collect())),
                ..playback.board()
            }
        }
    })
}

/// The pieces that a mistake is about, where they stand before it.
fn at_stake_before(mistake: &Mistake) -> Squares {
    let played = mistake.played;
    let origin = |square| if square == played.to() { played.from() } else { square };
    mistake.pieces_at_stake().iter().map(origin).collect()
}

/// The panel under the tabs.
pub fn blocks(moments: &Moments, review: &Review, record: &Record) -> Vec<Block> {
    let mut blocks = Vec::from_iter(side_choice(moments.side, record));
    if moments.pages.len() > 1 {
        blocks.push(page_choice(moments));
    }
    let onward = onward(moments);
    match moments.page() {
        Some(Moment::Mistake(mistake)) => {
            blocks.extend(of_mistake(mistake, &moments.stage, review, onward));
        }
        Some(Moment::Praise(praise)) => {
            blocks.push(Block::Card(Tone::Good, text!("praise-title"), merit(praise.merit)));
            blocks
                .extend((moments.pages.len() == 1).then(|| Block::Caption(text!("moments-none"))));
            let again = (text!("moment-again"), act(MomentAction::WatchPlayed));
            blocks.extend([Block::Space, onward, Block::Buttons(vec![again])]);
        }
        None => {
            let none = Block::Card(Tone::Good, text!("review-done"), text!("moments-none"));
            blocks.extend([none, Block::Space, onward]);
        }
    }
    blocks
}

fn act(action: MomentAction) -> Action {
    Action::Analysis(AnalysisAction::Moment(action))
}

/// Against the computer there is only one side to ask for.
fn side_choice(chosen: Side, record: &Record) -> Option<Block> {
    let are_people = Player::both_in(record).iter().all(|own| !matches!(own, Player::Computer(_)));
    let option = |side| (words::side(side), act(MomentAction::Side(side)));
    let options = [Side::Black, Side::White].map(option).into();
    are_people.then(|| Block::Choice(text!("moments-whose"), options, chosen as usize))
}

fn page_choice(moments: &Moments) -> Block {
    let option = |(place, page): (usize, &Moment)| {
        let label = match page {
            Moment::Mistake(_) => Text::verbatim((place + 1).to_string()),
            Moment::Praise(_) => Text::verbatim("★"),
        };
        (label, act(MomentAction::GoTo(place)))
    };
    let options = moments.pages.iter().enumerate().map(option).collect();
    Block::Choice(text!("moments-pages"), options, moments.place)
}

/// The button to the next page, or after the last one to the notation.
fn onward(moments: &Moments) -> Block {
    let next = act(MomentAction::GoTo(moments.place + 1));
    match moments.pages.get(moments.place + 1) {
        Some(Moment::Mistake(_)) => Block::Suggestion(text!("moment-next"), next),
        Some(Moment::Praise(_)) => Block::Suggestion(text!("moment-to-praise"), next),
        None => Block::Suggestion(
            text!("moment-finish"),
            Action::Analysis(AnalysisAction::Tab(Tab::Review)),
        ),
    }
}

fn of_mistake(mistake: &Mistake, stage: &Stage, review: &Review, onward: Block) -> Vec<Block> {
    let title = if mistake.is_blunder { text!("moment-blunder") } else { text!("moment-mistake") };
    let watch = |is_better| {
        act(if is_better { MomentAction::WatchBetter } else { MomentAction::WatchPlayed })
    };
    let question = |card, label| {
        vec![card, Block::Space, Block::Suggestion(label, watch(mistake.is_an_omission()))]
    };
    let ask = |body| question(Block::Card(Tone::Plain, title.clone(), body), text!("moment-show"));
    match stage {
        Stage::Asking(None) => ask(text!("moment-ask")),
        Stage::Asking(Some(tried)) if *tried == mistake.played => ask(text!("moment-same")),
        Stage::Asking(Some(_)) => ask(text!("moment-not-that")),
        Stage::Weighing(_) => ask(text!("moment-weighing")),
        Stage::Found(_) => {
            let card = Block::Card(Tone::Good, text!("moment-found"), text!("moment-found-body"));
            question(card, text!("moment-why"))
        }
        &Stage::Showing { is_better, .. } => {
            let lines =
                vec![(text!("moment-played"), watch(false)), (text!("moment-better"), watch(true))];
            let mut blocks = vec![
                Block::Card(Tone::Bad, title, mistakes::reason(mistake, Pointing::Marks)),
                Block::Choice(text!("moment-lines"), lines, usize::from(is_better)),
            ];
            blocks.extend(loss_in_the_game(mistake, review).map(Block::Caption));
            let again = (text!("moment-again"), watch(is_better));
            let retry = (text!("moment-retry"), Action::Analysis(AnalysisAction::TryAgain));
            blocks.extend([Block::Space, onward, Block::Buttons(vec![again, retry])]);
            blocks
        }
    }
}

/// When the pieces really went, if that was later and this mistake is why.
fn loss_in_the_game(mistake: &Mistake, review: &Review) -> Option<Text> {
    let loss = review.losses.iter().find(|loss| loss.cause == Some(mistake.step))?;
    let later = loss.step.saturating_sub(mistake.step) / 2;
    (later > 0).then(|| text!("moment-in-game", count = loss.count, later = later))
}

fn merit(merit: Merit) -> Text {
    match merit {
        Merit::Sound => text!("praise-sound"),
        Merit::Best => text!("praise-best"),
        Merit::Rescues => text!("praise-rescues"),
        Merit::Crowns => text!("praise-crowns"),
        Merit::WinsPieces(count) => text!("praise-wins", count = count),
        Merit::Shot(_) => text!("praise-shot"),
    }
}
