//! Kills the real program at 200 random moments around a move, and reopens it.

use std::thread::sleep;
use std::time::Duration;

use crate::accessibility::Node;
use crate::desktop::Desktop;
use crate::scenes::{SHORT_GAME, city};

const KILLS: u64 = 200;

/// A move is made and saved within about this many microseconds of its key.
const SPREAD: u64 = 6000;

/// The steps that a game has had, as its window shows them once it has been taken up.
type Count = fn(&[Node]) -> Option<usize>;

fn plies(nodes: &[Node]) -> Option<usize> {
    let moves: Vec<_> = SHORT_GAME.split_whitespace().collect();
    let listed = |played: &&str| nodes.iter().any(|node| node.name == *played);
    nodes.iter().find(|node| node.name.starts_with("Turno de"))?;
    moves.iter().rposition(listed).map(|last| last + 1)
}

fn steps(nodes: &[Node]) -> Option<usize> {
    let place = nodes
        .iter()
        .find_map(|node| node.name.strip_prefix("La ciudad. Tom está en la fila 9, columna "))?;
    place.split('.').next()?.parse().ok()
}

/// Begins a game, with one move made.
fn begin(desktop: &mut Desktop, is_damas: bool) {
    if is_damas {
        desktop.launch(&[&desktop.write("a.pdn", "[Event \"x\"] *")], "Damas Inglesas");
        desktop.keys("Escape");
        desktop.see("Turno de");
        desktop.play("11-16");
    } else {
        desktop.install_apocalipsis();
        desktop.launch(&["apocalipsis", "--city", &city("T.........")], "Apocalipsis");
        desktop.see("fila 10");
        desktop.keys("Up");
    }
}

/// Prints how many of the interrupted moves were kept. Anything worse than losing one is a panic.
pub fn measure() {
    let mut kept = 0;
    let moves = SHORT_GAME.split_whitespace().collect::<Vec<_>>();
    // Five kills a game, by turns Damas and Apocalipsis.
    for game in 0..KILLS / 5 {
        let mut desktop = Desktop::new(1024, 768);
        let is_damas = game % 2 == 0;
        let count: Count = if is_damas { plies } else { steps };
        begin(&mut desktop, is_damas);
        let mut made = desktop.until("the first move", count);
        for kill in 5 * game..5 * game + 5 {
            if is_damas {
                desktop.play_at(&desktop.squares(), moves[made]);
            } else {
                desktop.xdotool(&["key", "--delay", "0", "Right"]);
            }
            sleep(Duration::from_micros((kill.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32) % SPREAD));
            desktop.kill();
            if is_damas {
                desktop.launch(&["damas"], "Damas Inglesas");
                desktop.keys("Escape");
            } else {
                desktop.launch(&["apocalipsis"], "Apocalipsis");
            }
            desktop.click("Continuar");
            let found = desktop.until("the game", count);
            desktop.see_no("dañado");
            assert!(found == made || found == made + 1, "kill {kill}: {made} became {found}");
            kept = kept + found - made;
            made = found;
        }
    }
    println!("{KILLS} kills\tno file damaged\tthe move under way was kept {kept} times");
}
