//! Saving, exporting and recovering.

use std::os::unix::fs::PermissionsExt;

use draughts::{CaptureRule, Squares};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use screens::damas::*;

use crate::sitting::*;

#[test]
fn save_is_enabled_only_with_a_game_in_progress() {
    let mut sitting = Sitting::new();
    assert!(!sitting.damas.allows(Command::Save));
    sitting.open_text("[FEN \"B:W15,32:B6\"] 1. 6-10 *");
    assert!(!sitting.damas.allows(Command::Save), "a replay is not a game in progress");
    sitting.click("Siguiente");
    assert!(sitting.damas.allows(Command::Save));
    sitting.play("15x6");
    sitting.click("Ver el tablero");
    assert!(!sitting.damas.allows(Command::Save) && sitting.damas.allows(Command::Export));
}

#[test]
fn an_invalid_name_is_refused_with_the_reason() {
    let mut sitting = Sitting::playing(two_players());
    sitting.command(Command::Save);
    for (name, reason) in [
        ("  ", "Escribe un nombre"),
        (".dam", "Escribe un nombre"),
        ("../up", "no puede llevar «/»"),
        ("what?", "no puede llevar «?»"),
        ("a\tb", "caracteres invisibles"),
        (".hidden", "empezar con un punto"),
        (&"ñ".repeat(126), "demasiado largo"),
        ("/no/such/folder/game", "La carpeta «/no/such/folder» no existe"),
    ] {
        sitting.name(name);
        has(sitting.dialog(), reason);
    }
    assert!(!sitting.path("").exists());
}

#[test]
fn the_name_always_ends_in_dam() {
    let mut sitting = Sitting::playing(two_players());
    for (typed, file) in
        [("a", "a.dam"), ("b.DAM", "b.dam"), ("c.pdn", "c.pdn.dam"), (" año 2. ", "año 2.dam")]
    {
        sitting.save(typed);
        assert!(sitting.path(file).is_file(), "{typed}");
    }
    sitting.save("~/at home");
    assert!(sitting.home.path().join("at home.dam").is_file());
}

#[test]
fn it_asks_before_overwriting_also_when_it_added_the_ending() {
    let mut sitting = Sitting::playing(two_players());
    sitting.write("taken.dam", "old");
    sitting.save("taken");
    has(sitting.dialog(), "«taken.dam» ya existe");
    sitting.click("Cancelar");
    assert_eq!(
        (sitting.dialog().as_str(), sitting.read("taken.dam").as_str()),
        ("Guardar partida", "old")
    );
    sitting.name("taken.dam");
    sitting.click("Reemplazar");
    has(sitting.read("taken.dam"), "[Black \"Ana\"]");
}

#[test]
fn a_failed_write_keeps_the_old_file_the_game_and_the_window() {
    let mut sitting = Sitting::playing(two_players());
    sitting.play("11-15");
    sitting.write("locked.dam", "old");
    std::fs::set_permissions(sitting.path("locked.dam"), PermissionsExt::from_mode(0o444)).unwrap();
    sitting.command(Command::Quit);
    sitting.click("Guardar");
    sitting.name("locked");
    sitting.click("Reemplazar");
    has(sitting.dialog(), "No se pudo escribir «locked.dam». No tienes permiso.");
    assert_eq!(
        (sitting.read("locked.dam").as_str(), sitting.moves().len(), sitting.closed()),
        ("old", 1, false)
    );
}

#[test]
fn the_end_of_game_message_exports_and_comes_back() {
    let mut sitting = Sitting::at("B:W15:B10", "");
    sitting.play("10x19");
    sitting.click("Exportar partida");
    sitting.click("Cancelar");
    sitting.click("Exportar partida");
    sitting.name("won");
    has(sitting.read("won.pdn"), "[Result \"1-0\"]");
    sitting.click("Ver el tablero");
    sitting.recover("won");
    sitting.click("Ir al final");
    assert_eq!((sitting.prompt().as_str(), sitting.dialog().as_str()), ("¡Gana Ana!", ""));
}

