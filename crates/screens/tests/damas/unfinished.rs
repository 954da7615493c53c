//! The game in progress outlives the program.

use screens::damas::*;

use crate::sitting::*;

const OFFER: &str = "Partida sin terminar";
const WELCOME: &str = "¿Jugamos?";

fn after_three_moves() -> Sitting {
    let mut sitting = Sitting::playing(two_players());
    sitting.wait(75);
    sitting.play("11-15 23-19 8-11");
    sitting
}

/// The database's file, once everything has been written to it.
fn database(sitting: &Sitting) -> std::path::PathBuf {
    assert!(sitting.home.club.flush());
    players::file_in(sitting.home.club.store())
}

#[test]
fn a_killed_game_is_offered_and_goes_on_as_it_was() {
    let mut sitting = after_three_moves();
    let before = sitting.view();
    sitting.restart();
    let offer = sitting.view().prompt.unwrap();
    assert_eq!(sitting.say(&offer.body), "Ana y Beto llevaban 01:15 de juego.");
    assert_eq!(sitting.view().board, before.board);
    sitting.click("Continuar");
    assert_eq!(sitting.view(), before);
    sitting.play("22-17");
    sitting.restart();
    sitting.press(&[1]);
    assert_eq!(sitting.moves(), ["11-15", "23-19", "8-11", "22-17"]);
    sitting.restart();
    sitting.click("Descartar");
    has(sitting.dialog(), "¿Descartar la partida?");
    sitting.click("Descartar");
    sitting.restart();
    assert_eq!(sitting.prompt(), WELCOME);
}

#[test]
fn undone_moves_a_pending_huff_and_the_computers_turn_are_kept() {
    let mut sitting = after_three_moves();
    sitting.send(Event::GoTo(1));
    sitting.restart();
    sitting.click("Continuar");
    assert_eq!(sitting.moves(), ["11-15"]);
    sitting.send(Event::GoTo(3));
    sitting.play("22-18 9-13");
    sitting.restart();
    sitting.click("Continuar");
    assert_eq!(sitting.prompt(), "¡Comida por boba!");

    let mut sitting = Sitting::playing(against_computer());
    sitting.play("11-15");
    sitting.restart();
    sitting.click("Continuar");
    sitting.work();
    assert_eq!(sitting.moves().len(), 2);
}

#[test]
fn a_game_that_was_discarded_or_has_ended_is_not_offered() {
    for (command, answer) in [
        (Command::Quit, "No guardar"),
        (Command::Finish, "No guardar"),
        (Command::Resign, "Rendirse"),
    ] {
        let mut sitting = after_three_moves();
        sitting.command(command);
        sitting.click(answer);
        sitting.restart();
        assert_eq!(sitting.prompt(), WELCOME, "{command:?}");
    }
}

fn save_and_quit(sitting: &mut Sitting, name: &str) {
    sitting.command(Command::Quit);
    sitting.click("Guardar");
    sitting.name(name);
    sitting.restart();
}

fn listed(sitting: &Sitting) -> Vec<String> {
    let games = sitting.view().prompt.unwrap().games;
    games
        .iter()
        .map(|(players, progress)| sitting.say(players) + ": " + &sitting.say(progress))
        .collect()
}

#[test]
fn every_unfinished_game_is_listed_and_any_can_be_continued_or_discarded() {
    let mut sitting = after_three_moves();
    save_and_quit(&mut sitting, "first");
    sitting.start(Setup { names: ["Carla".into(), "Ana".into()], ..two_players() });
    sitting.play("9-13");
    save_and_quit(&mut sitting, "second");
    sitting.start(against_computer());
    sitting.restart();
    assert_eq!(sitting.prompt(), "3 partidas sin terminar");
    let all = [
        "Ana – Computadora: 0 jugadas · 00:00 · 2026.01.02",
        "Carla – Ana: 1 jugada · 00:00 · 2026.01.02",
        "Ana – Beto: 2 jugadas · 01:15 · 2026.01.02",
    ];
    assert_eq!(listed(&sitting), all);

    sitting.send(Event::Act(Action::Idle(IdleAction::Offer(1))));
    assert!(sitting.occupied().contains(&13));
    sitting.click("Descartar");
    sitting.click("Descartar");
    assert_eq!(listed(&sitting), [all[0], all[2]]);
    sitting.send(Event::Act(Action::Idle(IdleAction::Offer(1))));
    sitting.click("Continuar");
    assert_eq!(sitting.moves(), ["11-15", "23-19", "8-11"]);
}

#[test]
fn a_game_saved_on_quitting_is_offered_until_it_goes_on_from_its_file() {
    let mut sitting = after_three_moves();
    save_and_quit(&mut sitting, "tarde");
    assert_eq!(sitting.prompt(), OFFER);
    sitting.recover("tarde");
    sitting.click("Ir al final");
    sitting.play("22-17");
    sitting.restart();
    assert_eq!(sitting.prompt(), OFFER);
    sitting.click("Continuar");
    assert_eq!(sitting.moves().len(), 4);
}

