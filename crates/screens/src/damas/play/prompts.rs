//! What a game is waiting for, when it is not a move.

use draughts::{Choice, Outcome};
use messages::{Text, text};
use phrases::mistakes::{self, Pointing};
use players::tournament::Fixture;

use super::action::PlayAction;
use super::move_list;
use super::state::Play;
use crate::damas::action::Action;
use crate::damas::command::Command;
use crate::damas::prompt::{self, Prompt};
use crate::damas::words;

/// The prompt of a game, if it has one.
pub fn prompt(play: &Play) -> Option<Prompt> {
    if let Some(end) = play.replay_end {
        return Some(replay(play, end));
    }
    if let Some(outcome) = play.table.game.outcome() {
        return Some(result(play, outcome));
    }
    warning(play)
        .or_else(|| missed_capture(play))
        .or_else(|| computer_waiting(play))
        .or_else(|| retry(play))
}

fn button(label: Text, action: PlayAction) -> (Text, Action) {
    (label, Action::Play(action))
}

fn replay(play: &Play, end: usize) -> Prompt {
    let game = &play.table.game;
    let shown = move_list::moves_within(game, game.cursor());
    let title = text!("replay-title", shown = shown, total = move_list::moves_within(game, end));
    let buttons = vec![
        button(text!("replay-next"), PlayAction::Next),
        button(text!("replay-skip"), PlayAction::SkipToEnd),
        prompt::command(Command::Review),
    ];
    Prompt::new(title, text!("replay-body"), buttons)
}

fn result(play: &Play, outcome: Outcome) -> Prompt {
    let (headline, reason) = words::ending(outcome, &play.table);
    let onward = if play.is_retry {
        button(text!("retry-back"), PlayAction::BackToReview)
    } else if Fixture::is_behind(&play.table) {
        (text!("tournament-back"), Action::Command(Command::Tournaments))
    } else {
        button(text!("play-again"), PlayAction::Rematch)
    };
    let export = (text!("export-confirm"), Action::Command(Command::Export));
    let buttons = vec![onward, prompt::command(Command::Review), export];
    // One Enter too many at the end of a replay should not start anything.
    Prompt { takes_enter: false, ..Prompt::new(headline, reason, buttons) }
}

fn warning(play: &Play) -> Option<Prompt> {
    let reason = mistakes::reason(play.coach.warning()?, Pointing::Marks);
    let buttons = vec![
        button(text!("coach-take-back"), PlayAction::TakeBack),
        button(text!("coach-go-on"), PlayAction::KeepMove),
    ];
    Some(Prompt { alarming: true, ..Prompt::new(text!("coach-title"), reason, buttons) })
}

fn missed_capture(play: &Play) -> Option<Prompt> {
    let table = &play.table;
    let missed = table.game.missed_capture()?;
    let call = |body, buttons| Prompt {
        alarming: true,
        ..Prompt::new(text!("huff-called"), body, buttons)
    };
    if table.is_computers_turn() {
        let mut buttons = vec![button(text!("acknowledge"), PlayAction::Acknowledge)];
        if table.is_coached {
            buttons.insert(0, button(text!("coach-take-back"), PlayAction::TakeBack));
        }
        let prompt = call(text!("huff-you-missed"), buttons);
        return (!play.huff.is_acknowledged).then_some(prompt);
    }
    let victim = play.victim()?;
    let offender = words::name(table, table.turn().opponent());
    let name = words::name(table, table.turn());
    let buttons = vec![
        button(text!("huff-take"), PlayAction::Choose(Choice::Huff(victim))),
        button(text!("huff-compel"), PlayAction::Choose(Choice::Compel)),
        button(text!("huff-pass"), PlayAction::Choose(Choice::Pass)),
    ];
    let body = text!("huff-choose", offender = offender, name = name);
    let mut prompt = call(body, buttons);
    if missed.offenders.len() > 1 {
        prompt.victims = missed.offenders.iter().map(|square| (square, square == victim)).collect();
    }
    Some(prompt)
}

/// The computer does not move by itself where that would drop moves that could be redone.
fn computer_waiting(play: &Play) -> Option<Prompt> {
    let buttons = vec![
        button(text!("continue"), PlayAction::Continue),
        button(text!("replay-skip"), PlayAction::SkipToEnd),
    ];
    let prompt = Prompt::new(text!("waiting-title"), text!("waiting-body"), buttons);
    (play.table.is_computers_turn() && play.table.can_redo()).then_some(prompt)
}

fn retry(play: &Play) -> Option<Prompt> {
    let back = button(text!("retry-back"), PlayAction::BackToReview);
    let prompt = Prompt::new(text!("retry-title"), text!("retry-body"), vec![back]);
    play.is_retry.then_some(Prompt { takes_enter: false, ..prompt })
}
