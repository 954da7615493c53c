//! Snake's stored files, through which a test sets a scene that would take too long to play.

use snake::{Autopilot, Game, Setup};

use crate::desktop::Desktop;

/// Where the records and the replays are, in the user's home.
pub const RECORDS: &str = ".local/share/recreo/snake-records.toml";

/// Stores as the last game one that fills a clear field at the highest speed. `size` is the place
/// of that field among the options.
pub fn keep_a_won_game(desktop: &Desktop, size: usize, (width, height): (u32, u32)) {
    let mut game = Game::new(Setup::new(width, height, 1)).unwrap();
    let (mut pilot, mut headings) = (Autopilot::new(&game, 0), String::new());
    while let Some(heading) = pilot.steer(&game) {
        headings.push(heading.key());
        game.step(&[heading]);
    }
    let records = format!(
        "version = 1\n[last]\nseed = '1'\nheadings = ['{headings}']\noptions.answers = [0, {size}, 3, 0]\n"
    );
    store::write(&desktop.file(RECORDS), records.as_bytes()).unwrap();
}
