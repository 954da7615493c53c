//! The presentation, the menus, a new game, the clock, and the ways to leave a game.

use std::collections::HashSet;

use draughts::{CaptureRule, Side};
use screens::damas::*;
use store::Store;

use crate::sitting::*;

#[test]
fn the_presentation_comes_first() {
    let mut sitting = Sitting::new();
    sitting.damas = Damas::new(&sitting.home.club);
    sitting.send(Event::Open(sitting.path("none.dam")));
    sitting.work();
    assert!(sitting.view().presenting && sitting.dialog().is_empty());
    sitting.send(Event::PresentationOver);
    has(sitting.dialog(), "No existe");
    assert!(PRESENTATION_TIME.as_secs() < 2);
}

#[test]
fn the_menus_have_their_items_and_each_has_its_own_shortcut() {
    let sitting = Sitting::new();
    let bar = Command::menus().into_iter().map(|menu| {
        let names = |section: &Vec<Command>| {
            section.iter().map(|item| sitting.say(&item.label())).collect::<Vec<_>>().join(", ")
        };
        format!(
            "{}: {}",
            sitting.say(&menu.title),
            menu.sections.iter().map(names).collect::<Vec<_>>().join("; ")
        )
    });
    let bar: Vec<_> = bar.collect();
    assert_eq!(
        bar,
        [
            "Juego: Jugar, Guardar, Recuperar, Terminar; Rendirse, Ofrecer tablas, Exportar partida, Salir",
            "Herramientas: Deshacer, Rehacer, Pedirle que juegue; Mejores tiempos, Mis partidas, Torneo, Cambiar de jugador; Girar el tablero, Números de casilla, English, Base de finales",
            "Estudiar: Pista, Revisar, Analizar, Armar una posición; Aprender a jugar, Problemas, Mis errores, Problemas de un archivo, Hoja de ejercicios, Biblioteca; Copiar la partida, Copiar la posición, Pegar, Guardar imagen",
            "Ayuda: Ayuda, Atajos de teclado, Acerca de",
        ]
    );
    let shortcuts: HashSet<_> = Command::all().map(|command| command.row().keys[0]).collect();
    assert_eq!(shortcuts.len(), Command::all().count());
}

fn offered_setup(sitting: &mut Sitting) -> Setup {
    sitting.command(Command::Play);
    let Some((Dialog::Setup(setup, _), _)) = sitting.damas.dialog() else {
        panic!("{}", sitting.dialog())
    };
    setup.clone()
}

#[test]
fn play_starts_easy_with_the_huff_and_remembers_the_answers() {
    let mut sitting = Sitting::new();
    let first = offered_setup(&mut sitting);
    assert_eq!((first.level, first.rule()), (1, CaptureRule::Huff));
    let answers = Setup { first_starts: false, level: 3, huff: false, ..two_players() };
    sitting.start(answers.clone());
    assert_eq!(sitting.status(), "Turno de Beto (negras)");
    assert_eq!(sitting.view().rule, Some(CaptureRule::Compulsory));
    sitting.command(Command::Numbers);
    sitting.restart();
    assert!(sitting.view().board.numbers);
    assert_eq!(offered_setup(&mut sitting), answers);
}

#[test]
fn the_person_sits_at_the_bottom_until_the_board_is_flipped() {
    let mut sitting = Sitting::playing(Setup {
        first_starts: false,
        names: Default::default(),
        ..against_computer()
    });
    let seats =
        |sitting: &Sitting| sitting.view().seats.unwrap().map(|seat| sitting.say(&seat.name));
    assert_eq!(
        (sitting.view().board.bottom, seats(&sitting)),
        (Side::White, ["Computadora".into(), "Jugador 1".into()])
    );
    sitting.command(Command::Flip);
    assert_eq!(
        (sitting.view().board.bottom, seats(&sitting)[1].as_str()),
        (Side::Black, "Computadora")
    );
}

#[test]
fn a_game_in_progress_survives_every_cancel() {
    for command in [Command::Play, Command::Finish, Command::Quit] {
        let mut sitting = Sitting::playing(two_players());
        sitting.play("11-15");
        sitting.command(command);
        has(sitting.dialog(), "¿Guardar la partida?");
        sitting.click("Cancelar");
        sitting.command(command);
        sitting.click("Guardar");
        assert_eq!(sitting.dialog(), "Guardar partida");
        sitting.click("Cancelar");
        assert_eq!(
            (sitting.dialog().as_str(), sitting.moves(), sitting.closed()),
            ("", vec!["11-15".into()], false)
        );
    }
    let mut sitting = Sitting::playing(two_players());
    sitting.play("11-15");
    sitting.command(Command::Play);
    sitting.click("No guardar");
    sitting.click("Cancelar");
    assert_eq!(sitting.moves(), ["11-15"]);
}

