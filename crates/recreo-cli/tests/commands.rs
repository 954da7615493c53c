//! The output formats and exit codes that other programs rely on.
#![allow(clippy::unwrap_used)]

use std::process::{Command, Stdio};

use tempfile::NamedTempFile;

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_recreo-cli"));
    command
        .env_clear()
        .env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"))
        .env("LANG", "es_VE.UTF-8")
        .arg("damas")
        .args(arguments);
    command
}

/// The exit code, the results and the messages.
fn damas(arguments: &[&str]) -> (i32, String, String) {
    let output = command(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn file(text: &str) -> (NamedTempFile, String) {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    let path = file.path().to_str().unwrap().to_owned();
    (file, path)
}

const MIXED: &str =
    "[FEN \"B:W15:B10\"] 1. 10x19 1-0\n[FEN \"B:W15:B10\"] 1. 10-14 *\n[GameType \"25\"] *";

#[test]
fn check_prints_untranslated_rows_and_a_translated_message() {
    let (_file, path) = file(MIXED);
    let (code, rows, message) = damas(&["check", &path]);
    assert_eq!(
        rows,
        "1\tok\t1\tW:W:B19\n\
         2\terror\t0\tB:W15:B10\tline 2, move 1. 10-14: a capture is due\n\
         3\terror\t0\t-\tline 3: this is Russian draughts, not English draughts\n"
    );
    assert_eq!((code, message), (1, format!("Partidas con errores en «{path}»: 2 de 3.\n")));
}

#[test]
fn each_command_refuses_the_dam_files_that_the_window_refuses() {
    for (tags, cause, told) in [
        ("[DamVersion \"3\"]", "newer", "más reciente"),
        ("[DamVersion \"2\"][Computer \"white\"][ComputerLevel \"9\"]", "Level", "Level"),
    ] {
        let (_file, path) = file(&format!("{tags} 11-15 *"));
        let (code, row, _) = damas(&["check", &path]);
        assert!(code == 1 && row.starts_with("1\terror\t1\tW:") && row.contains(cause), "{row}");
        for name in ["export", "review"] {
            let (code, game, message) = damas(&[name, &path]);
            assert!(code == 1 && game.is_empty() && message.contains(told), "{name}: {message}");
        }
    }
}

#[test]
fn each_command_that_reads_a_file_prints_its_remarks() {
    let won = "[Result \"0-1\"] [FEN \"B:W15:B10\"] 1. 10x19 *\n";
    let (_file, path) = file(&format!("Mi cuaderno\n{won}{won}{won}Fin"));
    let result = "El resultado anotado es «0-1», pero en el tablero ganan las negras. \
                  Vale lo que dice el tablero.";
    let outside = "No se leyeron 2 líneas de texto que están fuera de las partidas. \
                   La primera es la línea 1: «Mi cuaderno».";
    for name in ["check", "export"] {
        let (code, _, messages) = damas(&[name, &path]);
        let summary = format!("Partida 1: {result} Pasa algo parecido en otras 2 partidas.");
        assert_eq!((code, messages), (0, format!("{summary}\n{outside}\n")));
    }
    let (code, game, messages) = damas(&["review", &path, "--game", "2", "--ms", "1"]);
    assert!(code == 0 && game.starts_with("[Result \"1-0\"]"), "{game}");
    assert!(messages.starts_with(&format!("{outside}\n{result}\n")), "{messages}");
}

#[test]
fn no_text_that_a_cause_quotes_breaks_a_row_or_a_column() {
    let long = "ñ".repeat(200);
    let texts =
        ["<b>&amp;", "'a'\\\\", "a\tb", "a&#10;b&#13;c&#9;d", "a\u{B}\u{C}\u{1B}b", "👩‍👧", &long];
    let places = [
        "[FEN \"B:W21:B@\"] *",
        "[Variant \"giveaway @\"] *",
        "[Site \"@\n*",
        "1. 11-15 }@ *",
        "1. 11\t-\r\n\u{2028}11 {@} *",
    ];
    let games = places.map(|place| texts.map(|text| place.replace('@', text)));
    let games: String =
        games.as_flattened().iter().map(|game| format!("[Event \"e\"]\n{game}\n\n")).collect();
    let (_file, path) = file(&games);
    let rows = damas(&["check", &path]).1;
    assert_eq!(rows.lines().count(), places.len() * texts.len(), "{rows}");
    for (index, row) in (1..).zip(rows.lines()) {
        let [number, "error", _, _, cause] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row:?}")
        };
        // A cell that began with a quote would be unquoted by a spreadsheet.
        let is_plain = !cause.contains(|c: char| c.is_control() || c == '\u{2028}');
        assert!(number == index.to_string() && cause.starts_with("line ") && is_plain, "{row:?}");
    }
    assert!(rows.contains("\"}<b>&amp;\" is not a move") && rows.contains("giveaway 👩‍👧"), "{rows}");
}

