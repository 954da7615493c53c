//! The questions on the way from one activity to another, so that no work is lost unasked.

use draughts::pdn::Record;
use messages::text;

use super::context::Context;
use super::destination::Destination;
use super::dialog::{AfterSave, Dialog, SaveForm};
use super::files::forms::Saving;
use super::files::saving;
use super::reply::Reply;
use super::seated::Seated;
use super::switch::Switch;

/// Goes somewhere, asking first about notes and then about a game that no file has.
pub fn leave_for(destination: Destination, switch: &mut Switch, context: &mut Context) {
    if matches!(destination, Destination::Tool(_)) && switch.bars_study() {
        context.announce_alone(text!("link-no-study"));
    } else if switch.would_lose_notes(&destination) {
        context.dialogs.show(Dialog::UnsavedStudy(destination));
    } else {
        leave_game_for(destination, switch, context);
    }
}

/// The same once the notes are dealt with.
fn leave_game_for(destination: Destination, switch: &mut Switch, context: &mut Context) {
    switch.keep_notes(context);
    let is_adjourned =
        |game: &Seated| game.can_be_adjourned() && !matches!(destination, Destination::Finish);
    let would_be_lost = |game: &Seated| game.play.is_worth_saving() && !is_adjourned(game);
    if !destination.keeps_the_game() && switch.seated().is_some_and(would_be_lost) {
        context.dialogs.show(Dialog::Unsaved(destination));
    } else {
        switch.go(destination, context);
    }
}

/// Takes the answer to whether to export the notes.
pub fn reply_about_notes(
    destination: Destination,
    reply: Reply,
    switch: &mut Switch,
    context: &mut Context,
) {
    if reply == Reply::Accept {
        let record = record_for(&Saving::Export, switch);
        saving::ask(Saving::Export, record.as_ref(), AfterSave::LeaveGame(destination), context);
    } else if reply == Reply::Discard {
        // Discarded notes must not reach the game behind the analysis board either.
        if let Some(analysis) = switch.analysis_mut() {
            analysis.is_of_the_game_behind = false;
        }
        leave_game_for(destination, switch, context);
    }
}

/// Takes the answer to whether to save the game.
pub fn reply_about_game(
    destination: Destination,
    reply: Reply,
    switch: &mut Switch,
    context: &mut Context,
) {
    if reply == Reply::Accept {
        let record = record_for(&Saving::Game, switch);
        saving::ask(Saving::Game, record.as_ref(), AfterSave::Go(destination), context);
    } else if reply == Reply::Discard {
        // Quitting keeps the game on the board for the next run, and this one is not wanted.
        if matches!(destination, Destination::Quit) {
            switch.replace_game(None, context);
        }
        switch.go(destination, context);
    }
}

/// The game that a file would be given now.
pub fn record_for(saving: &Saving, switch: &Switch) -> Option<Record> {
    match saving {
        Saving::Game => switch.game().map(|game| game.table.record_with_place()),
        Saving::Stored(record) => Some(Record::clone(record)),
        Saving::Export | Saving::Picture(_) => switch.activity().record(),
        Saving::Worksheet(_) => None,
    }
}

/// Notes what a file now holds, and goes on to whatever was waiting for it.
pub fn after_saving(form: SaveForm, switch: &mut Switch, context: &mut Context) {
    let holds_the_game = match (&form.saving, switch.analysis_mut()) {
        (Saving::Picture(_) | Saving::Worksheet(_) | Saving::Stored(_), _) => false,
        (Saving::Export, Some(analysis)) => {
            analysis.has_unsaved_notes = false;
            analysis.is_of_the_game_behind
        }
        (Saving::Game | Saving::Export, _) => true,
    };
    if holds_the_game {
        switch.keep_notes(context);
        if let Some(game) = switch.game_mut() {
            game.mark_as_saved();
        }
    }
    match form.then {
        AfterSave::Stay => {}
        AfterSave::Return(dialog) => context.dialogs.show(*dialog),
        AfterSave::LeaveGame(destination) => leave_game_for(destination, switch, context),
        AfterSave::Go(destination) => switch.go(destination, context),
    }
}
