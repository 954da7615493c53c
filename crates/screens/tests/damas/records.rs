//! The five fastest winners.

use players::damas::wins::{self, Win};
use screens::damas::*;

use crate::home::name;
use crate::sitting::*;

/// A whole game that Black wins on the board, but for its last move.
pub const ALMOST_WON: &str = "11-16 22-18 7-11 26-22 16-20 22-17 9-13 31-26 13x22x31 30-26 31x22x15 24-19 15x24x31 23-19 5-9 28-24 20x27 32x23 9-14 19-15 10x19x26 21-17 14x21x30 29-25";
pub const WINNING_MOVE: &str = "30x21";

fn about_to_win(sitting: &mut Sitting, name: &str, seconds: u64) {
    sitting.start(Setup { names: [name.into(), "Beto".into()], ..two_players() });
    sitting.play(ALMOST_WON);
    sitting.wait(seconds);
}

/// Wins, and gives the place that the end-of-game message shows.
fn win(sitting: &mut Sitting) -> Option<usize> {
    sitting.play(WINNING_MOVE);
    let Some((Dialog::End { records, .. }, _)) = sitting.damas.dialog() else {
        panic!("{}", sitting.status())
    };
    let place = records.as_ref().map(|(_, place)| place + 1);
    sitting.click("Ver el tablero");
    place
}

fn table(sitting: &mut Sitting) -> Vec<String> {
    sitting.command(Command::Records);
    let Some((Dialog::Records(winners), _)) = sitting.damas.dialog() else { unreachable!() };
    let row = |winner: &Win| {
        let mark = if winner.used_undo { "*" } else { "" };
        format!(
            "{} {}{mark} {}",
            winner.name,
            words::time(winner.time()),
            sitting.say(&words::opponent(&winner.opponent))
        )
    };
    let rows = winners.iter().map(row).collect();
    sitting.click("Cerrar");
    rows
}

#[test]
fn the_five_fastest_are_kept_between_runs() {
    let mut sitting = Sitting::new();
    let games = [("A", 50), ("B", 20), ("C", 70), ("D", 20), ("E", 90), ("F", 95), ("G", 10)];
    let places = games.map(|(name, seconds)| {
        about_to_win(&mut sitting, name, seconds);
        win(&mut sitting)
    });
    assert_eq!(places, [Some(1), Some(1), Some(3), Some(2), Some(5), None, Some(1)]);
    sitting.restart();
    assert_eq!(
        table(&mut sitting),
        ["G 00:10 Beto", "B 00:20 Beto", "D 00:20 Beto", "A 00:50 Beto", "C 01:10 Beto"]
    );
}

#[test]
fn each_person_has_one_row_and_no_win_is_dropped() {
    let mut sitting = Sitting::new();
    let games = [
        ("José Luis", 50),
        ("JOSÉ  LUIS", 40),
        ("jose\u{301} luis", 45),
        ("José Luis", 41),
        ("José Luis", 42),
        ("José Luis", 43),
        ("Ana", 90),
    ];
    let places = games.map(|(name, seconds)| {
        about_to_win(&mut sitting, name, seconds);
        win(&mut sitting)
    });
    assert_eq!(places, [Some(1), Some(1), None, None, None, None, Some(2)]);
    sitting.restart();
    assert_eq!(table(&mut sitting), ["José Luis 00:40 Beto", "Ana 01:30 Beto"]);
    assert_eq!(sitting.home.read(|db| wins::of(db, &name("José Luis"))).len(), games.len() - 1);
}

#[test]
fn a_win_over_a_level_that_does_not_exist_is_damage_and_the_others_stay() {
    let mut sitting = Sitting::new();
    let sample = include_str!("samples/records-version-2.toml");
    let path = sitting.home.path().join(".local/share/recreo/damas-records.toml");
    store::write(&path, sample.replace("level = 2", "level = 99").as_bytes()).unwrap();
    sitting.restart();
    assert_eq!(table(&mut sitting), ["Ana 10:10 Beto"]);
    has(sitting.warnings(), "damas-records.toml» está dañado");
}

#[test]
fn a_game_counts_once_saved_in_between_or_not() {
    let mut sitting = Sitting::new();
    about_to_win(&mut sitting, "Ana", 40);
    sitting.save("nearly");
    for place in [Some(1), None] {
        sitting.restart();
        sitting.recover("nearly");
        sitting.click("Siguiente");
        sitting.command(Command::Undo);
        sitting.click("Ir al final");
        sitting.wait(2);
        assert_eq!(win(&mut sitting), place);
    }
    sitting.command(Command::Undo);
    assert_eq!(win(&mut sitting), None);
    assert_eq!(table(&mut sitting), ["Ana 00:42 Beto"]);
}

#[test]
fn undo_leaves_a_mark_that_saving_does_not_wash_off() {
    let mut sitting = Sitting::new();
    about_to_win(&mut sitting, "Ana", 5);
    sitting.command(Command::Undo);
    sitting.command(Command::Redo);
    sitting.save("helped");
    sitting.restart();
    sitting.recover("helped");
    sitting.click("Ir al final");
    win(&mut sitting);
    assert_eq!(table(&mut sitting), ["Ana 00:05* Beto"]);
}

#[test]
fn resignations_foreign_games_set_positions_and_the_computer_do_not_count() {
    let mut sitting = Sitting::playing(two_players());
    sitting.command(Command::Resign);
    sitting.click("Rendirse");
    sitting.click("Ver el tablero");

    sitting.open_text(ALMOST_WON);
    sitting.click("Ir al final");
    win(&mut sitting);

    sitting.open_text("[DamVersion \"1\"][GameId \"set\"][FEN \"B:W15:B10\"] *");
    sitting.play("10x19");
    sitting.click("Ver el tablero");

    sitting
        .open_text(&format!("[DamVersion \"1\"][GameId \"own\"][Computer \"black\"] {ALMOST_WON}"));
    sitting.click("Ir al final");
    sitting.work();
    has(sitting.dialog(), "¡Gana la computadora!");
    sitting.click("Ver el tablero");
    assert!(table(&mut sitting).is_empty());
}

#[test]
fn a_win_over_the_computer_shows_its_level() {
    let mut sitting = Sitting::new();
    sitting.open_text(&format!(
        "{AGAINST_COMPUTER}[ComputerLevel \"3\"][GameId \"g\"][Black \"Ana\"] {ALMOST_WON}"
    ));
    sitting.click("Ir al final");
    win(&mut sitting);
    assert_eq!(table(&mut sitting), ["Ana 00:00 Computadora · Difícil"]);
}

#[test]
fn the_first_version_of_the_table_opens_whole() {
    let mut sitting = Sitting::new();
    let path = sitting.home.path().join(".local/share/recreo/damas-records.toml");
    store::write(&path, include_bytes!("samples/records-version-1.toml")).unwrap();
    sitting.restart();
    assert_eq!(table(&mut sitting), ["José 04:05* Computadora · Medio", "Ana 10:10 Beto"]);
}

#[test]
fn the_second_version_of_the_table_keeps_its_level_and_its_marks() {
    let mut sitting = Sitting::new();
    let path = sitting.home.path().join(".local/share/recreo/damas-records.toml");
    store::write(&path, include_bytes!("samples/records-version-2.toml")).unwrap();
    sitting.restart();
    assert_eq!(table(&mut sitting), ["José 04:05* Computadora · Fácil", "Ana 10:10 Beto"]);
    sitting.command(Command::Records);
    assert!(
        matches!(sitting.damas.dialog(), Some((Dialog::Records(rows), _)) if rows[0].used_hint && !rows[1].used_hint)
    );
}
