//! From the answers of the new-game dialog to a game.

use draughts::{Game, Position, Side};
use draughts_play::{CASUAL_EVENT, Player, Table};
use draughts_study::ballots::{self, Ballot};
use draughts_study::handicap;
use messages::Text;
use players::{Key, Name};

use super::state::Play;
use crate::damas::context::Context;
use crate::damas::dialog::Dialog;
use crate::damas::event::Occasion;
use crate::damas::stored::preferences::{Mode, Setup};
use crate::damas::words;

/// Closes the new-game dialog, and gives its game and the news of any ballot.
pub fn start(
    setup: Setup,
    occasion: Occasion,
    context: &mut Context,
) -> Option<(Play, Option<Text>)> {
    let dialog = context.dialogs.close_if(|dialog| matches!(dialog, Dialog::Setup(..)))?;
    let Dialog::Setup(offered, position) = dialog else { return None };
    let position = if position == Position::START { usual_start(&setup) } else { position };
    let is_usual = position == Position::START;
    let chosen = setup.chosen_ballot.map(|place| place as u64);
    let ballot = ballots::draw(chosen.unwrap_or_else(|| draughts_play::seed(&occasion.id)));
    let ballot = ballot.filter(|_| setup.ballot && is_usual);

    let players = players(&setup, &occasion, position.turn());
    let game = Game::new(position, setup.rule());
    let mut table = opened_table(game, players, ballot.as_ref()).coached(setup.coach);
    table.id = is_usual.then(|| occasion.id.clone());
    // The players of somebody else's game are not answers to remember.
    if !offered.is_borrowed || setup.names != offered.names {
        remember(setup, &occasion, context);
    }
    Some((begun(table, context), ballot.map(|ballot| words::ballot(&ballot, chosen.is_some()))))
}

/// Seats the players that the answers name, and keeps the answers for the next game.
pub fn remember(setup: Setup, occasion: &Occasion, context: &mut Context) {
    seat_players(&setup, occasion, context);
    let setup = Setup { is_borrowed: false, ..setup };
    context.preferences.change(move |preferences| preferences.setup.clone_from(&setup));
}

/// The usual position, less the pieces of any handicap.
fn usual_start(setup: &Setup) -> Position {
    let giver = if setup.first_gives == setup.first_starts { Side::Black } else { Side::White };
    handicap::start(giver, setup.handicap)
}

/// The game that a move on the empty board begins: the player has Black against the computer, with
/// the last level, rule and coach.
pub fn against_the_computer(context: &Context) -> Table {
    let setup = &context.preferences.setup;
    let person = Player::Person(Some(context.profile.name().to_string()));
    let game = Game::new(Position::START, setup.rule());
    let table = Table::new(game, [person, Player::Computer(setup.level())]).coached(setup.coach);
    Table { id: Some(Key::random().as_str().to_owned()), ..table }
}

/// A table's game, begun today.
pub fn begun(mut table: Table, context: &Context) -> Play {
    let date = context.now.today.map(|today| today.written('.')).unwrap_or_default();
    let tags = table.source.tags_mut();
    if tags.get("Event").is_none() {
        tags.set("Event", CASUAL_EVENT);
    }
    tags.set("Date", &date);
    Play::new(table)
}

/// Makes the first person the window's player, and any second a player too.
fn seat_players(setup: &Setup, occasion: &Occasion, context: &mut Context) {
    let [first, second] = [0, 1].map(|seat| Name::new(&name_in_seat(seat, setup, occasion)));
    if let Some(first) = first {
        context.profile.switch_to(&first);
    }
    if let Some(second) = second.filter(|_| setup.mode == Mode::TwoPlayers) {
        context.profile.introduce(second);
    }
}

fn name_in_seat(seat: usize, setup: &Setup, occasion: &Occasion) -> String {
    match Name::new(&setup.names[seat]) {
        Some(_) => setup.names[seat].replace(char::is_control, " ").trim().to_owned(),
        None => occasion.default_names[seat].clone(),
    }
}

/// Black and White, in a game where this side moves first.
fn players(setup: &Setup, occasion: &Occasion, first_to_move: Side) -> [Player; 2] {
    let person = |seat| Player::Person(Some(name_in_seat(seat, setup, occasion)));
    let mut players = match setup.mode {
        Mode::TwoPlayers | Mode::OtherComputer => [person(0), person(1)],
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
