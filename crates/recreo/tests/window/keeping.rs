//! What outlives the program, and what happens when nothing can be kept.

use crate::desktop::Desktop;
use crate::scenes::city;

const AWKWARD: &str = "<b>A&amp;\"{x}\\ 🙂";

#[test]
fn after_a_kill_enter_takes_up_each_game_where_it_was() {
    let mut desktop = Desktop::new(800, 600);
    let escaped = AWKWARD.replace('\\', "\\\\").replace('"', "\\\"");
    let file =
        desktop.write("a.pdn", &format!("[Black \"{escaped}\"][White \"{}\"] *", "W".repeat(200)));
    desktop.launch(&[&file], "Damas Inglesas");
    desktop.see("Barra de menús");
    desktop.see(&format!("Turno de {AWKWARD}"));
    desktop.play("11-15");
    desktop.until("the move in the database", |_| desktop.stores("11-15"));
    desktop.launch(&["damas"], "Damas Inglesas");
    desktop.see("Barra de menús");
    desktop.see(&format!("{AWKWARD} y WWW"));
    let (left, top, width, height) = desktop.bounds("Descartar", |name| name == "Descartar");
    assert!(left + width <= 800 && top + height <= 600);
    desktop.keys("Return");
    desktop.see("Turno de WWW");
    desktop.keys("ctrl+d");
    desktop.see_dialog("¿Tablas?");
    desktop.keys("Escape");
    desktop.see(&format!("{AWKWARD} no aceptó"));

    desktop.install_apocalipsis();
    desktop.launch(&["apocalipsis", "--city", &city("T.........")], "Apocalipsis");
    desktop.see("fila 10, columna 1");
    desktop.keys("Up Right");
    let left = "SELECT 1 FROM unfinished_cities WHERE keys = ?";
    desktop.until("the steps in the database", |_| desktop.has_row(left, "UR"));
    desktop.launch(&["apocalipsis"], "Apocalipsis");
    desktop.see("Vuelve a donde quedaste");
    desktop.keys("Return");
    desktop.see("fila 9, columna 2");
}

#[test]
fn each_warning_is_shown_in_turn_and_only_once() {
    let mut desktop = Desktop::new(800, 600);
    store::write(&desktop.file(".config/recreo/damas.toml"), b"").unwrap();
    store::write(&desktop.file(".local/share/recreo/damas-unfinished.toml"), b"version = 9")
        .unwrap();
    let file = desktop.write("a.pdn", "[Event \"x\"] *");
    desktop.launch(&[&file], "Damas Inglesas");
    desktop.see("Barra de menús");
    desktop.see("Turno de");
    desktop.see("viene de un Recreo más reciente");
    desktop.keys("ctrl+l");
    desktop.see("comes from a newer Recreo");
    desktop.keys("ctrl+l");
    desktop.see("viene de un Recreo más reciente");
    desktop.keys("alt+o");
    desktop.see("damas.damaged-1");
    desktop.keys("alt+o");
    desktop.see_no("damas.damaged-1");
    desktop.play("11-15");
    desktop.see("Casilla 15, ficha negra");
    desktop.see_no("más reciente");
}

#[test]
fn unfinished_games_are_listed_and_a_finished_one_is_kept() {
    let mut desktop = Desktop::new(800, 600);
    for (name, opening) in [("Ana", "9-13"), ("Eva", "11-15")] {
        let file = desktop.write("a.pdn", &format!("[Black \"{name}\"][White \"Beto\"] *"));
        desktop.launch(&[&file], "Damas Inglesas");
        desktop.see("Barra de menús");
        desktop.see(&format!("Turno de {name}"));
        desktop.play(opening);
        desktop.until("the move in the database", |_| desktop.stores(opening));
    }
    desktop.launch(&["damas"], "Damas Inglesas");
    desktop.see("Barra de menús");
    desktop.see("2 partidas sin terminar");
    desktop.click_starting("Ana – Beto, 1 jugada");
    desktop.see("Casilla 13, ficha negra");
    desktop.keys("Return");
    desktop.see("Turno de Beto");
    desktop.keys("ctrl+r");
    desktop.click("Rendirse");
    desktop.see_dialog("¡Gana Ana!");
    desktop.until("the game in the database", |_| {
        desktop.has_row("SELECT 1 FROM games WHERE black = ?", "Ana")
    });

    desktop.launch(&["damas"], "Damas Inglesas");
    desktop.see("Eva y Beto llevaban");
    desktop.see("Barra de menús");
    desktop.keys("ctrl+shift+o");
    desktop.see("Ganaron las negras");
    desktop.click("Abrir");
    desktop.click("Ir al final");
    desktop.see("¡Gana Ana!");
}

#[test]
fn a_game_is_saved_in_the_documents_that_the_desktop_names() {
    let mut desktop = Desktop::new(800, 600);
    let folders = b"XDG_DOCUMENTS_DIR=\"$HOME/Documentos\"\n";
    store::write(&desktop.file(".config/user-dirs.dirs"), folders).unwrap();
    desktop.launch(&[&desktop.write("a.pdn", "[Event \"x\"] *")], "Damas Inglesas");
    desktop.see("Barra de menús");
    desktop.see("Turno de");
    desktop.keys("ctrl+s");
    desktop.see("~/Documentos/Recreo");
    desktop.enter("tarde");
    desktop.see("se guardó como");
    assert!(desktop.file("Documentos/Recreo/tarde.dam").is_file());
}
