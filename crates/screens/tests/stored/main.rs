//! Whatever is wrong with a stored file, its game says so, keeps the file and still plays.
#![allow(clippy::unwrap_used)]

use std::fs;
use std::path::Path;
use std::time::Duration;

use ::snake::options::{FieldSize, Obstacles, Options, Seats, Speed};
use apocalipsis::Direction;
use messages::{Catalog, Language, Text};
use screens::settings::Settings;
use screens::shell::{Now, Screen};
use screens::{apocalipsis as escape, damas, snake};
use store::Store;

const FILES: [&str; 9] = [
    ".config/recreo/settings.toml",
    ".config/recreo/damas.toml",
    ".config/recreo/snake.toml",
    ".local/share/recreo/damas-records.toml",
    ".local/share/recreo/damas-study.toml",
    ".local/share/recreo/damas-unfinished.toml",
    ".local/share/recreo/apocalipsis-installation.toml",
    ".local/share/recreo/apocalipsis-progress.toml",
    ".local/share/recreo/snake-records.toml",
];

fn play_damas(store: Store, warnings: &mut Vec<Text>) {
    use damas::*;
    let mut damas = Damas::new(store);
    let occasion = Occasion { id: "a".into(), default_names: ["A".into(), "B".into()] };
    let [from, to] = [11, 15].map(|number| Event::Press(draughts::Square::new(number)));
    for event in [Event::Command(Command::Play), Event::Start(Setup::default(), occasion), from, to]
    {
        for effect in damas.handle(event, Now::default()) {
            if let Effect::Warn(warning) = effect {
                warnings.push(warning);
            }
        }
    }
    assert_eq!(damas.view().moves.len(), 1);
}

fn play_apocalipsis(store: Store, warnings: &mut Vec<Text>) {
    use escape::*;
    let city = format!("{}T.........", "........../".repeat(9)).parse().ok();
    let mut game = Apocalipsis::new(store, Opening { seed: 0, city });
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
            match effect {
                Effect::Work(job) => events.push(job.run().into()),
                Effect::Warn(warning) => warnings.push(warning),
                _ => {}
            }
        }
    }
    assert!(matches!(game.page(), Page::City(city) if city.scene.game.steps() == 1));
}

fn play_snake(store: Store, warnings: &mut Vec<Text>) {
    use snake::*;
    let mut game = Snake::new(store, 1);
    for (tenths, event) in (0..).zip([Event::Play].into_iter().chain(vec![Event::Frame; 100])) {
        for effect in game.handle(event, Now::after(Duration::from_millis(100 * tenths))) {
            if let Effect::Warn(warning) = effect {
                warnings.push(warning);
            }
        }
    }
    assert!(matches!(game.phase(), Phase::Over(_)) && game.has_last_game());
}

/// Changes a setting and plays each game, and gives every warning.
fn play_everything(home: &Path) -> String {
    let mut settings = Store::under(home).open::<Settings>();
    settings.change(|settings| settings.muted = true);
    let mut warnings =
        Vec::from_iter(settings.take_trouble().as_ref().map(phrases::ToText::to_text));
    for play in [play_damas, play_apocalipsis, play_snake] {
        play(Store::under(home), &mut warnings);
    }
    let catalog = Catalog::new(Language::English);
    warnings.iter().map(|warning| catalog.say(warning) + "\n").collect()
}

fn home_where_every_file_holds(text: &str) -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    FILES.iter().for_each(|file| store::write(&home.path().join(file), text.as_bytes()).unwrap());
    home
}

#[test]
fn a_missing_home_is_made_and_every_file_starts_with_its_version() {
    let parent = tempfile::tempdir().unwrap();
    let home = parent.path().join("missing");
    assert_eq!(play_everything(&home), "");
    for folder in [".config/recreo", ".local/share/recreo"] {
        for file in home.join(folder).read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            assert!(FILES.iter().any(|known| file.ends_with(known)), "{file:?}");
            assert!(fs::read_to_string(file).unwrap().starts_with("version = "));
        }
    }
}

#[test]
fn damaged_and_empty_files_are_set_aside_and_named() {
    for text in ["", "version = 1\n[[cut", "\0\0\0\0"] {
        let home = home_where_every_file_holds(text);
        let warnings = play_everything(home.path());
        for file in FILES {
            let aside = home.path().join(file).with_extension("damaged-1");
            assert!(warnings.contains(&format!("kept as “{}”", aside.display())), "{warnings}");
            assert_eq!(fs::read_to_string(aside).unwrap(), text);
        }
    }
}

#[test]
fn files_of_a_newer_release_are_named_and_left_alone() {
    let home = home_where_every_file_holds("version = 99");
    let warnings = play_everything(home.path());
    for file in FILES {
        assert!(warnings.contains(&format!("{file}” comes from a newer Recreo")), "{warnings}");
        assert_eq!(fs::read_to_string(home.path().join(file)).unwrap(), "version = 99");
    }
}

#[test]
fn a_home_that_cannot_be_made_is_explained() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let warnings = play_everything(&file.path().join("home"));
    for name in ["settings", "damas-unfinished", "apocalipsis-progress", "snake-records"] {
        assert!(warnings.contains(&format!("{name}.toml” could not be written")), "{warnings}");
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
        write(FILES[0], sample);
        let settings = Store::under(home.path()).open::<Settings>();
        assert_eq!((settings.language(), settings.muted), expected);
    }
    write(FILES[2], include_str!("samples/snake-version-1.toml"));
    let options = Options {
        seats: Seats::AgainstComputer,
        field: FieldSize::Small,
        speed: Speed::Expert,
        obstacles: Obstacles::Few,
    };
    let expected = snake::Choices { name: "Ana".into(), options };
    assert_eq!(*snake::Snake::new(Store::under(home.path()), 0).choices(), expected);
}