#[test]
fn a_damaged_game_is_reported_and_set_aside_and_the_others_are_still_offered() {
    for damage in [
        "pdn = replace(pdn, '8-11', '8-13')",
        "steps = 4",
        "pdn = replace(pdn, '8-11 *', '')",
        "pdn = replace(pdn, '8-11 *', '8-11 * 9-13 *')",
        "pdn = replace(pdn, '75.000', 'many')",
    ] {
        let mut sitting = after_three_moves();
        sitting.restart();
        sitting.start(two_players());
        sitting.play("9-13");
        let update = format!("UPDATE unfinished_games SET {damage} WHERE steps = 3");
        rusqlite::Connection::open(database(&sitting)).unwrap().execute(&update, []).unwrap();
        sitting.restart();
        has(sitting.warnings(), "recreo.damaged-1");
        let aside = rusqlite::Connection::open(database(&sitting).with_extension("damaged-1"));
        let count = "SELECT count(*) FROM unfinished_games";
        assert_eq!(aside.unwrap().query_row(count, [], |row| row.get(0)), Ok(2));
        assert_eq!(sitting.prompt(), OFFER);
        sitting.click("Continuar");
        assert_eq!(sitting.moves(), ["9-13"]);
    }
}

#[test]
fn an_offer_that_was_passed_over_waits_behind_the_next_game() {
    let mut sitting = after_three_moves();
    sitting.restart();
    sitting.start(two_players());
    sitting.play("9-13");
    sitting.restart();
    sitting.click("Descartar");
    has(sitting.dialog(), "¿Descartar la partida?");
    sitting.click("Descartar");
    sitting.click("Continuar");
    assert_eq!(sitting.moves().len(), 3);
}

#[test]
fn another_window_neither_offers_nor_discards_a_game_that_is_being_played() {
    let mut sitting = after_three_moves();
    let offer = |damas: &Damas| damas.view().prompt.unwrap().buttons[0].1.clone();
    assert_ne!(offer(&Damas::new(&sitting.home.club)), Action::Idle(IdleAction::Resume));
    sitting.restart();
    let mut other = Damas::new(&sitting.home.club);
    assert_eq!(offer(&other), Action::Idle(IdleAction::Resume));
    sitting.click("Continuar");
    for event in [
        Event::PresentationOver,
        Event::Act(Action::Idle(IdleAction::Discard)),
        Event::Reply(Reply::Accept),
    ] {
        other.handle(event, Default::default());
    }
    assert_ne!(offer(&other), Action::Idle(IdleAction::Resume));
    sitting.restart();
    assert_eq!(sitting.prompt(), OFFER);
}

#[test]
fn a_killed_game_is_offered_while_another_window_plays() {
    let mut sitting = after_three_moves();
    sitting.restart();
    sitting.start(two_players());
    sitting.play("9-13");
    let mut other = Damas::new(&sitting.home.club);
    std::mem::swap(&mut sitting.damas, &mut other);
    sitting.send(Event::PresentationOver);
    sitting.click("Continuar");
    assert_eq!(sitting.moves().len(), 3);
}

#[test]
fn two_windows_keep_a_game_each_even_of_the_same_game() {
    let mut sitting = after_three_moves();
    sitting.restart();
    let mut other = Damas::new(&sitting.home.club);
    for answer in ["22-17", "27-23"] {
        sitting.send(Event::PresentationOver);
        sitting.send(Event::Act(Action::Idle(IdleAction::Resume)));
        sitting.play(answer);
        std::mem::swap(&mut sitting.damas, &mut other);
    }
    drop(other);
    sitting.restart();
    sitting.click("Continuar");
    assert_eq!(sitting.moves()[3], "27-23");
    sitting.command(Command::Finish);
    sitting.click("No guardar");
    sitting.click("Continuar");
    assert_eq!(sitting.moves()[3], "22-17");
}

#[test]
fn names_of_any_kind_come_back_as_they_were_typed() {
    let names = ["<b>&amp; \"A\" {%} [%huff 14] \\n ''' 🙂 \\".to_owned(), "ñ".repeat(200)];
    let mut sitting = Sitting::playing(Setup { names: names.clone(), ..two_players() });
    sitting.restart();
    sitting.click("Continuar");
    let [white, black] = sitting.view().seats.unwrap().map(|seat| sitting.say(&seat.name));
    assert_eq!([black, white], names);
}

#[test]
fn only_a_change_in_the_game_is_written() {
    let mut sitting = after_three_moves();
    let written = std::fs::read(database(&sitting)).unwrap();
    sitting.wait(5);
    sitting.press(&[22]);
    assert_eq!(std::fs::read(database(&sitting)).unwrap(), written);
}

#[test]
fn the_sample_of_version_1_opens() {
    let mut sitting = Sitting::new();
    let file = sitting.home.data_file("damas-unfinished.toml");
    store::write(&file, include_bytes!("samples/unfinished-version-1.toml")).unwrap();
    sitting.restart();
    sitting.click("Continuar");
    assert_eq!((sitting.moves(), sitting.seconds()), (vec!["11-15".into(), "23-19".into()], 75));
    sitting.command(Command::Redo);
    has(sitting.status(), "Turno de Beto");
}
