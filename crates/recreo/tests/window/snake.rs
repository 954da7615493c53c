//! Snake: eating, crashing and restarting, keyboard layouts, the focus and replays.

use std::fs;

use players::snake::records;
use snake::{Game, Setup};

use crate::club_scenes::name;
use crate::desktop::Desktop;
use crate::scenes::keep_a_won_game;

const OPTIONS: &str = ".config/recreo/snake.toml";

/// A seed whose first pill lies straight ahead on the usual field, so that no key needs timing.
pub fn seed_with_a_pill_ahead() -> String {
    let has_one = |&seed: &u64| {
        let mut setup = Setup::new(24, 18, seed);
        setup.blocks = 5;
        let mut game = Game::new(setup).unwrap();
        (0..30).for_each(|_| game.step(&[]));
        game.snakes()[0].eaten == 1
    };
    (0..).find(has_one).unwrap().to_string()
}

#[test]
fn it_eats_crashes_restarts_steers_and_pauses() {
    let mut desktop = Desktop::new(800, 600);
    desktop.launch(&["snake", "--seed", &seed_with_a_pill_ahead()], "Snake");
    desktop.see("Récords");
    // The Enter that starts the game is still down when it ends, and must not restart it.
    desktop.hold("Return", || desktop.see("¿Salir o reiniciar?"));
    desktop.see("Puntos: 10. Largo: 4.");
    desktop.click("Reiniciar");
    desktop.see("Puntos 0  ·  Largo 3  ·  Récord 10");
    desktop.keys("space");
    desktop.see("En pausa");
    desktop.click("Salir");
    desktop.see("1. Jugador 1");

    desktop.click("Dos");
    desktop.click("Ninguno");
    desktop.click("Jugar");
    desktop.keys("w");
    desktop.see("¡La serpiente azul gana!");
}

/// Starts afresh, with no players and these answers on the start screen.
fn choose(desktop: &mut Desktop, answers: [usize; 4]) {
    desktop.kill();
    fs::remove_dir_all(desktop.file(".local/share/recreo")).ok();
    let options = format!("version = 1\nanswers = {answers:?}\n");
    store::write(&desktop.file(OPTIONS), options.as_bytes()).unwrap();
}

/// The turns of a player's last game, as `URDL`, whenever each was taken.
fn turns(desktop: &Desktop, player: &str) -> String {
    let played = "SELECT 1 FROM snake_games JOIN players ON players.id = player WHERE name = ?";
    desktop.until(&format!("a game of {player}"), |_| desktop.has_row(played, player));
    let player = name(player);
    let records = desktop.club().read(move |db| records::of(db, &player)).unwrap();
    let mut turns: Vec<_> = records.last_game().unwrap().headings[0].chars().collect();
    turns.dedup();
    turns.into_iter().skip_while(|&turn| turn == 'R').collect()
}

/// Presses the keys where W, A, S and D are by their hardware codes. They are first typed into the
/// name, where they must give `letters`, which proves that the layout is in force.
fn wasd_steers(layout: &str, locks: &[&str], letters: &str) {
    let mut desktop = Desktop::new(800, 600);
    assert!(desktop.command("setxkbmap").arg(layout).status().unwrap().success());
    locks.iter().for_each(|lock| desktop.keys(lock));
    for (keys, expected) in [("25 38", "UL"), ("39 40", "DR")] {
        choose(&mut desktop, [0, 1, 1, 0]);
        desktop.launch(&["snake"], "Snake");
        desktop.click("Nombre");
        desktop.keys(&format!("25 38 39 40 Return {keys}"));
        desktop.see("¿Salir o reiniciar?");
        assert_eq!(turns(&desktop, letters), expected);
    }
}

#[test]
fn the_wasd_positions_steer_under_azerty() {
    wasd_steers("fr", &[], "zqsd");
}

#[test]
fn the_wasd_positions_steer_under_russian() {
    wasd_steers("ru", &[], "цфыв");
}

#[test]
fn the_wasd_positions_steer_under_caps_lock() {
    wasd_steers("us", &["Caps_Lock"], "WASD");
}

/// The keypad's 8, 4, 2, 6 and Enter go by their hardware codes, and are first typed into the name.
#[test]
fn the_keypad_steers_with_num_lock_on_or_off() {
    let mut desktop = Desktop::new(800, 600);
    for player in ["Jugador 1", "46"] {
        for (keys, expected) in [("80 83", "UL"), ("88 85", "DR")] {
            choose(&mut desktop, [0, 1, 1, 0]);
            desktop.launch(&["snake"], "Snake");
            desktop.click("Nombre");
            desktop.keys(&format!("83 85 104 {keys}"));
            desktop.see("¿Salir o reiniciar?");
            assert_eq!(turns(&desktop, player), expected);
        }
        desktop.keys("Num_Lock");
    }
}

#[test]
fn losing_the_focus_pauses_until_the_player_continues() {
    let mut desktop = Desktop::new(1024, 768);
    choose(&mut desktop, [0, 2, 0, 0]);
    desktop.launch(&["snake"], "Snake");
    desktop.click("Jugar");
    desktop.see("Largo 3");
    desktop.until("the countdown's end", |nodes| {
        nodes.iter().all(|node| node.name.parse::<u32>().is_err()).then_some(())
    });
    // With no window manager, the root window passes the focus to whatever is under the pointer.
    desktop.xdotool(&["mousemove", "1020", "760"]);
    desktop.xdotool(&["search", "--maxdepth", "0", "--name", "", "windowfocus"]);
    desktop.see("En pausa");
    desktop.focus_window("Snake");
    desktop.click("Continuar");
    desktop.see_no("En pausa");
    desktop.keys("Up");
    desktop.see("La serpiente chocó contra la pared.");
}

#[test]
fn a_replay_skips_to_its_ending_and_no_arrow_takes_enter_from_restart() {
    let mut desktop = Desktop::new(800, 600);
    keep_a_won_game(&desktop, 0, (16, 12));
    desktop.launch(&["snake"], "Snake");
    desktop.click("Ver la última");
    desktop.see("Repetición");
    desktop.keys("End");
    desktop.see("¡Campo lleno: victoria!");
    // The question is deaf at first, so the keys are pressed until it hears.
    desktop.until("the replay's restart", |nodes| {
        desktop.keys("Up Down Return");
        nodes.iter().all(|node| !node.name.contains("victoria")).then_some(())
    });
    desktop.see("Saltar al final");
}
