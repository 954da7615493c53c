//! Making moves, and the referee's word on them.

use draughts::Squares;
use screens::damas::*;

use crate::sitting::*;

fn last_slide(sitting: &Sitting) -> String {
    let mut slides = sitting.effects.iter().filter_map(|effect| match effect {
        Effect::Slide(slide) => Some(format!("{:?}", slide.path)),
        _ => None,
    });
    slides.next_back().unwrap_or_default()
}

#[test]
fn a_piece_shows_its_targets_and_the_move_stays_marked() {
    let mut sitting = Sitting::playing(two_players());
    sitting.press(&[10, 11]);
    let board = sitting.view().board;
    assert_eq!((board.selected, board.targets), (Some(square(11)), Squares::numbered(&[15, 16])));
    sitting.press(&[11]);
    assert_eq!(sitting.view().board.selected, None);
    sitting.play("11-15");
    assert_eq!(
        (sitting.view().board.last_move, last_slide(&sitting).as_str()),
        (Squares::numbered(&[11, 15]), "[11, 15]")
    );
    assert_eq!(sitting.status(), "Turno de Beto (blancas)");
    assert_eq!(sitting.say(&sitting.view().board.name(square(15))), "Casilla 15, ficha negra");
}

#[test]
fn the_status_bar_says_why_a_move_was_refused() {
    for (presses, reason) in [
        (&[22][..], "es de tu rival"),
        (&[15], "no hay ninguna ficha"),
        (&[1], "no tiene adónde moverse"),
        (&[11, 0], "casillas oscuras"),
        (&[11, 18], "Solo puedes saltar por encima de una ficha de tu rival"),
        (&[11, 13], "se mueven una casilla en diagonal"),
        (&[11, 22], "está ocupada"),
        (&[11, 15, 24, 20, 15, 11], "Solo una reina"),
    ] {
        let mut sitting = Sitting::playing(two_players());
        sitting.press(presses);
        has(sitting.status(), reason);
        assert!(!sitting.status().contains(char::is_numeric), "the board shows no numbers");
    }
}

#[test]
fn a_capture_that_is_due_is_marked_and_explained() {
    let mut sitting = Sitting::at("B:W14,32:B1,10", "");
    sitting.press(&[1]);
    has(sitting.status(), "Es obligatorio comer. Juega con la ficha marcada.");
    assert_eq!(sitting.view().board.marked, Squares::numbered(&[10]));
    sitting.play("10x17");
    assert_eq!(
        (sitting.occupied(), sitting.view().seats.unwrap().map(|seat| seat.captured)),
        (vec![1, 17, 32], [0, 1])
    );
}

#[test]
fn the_referee_finishes_a_jump_with_one_way_on() {
    let mut sitting = Sitting::at("B:W6,14,16:B2,12", "");
    sitting.press(&[2]);
    sitting.send(Event::Drop(Some(square(9))));
    assert_eq!(
        (sitting.moves(), last_slide(&sitting).as_str()),
        (vec!["2x9x18".into()], "[9, 18]")
    );
}

#[test]
fn either_of_two_routes_can_be_played_and_neither_is_guessed() {
    for (hop, route) in [(9, "2x9x18"), (11, "2x11x18")] {
        let mut sitting = Sitting::at("B:W6,7,14,15:B2", "");
        sitting.press(&[2, 18]);
        has(sitting.status(), "más de un camino");
        sitting.press(&[hop]);
        assert_eq!(sitting.moves(), [route]);
    }
}

#[test]
fn at_a_fork_only_the_jumping_piece_can_go_on() {
    let mut sitting = Sitting::at("B:W6,14,15,32:B1,12", "");
    sitting.press(&[1, 10]);
    assert_eq!(
        (sitting.occupied(), sitting.view().board.targets),
        (vec![10, 12, 14, 15, 32], Squares::numbered(&[17, 19]))
    );
    sitting.press(&[12]);
    has(sitting.status(), "terminar el salto");
    sitting.command(Command::Undo);
    assert_eq!(sitting.occupied(), [1, 6, 12, 14, 15, 32]);
    sitting.press(&[1, 10, 19]);
    assert_eq!(sitting.moves(), ["1x10x19"]);
}

#[test]
fn a_crowning_is_announced() {
    let mut sitting = Sitting::at("B:W26,27:B22", "");
    sitting.play("22x31");
    has(sitting.status(), "¡Ana coronó una reina!");
    assert!(matches!(sitting.effects.last(), Some(Effect::Announce(text)) if text.id == "crowned"));
}

#[test]
fn the_referee_ends_the_game_with_its_reason() {
    let shuffle = "32-27 1-6 27-32 6-1 ".repeat(2);
    for (fen, moves, verdict) in [
        ("B:W29:B18,25", "18-22", "¡Gana Ana! | Beto ya no puede mover ninguna ficha."),
        ("W:W19:B7,15", "19x3", "¡Gana Beto! | Ana se quedó sin fichas."),
        (
            "W:WK32:BK1",
            &shuffle,
            "Tablas | Es un empate, porque el tablero quedó igual tres veces.",
        ),
    ] {
        let mut sitting = Sitting::at(fen, "");
        sitting.play(moves);
        has(sitting.dialog(), verdict);
    }
}
