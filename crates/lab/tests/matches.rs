//! `lab match` referees, counts faults and resumes.
#![allow(clippy::unwrap_used)]

use std::fs;
use std::path::Path;
use std::process::Command;

const LAB: &str = env!("CARGO_BIN_EXE_lab");

fn play(second: &str, pdn: &Path, games: &str, patience: &str) -> String {
    let arguments = [
        "match",
        &format!("{LAB} player beginner"),
        second,
        "--games",
        games,
        "--patience",
        patience,
        "--pdn",
    ];
    let output = Command::new(LAB).args(arguments).arg(pdn).output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[test]
fn a_match_that_is_cut_short_resumes_to_the_same_result() {
    let folder = tempfile::tempdir().unwrap();
    let random = format!("{LAB} player random");
    let pdn = folder.path().join("match.pdn");
    let report = |output: String| output.lines().take(7).collect::<Vec<_>>().join("\n");
    let whole = report(play(&random, &pdn, "12", "60"));
    let text = fs::read_to_string(&pdn).unwrap();
    assert!(whole.contains("(95%: ") && whole.contains("sprt\t0 against 10"), "{whole}");
    assert_eq!(
        draughts::pdn::read(&text).flatten().filter(|game| game.outcome().is_some()).count(),
        12
    );

    fs::write(&pdn, &text[..text.len() / 2]).unwrap();
    assert_eq!(report(play(&random, &pdn, "12", "60")), whole);
    assert_eq!(fs::read_to_string(&pdn).unwrap().len(), text.len());
    assert!(play("another", &pdn, "12", "60").contains("something other than this match"));
    fs::write(&pdn, "my notes").unwrap();
    assert!(play(&random, &pdn, "12", "60").contains("something other than this match"));
    assert_eq!(fs::read_to_string(&pdn).unwrap(), "my notes");
}

#[test]
fn a_crash_a_silence_and_an_illegal_move_each_lose_and_are_counted() {
    for (on_go, fault, patience) in [
        ("exit", "crash", "60"),
        (":", "time-out", "2"),
        ("echo done move=1-32", "illegal move", "60"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let script = folder.path().join("player");
        fs::write(&script, format!("while read -r word rest; do case $word in hub) echo wait;; init) echo ready;; go) {on_go};; esac; done")).unwrap();
        let output = play(
            &format!("sh {}", script.display()),
            &folder.path().join("match.pdn"),
            "2",
            patience,
        );
        assert!(
            output.contains("2/0/0") && output.contains(&format!("{fault}\t0 first, 2 second")),
            "{output}"
        );
    }
}
