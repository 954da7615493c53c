//! The board with no game: a welcome, or the games that earlier runs left.

use draughts::{Position, Side};
use draughts_play::Table;
use messages::{Text, text};

use super::action::IdleAction;
use crate::damas::action::Action;
use crate::damas::activity::{Activity, Scene};
use crate::damas::board::view::BoardView;
use crate::damas::command::Command;
use crate::damas::context::Context;
use crate::damas::destination::{Destination, Subject};
use crate::damas::dialog::Dialog;
use crate::damas::event::Event;
use crate::damas::play::move_list;
use crate::damas::prompt::{self, Prompt};
use crate::damas::reply::Reply;
use crate::damas::stored::autosave::Unfinished;
use crate::damas::words;

/// The games that wait to be resumed.
#[derive(Default)]
pub struct Idle {
    /// The latest first.
    games: Vec<Unfinished>,
    /// Which of them is on offer.
    chosen: usize,
}

impl Activity for Idle {
    fn allows(&self, command: Command) -> bool {
        matches!(command, Command::Numbers | Command::Analyse)
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Option<Destination> {
        match event {
            Event::Command(Command::Analyse) => {
                let bottom = context.bottom(self.board().bottom);
                return Some(Subject::of_position(Position::START, bottom).into());
            }
            Event::Press(_) | Event::Drop(_) if self.games.is_empty() => {
                context.notices.tell(text!("no-game-yet"));
            }
            Event::Press(_) | Event::Drop(_) | Event::Act(Action::Idle(IdleAction::Resume)) => {
                let game = self.offered()?.clone();
                context.autosave.take_up(&game);
                return Some(Destination::Resume(Box::new(game)));
            }
            Event::Act(Action::Idle(IdleAction::Discard)) if self.offered().is_some() => {
                context.dialogs.show(Dialog::Discard);
            }
            Event::Act(Action::Idle(IdleAction::Offer(place))) if place < self.games.len() => {
                self.chosen = place;
            }
            Event::Release => context.notices.clear(),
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
        if matches!(dialog, Dialog::Discard) && reply == Reply::Accept {
            context.autosave.discard(self.offered()?);
            *self = Self::new(context);
        }
        None
    }

    fn scene(&self, _: &Context) -> Scene {
        let Some(offered) = self.offered() else {
            let buttons = [Command::Play, Command::Open, Command::Lessons].map(prompt::command);
            let welcome =
                Prompt::new(text!("welcome-title"), text!("welcome-body"), buttons.into());
            return Scene::of_game(self.board(), Some(welcome), text!("status-no-game"));
        };
        let offer = self.offer(&offered.table);
        let status = offer.title.clone();
        Scene::of_game(self.board(), Some(offer), status)
    }

    fn position(&self) -> Result<Position, Text> {
        Ok(Position::START)
    }
}

impl Idle {
    /// Offers the games that no window is playing.
    pub fn new(context: &Context) -> Self {
        Self { games: context.autosave.waiting(), chosen: 0 }
    }

    fn offered(&self) -> Option<&Unfinished> {
        self.games.get(self.chosen)
    }

    fn board(&self) -> BoardView {
        match self.offered() {
            Some(game) => BoardView::of_table(&game.table, &[], None),
            None => BoardView::of(&Position::START),
        }
    }

    fn offer(&self, table: &Table) -> Prompt {
        let title = text!("unfinished-title", count = self.games.len());
        let buttons = vec![
            (text!("continue"), Action::Idle(IdleAction::Resume)),
            (text!("setup-title"), Action::Command(Command::Play)),
            (text!("unfinished-discard"), Action::Idle(IdleAction::Discard)),
        ];
        if self.games.len() > 1 {
            let games = self.games.iter().map(|game| list_row(&game.table)).collect();
            let prompt = Prompt::new(title, text!("unfinished-choose"), buttons);
            return Prompt { games, chosen_game: self.chosen, ..prompt };
        }
        let body = text!(
            "unfinished-body",
            black = words::name(table, Side::Black),
            white = words::name(table, Side::White),
            time = words::time(table.clock.elapsed())
        );
        Prompt::new(title, body, buttons)
    }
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