#[test]
fn export_prints_the_good_games_and_explains_the_rest() {
    let (_file, path) = file(MIXED);
    let (code, pdn, messages) = damas(&["export", &path]);
    assert_eq!(
        (code, pdn.as_str()),
        (
            1,
            "[Result \"1-0\"]\n[GameType \"21\"]\n[SetUp \"1\"]\n[FEN \"B:W15:B10\"]\n\n1. 10x19 *\n\n"
        )
    );
    assert!(messages.contains("partida 3. Línea 3: Es una partida de damas rusas"), "{messages}");
}

#[test]
fn positions_give_moves_counts_and_a_best_move() {
    assert_eq!(damas(&["moves", "B:W6,14,16:B2,12"]), (0, "2x9x18\n12x19\n".into(), String::new()));
    assert_eq!(damas(&["moves", "W:W:BK10"]), (0, String::new(), String::new()));
    assert_eq!(damas(&["perft", "6"]).1, "36768\n");
    assert_eq!(damas(&["perft", "1", "--fen", "B:W14,15,22,23:BK10"]).1, "2\n");
    for limit in [&["--level", "2"][..], &["--ms", "0", "--threads", "2"]] {
        let (code, row, _) = damas(&[&["best", "--fen", "B:W15:B10"], limit].concat());
        let row: Vec<_> = row.trim_end().split('\t').collect();
        assert_eq!((code, &row[..3], row[4]), (0, &["10x19", "29999", "1"][..], "10x19"));
    }
}

#[test]
fn each_failure_has_its_code_and_names_its_cause() {
    let (_file, empty) = file("");
    for (arguments, expected, cause) in [
        (&["moves", "B:W33:B1"][..], 1, "«33» no es una casilla"),
        (&["moves", "B:W9:B9", "--lang", "en"], 1, "Square 9 is given twice"),
        (&["best", "--fen", "W:W:B1", "--level", "1"], 1, "ya terminó"),
        (&["check", &empty], 1, "ninguna partida"),
        (&["check", "/no/such/file"], 2, "No existe"),
        (&["check", "/"], 2, "Es una carpeta"),
        (&["check", "/dev/zero"], 2, "límite de 256 MiB"),
        (&["check"], 2, "Falta: <ARCHIVO>"),
        (&["perft", "many"], 2, "«many» no es un valor válido"),
        (&["perft", "1", "--fen"], 2, "necesita un valor"),
        (
            &["best", "--fen", "B:W32:B1", "--ms", "1", "--level", "1"],
            2,
            "no se puede usar junto con",
        ),
        (&["fly"], 2, "«fly» no es un comando"),
    ] {
        let (code, results, message) = damas(arguments);
        assert!(
            code == expected && results.is_empty() && message.contains(cause),
            "{arguments:?}: {code} {message}"
        );
    }
}

