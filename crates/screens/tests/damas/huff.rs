//! Comida por boba.

use draughts::Squares;
use screens::damas::*;

use crate::sitting::*;

const TWO_CAN_CAPTURE: &str = "B:W14,32:B1,9,10";

fn after_the_miss(tags: &str) -> Sitting {
    let mut sitting = Sitting::at(TWO_CAN_CAPTURE, &format!("{HUFF}{tags}"));
    assert!(sitting.view().board.marked.is_empty(), "nothing warns beforehand");
    sitting.play("10-15");
    sitting
}

#[test]
fn the_referee_calls_it_and_shows_the_missed_jumps() {
    let mut sitting = after_the_miss("");
    let board = sitting.view().board;
    assert_eq!(sitting.prompt(), "¡Comida por boba!");
    assert_eq!(
        (board.marked, format!("{:?}", board.arrows).as_str()),
        (Squares::numbered(&[9, 15]), "[[9, 18], [10, 17]]")
    );
    sitting.play("32-28");
    has(sitting.status(), "Decide Beto | Primero hay que decidir");
    assert!(!sitting.damas.allows(Command::Resign));
}

#[test]
fn the_opponent_huffs_the_piece_of_their_choice_and_then_moves() {
    let mut sitting = after_the_miss("");
    sitting.press(&[15]);
    let prompt = sitting.view().prompt.unwrap();
    assert!(prompt.takes_enter && sitting.say(&prompt.buttons[0].0) == "Comer por boba");
    sitting.click("Comer por boba");
    assert_eq!(
        (sitting.occupied(), sitting.view().seats.unwrap()[0].captured),
        (vec![1, 9, 14, 32], 1)
    );
    has(sitting.status(), "Turno de Beto");
    sitting.command(Command::Undo);
    assert_eq!(sitting.occupied(), [1, 9, 10, 14, 32]);
    sitting.command(Command::Redo);
    assert_eq!(sitting.occupied(), [1, 9, 14, 32]);
}

#[test]
fn the_opponent_may_compel_or_let_it_pass() {
    let mut compelled = after_the_miss("");
    compelled.click("Obligar a comer");
    compelled.play("10-15");
    has(compelled.status(), "Turno de Ana (negras) | Es obligatorio comer");
    compelled.press(&[17]);
    assert_eq!(compelled.moves(), ["10x17"]);

    let mut passed = after_the_miss("");
    passed.click("Dejar pasar");
    assert_eq!((passed.occupied(), passed.prompt().as_str()), (vec![1, 9, 14, 15, 32], ""));
}

#[test]
fn the_computer_waits_until_the_person_has_seen_the_missed_jump() {
    let mut sitting = after_the_miss(AGAINST_COMPUTER);
    assert!(sitting.jobs.is_empty() && !sitting.view().board.arrows.is_empty());
    sitting.press(&[9]);
    has(sitting.status(), "Presiona «Entendido»");
    sitting.click("Entendido");
    sitting.work();
    has(sitting.status(), "La computadora quitó la ficha");
    assert_eq!(sitting.moves().len(), 2);
    sitting.command(Command::Undo);
    assert_eq!(sitting.occupied(), [1, 9, 10, 14, 32]);
}

#[test]
fn a_pending_choice_is_still_pending_after_save_and_recover() {
    let mut sitting = after_the_miss("");
    sitting.save("pending");
    sitting.restart();
    sitting.recover("pending");
    sitting.click("Siguiente");
    assert_eq!(sitting.prompt(), "¡Comida por boba!");
}

#[test]
fn the_words_point_at_marks_and_a_screen_reader_is_told_their_squares() {
    let mut sitting = Sitting::playing(two_players());
    sitting.play("11-15 22-18 8-11");
    let view = sitting.view();
    assert!(!view.board.numbers);
    assert!(!sitting.say(&view.prompt.unwrap().body).contains(char::is_numeric));
    assert_eq!(sitting.say(&view.board.marks_in_words().unwrap()), "Casillas marcadas: 15.");
    sitting.click("Comer por boba");
    assert!(!sitting.status().contains(char::is_numeric));
    has(sitting.say(&sitting.view().last_move.unwrap()), "Se retiró la ficha de la casilla 15.");

    // Between two pieces, the buttons choose by number.
    let mut sitting = Sitting::at("B:W14,32:B1,9,10", HUFF);
    sitting.play("1-5");
    assert!(sitting.view().board.numbers);
}
