//! The command line against collections of real games, which are other people's data and so are
//! kept outside the repository. Without them these tests show as ignored.
#![allow(clippy::unwrap_used)]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use libtest_mimic::{Arguments, Trial};

/// Deeper counts belong to the benchmark.
const MOST_LEAVES: u64 = 400_000_000;

fn damas(arguments: &[&str]) -> String {
    run("damas", arguments)
}

fn run(game: &str, arguments: &[&str]) -> String {
    let output =
        Command::new(env!("CARGO_BIN_EXE_recreo-cli")).arg(game).args(arguments).output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

fn rows(text: &str) -> Vec<Vec<&str>> {
    text.lines().map(|line| line.split('\t').collect()).collect()
}

fn games_in(folder: &Path, kinds: &[&str]) -> Vec<String> {
    let entries =
        kinds.iter().flat_map(|kind| fs::read_dir(folder.join("draughts").join(kind)).unwrap());
    let paths = entries.map(|entry| entry.unwrap().path().to_str().unwrap().to_owned());
    let games: Vec<_> = paths.filter(|path| path.ends_with(".pdn")).collect();
    assert!(!games.is_empty());
    games
}

fn check_gives_the_expected_rows(folder: &Path) {
    for file in games_in(folder, &["pdn", "problems"]) {
        let expected = fs::read_to_string(Path::new(&file).with_extension("expected.tsv")).unwrap();
        let found = damas(&["check", &file]);
        assert_eq!(found.lines().count(), expected.lines().count(), "{file}");
        for (found, expected) in
            rows(&found).iter().zip(rows(&expected)).filter(|(_, row)| row[1] != "any")
        {
            assert_eq!(found[..4], expected, "{file}");
        }
    }
}

fn export_keeps_the_good_games(folder: &Path) {
    let good = |file: &str| -> Vec<String> {
        rows(&damas(&["check", file]))
            .iter()
            .filter(|row| row[1] == "ok")
            .map(|row| row[2..].join("\t"))
            .collect()
    };
    for file in games_in(folder, &["pdn", "problems"]) {
        let (exported, copy) = (damas(&["export", &file]), tempfile::NamedTempFile::new().unwrap());
        fs::write(&copy, &exported).unwrap();
        let copy = copy.path().to_str().unwrap();
        assert_eq!(good(copy), good(&file), "{file}");
        assert!(damas(&["export", copy]) == exported, "exporting {file} twice changes it");
    }
}

fn other_variants_are_refused_as_such(folder: &Path) {
    for file in games_in(folder, &["other-variants"]) {
        let found = damas(&["check", &file]);
        assert!(!found.is_empty());
        for row in rows(&found) {
            assert!(row[1] == "error" && row[4].ends_with("English draughts"), "{file}: {row:?}");
        }
    }
}

fn perft_gives_the_known_counts(folder: &Path) {
    let table = fs::read_to_string(folder.join("draughts/perft.tsv")).unwrap();
    for row in rows(&table)[1..].iter().filter(|row| row[2].parse::<u64>().unwrap() <= MOST_LEAVES)
    {
        assert_eq!(damas(&["perft", row[1], "--fen", row[0]]).trim(), row[2], "{}", row[3]);
    }
}

fn the_ballots_are_the_official_ones(folder: &Path) {
    let table = fs::read_to_string(folder.join("draughts/ballots.tsv")).unwrap();
    let allowed = rows(&table).into_iter().skip(1).filter(|row| row[1] != "barred");
    let allowed: Vec<_> = allowed.map(|row| row[0]).collect();
    let printed = damas(&["ballots"]);
    assert_eq!(rows(&printed).iter().map(|row| row[0]).collect::<Vec<_>>(), allowed);
}

fn apocalipsis_agrees_with_the_worked_cases(folder: &Path) {
    let table = fs::read_to_string(folder.join("apocalipsis/cases.tsv")).unwrap();
    for row in &rows(&table)[1..] {
        let [city, keys, .., zombies, par] = row[..] else { panic!("{row:?}") };
        assert_eq!(rows(&run("apocalipsis", &["play", city, keys])), [&row[2..5]], "{row:?}");
        let mut game = apocalipsis::Game::new(&city.parse().unwrap());
        keys.chars()
            .filter_map(apocalipsis::Direction::from_key)
            .for_each(|way| _ = game.step(way));
        let cells: Vec<_> = game.zombies().map(|zombie| zombie.cell.to_string()).collect();
        assert_eq!(cells.join(" "), zombies, "{row:?}");
        if par != "-" {
            assert_eq!(rows(&run("apocalipsis", &["solve", city]))[0][0], par, "{row:?}");
        }
    }
}

fn main() -> ExitCode {
    let beside_the_checkout = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared");
    let folder = std::env::var_os("RECREO_COLLECTIONS").map_or(beside_the_checkout, PathBuf::from);
    let trial = |name: &str, test: fn(&Path)| {
        let (folder, absent) = (folder.clone(), !folder.is_dir());
        Trial::test(name, move || {
            test(&folder);
            Ok(())
        })
        .with_ignored_flag(absent)
    };
    let trials = vec![
        trial("apocalipsis_agrees_with_the_worked_cases", apocalipsis_agrees_with_the_worked_cases),
        trial("check_gives_the_expected_rows", check_gives_the_expected_rows),
        trial("export_keeps_the_good_games", export_keeps_the_good_games),
        trial("other_variants_are_refused_as_such", other_variants_are_refused_as_such),
        trial("perft_gives_the_known_counts", perft_gives_the_known_counts),
        trial("the_ballots_are_the_official_ones", the_ballots_are_the_official_ones),
    ];
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}
