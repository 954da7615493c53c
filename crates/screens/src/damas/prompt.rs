//! The prompt beside the board: what the game is waiting for, when it is not a move.

use draughts::{Choice, Game, Side, Square};
use messages::{Text, text};

use super::dialog::Next;
use super::table::Table;
use super::unfinished::Keeper;
use super::{Command, Damas, Dialog, move_list, words};

/// What a button of the prompt does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// The same as a menu item.
    Command(Command),
    /// Go on with the game that an earlier run left unfinished.
    Resume,
    /// Ask whether to throw that game away.
    Discard,
    /// Offer the unfinished game at this place in the list instead.
    Offer(usize),
    /// Go back to the review that this game is another try of.
    BackToReview,
    /// Show the next move of a replay.
    Next,
    /// Skip to the end of a replay, or to the last move.
    SkipToEnd,
    /// Let the computer play, giving up what could be redone.
    Continue,
    /// The person has seen the jump they missed.
    Acknowledge,
    /// Point at the piece that a huff would remove.
    PointAt(Square),
    /// Answer a missed capture.
    Choose(Choice),
}

/// A message with buttons that leaves the board in sight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt {
    /// Its heading.
    pub title: Text,
    /// What it has to say.
    pub body: Text,
    /// Whether the referee is calling a fault.
    pub alarming: bool,
    /// The pieces to choose among, where there are several, and which is chosen.
    pub victims: Vec<(Square, bool)>,
    /// The unfinished games to choose among, where there are several: who plays each, and how far
    /// it has gone.
    pub games: Vec<(Text, Text)>,
    /// Which of them is on the board.
    pub chosen_game: usize,
    /// Its buttons. The first is the default.
    pub buttons: Vec<(Text, Action)>,
    /// Whether Enter presses the default button even from the board.
    pub takes_enter: bool,
}

impl Prompt {
    fn new(title: Text, body: Text, buttons: Vec<(Text, Action)>) -> Self {
        Self {
            title,
            body,
            alarming: false,
            victims: Vec::new(),
            games: Vec::new(),
            chosen_game: 0,
            buttons,
            takes_enter: true,
        }
    }

    fn for_unfinished(keeper: &Keeper) -> Option<Self> {
        let table = keeper.offered()?;
        let buttons = vec![
            (text!("continue"), Action::Resume),
            (text!("setup-title"), Action::Command(Command::Play)),
            (text!("unfinished-discard"), Action::Discard),
        ];
        let title = text!("unfinished-title", count = keeper.waiting().len());
        if keeper.waiting().len() > 1 {
            let prompt = Self::new(title, text!("unfinished-choose"), buttons);
            let games = keeper.waiting().map(unfinished_row).collect();
            return Some(Self { games, chosen_game: keeper.chosen(), ..prompt });
        }
        let body = text!(
            "unfinished-body",
            black = table.name(Side::Black),
            white = table.name(Side::White),
            time = words::time(table.clock.elapsed())
        );
        Some(Self::new(title, body, buttons))
    }

    /// The prompt of a game that is another try of a reviewed one, which always leads back there.
    fn for_retry(table: &Table) -> Self {
        let back = (text!("retry-back"), Action::BackToReview);
        match Self::for_table(table) {
            Some(mut result) if table.game.outcome().is_some() => {
                result.buttons[0] = back;
                result
            }
            Some(pressing) => pressing,
            None => {
                let prompt = Self::new(text!("retry-title"), text!("retry-body"), vec![back]);
                Self { takes_enter: false, ..prompt }
            }
        }
    }

    fn for_table(table: &Table) -> Option<Self> {
        let command = |command: Command| (command.label(), Action::Command(command));
        if let Some(end) = table.replay_end {
            let title = text!(
                "replay-title",
                shown = move_list::moves_within(&table.game, table.game.cursor()),
                total = move_list::moves_within(&table.game, end)
            );
            let buttons = vec![
                (text!("replay-next"), Action::Next),
                (text!("replay-skip"), Action::SkipToEnd),
                command(Command::Review),
            ];
            return Some(Self::new(title, text!("replay-body"), buttons));
        }
        if let Some(outcome) = table.game.outcome() {
            let (headline, reason) = words::ending(outcome, |side| table.name(side));
            let again = (text!("play-again"), Action::Command(Command::Play));
            // One Enter too many at the end of a replay should not start anything.
            let prompt = Self::new(
                headline,
                reason,
                vec![
                    again,
                    command(Command::Review),
                    (text!("export-confirm"), Action::Command(Command::Export)),
                ],
            );
            return Some(Self { takes_enter: false, ..prompt });
        }
        Self::for_missed_capture(table).or_else(|| {
            let buttons = vec![
                (text!("continue"), Action::Continue),
                (text!("replay-skip"), Action::SkipToEnd),
            ];
            (table.is_computers_turn() && table.can_redo())
                .then(|| Self::new(text!("waiting-title"), text!("waiting-body"), buttons))
        })
    }

