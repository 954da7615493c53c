//! The main flows of Damas.

use crate::desktop::Desktop;
use crate::scenes::SHORT_GAME;

fn damas_on(mut desktop: Desktop, file: Option<&str>) -> Desktop {
    let path = file.map(|text| desktop.write("given.pdn", text));
    let arguments: Vec<_> = ["damas"].into_iter().chain(path.as_deref()).collect();
    desktop.launch(&arguments, "Damas Inglesas");
    desktop.see("Barra de menús");
    desktop
}

fn damas(file: Option<&str>) -> Desktop {
    damas_on(Desktop::new(800, 600), file)
}

#[test]
fn two_people_play_a_whole_game_and_the_winner_enters_the_table() {
    let desktop = damas(None);
    desktop.click("Jugar");
    desktop.click("Jugador vs Jugador");
    desktop.click("Nombre del jugador 1");
    desktop.enter("<b>Ana & co");
    desktop.see("Turno de <b>Ana & co (negras)");
    desktop.play(SHORT_GAME);
    desktop.see_dialog("¡Gana <b>Ana & co!");
    desktop.see("Fichas comidas: 12");
    desktop.see("Entraste en los mejores tiempos");
    desktop.click("Ver el tablero");
    desktop.click("Deshacer");
    desktop.see("Casilla 25, ficha blanca");
    desktop.click("Rehacer");
    desktop.see("Casilla 21, reina negra");
    desktop.keys("ctrl+m");
    desktop.see("contra Jugador 2");
}

#[test]
fn a_game_against_the_computer_is_saved_on_closing_and_recovered() {
    let mut desktop = damas(None);
    desktop.keys("ctrl+n");
    desktop.see_dialog("Nueva partida");
    desktop.keys("Return");
    desktop.see("Turno de Jugador 1");
    desktop.carry("11", "15");
    desktop.xdotool(&["mouseup", "1"]);
    desktop.see("La computadora ya jugó");
    desktop.click("Cerrar");
    desktop.see_dialog("¿Guardar la partida?");
    desktop.keys("Return");
    desktop.see_dialog("Guardar partida");
    desktop.enter("a:b");
    desktop.see("no puede llevar «:»");
    desktop.enter("tarde");
    desktop.see_exit();
    assert!(desktop.game_file("tarde.dam").is_file());

    let desktop = damas_on(desktop, None);
    desktop.keys("ctrl+o");
    desktop.see_dialog("Recuperar partida");
    desktop.enter("noche");
    desktop.see("«noche» no existe");
    desktop.enter("tarde");
    desktop.see("Jugada 0 de 1");
    desktop.keys("Return");
    desktop.see("Casilla 15, ficha negra");
    desktop.press("1");
    desktop.see("ya puedes continuar");
    desktop.see("Blancas · Principiante");
    desktop.keys("ctrl+s");
    desktop.see_dialog("Guardar partida");
    desktop.enter("tarde");
    desktop.see_dialog("¿Reemplazar el archivo?");
    desktop.click("Reemplazar");
    desktop.see("se guardó como «tarde.dam»");
}

#[test]
fn the_keyboard_alone_plays_and_uses_the_menus() {
    let desktop = damas(Some("[Black \"Ana\"][White \"Beto\"] *"));
    desktop.see("Turno de Ana");
    desktop.keys("Return Up Return");
    desktop.see("Casilla 15, ficha negra");
    desktop.keys("Up Up space Down Right Right space");
    desktop.see("se mueven una casilla en diagonal");
    desktop.keys("Escape F10");
    desktop.see("Ofrecer tablas");
    desktop.keys("Escape");
    desktop.until("the focus on a square", |nodes| {
        nodes
            .iter()
            .any(|node| node.name.starts_with("Casilla") && desktop.tree.is_focused(node))
            .then_some(())
    });
}

#[test]
fn a_held_enter_does_not_answer_the_result() {
    let desktop = damas(Some("[FEN \"B:W15:B10\"] *"));
    desktop.see("Turno de");
    desktop.keys("Right Return Up Up Left");
    desktop.hold("Return", || desktop.see_dialog("¡Gana Jugador 1!"));
    desktop.click("Ver el tablero");
    desktop.see_dialog("");
}

#[test]
fn a_missed_capture_is_called_and_enter_huffs_the_chosen_piece() {
    let desktop = damas(Some("[CaptureRule \"huff\"][FEN \"B:W14,32:B1,9,10\"] *"));
    desktop.see("Turno de");
    desktop.play("10-15");
    desktop.see("¡Comida por boba!");
    desktop.press("15");
    desktop.keys("Return");
    desktop.see("Casilla 15, vacía");
    desktop.see("Casilla 9, ficha negra");
}

#[test]
fn a_pdn_asks_which_game_and_replays_it() {
    let desktop =
        damas(Some(&format!("[Black \"Other\"] 1. 9-13 *\r\n[Black \"Núñez\"] {SHORT_GAME} 1-0")));
    desktop.see_dialog("Elige una partida");
    desktop.enter("nunez");
    desktop.see("Jugada 0 de 13");
    desktop.click("Siguiente");
    desktop.see("Casilla 16, ficha negra");
    desktop.click("Ir al final");
    desktop.see("¡Gana Núñez!");
    desktop.keys("ctrl+l");
    desktop.see("Núñez wins!");
}

#[test]
fn the_board_flips_and_clicks_follow_it() {
    let desktop = damas(Some("[Event \"x\"] *"));
    desktop.see("Turno de");
    let top_left = desktop.square("32");
    desktop.click("Girar el tablero");
    desktop.until("the flip", |_| (desktop.square("1") == top_left).then_some(()));
    desktop.play("11-15");
    desktop.see("Casilla 15, ficha negra");
}

#[test]
fn the_board_and_every_dialog_fit_a_small_screen() {
    for (width, height) in [(800, 600), (1024, 576)] {
        let desktop = damas_on(Desktop::new(width, height), Some("[Event \"x\"] *"));
        let fits = |(left, top, wide, high): (i32, i32, i32, i32)| {
            left + wide <= width as i32 && top + high <= height as i32
        };
        desktop.see("Turno de");
        assert!(
            fits(desktop.square("1")) && fits(desktop.square("4")) && fits(desktop.square("5"))
        );
        for (keys, button) in [
            ("F1", "Cerrar"),
            ("ctrl+i", "Cerrar"),
            ("ctrl+m", "Cerrar"),
            ("ctrl+o", "Cancelar"),
            ("ctrl+s", "Cancelar"),
            ("ctrl+r", "Cancelar"),
            ("ctrl+d", "Aceptar"),
        ] {
            desktop.keys(keys);
            assert!(
                fits(desktop.bounds(button, |name| name == button)),
                "{keys} at {width}x{height}"
            );
            desktop.keys("Escape");
            desktop.see_dialog("");
        }
        desktop.keys("ctrl+n");
        assert!(fits(desktop.bounds("Empezar", |name| name == "Empezar")));
    }
}
