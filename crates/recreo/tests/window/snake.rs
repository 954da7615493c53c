//! Snake: the classic game, a garden, a match, keyboard layouts, the focus and replays.

use std::fs;

use players::snake::records;

use crate::club_scenes::name;
use crate::desktop::Desktop;
use crate::scenes::{keep_a_won_game, seed_with_a_pill_ahead};

const OPTIONS: &str = ".config/recreo/snake.toml";

#[test]
fn it_eats_crashes_restarts_steers_and_pauses() {
    let mut desktop = Desktop::new(800, 600);
    desktop.launch(&["snake", "--seed", &seed_with_a_pill_ahead()], "Snake");
    desktop.see("Presiona una flecha para empezar");
    desktop.keys("Right");
    desktop.see("Puntos: 10. Largo: 4.");
    desktop.see("¡Nuevo récord de Jugador 1!");
    desktop.click("Reiniciar");
    desktop.see("Presiona una flecha para empezar");
    desktop.see("Récord: 10 · Jugador 1");
    desktop.keys("Right space");
    desktop.see("En pausa");
    // The Enter that goes on is still down when the game ends, and must not restart it.
    desktop.hold("Return", || desktop.see("¿Quieres reiniciar o salir?"));
    desktop.click("Opciones");
    desktop.see("Velocidad");
    desktop.click("Récords");
    desktop.see("1. Jugador 1");
    desktop.keys("Escape Right space");
    desktop.click("Salir");
    desktop.see_exit();
}

#[test]
fn a_click_and_a_swipe_steer() {
    let mut desktop = Desktop::new(800, 600);
    choose(&mut desktop, [0, 2, 0, 0]);
    desktop.launch(&["snake"], "Snake");
    let field = desktop.area_of("Campo");
    let [x, y] = [field.left + field.width / 2, field.top + field.height / 8];
    let [x, y, far_left] = [x, y, x - 100].map(|at| at.to_string());
    desktop.xdotool(&[
        "mousemove",
        &x,
        &y,
        "click",
        "1",
        "mousedown",
        "1",
        "mousemove",
        &far_left,
        &y,
    ]);
    desktop.see("¿Quieres reiniciar o salir?");
    desktop.xdotool(&["mouseup", "1"]);
    assert_eq!(turns(&desktop, "Jugador 1"), "UL");
}

#[test]
fn a_finished_garden_replays_and_opens_the_next_which_a_key_starts() {
    let mut desktop = Desktop::new(800, 600);
    desktop.finish_gardens(1);
    desktop.launch(&["snake"], "Snake");
    desktop.click("Jardines");
    desktop.click("1. La primera puerta");
    desktop.click("Ver la mejor");
    desktop.see("¡Lo lograste!");
    desktop.see("Estrellas: 3 de 3");
    desktop.click("Jardines");
    desktop.click("3. Cuatro jardineras");
    desktop.click("Jugar");
    desktop.see("Píldoras que faltan: 7");
    desktop.keys("Up");
    desktop.see("contra la pared");
}

#[test]
fn a_match_of_two_people_ends_with_the_right_tally() {
    let mut desktop = Desktop::new(800, 600);
    choose(&mut desktop, [1, 1, 1, 1]);
    desktop.launch(&["snake"], "Snake");
    desktop.click("Duelo");
    desktop.click("Nombre de quien maneja a Río");
    desktop.enter("Beto");
    desktop.see("WASD");
    desktop.keys("w");
    for (key, tally) in [
        ("w", "Beto. Rondas ganadas: 1"),
        ("Down", "1. Rondas ganadas: 1"),
        ("w", "Beto. Rondas ganadas: 2"),
        ("w", "¡Beto gana el duelo!"),
    ] {
        // A key is taken from a countdown on, and one that is held turns only once.
        desktop.until(tally, |nodes| {
            let is_shown = nodes.iter().any(|node| node.name.contains(tally));
            if !is_shown {
                desktop.keys(key);
            }
            is_shown.then_some(())
        });
    }
    desktop.see("Jugador 1 1 · Beto 3");
    desktop.click("Opciones");
    desktop.see("Serpientes");
    desktop.click("Récords");
    desktop.click("Ver Jugador 1 1 · Beto 3");
    desktop.see("Repetición");
}

/// Starts afresh, with no players and these answers in the settings of version 1.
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
        desktop.click("Opciones");
        desktop.click("Nombre");
        desktop.keys(&format!("25 38 39 40 Return {keys}"));
        desktop.see("¿Quieres reiniciar o salir?");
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
            desktop.click("Opciones");
            desktop.click("Nombre");
            desktop.keys(&format!("83 85 104 {keys}"));
            desktop.see("¿Quieres reiniciar o salir?");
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
    desktop.see("Presiona una flecha");
    desktop.keys("Right");
    desktop.see_no("Presiona una flecha");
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
    desktop.click("Récords");
    desktop.click("Ver la última");
    desktop.see("Repetición");
    desktop.keys("End");
    desktop.see("¡Victoria! El campo está lleno");
    desktop.bounds("a question that listens", |name| name == "Reiniciar");
    desktop.keys("Up Down Return");
    desktop.see("Saltar al final");
}
