//! Games, cities and stored files that set a scene for the tests and the benchmarks.

use apocalipsis::campaign::Place;
use apocalipsis::{Direction, Solution, solve};
use snake::garden::{self, Garden, Walk};
use snake::{Autopilot, Game, Setup};

use crate::desktop::Desktop;

/// A whole game that Black wins on the board.
pub const SHORT_GAME: &str = "11-16 22-18 7-11 26-22 16-20 22-17 9-13 31-26 13x22x31 30-26 31x22x15 24-19 \
    15x24x31 23-19 5-9 28-24 20x27 32x23 9-14 19-15 10x19x26 21-17 14x21x30 29-25 30x21";

/// A game against the computer, with Ana to move.
#[allow(dead_code, reason = "only the tour and the benchmarks ask")]
pub const MIDDLE_GAME: &str = "[DamVersion \"1\"][Computer \"white\"][ComputerLevel \"2\"][Black \"Ana\"][Elapsed \"252\"]\
    [CaptureRule \"huff\"] 11-15 23-19 8-11 22-17 9-13 17-14 10x17 21x14 15-18 19-15 4-8 24-19 6-9 28-24 13-17 24-20 \
    9-13 32-28 17-21 14-10 7x14 25-22 18x25 29x22";

/// The arrow keys that walk a route.
pub fn arrows(route: &[Direction]) -> String {
    route.iter().map(|way| format!("{way:?}")).collect::<Vec<_>>().join(" ")
}

/// The arrow keys of a shortest escape from a city of the story.
pub fn escape_from(place: Place) -> String {
    let game = apocalipsis::Game::new(&place.city().unwrap());
    let Solution::Escape(route) = solve(&game) else { panic!("no escape from {place:?}") };
    arrows(&route)
}

/// A city from its last rows, with open streets above them.
pub fn city(last_rows: &str) -> String {
    format!("{}{last_rows}", "........../".repeat(9 - last_rows.matches('/').count()))
}

/// Where earlier releases kept Snake's records, which the program takes in when it starts.
const RECORDS: &str = ".local/share/recreo/snake-records.toml";

/// Stores as the last game one that fills a clear field at the highest speed. `size` is the place
/// of that field among the options.
pub fn keep_a_won_game(desktop: &Desktop, size: usize, (width, height): (u32, u32)) {
    let mut game = Game::new(Setup::new(width, height, 1)).unwrap();
    let mut pilot = Autopilot::new(&game, 0);
    let mut headings = String::new();
    while let Some(heading) = pilot.steer(&game) {
        headings.push(heading.key());
        game.step(&[heading]);
    }
    let records = format!(
        "version = 1\n[last]\nseed = '1'\nheadings = ['{headings}']\noptions.answers = [0, {size}, 3, 0]\n"
    );
    store::write(&desktop.file(RECORDS), records.as_bytes()).unwrap();
}

/// Snake's settings for a duel among these seats.
#[allow(dead_code, reason = "only the tour and the benchmarks ask")]
pub fn party(taken: &[&str]) -> String {
    let seats: Vec<_> = taken.iter().cycle().take(4).collect();
    format!("version = 3\nmode = 'duel'\n[party]\nsnakes = {}\nseats = {seats:?}", taken.len())
}

/// The computer's headings through a garden.
pub fn way_through(garden: usize) -> Vec<snake::Direction> {
    let mut walk = Walk::new(Garden::numbered(garden).unwrap());
    let mut headings = Vec::new();
    while !walk.is_over() {
        walk.step(garden::steer(&walk));
        headings.push(walk.snake().heading);
    }
    headings
}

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

impl Desktop {
    /// Installs Apocalipsis without its forms.
    pub fn install_apocalipsis(&self) {
        let owner =
            "version = 1\nowner = { name = 'Ana', country = 'VE', email = 'ana@example.com' }";
        let file = self.file(".local/share/recreo/apocalipsis-installation.toml");
        store::write(&file, owner.as_bytes()).unwrap();
    }
}
