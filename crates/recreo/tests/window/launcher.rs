//! The launcher, the language and the command line.

use crate::desktop::Desktop;

#[test]
fn the_card_opens_damas_after_its_presentation() {
    let mut desktop = Desktop::new(1024, 768);
    desktop.launch(&["--seed", "7"], "Recreo");
    desktop.click("Damas Inglesas");
    desktop.see("No hay partida en curso");
    desktop.see_no("Desarrollado por");
    desktop.focus_window("Damas Inglesas");
    desktop.keys("ctrl+i");
    desktop.see("Desarrollado por Equipo Recreo");
    desktop.keys("ctrl+q");
    desktop.see_no("Tablero");
    desktop.see("Juegos clásicos");
}

#[test]
fn the_language_follows_the_locale_then_the_switch_then_the_option() {
    let mut desktop = Desktop::new(800, 600);
    desktop.launch(&[], "Recreo");
    desktop.see("Juegos clásicos");
    desktop.click("English");
    desktop.see("Classic games");
    desktop.launch(&["damas"], "English Draughts");
    desktop.see("Square 1, black piece");
    desktop.launch(&["damas", "--lang", "es"], "Damas Inglesas");
    desktop.see("Casilla 1, ficha negra");
}

#[test]
fn without_a_display_it_says_so() {
    let output = std::process::Command::new(env!("CARGO_BIN_EXE_recreo"))
        .env_clear()
        .arg("--lang=es")
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("necesita un escritorio gráfico"));
}
