//! Exporting onto a file that exists.

use draughts::Side;
use draughts::pdn;
use screens::damas::*;

use crate::sitting::*;

/// Exports a game of José's onto a file of these bytes.
fn exporting_onto(bytes: &[u8]) -> Sitting {
    let mut sitting =
        Sitting::playing(Setup { names: ["José".into(), "Beto".into()], ..two_players() });
    sitting.play("11-15");
    store::write(&sitting.path("club.pdn"), bytes).unwrap();
    sitting.command(Command::Export);
    sitting.name("club");
    sitting
}

/// Who has Black in each game of the file.
fn players(sitting: &Sitting) -> Vec<String> {
    let bytes = std::fs::read(sitting.path("club.pdn")).unwrap();
    let black = |tags: &pdn::Tags| tags.player(Side::Black).unwrap_or("?").to_owned();
    pdn::read(&pdn::decode(&bytes))
        .map(|game| game.map_or_else(|bad| black(&bad.tags), |record| black(record.tags())))
        .collect()
}

#[test]
fn exporting_onto_other_games_offers_to_add_and_that_is_the_default() {
    let old = "[Black \"Núñez\"] 9-13 1-0\n";
    let mut sitting = exporting_onto(old.as_bytes());
    let buttons = sitting.damas.dialog().unwrap().0.buttons();
    let default = buttons.iter().find(|button| button.stress == Stress::Suggested).unwrap();
    assert_eq!(sitting.say(&default.label), "Añadir");
    sitting.click("Cancelar");
    assert_eq!(
        (sitting.dialog().as_str(), sitting.read("club.pdn").as_str()),
        ("Exportar partida", old)
    );
    sitting.name("club");
    sitting.click("Añadir");
    has(sitting.status(), "La partida se añadió a «club.pdn».");
    assert!(sitting.read("club.pdn").starts_with(old));
    assert_eq!(players(&sitting), ["Núñez", "José"]);
    sitting.command(Command::Export);
    sitting.name("club");
    sitting.click("Reemplazar");
    assert_eq!(players(&sitting), ["José"]);
}

#[test]
fn adding_harms_no_game_however_the_file_was_saved_or_ends() {
    let utf_16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    for old in [
        b"[Black \"N\xFA\xF1ez\"]\r\n1. 9-13 1-0\r\n".to_vec(),
        utf_16("\u{FEFF}[Black \"Núñez\"] 9-13 1-0"),
        "\u{FEFF}[Black \"Núñez\"] 9-13".into(),
        "[Black \"Núñez\"]".into(),
        "[Black \"Núñez\"] 9-13 9-13".into(),
        "[Black \"Núñez\"] 9-13 {sin cerrar".into(),
        "[Black \"Núñez\"] 9-13 *\r\n\x1A".into(),
    ] {
        let mut sitting = exporting_onto(&old);
        sitting.click("Añadir");
        assert_eq!(players(&sitting), ["Núñez", "José"], "{}", String::from_utf8_lossy(&old));
        assert!(std::fs::read(sitting.path("club.pdn")).unwrap().starts_with(&old));
    }
}

#[test]
fn a_file_whose_encoding_lacks_a_letter_of_the_game_is_left_as_it_was() {
    let russian = b"[Black \"\xC8\xE2\xE0\xED\xEE\xE2 \xCF\xE5\xF2\xF0\"] 9-13 1-0\n";
    let mut sitting = exporting_onto(russian);
    assert_eq!(players(&sitting), ["Иванов Петр"]);
    sitting.click("Añadir");
    has(sitting.dialog(), "Guárdalo como UTF-8");
    assert_eq!(std::fs::read(sitting.path("club.pdn")).unwrap(), russian);
}

#[test]
fn an_earlier_export_of_the_same_game_is_replaced_rather_than_doubled() {
    let mut sitting = exporting_onto(b"");
    sitting.click("Reemplazar");
    sitting.play("23-19");
    sitting.command(Command::Export);
    sitting.name("club");
    has(sitting.dialog(), "¿Reemplazar el archivo?");
}
