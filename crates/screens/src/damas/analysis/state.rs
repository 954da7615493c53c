//! A game being studied, and the ways to move about in it.

use draughts::pdn::{Note, Record};
use draughts::{Move, Side, Step};
use draughts_study::analyst::Analyst;
use draughts_study::review::{Mistake, Review};
use draughts_study::tables;
use draughts_study::tree::{Place, Tree};
use messages::Text;

use super::action::Tab;
use super::details::Details;
use super::drills;
use super::library::LibraryTab;
use super::moments::action::MomentAction;
use super::moments::state::{self as moments, Moments};
use super::search::Evaluation;
use crate::damas::board::picker::Picker;
use crate::damas::board::slide::Slide;
use crate::damas::context::Context;
use crate::damas::destination::Subject;
use crate::damas::endgames::cache::EndgameCache;
use crate::shell::{JobSlot, Monitor, Report};

/// The share of a review's progress that goes to building tables, when it has to.
const BUILDING_SHARE: f64 = 0.5;

/// The analysis board.
pub struct Analysis {
    /// The game, its variations and the place on the board.
    pub tree: Tree,
    /// Whether its game is the one that waits behind it, which is given its notes.
    pub is_of_the_game_behind: bool,
    /// Whether the person has added something that no file has yet.
    pub has_unsaved_notes: bool,
    /// The tab on show.
    pub tab: Tab,
    /// The side nearest the viewer.
    pub bottom: Side,
    /// The piece in hand.
    pub picker: Picker,
    /// The engine's opinion of the position.
    pub evaluation: Evaluation,
    /// The review, once it is done.
    pub review: Option<Review>,
    /// The review under way, which goes on behind dialogs.
    pub(super) reviewing: JobSlot<Option<Review>>,
    /// The review's moments.
    moments: Option<Moments>,
    /// The library's tab.
    pub library: LibraryTab,
}

impl Analysis {
    /// Opens a game.
    pub fn new(subject: Subject, context: &mut Context) -> Self {
        // Only play at the table makes its game longer.
        let can_grow = !subject.is_the_game_behind && subject.record.outcome().is_none();
        let mut tree = Tree::new(subject.record, can_grow);
        tree.visit(Place::main(subject.cursor));
        let mut analysis = Self {
            tree,
            is_of_the_game_behind: subject.is_the_game_behind,
            has_unsaved_notes: false,
            tab: subject.tab,
            bottom: subject.bottom,
            picker: Picker::default(),
            evaluation: Evaluation::default(),
            review: None,
            reviewing: JobSlot::default(),
            moments: None,
            library: LibraryTab::default(),
        };
        if subject.tab == Tab::Moments {
            analysis.start_review(context);
        }
        analysis
    }

    /// Shows a tab.
    pub fn show_tab(&mut self, tab: Tab, context: &mut Context) {
        self.tab = tab;
        self.follow_moment();
        self.forget_position(context);
    }

    /// The moments, while they have the board.
    pub fn moments(&self) -> Option<&Moments> {
        self.moments.as_ref().filter(|_| self.tab == Tab::Moments)
    }

    /// The same, to change them.
    pub fn moments_mut(&mut self) -> Option<&mut Moments> {
        self.moments.as_mut().filter(|_| self.tab == Tab::Moments)
    }

    /// Does what a control of the moments asks.
    pub fn act_on_moments(&mut self, action: MomentAction, context: &mut Context) {
        if let Some((moments, review)) = self.moments.as_mut().zip(self.review.as_ref()) {
            moments.act(action, review, context);
            self.follow_moment();
        }
    }

    /// Puts the game at the move of the moment on show, so that the other tabs open there.
    fn follow_moment(&mut self) {
        if let Some(step) = self.moments().and_then(Moments::step) {
            self.tree.visit(Place::main(step + 1));
            self.evaluation.forget();
        }
    }

    /// Moves through the game, sliding the piece if that is a single move either way.
    pub fn walk(&mut self, change: impl FnOnce(&mut Tree), context: &mut Context) {
        let from = self.tree.position();
        let steps_before = self.tree.steps();
        change(&mut self.tree);
        let to = self.tree.position();
        let steps_after = self.tree.steps();
        if let Some(&[step]) = steps_after.strip_prefix(&steps_before[..]) {
            context.show_change(Slide::of_step(&from, step), &from, &to);
        } else if let Some(&[step]) = steps_before.strip_prefix(&steps_after[..]) {
            context.show_taking_back(Slide::of_step(&to, step));
        }
        self.forget_position(context);
    }

