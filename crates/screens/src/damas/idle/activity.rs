//! The board with no game: a welcome, or the games that earlier runs left.

use draughts::{CaptureRule, Game, Position, Side, Square};
use draughts_play::Table;
use messages::{Text, text};
use players::Key;
use players::damas::unfinished::{self, Unfinished};

use super::action::IdleAction;
use crate::damas::action::Action;
use crate::damas::activity::{Activity, Scene};
use crate::damas::board::picker::{Gesture, Picker};
use crate::damas::board::view::BoardView;
use crate::damas::command::Command;
use crate::damas::context::Context;
use crate::damas::destination::{Destination, Subject};
use crate::damas::dialog::Dialog;
use crate::damas::event::Event;
use crate::damas::play::{move_list, new_game};
use crate::damas::prompt::{self, Prompt};
use crate::damas::reply::Reply;
use crate::damas::words;

/// The player's unfinished games, or else a board on which a move begins one.
#[derive(Default)]
pub struct Idle {
    /// The game on offer, unless that is the latest.
    chosen: Option<Key>,
    picker: Picker,
}

impl Activity for Idle {
    fn allows(&self, command: Command) -> bool {
        matches!(command, Command::Numbers | Command::Analyse)
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Option<Destination> {
        let has_offer = self.offered(context).is_some();
        match event {
            Event::Command(Command::Analyse) => {
                let bottom = context.bottom(self.board(context).bottom);
                return Some(Subject::of_position(Position::START, bottom).into());
            }
            Event::Press(square) if !has_offer => {
                return self.touch(square, Gesture::Press, context);
            }
            Event::Drop(square) if !has_offer => return self.touch(square, Gesture::Drop, context),
            Event::Press(_) | Event::Drop(_) | Event::Act(Action::Idle(IdleAction::Resume)) => {
                return Some(Destination::Resume(Box::new(self.offered(context)?.clone())));
            }
            Event::Act(Action::Idle(IdleAction::Discard)) => {
                context.dialogs.show(Dialog::Discard(self.offered(context)?.key.clone()));
            }
            Event::Act(Action::Idle(IdleAction::Offer(place))) => {
                self.chosen = Some(context.profile.waiting.get(place)?.key.clone());
            }
            Event::Release => self.picker.release(context),
            _ => {}
        }
        None
    }

    fn reply(
        &mut self,
        dialog: Dialog,
        reply: Reply,
        context: &mut Context,
    ) -> Option<Destination> {
        if let (Dialog::Discard(key), Reply::Accept) = (dialog, reply) {
            context.profile.waiting.retain(|game| game.key != key);
            context.profile.store(move |db, _| unfinished::forget(db, &key));
        }
        None
    }

    fn scene(&self, context: &Context) -> Scene {
        let Some(offered) = self.offered(context) else {
            let buttons = [Command::Play, Command::Open, Command::Lessons].map(prompt::command);
            let body = text!("welcome-body", level = words::level(context.preferences.setup.level));
            // With a piece in hand, Enter on the board puts it down.
            let takes_enter = self.picker.path().is_empty();
            let welcome =
                Prompt { takes_enter, ..Prompt::new(text!("welcome-title"), body, buttons.into()) };
            return Scene::of_game(self.board(context), Some(welcome), text!("status-no-game"));
        };
        let offer = self.offer(offered, context);
        let status = offer.title.clone();
        Scene::of_game(self.board(context), Some(offer), status)
    }

    fn position(&self) -> Result<Position, Text> {
        Ok(Position::START)
    }
}

impl Idle {
    /// The place among the waiting games of the one on offer.
    fn place(&self, context: &Context) -> usize {
        let mut games = context.profile.waiting.iter();
        games.position(|game| Some(&game.key) == self.chosen.as_ref()).unwrap_or(0)
    }

    fn offered<'a>(&self, context: &'a Context) -> Option<&'a Unfinished> {
        context.profile.waiting.get(self.place(context))
    }

    fn board(&self, context: &Context) -> BoardView {
        match self.offered(context) {
            Some(game) => BoardView::of_table(&game.table, &[], None),
            None => BoardView::in_play(&opening(), None, self.picker.path()),
        }
    }

    /// A whole move begins a game against the computer.
    fn touch(
        &mut self,
        square: Option<Square>,
        gesture: Gesture,
        context: &mut Context,
    ) -> Option<Destination> {
        let picked = self.picker.touch(&opening(), square, gesture, context)?;
        Some(Destination::Begin(Box::new(new_game::against_the_computer(context)), Some(picked)))
    }

    fn offer(&self, game: &Unfinished, context: &Context) -> Prompt {
        let table = &game.table;
        let waiting = &context.profile.waiting;
        let title = text!("unfinished-title", count = waiting.len());
        let buttons = vec![
            (text!("continue"), Action::Idle(IdleAction::Resume)),
            (text!("setup-title"), Action::Command(Command::Play)),
            (text!("unfinished-discard"), Action::Idle(IdleAction::Discard)),
        ];
        if waiting.len() > 1 {
            let games = waiting.iter().map(|game| list_row(&game.table)).collect();
            let prompt = Prompt::new(title, text!("unfinished-choose"), buttons);
            return Prompt { games, chosen_game: self.place(context), ..prompt };
        }
        let body = text!(
            "unfinished-body",
            black = words::name(table, Side::Black),
            white = words::name(table, Side::White),
            time = words::time(table.clock.elapsed())
        );
        let body = if game.link.is_some() { text!("link-unfinished", body = body) } else { body };
        Prompt::new(title, body, buttons)
    }
}

/// The usual position. Its moves are the same under either capture rule.
fn opening() -> Game {
    Game::new(Position::START, CaptureRule::Compulsory)
}

/// Who plays an unfinished game, and how far it has gone.
fn list_row(table: &Table) -> (Text, Text) {
    let black = words::name(table, Side::Black);
    let white = words::name(table, Side::White);
    let players = text!("pairing", black = black, white = white);
    let progress = text!(
        "unfinished-progress",
        moves = move_list::moves_within(&table.game, usize::MAX),
        time = words::time(table.clock.elapsed())
    );
    match table.source.tags().get("Date") {
        Some(date) => (players, text!("unfinished-dated", progress = progress, date = date)),
        None => (players, progress),
    }
}
