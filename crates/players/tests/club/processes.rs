//! Several processes at once, and processes that are killed.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use players::apocalipsis::{installation, results};
use players::damas::unfinished::{self, Snapshot};
use players::damas::{Opponent, finished, history, wins};
use players::snake::records;
use players::{Club, Key, News, roster};
use snake::Outcome;
use snake::play::Play;
use snake::replay::Replay;
use store::Store;

use crate::home::*;

/// Names the home of a process that a test has started, and what it is to be called.
const HOME: &str = "RECREO_CHILD_HOME";
const PLAYER: &str = "RECREO_CHILD_PLAYER";

/// A child's lines to its test begin like this.
const REPORT: &str = "report: ";

/// Runs one test again in a process of its own, where [`child_home`] gives this home.
fn spawn(test: &str, home: &Path, player: &str) -> (Child, impl Iterator<Item = usize> + use<>) {
    let mut child = Command::new(std::env::current_exe().unwrap())
        .args(["--nocapture", "--exact", &format!("processes::{test}")])
        .envs([(HOME, home.to_str().unwrap()), (PLAYER, player)])
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    (child, lines.filter_map(|line| line.strip_prefix(REPORT)?.parse().ok()))
}

fn child_home() -> Option<PathBuf> {
    std::env::var_os(HOME).map(PathBuf::from)
}

fn report(number: usize) {
    println!("\n{REPORT}{number}");
}

fn untroubled_club(home: &Path) -> Club {
    Club::open(&Store::under(home), name("Jugador 1"), |news| assert_eq!(news, News::Changed))
}

/// A number that looks random, for each seed.
fn chance(seed: u64) -> u64 {
    (seed + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32
}

/// Plays games as a window does: two moves that are kept, and an ending. Each step is reported.
fn play_games(home: &Path, count: usize) {
    let club = untroubled_club(home);
    let player = std::env::var(PLAYER).unwrap();
    for game in 0..count {
        let key = Key::random();
        for (step, moves) in (1..).zip(["11-15 *", "11-15 23-19 *"]) {
            let snapshot = Snapshot::new(key.clone(), &table(&player, "Rival", moves), false);
            let keeper = name(&player);
            club.change(move |db| unfinished::keep(db, &snapshot, &keeper));
            assert!(club.flush());
            report(3 * game + step);
        }
        let ended = finished(&table(&player, "Rival", "11-15 23-19 1-0"));
        club.change(move |db| {
            finished::add(db, &ended, &name("Rival"))?;
            unfinished::forget(db, &key)
        });
        assert!(club.flush());
        report(3 * game + 3);
    }
}

/// The steps of [`play_games`] that a player's data shows.
fn steps_kept(home: &Home, player: &str) -> usize {
    let left = home.of(player, unfinished::waiting);
    assert!(left.len() <= 1);
    3 * home.summary(player).finished_games as usize
        + left.first().map_or(0, |game| game.table.game.cursor())
}

#[test]
fn four_processes_that_begin_and_write_at_once_lose_nothing() {
    const GAMES: usize = 25;
    if let Some(home) = child_home() {
        return play_games(&home, GAMES);
    }
    let folder = tempfile::tempdir().unwrap();
    let names = ["Ana", "Beto", "Eva", "Leo"];
    let test = "four_processes_that_begin_and_write_at_once_lose_nothing";
    for (mut child, _reports) in names.map(|player| spawn(test, folder.path(), player)) {
        assert!(child.wait().unwrap().success());
    }
    let home = Home::in_folder(folder);
    assert_eq!(names.map(|player| steps_kept(&home, player)), [3 * GAMES; 4]);
    assert_eq!((steps_kept(&home, "Rival"), home.troubles()), (12 * GAMES, vec![]));
}

#[test]
fn two_hundred_kills_among_four_writers_lose_no_finished_game_and_no_earlier_move() {
    if let Some(home) = child_home() {
        return play_games(&home, usize::MAX);
    }
    let test = "two_hundred_kills_among_four_writers_lose_no_finished_game_and_no_earlier_move";
    let home = Home::new();
    let kill_one = |kill: u64| {
        let player = format!("Player {kill}");
        let (mut child, mut reports) = spawn(test, home.folder.path(), &player);
        let seen = reports.nth((chance(kill) % 4) as usize).unwrap();
        std::thread::sleep(Duration::from_micros(chance(kill) / 4 % 4000));
        child.kill().unwrap();
        child.wait().unwrap();
        let made = reports.last().unwrap_or(seen);
        let kept = steps_kept(&home, &player);
        assert!(kept == made || kept == made + 1, "kill {kill}: {made} made and {kept} kept");
    };
    std::thread::scope(|scope| {
        for writer in 0..4 {
            scope.spawn(move || (50 * writer..50 * writer + 50).for_each(kill_one));
        }
    });
    assert_eq!(home.troubles(), []);
}

/// The files that the program of commit 7a3113a wrote, by their paths in its home.
fn released_files() -> BTreeMap<PathBuf, Vec<u8>> {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/club/samples/home-7a3113a");
    let mut files = BTreeMap::new();
    for (own, place) in [("config", ".config/recreo"), ("data", ".local/share/recreo")] {
        for file in samples.join(own).read_dir().unwrap().map(Result::unwrap) {
            files.insert(
                Path::new(place).join(file.file_name()),
                std::fs::read(file.path()).unwrap(),
            );
        }
    }
    files
}

fn released_home() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (path, bytes) in released_files() {
        store::write(&folder.path().join(path), &bytes).unwrap();
    }
    folder
}

