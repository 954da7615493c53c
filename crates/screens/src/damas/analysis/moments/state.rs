//! The moment on the board: first a question, and then its lines played out.

use draughts::pdn::Record;
use draughts::{Move, Outcome, Position, Side, Square};
use draughts_play::Player;
use draughts_study::analyst::Analyst;
use draughts_study::game_from;
use draughts_study::problem::{Attempt, Goal, Ruling};
use draughts_study::review::{Mistake, Praise, Review};
use players::Name;

use super::action::MomentAction;
use crate::damas::analysis::drills;
use crate::damas::board::picker::{Gesture, Picker};
use crate::damas::board::playback::Playback;
use crate::damas::board::slide::Slide;
use crate::damas::context::Context;
use crate::damas::event::Effect;
use crate::shell::{JobSlot, Report, Sound};

/// One page.
#[derive(Clone, Debug)]
pub enum Moment {
    Mistake(Mistake),
    Praise(Praise),
}

/// Where a page stands.
#[derive(Clone, Debug)]
pub enum Stage {
    /// The person looks for a better move, after this wrong try if there was one.
    Asking(Option<Move>),
    /// The computer weighs their move.
    Weighing(Move),
    /// Their move is good.
    Found(Move),
    /// A line is played out: that of the better move, or else that of the game's.
    Showing { playback: Playback, is_better: bool },
}

/// The moments of one side.
pub struct Moments {
    /// Whose they are.
    pub side: Side,
    /// The mistakes in the game's order, and then the praise. There may be none.
    pub pages: Vec<Moment>,
    /// The place of the page on show.
    pub place: usize,
    /// Where that page stands.
    pub stage: Stage,
    /// The piece in hand.
    pub picker: Picker,
    /// Whether the move being weighed is good.
    weighing: JobSlot<bool>,
}

/// The side that a review is for: the person's against the computer, else that of the window's
/// player, else the loser's, else that of the first mistake.
pub fn asking_side(record: &Record, review: &Review, player: &Name) -> Option<Side> {
    let players = Player::both_in(record);
    let side_that = |fits: &dyn Fn(Side) -> bool| {
        [Side::Black, Side::White].into_iter().find(|&side| fits(side))
    };
    let loser = match record.outcome() {
        Some(Outcome::Win(winner, _)) => Some(winner.opponent()),
        _ => None,
    };
    side_that(&|side| matches!(players[side.opponent() as usize], Player::Computer(_)))
        .or_else(|| side_that(&|side| drills::name_of(side, record).as_ref() == Some(player)))
        .or(loser)
        .or(review.mistakes.first().map(Mistake::side))
}

impl Moments {
    /// Opens at a side's first page.
    pub fn new(review: &Review, side: Side, context: &mut Context) -> Self {
        let mistakes = review.moments(side).into_iter().cloned().map(Moment::Mistake);
        let praise = review.praise[side as usize].clone().map(Moment::Praise);
        let mut moments = Self {
            side,
            pages: mistakes.chain(praise).collect(),
            place: 0,
            stage: Stage::Asking(None),
            picker: Picker::default(),
            weighing: JobSlot::default(),
        };
        moments.go_to(0, context);
        moments
    }

    /// The page on show.
    pub fn page(&self) -> Option<&Moment> {
        self.pages.get(self.place)
    }

    /// The place of its move among the game's steps.
    pub fn step(&self) -> Option<usize> {
        Some(match self.page()? {
            Moment::Mistake(mistake) => mistake.step,
            Moment::Praise(praise) => praise.step,
        })
    }

    /// The position on the board.
    pub fn position(&self) -> Option<Position> {
        Some(match (&self.stage, self.page()?) {
            (Stage::Showing { playback, .. }, _) => playback.position(),
            (Stage::Weighing(tried) | Stage::Found(tried), Moment::Mistake(mistake)) => {
                mistake.position.after(*tried)
            }
            (
                _,
                Moment::Mistake(Mistake { position, .. }) | Moment::Praise(Praise { position, .. }),
            ) => *position,
        })
    }

    /// The line being played out, if there is one.
    pub fn playback(&self) -> Option<&Playback> {
        match &self.stage {
            Stage::Showing { playback, .. } => Some(playback),
            _ => None,
        }
    }

