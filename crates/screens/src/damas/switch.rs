//! Which activity has the board, and what each change of activity does.

use draughts_play::Table;
use players::damas::unfinished::Unfinished;

use super::activity::Activity;
use super::analysis::action::Tab;
use super::analysis::state::Analysis;
use super::board::route::Picked;
use super::context::Context;
use super::destination::{Destination, Tool};
use super::dialog::Dialog;
use super::editor::state::Editor;
use super::event::Effect;
use super::exercise::state::Exercising;
use super::idle::activity::Idle;
use super::play::state::Play;
use super::play::{self, new_game, referee};
use super::seated::Seated;

/// The activity that has the board.
enum Current {
    Idle(Idle),
    Play(Box<Seated>),
    Analysis(Box<Analysis>),
    Editor(Editor),
    Exercise(Box<Exercising>),
}

/// The review that the game on the board is another try of.
struct Retried {
    analysis: Box<Analysis>,
    /// The finished game that was behind it.
    game: Option<Box<Seated>>,
}

/// The activity that has the board, and those that wait for it.
pub struct Switch {
    current: Current,
    /// The game behind a study tool, with its clock stopped.
    waiting_game: Option<Box<Seated>>,
    retried: Option<Retried>,
}

impl Switch {
    /// The board with no game.
    pub fn new() -> Self {
        Self { current: Current::Idle(Idle::default()), waiting_game: None, retried: None }
    }

    /// The activity that has the board.
    pub fn activity(&self) -> &dyn Activity {
        match &self.current {
            Current::Idle(idle) => idle,
            Current::Play(play) => play.as_ref(),
            Current::Analysis(analysis) => analysis.as_ref(),
            Current::Editor(editor) => editor,
            Current::Exercise(exercise) => exercise.as_ref(),
        }
    }

    /// The same, to hand it an event.
    pub fn activity_mut(&mut self) -> &mut dyn Activity {
        match &mut self.current {
            Current::Idle(idle) => idle,
            Current::Play(play) => play.as_mut(),
            Current::Analysis(analysis) => analysis.as_mut(),
            Current::Editor(editor) => editor,
            Current::Exercise(exercise) => exercise.as_mut(),
        }
    }

    /// The game, on the board or behind a study tool, with any link that it has.
    pub fn seated(&self) -> Option<&Seated> {
        match &self.current {
            Current::Play(play) => Some(play),
            _ => self.waiting_game.as_deref(),
        }
    }

    /// The same, to change it.
    pub fn seated_mut(&mut self) -> Option<&mut Seated> {
        match &mut self.current {
            Current::Play(play) => Some(play),
            _ => self.waiting_game.as_deref_mut(),
        }
    }

    /// The game alone.
    pub fn game(&self) -> Option<&Play> {
        self.seated().map(|seated| &seated.play)
    }

    /// The same, to change it.
    pub fn game_mut(&mut self) -> Option<&mut Play> {
        self.seated_mut().map(|seated| &mut seated.play)
    }

    /// Whether a game with another computer keeps the study tools shut.
    pub fn bars_study(&self) -> bool {
        self.seated().is_some_and(Seated::bars_study)
    }

    /// The analysis board, if it is open.
    pub fn analysis_mut(&mut self) -> Option<&mut Analysis> {
        match &mut self.current {
            Current::Analysis(analysis) => Some(analysis),
            _ => None,
        }
    }

    /// The exercise, if one is open.
    pub fn exercise(&self) -> Option<&Exercising> {
        match &self.current {
            Current::Exercise(exercise) => Some(exercise),
            _ => None,
        }
    }

    /// Whether going somewhere would lose notes that the person made on the analysis board.
    pub fn would_lose_notes(&self, destination: &Destination) -> bool {
        let Current::Analysis(analysis) = &self.current else { return false };
        let keeps_notes = |game: &Play| {
            game.is_archived() || (destination.keeps_the_game() && game.is_undecided())
        };
        let are_kept = analysis.is_of_the_game_behind && self.game().is_some_and(keeps_notes);
        analysis.has_unsaved_notes && !are_kept
    }

    /// Gives the game behind the analysis board the notes and the review that were made of it.
    pub fn keep_notes(&mut self, context: &mut Context) {
        if let Current::Analysis(analysis) = &self.current
            && analysis.is_of_the_game_behind
            && let Some(game) = &mut self.waiting_game
        {
            game.play.take_notes(analysis.tree.record(), context);
        }
    }

