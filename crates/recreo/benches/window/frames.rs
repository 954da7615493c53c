//! How long a frame takes at a window's default size. It needs the `frame-times` feature.

use std::thread::sleep;
use std::time::Duration;

use apocalipsis::campaign::{MAIN_ROAD, Place};
use apocalipsis::{Tier, deal};

use crate::desktop::Desktop;
use crate::scenes::{self, MIDDLE_GAME, SHORT_GAME, arrows};

const TARGET: Duration = Duration::from_millis(8);

/// A scene brings a game to a costly state, and gives the frames of what it then does.
type Scene = fn(&mut Desktop) -> Vec<Duration>;

const SCENES: [(&str, Scene); 9] = [
    ("Damas, a whole game", damas_played),
    ("Damas, dragging", damas_dragged),
    ("Damas, while level 8 thinks", damas_against_the_master),
    ("Damas, live analysis", damas_analysed),
    ("Apocalipsis, a nightmare city", apocalipsis_walked),
    ("Apocalipsis, the story's last city", apocalipsis_on_the_avila),
    ("Apocalipsis, the carousel", apocalipsis_turned),
    ("Snake, 32x24 nearly full", snake_with_a_full_field),
    ("Snake, four snakes", four_snakes),
];

/// The frames drawn during some acts, once the window has settled. The acts leave the accessibility
/// tree alone, since reading it keeps the program and the other core busy.
fn during(desktop: &Desktop, acts: impl FnOnce()) -> Vec<Duration> {
    sleep(Duration::from_millis(600));
    let before = desktop.log().len();
    acts();
    let micros = |line: &str| line.strip_prefix("frame ")?.parse().ok();
    desktop.log()[before..].lines().filter_map(micros).map(Duration::from_micros).collect()
}

fn press_slowly(desktop: &Desktop, keys: &str, milliseconds: u64) -> Vec<Duration> {
    during(desktop, || {
        for key in keys.split(' ') {
            desktop.keys(key);
            sleep(Duration::from_millis(milliseconds));
        }
    })
}

/// Starts Damas on a game, and waits for some words to show.
pub fn open_game(desktop: &mut Desktop, text: &str, ready: &str) {
    desktop.launch(&[&desktop.write("a.dam", text)], "Damas Inglesas");
    desktop.see("Barra de menús");
    desktop.see(ready);
}

fn click_slowly(desktop: &Desktop, moves: &str) -> Vec<Duration> {
    let squares = desktop.squares();
    during(desktop, || {
        for written in moves.split_whitespace() {
            desktop.play_at(&squares, written);
            sleep(Duration::from_millis(550));
        }
    })
}

fn damas_played(desktop: &mut Desktop) -> Vec<Duration> {
    open_game(desktop, "[Event \"x\"] *", "Turno de");
    // The last move would bring up the result, which is a dialog.
    click_slowly(desktop, SHORT_GAME.rsplit_once(' ').unwrap().0)
}

fn damas_dragged(desktop: &mut Desktop) -> Vec<Duration> {
    open_game(desktop, "[Event \"x\"] *", "Turno de");
    desktop.carry("11", "15");
    during(desktop, || {
        for step in 0..200 {
            let along = if step / 50 % 2 == 0 { "4" } else { "-4" };
            desktop.xdotool(&["mousemove_relative", "--", along, along, "sleep", "0.012"]);
        }
        desktop.xdotool(&["mouseup", "1"]);
    })
}

fn damas_against_the_master(desktop: &mut Desktop) -> Vec<Duration> {
    let game = MIDDLE_GAME.replace("Version \"1", "Version \"2").replace("Level \"2", "Level \"8");
    open_game(desktop, &game, "Ir al final");
    desktop.click("Ir al final");
    let squares = desktop.squares();
    during(desktop, || {
        for _ in 0..3 {
            desktop.play_at(&squares, "11x18");
            sleep(Duration::from_secs(4));
            desktop.keys("ctrl+z");
            sleep(Duration::from_millis(600));
        }
    })
}

fn damas_analysed(desktop: &mut Desktop) -> Vec<Duration> {
    open_game(desktop, MIDDLE_GAME, "Ir al final");
    desktop.keys("ctrl+a");
    press_slowly(desktop, &["Next"; 16].join(" "), 600)
}

fn apocalipsis_walked(desktop: &mut Desktop) -> Vec<Duration> {
    let (city, route) = deal(Tier::Nightmare, 1);
    desktop.install_apocalipsis();
    desktop.launch(&["apocalipsis", "--city", &city.to_string()], "Apocalipsis");
    desktop.see("fila 10");
    press_slowly(desktop, &arrows(&route[..route.len() - 1]), 450)
}

fn apocalipsis_on_the_avila(desktop: &mut Desktop) -> Vec<Duration> {
    desktop.install_apocalipsis();
    desktop.travel_the_main_road(MAIN_ROAD - 1);
    desktop.launch(&["apocalipsis"], "Apocalipsis");
    desktop.click("Continuar");
    desktop.see("fila 10");
    press_slowly(desktop, scenes::escape_from(Place::LAST).rsplit_once(' ').unwrap().0, 450)
}

fn apocalipsis_turned(desktop: &mut Desktop) -> Vec<Duration> {
    desktop.install_apocalipsis();
    desktop.launch(&["apocalipsis"], "Apocalipsis");
    desktop.click("Menú");
    desktop.see("Ayuda a Tom");
    desktop.keys("Return");
    desktop.see("Menú del juego");
    press_slowly(desktop, &["Right"; 10].join(" "), 450)
}

/// Seven of the last ten seconds of a game that fills the largest field at the highest speed.
fn snake_with_a_full_field(desktop: &mut Desktop) -> Vec<Duration> {
    scenes::keep_a_won_game(desktop, 2, (32, 24));
    desktop.launch(&["snake"], "Snake");
    desktop.click("Récords");
    desktop.click("Ver la última");
    desktop.click("Saltar al final");
    desktop.see("Largo: 7");
    desktop.see("Repetición");
    during(desktop, || sleep(Duration::from_secs(7)))
}

/// Most of a minute of a match among four hard computers, with its hedge and a change of round.
fn four_snakes(desktop: &mut Desktop) -> Vec<Duration> {
    let settings = scenes::party(&["hard"; 4]);
    store::write(&desktop.file(".config/recreo/snake.toml"), settings.as_bytes()).unwrap();
    desktop.launch(&["snake", "--seed", "2"], "Snake");
    desktop.see("Busca tu serpiente");
    during(desktop, || {
        desktop.keys("Right");
        sleep(Duration::from_secs(40));
    })
}

/// Prints a row for each scene whose name holds `wanted`.
pub fn measure(wanted: &str) {
    for (name, scene) in SCENES.into_iter().filter(|(name, _)| name.contains(wanted)) {
        let mut times = scene(&mut Desktop::new(1600, 900));
        assert!(!times.is_empty(), "no frames were reported; run `make bench-frames`");
        times.sort();
        let [median, p99, worst] = [50, 99, 100].map(|rank| times[(times.len() - 1) * rank / 100]);
        let slow = times.iter().filter(|&&time| time > TARGET).count();
        print!("{name}\t{} frames\tmedian {median:.1?}\tp99 {p99:.1?}", times.len());
        println!("\tworst {worst:.1?}\t{slow} over {TARGET:?}");
    }
}
