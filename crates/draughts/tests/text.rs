//! Names and comments stay text, whatever they hold.
#![allow(clippy::unwrap_used)]

use draughts::pdn::{self, Note, Record};
use draughts::{Side, Step};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

const AWKWARD: &[&str] = &[
    "<b>bold</b>",
    "Ana & Luis &amp; co",
    "&#125; &#38;#123; &#10; &#39; &#",
    r#""quoted" 'single' “curly”"#,
    r#"a"] [White "b"#,
    "} {a {b} c} {",
    r"C:\games\ \n \",
    "tab\tand\n\nlines\n% of text",
    "bell\u{7} escape\u{1B}[2J nul\0.",
    "👩‍👩‍👧 🇻🇪 ñ",
    "[%huff 15]",
    "[% huff 15]",
    "[%\u{200B}pass]",
    "[%\ncompel ]",
    "} {[%pass]} 18x11 {",
    "[Event \"next\"]\n1. 9-13 *",
];

fn only(text: &str) -> Record {
    let games: Vec<_> = pdn::read(&pdn::decode(text.as_bytes())).collect();
    let [game] = games.try_into().unwrap();
    game.unwrap()
}

/// A game that awaits the answer to a missed capture, so that a command would be obeyed.
fn pending() -> Record {
    only("[CaptureRule \"huff\"] 1. 11-15 22-18 2. 9-13")
}

fn assert_survives_as_a_name(text: &str) {
    let mut record = pending();
    record.tags_mut().set("Black", text);
    let again = only(&record.to_string());
    assert_eq!(
        [Side::Black, Side::White].map(|side| again.tags().player(side)),
        [Some(text), None]
    );
    assert_eq!(again.line(), record.line());
}

fn assert_survives_as_a_comment(text: &str) {
    let mut line = pending().line().clone();
    let comment = Note::Comment(text.to_owned());
    line.preface.push(comment.clone());
    line.steps[2].1.push(comment);
    assert!(matches!(line.steps[2].0, Step::Missed(_)));
    assert_eq!(only(&pending().with_line(line.clone()).unwrap().to_string()).line(), &line);
}

/// The last alternates with zero bytes, as UTF-16 does.
fn samples() -> impl Iterator<Item = String> {
    let long = ["ñ".repeat(200), "a\0".repeat(400) + "a"];
    AWKWARD.iter().map(|&text| text.to_owned()).chain(long)
}

#[test]
fn a_name_survives_its_tag() {
    samples().for_each(|text| assert_survives_as_a_name(&text));
    assert_survives_as_a_name("every\r\nline\rend\u{85}there\u{2028}is");
}

#[test]
fn a_comment_survives_and_is_never_a_command() {
    samples().for_each(|text| assert_survives_as_a_comment(&text));
}

#[test]
fn only_what_would_be_misread_is_escaped() {
    let written = only("[Event \"a&#9;b & &#39;\"] {<b> & \"\\\t[%clk 1] [% pass]} *").to_string();
    assert!(
        written.starts_with("[Event \"a&#9;b & &#39;\"]\n")
            && written.ends_with("{<b> & \"\\\t[%clk 1] &#91;% pass]} *\n"),
        "{written}"
    );
}

#[test]
fn a_repeated_tag_keeps_the_value_that_says_something() {
    let record = only("[Black \"?\"][Black \"Ana\"][Black \"Luis\"] *");
    let again = only(&record.to_string());
    assert_eq!(again.tags().player(Side::Black), Some("Ana"));
    assert_eq!(again.line().preface, [Note::Comment("Black: Luis".into())]);
}

#[test]
fn a_comment_is_written_without_the_layout_that_reading_would_drop() {
    let written = only("[Site \"a\"][Site \"b &#13;&#10;c\0\u{200B}\"] *").to_string();
    assert!(written.ends_with("{Site: b\nc} *\n"), "{written:?}");
    assert_eq!(only(&written).to_string(), written);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2_000,
        rng_seed: RngSeed::Fixed(21),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn any_mix_of_syntax_survives(pieces in vec(select(&[
        "[", "]", "%", "{", "}", "\"", "“", "'", "\\", "&", "#", ";", "10", "38", "91", "125",
        " ", "\t", ".\n", "\0", "huff 15", "pass", "compel", "Event", "😀",
    ][..]), 0..12)) {
        let text = format!("a{}z", pieces.concat());
        assert_survives_as_a_name(&text);
        assert_survives_as_a_comment(&text);
    }
}
