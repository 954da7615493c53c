//! What the screen says of the story's six rules.

use crate::player::*;

fn told(player: &Player) -> String {
    player.city().narration.iter().map(say).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_storys_things_are_told_and_counted() {
    let mut player = Player::in_city("E.......HM/........../M...F...../...~TB....");
    let start = told(&player);
    for part in [
        "Arriba: foto.",
        "Izquierda: mangos.",
        "Derecha: bengala.",
        "Falta una foto.",
        "Falta liberar a una vecina.",
        "el hechicero: fila 7, columna 9.",
    ] {
        assert!(start.contains(part), "{start} lacks {part}");
    }
    player.walk("RUL");
    let left: Vec<_> = player.city().things_left.iter().map(say).collect();
    assert_eq!(
        left,
        ["Falta liberar a una vecina.", "A la bengala le queda humo para 2 casillas."]
    );
}

#[test]
fn a_shut_way_out_and_the_sorcerers_catch_each_say_why() {
    let mut player = Player::in_city("T.F.......");
    player.walk("UUUUUUUUU");
    player.hears("sin tomar todas las fotos");
    assert!(told(&player).contains("Arriba: la salida, todavía cerrada."));

    let mut player = Player::in_city("T.H.......");
    assert!(told(&player).contains("Derecha: el hechicero alcanzaría a Tom."));
    player.walk("R");
    assert!(say(&player.city().story).starts_with("El hechicero alcanzó"));
}