#[test]
fn a_saved_game_is_replayed_move_by_move_and_then_goes_on() {
    let mut sitting = Sitting::playing(Setup { level: 2, huff: false, ..against_computer() });
    sitting.wait(75);
    sitting.play("11-15");
    sitting.work();
    sitting.save("mine");
    let saved = sitting.view();
    sitting.restart();
    sitting.recover("mine");
    assert_eq!((sitting.prompt().as_str(), sitting.moves().len()), ("Jugada 0 de 1", 0));
    sitting.wait(30);
    sitting.press(&[0]);
    assert!(sitting.jobs.is_empty() && sitting.moves() == ["11-15"]);
    sitting.click("Siguiente");
    has(sitting.status(), "ya puedes continuar");
    assert_eq!(View { notices: saved.notices.clone(), ..sitting.view() }, saved);
    sitting.command(Command::Undo);
    assert!(sitting.moves().is_empty());
}

#[test]
fn a_bad_file_never_disturbs_the_game() {
    let mut sitting = Sitting::playing(two_players());
    sitting.play("11-15");
    let before = sitting.view();
    sitting.write("empty.dam", "");
    sitting.write("illegal.dam", "1. 11-15 11-15 *");
    sitting.write("fen.pdn", "[FEN \"B:W33:B1\"] *");
    sitting.write("newer.dam", "[DamVersion \"3\"] *");
    sitting.write("clock.dam", "[DamVersion \"1\"][Elapsed \"-inf\"] *");
    sitting.write("place.dam", "[DamVersion \"2\"][StepsShown \"2\"] 11-15 *");
    sitting.write("big.pdn", "[GameType \"20\"] 1. 32-28 *");
    for (name, reason) in [
        ("", "Escribe un nombre"),
        ("a*b", "no puede llevar «*»"),
        ("missing", "«missing» no existe"),
        ("empty", "no contiene ninguna partida"),
        ("illegal", "Línea 1, jugada 1... 11-15: No hay ninguna ficha en la casilla 11."),
        ("fen", "«33» no es una casilla"),
        ("newer", "más reciente"),
        ("clock", "«Elapsed»"),
        ("place", "«StepsShown»"),
        ("big", "damas internacionales"),
    ] {
        sitting.recover(name);
        has(sitting.dialog(), reason);
        sitting.click("Cancelar");
        assert_eq!(sitting.view(), before);
    }
    sitting.open_text("1. 9-13 *");
    has(sitting.dialog(), "¿Guardar la partida?");
    sitting.click("Cancelar");
    assert_eq!(sitting.view(), before);
}

#[test]
fn a_file_of_several_games_asks_which() {
    let mut sitting = Sitting::new();
    sitting.open_text("[Black \"Núñez\"] 1. 9-13 *\n[Event \"Bad\"] 1. 1-2 *\n[White \"Pérez\"] 1. 11-15 {fine} 23-19 0-1");
    has(sitting.dialog(), "contiene 3 partidas");
    let Some((Dialog::Pick(PickForm { games, .. }), _)) = sitting.damas.dialog() else {
        unreachable!()
    };
    assert_eq!(
        ["NUNEZ", "2", ""].map(|query| games.search(query, Filter::All)),
        [vec![0], vec![1], vec![0, 1, 2]]
    );
    has(sitting.say(&games.listings[1].description()), "Línea 2, jugada 1. 1-2");
    sitting.send(Event::PickGame(1));
    has(sitting.dialog(), "Elige una partida");
    sitting.send(Event::PickGame(2));
    sitting.click("Ir al final");
    assert_eq!(
        (sitting.prompt().as_str(), sitting.view().rule),
        ("¡Gana Pérez!", Some(CaptureRule::Compulsory))
    );
    sitting.command(Command::Export);
    sitting.name("copy");
    has(sitting.read("copy.pdn"), "11-15 {fine}");
    sitting.command(Command::Undo);
    sitting.command(Command::Quit);
    assert!(sitting.closed(), "looking through a finished game leaves nothing to save");
}

#[test]
fn every_version_of_the_format_opens_whole_and_is_written_as_the_latest() {
    let latest = include_str!("samples/version-2.dam");
    for sample in [include_str!("samples/version-1.dam"), latest] {
        let mut sitting = Sitting::new();
        sitting.open_text(sample);
        sitting.click("Ir al final");
        let view = sitting.view();
        let seats = view.seats.unwrap().map(|seat| {
            format!("{} ({}) {}", sitting.say(&seat.name), sitting.say(&seat.detail), seat.captured)
        });
        assert_eq!(seats, ["Computadora (Blancas · Difícil) 2", "José \"Pepe\" Ñáñez (Negras) 1"]);
        assert_eq!((view.elapsed.as_millis(), view.rule), (754_250, Some(CaptureRule::Huff)));
        sitting.save("again");
        assert_eq!(sitting.read("again.dam"), latest);
    }
}