/// Checks that a home has all that the released program stored, once, and that its files are intact.
#[track_caller]
fn assert_taken_in_whole(home: &Home) {
    assert_eq!(home.players(), ["Ana", "Beto", "Eva", "Luis Mora"]);
    assert_eq!(home.read(roster::current).name.as_str(), "Ana");
    assert_eq!(
        ["Ana", "Beto", "Eva", "Luis Mora"].map(|player| figures(&home.summary(player))),
        [(0, 1, 1, 0, 10), (0, 1, 0, 0, 0), (0, 0, 0, 0, 10), (0, 0, 0, 6, 0)]
    );
    let [win] = &home.of("Beto", wins::of)[..] else { panic!("not one win") };
    assert_eq!((win.time().as_millis(), &win.opponent), (31_234, &Opponent::Person("Ana".into())));
    let left = &home.of("Ana", unfinished::waiting)[0].table;
    assert_eq!((left.game.cursor(), left.clock.elapsed().as_millis()), (3, 2_596));
    assert_eq!(home.read(installation::owner).unwrap().email, "luis@example.com");
    assert_eq!(home.of("Luis Mora", results::of).unfinished[0].keys, "UR");

    let snake = home.of("Eva", records::of);
    let rows = snake.table(Default::default()).iter().map(|row| (row.name.as_str(), row.score));
    assert_eq!(rows.collect::<Vec<_>>(), [("Eva", 10), ("Ana", 10)]);
    let ending = |replay: Option<&Replay>| {
        let Some(Play::Classic(game)) = replay.unwrap().play() else { panic!("no classic game") };
        (replay.unwrap().seed, game.steps(), game.snakes()[0].eaten, game.outcome())
    };
    assert_eq!(ending(snake.best_game(Default::default())), (19, 19, 1, Some(Outcome::Crashed)));
    assert_eq!(ending(snake.last_game()), (3, 19, 0, Some(Outcome::Crashed)));
    for (path, bytes) in released_files() {
        assert_eq!(std::fs::read(home.folder.path().join(path)).unwrap(), bytes);
    }
    assert_eq!(home.troubles(), []);
}

#[test]
fn a_home_of_the_released_program_opens_whole_and_is_taken_in_once() {
    let mut home = Home::in_folder(released_home());
    assert_taken_in_whole(&home);
    home.reopen();
    assert_taken_in_whole(&home);
    home.club.change(|db| roster::delete(db, &name("Eva")));
    home.reopen();
    assert!(!home.players().contains(&"Eva".to_owned()));
}

#[test]
fn a_kill_at_any_moment_of_the_import_loses_and_doubles_nothing() {
    const KILLS: u32 = 60;
    if let Some(home) = child_home() {
        report(0);
        untroubled_club(&home).flush();
        return report(1);
    }
    let test = "a_kill_at_any_moment_of_the_import_loses_and_doubles_nothing";
    // The kills are spread over the time that an import takes, into a new file or an existing one.
    let mut length = Duration::ZERO;
    for kill in 0..=KILLS {
        let folder = released_home();
        if kill % 2 == 1 {
            let database = players::file_in(&Store::under(folder.path()));
            std::fs::copy(Home::new().file(), database).unwrap();
        }
        let (mut child, mut reports) = spawn(test, folder.path(), "");
        reports.next();
        let begun = Instant::now();
        if kill == 0 {
            reports.next();
            length = begun.elapsed();
        }
        std::thread::sleep(length * kill / KILLS);
        child.kill().unwrap();
        child.wait().unwrap();
        assert_taken_in_whole(&Home::in_folder(folder));
    }
}

#[test]
fn a_folder_of_finished_games_is_taken_in_and_a_damaged_one_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let games = folder.path().join(".local/share/recreo/finished");
    let game = table("Ana", "Beto", "[Date \"2026.03.04\"] 11-15 23-19 1-0").record().to_string();
    store::write(&games.join("00001.dam"), game.as_bytes()).unwrap();
    store::write(&games.join("00002.dam"), b"").unwrap();
    let mut home = Home::in_folder(folder);
    home.reopen();
    let listed = home.of("Beto", history::of).games;
    assert_eq!(
        listed.iter().map(|game| game.date.unwrap().number()).collect::<Vec<_>>(),
        [20_260_304]
    );
    assert_eq!(home.troubles(), [store::Trouble::Damaged(games.join("00002.dam"))]);
}

#[test]
fn a_deleted_player_does_not_come_back_from_the_settings() {
    let mut home = Home::new();
    let settings = home.folder.path().join(".config/recreo/damas.toml");
    home.club.flush();
    store::write(&settings, b"version = 2\nsetup.names = ['Ana', '']").unwrap();
    home.reopen();
    assert!(home.players().is_empty());
}

#[test]
fn someone_who_played_damas_with_no_name_stays_one_player() {
    let folder = released_home();
    let records = folder.path().join(".local/share/recreo/damas-records.toml");
    let unnamed = std::fs::read_to_string(&records).unwrap().replace("Beto", "Player 1");
    std::fs::write(records, unnamed).unwrap();
    std::fs::remove_file(folder.path().join(".config/recreo/damas.toml")).unwrap();
    let home = Home::in_folder(folder);
    assert_eq!((home.of("Luis Mora", wins::of).len(), home.summary("Luis Mora").puzzles), (1, 1));
}
