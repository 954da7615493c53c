//! The help, and the man page and completions that are made from the same definitions.
#![allow(clippy::unwrap_used)]

use std::process::Command;

use messages::Language;

/// What the program writes on both outputs, and its exit code.
fn run(arguments: &str) -> (String, Option<i32>) {
    let program = env!("CARGO_BIN_EXE_recreo-cli");
    let output = Command::new(program).args(arguments.split(' ')).env_clear().output().unwrap();
    (String::from_utf8([output.stdout, output.stderr].concat()).unwrap(), output.status.code())
}

#[test]
fn spanish_help_has_none_of_claps_english() {
    for command in ["--help", "damas --help", "damas best --help", "apocalipsis new --help"] {
        let (help, code) = run(&format!("--lang es {command}"));
        assert_eq!(code, Some(0));
        assert!(help.contains("[OPCIONES]"), "{help}");
        for english in ["option", "command", "usage", "arguments", "possible", "default"] {
            assert!(!help.to_lowercase().contains(english), "{help}");
        }
    }
}

#[test]
fn a_missing_command_gets_the_help_as_an_error() {
    let (help, code) = run("--lang es damas");
    assert!(help.contains("Uso: recreo-cli damas [OPCIONES] <COMANDO>"), "{help}");
    assert_eq!(code, Some(2));
}

#[test]
fn the_man_page_spells_out_each_command() {
    let (roff, code) = run("--man --lang es");
    let page =
        ["\\fB", "\\fI", "\\fR", "\\"].iter().fold(roff, |page, mark| page.replace(mark, ""));
    assert_eq!(code, Some(0));
    for line in [
        ".SH COMANDOS",
        "recreo-cli damas best --fen FEN (--ms N | --level 1-8) [--threads 1-256]",
        "recreo-cli damas endgames probe FEN",
        "-h, --help",
    ] {
        assert!(page.lines().any(|own| own == line), "{line} is not in {page}");
    }
}

#[test]
fn completion_offers_what_may_come_next() {
    for (typed, expected) in [
        ("", "damas apocalipsis snake players"),
        ("--", "--lang --help --version"),
        ("--lang es damas e", "export endgames explain"),
        ("--lang = es sn", "snake"),
        ("damas endgames build ", "--pieces --lang --help"),
        ("damas review ", "<files>"),
        ("damas review game.pdn --g", "--game"),
        ("damas best --ms ", ""),
        ("snake auto --trace --si", "--size"),
        ("apocalipsis new --tier p", "pesadilla"),
    ] {
        let (lines, code) = run(&format!("--complete {typed}"));
        let words: Vec<_> = lines.lines().filter_map(|line| line.split('\t').next()).collect();
        assert_eq!((words.join(" ").as_str(), code), (expected, Some(0)), "after {typed:?}");
    }
}

/// The language of the help under some environment variables.
fn chosen(variables: &[(&str, &str)]) -> Language {
    let mut program = Command::new(env!("CARGO_BIN_EXE_recreo-cli"));
    let help = program.arg("--help").env_clear().envs(variables.to_vec()).output().unwrap().stdout;
    let is_spanish = String::from_utf8(help).unwrap().contains("Uso:");
    if is_spanish { Language::Spanish } else { Language::English }
}

#[test]
fn the_locale_decides() {
    assert_eq!(chosen(&[("LANG", "es_VE.UTF-8")]), Language::Spanish);
    assert_eq!(chosen(&[("LANG", "es_MX"), ("LC_ALL", "")]), Language::Spanish);
    assert_eq!(chosen(&[("LANG", "es_MX"), ("LC_ALL", "en_GB")]), Language::English);
    assert_eq!(chosen(&[("LANG", "en_US"), ("LANGUAGE", "ca:es:en")]), Language::Spanish);
    assert_eq!(chosen(&[("LANG", "et_EE")]), Language::English);
    assert_eq!(chosen(&[]), Language::English);
    assert_eq!(chosen(&[("LANG", "es_MX"), ("LC_ALL", "C.UTF-8")]), Language::English);
}
