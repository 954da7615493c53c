//! The coach of Damas: moments, warnings, worksheets, details, and stepping through a game.

use crate::study::{SHOT, damas};

#[test]
fn a_moment_asks_for_the_better_move_and_then_plays_the_punishment_out_by_itself() {
    let desktop = damas(Some(SHOT));
    desktop.click("Revisar");
    desktop.click("Blancas");
    desktop.see("¿Encuentras una mejor?");
    desktop.play("25-22");
    desktop.see("Esa es la que se jugó");
    desktop.play("25-21");
    desktop.click("Ver por qué");
    desktop.see("Casilla 26, ficha negra");
    desktop.see("Casilla 25, ficha blanca");
}

#[test]
fn the_coach_is_chosen_under_more_options_which_then_stay_open() {
    let desktop = damas(None);
    desktop.keys("ctrl+n");
    desktop.click("Más opciones");
    desktop.click_starting("Un entrenador");
    desktop.click("Empezar");
    desktop.see_dialog("");
    desktop.play("9-14");
    desktop.see("La computadora ya jugó");
    desktop.keys("ctrl+z");
    desktop.see("Casilla 14, vacía");
    desktop.keys("ctrl+s");
    desktop.enter("entrenada");
    desktop.see("entrenada.dam");
    assert!(std::fs::read_to_string(desktop.game_file("entrenada.dam")).unwrap().contains("Coach"));
    desktop.keys("ctrl+n");
    desktop.see("Ventaja");
}

#[test]
fn a_worksheet_is_saved_as_a_pdf_with_a_last_sheet_of_answers() {
    let desktop = damas(None);
    desktop.keys("ctrl+p");
    desktop.click("12");
    desktop.click("3");
    desktop.click("Guardar en PDF");
    desktop.see("Nombre del archivo");
    desktop.enter("hoja");
    desktop.see("hoja.pdf");
    let pdf = std::fs::read(desktop.game_file("hoja.pdf")).unwrap();
    assert!(pdf.starts_with(b"%PDF") && pdf.len() > 10_000, "{} bytes", pdf.len());
}

#[test]
fn the_details_of_a_game_are_edited_and_exported() {
    let desktop = damas(Some(SHOT));
    desktop.see("Jugada 0 de");
    desktop.keys("ctrl+a F3");
    desktop.see_dialog("Datos de la partida");
    desktop.click("Tablas");
    desktop.click("Fecha");
    desktop.enter("ayer");
    desktop.see("no es una fecha");
    desktop.enter("2025-3-14");
    desktop.see_dialog("");
    desktop.keys("ctrl+e");
    desktop.see_dialog("Exportar partida");
    desktop.enter("datos");
    desktop.see("datos.pdn");
    let text = std::fs::read_to_string(desktop.game_file("datos.pdn")).unwrap();
    assert!(
        text.contains("[Date \"2025.03.14\"]") && text.contains("[Result \"1/2-1/2\"]"),
        "{text}"
    );
}

#[test]
fn the_arrows_and_the_wheel_step_through_a_game_until_the_cursor_is_in_use() {
    let desktop = damas(Some("11-15 23-19 8-11 22-17 1-0"));
    desktop.see("Jugada 0 de 2");
    desktop.keys("Right");
    desktop.see("Casilla 15, ficha negra");
    desktop.keys("ctrl+a");
    desktop.see("profundidad");
    desktop.press("17");
    desktop.xdotool(&["click", "5"]);
    desktop.see("Casilla 19, ficha blanca");
    desktop.keys("Left");
    desktop.see("Casilla 19, vacía");
    desktop.keys("Up Left Left Next");
    desktop.see("Casilla 19, ficha blanca");
}
