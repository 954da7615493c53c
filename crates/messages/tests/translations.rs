//! Every text that the code names exists in both languages, with the variables the code gives it.
#![allow(clippy::unwrap_used)]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use messages::{Catalog, Language, Text, text};
use regex::Regex;

type Variables = BTreeMap<String, BTreeSet<String>>;

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

fn captures(pattern: &Regex, text: &str) -> BTreeSet<String> {
    pattern.captures_iter(text).map(|found| found[1].to_owned()).collect()
}

fn translated(language: Language) -> Variables {
    let (entry, variable) =
        (Regex::new(r"(?m)^([\w-]+) =(.*(?:\n .*)*)").unwrap(), Regex::new(r"\$(\w+)").unwrap());
    let mut texts = Variables::new();
    for path in
        files_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("locales").join(language.code()))
    {
        let source = fs::read_to_string(&path).unwrap();
        assert!(
            fluent_syntax::parser::parse(source.as_str()).is_ok(),
            "{path:?} is not valid Fluent"
        );
        for found in entry.captures_iter(&source) {
            let repeated = texts.insert(found[1].to_owned(), captures(&variable, &found[2]));
            assert_eq!(repeated, None, "{} is defined twice", &found[1]);
        }
    }
    texts
}

/// The arguments of a call, without those of the calls nested in them.
fn own_arguments(after_name: &str) -> String {
    let mut depth = 0;
    let mut own = String::new();
    for c in after_name.chars() {
        depth += i32::from(c == '(') - i32::from(c == ')');
        match depth {
            ..0 => break,
            0 => own.push(c),
            _ => {}
        }
    }
    own
}

fn used() -> Variables {
    let (call, argument) =
        (Regex::new(r#"text!\(\s*"([\w-]+)""#).unwrap(), Regex::new(r",\s*(\w+) =\s").unwrap());
    let crates = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("..")).unwrap();
    let mut texts = Variables::new();
    for path in crates.flat_map(|member| files_under(&member.unwrap().path().join("src"))) {
        let source = fs::read_to_string(&path).unwrap();
        let code: String =
            source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        for found in call.captures_iter(&code) {
            let given = captures(&argument, &own_arguments(&code[found.get(0).unwrap().end()..]));
            let elsewhere = texts.insert(found[1].to_owned(), given.clone());
            assert!(
                elsewhere.is_none_or(|other| other == given),
                "{} is given different variables",
                &found[1]
            );
        }
    }
    texts
}

#[test]
fn each_language_has_exactly_the_texts_that_the_code_uses() {
    let used = used();
    for language in Language::ALL {
        let (translated, catalog) = (translated(language), Catalog::new(language));
        for (id, variables) in &used {
            assert_eq!(translated.get(id), Some(variables), "{id} in {language:?}");
            let bare = Text { id: id.clone().leak(), values: Vec::new() };
            assert_ne!(&catalog.say(&bare), id, "{id} is not built into {language:?}");
        }
        let unused: Vec<_> = translated.keys().filter(|id| !used.contains_key(*id)).collect();
        assert!(unused.is_empty(), "{language:?} has texts that nothing uses: {unused:?}");
    }
}

#[test]
fn a_users_words_stay_words() {
    let name = "<b>{ $name }</b> & \"ñ\" \\";
    assert_eq!(
        Catalog::new(Language::Spanish).say(&text!("winner", name = name)),
        format!("¡Gana {name}!")
    );
}

#[test]
fn the_computer_takes_its_article_in_spanish() {
    let announcement = text!("winner", name = text!("computer"));
    assert_eq!(Catalog::new(Language::Spanish).say(&announcement), "¡Gana la computadora!");
}

#[test]
fn a_name_that_runs_from_right_to_left_leaves_the_sentence_in_its_order() {
    let catalog = Catalog::new(Language::English);
    for name in ["שלום", "علي 7", "\u{202E}Ana", "\u{2069}שלום\u{2067}"] {
        let said =
            catalog.say(&text!("unfinished-body", black = name, white = name, time = "01:15"));
        let order = unicode_bidi::BidiInfo::new(&said, None);
        let paragraph = &order.paragraphs[0];
        assert!(paragraph.level.is_ltr(), "{said}");
        for ours in [" and ", " had played for 01:15."] {
            let start = said.find(ours).unwrap();
            let levels = &order.levels[start..start + ours.len()];
            assert!(levels.iter().all(|&level| level == paragraph.level), "{said}");
        }
    }
}

#[test]
fn words_too_long_for_any_line_are_cut() {
    let said = Catalog::new(Language::English).say(&text!("winner", name = "ñ".repeat(100_000)));
    assert_eq!(said, format!("{}… wins!", "ñ".repeat(500)));
}
