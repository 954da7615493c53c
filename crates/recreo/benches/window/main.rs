//! Measures the real program on the window tests' private desktop, with the renderer that it chooses.
//!
//! The arguments name what to measure: `frames [SCENE]`, `stalls [SCENE]`,
//! `memory [MINUTES]`, `club`, `kills` or `link`.
#![allow(clippy::unwrap_used)]

#[allow(dead_code)]
#[path = "../../tests/window/accessibility.rs"]
mod accessibility;
#[path = "../../tests/window/blind.rs"]
mod blind;
mod club;
#[allow(dead_code)]
#[path = "../../tests/window/club_scenes.rs"]
mod club_scenes;
#[allow(dead_code)]
#[path = "../../tests/window/desktop.rs"]
mod desktop;
mod dialogs;
mod frames;
mod kills;
mod link;
mod memory;
mod pages;
#[path = "../../tests/window/remote_scenes.rs"]
mod remote_scenes;
#[allow(dead_code)]
#[path = "../../tests/window/scenes.rs"]
mod scenes;
mod stalls;

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["frames"] => {
            frames::measure("");
            dialogs::measure();
            pages::measure();
        }
        ["frames", "dialogs"] => dialogs::measure(),
        ["frames", "pages"] => pages::measure(),
        ["frames", scene] => frames::measure(scene),
        ["stalls"] => stalls::measure(""),
        ["stalls", scene] => stalls::measure(scene),
        ["memory"] => memory::measure(30),
        ["memory", minutes] => memory::measure(minutes.parse().unwrap()),
        ["club"] => club::measure(),
        ["kills"] => kills::measure(),
        ["link"] => link::measure(),
        _ => panic!(
            "name one of: frames [SCENE], stalls [SCENE], memory [MINUTES], club, kills, link"
        ),
    }
}
