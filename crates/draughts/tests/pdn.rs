//! Reading files as people really save them, and writing them strictly.
#![allow(clippy::unwrap_used)]

use draughts::pdn::{self, BadGame, Cause, Record};
use draughts::*;

fn games(bytes: impl AsRef<[u8]>) -> Vec<Result<Record, Box<BadGame>>> {
    pdn::read(&pdn::decode(bytes.as_ref())).collect()
}

/// The plies of each game, negative and less one for a game that fails after so many.
fn plies(text: &str) -> Vec<i32> {
    let count = |game: Result<Record, Box<BadGame>>| {
        game.map_or_else(|bad| -1 - bad.plies as i32, |good| good.plies() as i32)
    };
    games(text).into_iter().map(count).collect()
}

fn only(bytes: impl AsRef<[u8]>) -> Record {
    let [game] = games(bytes).try_into().unwrap();
    game.unwrap()
}

fn fault(text: &str) -> BadGame {
    *games(text).remove(0).unwrap_err()
}

fn move_text(text: &str) -> String {
    only(text).to_string().split_once("\n\n").unwrap().1.replace('\n', " ").trim().to_owned()
}

const CLEAN: &str = "[Event \"Café\"]\n[Result \"1/2-1/2\"]\n\n1. 11-15 22-18 {an\nexchange} 2. 15x22 25x18 1/2-1/2\n";

#[test]
fn every_encoding_and_line_ending_reads_like_the_clean_file() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    let marked = format!("\u{FEFF}{CLEAN}");
    for bytes in [
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        CLEAN.chars().map(|c| c as u8).collect(),
        CLEAN.replace('\n', "\r\n").into_bytes(),
        CLEAN.replace('\n', "\r").into_bytes(),
        format!("{CLEAN}\u{1A}").into_bytes(),
    ] {
        assert_eq!(only(&bytes), only(CLEAN), "{bytes:?}");
    }
}

#[test]
fn word_processor_and_book_spellings_read_like_the_clean_file() {
    for (plain, fancy) in [
        ("-", "–"),
        ("-", " - "),
        ("11-15", "11\u{2011}\n15"),
        ("11-15", "11x15"),
        ("11-15", "c3-d4"),
        ("11-15", "c3d4"),
        ("15x22", "15×22"),
        ("15x22", "15-22"),
        ("\"Café\"", "“Café”"),
        ("\"Café\"", "Café"),
        ("1. ", "1.\u{A0}"),
        ("1. ", "1 "),
        ("1. ", ""),
        (" 22-18", ", 1… 22-18;"),
        ("18 1/2-1/2", "18 ½-½"),
        ("18 1/2-1/2", "18"),
        ("18 1/2-1/2", "18\n\nPage 1 of 1"),
        (
            "[Event",
            "My games, 1946-1992 (part 1) [draft]\n10-12 June\n1. Openings\n% 1. 9-13\n[Event",
        ),
    ] {
        let text = CLEAN.replace(plain, fancy);
        let game = only(&text);
        assert_eq!(
            (game.game(), game.tags().get("event")),
            (only(CLEAN).game(), Some("Café")),
            "{text}"
        );
    }
    assert_eq!(
        only(CLEAN.replace("Event", "EVENT").replace("Result", "result")).to_string(),
        only(CLEAN).to_string()
    );
    assert_eq!(only(b"[Event \x93Caf\xE9\x94] 1.\xA011-15 *").tags().get("Event"), Some("Café"));
}

