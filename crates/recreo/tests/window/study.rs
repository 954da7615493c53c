//! Damas's study tools, a test for each.

use draughts_study::puzzles;

use crate::desktop::Desktop;

/// White's first move allows a two-for-one.
pub const SHOT: &str = "[Black \"Ana\"][White \"Beto\"][FEN \"W:W23,25,28,32:B7,10,14,15\"] 25-22 14-18 23x14 10x17x26 1-0";

pub fn damas(game: Option<&str>) -> Desktop {
    let mut desktop = Desktop::new(960, 720);
    let file = game.map(|text| desktop.write("game.pdn", text));
    desktop.launch(&[file.as_deref().unwrap_or("damas")], "Damas Inglesas");
    desktop.see("Barra de menús");
    desktop
}

#[test]
fn a_hint_names_the_piece_and_then_the_move() {
    let desktop = damas(Some("[FEN \"B:W22,23,28,32:B7,10,14,15\"] *"));
    desktop.click("Pista");
    desktop.see("mueve la ficha marcada");
    desktop.keys("ctrl+h");
    desktop.see("Pista: sigue la flecha");
}

#[test]
fn a_review_finds_the_blunder_on_its_graph_and_offers_another_try() {
    let desktop = damas(Some(SHOT));
    desktop.click("Revisar");
    desktop.see("¿Encuentras una mejor?");
    desktop.click("Revisión");
    desktop.keys("Home");
    desktop.see("1 error grave");
    desktop.click_within("Gráfica de la evaluación", 0.27);
    desktop.see("Esta jugada cae en una trampa: el rival entrega una ficha y come 2.");
    desktop.click("Ver algo mejor");
    desktop.see("Casilla 22, vacía");
    desktop.click("Jugar desde aquí");
    desktop.play("25-21");
    desktop.see("La computadora ya jugó");
    desktop.click("Volver a la revisión");
    desktop.click("No guardar");
    desktop.see("25-22?? es un error grave");
}

#[test]
fn the_analysis_board_takes_variations_and_comments_and_gives_files_and_the_clipboard() {
    let desktop = damas(Some("11-15 {viejo} 23-19 1-0"));
    desktop.see("Jugada 0 de 1");
    desktop.keys("ctrl+a");
    desktop.see("profundidad");
    desktop.play("9-13");
    desktop.click("Comentar");
    desktop.see_dialog("Comentario");
    desktop.enter("nuevo");
    desktop.see_dialog("");
    for (keys, dialog) in [("ctrl+e", "Exportar partida"), ("ctrl+shift+s", "Guardar imagen")] {
        desktop.keys(keys);
        desktop.see_dialog(dialog);
        desktop.enter("estudio");
        desktop.see_dialog("");
    }
    let read = |name| std::fs::read(desktop.game_file(name)).unwrap();
    assert!(
        String::from_utf8(read("estudio.pdn")).unwrap().contains("11-15 {viejo} (1. 9-13 {nuevo})")
    );
    assert!(read("estudio.png").starts_with(b"\x89PNG"));
    desktop.keys("ctrl+shift+c Home");
    desktop.see("Casilla 13, vacía");
    desktop.keys("ctrl+v");
    desktop.see("Casilla 13, ficha negra");
}

#[test]
fn a_long_comment_is_edited_in_parts_and_a_long_paste_joins_it_whole() {
    let comment = format!("{}fin", "palabra ".repeat(600));
    let desktop = damas(Some(&format!("{{{comment}}} 11-15 1-0")));
    desktop.see("Jugada 0 de 1");
    desktop.keys("ctrl+a ctrl+c F2");
    desktop.see("Parte 1 de 3");
    desktop.click("Parte siguiente");
    desktop.see("Parte 2 de 3");
    desktop.keys("ctrl+v");
    desktop.see("Parte 2 de 6");
    desktop.enter("X");
    desktop.see_dialog("");
    desktop.keys("ctrl+e");
    desktop.see_dialog("Exportar partida");
    desktop.enter("largo");
    desktop.see("largo.pdn");
    let exported = std::fs::read_to_string(desktop.game_file("largo.pdn")).unwrap();
    assert!(exported.contains(&format!("{{{}X[", "palabra ".repeat(250))), "{exported}");
    assert_eq!(exported.matches("palabra").count(), 1_200);
}

#[test]
fn a_long_game_is_shown_a_page_at_a_time() {
    let game = format!("[FEN \"B:WK32:BK1\"] {} *", "1-5 32-28 5-1 28-32 ".repeat(200));
    let desktop = damas(Some(&game));
    desktop.see("Jugada 0 de 400");
    desktop.keys("ctrl+a");
    desktop.see("Jugadas siguientes");
    desktop.see_no("Jugadas anteriores");
    desktop.keys("End");
    desktop.see("Jugadas anteriores");
    desktop.see_no("Jugadas siguientes");
}

#[test]
fn the_editor_explains_an_impossible_position_and_plays_a_possible_one() {
    let desktop = damas(None);
    desktop.keys("ctrl+shift+n");
    desktop.click("Vaciar");
    desktop.press("10");
    desktop.see("Las blancas no tienen fichas.");
    desktop.click("Poner: reina blanca");
    desktop.press("15");
    desktop.click("Jugar desde aquí");
    desktop.click("Empezar");
    desktop.see_dialog("");
    desktop.play("10x19");
    desktop.see("¡Gana Jugador 1!");
}

#[test]
fn the_library_finds_a_game_and_shows_what_was_played() {
    let desktop = damas(None);
    desktop.write(
        "club.pdn",
        "[Black \"Ana\"] 11-15 23-19 1-0 [Black \"Núñez\"] 11-15 22-18 0-1 [Black \"Eva\"] 21-17 *",
    );
    desktop.keys("ctrl+b");
    desktop.see_dialog("Biblioteca");
    desktop.enter("club");
    desktop.click("Dañadas");
    desktop.see("21-17");
    desktop.click("Todas");
    desktop.enter("NUNEZ");
    desktop.click("11-15, partidas: 2. Ganan las negras 1, tablas 0, ganan las blancas 1.");
    desktop.see("23-19, partidas: 1.");
    desktop.click("Siguiente");
    desktop.see("Casilla 18, ficha blanca");
}

#[test]
fn a_puzzle_refutes_a_wrong_move_and_takes_the_right_ones() {
    let desktop = damas(None);
    let puzzle = puzzles::all().remove(0);
    desktop.keys("ctrl+shift+l");
    desktop.see("Problema 1 de");
    desktop.click("1");
    desktop.see("dificultad 1");
    let wrong =
        puzzle.position.legal_moves().into_iter().find(|&other| other != puzzle.solution[0]);
    desktop.play(&wrong.unwrap().to_string());
    desktop.click("Intentar de nuevo");
    desktop.see_no("Esa no era");
    for turn in puzzle.solution.chunks(2) {
        desktop.play(&turn[0].to_string());
        turn.get(1).inspect(|reply| desktop.see(&format!("Casilla {}, vacía", reply.from())));
    }
    desktop.see("Llevas 1 de");
}

#[test]
fn a_lesson_is_played_on_the_board_and_leads_to_the_next() {
    let desktop = damas(None);
    desktop.click("Aprender a jugar");
    desktop.see("Lección 1 de 16");
    desktop.play("11-15");
    desktop.see("Casilla 20, ficha blanca");
    desktop.play("8-11");
    desktop.click("Siguiente");
    desktop.see("Lección 2 de 16");
    desktop.play("10x19");
    desktop.see("Llevas 2 de 16");
}
