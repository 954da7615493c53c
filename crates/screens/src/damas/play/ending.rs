//! The end of a game: where it is kept, what is said, and the rematch.

use draughts::{Position, Side};
use draughts_play::{Player, Table};
use players::Name;
use players::damas::Score;
use players::damas::finished::{self, Finished};
use players::damas::results::{Bout, Suggestion};
use players::damas::wins::{self, Win};
use players::tournament::Fixture;

use super::state::Play;
use crate::damas::context::Context;
use crate::damas::destination::Destination;
use crate::damas::dialog::Dialog;
use crate::damas::event::Effect;
use crate::damas::words;
use crate::shell::Sound;

/// If the latest step has ended the game, shows the result and keeps the game and any record.
pub fn announce_if_due(play: &mut Play, context: &mut Context) {
    let table = &play.table;
    let Some(outcome) = table.game.outcome() else { return };
    let sound = if table.person_who_won().is_some() { Sound::Win } else { Sound::Over };
    context.effects.push(Effect::Sound(sound));

    let finished = Finished::new(table.saved(), context.now.today);
    let profile = &mut context.profile;
    if let Some((side, level)) = table.computer().filter(|_| is_result_of(table, profile.name())) {
        let score = Score::of(side.opponent(), outcome);
        profile.recent.0.push(Bout { level, score, is_fair: finished.is_fair() });
    }
    let win = Win::of(table, profile.name());
    let place = win.as_ref().and_then(|win| profile.best_times.enter(win));
    let records = place.map(|place| (profile.best_times.table.clone(), place));
    let key = finished.key.clone();
    let add = if play.is_retry { finished::add_retry } else { finished::add };
    context.autosave.finish(profile, move |db, player| {
        add(db, &finished, player)?;
        win.iter().try_for_each(|win| wins::add(db, win))
    });

    let (headline, reason) = words::ending(outcome, table);
    let suggestion = suggestion(table, context);
    let is_fixture = Fixture::is_behind(table);
    context.dialogs.show(Dialog::End {
        outcome,
        headline,
        reason,
        records,
        suggestion,
        is_fixture,
    });
    play.archive = Some(key);
}

/// The questions of another game between the same players, in which the other one starts.
pub fn rematch(table: &Table, context: &Context) -> Destination {
    let mut setup = context.usual_setup();
    let player = context.profile.name();
    if table.id.is_some() {
        setup.seat(table.players.clone(), Side::White);
        setup.is_borrowed = !has_player(table, player);
        setup.put_first(player);
    }
    if let Some(suggestion) = suggestion(table, context) {
        setup.level = suggestion.level().number();
    }
    Destination::NewGame(setup, Position::START)
}

/// The level to try next, if this game is the last of a run of the window's player.
fn suggestion(table: &Table, context: &Context) -> Option<Suggestion> {
    let recent = &context.profile.recent;
    let (_, level) = table.computer()?;
    let is_of_the_run =
        is_result_of(table, context.profile.name()) && recent.0.last()?.level == level;
    recent.suggestion().filter(|_| is_of_the_run)
}

/// Whether a game is among a player's results.
fn is_result_of(table: &Table, player: &Name) -> bool {
    table.id.is_some() && has_player(table, player)
}

fn has_player(table: &Table, player: &Name) -> bool {
    table.players.iter().any(|own| match own {
        Player::Person(Some(name)) => Name::new(name).as_ref() == Some(player),
        _ => false,
    })
}
