//! The referee of a game and its rematches: who may do what, and when.

use std::time::Duration;

use draughts::{Game, Move, Position, Side};

use super::act::{Act, Entry, Request, Role};
use super::fault::Fault;
use super::terms::Terms;

/// Where a list of acts has led.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    terms: Terms,
    rematches: u32,
    game: Game,
    elapsed: Duration,
    used_undo: bool,
    /// The request that awaits an answer, and who made it.
    request: Option<(Role, Request)>,
    /// Those refused in this position. Nobody can pester the other with them.
    declined: Vec<(Role, Request)>,
}

impl Series {
    /// The first game, with no move yet.
    pub fn new(terms: Terms) -> Self {
        Self {
            game: Game::new(Position::START, terms.rule()),
            terms,
            rematches: 0,
            elapsed: Duration::ZERO,
            used_undo: false,
            request: None,
            declined: Vec::new(),
        }
    }

    /// What the host chose.
    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// How many games came before this one.
    pub fn rematches(&self) -> u32 {
        self.rematches
    }

    /// The present game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game's clock at its latest entry. Once it has ended, the time that it took.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    /// Whether a move of the present game was taken back.
    pub fn used_undo(&self) -> bool {
        self.used_undo
    }

    /// The request that awaits an answer, and who made it.
    pub fn request(&self) -> Option<(Role, Request)> {
        self.request
    }

    /// A player's side in the present game.
    pub fn side_of(&self, role: Role) -> Side {
        self.terms.side_of(role, self.rematches)
    }

    /// The allowed move that an act names, if it does.
    pub fn move_of(&self, act: &Act) -> Option<Move> {
        let Act::Move(written) = act else { return None };
        self.game.allowed_moves().into_iter().find(|allowed| allowed.to_string() == *written)
    }

    /// Whether a player may do something now.
    pub fn allows(&self, by: Role, act: &Act) -> bool {
        self.clone().apply(by, act).is_ok()
    }

    /// Applies an entry of the host's, and its time.
    pub(super) fn enter(&mut self, entry: &Entry) -> Result<(), Fault> {
        let was_on = self.game.outcome().is_none();
        self.apply(entry.by, &entry.act)?;
        if was_on {
            self.elapsed = self.elapsed.max(Duration::from_millis(entry.ms.into()));
        }
        Ok(())
    }

    /// Applies an act. One that is refused changes nothing.
    pub(super) fn apply(&mut self, by: Role, act: &Act) -> Result<(), Fault> {
        match *act {
            Act::Ask(request) => self.ask(by, request),
            Act::Accept => {
                let request = self.take_request_of(by.other())?;
                self.grant(by.other(), request)
            }
            Act::Decline => {
                let request = self.take_request_of(by.other())?;
                self.declined.push((by.other(), request));
                Ok(())
            }
            _ => self.play(by, act),
        }
    }

    fn play(&mut self, by: Role, act: &Act) -> Result<(), Fault> {
        let side = self.side_of(by);
        let result = match (self.move_of(act), act.choice()) {
            _ if *act == Act::Resign => self.game.resign(side),
            _ if side != self.game.position().turn() => return Err(Fault::Illegal),
            (Some(chosen), _) => self.game.play(chosen),
            (_, Some(choice)) => self.game.choose(choice),
            (None, None) => return Err(Fault::Illegal),
        };
        result.map_err(|_| Fault::Illegal)?;
        // As over a board, a player offers a draw and then moves. Any other play is a refusal.
        let offer_stands = self.request == Some((by, Request::Draw)) && self.awaits_move();
        self.request = self.request.filter(|_| offer_stands);
        self.declined.clear();
        Ok(())
    }

    fn ask(&mut self, by: Role, request: Request) -> Result<(), Fault> {
        let is_over = self.game.outcome().is_some();
        let makes_sense = match request {
            Request::Draw => self.awaits_move(),
            Request::Undo => !is_over && self.last_step_of(by).is_some(),
            Request::Rematch => is_over && self.terms.tournament.is_none(),
        };
        if !makes_sense || self.request.is_some() || self.declined.contains(&(by, request)) {
            return Err(Fault::Illegal);
        }
        self.request = Some((by, request));
        Ok(())
    }

    fn take_request_of(&mut self, asker: Role) -> Result<Request, Fault> {
        let (_, request) = self.request.take_if(|(by, _)| *by == asker).ok_or(Fault::Illegal)?;
        Ok(request)
    }

    fn grant(&mut self, asker: Role, request: Request) -> Result<(), Fault> {
        match request {
            Request::Draw => self.game.agree_draw().map_err(|_| Fault::Illegal)?,
            Request::Undo => {
                let step = self.last_step_of(asker).ok_or(Fault::Illegal)?;
                while self.game.cursor() > step {
                    self.game.undo();
                }
                self.game.forget_redo();
                self.used_undo = true;
            }
            Request::Rematch => {
                *self = Self { rematches: self.rematches + 1, ..Self::new(self.terms.clone()) };
            }
        }
        self.declined.clear();
        Ok(())
    }

    /// The place of the last step that a player began.
    fn last_step_of(&self, role: Role) -> Option<usize> {
        let before_each_step = self.game.positions().take(self.game.steps().len());
        let own = before_each_step.enumerate().filter(|(_, at)| at.turn() == self.side_of(role));
        own.last().map(|(place, _)| place)
    }

    fn awaits_move(&self) -> bool {
        self.game.outcome().is_none() && self.game.missed_capture().is_none()
    }
}
