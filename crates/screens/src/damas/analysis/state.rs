//! A game being studied, and the ways to move about in it.

use std::sync::Arc;

use draughts::pdn::{Note, Record};
use draughts::{Move, Side, Step};
use draughts_study::analyst::Analyst;
use draughts_study::explorer::Continuation;
use draughts_study::review::{Mistake, Review};
use draughts_study::tables;
use draughts_study::tree::{Place, Tree};

use super::action::Tab;
use super::search::Evaluation;
use crate::damas::board::picker::Picker;
use crate::damas::board::slide::Slide;
use crate::damas::context::Context;
use crate::damas::destination::Subject;
use crate::damas::endgames::cache::EndgameCache;
use crate::damas::files::game_list::GameList;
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
    /// The library that was asked about the position, and the moves that its games played.
    library_moves: Option<(Arc<GameList>, Vec<Continuation>)>,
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
            library_moves: None,
        };
        if subject.tab == Tab::Review {
            analysis.start_review(context);
        }
        analysis
    }

    /// Shows a tab.
    pub fn show_tab(&mut self, tab: Tab, context: &mut Context) {
        self.tab = tab;
        self.forget_position(context);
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

    /// Forgets what was known of the position before.
    fn forget_position(&mut self, context: &mut Context) {
        self.picker = Picker::default();
        self.evaluation.forget();
        self.library_moves = None;
        context.notices.clear();
    }

    /// The moves that the library's games played in the position.
    pub fn library_moves(&self) -> &[Continuation] {
        self.library_moves.as_ref().map_or(&[], |(_, moves)| moves)
    }

    /// Asks a library about the position. It looks through every game, so it is asked only once.
    pub fn consult(&mut self, library: &Arc<GameList>) {
        if self.library_moves.as_ref().is_none_or(|(asked, _)| !Arc::ptr_eq(asked, library)) {
            let moves = library.continuations(&self.tree.position());
            self.library_moves = Some((Arc::clone(library), moves));
        }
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

    /// Takes the result of a search or of the review.
    pub fn receive(&mut self, report: &Report, context: &mut Context) {
        let position = self.tree.position();
        self.evaluation.receive(report, position.turn());
        if let Some(Some(review)) = self.reviewing.finish(report) {
            self.tree.annotate(review.annotate(self.tree.record()));
            self.review = Some(review);
            if self.tree.position() != position {
                self.forget_position(context);
            }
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
