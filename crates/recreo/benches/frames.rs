//! How long a frame takes in the real window, at its default size and with software rendering.
//!
//! A scene brings a game to its costliest state on the window tests' private desktop, and calls
//! [`measure`]. Run it with `make bench-frames`.
#![allow(clippy::unwrap_used)]

#[allow(dead_code)]
#[path = "../tests/window/accessibility.rs"]
mod accessibility;
#[allow(dead_code)]
#[path = "../tests/window/desktop.rs"]
mod desktop;
#[path = "../tests/window/snake_files.rs"]
mod snake_files;

use std::time::Duration;

use desktop::Desktop;

const ROUNDS: usize = 3;
const TARGET: Duration = Duration::from_millis(4);

/// The frames drawn from now on, for so long. The accessibility tree is left alone meanwhile, since
/// reading it keeps the program and the other core busy.
fn measure(desktop: &Desktop, time: Duration) -> Vec<Duration> {
    let before = desktop.log().len();
    std::thread::sleep(time);
    let micros = |line: &str| line.strip_prefix("frame ")?.parse().ok();
    desktop.log()[before..].lines().filter_map(micros).map(Duration::from_micros).collect()
}

/// Seven of the last ten seconds of a game that fills the largest field at the highest speed.
fn snake_with_a_full_field(desktop: &mut Desktop) -> Vec<Duration> {
    snake_files::keep_a_won_game(desktop, 2, (32, 24));
    desktop.launch(&["snake"], "Snake");
    desktop.click("Ver la última");
    desktop.click("Saltar al final");
    desktop.see("Largo 7");
    desktop.until("the countdown's end", |nodes| {
        nodes.iter().all(|node| node.name.parse::<u32>().is_err()).then_some(())
    });
    let scores = desktop.until("the scores", |nodes| {
        nodes.iter().find(|node| node.name.contains("Largo")).map(|node| node.name.clone())
    });
    println!("from {scores}");
    measure(desktop, Duration::from_secs(7))
}

fn report(name: &str, scene: fn(&mut Desktop) -> Vec<Duration>) {
    let mut desktop = Desktop::new(1600, 900);
    let mut times: Vec<_> = (0..ROUNDS).flat_map(|_| scene(&mut desktop)).collect();
    assert!(!times.is_empty(), "no frames were reported; run `make bench-frames`");
    times.sort();
    let [median, p99, worst] = [50, 99, 100].map(|rank| times[(times.len() - 1) * rank / 100]);
    let slow = times.iter().filter(|&&time| time >= TARGET).count();
    print!("{name}\t{} frames\tmedian {median:.2?}\tp99 {p99:.2?}", times.len());
    println!("\tworst {worst:.2?}\t{slow} of {TARGET:?} or more");
}

fn main() {
    report("Snake, 32x24 nearly full", snake_with_a_full_field);
}
