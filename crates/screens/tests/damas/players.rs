//! Whose window it is, how a game begins for them, and what is suggested after it.

use players::damas::rating;
use players::{roster, summary};
use screens::damas::*;

use crate::home::name;
use crate::records::{ALMOST_WON, WINNING_MOVE};
use crate::sitting::*;

fn offered(sitting: &Sitting) -> Setup {
    let Some((Dialog::Setup(setup, _), _)) = sitting.damas.dialog() else { panic!("no questions") };
    setup.clone()
}

fn player(sitting: &Sitting) -> String {
    sitting.damas.player().unwrap().name.to_string()
}

#[test]
fn a_move_on_the_empty_board_begins_a_game_against_the_computer_with_the_last_answers() {
    let mut sitting =
        Sitting::playing(Setup { level: 3, huff: false, first_starts: false, ..two_players() });
    sitting.command(Command::Finish);
    sitting.click("No guardar");
    sitting.press(&[22]);
    assert!(sitting.view().seats.is_none() && sitting.view().board.selected.is_none());
    sitting.press(&[11]);
    assert_eq!(sitting.view().board.selected, Some(square(11)));
    assert!(!sitting.view().prompt.unwrap().takes_enter);
    sitting.send(Event::Drop(Some(square(15))));
    sitting.work();
    let view = sitting.view();
    let [top, bottom] =
        view.seats.unwrap().map(|seat| sitting.say(&seat.name) + &sitting.say(&seat.detail));
    has(top, "Aprendiz");
    has(bottom, "Ana");
    assert_eq!(view.rule, Some(draughts::CaptureRule::Compulsory));
    assert_eq!((sitting.moves()[0].as_str(), sitting.moves().len()), ("11-15", 2));

    sitting.resign();
    assert!(sitting.home.read(|db| rating::of(db, &name("Ana"))).points().is_some());
    sitting.click("Ver el tablero");
    sitting.command(Command::Play);
    assert_eq!(
        offered(&sitting).mode,
        Mode::TwoPlayers,
        "the last answers are still those to Play"
    );
}

#[test]
fn the_first_name_given_to_play_is_the_player_however_it_is_spelt() {
    let mut sitting = Sitting::new();
    assert!(sitting.home.players().is_empty());
    for (typed, known) in
        [("José Luis", "José Luis"), ("Eva", "Eva"), (" JOSE\u{301}  luis", "José Luis")]
    {
        sitting.start(Setup { names: [typed.into(), "Beto".into()], ..two_players() });
        assert_eq!(player(&sitting), known);
        sitting.resign();
        sitting.click("Ver el tablero");
    }
    assert_eq!(sitting.home.players(), ["Beto", "Eva", "José Luis"]);
    sitting.restart();
    assert_eq!((player(&sitting).as_str(), sitting.finished().len()), ("José Luis", 2));
}

#[test]
fn play_offers_whoever_is_playing_as_the_first_name() {
    let mut sitting = Sitting::playing(two_players());
    for (playing, names, first_starts) in
        [("Eva", ["Eva", "Beto"], true), ("beto", ["Beto", "Ana"], false)]
    {
        sitting.home.choose(playing);
        sitting.restart();
        sitting.command(Command::Play);
        assert_eq!(
            (offered(&sitting).names, offered(&sitting).first_starts),
            (names.map(String::from), first_starts)
        );
    }
}

#[test]
fn each_player_has_their_own_unfinished_games_and_lessons() {
    let mut sitting = Sitting::playing(against_computer());
    sitting.play("11-15");
    sitting.command(Command::Lessons);
    for chosen in ["11-15", "8-11"] {
        sitting.play(chosen);
        sitting.work();
    }
    for (playing, prompt, lesson) in
        [("Eva", "¿Jugamos?", "Lección 1"), ("Ana", "Partida sin terminar", "Lección 2")]
    {
        sitting.home.choose(playing);
        sitting.restart();
        assert_eq!(sitting.prompt(), prompt);
        sitting.command(Command::Lessons);
        has(sitting.panel(), lesson);
    }
}

