//! A count of one never stands before a plural, in any text of either language.
#![allow(clippy::unwrap_used)]

use std::fs;
use std::path::Path;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use messages::{Catalog, Language, text};
use regex::Regex;

/// The variables that hold words, a label such as a square's number, or a limit above one. Any
/// other is taken for a count.
const NOT_COUNTS: [&str; 20] = [
    "argument",
    "better",
    "from",
    "index",
    "limit",
    "loser",
    "most",
    "name",
    "number",
    "offender",
    "pieces",
    "played",
    "row",
    "several",
    "several_moves",
    "run",
    "side",
    "square",
    "who",
    "winner",
];

fn variable<'a>(expression: &InlineExpression<&'a str>) -> Option<&'a str> {
    match expression {
        InlineExpression::VariableReference { id } => Some(id.name),
        _ => None,
    }
}

/// Every way in which a pattern can read when each of its counts is one.
fn readings(pattern: &Pattern<&str>) -> Vec<String> {
    let mut so_far = vec![String::new()];
    for element in &pattern.elements {
        let endings = match element {
            PatternElement::TextElement { value } => vec![value.to_string()],
            PatternElement::Placeable { expression } => readings_of_placeable(expression),
        };
        let extend =
            |start: &String| endings.iter().map(|end| format!("{start}{end}")).collect::<Vec<_>>();
        so_far = so_far.iter().flat_map(extend).collect();
    }
    so_far
}

fn readings_of_placeable(expression: &Expression<&str>) -> Vec<String> {
    match expression {
        Expression::Inline(inline) => {
            let is_count = variable(inline).is_some_and(|name| !NOT_COUNTS.contains(&name));
            vec![if is_count { "①" } else { "…" }.to_owned()]
        }
        Expression::Select { variants, .. } => {
            let for_one = variants
                .iter()
                .find(|variant| matches!(variant.key, VariantKey::Identifier { name: "one" }));
            match for_one {
                Some(variant) => readings(&variant.value),
                None => variants.iter().flat_map(|variant| readings(&variant.value)).collect(),
            }
        }
    }
}

/// The texts of a source in which a count of one comes before a word that ends like a plural.
fn faults(source: &str) -> Vec<String> {
    let plural = Regex::new(r"① (?:more |other )?(?:\p{Ll}+s|men|people)\b").unwrap();
    let mut faults = Vec::new();
    for entry in fluent_syntax::parser::parse(source).unwrap().body {
        if let Entry::Message(message) = entry {
            let readings = message.value.iter().flat_map(readings);
            let wrong = readings.filter(|reading| plural.is_match(reading));
            faults.extend(wrong.map(|reading| format!("{}: {reading}", message.id.name)));
        }
    }
    faults
}

#[test]
fn no_count_of_one_comes_before_a_plural() {
    let mut found = Vec::new();
    for language in Language::ALL {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("locales").join(language.code());
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            found.extend(faults(&fs::read_to_string(path).unwrap()));
        }
    }
    assert!(found.is_empty(), "give these a [one] form, or add to NOT_COUNTS: {found:#?}");
}

#[test]
fn the_check_finds_a_plural_in_any_variant() {
    let source = "bare = { $blocks } blocks\n\
                  deep = { $side ->\n [Black] { $taken } fichas\n *[White] nada\n }\n\
                  sound = { $n ->\n [one] { $n } block\n *[other] { $n } blocks\n }\n";
    assert_eq!(faults(source), ["bare: ① blocks", "deep: ① fichas"]);
}

#[test]
fn the_verb_agrees_with_the_count_too() {
    let said =
        |language, blocks: u32| Catalog::new(language).say(&text!("cli-crowded", blocks = blocks));
    assert_eq!(said(Language::English, 1), "Not even one block fits in that field.");
    assert_eq!(said(Language::English, 2), "2 blocks do not fit in that field.");
    assert_eq!(said(Language::Spanish, 1), "No cabe ni un bloque en ese campo.");
    assert_eq!(said(Language::Spanish, 2), "No caben 2 bloques en ese campo.");
}
