//! What the window says of the text that it passed over or corrected.

use screens::damas::*;

use crate::sitting::*;

const WON_BY_BLACK: &str = "[Result \"0-1\"] [FEN \"B:W15:B10\"] 1. 10x19 *\n";

fn pasting(text: &str) -> Sitting {
    let mut sitting = Sitting::new();
    sitting.send(Event::Pasted(text.into()));
    sitting
}

#[test]
fn text_outside_the_games_is_reported_however_a_file_is_opened() {
    for command in [Command::Open, Command::Library] {
        for games in 1..=2 {
            let clean = "[Black \"Ana\"] 11-15 *\n".repeat(games);
            let mut sitting = Sitting::new();
            sitting.open_for(command, &clean);
            assert_eq!(sitting.warnings(), "");
            let mut sitting = Sitting::new();
            sitting.open_for(command, &format!("Mi cuaderno\n{clean}Fin"));
            has(sitting.warnings(), "«given.pdn»: No se leyeron 2 líneas");
            has(sitting.warnings(), "«Mi cuaderno»");
        }
    }
}

#[test]
fn a_result_that_the_board_contradicts_is_corrected_in_the_list_and_told_on_opening() {
    let mut sitting = Sitting::new();
    sitting.open_for(Command::Library, WON_BY_BLACK);
    assert_eq!(sitting.warnings().lines().count(), 1);
    has(sitting.warnings(), "en el tablero ganan las negras");

    let mut sitting = Sitting::new();
    sitting.open_for(Command::Library, &WON_BY_BLACK.repeat(3));
    let Some((Dialog::Pick(PickForm { games, .. }), _)) = sitting.damas.dialog() else {
        unreachable!()
    };
    assert_eq!(games.search("", Filter::WonBy(draughts::Side::Black)).len(), 3);
    has(sitting.warnings(), "otras 2 partidas");
    sitting.send(Event::PickGame(2));
    has(sitting.warnings(), "«given.pdn», partida 3: El resultado anotado es «0-1»");
}

#[test]
fn a_file_that_does_not_decode_says_so() {
    let unmarked: Vec<u8> = "11-15 23-19 *".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let mut sitting = Sitting::new();
    store::write(&sitting.path("wide.pdn"), &unmarked).unwrap();
    sitting.recover("wide.pdn");
    has(sitting.dialog(), "UTF-16 sin marca");

    let mut sitting = Sitting::new();
    store::write(&sitting.path("cut.pdn"), b"\xEF\xBB\xBF[Black \"Jos\xE9\"] 11-15 *").unwrap();
    sitting.recover("cut.pdn");
    has(sitting.warnings(), "Algunas letras no se pudieron leer bien");
}

#[test]
fn a_paste_gives_the_remarks_that_a_file_would() {
    has(pasting(WON_BY_BLACK).warnings(), "En lo que pegaste: El resultado anotado es «0-1»");
    has(pasting("Mira esta partida\n1. 11-15 23-19").warnings(), "«Mira esta partida»");
}

#[test]
fn a_pasted_position_is_the_start_of_the_moves_under_it() {
    let mut sitting = pasting("B:W15,32:B1,10\n1. 10x19 32-27");
    sitting.command(Command::Last);
    assert_eq!((sitting.occupied(), sitting.warnings()), (vec![1, 19, 27], String::new()));
}

#[test]
fn a_paste_that_was_meant_for_a_game_or_a_position_is_told_its_fault() {
    for (text, fault) in [
        ("B:W33:B1", "33"),
        ("B:W33:B1\n1. 1-5", "33"),
        ("B:W32:B1\n1. 1-9", "1-9"),
        ("Black: 1, 2, 3. White: 30, 31, 32.\n1. 1-5", "FEN"),
        ("Hola, ¿cómo estás?", "no es una partida ni una posición"),
    ] {
        has(pasting(text).status(), fault);
    }
}