#[test]
fn a_rematch_changes_who_starts() {
    for setup in [two_players(), against_computer()] {
        let mut sitting = Sitting::playing(setup.clone());
        for first_starts in [false, true, false] {
            sitting.resign();
            if first_starts {
                sitting.click("Ver el tablero");
            }
            sitting.click("Jugar de nuevo");
            assert_eq!(offered(&sitting), Setup { first_starts, ..setup.clone() });
            sitting.start(offered(&sitting));
            assert_eq!(player(&sitting), "Ana");
        }
    }
}

/// Ana wins a game of this id against level 2, and is given the result.
fn beat_level_2(sitting: &mut Sitting, id: &str, tags: &str) -> String {
    let computer = "[DamVersion \"2\"][Computer \"white\"][ComputerLevel \"2\"][Black \"Ana\"]";
    sitting.open_text(&format!("{computer}[GameId \"{id}\"]{tags} {ALMOST_WON}"));
    sitting.click("Ir al final");
    sitting.play(WINNING_MOVE);
    let said = sitting.dialog();
    sitting.click("Ver el tablero");
    said
}

#[test]
fn three_unaided_wins_in_a_row_suggest_the_next_level() {
    let mut sitting = Sitting::new();
    let said = [("a", ""), ("b", "[Assisted \"yes\"]"), ("c", ""), ("d", "")]
        .map(|(id, tags)| beat_level_2(&mut sitting, id, tags));
    assert!(said.iter().all(|said| !said.contains("seguidas")), "{said:?}");
    sitting.restart();
    has(
        beat_level_2(&mut sitting, "e", ""),
        "Llevas 3 victorias seguidas. ¿Quieres probar el nivel 3, Aprendiz?",
    );
    sitting.click("Jugar de nuevo");
    assert_eq!(offered(&sitting).level, 3);
}

#[test]
fn three_losses_in_a_row_suggest_an_easier_level_if_there_is_one() {
    for (level, is_suggested) in [(1, false), (4, true)] {
        let mut sitting = Sitting::new();
        let said = [(); 3].map(|()| {
            sitting.start(Setup { level, ..against_computer() });
            sitting.resign();
            let said = sitting.dialog();
            sitting.click("Ver el tablero");
            said.contains("¿Quieres practicar con el nivel 3, Aprendiz?")
        });
        assert_eq!(said, [false, false, is_suggested]);
    }
}

#[test]
fn a_game_goes_to_its_player_although_they_are_renamed_while_it_is_played() {
    let mut sitting = Sitting::playing(two_players());
    sitting.play("11-15");
    sitting.home.club.change(|db| roster::rename(db, &name("Ana"), &name("Anita")));
    sitting.resign();
    assert_eq!(sitting.home.players(), ["Anita", "Beto"]);
    assert_eq!(sitting.home.read(|db| summary::of(db, &name("Anita"))).finished_games, 1);
    sitting.send(Event::Returned);
    sitting.work();
    assert_eq!(player(&sitting), "Anita");
}

#[test]
fn the_players_of_somebody_elses_game_do_not_become_players() {
    let mut sitting = Sitting::new();
    sitting.open_text("[Black \"Tinsley\"][White \"Long\"] 11-15 *");
    sitting.click("Ir al final");
    sitting.play("23-19");
    sitting.resign();
    sitting.click("Ver el tablero");
    assert_eq!(sitting.home.players(), ["Ana"]);
    has(sitting.finished().concat(), "Tinsley – Long | Ganaron las blancas");
}

#[test]
fn play_offers_a_renamed_player_by_their_new_name_and_a_guest_is_not_taken_for_them() {
    let with_guest = Setup { names: ["Ana".into(), String::new()], ..two_players() };
    let mut sitting = Sitting::playing(with_guest.clone());
    sitting.home.club.change(|db| roster::rename(db, &name("Jugador 2"), &name("Beto")));
    sitting.restart();
    sitting.start(with_guest);
    sitting.resign();
    assert_eq!(sitting.home.read(|db| summary::of(db, &name("Beto"))).finished_games, 0);

    sitting.restart();
    sitting.start(two_players());
    sitting.home.club.change(|db| roster::rename(db, &name("Beto"), &name("Roberto")));
    sitting.home.choose("Roberto");
    sitting.restart();
    sitting.command(Command::Play);
    assert_eq!(offered(&sitting).names, ["Roberto", "Ana"]);
}