/// Presses something that the screen offers: a button of the prompt, a target or a piece.
fn press_anything(sitting: &mut Sitting, pick: Index) {
    let view = sitting.view();
    if let Some(prompt) = view.prompt.filter(|prompt| prompt.alarming) {
        return sitting.send(Event::Act(pick.get(&prompt.buttons).1.clone()));
    }
    let squares = if view.board.targets.is_empty() {
        view.board.pieces.into_keys().collect::<Squares>()
    } else {
        view.board.targets
    };
    sitting.send(Event::Press(Some(*pick.get(&squares.iter().collect::<Vec<_>>()))));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_game_survives_save_recover_undo_and_redo(
        picks in proptest::collection::vec(any::<Index>(), 0..900),
        name in "[a-zÑ<&\"{}\\\\😀\\]]{2,12}",
        huff: bool,
        computer: bool,
    ) {
        let mode = if computer { Mode::Computer } else { Mode::TwoPlayers };
        let mut sitting = Sitting::playing(Setup { mode, huff, names: [name.clone(), name], ..Setup::default() });
        sitting.give_tables();
        for pick in picks {
            press_anything(&mut sitting, pick);
            sitting.work();
            sitting.wait(1);
        }
        sitting.send(Event::Reply(Reply::Cancel));
        sitting.send(Event::Release);
        let essence = |sitting: &Sitting| View { notices: Vec::new(), ..sitting.view() };
        let played = essence(&sitting);
        sitting.command(Command::Export);
        sitting.name("any.dam");
        sitting.restart();
        sitting.recover("any");
        sitting.send(Event::Act(Action::Play(PlayAction::SkipToEnd)));
        prop_assert_eq!(&essence(&sitting), &played);
        for command in [Command::Undo, Command::Redo] {
            while sitting.damas.allows(command) {
                sitting.command(command);
            }
        }
        prop_assert_eq!(essence(&sitting), played);
    }
}

const EIGHT_PLIES: &str = "11-15 23-19 8-11 22-17 4-8 17-13 15-18 24-20";

#[test]
fn save_keeps_every_move_and_the_place_on_the_board() {
    for place in [0, 3] {
        let mut sitting = Sitting::playing(two_players());
        sitting.play(EIGHT_PLIES);
        sitting.send(Event::GoTo(place));
        let left = sitting.view();
        sitting.command(Command::Quit);
        sitting.click("Guardar");
        sitting.name("all");
        has(sitting.read("all.dam"), "4. 15-18 24-20 *");
        has(sitting.read("all.dam"), "[Assisted \"no\"]");

        sitting.restart();
        sitting.recover("all");
        sitting.send(Event::Act(Action::Play(PlayAction::SkipToEnd)));
        has(sitting.status(), "Aquí habías dejado la partida");
        assert_eq!((sitting.view().board, sitting.view().moves), (left.board, left.moves));
        sitting.send(Event::GoTo(8));
        sitting.save("end");
        assert!(!sitting.read("end.dam").contains("StepsShown"));
    }
}

#[test]
fn export_keeps_undone_moves() {
    let mut sitting = Sitting::playing(two_players());
    sitting.play("11-15 23-19");
    sitting.command(Command::Undo);
    sitting.command(Command::Export);
    sitting.name("whole");
    has(sitting.read("whole.pdn"), "1. 11-15 23-19 *");
}

#[test]
fn only_a_game_that_no_file_has_is_said_to_be_about_to_be_lost() {
    let is_asked_about = |sitting: &mut Sitting| {
        sitting.command(Command::Play);
        let dialog = sitting.dialog();
        sitting.click("Cancelar");
        dialog.contains("se perderá")
    };
    let mut sitting = Sitting::playing(two_players());
    sitting.play("11-15");
    assert!(is_asked_about(&mut sitting));
    sitting.save("kept");
    sitting.wait(9);
    sitting.send(Event::GoTo(0));
    sitting.send(Event::GoTo(1));
    sitting.command(Command::Analyse);
    sitting.command(Command::Leave);
    assert!(!is_asked_about(&mut sitting));

    sitting.play("23-19");
    assert!(is_asked_about(&mut sitting));
    sitting.command(Command::Export);
    sitting.name("kept");
    assert!(!is_asked_about(&mut sitting));

    sitting.command(Command::Analyse);
    sitting.command(Command::Comment);
    sitting.send(Event::Comment("nota".into()));
    sitting.command(Command::Leave);
    assert!(is_asked_about(&mut sitting));

    sitting.restart();
    sitting.recover("kept.dam");
    sitting.click("Ir al final");
    assert!(!is_asked_about(&mut sitting));
}

