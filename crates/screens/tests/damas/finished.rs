//! A game that has ended stays within reach.

use draughts_engine::Level;
use players::damas::Score;
use players::damas::history::{Against, Search};
use screens::damas::*;

use crate::sitting::*;

/// Beto has just lost to a two-for-one that he allowed.
fn after_a_loss() -> Sitting {
    let mut sitting = Sitting::at("W:W23,25,28,32:B7,10,14,15", "");
    sitting.give_tables();
    sitting.play("25-22 14-18 23x14 10x17x26");
    sitting.resign();
    sitting
}

impl Sitting {
    pub fn resign(&mut self) {
        self.command(Command::Resign);
        self.click("Rendirse");
    }

    /// The rows of the list on show that a search finds.
    fn found(&self, search: &Search) -> Vec<String> {
        let Some((Dialog::History(list), _)) = self.damas.dialog() else { return Vec::new() };
        let row = |place: usize| {
            let game = &list.history.games[place];
            let mut words = vec![history_words::title(game), history_words::result(game)];
            words.extend(history_words::details(game));
            words.iter().map(|text| self.say(text)).collect::<Vec<_>>().join(" | ")
        };
        list.history.search(search).into_iter().map(row).collect()
    }

    /// Opens the list of finished games, and gives its rows.
    pub fn finished(&mut self) -> Vec<String> {
        self.command(Command::Finished);
        self.work();
        self.found(&Search::default())
    }

    /// Does something with the game at a place in the list on show.
    fn with_finished(&mut self, place: usize, deed: Deed) {
        let Some((Dialog::History(list), _)) = self.damas.dialog() else { panic!("no list") };
        let game = list.history.games[place].key.clone();
        self.send(Event::History(HistoryAction { deed, game, search: Search::default() }));
        self.work();
    }
}

const LOSS: &str = "Beto | Victoria | 2026-01-02 | 3 jugadas · 00:00";
const ANNOTATED_LOSS: &str = "Beto | Victoria | 2026-01-02 | 3 jugadas · 00:00 | con notas";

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
        assert_eq!(sitting.finished(), [LOSS]);
        sitting.with_finished(0, Deed::Open);
        sitting.click("Ir al final");
        assert_eq!((sitting.prompt().as_str(), sitting.moves().len()), ("¡Gana Ana!", 4));
    }
}

#[test]
fn the_newest_finished_game_is_first_and_looking_through_one_adds_none() {
    let mut sitting = Sitting::new();
    assert!(sitting.finished().is_empty());
    has(sitting.status(), "Ana todavía no tiene partidas terminadas.");

    let mut sitting = after_a_loss();
    sitting.click("Jugar de nuevo");
    sitting.start(two_players());
    has(sitting.status(), "La partida anterior se guardó en Herramientas › Mis partidas.");
    sitting.wait(65);
    sitting.command(Command::OfferDraw);
    sitting.click("Aceptar");
    sitting.click("Ver el tablero");
    sitting.command(Command::Undo);
    sitting.command(Command::Redo);
    sitting.open_text("11-15 1-0");
    sitting.click("Ir al final");
    assert_eq!(sitting.finished(), ["Beto | Tablas | 2026-01-02 | 0 jugadas · 01:05", LOSS]);
}

#[test]
fn the_keys_of_review_and_export_work_while_the_result_is_shown() {
    let mut sitting = after_a_loss();
    let result = sitting.dialog();
    assert!(!sitting.damas.allows(Command::Undo));
    sitting.command(Command::Export);
    has(sitting.dialog(), "Exportar");
    sitting.click("Cancelar");
    assert_eq!(sitting.dialog(), result);
    sitting.command(Command::Review);
    sitting.work();
    assert_eq!(sitting.dialog(), "");
    has(sitting.panel(), "¡Bien jugado!");
}

#[test]
fn another_try_leads_back_to_the_review_which_is_also_kept_with_the_game() {
    let mut sitting = after_a_loss();
    sitting.click("Revisar");
    sitting.work();
    sitting.go_to_first_mistake();
    let review = sitting.panel();
    for tries in ["", "25-21"] {
        sitting.choose("Jugar desde aquí");
        assert_eq!(sitting.status(), "Turno de Beto (blancas)");
        sitting.play(tries);
        sitting.click("Volver a la revisión");
        if !tries.is_empty() {
            sitting.click("No guardar");
        }
        assert_eq!(sitting.panel(), review);
    }
    sitting.choose("Jugar desde aquí");
    sitting.restart();
    assert_eq!(sitting.finished(), [ANNOTATED_LOSS]);
    sitting.with_finished(0, Deed::Open);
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
    assert_eq!(sitting.finished(), [ANNOTATED_LOSS]);
    sitting.with_finished(0, Deed::Open);
    sitting.command(Command::Analyse);
    has(sitting.panel(), "no lo vi");
}

