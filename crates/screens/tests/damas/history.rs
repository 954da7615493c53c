//! Undo and redo.

use screens::damas::*;

use crate::sitting::*;

#[test]
fn undo_and_redo_go_all_the_way_even_after_the_end() {
    let mut sitting = Sitting::playing(two_players());
    assert!(!sitting.damas.allows(Command::Undo));
    sitting.play("11-15 22-18 15x22 25x18");
    sitting.command(Command::Resign);
    sitting.click("Rendirse");
    sitting.click("Ver el tablero");
    let end = sitting.view();
    while sitting.damas.allows(Command::Undo) {
        sitting.command(Command::Undo);
    }
    assert_eq!(
        (sitting.occupied().len(), sitting.status().as_str()),
        (24, "Turno de Ana (negras)")
    );
    while sitting.damas.allows(Command::Redo) {
        sitting.command(Command::Redo);
    }
    assert_eq!(sitting.view(), end);
}

#[test]
fn a_new_move_drops_what_could_be_redone() {
    let mut sitting = Sitting::playing(two_players());
    sitting.play("11-15 22-18 15x22");
    sitting.send(Event::GoTo(1));
    sitting.play("24-20");
    assert_eq!(sitting.moves(), ["11-15", "24-20"]);
    assert!(!sitting.damas.allows(Command::Redo));
}

#[test]
fn looking_at_an_earlier_move_earns_no_mark_unless_play_goes_on_from_there() {
    let is_marked = |sitting: &mut Sitting| {
        sitting.command(Command::CopyGame);
        matches!(sitting.effects.pop(), Some(Effect::Copy(game)) if game.contains("[Assisted \"yes\"]"))
    };
    let mut sitting = Sitting::playing(two_players());
    sitting.play("11-15 23-19");
    sitting.send(Event::GoTo(1));
    has(sitting.status(), "Si juegas desde aquí, se borrarán las siguientes.");
    sitting.press(&[22, 13]);
    sitting.send(Event::GoTo(2));
    sitting.play("8-11");
    assert!(!is_marked(&mut sitting));
    sitting.send(Event::GoTo(1));
    sitting.play("24-20");
    assert!(is_marked(&mut sitting));

    for (button, marks) in [("Ir al final", false), ("Continuar", true)] {
        let mut sitting = Sitting::playing(against_computer());
        sitting.play("11-15");
        sitting.work();
        sitting.send(Event::GoTo(1));
        sitting.click(button);
        assert_eq!(is_marked(&mut sitting), marks);
    }
}

#[test]
fn resigning_or_drawing_while_looking_back_drops_no_move() {
    for (command, answer) in [(Command::Resign, "Rendirse"), (Command::OfferDraw, "Aceptar")] {
        let mut sitting = Sitting::playing(two_players());
        sitting.play("11-15 23-19 8-11");
        sitting.send(Event::GoTo(1));
        sitting.command(command);
        sitting.click(answer);
        assert_eq!(sitting.moves().len(), 3);
    }
}

#[test]
fn against_the_computer_a_step_is_a_move_with_its_reply() {
    let mut sitting = Sitting::playing(against_computer());
    sitting.play("11-15");
    sitting.work();
    let both = sitting.moves();
    sitting.command(Command::Undo);
    assert_eq!((sitting.moves().len(), sitting.status().as_str()), (0, "Turno de Ana (negras)"));
    sitting.command(Command::Redo);
    assert!(sitting.jobs.is_empty() && sitting.moves() == both);
}

#[test]
fn with_something_to_redo_the_computer_waits_for_continue() {
    let mut sitting = Sitting::playing(Setup { first_starts: false, ..against_computer() });
    sitting.work();
    sitting.command(Command::Undo);
    assert!(sitting.jobs.is_empty() && sitting.moves().is_empty());
    assert_eq!(sitting.prompt(), "La computadora espera");
    sitting.click("Continuar");
    sitting.work();
    assert_eq!(sitting.moves().len(), 1);
}