#[test]
fn games_are_told_apart() {
    let long = "a ( b ".repeat(200_000);
    assert_eq!(
        plies(&format!("[Event \"a\"] 1. 11-15 {{{long}}} 22-18 * [Event \"b\"] 1. 9-13")),
        [2, 1]
    );
    assert_eq!(plies("1. 11-15 0-1[Event \"b\"] 1. 9-13 [Event \"c\"] 1. 9-14"), [1, 1, 1]);
    assert_eq!(plies("1. 11-15 * 1. 9-13 22-18 1-0\nGame three\n1. 10-14"), [1, 2, 1]);
    assert_eq!(plies("[Event \"a\"]\n[Event \"again\"]\n1. 11-15 *"), [1]);
    assert_eq!(
        plies("[Event \"a\"]\n[FEN \"B:W21:B1\"]\n\n[Event \"b\"]\n[FEN \"B:W22:B1\"]"),
        [0, 0]
    );
    assert_eq!(plies("1. 11-15 {see {this} too} 22-18"), [2]);
    assert_eq!(plies("1. 11-15 {see\n[Event \"x\"]} 22-18"), [2]);
    assert_eq!(plies("Nothing here, 100% prose.\n"), []);
}

#[test]
fn one_bad_game_never_costs_the_others() {
    for bad in [
        "1. 11-15 {never closed",
        "1. 11-15 (9-13",
        "1. 11-15 ) *",
        "1. 11-15 22-",
        "1. 11-15 oops 22-18 *",
        "1. 11-15 11-15 *",
    ] {
        let text =
            format!("[Event \"a\"]\n{bad}\n\n[Event \"b\"]\n1. 9-13 {{fine}} 22-18 (21-17) *");
        assert_eq!(plies(&text), [-2, 2], "{bad}");
    }
    assert_eq!(plies("[Event \"a\n[Site \"s\"]\n1. 11-15 *\n[Event \"b\"]\n1. 9-13 *"), [-1, 1]);
}

#[test]
fn an_error_gives_the_line_the_move_and_the_cause() {
    let bad = fault("[Event \"a\"]\r\n{two\r\nlines}\r\n1. 11-15 22-18\r\n2. 9-13 *");
    assert_eq!(bad.to_string(), "line 5, move 2. 9-13: a capture is due");
    assert_eq!((bad.plies, bad.position.unwrap().capturers()), (2, Squares::numbered(&[15])));
    let bad = fault("[Event \"a\"]\n[FEN \"B:W33:B1\"] *");
    assert_eq!(
        (bad.to_string().as_str(), bad.position),
        ("line 2: bad FEN: \"33\" is not a square from 1 to 32", None)
    );
    assert_eq!(
        fault("[FEN \"B:W6,14:B2\"] 1. 2x9 *").cause,
        Cause::Illegal(Refusal::JumpUnfinished)
    );
}

#[test]
fn a_short_jump_needs_one_reading() {
    const FORK: &str = "[FEN \"B:W6,7,14,15,32:B2\"]";
    assert_eq!(
        fault(&format!("{FORK} 1. 2x18 32-28")).cause.to_string(),
        "the jump fits several routes: 2x9x18, 2x11x18"
    );
    assert_eq!(
        move_text(&format!("{FORK} 1. 2x18 32-28 2. 18-22 6-1")),
        "1. 2x11x18 32-28 2. 18-22 6-1 *"
    );
    assert_eq!(move_text(&format!("{FORK} 1. 2x9 9x18 2. 32-28")), "1. 2x9x18 32-28 *");
    assert_eq!(
        only("[FEN \"B:W14,15,22,23:BK10\"] 1. 10x10").final_position().to_string(),
        "W:W:BK10"
    );
}

#[test]
fn other_variants_are_refused_as_such() {
    let named = |tag: &str| fault(&format!("{tag} 1. 11-15 *")).cause;
    assert_eq!(
        named("[GameType \"20,W,10,10,N1,0\"]"),
        Cause::OtherVariant("International draughts (10x10)".into())
    );
    assert_eq!(named("[Variant \"russian\"]"), Cause::OtherVariant("Russian draughts".into()));
    assert_eq!(plies("[GameType \"21,B,8,8,N1,0\"][Variant \"American/English\"] 1. 11-15"), [1]);
    for foreign in
        ["1. 32-28 18-23 2. 33-29 23x32 3. 37x28", "1. 21-17 12-15", "[FEN \"W:W31-50:B1-20\"] *"]
    {
        assert!(fault(foreign).looks_foreign, "{foreign}");
    }
    assert!(!fault("1. 11-15 22-18 2. 15x33").looks_foreign);
}

