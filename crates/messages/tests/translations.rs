//! What the build cannot check of the texts: that each is used, and how users' words stand in them.
#![allow(clippy::unwrap_used)]

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use messages::{Catalog, Language, text};
use regex::Regex;

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// What a pattern's first group matches in the files under a folder.
fn found_in(folder: &Path, pattern: &str) -> BTreeSet<String> {
    let pattern = Regex::new(pattern).unwrap();
    let mut found = BTreeSet::new();
    for path in files_under(folder) {
        let source = fs::read_to_string(path).unwrap();
        found.extend(pattern.captures_iter(&source).map(|groups| groups[1].to_owned()));
    }
    found
}

/// The build fails if a language lacks a text. The compiler cannot tell that one is left over.
#[test]
fn each_language_has_exactly_the_texts_that_the_code_uses() {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let crates = fs::read_dir(here.join("..")).unwrap().map(|member| member.unwrap().path());
    let uses = |member: PathBuf| found_in(&member.join("src"), r#"text!\(\s*"([\w-]+)""#);
    let mut used: BTreeSet<_> = crates.flat_map(uses).collect();
    used.insert(messages::Text::verbatim("").id.to_owned());
    for language in Language::ALL {
        let translated = found_in(&here.join("locales").join(language.code()), r"(?m)^([\w-]+) =");
        assert!(translated.contains("winner"), "no texts were found");
        let unused: Vec<_> = translated.difference(&used).collect();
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