#[test]
fn finish_keeps_the_window_and_quit_closes_it_once_the_game_is_saved() {
    for (command, closes) in [(Command::Finish, false), (Command::Quit, true)] {
        let mut sitting = Sitting::playing(two_players());
        sitting.play("11-15");
        sitting.command(command);
        sitting.click("Guardar");
        sitting.name("kept");
        has(sitting.read("kept.dam"), "1. 11-15");
        assert_eq!((sitting.view().seats, sitting.closed()), (None, closes));
    }
}

#[test]
fn the_clock_runs_only_while_the_game_is_played() {
    let mut sitting = Sitting::playing(two_players());
    sitting.wait(61);
    sitting.play("11-15");
    sitting.command(Command::Help);
    sitting.wait(500);
    assert_eq!(
        (words::time(sitting.view().elapsed).as_str(), sitting.view().next_tick),
        ("01:01", None)
    );
    sitting.click("Cerrar");
    sitting.wait(4);
    sitting.command(Command::Undo);
    assert_eq!(sitting.seconds(), 65);
    sitting.command(Command::Resign);
    sitting.click("Rendirse");
    sitting.click("Ver el tablero");
    sitting.wait(500);
    assert_eq!(sitting.seconds(), 65);
}

#[test]
fn the_end_gives_the_reason_and_asks_to_play_again() {
    let mut sitting = Sitting::playing(two_players());
    sitting.command(Command::OfferDraw);
    has(sitting.dialog(), "Ana ofrece tablas (un empate). ¿Las acepta Beto?");
    sitting.click("Seguir jugando");
    has(sitting.status(), "Beto no aceptó las tablas.");
    sitting.command(Command::OfferDraw);
    sitting.click("Aceptar");
    assert_eq!(
        sitting.dialog(),
        "Tablas | Los dos jugadores aceptaron el empate. ¿Quieres jugar de nuevo?"
    );
    sitting.click("Jugar de nuevo");
    sitting.start(two_players());
    sitting.command(Command::Resign);
    sitting.click("Rendirse");
    has(sitting.dialog(), "¡Gana Beto! | Ana se rindió.");
}

#[test]
fn settings_that_cannot_be_kept_give_a_warning_and_the_game_goes_on() {
    let mut sitting = Sitting::new();
    std::fs::write(sitting.home.path().join(".config"), "a file where a folder should be").unwrap();
    sitting.start(two_players());
    sitting.play("11-15");
    has(sitting.warnings(), "No se pudo escribir");
    assert_eq!(sitting.moves(), ["11-15"]);
}

#[test]
fn the_first_version_of_the_settings_opens_whole() {
    let mut sitting = Sitting::new();
    let folder = sitting.home.path().join(".config/recreo");
    store::write(&folder.join("damas.toml"), include_bytes!("samples/preferences-version-1.toml"))
        .unwrap();
    store::write(&folder.join("settings.toml"), b"version = 1\nlanguage = \"es\"\n").unwrap();
    sitting.restart();
    assert!(sitting.view().board.numbers);
    assert_eq!(
        offered_setup(&mut sitting),
        Setup { first_starts: false, level: 7, huff: false, ..two_players() }
    );
    let language =
        Store::under(sitting.home.path()).open::<screens::settings::Settings>().language();
    assert_eq!(language, Some(messages::Language::Spanish));
}

#[test]
fn a_level_that_does_not_exist_is_damage_and_the_other_settings_stay() {
    let mut sitting = Sitting::new();
    let path = sitting.home.path().join(".config/recreo/damas.toml");
    store::write(&path, b"version = 2\nnumbers = true\n[setup]\nlevel = 99").unwrap();
    sitting.restart();
    has(sitting.warnings(), "damas.damaged-1");
    assert!(sitting.view().board.numbers);
    assert_eq!(offered_setup(&mut sitting), Setup::default());
}

#[test]
fn a_long_name_does_not_crowd_out_a_sentence() {
    let name = "ñ".repeat(200);
    let sitting = Sitting::playing(Setup { names: [name.clone(), String::new()], ..two_players() });
    assert_eq!(sitting.status(), format!("Turno de {}… (negras)", "ñ".repeat(25)));
    assert_eq!(sitting.say(&sitting.view().seats.unwrap()[1].name), name);
}

#[test]
fn the_second_version_of_the_settings_keeps_its_level() {
    let mut sitting = Sitting::new();
    let path = sitting.home.path().join(".config/recreo/damas.toml");
    store::write(&path, include_bytes!("samples/preferences-version-2.toml")).unwrap();
    sitting.restart();
    let expected =
        Setup { first_starts: false, level: 3, huff: false, ballot: true, ..two_players() };
    assert_eq!(offered_setup(&mut sitting), expected);
}