#[test]
fn games_and_pictures_go_to_the_documents_and_the_hidden_folder_is_still_listed() {
    let mut sitting = Sitting::new();
    let hidden = sitting.home.path().join(".local/share/recreo/games");
    store::write(&hidden.join("old.dam"), b"9-13 *").unwrap();
    store::write(&hidden.join("both.dam"), b"10-14 *").unwrap();
    let settings = format!("version = 2\nfolder = {hidden:?}");
    store::write(&sitting.home.path().join(".config/recreo/damas.toml"), settings.as_bytes())
        .unwrap();
    sitting.restart();
    sitting.start(two_players());
    sitting.play("11-15");
    sitting.save("both");
    sitting.send(Event::Picture(b"picture".to_vec()));
    sitting.name("board");
    for file in ["Documents/Recreo/both.dam", "Documents/Recreo/board.png"] {
        assert!(sitting.home.path().join(file).is_file(), "{file}");
    }

    sitting.command(Command::Open);
    let Some((Dialog::Open(form), _)) = sitting.damas.dialog() else { unreachable!() };
    let mut listed = form.files.clone();
    listed.sort();
    assert_eq!(listed, [hidden.join("both.dam").to_str().unwrap(), "both.dam", "old.dam"]);
    for (name, first_move) in listed.iter().zip(["10-14", "11-15", "9-13"]) {
        sitting.recover(name);
        sitting.click("Ir al final");
        assert_eq!(sitting.moves(), [first_move]);
    }
}

#[test]
fn open_takes_only_dam_and_pdn_and_the_library_takes_any_name() {
    let mut sitting = Sitting::new();
    for name in ["tarea.txt", "tarea", "juego.dam.bak"] {
        sitting.write(name, "11-15 *");
        sitting.recover(name);
        has(sitting.dialog(), &format!("«{name}»: el nombre debe terminar en .dam o .pdn"));
        sitting.click("Cancelar");
        sitting.send(Event::Open(sitting.path(name)));
        has(sitting.dialog(), "debe terminar en .dam o .pdn");
        sitting.click("Cancelar");
    }
    sitting.write("tarea.dam", "9-13 *");
    sitting.write("OTRA.PDN", "9-13 *");
    for name in ["tarea", "OTRA.PDN"] {
        sitting.recover(name);
        sitting.click("Ir al final");
        assert_eq!(sitting.moves(), ["9-13"]);
    }
    sitting.command(Command::Library);
    sitting.name("tarea.txt");
    sitting.work();
    has(sitting.panel(), "1. 11-15");
}

#[test]
fn a_list_and_a_replay_count_moves_as_they_are_numbered() {
    let mut sitting = Sitting::new();
    sitting.open_text(&format!(
        "[Event \"a\"] {EIGHT_PLIES} * [Event \"b\"] 11-15 * [Event \"c\"] * [FEN \"W:W29:B4\"] 29-25 4-8 *"
    ));
    let Some((Dialog::Pick(PickForm { games, .. }), _)) = sitting.damas.dialog() else {
        unreachable!()
    };
    let counts: Vec<_> =
        games.listings.iter().map(|game| sitting.say(&game.description())).collect();
    assert_eq!(
        counts,
        ["4 jugadas", "1 jugada", "0 jugadas", "2 jugadas"]
            .map(|count| format!("Sin terminar · {count}"))
    );
    sitting.send(Event::PickGame(0));
    sitting.send(Event::GoTo(3));
    assert_eq!((sitting.prompt().as_str(), sitting.view().moves.len()), ("Jugada 2 de 4", 4));
}

#[test]
fn opening_an_archive_does_not_change_where_games_are_saved() {
    let mut sitting = Sitting::new();
    std::fs::write(sitting.home.path().join("archive.pdn"), "[Event \"x\"] *").unwrap();
    sitting.recover("~/archive");
    sitting.save("mine");
    assert!(sitting.path("mine.dam").is_file());
}
