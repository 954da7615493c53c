//! One process plays all three games round after round, while its memory is watched.

use std::thread::sleep;
use std::time::{Duration, Instant};

use apocalipsis::{Tier, deal};

use crate::desktop::Desktop;
use crate::scenes::{SHORT_GAME, arrows};

/// A window is played in so many times before it is closed, so that both ways of growing would show.
const GAMES_A_WINDOW: u64 = 2;

/// Plays the nth game of a window, and leaves the window as it found it.
type Game = fn(&Desktop, u64);

/// Presses keys at a brisk person's pace.
fn press(desktop: &Desktop, keys: &str) {
    for key in keys.split(' ') {
        desktop.keys(key);
        sleep(Duration::from_millis(250));
    }
}

fn damas(desktop: &Desktop, _: u64) {
    desktop.see("Barra de menús");
    press(desktop, "ctrl+o a Return");
    desktop.see("Turno de");
    let squares = desktop.squares();
    for written in SHORT_GAME.split_whitespace() {
        desktop.play_at(&squares, written);
        sleep(Duration::from_millis(250));
    }
    desktop.see_dialog("¡Gana Jugador 1!");
    press(desktop, "Escape F1 Escape ctrl+question Escape ctrl+a Prior Prior Prior alt+BackSpace");
    press(
        desktop,
        "ctrl+shift+l Next ctrl+u Next alt+BackSpace ctrl+l ctrl+l ctrl+n Return ctrl+h",
    );
    desktop.play_at(&squares, "11-15");
    desktop.see("La computadora ya jugó");
    press(desktop, "ctrl+r Tab Return");
    desktop.see("Ver el tablero");
    press(desktop, "Escape ctrl+t");
    desktop.see("No hay partida");
}

fn apocalipsis(desktop: &Desktop, game: u64) {
    desktop.click("Menú");
    press(desktop, "Return Right Return Escape Left Return");
    desktop.click("La historia");
    press(desktop, "Escape");
    // The first time, the story opens with its panels, and the map lies behind them.
    if game == 0 {
        press(desktop, "Escape");
    }
    desktop.click("Ciudad al azar");
    desktop.see("fila 10");
    press(desktop, &arrows(&deal(Tier::Easy, game).1));
    desktop.see("Estrellas: 3");
    press(desktop, "Escape Escape Escape Escape");
    desktop.see("presenta");
}

fn snake(desktop: &Desktop, _: u64) {
    for menu in ["Jardines", "Duelo", "Opciones", "Récords"] {
        desktop.click(menu);
        sleep(Duration::from_secs(1));
    }
    press(desktop, "Escape Right space space");
    desktop.click("Reiniciar");
    desktop.see("Presiona una flecha");
}

/// Resident memory in MiB.
fn resident(desktop: &Desktop) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", desktop.process_id())).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
    line.trim_end_matches("kB").trim().parse::<f64>().unwrap() / 1024.0
}

/// Prints the minute and the memory after each round, when only the launcher is open.
pub fn measure(minutes: u64) {
    let mut desktop = Desktop::new(1024, 768);
    let start = Instant::now();
    desktop.install_apocalipsis();
    desktop.write("a.pdn", "[Event \"x\"] *");
    desktop.launch(&["--seed", "0"], "Recreo");
    while start.elapsed().as_secs() < 60 * minutes {
        let games: [(_, Game); 3] =
            [("Damas Inglesas", damas), ("Apocalipsis", apocalipsis), ("Snake", snake)];
        print!("{:.1} min", start.elapsed().as_secs_f64() / 60.0);
        for (name, play) in games {
            desktop.click(name);
            desktop.focus_window(name);
            (0..GAMES_A_WINDOW).for_each(|game| play(&desktop, game));
            press(&desktop, "ctrl+q");
            desktop.focus_window("Recreo");
            print!("\t{:.1} MiB after {name}", resident(&desktop));
        }
        println!();
    }
}