#[test]
fn reading_never_stops_for_a_draw() {
    let shuffle = "32-27 1-6 27-32 6-1 ".repeat(25);
    let mut game = only(format!("[FEN \"W:WK32:BK1\"] {shuffle} 1-0")).game();
    assert_eq!(
        (game.cursor(), game.outcome()),
        (101, Some(Outcome::Win(Side::Black, Win::Recorded)))
    );
    while game.undo().is_some() {
        assert_eq!(game.outcome(), None);
    }
}

#[test]
fn the_result_goes_to_the_right_colour() {
    let mut game = Game::new("B:W15:B10".parse().unwrap(), CaptureRule::Compulsory);
    game.play(game.allowed_moves()[0]).unwrap();
    let text = Record::new(&game).to_string();
    assert!(
        text.starts_with(
            "[Result \"1-0\"]\n[GameType \"21\"]\n[SetUp \"1\"]\n[FEN \"B:W15:B10\"]\n"
        ),
        "{text}"
    );
    assert_eq!(only(text).game().outcome(), Some(Outcome::Win(Side::Black, Win::NoPieces)));
}

#[test]
fn the_reason_for_a_result_counts_wherever_the_result_stands() {
    for (reason, result, outcome) in [
        ("resignation", "0-1", Outcome::Win(Side::White, Win::Resignation)),
        ("agreement", "1/2-1/2", Outcome::Draw(Draw::Agreement)),
    ] {
        for rest in [format!("[Result \"{result}\"] 11-15 *"), format!("11-15 {result}")] {
            assert_eq!(only(format!("[Termination \"{reason}\"] {rest}")).outcome(), Some(outcome));
        }
    }
}

#[test]
fn annotations_survive_export() {
    assert_eq!(
        move_text(
            "{Start} 11-15 ! (9-13 $14 22-18 (21-17(?) {dull})) 23-19* 8-11 (see page 3) (1-2) Drawn 1-1 {End}"
        ),
        "{Start} 1. 11-15! (1. 9-13 $14 1... 22-18 (1... 21-17? {dull})) 1... 23-19 $7 2. 8-11 {(see page 3)} {(1-2)} {Drawn} {End} *"
    );
    assert_eq!(
        move_text("[FEN \"W:W21:B1\"] 1. 21-17Whiteresigned. 1-5"),
        "1... 21-17 {Whiteresigned.} 2. 1-5 *"
    );
}

#[test]
fn a_continued_game_keeps_the_notes_on_the_moves_it_shares() {
    let record = only("[Site \"Here\"] 1. 11-15 {kept} 23-19 {dropped} 0-1");
    let mut game = record.game();
    (0..2).for_each(|_| _ = game.undo());
    game.play(game.allowed_moves().into_iter().find(|next| next.to_string() == "22-17").unwrap())
        .unwrap();
    let text = record.continued_as(&game).to_string();
    assert!(
        text.starts_with("[Site \"Here\"]\n[Result \"*\"]")
            && text.ends_with("1. 11-15 {kept} 1... 22-17 *\n"),
        "{text}"
    );
}

#[test]
fn answers_to_missed_captures_are_commands_in_comments() {
    const HUFF: &str = "[CaptureRule \"huff\"] 1. 11-15 22-18";
    for moves in [
        "2. 9-13 {[%huff 15]} 2... 18-14",
        "2. 9-13 {[%pass]} 2... 18x11",
        "{[%compel]} 2. 15x22",
        "2. 9-13",
    ] {
        assert_eq!(move_text(&format!("{HUFF} {moves}")), format!("1. 11-15 22-18 {moves} *"));
    }
    let refusal = |moves: &str| fault(&format!("{HUFF} {moves}")).cause;
    assert_eq!(refusal("2. 9-13 18x11"), Cause::Illegal(Refusal::ChoicePending));
    assert_eq!(refusal("2. 15x22 {[%pass]}"), Cause::Illegal(Refusal::NothingMissed));
    assert_eq!(refusal("{[%compel]} 2. 9-13"), Cause::Illegal(Refusal::CaptureDue));
    assert_eq!(
        refusal("2. 9-13 {[%huff 1]}"),
        Cause::Illegal(Refusal::NotAnOffender(Square::new(1).unwrap()))
    );
}

