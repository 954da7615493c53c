//! The jobs that read the list and its games, and what follows them.

use std::sync::Arc;

use draughts_play::Saved;
use messages::text;
use players::Key;
use players::damas::finished;
use players::damas::history::{self, History, Search};

use super::list::{Deed, HistoryAction, HistoryList};
use crate::damas::context::Context;
use crate::damas::destination::Destination;
use crate::damas::dialog::{AfterSave, Dialog};
use crate::damas::files::forms::Saving;
use crate::damas::files::saving;
use crate::shell::{JobSlot, Report};

/// Reads from the database for the list's dialog.
#[derive(Default)]
pub struct Browser {
    listing: JobSlot<(History, Search)>,
    reading: JobSlot<(HistoryAction, Option<Saved>)>,
}

impl Browser {
    /// Starts to read the player's games, to list them under a search.
    pub fn list(&mut self, search: Search, context: &mut Context) {
        let club = context.profile.club().clone();
        let player = context.profile.name().clone();
        context.run(self.listing.start(move |_| {
            (club.read(move |db| history::of(db, &player)).unwrap_or_default(), search)
        }));
    }

    /// Does something with a game of the list that is on show.
    pub fn act(&mut self, action: HistoryAction, context: &mut Context) {
        let Some(list) = list_left_by(&action, context) else { return };
        if action.deed == Deed::Delete {
            return context.dialogs.show(Dialog::DeleteGame(list, action.game));
        }
        let club = context.profile.club().clone();
        context.run(self.reading.start(move |_| {
            let key = action.game.clone();
            (action, club.read(move |db| history::game(db, &key)).flatten())
        }));
    }

    /// Deletes a game, and shows what is left of the list.
    pub fn delete(&mut self, game: Key, list: HistoryList, context: &mut Context) {
        context.profile.store(move |db, player| finished::remove(db, &game, player));
        context.profile.refresh();
        self.list(list.search, context);
    }

    /// Stops a job whose dialog has gone, or whose list would take another dialog's place.
    pub fn settle(&mut self, context: &Context) {
        match context.dialogs.current() {
            None => self.reading.cancel(),
            Some(Dialog::History(_)) => {}
            Some(_) => *self = Self::default(),
        }
    }

    /// Takes the result of one of its jobs.
    pub fn receive(&mut self, report: &Report, context: &mut Context) -> Option<Destination> {
        if let Some((history, search)) = self.listing.finish(report) {
            show_list(history, search, context);
        }
        let (action, game) = self.reading.finish(report)?;
        let list = list_left_by(&action, context)?;
        let Some(game) = game else {
            context.warn(text!("history-unreadable"));
            return None;
        };
        match action.deed {
            Deed::Open => Some(Destination::Open(Box::new(game), Some(action.game))),
            Deed::Review => Some(Destination::Review(Box::new(game), action.game)),
            Deed::Export | Deed::Delete => {
                let record = Arc::new(game.record);
                let then = AfterSave::Return(Box::new(Dialog::History(list)));
                saving::ask(Saving::Stored(Arc::clone(&record)), Some(&record), then, context);
                None
            }
        }
    }
}

fn show_list(history: History, search: Search, context: &mut Context) {
    let player = context.profile.name().clone();
    if history.games.is_empty() {
        context.announce_alone(text!("finished-none", name = player.as_str()));
    } else {
        let list = HistoryList { player, history: Arc::new(history), search };
        context.dialogs.show(Dialog::History(list));
    }
}

/// The list on show, with the search that an action was taken under.
fn list_left_by(action: &HistoryAction, context: &Context) -> Option<HistoryList> {
    let Dialog::History(list) = context.dialogs.current()? else { return None };
    Some(HistoryList { search: action.search.clone(), ..list.clone() })
}
