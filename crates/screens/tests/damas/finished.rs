//! A game that has ended stays within reach.

use screens::damas::*;

use crate::sitting::*;

/// Beto has just lost to a two-for-one that he allowed.
fn after_a_loss() -> Sitting {
    let mut sitting = Sitting::at("W:W23,25,28,32:B7,10,14,15", "");
    sitting.play("25-22 14-18 23x14 10x17x26");
    sitting.command(Command::Resign);
    sitting.click("Rendirse");
    sitting
}

/// Opens the list of finished games, and gives its rows.
fn finished(sitting: &mut Sitting) -> Vec<String> {
    sitting.command(Command::Finished);
    sitting.work();
    let Some((Dialog::Pick(games, _), _)) = sitting.damas.dialog() else { return Vec::new() };
    let row = |game: &Listing| format!("{}: {}", game.title, sitting.say(&game.description()));
    games.listings.iter().map(row).collect()
}

const LOSS: &str = "Ana – Beto: Ganaron las negras · 3 jugadas";

#[test]
fn every_way_of_leaving_a_finished_game_leaves_it_among_the_finished_ones() {
    let ways: [fn(&mut Sitting); 6] = [
        |sitting| sitting.start(two_players()),
        |sitting| sitting.command(Command::Finish),
        |sitting| sitting.command(Command::Quit),
        |sitting| sitting.open_text("9-13 *"),
        |sitting| {
            sitting.send(Event::GoTo(0));
            sitting.play("25-21");
        },
        |_killed| {},
    ];
    for leave in ways {
        let mut sitting = after_a_loss();
        sitting.click("Ver el tablero");
        leave(&mut sitting);
        sitting.restart();
        assert_eq!(finished(&mut sitting), [LOSS]);
        sitting.send(Event::PickGame(0));
        sitting.click("Ir al final");
        assert_eq!((sitting.prompt().as_str(), sitting.moves().len()), ("¡Gana Ana!", 4));
    }
}

#[test]
fn the_newest_finished_game_is_first_and_looking_through_one_adds_none() {
    let mut sitting = Sitting::new();
    assert!(finished(&mut sitting).is_empty());
    has(sitting.status(), "Todavía no ha terminado ninguna partida.");

    let mut sitting = after_a_loss();
    sitting.click("Jugar de nuevo");
    sitting.start(two_players());
    has(sitting.status(), "La partida anterior quedó en Herramientas › Partidas terminadas.");
    sitting.command(Command::OfferDraw);
    sitting.click("Aceptar");
    sitting.click("Ver el tablero");
    sitting.command(Command::Undo);
    sitting.command(Command::Redo);
    sitting.open_text("11-15 1-0");
    sitting.click("Ir al final");
    assert_eq!(finished(&mut sitting), ["Ana – Beto: Tablas · 0 jugadas", LOSS]);
}

#[test]
fn another_try_leads_back_to_the_review_which_is_also_kept_with_the_game() {
    let mut sitting = after_a_loss();
    sitting.click("Revisar");
    sitting.work();
    sitting.choose("Siguiente error");
    let review = sitting.panel();
    for tries in ["", "25-21"] {
        sitting.choose("Reintentar desde aquí");
        assert_eq!(sitting.status(), "Turno de Beto (blancas)");
        sitting.play(tries);
        sitting.click("Volver a la revisión");
        if !tries.is_empty() {
            sitting.click("No guardar");
        }
        assert_eq!(sitting.panel(), review);
    }
    sitting.choose("Reintentar desde aquí");
    sitting.restart();
    assert_eq!(finished(&mut sitting), [LOSS]);
    sitting.send(Event::PickGame(0));
    sitting.command(Command::Analyse);
    has(sitting.panel(), "25-22??");
}

#[test]
fn notes_on_a_finished_game_are_kept_with_it_unasked() {
    let mut sitting = after_a_loss();
    sitting.click("Ver el tablero");
    sitting.command(Command::Analyse);
    sitting.command(Command::Comment);
    sitting.send(Event::Comment("no lo vi".into()));
    sitting.command(Command::Quit);
    assert!(sitting.closed());
    sitting.restart();
    assert_eq!(finished(&mut sitting), [LOSS]);
    sitting.send(Event::PickGame(0));
    sitting.command(Command::Analyse);
    has(sitting.panel(), "no lo vi");
}

#[test]
fn a_finished_game_that_cannot_be_kept_or_read_is_reported() {
    let mut sitting = after_a_loss();
    sitting.click("Jugar de nuevo");
    sitting.start(two_players());
    let folder = sitting.home.path().join(".local/share/recreo/finished");
    std::fs::write(folder.join("00002.dam"), "").unwrap();
    assert_eq!(
        finished(&mut sitting),
        [": «00002.dam» no contiene ninguna partida de damas.", LOSS]
    );
    sitting.click("Cancelar");

    std::fs::remove_dir_all(&folder).unwrap();
    std::fs::write(&folder, "a file where a folder should be").unwrap();
    sitting.command(Command::Resign);
    sitting.click("Rendirse");
    has(sitting.warnings(), "Expórtala para no perderla.");
}
