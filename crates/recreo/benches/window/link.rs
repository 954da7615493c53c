//! Times each move of some games, from the click in one window to the first frame in the other.

use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::desktop::Desktop;
use crate::scenes::SHORT_GAME;

const GAMES: usize = 4;
const POLL: Duration = Duration::from_micros(500);

/// Longer than any gap between two frames of an animation.
const STILLNESS: Duration = Duration::from_millis(300);

fn frames(desktop: &Desktop) -> usize {
    desktop.log().matches("frame ").count()
}

fn await_frame(desktop: &Desktop, after: usize) {
    while frames(desktop) == after {
        sleep(POLL);
    }
}

/// Waits until the clock has just been painted and nothing else moves, so that for most of a
/// second only a move can cause a frame.
fn await_calm(desktop: &Desktop) {
    loop {
        let before = frames(desktop);
        sleep(STILLNESS);
        if frames(desktop) != before {
            continue;
        }
        await_frame(desktop, before);
        sleep(STILLNESS / 3);
        if frames(desktop) <= before + 2 {
            return;
        }
    }
}

/// Prints the times for the host's moves and for the guest's. Each includes starting `xdotool`.
pub fn measure() {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..GAMES {
        let pair = Desktop::linked_pair(960, 720);
        let squares = pair.each_ref().map(Desktop::squares);
        for (ply, written) in SHORT_GAME.split_whitespace().enumerate() {
            let (mover, other) = (&pair[ply % 2], &pair[1 - ply % 2]);
            let path: Vec<usize> =
                written.split(['-', 'x']).map(|at| at.parse().unwrap()).collect();
            let [[from_x, from_y], [to_x, to_y]] =
                [path[0], path[path.len() - 1]].map(|number| &squares[ply % 2][number - 1]);
            mover.xdotool(&["mousemove", from_x, from_y, "click", "1", "mousemove", to_x, to_y]);
            await_calm(other);
            let (before, clicked) = (frames(other), Instant::now());
            mover.xdotool(&["mousedown", "1", "mouseup", "1"]);
            await_frame(other, before);
            times[ply % 2].push(clicked.elapsed().as_secs_f64() * 1000.0);
            other.see(written);
        }
    }
    for (who, mut times) in ["host", "guest"].into_iter().zip(times) {
        times.sort_by(f64::total_cmp);
        let (count, median, worst) = (times.len(), times[times.len() / 2], times[times.len() - 1]);
        println!("{count} moves of the {who}\tmedian {median:.1} ms\tworst {worst:.1} ms");
    }
}
