//! How the launcher, a player's page and their games answer with 30 players and 100,000 games. It
//! needs the `frame-times` feature.

use std::fs::File;
use std::thread::sleep;
use std::time::{Duration, Instant};

use draughts::pdn;
use draughts_play::Table;
use players::damas::finished;
use players::damas::wins::{self, Win};
use players::{Key, roster};

use crate::club_scenes::{game, name};
use crate::desktop::{Desktop, program_path};
use crate::scenes::SHORT_GAME;

const PLAYERS: usize = 30;
const GAMES: usize = 100_000;

/// Each round is a new run of the program.
const ROUNDS: usize = 11;

/// The wait round each step, which lets the window finish before the next.
const PAUSE: Duration = Duration::from_millis(600);

/// A win on the board that counts for the best times.
fn win(winner: &str) -> Option<Win> {
    let text = format!("[DamVersion \"2\"][GameId \"{}\"] {SHORT_GAME}", Key::random().as_str());
    let mut table = Table::from_saved(draughts_play::check(pdn::read(&text).next()?).ok()?);
    table.go_to(usize::MAX);
    Win::of(&table, &name(winner))
}

/// A desktop whose games are shared among so many of its players. One in three is between two people,
/// and one in three is a win that counts for the best times.
fn filled(active: usize) -> Desktop {
    let desktop = Desktop::new(1600, 900);
    let club = desktop.club();
    let player = |number: usize| format!("Player {}", number % PLAYERS);
    club.change(move |db| {
        (0..PLAYERS).rev().try_for_each(|number| roster::choose(db, &name(&player(number))))
    });
    for number in 0..GAMES {
        let round = number / active;
        let own = player(number % active);
        let other = player(number % active + 1 + round % (PLAYERS - 1));
        let opponent =
            if round.is_multiple_of(3) { Ok(other.as_str()) } else { Err(1 + round % 8) };
        let game = game(&own, opponent, ["1-0", "0-1", "1/2-1/2", "1-0"][round % 4], round);
        let win = (round % 3 == 1).then(|| win(&own)).flatten();
        club.change(move |db| {
            finished::add(db, &game, &name(&own))?;
            win.iter().try_for_each(|win: &Win| wins::add(db, win))
        });
    }
    assert!(club.flush());
    desktop
}

/// From starting the launcher to its first painted frame.
fn opening(desktop: &mut Desktop) -> Duration {
    desktop.kill();
    let log = desktop.file("opening");
    let start = Instant::now();
    let mut program =
        desktop.command(&program_path()).stderr(File::create(&log).unwrap()).spawn().unwrap();
    while !std::fs::read_to_string(&log).unwrap().contains("frame ") {
        sleep(Duration::from_millis(1));
    }
    let time = start.elapsed();
    program.kill().unwrap();
    program.wait().unwrap();
    time
}

/// The time that the window reports under a word, for some keys.
fn answer(desktop: &Desktop, keys: &str, word: &str) -> Duration {
    sleep(PAUSE);
    let before = desktop.log().len();
    desktop.keys(keys);
    sleep(PAUSE);
    let log = desktop.log();
    let micros = log[before..].lines().rev().find_map(|line| line.strip_prefix(word));
    Duration::from_micros(micros.expect("a report; run `make bench-club`").trim().parse().unwrap())
}

/// The page, the list of games, and a letter typed into its search.
fn answers(desktop: &mut Desktop) -> [Duration; 3] {
    desktop.launch(&[], "Recreo");
    let page = answer(desktop, "ctrl+p", "dialog");
    desktop.launch(&["damas"], "Damas Inglesas");
    desktop.see("Barra de menús");
    [page, answer(desktop, "ctrl+shift+o", "dialog"), answer(desktop, "7", "answer")]
}

fn print(what: &str, mut times: Vec<Duration>) {
    times.sort();
    println!("{what}\tmedian {:.1?}\tworst {:.1?}", times[ROUNDS / 2], times[ROUNDS - 1]);
}

/// Prints a row for each thing timed. The homes take turns, so their figures can be compared.
pub fn measure() {
    let mut homes = [
        ("no games", Desktop::new(1600, 900)),
        ("games shared evenly", filled(PLAYERS)),
        ("every game one player's", filled(1)),
    ];
    let rounds: Vec<_> =
        (0..ROUNDS).map(|_| homes.each_mut().map(|(_, desktop)| opening(desktop))).collect();
    for (place, (home, _)) in homes.iter().enumerate() {
        print(&format!("{home}: the launcher"), rounds.iter().map(|round| round[place]).collect());
    }
    for (home, desktop) in &mut homes[1..] {
        let rounds: Vec<_> = (0..ROUNDS).map(|_| answers(desktop)).collect();
        desktop.kill();
        for (place, what) in ["the page", "the list of games", "a search"].into_iter().enumerate() {
            print(&format!("{home}: {what}"), rounds.iter().map(|round| round[place]).collect());
        }
        let size = desktop.file(".local/share/recreo/recreo.sqlite").metadata().unwrap().len();
        println!("{home}: the file\t{} MB", size / 1_000_000);
    }
}