    /// Plays a move, whose first `hops_shown` hops need no animation.
    pub fn play(&mut self, chosen: Move, hops_shown: usize, context: &mut Context) {
        let before = self.tree.position();
        if !before.legal_moves().contains(&chosen) {
            return;
        }
        let plies = self.tree.record().plies();
        self.has_unsaved_notes |= self.tree.play(chosen);
        if self.tree.record().plies() != plies {
            self.review = None;
            self.moments = None;
            self.reviewing.cancel();
        }
        context.show_change(Slide::of(&before, chosen, hops_shown), &before, &before.after(chosen));
        self.forget_position(context);
    }

    /// Gives the move on the board a comment.
    pub fn set_comment(&mut self, text: &str) {
        if self.tree.comment() != text.trim() {
            self.tree.set_comment(text);
            self.has_unsaved_notes = true;
        }
    }

    /// Gives the game other details, or says why not. It is then no longer the game behind it.
    pub fn set_details(&mut self, details: &Details, context: &mut Context) -> Result<(), Text> {
        if *details != Details::default() {
            let record = details.applied_to(self.tree.record())?;
            let place = self.tree.place().clone();
            self.tree.annotate(record);
            self.tree.visit(place);
            self.is_of_the_game_behind = false;
            self.has_unsaved_notes = true;
            context.notices.clear();
        }
        Ok(())
    }

    /// Forgets what was known of the position before.
    fn forget_position(&mut self, context: &mut Context) {
        self.picker = Picker::default();
        self.evaluation.forget();
        context.notices.clear();
    }

    /// Starts the review, unless there is one.
    pub fn start_review(&mut self, context: &mut Context) {
        if self.review.is_some() || self.reviewing.is_running() {
            return;
        }
        let record = self.tree.record().clone();
        let endgames = context.endgames.clone();
        context.run(self.reviewing.start(move |monitor| review(&record, &endgames, monitor)));
    }

    /// Takes the result of one of its jobs.
    pub fn receive(&mut self, report: &Report, context: &mut Context) {
        self.evaluation.receive(report, self.tree.position().turn());
        self.library.receive(report, context);
        if let Some(moments) = &mut self.moments {
            moments.receive(report, context);
        }
        if let Some(Some(review)) = self.reviewing.finish(report) {
            self.take_review(review, context);
        }
    }

    fn take_review(&mut self, review: Review, context: &mut Context) {
        let position = self.tree.position();
        let record = self.tree.record();
        drills::keep(&review, record, context);
        let side =
            moments::asking_side(record, &review, context.profile.name()).unwrap_or(self.bottom);
        self.moments = Some(Moments::new(&review, side, context));
        self.tree.annotate(phrases::mistakes::annotated(record, &review, context.language));
        self.review = Some(review);
        self.follow_moment();
        if self.tree.position() != position {
            self.forget_position(context);
        }
    }

    /// How many steps of the main line lead to the board, or to the move whose variation it is in.
    pub fn main_cursor(&self) -> usize {
        let place = self.tree.place();
        place.forks.first().map_or(place.cursor, |(step, _)| step + 1)
    }

    /// The review's mistake that the board shows, or whose better line it is in.
    pub fn mistake(&self) -> Option<&Mistake> {
        self.review.as_ref()?.mistakes.iter().find(|mistake| mistake.step + 1 == self.main_cursor())
    }

    /// The start of a mistake's better line, unless the person has removed it.
    pub fn better_line(&self, mistake: &Mistake) -> Option<Place> {
        let better = mistake.better.first().copied().map(Step::Move);
        let begins_better = |note: &Note| match note {
            Note::Variation(line) => line.steps.first().map(|&(step, _)| step) == better,
            _ => false,
        };
        let (_, notes) = self.tree.record().line().steps.get(mistake.step)?;
        Some(Place::default().branch(mistake.step, notes.iter().position(begins_better)?))
    }
}

/// Reviews a game, after building the tables that its ending needs.
fn review(record: &Record, endgames: &EndgameCache, monitor: &Monitor) -> Option<Review> {
    let mut built = endgames.all_tables();
    let mut done = 0.0;
    if tables::serve_review(record) && built.pieces() < tables::UNASKED_PIECES {
        built = endgames.with_unasked(|share| {
            monitor.set_progress(share * BUILDING_SHARE);
            monitor.is_wanted()
        });
        done = BUILDING_SHARE;
    }
    let mut analyst = Analyst::new(built, &monitor.stop);
    Review::of(record, &mut analyst, None, |share| {
        monitor.set_progress(done + share * (1.0 - done))
    })
}
