//! From the answers of the new-game dialog to a game.

use draughts::{Game, Position, Side};
use draughts_play::{Player, Table};
use draughts_study::ballots::{self, Ballot};
use messages::Text;

use super::state::Play;
use crate::damas::context::Context;
use crate::damas::dialog::Dialog;
use crate::damas::event::Occasion;
use crate::damas::stored::preferences::{Mode, Setup};
use crate::damas::words;

/// Closes the new-game dialog, and gives its game and the news of any opening drawn by lot.
pub fn start(
    setup: Setup,
    occasion: Occasion,
    context: &mut Context,
) -> Option<(Play, Option<Text>)> {
    let dialog = context.dialogs.close_if(|dialog| matches!(dialog, Dialog::Setup(..)))?;
    let Dialog::Setup(offered, position) = dialog else { return None };
    let is_usual = position == Position::START;
    let ballot = ballots::draw(draughts_play::seed(&occasion.id));
    let ballot = ballot.filter(|_| setup.ballot && is_usual);

    let players = players(&setup, &occasion, position.turn());
    let mut table = opened_table(Game::new(position, setup.rule()), players, ballot.as_ref());
    let date = context.now.today.map(|today| today.written('.')).unwrap_or_default();
    table.source.tags_mut().set("Event", "Recreo");
    table.source.tags_mut().set("Date", &date);
    table.id = is_usual.then_some(occasion.id);

    // The players of somebody else's game are not answers to remember.
    if offered == context.preferences.setup {
        context.preferences.change(move |preferences| preferences.setup.clone_from(&setup));
    }
    Some((Play::new(table), ballot.as_ref().map(words::ballot)))
}

/// Black and White, in a game where this side moves first.
fn players(setup: &Setup, occasion: &Occasion, first_to_move: Side) -> [Player; 2] {
    let person = |seat: usize| {
        let typed = setup.names[seat].replace(char::is_control, " ");
        let name =
            if typed.trim().is_empty() { &occasion.default_names[seat] } else { typed.trim() };
        Player::Person(Some(name.to_owned()))
    };
    let mut players = match setup.mode {
        Mode::TwoPlayers => [person(0), person(1)],
        Mode::Computer => [person(0), Player::Computer(setup.level())],
    };
    if setup.first_starts != (first_to_move == Side::Black) {
        players.reverse();
    }
    players
}

/// A table with the ballot's moves played and named.
fn opened_table(mut game: Game, players: [Player; 2], ballot: Option<&Ballot>) -> Table {
    for &chosen in ballot.iter().flat_map(|ballot| &ballot.moves) {
        game.play(chosen).ok();
    }
    let mut table = Table::new(game, players);
    if let Some(name) = ballot.and_then(|ballot| ballot.name) {
        table.source.tags_mut().set("Opening", name);
    }
    table
}
