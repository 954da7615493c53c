//! A process that does nothing but play, and so save, is killed at 200 random moments.
#![allow(clippy::unwrap_used)]

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use apocalipsis::{City, Direction};
use draughts::{CaptureRule, Game, Position};
use players::{Club, Name, News};
use screens::shell::{Now, Screen};
use screens::{apocalipsis as escape, damas};
use store::Store;

const KILLS: u64 = 200;

/// Names the home of the process that plays.
const HOME: &str = "RECREO_KILLED_HOME";

/// Each move is reported on a line that begins like this, once it has had its turn at the disk.
const REPORT: &str = "moves made: ";

/// Both windows. Any warning fails the test.
struct Windows {
    damas: damas::Damas,
    escape: escape::Apocalipsis,
    club: Club,
}

impl Windows {
    /// Opens the games, and takes up whatever they offer.
    fn resumed(home: &Path) -> Self {
        let opening = escape::Opening { seed: 0, city: None };
        let first_player = Name::new("A").unwrap();
        let club =
            Club::open(&Store::under(home), first_player, |news| assert_eq!(news, News::Changed));
        let mut windows = Self {
            damas: damas::Damas::new(&club),
            escape: escape::Apocalipsis::new(&club, opening),
            club,
        };
        windows.tell_damas(damas::Event::PresentationOver);
        windows.tell_damas(damas::Event::Act(damas::Action::Idle(damas::IdleAction::Resume)));
        windows.tell_escape(escape::Event::Act(escape::Action::Resume));
        windows
    }

    fn tell_damas(&mut self, event: damas::Event) {
        for effect in self.damas.handle(event, Now::default()) {
            assert!(!matches!(effect, damas::Effect::Warn(_)));
        }
    }

    fn tell_escape(&mut self, event: escape::Event) {
        for effect in self.escape.handle(event, Now::default()) {
            match effect {
                escape::Effect::Work(job) => self.tell_escape(job.run().into()),
                escape::Effect::Warn(why) => panic!("{why:?}"),
                _ => {}
            }
        }
    }

    /// The moves of both games together.
    fn moves(&self) -> usize {
        let plies = self.damas.view().moves.iter().flat_map(|row| &row.cells).flatten().count();
        let escape::Page::City(city) = self.escape.page() else { panic!("no city was offered") };
        plies + city.scene.game.steps() as usize
    }
}

/// A home with both games begun.
fn home_with_games() -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    let installed = include_bytes!("../apocalipsis/samples/installation-version-1.toml");
    store::write(&home.path().join(".local/share/recreo/apocalipsis-installation.toml"), installed)
        .unwrap();
    let mut windows = Windows::resumed(home.path());
    let setup = damas::Setup { mode: damas::Mode::TwoPlayers, huff: false, ..Default::default() };
    let occasion = damas::Occasion { id: "a".into(), default_names: ["A".into(), "B".into()] };
    windows.tell_damas(damas::Event::Command(damas::Command::Play));
    windows.tell_damas(damas::Event::Start(setup, occasion));
    let city: City = format!("{}T.........", "........../".repeat(9)).parse().unwrap();
    let opening = escape::Opening { seed: 0, city: Some(city) };
    windows.escape = escape::Apocalipsis::new(&windows.club, opening);
    windows.tell_escape(escape::Event::Opened);
    windows.tell_escape(escape::Event::Step(Direction::Up));
    home
}

/// Moves in each game by turns, and then waits to be killed.
fn play(home: &Path) {
    let mut windows = Windows::resumed(home);
    let mut game = Game::new(Position::START, CaptureRule::Compulsory);
    let mut made = windows.moves();
    println!("\n{REPORT}{made}");
    for key in "RRRRRRRRRULLLLLLLLLURRRRRRRRR".chars() {
        let chosen = game.allowed_moves()[0];
        game.play(chosen).unwrap();
        for square in [chosen.from(), chosen.to()] {
            windows.tell_damas(damas::Event::Press(Some(square)));
        }
        assert!(windows.club.flush());
        println!("{REPORT}{}", made + 1);
        windows.tell_escape(escape::Event::Step(Direction::from_key(key).unwrap()));
        made += 2;
        assert!(windows.club.flush());
        println!("{REPORT}{made}");
    }
    std::io::stdin().read_line(&mut String::new()).ok();
}

#[test]
fn a_kill_at_any_moment_damages_no_file_and_loses_no_move_that_was_made() {
    if let Some(home) = std::env::var_os(HOME) {
        return play(Path::new(&home));
    }
    for kill in 0..KILLS {
        let home = home_with_games();
        let chance = (kill + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32;
        let mut player = Command::new(std::env::current_exe().unwrap())
            .arg("--nocapture")
            .env(HOME, home.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(player.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut reports = lines.filter_map(|line| line.strip_prefix(REPORT)?.parse::<usize>().ok());
        let seen = reports.nth((chance % 24) as usize).unwrap();
        std::thread::sleep(Duration::from_micros(chance / 24 % 3000));
        player.kill().unwrap();
        player.wait().unwrap();
        let made = reports.last().unwrap_or(seen);
        let kept = Windows::resumed(home.path()).moves();
        assert!(kept == made || kept == made + 1, "kill {kill}: {made} made and {kept} kept");
    }
}
