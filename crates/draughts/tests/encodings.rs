//! Bytes become the right letters, or the reader says that they did not.
#![allow(clippy::unwrap_used)]

use draughts::pdn::{Decoded, Remark};
use encoding_rs::{Encoding, KOI8_R, UTF_8, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

const GAME: &str = "[Event \"a\"]\n1. 9-14 22-18 *\n";

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn remarks(bytes: &[u8]) -> Vec<Remark> {
    Decoded::new(bytes).games().remarks()
}

#[test]
fn the_code_pages_keep_every_letter() {
    let named = |name: &str| format!("[Black \"{name}\"]\n1. 9-14 *\n");
    let samples: [(&'static Encoding, String); 17] = [
        (WINDOWS_1252, named("Muñoz") + "{AQUÍ…}\n"),
        (WINDOWS_1252, named("Muñoz")),
        (WINDOWS_1252, named("MARÍA NÚÑEZ")),
        (WINDOWS_1252, named("José")),
        (WINDOWS_1252, named("Iñaki Peña")),
        (WINDOWS_1252, named("Jürgen Größ")),
        (WINDOWS_1252, "[Event “Final”]\n1. 9-14 {«ASÍ» ¡qué día!} *\n".into()),
        (WINDOWS_1252, "1. 9–14 22–18 2. 5–9 *\n".into()),
        (WINDOWS_1252, "1.\u{A0}9-14\u{A0}22-18 *\n".into()),
        (WINDOWS_1252, "1. 9-14 22-18 ½-½\n".into()),
        (WINDOWS_1252, "1. 11-15 22-18 2. 15×22 *\n".into()),
        (WINDOWS_1252, "1. 9-14 {it’s fine} 1… 22-18 *\n".into()),
        (WINDOWS_1251, named("Сергей Петров")),
        (KOI8_R, named("Сергей Петров")),
        (WINDOWS_1250, named("Jiří Dvořák")),
        (WINDOWS_1250, named("Łukasz Wałęsa")),
        (UTF_8, named("高 Ñ 🙂")),
    ];
    let mut wrong = Vec::new();
    for (encoding, text) in samples {
        // The only letters that tell may come after much more than the detector is shown.
        for text in [text.clone(), GAME.repeat(5_000) + &text, text.repeat(3_000)] {
            let bytes = encoding.encode(&text).0;
            let decoded = Decoded::new(&bytes);
            if decoded.text != text || !remarks(&bytes).is_empty() {
                wrong.push(decoded.text.lines().rev().take(2).collect::<String>());
            }
        }
    }
    assert_eq!(wrong, [""; 0]);
}

/// A lone `±` is also a Polish letter, so nothing tells the code page.
#[test]
fn a_sign_that_decodes_as_a_letter_does_not_pass_in_silence() {
    let game = Decoded::new(b"1. 9-14 \xB1 22-18 *").games().next().unwrap();
    assert!(game.map_or(true, |game| game.to_string().contains("{±}")));
}

#[test]
fn letters_that_did_not_decode_are_reported_with_their_line() {
    let utf8 = "[Site \"Mérida\"] 1. 9-14 *\n".as_bytes();
    let windows = b"[Site \"M\xE9rida\"] 1. 9-14 *\n";
    let numbered: String =
        (0..4_000).map(|n| format!("[Site \"Mérida{n}\"] 1. 9-14 *\n")).collect();
    for (bytes, line) in [
        ([b"\xEF\xBB\xBF", utf8, windows].concat(), 2),
        ([GAME.as_bytes(), windows, utf8].concat(), 4),
        ([numbered.as_bytes(), windows].concat(), 4_001),
    ] {
        assert_eq!(remarks(&bytes), [Remark::Garbled { line }]);
    }
}

#[test]
fn games_that_an_encoding_hides_are_reported() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let marked = utf16(&format!("\u{FEFF}{GAME}"), order);
        assert_eq!(remarks(&marked), []);
        for (bytes, line) in [
            (utf16(GAME, order), 1),
            ([&marked, GAME.as_bytes()].concat(), 3),
            ([&marked[..], b"9-14 22-18"].concat(), 3),
            ([GAME.as_bytes(), &marked].concat(), 3),
        ] {
            assert_eq!(remarks(&bytes).first(), Some(&Remark::Unreadable { line }));
        }
    }
}
