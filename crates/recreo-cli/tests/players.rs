//! `players` and `damas history`.
#![allow(clippy::unwrap_used)]

use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

/// The exit code, the results and the messages, for a user whose XDG folders are in a home.
fn run(home: &TempDir, arguments: &[&str]) -> (i32, String, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_recreo-cli"))
        .env_clear()
        .env("HOME", home.path().join("elsewhere"))
        .env("XDG_CONFIG_HOME", home.path().join("config"))
        .env("XDG_DATA_HOME", home.path().join("data"))
        .env("LANG", "es_VE.UTF-8")
        .args(arguments)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn write(home: &TempDir, file: &str, text: &str) {
    store::write(&home.path().join("data/recreo").join(file), text.as_bytes()).unwrap();
}

/// A home with games that ended in this order.
fn with_games(pairings: &[(&str, &str)]) -> TempDir {
    let home = tempfile::tempdir().unwrap();
    for (number, (black, white)) in pairings.iter().enumerate() {
        let tags = format!(
            "[DamVersion \"2\"][GameId \"{number}\"][Black \"{black}\"][White \"{white}\"]"
        );
        write(
            &home,
            &format!("finished/{number:05}.dam"),
            &format!("{tags}[Result \"1-0\"] 11-15 *"),
        );
    }
    home
}

#[test]
fn players_takes_in_a_released_home_and_prints_the_same_rows_every_time() {
    let home = tempfile::tempdir().unwrap();
    let samples =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../players/tests/club/samples/home-7a3113a");
    for folder in ["config", "data"] {
        for file in samples.join(folder).read_dir().unwrap().map(Result::unwrap) {
            let copy = home.path().join(folder).join("recreo").join(file.file_name());
            store::write(&copy, &std::fs::read(file.path()).unwrap()).unwrap();
        }
    }
    let rows = "Ana\t0\t1\t0\t10\nBeto\t0\t0\t0\t0\nEva\t0\t0\t0\t10\nLuis Mora\t0\t0\t6\t0\n";
    for _run in 0..2 {
        assert_eq!(run(&home, &["players"]), (0, rows.into(), String::new()));
    }
}

#[test]
fn an_empty_home_has_no_players_and_no_games() {
    let home = tempfile::tempdir().unwrap();
    for arguments in [&["players"][..], &["damas", "history"]] {
        assert_eq!(run(&home, arguments), (0, String::new(), String::new()));
    }
}

#[test]
fn history_prints_everybodys_games_or_one_players_as_good_pdn_the_oldest_first() {
    let home = with_games(&[("Zoe", "José"), ("Ana", "Zoe"), ("José", "Ana")]);
    let blacks = |arguments: &[&str]| {
        let (code, pdn, _) = run(&home, &[&["damas", "history"], arguments].concat());
        assert_eq!(code, 0);
        let games = draughts::pdn::read(&pdn).map(Result::unwrap);
        games.map(|game| game.tags().get("Black").unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(blacks(&[]), ["Zoe", "Ana", "José"]);
    assert_eq!(blacks(&["--player", " JOSE\u{301}"]), ["Zoe", "José"]);
    let (code, pdn, message) = run(&home, &["damas", "history", "--player", "Nadie"]);
    assert!(code == 1 && pdn.is_empty() && message.contains("que se llame «Nadie»"), "{message}");
    assert_eq!(run(&home, &["damas", "history", "--player", " "]).0, 2);
    assert_eq!(run(&home, &["players"]).1.lines().count(), 3);
}

#[test]
fn a_newer_database_is_an_error_and_a_damaged_one_is_set_aside() {
    let home = with_games(&[("Ana", "Beto")]);
    let rows = run(&home, &["players"]).1;
    let file = home.path().join("data/recreo/recreo.sqlite");
    let mut newer = std::fs::read(&file).unwrap();
    // The last byte of the version, in SQLite's header.
    newer[63] = 99;
    std::fs::write(&file, &newer).unwrap();
    let (code, output, message) = run(&home, &["players"]);
    assert!(code == 2 && output.is_empty() && message.contains("más reciente"), "{message}");
    assert_eq!(std::fs::read(&file).unwrap(), newer);

    write(&home, "recreo.sqlite", "not a database");
    let (code, output, message) = run(&home, &["players"]);
    assert!(code == 0 && output == rows && message.contains("recreo.damaged-1"), "{message}");
}