    fn for_missed_capture(table: &Table) -> Option<Self> {
        let (missed, victim) = (table.game.missed_capture()?, table.victim()?);
        let jumps: Vec<_> = missed.jumps.iter().take(3).map(ToString::to_string).collect();
        let (jumps, offender) = (jumps.join(", "), table.name(table.turn().opponent()));
        let mut prompt = if table.is_computers_turn() {
            if table.reckoning.acknowledged {
                return None;
            }
            let buttons = vec![(text!("acknowledge"), Action::Acknowledge)];
            Self::new(text!("huff-called"), text!("huff-you-missed", jumps = jumps), buttons)
        } else {
            let body = text!(
                "huff-choose",
                offender = offender,
                jumps = jumps,
                name = table.name(table.turn())
            );
            let buttons = vec![
                (text!("huff-take"), Action::Choose(Choice::Huff(victim))),
                (text!("huff-compel"), Action::Choose(Choice::Compel)),
                (text!("huff-pass"), Action::Choose(Choice::Pass)),
            ];
            let mut prompt = Self::new(text!("huff-called"), body, buttons);
            if missed.offenders.len() > 1 {
                prompt.victims =
                    missed.offenders.iter().map(|square| (square, square == victim)).collect();
            }
            prompt
        };
        prompt.alarming = true;
        Some(prompt)
    }
}

/// Who plays an unfinished game, and how far it has gone.
fn unfinished_row(table: &Table) -> (Text, Text) {
    let players =
        text!("pairing", black = table.name(Side::Black), white = table.name(Side::White));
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

impl Damas {
    pub(super) fn prompt(&self) -> Option<Prompt> {
        if self.study.is_some() {
            return None;
        }
        let Some(table) = &self.table else {
            if let Some(offer) = Prompt::for_unfinished(&self.keeper) {
                return Some(offer);
            }
            let buttons = [Command::Play, Command::Open, Command::Lessons]
                .map(|command| (command.label(), Action::Command(command)));
            return Some(Prompt::new(
                text!("welcome-title"),
                text!("welcome-body"),
                buttons.to_vec(),
            ));
        };
        if self.retried.is_some() {
            Some(Prompt::for_retry(table))
        } else {
            Prompt::for_table(table)
        }
    }

    /// Presses a button of the prompt, if the prompt still has it.
    pub(super) fn act(&mut self, action: Action) {
        let offered = self.prompt().is_some_and(|prompt| {
            prompt.buttons.iter().any(|&(_, own)| own == action)
                || prompt.victims.iter().any(|&(square, _)| Action::PointAt(square) == action)
                || matches!(action, Action::Offer(place) if place < prompt.games.len())
        });
        match (action, &mut self.table) {
            _ if !offered => {}
            (Action::Command(command), _) => self.command(command),
            (Action::Resume, _) => self.resume(),
            (Action::Discard, _) => self.show(Dialog::Discard),
            (Action::Offer(place), _) => self.keeper.choose(place),
            (Action::BackToReview, _) => self.leave_for(Next::BackToReview),
            (Action::Next, _) => self.redo(),
            (Action::SkipToEnd, _) => self.skip_to_end(),
            (Action::Choose(choice), _) => self.answer_missed_capture(choice),
            (Action::PointAt(square), Some(table)) => table.reckoning.victim = Some(square),
            (Action::Acknowledge, Some(table)) => table.reckoning.acknowledged = true,
            (Action::Continue, Some(table)) => {
                let give_up_redo = |game: &mut Game| {
                    game.forget_redo();
                    Ok(())
                };
                table.play_on(give_up_redo).ok();
                self.game_went_on();
            }
            (Action::PointAt(_) | Action::Acknowledge | Action::Continue, None) => {}
        }
    }
}
