//! The input as a file, whose good games are written and read again; and as the text of a comment
//! and of a tag.

#![no_main]

use draughts::pdn::{self, Note, Record};
use draughts::{Side, Step};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let decoded = pdn::Decoded::new(bytes);
    let text = &decoded.text;
    let (mut games, mut offset) = (decoded.games(), 0);
    while let Some(game) = games.next() {
        assert!(games.offset() > offset, "a game takes some text");
        let alone = pdn::read(&text[offset..]).next().and_then(Result::ok);
        assert_eq!(alone.as_ref(), game.as_ref().ok(), "a game reads the same from its offset");
        offset = games.offset();
        match game {
            Ok(record) => survives_export(&record),
            Err(bad) => recreo_fuzz::assert_one_cell(&bad.to_string()),
        }
    }
    // A longer text has nothing new for this check, and would halve the speed.
    if text.len() < 100 {
        stays_text(text);
    }
});

/// Twice in one file, since a game must not run into the next.
fn reread(record: &Record) -> Record {
    let written = format!("{record}\n{record}");
    let games: Vec<_> = pdn::read(&pdn::decode(written.as_bytes())).collect();
    match &games[..] {
        [Ok(first), Ok(second)] if first == second => first.clone(),
        _ => panic!("{written}\nis read as {games:?}"),
    }
}

fn survives_export(record: &Record) {
    assert!(record.with_line(record.line().clone()).is_some(), "the line is legal");
    let again = reread(record);
    assert_eq!((again.game(), again.outcome()), (record.game(), record.outcome()));
    assert_eq!(again.line().steps, record.line().steps);
    // Repeated tags come back as the first comments.
    assert!(again.line().preface.ends_with(&record.line().preface));
    for name in ["Event", "Black", "White", "Termination"] {
        assert_eq!(again.tags().get(name), record.tags().get(name));
    }
    assert_eq!(again.to_string(), record.to_string());
}

/// The comment stands where a command would be obeyed.
fn stays_text(text: &str) {
    let missed = pdn::read("[CaptureRule \"huff\"] 11-15 22-18 9-13").flatten().next();
    let mut record = missed.expect("the game is legal");
    record.tags_mut().set("Black", text);
    // The blanks at the ends of a comment and of its lines are layout.
    let comment = format!(
        "<{}>",
        text.replace(['\r', '\n', '\u{85}', '\u{2028}', '\u{2029}'], "\u{1F600}\n")
    );
    let mut line = record.line().clone();
    line.steps[2].1.push(Note::Comment(comment));
    let record = record.with_line(line).expect("a comment is legal");
    let again = reread(&record);
    assert!(matches!(again.line().steps[..], [_, _, (Step::Missed(_), _)]));
    assert_eq!(again.line(), record.line());
    assert_eq!(again.tags().player(Side::Black), record.tags().player(Side::Black));
}
