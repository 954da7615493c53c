//! The prompt beside the board: what the game is waiting for, when it is not a move.

use draughts::{Choice, Side, Square};
use messages::{Text, text};

use super::table::Table;
use super::{Command, Damas, Dialog, words};

/// What a button of the prompt does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// The same as a menu item.
    Command(Command),
    /// Go on with the game that an earlier run left unfinished.
    Resume,
    /// Ask whether to throw that game away.
    Discard,
    /// Show the next move of a replay.
    Next,
    /// Skip to the end of a replay.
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
    /// Its buttons. The first is the default.
    pub buttons: Vec<(Text, Action)>,
    /// Whether Enter presses the default button even from the board.
    pub takes_enter: bool,
}

impl Prompt {
    fn new(title: Text, body: Text, buttons: Vec<(Text, Action)>) -> Self {
        Self { title, body, alarming: false, victims: Vec::new(), buttons, takes_enter: true }
    }

    fn for_unfinished(table: &Table) -> Self {
        let body = text!(
            "unfinished-body",
            black = table.name(Side::Black),
            white = table.name(Side::White),
            time = words::time(table.clock.elapsed())
        );
        let buttons = vec![
            (text!("continue"), Action::Resume),
            (text!("setup-title"), Action::Command(Command::Play)),
            (text!("unfinished-discard"), Action::Discard),
        ];
        Self::new(text!("unfinished-title"), body, buttons)
    }

    fn for_table(table: &Table) -> Option<Self> {
        let command = |command: Command| (command.label(), Action::Command(command));
        if table.replaying {
            let moves =
                |steps: &[draughts::Step]| steps.iter().filter_map(|step| step.played()).count();
            let steps = table.game.steps();
            let title = text!(
                "replay-title",
                shown = moves(&steps[..table.game.cursor()]),
                total = moves(steps)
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
            let buttons = vec![(text!("continue"), Action::Continue)];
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

impl Damas {
    pub(super) fn prompt(&self) -> Option<Prompt> {
        if self.study.is_some() {
            return None;
        }
        let Some(table) = &self.table else {
            if let Some(unfinished) = self.keeper.offered() {
                return Some(Prompt::for_unfinished(unfinished));
            }
            let buttons = [Command::Play, Command::Open, Command::Lessons]
                .map(|command| (command.label(), Action::Command(command)));
            return Some(Prompt::new(
                text!("welcome-title"),
                text!("welcome-body"),
                buttons.to_vec(),
            ));
        };
        Prompt::for_table(table)
    }

    /// Presses a button of the prompt, if the prompt still has it.
    pub(super) fn act(&mut self, action: Action) {
        let offered = self.prompt().is_some_and(|prompt| {
            prompt.buttons.iter().any(|&(_, own)| own == action)
                || prompt.victims.iter().any(|&(square, _)| Action::PointAt(square) == action)
        });
        match (action, &mut self.table) {
            _ if !offered => {}
            (Action::Command(command), _) => self.command(command),
            (Action::Resume, _) => self.resume(),
            (Action::Discard, _) => self.show(Dialog::Discard),
            (Action::Next, _) => self.redo(),
            (Action::SkipToEnd, _) => self.go_to(usize::MAX),
            (Action::Choose(choice), _) => self.answer_missed_capture(choice),
            (Action::PointAt(square), Some(table)) => table.reckoning.victim = Some(square),
            (Action::Acknowledge, Some(table)) => table.reckoning.acknowledged = true,
            (Action::Continue, Some(table)) => {
                table.game.forget_redo();
                self.game_went_on();
            }
            (Action::PointAt(_) | Action::Acknowledge | Action::Continue, None) => {}
        }
    }
}