#[test]
fn a_closed_pipe_is_not_a_crash() {
    let (_file, path) = file(&"1. 11-15 *\n".repeat(20_000));
    let mut child =
        command(&["check", &path]).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn apocalipsis_deals_solves_and_plays() {
    let apocalipsis = |arguments: &[&str]| {
        let output = Command::new(env!("CARGO_BIN_EXE_recreo-cli"))
            .arg("apocalipsis")
            .args(arguments)
            .output()
            .unwrap();
        (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
    };
    let dealt = apocalipsis(&["new", "--tier", "dificil", "--seed", "4"]).1;
    let [city, par, keys] = dealt.trim_end().split('\t').collect::<Vec<_>>()[..] else {
        panic!("{dealt}")
    };
    assert_eq!(apocalipsis(&["solve", city]), (0, format!("{par}\t{keys}\n")));
    assert!(apocalipsis(&["play", city, keys]).1.starts_with(&format!("escaped\t{par}\t0,")));
    let walled = format!("##########/{}T.........", "........../".repeat(8));
    assert_eq!(apocalipsis(&["solve", &walled]), (0, "none\n".into()));
    assert_eq!(apocalipsis(&["play", &walled, "lur"]), (0, "playing\t2\t8,1\n".into()));
    let failures =
        [&["play", &walled, "UX"][..], &["solve", "T"], &["new", "--tier", "x", "--seed", "1"]];
    assert_eq!(failures.map(|arguments| apocalipsis(arguments).0), [1, 1, 2]);
}

#[test]
fn snake_prints_a_row_or_a_trace_for_each_game() {
    let auto = |arguments: &str| {
        let mut program = Command::new(env!("CARGO_BIN_EXE_recreo-cli"));
        let output = program.args(["snake", "auto"]).args(arguments.split(' ')).output().unwrap();
        (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
    };
    let rows = auto("--size 6x5 --obstacles 0 --seed 1 --games 2").1;
    assert!(
        rows.lines().count() == 2 && rows.lines().all(|row| row.starts_with("won\t30\t")),
        "{rows}"
    );
    let trace: serde_json::Value =
        serde_json::from_str(&auto("--size 6x5 --obstacles 0 --seed 2 --trace").1).unwrap();
    assert_eq!(
        (&trace["snake"], trace["pills"].as_array().unwrap().len()),
        (&serde_json::json!([[2, 0], [1, 0], [0, 0]]), 27)
    );
    assert!(rows.ends_with(&format!("\t{}\n", trace["moves"].as_str().unwrap().len())));
    let wrong = [
        "--size 6 --obstacles 0 --seed 1",
        "--size 1x6 --obstacles 0 --seed 1",
        "--size 6x6 --obstacles 9 --seed 1",
    ];
    assert_eq!(wrong.map(|arguments| auto(arguments).0), [2; 3]);
}

#[test]
fn ballots_prints_each_opening_with_its_name_or_a_dash() {
    let (code, rows, _) = damas(&["ballots"]);
    assert_eq!((code, rows.lines().count()), (0, 156));
    assert!(rows.lines().all(|row| row.split('\t').count() == 2));
    assert!(rows.contains("9-13 21-17 5-9\t-\n"));
    assert!(rows.contains("10-14 22-18 12-16\tWhite Doctor\n"));
}

#[test]
fn apocalipsis_lists_the_story_with_a_shortest_escape_from_each_city() {
    let mut program = Command::new(env!("CARGO_BIN_EXE_recreo-cli"));
    let output = program.args(["apocalipsis", "campaign"]).output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    let rows: Vec<Vec<_>> = text.lines().map(|row| row.split('\t').collect()).collect();
    assert_eq!((output.status.code(), rows.len()), (Some(0), 72));
    assert_eq!(
        [0, 6, 71].map(|row| rows[row][..3].join(" ")),
        ["1 story-1 main", "1 campaign-1 side", "7 campaign-30 side"]
    );
    for (row, place) in rows.iter().zip(apocalipsis::campaign::Place::all()) {
        let [.., city, par, keys] = row[..] else { panic!("{row:?}") };
        let mut game = apocalipsis::Game::new(&city.parse().unwrap());
        for key in keys.chars() {
            game.step(apocalipsis::Direction::from_key(key).unwrap()).unwrap();
        }
        assert_eq!(game.outcome(), Some(apocalipsis::Outcome::Escaped), "{row:?}");
        assert_eq!([par.parse().ok(), place.par()], [Some(game.steps()); 2], "{row:?}");
    }
}

#[test]
fn snake_prints_the_winner_and_the_steps_of_each_round_of_a_duel() {
    let duel = |arguments: &str| {
        let mut program = Command::new(env!("CARGO_BIN_EXE_recreo-cli"));
        let output = program.args(["snake", "duel"]).args(arguments.split(' ')).output().unwrap();
        (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
    };
    let rows = duel("--levels 1,3 --seed 7 --games 20").1;
    let rounds: Vec<_> = rows.lines().map(|row| row.split_once('\t').unwrap()).collect();
    assert!(
        rounds
            .iter()
            .all(|(winner, steps)| ["1", "2", "tie"].contains(winner)
                && steps.parse::<u32>().is_ok())
    );
    assert!(rounds.len() == 20 && rounds.iter().filter(|(winner, _)| *winner == "2").count() > 15);
    assert_eq!(duel("--levels 1,3 --seed 8").1.trim_end(), rows.lines().nth(1).unwrap());
    for levels in ["0,1", "1,4", "2", "1,2,3", "a,b"] {
        assert_eq!(duel(&format!("--levels {levels} --seed 1")), (2, String::new()));
    }
}
