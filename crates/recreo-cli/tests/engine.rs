//! The commands that use the engine.
#![allow(clippy::unwrap_used)]

use std::fs;
use std::path::Path;
use std::process::Command;

const CLI: &str = env!("CARGO_BIN_EXE_recreo-cli");

/// Any change to the search or the weights changes this. One that was not meant to must not.
const BENCH_NODES: &str = "3826106";

fn damas(cache: &Path, arguments: &[&str]) -> (i32, String, String) {
    let output = Command::new(CLI)
        .env_clear()
        .env("LANG", "en")
        .env("XDG_CACHE_HOME", cache)
        .arg("damas")
        .args(arguments)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn the_bench_has_its_signature() {
    let (_, rows, _) = damas(tempfile::tempdir().unwrap().path(), &["bench"]);
    let words: Vec<_> = rows.lines().last().unwrap().split(' ').collect();
    assert_eq!([words[0], words[1], words[3]], [BENCH_NODES, "nodes", "nps"]);
}

#[test]
fn the_tables_are_built_counted_and_asked() {
    let cache = tempfile::tempdir().unwrap();
    let run = |arguments: &[&str]| damas(cache.path(), &[&["endgames"], arguments].concat());
    for (fen, row) in
        [("B:W15:B10", "win\t1\n"), ("W:W29:B22,25", "loss\t0\n"), ("B:WK32:BK1", "draw\n")]
    {
        assert_eq!(run(&["probe", fen]), (0, row.into(), String::new()));
    }
    let size = fs::metadata(cache.path().join("recreo/endgames/1v1.table")).unwrap().len();
    assert_eq!(run(&["build", "--pieces", "2"]).1, format!("1\t120\t0\n2\t6972\t{size}\n"));
    for (fen, code, cause) in
        [("B:W21-23:B1-3", 2, "build --pieces 6"), ("B:W21-32:B1-12", 1, "24 pieces")]
    {
        let (found, rows, message) = run(&["probe", fen]);
        assert!(found == code && rows.is_empty() && message.contains(cause), "{message}");
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    let (code, _, message) = damas(file.path(), &["endgames", "build", "--pieces", "4"]);
    assert!(code == 2 && message.contains("could not be kept"), "{message}");
}

#[test]
fn review_marks_the_chosen_game_and_puzzles_lists_the_set() {
    let cache = tempfile::tempdir().unwrap();
    let file = cache.path().join("games.pdn");
    fs::write(&file, "21-17 * [FEN \"W:W23,25,28,32:B7,10,14,15\"] 25-22 14-18 23x14 10x17x26 1-0")
        .unwrap();
    // The five-piece tables are built once, for this test and those of the screens.
    let tables = Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache");
    let review = |game| damas(&tables, &["review", file.to_str().unwrap(), "--game", game]);
    let (code, marked, _) = review("2");
    assert!(
        code == 0
            && marked.contains("25-22??\n{This falls into a trap: the opponent gives one piece and takes 2. It would go on: 14-18 23x14 10x17x26.}\n(1... ")
            && draughts::pdn::read(&marked).all(|game| game.is_ok()),
        "{marked}"
    );
    assert!(matches!(review("1"), (1, _, cause) if cause.contains("21-17")));
    assert!(matches!(review("3"), (2, _, cause) if cause.contains("has 2")));
    let (code, rows, _) = damas(&tables, &["explain", file.to_str().unwrap(), "--game", "2"]);
    assert!(code == 0 && rows.starts_with("1\t25-22\t??\tshot\t14-18 23x14 10x17x26\t"), "{rows}");
    assert_eq!(rows.lines().map(|row| row.split('\t').count()).collect::<Vec<_>>(), [6]);
    let (_, rows, _) = damas(cache.path(), &["puzzles"]);
    assert!(rows.lines().count() >= 1_500 && rows.lines().all(|row| row.split('\t').count() == 3));
}

#[test]
fn review_and_probe_build_the_five_piece_tables_unasked() {
    let cache = tempfile::tempdir().unwrap();
    let file = cache.path().join("ending.pdn");
    fs::write(&file, "[FEN \"W:W17,26,K28:BK6,K27\"] 28-32 *").unwrap();
    let (code, marked, _) = damas(cache.path(), &["review", file.to_str().unwrap()]);
    assert!(
        code == 0 && marked.contains("28-32??\n{This turns a won ending into a draw."),
        "{marked}"
    );
    fs::remove_file(cache.path().join("recreo/endgames/4v1.table")).unwrap();
    let probed = damas(cache.path(), &["endgames", "probe", "B:WK32:BK1-4"]);
    assert_eq!(probed, (0, "win\n".into(), String::new()));
}

#[test]
fn a_build_that_runs_out_of_room_leaves_no_draft_even_if_probe_began_it() {
    for (command, code) in [("probe B:WK32:BK1", 0), ("build --pieces 4", 2)] {
        let cache = tempfile::tempdir().unwrap();
        // With that signal ignored, a limit on a file's size fails a write as a full disk does.
        let script = format!("trap '' XFSZ; ulimit -f 100; exec \"$0\" damas endgames {command}");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, CLI]).env("XDG_CACHE_HOME", cache.path());
        assert_eq!(shell.output().unwrap().status.code(), Some(code));
        let folder = cache.path().join("recreo/endgames");
        assert!(folder.join("1v1.table").exists() && !folder.join("2v2.table").exists());
        for entry in fs::read_dir(folder).unwrap() {
            assert_eq!(entry.unwrap().path().extension().unwrap(), "table");
        }
    }
}

#[test]
fn pydraughts_plays_whole_games_against_the_hub() {
    let cache = tempfile::tempdir().unwrap();
    let crate_folder = Path::new(env!("CARGO_MANIFEST_DIR"));
    let output = Command::new(crate_folder.join("../../target/python/bin/python"))
        .env("XDG_CACHE_HOME", cache.path())
        .arg(crate_folder.join("tests/pydraughts_games.py"))
        .args([CLI, "damas", "hub"])
        .output()
        .expect("run `make test`, which installs it");
    assert_eq!(String::from_utf8_lossy(&[output.stdout, output.stderr].concat()), "won 4\n");
}