    /// Goes somewhere, with no questions.
    pub fn go(&mut self, destination: Destination, context: &mut Context) {
        context.dialogs.close();
        match destination {
            Destination::Tool(tool) => self.open_tool(tool, context),
            Destination::BackToGame => {
                let game = self.leave_activity(context);
                self.show_game(game);
            }
            // The old game stays until the new one begins, so cancelling returns to it.
            Destination::NewGame(setup, start) => context.dialogs.show(Dialog::Setup(setup, start)),
            Destination::Resume(left) => {
                self.resume(&left, Seated::resumed(*left.clone()), context)
            }
            Destination::Invite(table) => context.dialogs.show(Dialog::WhoIsHere(table)),
            Destination::Begin(table, first_move) => self.begin(*table, first_move, context),
            Destination::Review(saved, key) => {
                let mut game = Play::opened(*saved, Some(key));
                game.skip_replay();
                let review = play::activity::analyse(&game, Tab::Moments, context);
                self.replace_game(Some(game.into()), context);
                self.go(review, context);
            }
            Destination::Open(saved, archive) => {
                self.replace_game(Some(Play::opened(*saved, archive).into()), context);
            }
            Destination::Retry(table) => self.begin_retry(Play::retry(*table), context),
            Destination::BackToReview => self.return_to_review(context),
            Destination::Finish => self.replace_game(None, context),
            Destination::Quit => {
                if let Some(mut game) = self.leave_activity(context) {
                    game.put_away(context);
                }
                context.autosave.close(None, &mut context.profile);
                context.effects.push(Effect::Close);
            }
        }
    }

    /// Puts another game on the board, or none.
    pub fn replace_game(&mut self, game: Option<Seated>, context: &mut Context) {
        let mut old = self.leave_activity(context);
        match &mut old {
            Some(old) if game.is_some() && old.can_be_adjourned() => {
                old.put_away(context);
                context.profile.refresh();
            }
            Some(old) => old.give_up(context),
            None => {}
        }
        self.retried = None;
        self.show_game(game.map(Box::new));
        if let Some(old) = old {
            old.play.say_where_it_is_kept(context);
        }
    }

    /// Puts a new game with another computer on the board.
    pub fn begin_linked(&mut self, game: Seated, context: &mut Context) {
        self.replace_game(Some(game), context);
        if let Some(game) = self.seated() {
            game.announce_start(context);
        }
    }

    /// Puts a game that was left on the board again.
    pub fn resume(&mut self, left: &Unfinished, game: Seated, context: &mut Context) {
        self.replace_game(Some(game), context);
        context.autosave.take_up(left, &mut context.profile);
    }

    fn begin(&mut self, table: Table, first_move: Option<Picked>, context: &mut Context) {
        // The board must not turn round under the hand that has just moved.
        let is_flipped = context.is_flipped && first_move.is_some();
        self.replace_game(Some(new_game::begun(table, context).into()), context);
        context.is_flipped = is_flipped;
        if let Some((picked, game)) = first_move.zip(self.game_mut()) {
            referee::make_move(game, picked.chosen, picked.hops_shown, context);
        }
    }

    fn open_tool(&mut self, tool: Tool, context: &mut Context) {
        let tool = match tool {
            Tool::Analysis(subject) => {
                Current::Analysis(Box::new(Analysis::new(*subject, context)))
            }
            Tool::Editor(position, bottom) => Current::Editor(Editor::new(&position, bottom)),
            Tool::Exercise(course, place) => match Exercising::new(course, place) {
                Some(exercise) => Current::Exercise(Box::new(exercise)),
                None => return,
            },
        };
        self.waiting_game = self.leave_activity(context);
        if let (Current::Analysis(_), Some(game)) = (&tool, &mut self.waiting_game) {
            game.play.note_analysis();
        }
        self.current = tool;
    }

    /// Ends the activity, and with it its jobs, and gives the game that it had or was in front of.
    fn leave_activity(&mut self, context: &mut Context) -> Option<Box<Seated>> {
        self.keep_notes(context);
        self.activity_mut().settle(false, context);
        context.is_flipped = false;
        context.notices.clear();
        match std::mem::replace(&mut self.current, Current::Idle(Idle::default())) {
            Current::Play(game) => Some(game),
            _ => self.waiting_game.take(),
        }
    }

    fn show_game(&mut self, game: Option<Box<Seated>>) {
        self.current = match game {
            Some(game) => Current::Play(game),
            None => Current::Idle(Idle::default()),
        };
    }

    /// Puts the new try on the board, and holds on to the review.
    fn begin_retry(&mut self, retry: Play, context: &mut Context) {
        let left = std::mem::replace(&mut self.current, Current::Idle(Idle::default()));
        let Current::Analysis(mut analysis) = left else { return };
        // A game in progress has just been saved or given up.
        let mut game = self.waiting_game.take().filter(|game| game.play.table.has_ended);
        if let Some(game) = &mut game {
            game.give_up(context);
        }
        analysis.is_of_the_game_behind &= game.is_some();
        analysis.settle(false, context);
        self.replace_game(Some(retry.into()), context);
        self.retried = Some(Retried { analysis, game });
    }

    fn return_to_review(&mut self, context: &mut Context) {
        let Some(Retried { analysis, mut game }) = self.retried.take() else { return };
        if let Some(game) = &mut game {
            game.play.is_retry = false;
        }
        self.leave_activity(context);
        self.waiting_game = game;
        self.current = Current::Analysis(analysis);
    }
}
