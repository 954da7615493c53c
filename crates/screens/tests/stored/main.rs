//! Whatever is wrong with a stored file, its game says so, keeps the file and still plays.
#![allow(clippy::unwrap_used)]

#[path = "../home/mod.rs"]
mod home;

use std::fs;
use std::sync::Arc;
use std::time::Duration;

use ::snake::options::{FieldSize, Obstacles, Options, Seats, Speed};
use apocalipsis::Direction;
use messages::Language;
use players::Club;
use screens::settings::Settings;
use screens::shell::{Now, Screen, Setting};
use screens::{apocalipsis as escape, damas, snake};
use store::{Store, Trouble};

use crate::home::Home;

const SETTINGS: [&str; 3] =
    [".config/recreo/settings.toml", ".config/recreo/damas.toml", ".config/recreo/snake.toml"];
const DATABASE: &str = ".local/share/recreo/recreo.sqlite";
const EARLIER_FILES: [&str; 6] = [
    ".local/share/recreo/damas-records.toml",
    ".local/share/recreo/damas-study.toml",
    ".local/share/recreo/damas-unfinished.toml",
    ".local/share/recreo/apocalipsis-installation.toml",
    ".local/share/recreo/apocalipsis-progress.toml",
    ".local/share/recreo/snake-records.toml",
];

fn play_damas(club: &Club) {
    use damas::*;
    let mut damas = Damas::new(club);
    let occasion = Occasion { id: "a".into(), default_names: ["A".into(), "B".into()] };
    let [from, to] = [11, 15].map(|number| Event::Press(draughts::Square::new(number)));
    for event in [Event::Command(Command::Play), Event::Start(Setup::default(), occasion), from, to]
    {
        damas.handle(event, Now::default());
    }
    assert_eq!(damas.view().moves.len(), 1);
}

fn play_apocalipsis(club: &Club) {
    use escape::*;
    let city = format!("{}T.........", "........../".repeat(9)).parse().ok();
    let mut game = Apocalipsis::new(club, Opening { seed: 0, city });
    let submit = |values: &[&str]| Event::Submit(values.iter().map(ToString::to_string).collect());
    let mut events = vec![
        Event::Step(Direction::Up),
        submit(&["Ana", "Chile", "ana@example.com"]),
        submit(&["ITJO"]),
        Event::Act(Action::Install),
        Event::Act(Action::MainMenu),
    ];
    while let Some(event) = events.pop() {
        for effect in game.handle(event, Now::default()) {
            if let Effect::Work(job) = effect {
                events.push(job.run().into());
            }
        }
    }
    assert!(matches!(game.page(), Page::City(city) if city.scene.game.steps() == 1));
}

fn play_snake(club: &Club) {
    use snake::*;
    let mut game = Snake::new(club, 1);
    let options = Options { speed: Speed::Fast, ..Options::default() };
    let choices = Box::new(Choices { options, ..game.choices().clone() });
    let start =
        [Event::Open(Tab::Options), Event::Choose(choices), Event::Play, Event::Aim((0, 0))];
    for (tenths, event) in (0..).zip(start.into_iter().chain(vec![Event::Frame; 100])) {
        game.handle(event, Now::after(Duration::from_millis(100 * tenths)));
    }
    assert!(
        matches!(game.phase(), Phase::Over(_)) && game.holdings().records.last_game().is_some()
    );
}

/// Changes a setting and plays each game. What was played can then be read back.
fn play_everything(club: &Club) {
    Setting::<Settings>::open(club).change(|settings| settings.muted = true);
    for play in [play_damas, play_apocalipsis, play_snake] {
        play(club);
    }
    assert!(snake::Snake::new(club, 1).holdings().records.last_game().is_some());
    let offer = damas::Damas::new(club).view().prompt.unwrap();
    assert_eq!(offer.title.id, "unfinished-title");
}

/// A home where all was played while these files held a text, and every warning.
fn played_with(files: &[&str], text: &str) -> (Home, String) {
    let home = Home::with(&files.iter().map(|&file| (file, text)).collect::<Vec<_>>());
    play_everything(&home.club);
    let warnings = home.warnings_in(Language::English).join("\n");
    (home, warnings)
}