#[test]
fn a_game_is_reviewed_from_the_list_and_keeps_its_review_even_through_a_kill() {
    let mut sitting = after_a_loss();
    sitting.restart();
    sitting.finished();
    sitting.with_finished(0, Deed::Review);
    sitting.choose("Revisión");
    has(sitting.panel(), "25-22??");
    sitting.restart();
    assert_eq!(sitting.finished(), [ANNOTATED_LOSS]);
    sitting.with_finished(0, Deed::Export);
    sitting.name("repaso");
    has(sitting.read("repaso.pdn"), "25-22??");
    has(sitting.dialog(), "Ana ha terminado una partida.");
}

#[test]
fn a_game_is_deleted_only_when_confirmed_and_only_from_the_players_own_list() {
    let mut sitting = Sitting::playing(two_players());
    sitting.resign();
    sitting.click("Ver el tablero");
    sitting.finished();
    sitting.with_finished(0, Deed::Delete);
    sitting.click("Cancelar");
    sitting.with_finished(0, Deed::Delete);
    has(sitting.dialog(), "¿Borrar la partida?");
    sitting.click("Borrar");
    sitting.work();
    has(sitting.status(), "todavía no tiene partidas");
    sitting.home.choose("Beto");
    sitting.restart();
    assert_eq!(sitting.finished(), ["Ana | Victoria | 2026-01-02 | 0 jugadas · 00:00"]);
}

#[test]
fn the_list_is_searched_by_name_and_date_and_filtered_by_result_and_opponent() {
    let mut sitting = Sitting::new();
    let with = |name: &str| Setup { names: ["Ana".into(), name.into()], ..two_players() };
    for (setup, moves) in [
        (with("José Ñáñez"), "11-15"),
        (with("Beto"), ""),
        (Setup { level: 2, ..against_computer() }, ""),
    ] {
        sitting.start(setup);
        sitting.play(moves);
        sitting.resign();
        sitting.click("Ver el tablero");
    }
    sitting.finished();
    let opponents = |words: &str, score, against| {
        let rows = sitting.found(&Search { words: words.into(), score, against });
        rows.iter().map(|row| row.split(" | ").next().unwrap()).collect::<Vec<_>>().join(", ")
    };
    assert_eq!(opponents("NANEZ jose", None, Against::Anybody), "José Ñáñez");
    assert_eq!(opponents("2026.01", None, Against::People), "Beto, José Ñáñez");
    assert_eq!(opponents("2025", None, Against::Anybody), "");
    assert_eq!(opponents("", Some(Score::Lost), Against::Anybody), "Computadora · Fácil, Beto");
    assert_eq!(opponents("", Some(Score::Won), Against::Computer), "");
    let level = |number| Against::Level(Level::new(number).unwrap());
    assert_eq!(
        [2, 3].map(|number| opponents("", None, level(number))),
        ["Computadora · Fácil", ""]
    );
}

#[test]
fn a_finished_game_that_cannot_be_kept_is_reported_and_stays_until_it_can_be() {
    let mut sitting = Sitting::playing(two_players());
    let folder = sitting.home.club.store().data_folder().to_owned();
    let away = folder.with_extension("away");
    sitting.home.club.flush();
    std::fs::rename(&folder, &away).unwrap();
    std::fs::write(&folder, "a file where a folder should be").unwrap();
    sitting.resign();
    sitting.click("Ver el tablero");
    has(sitting.warnings(), "No se pudo escribir");
    assert_eq!(sitting.finished().len(), 1);

    std::fs::remove_file(&folder).unwrap();
    std::fs::rename(&away, &folder).unwrap();
    sitting.restart();
    assert_eq!(sitting.finished().len(), 1);
}

#[test]
fn another_try_at_an_opponents_mistake_is_kept_for_whoever_tried_it_and_is_no_result() {
    let mut sitting = after_a_loss();
    sitting.home.choose("Beto");
    sitting.click("Revisar");
    sitting.work();
    sitting.go_to_first_mistake();
    sitting.choose("Jugar desde aquí");
    sitting.resign();
    sitting.click("Ver el tablero");
    has(sitting.finished().remove(0), "– Beto | Ganaron las negras");
    let results =
        |db: &players::Db<'_>| players::damas::results::by_level(db, &crate::home::name("Beto"));
    assert!(sitting.home.read(results).is_empty());
}
