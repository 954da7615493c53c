//! The command line against collections of real games, which are other people's data and so are
//! kept outside the repository. Without them these tests show as ignored.
#![allow(clippy::unwrap_used)]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use libtest_mimic::{Arguments, Completion, Trial};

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
        let exported = damas(&["export", &file]);
        let copy = tempfile::NamedTempFile::new().unwrap();
        fs::write(&copy, &exported).unwrap();
        let copy = copy.path().to_str().unwrap();
        assert_eq!(good(copy), good(&file), "{file}");
        assert!(damas(&["export", copy]) == exported, "exporting {file} twice changes it");
    }
}

/// What a command makes of one of the files that readers get wrong: its exit code, its results
/// and its messages.
fn misread(folder: &Path, command: &str, name: &str) -> (i32, String, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_recreo-cli"))
        .args(["--lang", "en", "damas", command])
        .arg(folder.join(format!("draughts/misread/{name}.pdn")))
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn files_that_are_easily_misread_give_the_expected_rows(folder: &Path) {
    let mut compared = 0;
    for file in games_in(folder, &["misread"]) {
        if let Ok(expected) = fs::read_to_string(Path::new(&file).with_extension("expected.tsv")) {
            assert_eq!(damas(&["check", &file]), expected, "{file}");
            compared += 1;
        }
    }
    assert!(compared > 0);
}

fn files_that_are_easily_misread_are_exported_right_or_refused_aloud(folder: &Path) {
    for (name, code, exported, message) in [
        ("typo-in-untagged-game", 1, &["10-14"][..], "“2319” is not a move"),
        ("semicolon-comment", 0, &["{a quiet start}"], ""),
        ("evaluation-signs", 0, &["{=}", "{±}", "{+=}", "{---A}", "{RW.}"], ""),
        ("label-before-moves", 0, &["11-15", "10-14"], "2 lines of text outside"),
        ("result-against-board", 0, &["[Result \"0-1\"]"], "White has won on the board"),
        ("white-moves-first", 0, &["[Black \"Ana\"]", "[Result \"1-0\"]"], "White moved first"),
        ("algebraic-with-no-game-type", 1, &[], "[GameType \"21\"]"),
        ("colours-exchanged", 0, &["1. 10-14 24-19 *"], "colours are exchanged"),
        ("windows-1251", 0, &["Иван", "Ольга", "{хороший ход}"], ""),
        ("windows-1252-quotes", 0, &["JOSÉ", "{“SÍ” AQUÍ…}"], ""),
        ("joined-encodings", 1, &["10-14"], "Part of the file could not be read"),
    ] {
        let (found, games, messages) = misread(folder, "export", name);
        assert_eq!(found, code, "{name}");
        assert!(exported.iter().all(|part| games.contains(part)), "{name}: {games}");
        assert!(messages.contains(message), "{name}: {messages}");
        assert_eq!(messages.is_empty(), message.is_empty(), "{name}: {messages}");
    }
    let (_, games, _) = misread(folder, "export", "result-in-words");
    let results: Vec<_> = games.lines().filter_map(|line| line.strip_prefix("[Result ")).collect();
    assert_eq!(results, ["\"1/2-1/2\"]", "\"1-0\"]", "\"0-1\"]", "\"1-0\"]", "\"0-0\"]"]);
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
    let tables = ["cases.tsv", "story-cases.tsv"]
        .map(|name| fs::read_to_string(folder.join("apocalipsis").join(name)).unwrap());
    for row in tables.iter().flat_map(|table| rows(table).split_off(1)) {
        let [city, keys, .., zombies, par] = row[..] else { panic!("{row:?}") };
        assert_eq!(rows(&run("apocalipsis", &["play", city, keys])), [&row[2..5]], "{row:?}");
        let mut game = apocalipsis::Game::new(&city.parse().unwrap());
        keys.chars()
            .filter_map(apocalipsis::Direction::from_key)
            .for_each(|way| _ = game.step(way));
        let cells: Vec<_> = game.zombies().map(|zombie| zombie.cell.to_string()).collect();
        assert_eq!(cells.join(" "), zombies.trim_matches('-'), "{row:?}");
        if par != "-" {
            assert_eq!(rows(&run("apocalipsis", &["solve", city]))[0][0], par, "{row:?}");
        }
    }
}

fn main() -> ExitCode {
    let beside_the_checkout = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared");
    let folder = std::env::var_os("RECREO_COLLECTIONS").map_or(beside_the_checkout, PathBuf::from);
    let trial = |name: &str, test: fn(&Path)| {
        let folder = folder.clone();
        Trial::ignorable_test(name, move || {
            if !folder.is_dir() {
                return Ok(Completion::ignored_with("needs the games in RECREO_COLLECTIONS"));
            }
            test(&folder);
            Ok(Completion::Completed)
        })
    };
    let trials = vec![
        trial("apocalipsis_agrees_with_the_worked_cases", apocalipsis_agrees_with_the_worked_cases),
        trial("check_gives_the_expected_rows", check_gives_the_expected_rows),
        trial("export_keeps_the_good_games", export_keeps_the_good_games),
        trial(
            "files_that_are_easily_misread_give_the_expected_rows",
            files_that_are_easily_misread_give_the_expected_rows,
        ),
        trial(
            "files_that_are_easily_misread_are_exported_right_or_refused_aloud",
            files_that_are_easily_misread_are_exported_right_or_refused_aloud,
        ),
        trial("other_variants_are_refused_as_such", other_variants_are_refused_as_such),
        trial("perft_gives_the_known_counts", perft_gives_the_known_counts),
        trial("the_ballots_are_the_official_ones", the_ballots_are_the_official_ones),
    ];
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}
