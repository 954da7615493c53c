//! Playing against the computer.

use screens::damas::*;

use crate::sitting::*;

#[test]
fn it_replies_and_the_person_cannot_move_for_it() {
    let mut sitting = Sitting::playing(against_computer());
    sitting.play("11-15 22-18");
    assert_eq!(sitting.status(), "La computadora está pensando… | Es el turno de la computadora.");
    sitting.work();
    assert_eq!(sitting.moves().len(), 2);
    assert_eq!(sitting.status(), "Turno de Ana (negras) | La computadora ya jugó.");
}

#[test]
fn undo_new_game_recover_and_quit_cancel_the_search_and_drop_its_answer() {
    let interruptions: [fn(&mut Sitting); 4] = [
        |sitting| sitting.command(Command::Undo),
        |sitting| {
            sitting.command(Command::Play);
            sitting.click("No guardar");
            sitting.start(against_computer());
        },
        |sitting| {
            sitting.open_text(&format!("{AGAINST_COMPUTER} *"));
            sitting.click("No guardar");
        },
        |sitting| {
            sitting.command(Command::Quit);
            sitting.click("No guardar");
            sitting.start(against_computer());
        },
    ];
    for interrupt in interruptions {
        let mut sitting = Sitting::playing(against_computer());
        sitting.play("11-15");
        let old = sitting.jobs.remove(0);
        interrupt(&mut sitting);
        assert!(old.is_cancelled());
        sitting.play("9-13");
        sitting.send(old.run().into());
        assert_eq!(sitting.moves(), ["9-13"]);
        sitting.work();
        assert_eq!(sitting.moves().len(), 2);
    }
}

#[test]
fn it_thinks_again_after_a_dialog() {
    let mut sitting = Sitting::playing(Setup { first_starts: false, ..against_computer() });
    sitting.command(Command::About);
    sitting.work();
    assert!(sitting.moves().is_empty());
    sitting.click("Cerrar");
    sitting.work();
    assert_eq!(sitting.moves().len(), 1);
}

#[test]
fn no_search_starts_once_it_has_lost_its_last_piece() {
    let mut sitting = Sitting::at("B:W15:B10", AGAINST_COMPUTER);
    sitting.play("10x19");
    assert!(sitting.jobs.is_empty());
    has(sitting.dialog(), "¡Gana Ana! | La computadora se quedó sin fichas.");
}

#[test]
fn it_answers_a_draw_offer_by_how_it_stands() {
    let offer = |fen| {
        let mut sitting = Sitting::at(fen, AGAINST_COMPUTER);
        sitting.command(Command::OfferDraw);
        sitting.work();
        sitting.status()
    };
    assert_eq!(
        offer("B:W25-32:B1-4"),
        "Turno de Ana (negras) | La computadora no aceptó las tablas."
    );
    assert_eq!(offer("B:W29-32:B1-8"), "Tablas");
}

#[test]
fn the_person_resigns_even_on_its_turn() {
    let mut sitting = Sitting::playing(against_computer());
    sitting.play("11-15");
    sitting.command(Command::Resign);
    sitting.click("Rendirse");
    sitting.work();
    has(sitting.dialog(), "¡Gana la computadora!");
}

#[test]
fn told_to_move_now_it_plays_what_it_has() {
    let mut sitting =
        Sitting::playing(Setup { level: 8, first_starts: false, ..against_computer() });
    sitting.command(Command::MoveNow);
    assert!(sitting.jobs[0].is_cancelled());
    sitting.work();
    assert_eq!(sitting.moves().len(), 1);
    assert!(!sitting.damas.allows(Command::MoveNow));
}

#[test]
fn its_openings_vary_from_game_to_game() {
    let mut sitting = Sitting::new();
    let mut openings = std::collections::HashSet::new();
    for _ in 0..12 {
        sitting.start(Setup { first_starts: false, ..against_computer() });
        sitting.work();
        openings.insert(sitting.moves());
        sitting.command(Command::Play);
        sitting.click("No guardar");
    }
    assert!(openings.len() > 1);
}

#[test]
fn small_tables_appear_unasked_and_larger_ones_are_built_on_request_and_mended() {
    let mut sitting = Sitting::playing(Setup { first_starts: false, ..against_computer() });
    let folder = store::Store::under(sitting.home.path()).endgames_folder();
    sitting.work();
    assert!(folder.join("2v2.table").exists());
    sitting.command(Command::Endgames);
    sitting.click("Hasta 6 fichas");
    assert_eq!(sitting.view().building, Some(0.0));
    sitting.command(Command::Endgames);
    sitting.click("Detener");
    sitting.work();
    assert_eq!((sitting.view().building, folder.join("4v1.table").exists()), (None, false));

    std::fs::write(folder.join("3v2.table"), "damaged").unwrap();
    sitting.restart();
    sitting.start(against_computer());
    sitting.command(Command::Hint);
    sitting.work();
    assert!(
        sitting.effects.iter().any(
            |effect| matches!(effect, Effect::Warn(why) if sitting.say(why).contains("dañada"))
        )
    );
    sitting.command(Command::Endgames);
    has(sitting.dialog(), "hasta 5 fichas");
}

#[test]
fn each_of_the_eight_levels_can_be_chosen_and_is_named_beside_the_board() {
    let names = "Principiante Fácil Aprendiz Aficionado Medio Avanzado Difícil Maestro";
    for (level, name) in (1..).zip(names.split(' ')) {
        let sitting = Sitting::playing(Setup { level, ..against_computer() });
        let detail = sitting.say(&sitting.view().seats.unwrap()[0].detail);
        assert_eq!(detail, format!("Blancas · {name}"));
    }
}