#[test]
fn tag_values_with_quotes_and_backslashes_read_as_meant() {
    for (written, meant) in [
        (r#""a \"b\" \\ c""#, r#"a "b" \ c"#),
        (r#""The "Big" One""#, r#"The "Big" One"#),
        (r#""C:\""#, r"C:\"),
        ("\"a]b”]\"", "a]b”]"),
    ] {
        assert_eq!(
            only(format!("[Event {written}] [Site \"s\"] *")).tags().get("Event"),
            Some(meant)
        );
    }
}

#[test]
fn a_tag_that_is_never_closed_ends_at_the_next_whatever_its_name() {
    for name in ["Site", "Black_Elo", "Time-Control", " Site"] {
        let bad = fault(&format!("[Event \"a [{name} \"b\"] 1. 11-15 *"));
        assert_eq!(
            (bad.cause, bad.tags.get(name.trim())),
            (Cause::BadTag("[Event \"a ".into()), Some("b"))
        );
    }
    // This takes minutes if each looks to the end of the line.
    assert_eq!(fault(&"[a_b \"".repeat(90_000)).plies, 0);
}

#[test]
fn the_limits_refuse_one_game_and_spare_the_next() {
    let nested = |depth| {
        format!("1. 11-15 {}{} * [Event \"b\"] 1. 9-13", "(9-13 ".repeat(depth), ")".repeat(depth))
    };
    assert_eq!(plies(&nested(100)), [1, 1]);
    assert_eq!(plies(&nested(200_000)), [-2, 1]);
    assert_eq!(fault(&nested(101)).cause, Cause::TooDeep(100));
    let long = format!("1. 11-15 {} * [Event \"b\"] 1. 9-13", "{x}".repeat(100_000));
    assert_eq!((fault(&long).cause, plies(&long)), (Cause::TooLong(100_000), vec![-2, 1]));
}

#[test]
fn stray_text_among_the_tags_does_not_split_a_game() {
    for stray in ["(from a book)", "[WhiteElo 1500]", "Round one"] {
        let game =
            only(format!("[Event \"a\"]\n[FEN \"B:W21:B9\"]\n{stray}\n[Black \"x\"]\n1. 9-13 *"));
        assert_eq!(game.final_position().to_string(), "W:W21:B13");
        assert!(game.to_string().contains(&format!("{{{stray}}}")));
    }
    assert_eq!(plies("[Event \"wrapped\nvalue\"]\n[Black \"x\"]\n1. 9-13 *"), [-1]);
    let problems = games("[Event \"a\"]\n[FEN \"B:W21:B9\"]\n[Event \"b\"]\n[FEN \"B:W22:B9\"]");
    let titles: Vec<_> = problems.iter().flatten().map(|game| game.tags().get("Event")).collect();
    assert_eq!(titles, [Some("a"), Some("b")]);
}

#[test]
fn games_without_tags_are_neither_lost_nor_merged() {
    assert_eq!(plies("1. 9-l3 22-18 2. 10-14 *\n\n1. 9-13 *"), [-1, 1]);
    assert_eq!(
        plies("1. 9-13 23-19\n\n1. 11-16 22-18*\n-----\n1. 11-15\n1... 23-19\n====="),
        [2, 2, 2]
    );
    assert_eq!(plies("1. 11-15 22-18 * 2. 15x22 * 25x18 *"), [4]);
}
