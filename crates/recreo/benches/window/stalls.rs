//! How long the window is held up by very large games, and how that grows with their size. It needs
//! the `frame-times` feature.

use std::thread::sleep;
use std::time::Duration;

use crate::desktop::Desktop;

const TARGET: Duration = Duration::from_millis(100);

/// The wait after each key, which lets the window finish before the next.
const PAUSE: Duration = Duration::from_millis(400);

/// A file of some size, what opens it, and the keys that are then pressed.
struct Scene {
    name: &'static str,
    /// The smaller of its two sizes. The other is ten times that.
    size: usize,
    file: fn(usize) -> String,
    opener: &'static str,
    keys: &'static str,
}

const LIBRARY: &str = "ctrl+b";
const RECOVER: &str = "ctrl+o";
const WALK: &str = "Next Next End Prior Prior Home";
const EDIT: &str = "F2 a b c Return";

const SCENES: [Scene; 10] = [
    Scene { name: "plies, in the library", size: 1_000, file: plies, opener: LIBRARY, keys: WALK },
    Scene {
        name: "plies, on the game's board",
        size: 1_000,
        file: plies,
        opener: RECOVER,
        keys: "Return Return Tab Tab Return ctrl+z ctrl+z ctrl+y",
    },
    Scene {
        name: "plies, while they are reviewed",
        size: 1_000,
        file: plies,
        opener: LIBRARY,
        keys: "ctrl+g Next End Prior Home",
    },
    Scene { name: "games in a file", size: 1_000, file: games, opener: LIBRARY, keys: "a n a" },
    Scene { name: "variations", size: 300, file: variations, opener: LIBRARY, keys: WALK },
    Scene { name: "commented moves", size: 1_000, file: commented, opener: LIBRARY, keys: WALK },
    Scene { name: "bytes of comment", size: 10_000, file: prose, opener: LIBRARY, keys: EDIT },
    Scene { name: "bytes of one word", size: 100_000, file: word, opener: LIBRARY, keys: EDIT },
    Scene {
        name: "bytes pasted into a comment and a field",
        size: 100_000,
        file: word,
        opener: LIBRARY,
        keys: "ctrl+c End F2 ctrl+v a Escape ctrl+e ctrl+v a Escape",
    },
    Scene {
        name: "bytes of a name",
        size: 100_000,
        file: name,
        opener: RECOVER,
        keys: "Return ctrl+a",
    },
];

/// Two kings that go to and fro, with a text after each move.
fn shuffling(plies: usize, after: &str) -> String {
    let moves = ["1-5", "32-28", "5-1", "28-32"].into_iter().cycle().take(plies);
    let moves: Vec<_> = moves.map(|played| format!("{played} {after}")).collect();
    format!("[FEN \"B:WK32:BK1\"] {} *", moves.join(" "))
}

fn plies(count: usize) -> String {
    shuffling(count, "")
}

fn commented(count: usize) -> String {
    shuffling(count, "{una jugada de espera}")
}

fn games(count: usize) -> String {
    "[Event \"Torneo\"][Black \"Ana\"][White \"Beto\"] 11-15 23-19 8-11 1-0\n".repeat(count)
}

fn variations(count: usize) -> String {
    format!("11-15 {} 23-19 8-11 *", "(9-13 22-18 10-15) ".repeat(count))
}

fn prose(bytes: usize) -> String {
    format!("{{{}}} 11-15 *", "un comentario largo ".repeat(bytes / 20))
}

fn word(bytes: usize) -> String {
    format!("{{{}}} 11-15 *", "m".repeat(bytes))
}

fn name(bytes: usize) -> String {
    format!("[Black \"{}\"] 11-15 *", "m".repeat(bytes))
}

/// The time that the window's own thread has run for.
fn work_done(desktop: &Desktop) -> Duration {
    let figures = std::fs::read_to_string(format!("/proc/{}/schedstat", desktop.process_id()));
    Duration::from_nanos(figures.unwrap().split(' ').next().unwrap().parse().unwrap())
}

/// The longest stall and all the work, from opening the file to the last key. The accessibility
/// tree is left alone meanwhile, since reading it keeps the program busy.
fn play(scene: &Scene, size: usize) -> (Duration, Duration) {
    let mut desktop = Desktop::new(1600, 900);
    desktop.write("large.pdn", &(scene.file)(size));
    desktop.launch(&["damas"], "Damas Inglesas");
    desktop.see("Barra de menús");
    desktop.keys(scene.opener);
    desktop.see("large.pdn");
    desktop.xdotool(&["type", "large"]);
    sleep(PAUSE);
    let log_before = desktop.log().len();
    let work_before = work_done(&desktop);
    for key in ["Return"].into_iter().chain(scene.keys.split(' ')) {
        desktop.keys(key);
        sleep(PAUSE);
    }
    // A stall is reported only when it ends, so the window must first draw once more.
    let drawn = desktop.log().matches("frame ").count();
    assert!(drawn > 0, "nothing was reported; run `make bench-stalls`");
    desktop.keys("ctrl+f");
    while desktop.log().matches("frame ").count() == drawn {
        sleep(PAUSE);
    }
    sleep(PAUSE);
    let log = desktop.log();
    let micros = |line: &str| line.strip_prefix("stall ")?.parse().ok();
    let worst = log[log_before..].lines().filter_map(micros).max();
    (Duration::from_micros(worst.unwrap_or(0)), work_done(&desktop) - work_before)
}

/// Prints two rows for each scene whose name holds `wanted`, and fails if any misses the target.
pub fn measure(wanted: &str) {
    let mut misses = 0;
    for scene in SCENES.iter().filter(|scene| scene.name.contains(wanted)) {
        let sizes = [scene.size, 10 * scene.size];
        let runs = sizes.map(|size| play(scene, size));
        for (size, (worst, work)) in sizes.into_iter().zip(runs) {
            let growth = work.div_duration_f64(runs[0].1);
            println!(
                "{size} {}\tworst stall {worst:.0?}\twork {work:.0?}\t{growth:.1} times",
                scene.name
            );
            misses += usize::from(worst > TARGET || growth > 10.0);
        }
    }
    assert_eq!(misses, 0, "runs that stalled for over {TARGET:?} or grew faster than their input");
}