#[test]
fn a_missing_home_is_made_with_one_database_and_settings_that_start_with_their_version() {
    let parent = tempfile::tempdir().unwrap();
    let home = parent.path().join("missing");
    let troubles = Arc::default();
    play_everything(&home::club_in(&home, &troubles));
    assert_eq!(*troubles.lock().unwrap(), []);
    let files = |folder| home.join(folder).read_dir().unwrap().map(|entry| entry.unwrap().path());
    assert_eq!(files(".local/share/recreo").collect::<Vec<_>>(), [home.join(DATABASE)]);
    assert_eq!(files(".config/recreo").count(), SETTINGS.len());
    for file in SETTINGS {
        assert!(fs::read_to_string(home.join(file)).unwrap().starts_with("version = "));
    }
}

#[test]
fn damaged_and_empty_files_are_set_aside_and_named() {
    let files = [&SETTINGS[..], &[DATABASE]].concat();
    for text in ["", "version = 1\n[[cut", "\0\0\0\0"] {
        let (home, warnings) = played_with(&files, text);
        for file in &files {
            let aside = home.path().join(file).with_extension("damaged-1");
            assert!(warnings.contains(&format!("kept as “{}”", aside.display())), "{warnings}");
            assert_eq!(fs::read_to_string(aside).unwrap(), text);
        }
    }
}

#[test]
fn damaged_files_of_an_earlier_release_are_named_and_left_as_they_are() {
    for text in ["", "version = 1\n[[cut", "\0\0\0\0"] {
        let (home, warnings) = played_with(&EARLIER_FILES, text);
        for file in EARLIER_FILES {
            assert!(warnings.contains(&format!("{file}” is damaged")), "{warnings}");
            assert_eq!(fs::read_to_string(home.path().join(file)).unwrap(), text);
        }
    }
}

#[test]
fn files_of_a_newer_release_are_named_and_left_alone() {
    let files = [&SETTINGS[..], &EARLIER_FILES].concat();
    let (home, warnings) = played_with(&files, "version = 99");
    for file in files {
        assert!(warnings.contains(&format!("{file}” comes from a newer Recreo")), "{warnings}");
        assert_eq!(fs::read_to_string(home.path().join(file)).unwrap(), "version = 99");
    }
}

#[test]
fn a_home_that_cannot_be_made_is_explained() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let home = file.path().join("home");
    let troubles = Arc::default();
    play_everything(&home::club_in(&home, &troubles));
    for file in SETTINGS.iter().chain([&DATABASE]) {
        let is_about_it = |trouble: &&Trouble| matches!(trouble, Trouble::Unwritable(path, _) if path.ends_with(file));
        assert_eq!(troubles.lock().unwrap().iter().filter(is_about_it).count(), 1, "{file}");
    }
}

#[test]
fn the_samples_of_the_settings_open() {
    let home = tempfile::tempdir().unwrap();
    let write = |file, text: &str| store::write(&home.path().join(file), text.as_bytes()).unwrap();
    for (sample, expected) in [
        (include_str!("samples/settings-version-1.toml"), (Some(Language::English), false)),
        (include_str!("samples/settings-muted-version-1.toml"), (Some(Language::Spanish), true)),
    ] {
        write(SETTINGS[0], sample);
        let settings = Store::under(home.path()).open::<Settings>();
        assert_eq!((settings.language(), settings.muted), expected);
    }
    let options = Options {
        seats: Seats::Alone,
        field: FieldSize::Small,
        speed: Speed::Expert,
        obstacles: Obstacles::Few,
    };
    for (sample, name) in [
        (include_str!("samples/snake-version-1.toml"), "Ana"),
        (include_str!("samples/snake-version-2.toml"), ""),
        (include_str!("samples/snake-version-3.toml"), ""),
    ] {
        let home = Home::with(&[(SETTINGS[2], sample)]);
        let screen = snake::Snake::new(&home.club, 0);
        let snake::Choices { names, options: kept, party, .. } = screen.choices();
        assert_eq!((names[0].as_str(), *kept, party.people()), (name, options, vec![0]));
        assert_eq!(screen.kind(), snake::Kind::Duel);
        assert_eq!(home.warnings(), [""; 0]);
    }
}