    /// Does what a control asks.
    pub fn act(&mut self, action: MomentAction, review: &Review, context: &mut Context) {
        match action {
            MomentAction::Side(side) => *self = Self::new(review, side, context),
            MomentAction::GoTo(place) => self.go_to(place, context),
            MomentAction::WatchPlayed => self.watch(false, context),
            MomentAction::WatchBetter => self.watch(true, context),
        }
    }

    /// Moves so many moves along the line, or back. A question gives way to its answer first.
    pub fn advance(&mut self, moves: isize, context: &mut Context) {
        match (&mut self.stage, self.pages.get(self.place)) {
            (Stage::Showing { playback, .. }, _) => {
                playback.stop_at(playback.place().0.saturating_add_signed(moves), context);
            }
            (_, Some(Moment::Mistake(mistake))) => self.watch(mistake.is_an_omission(), context),
            _ => {}
        }
    }

    /// Lets the line play on.
    pub fn tick(&mut self, context: &mut Context) {
        if let Stage::Showing { playback, .. } = &mut self.stage {
            playback.tick(context);
        }
    }

    /// Takes a touch on the board, which answers the question if one is being asked.
    pub fn touch(&mut self, square: Option<Square>, gesture: Gesture, context: &mut Context) {
        let (Stage::Asking(_), Some(Moment::Mistake(mistake))) = (&self.stage, self.page()) else {
            return;
        };
        let Mistake { position, played, .. } = *mistake;
        let better = mistake.better.first().map(|&better| position.after(better));
        let mut game = game_from(position);
        let Some(picked) = self.picker.touch(&game, square, gesture, context) else { return };
        let tried = picked.chosen;
        if tried == played || game.play(tried).is_err() {
            return self.enter(Stage::Asking(Some(tried)), context);
        }
        context.show_change(
            Slide::of(&position, tried, picked.hops_shown),
            &position,
            &game.position(),
        );
        self.enter(Stage::Weighing(tried), context);
        if better == Some(game.position()) {
            return self.rule_on_try(true, context);
        }
        let endgames = context.endgames.clone();
        let job = self.weighing.start(move |monitor| {
            let mut analyst = Analyst::new(endgames.all_tables(), &monitor.stop);
            let ruling = Attempt::weigh(&mut analyst, &game)
                .map(|own| own.ruling(Goal::Improve(played), &[]));
            matches!(ruling, Some(Ruling::Solved(_)))
        });
        context.run(job.into_play());
    }

    /// Takes the result of its job.
    pub fn receive(&mut self, report: &Report, context: &mut Context) {
        if let Some(is_good) = self.weighing.finish(report) {
            self.rule_on_try(is_good, context);
        }
    }

    fn rule_on_try(&mut self, is_good: bool, context: &mut Context) {
        let (&Stage::Weighing(tried), Some(Moment::Mistake(mistake))) = (&self.stage, self.page())
        else {
            return;
        };
        if is_good {
            context.effects.push(Effect::Sound(Sound::Win));
            self.enter(Stage::Found(tried), context);
        } else {
            context.show_taking_back(Slide::of(&mistake.position, tried, 0));
            self.enter(Stage::Asking(Some(tried)), context);
        }
    }

    fn go_to(&mut self, place: usize, context: &mut Context) {
        self.place = place.min(self.pages.len().saturating_sub(1));
        match self.page() {
            Some(Moment::Praise(_)) => self.watch(false, context),
            _ => self.enter(Stage::Asking(None), context),
        }
    }

    fn watch(&mut self, is_better: bool, context: &mut Context) {
        let (start, line) = match self.page() {
            Some(Moment::Mistake(mistake)) if is_better => {
                (mistake.position, mistake.better.clone())
            }
            Some(Moment::Mistake(mistake)) => {
                (mistake.position, [&[mistake.played], &mistake.answer[..]].concat())
            }
            Some(Moment::Praise(praise)) => (praise.position, praise.line.clone()),
            None => return,
        };
        let playback = Playback::new(start, line, context);
        self.enter(Stage::Showing { playback, is_better }, context);
    }

    fn enter(&mut self, stage: Stage, context: &mut Context) {
        self.stage = stage;
        self.picker.release(context);
        self.weighing.cancel();
    }
}
