//! Text that holds moves or a position is read or refused, and any other is reported.
#![allow(clippy::unwrap_used)]

use draughts::pdn::{self, Cause, Record, Remark};
use draughts::{CaptureRule, Game, Position};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

const TAGGED: &str = "[Event \"a\"]\n1. 12-16 *\n";
const PLAIN: &str = "9-14 22-18 5-9 25-22";
const FEN: &str = "W:W22,25,30:B3,6,K12";

/// Each game's main line, or `error`.
fn lines(text: &str) -> Vec<String> {
    let moves = |record: Record| {
        let played = record.line().steps.iter().filter_map(|(step, _)| step.played());
        played.map(|played| played.to_string()).collect::<Vec<_>>().join(" ")
    };
    pdn::read(text).map(|game| game.map_or("error".to_owned(), moves)).collect()
}

fn only(text: &str) -> Record {
    let games: Vec<_> = pdn::read(text).collect();
    assert!(matches!(games[..], [Ok(_)]), "{text}\n{games:?}");
    games[0].clone().unwrap()
}

fn cause(text: &str) -> Cause {
    pdn::read(text).next().unwrap().unwrap_err().cause
}

/// Checks every text, so that one failure does not hide the next.
fn assert_lines(texts: impl IntoIterator<Item = String>, expected: &[&str]) {
    let found = texts.into_iter().map(|text| (lines(&text), text));
    let wrong: Vec<_> = found.filter(|(lines, _)| lines != expected).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

const LABELS: &[&str] = &[
    "Game 1: ",
    "Game 2: ",
    "Game 5:",
    "Game2:",
    "Game 12 - ",
    "Game 1 – ",
    "Game 7. ",
    "Game 3) ",
    "Game 4 ",
    "Game 2024: ",
    "Partida n.º 3: ",
    "Partida 2 (Eva contra Luis): ",
    "Round 2, board 1:\t",
    "#4 ",
    "Moves=",
    "Game 6:\n",
    "Game 8\n\n",
];

#[test]
fn a_label_never_hides_the_moves_after_it() {
    let others =
        ["Eva v Luis: ", "White resigned in this one: ", "Open 2024 ", "> ", "• ", "Notes; see "];
    for moves in [PLAIN, "1. 9-14 22-18 2. 5-9 25-22", "1) 9-14 22-18 2) 5-9 25-22"] {
        let labelled = || LABELS.iter().chain(&others).map(|label| format!("{label}{moves}"));
        assert_lines(labelled(), &[PLAIN]);
        assert_lines(
            labelled().map(|game| format!("{TAGGED}{game} *\n{TAGGED}")),
            &["12-16", PLAIN, "12-16"],
        );
    }
    assert_eq!(
        lines("Game 1: 9-14\n22-18 *\nGame 2: 10-15\nGame 3 11-16 *"),
        ["9-14 22-18", "10-15", "11-16"]
    );
    assert_eq!(lines(&format!("[Event \"a\"]\nJugadas: {PLAIN}")), [PLAIN]);
}

#[test]
fn a_label_parts_two_games_that_lack_their_results() {
    let both = |label: &&str| format!("{label}11-15 24-20\n{label}{PLAIN}");
    assert_lines(LABELS.iter().map(both), &["11-15 24-20", PLAIN]);
    assert_eq!(lines("1. 11-15 24-20\nEva and Luis\n1. 9-14"), ["11-15 24-20", "9-14"]);
    assert_eq!(lines("1. 11-15 24-20 1. 9-14 22-18"), ["11-15 24-20", "9-14 22-18"]);
    assert_eq!(lines("Game 1: 11-15 oops 8-11\nGame 2: 9-14 22-18"), ["error", "9-14 22-18"]);
    assert_eq!(lines("1. 11-15 24-20\nthen 9-14 22-18"), ["error"]);
}

#[test]
fn a_result_in_words_parts_two_games_that_lack_their_numbers() {
    let both = |end: &str| format!("11-15 24-20 {end}\n{PLAIN} {end}\n");
    let ends = ["Drawn.", "Black wins", "W.W.", "Ganan las negras por tiempo."];
    assert_lines(ends.map(both), &["11-15 24-20", PLAIN]);
    assert_eq!(lines("11-15 24-20 =\n9-14"), ["11-15 24-20 9-14"]);
}

const NUMBERINGS: &[&str] = &[
    "@. ", "@.", "@) ", "@)", "@.- ", "@.-", "@.) ", "@: ", "@:", "@- ", "@ - ", "@ – ", "@º ",
    "@°. ", "(@) ", "[@] ", "0@. ", "@ ", "@\t", "@ . ",
];

#[test]
fn every_style_of_move_number_reads() {
    for gap in [" ", "\n"] {
        let numbered = |style: &&str| {
            format!(
                "{}9-14 22-18{gap}{}5-9 25-22",
                style.replace('@', "1"),
                style.replace('@', "2")
            )
        };
        let games = || NUMBERINGS.iter().map(numbered);
        assert_lines(games().map(|game| format!("[Event \"b\"]\n{game} *")), &[PLAIN]);
        assert_lines(games().map(|game| format!("{TAGGED}{game}")), &["12-16", PLAIN]);
    }
    assert_eq!(lines("[FEN \"B:W6,14:B2\"] 2- 9-18"), ["2x9x18"]);
    assert_eq!(lines("1. 9-14 (see page 3) 22-18"), ["9-14 22-18"]);
}

#[test]
fn moves_that_cannot_be_read_are_an_error_wherever_they_stand() {
    let faulty = [
        "9-14 2218 5-9 25-22",
        "914 22-18 5-9 25-22",
        "9-l4 22-l8 5-9 25-22",
        "9-41 22-81 5-9 25-22",
        "914 2218 59 2522",
        "9/14 22/18",
        "1. 914 2218",
        "1. ?? oops 22-18",
        "9-14 oops 5-9",
        "9-14 oops *",
        "9-14, 22-18, 2522.",
        "9-14 22-18\n\n2522",
        "9-14; 2218 5-9",
        "9-14 ; oops 22-18 5-9 *",
        "Game 3: 9-14 2218",
        "22-18 5-9 25-22",
        "36x27 1-0",
        "Eva opened with 9-14 and Luis replied with 22-18.",
        "first 9-14\nthen 22-18",
        "<p>9-14 22-18</p>",
        "\"9-14 22-18\"",
        "{ never closed\n1. 9-14 22-18 *",
    ];
    let between = |text: &&str| format!("{TAGGED}{text}\n{TAGGED}");
    assert_lines(faulty.iter().map(between), &["12-16", "error", "12-16"]);
}

const TITLES: &[&str] = &[
    "Club championship, 10-14 June 1998",
    "10-14 de junio",
    "Games 1-5",
    "Season 2016 2024",
    "Printed 2024-10-14 10:30",
    "15-10-2024 9:14",
    "15-03-24 10:30",
    "Page 1 of 2",
    "1. Openings",
    "Final score: Black 3, White 2",
    "Damas 8x8 y 10x10",
    "Tel. 555-1234, www.example.org/games?id=3",
    "(c) the club",
    "% written by hand",
    "; also by hand",
    "Турнир",
];

#[test]
fn other_text_is_no_game_and_is_reported() {
    let around =
        |title: &&str| format!("\n{title}\n{TAGGED}{title}\n-----\n1. 9-14 *\n\n{title}\n");
    assert_lines(TITLES.iter().map(around), &["12-16", "9-14"]);
    for title in TITLES {
        let remarks = pdn::read(&around(title)).remarks();
        let [Remark::TextOutside { lines: 3, line: 2, excerpt }] = &remarks[..] else {
            panic!("{title}: {remarks:?}")
        };
        assert!(title.starts_with(excerpt.trim_end_matches('…')), "{excerpt}");
    }
    assert_eq!(pdn::read(&format!("{{kept}}\n=====\n{TAGGED}\n\n{TAGGED}\u{1A}")).remarks(), []);
    assert!(matches!(
        pdn::read(&format!("{TAGGED}\n{{one}}\n{{two}}")).remarks()[..],
        [Remark::TextOutside { lines: 2, .. }]
    ));
}

const POSITIONS: &[&str] = &[
    "@\n",
    "@.\n\n",
    "@ ",
    "@, ",
    "\"@\"\n",
    "FEN: @\n",
    "fen @\n",
    "FEN \"@\" ",
    "FEN=“@”\n",
    "/FEN \"@\"/\n",
    "/FEN @/ ",
    "/@/ ",
    "Problem 3: @\n",
    "Position:@\n",
    "3. @\n",
    "@ White to play and win.\n",
    "@\nJuegan las blancas y ganan\n\n",
    "[Event \"b\"]\n@\n",
    "[Event \"b\"]\nDiagram 1: @\n[Site \"s\"]\n",
    "@\n[Event \"b\"]\n",
    "[Event \"b\"]\n/FEN \"@\"/ ",
    "[FEN \"@\"]\n/FEN \"@\"/ ",
    "[FEN \"\"]\n@\n",
    "[FEN @]\nWhite to move\n",
    "[SetUp \"@\"]\n",
    "[Position \"@\"]\n",
    "[GameType \"21\"][StartFEN \"@\"]\n",
];

#[test]
fn a_position_is_used_however_it_is_given() {
    let spellings = [
        FEN,
        "w:w22,25,30:b3,6,k12",
        "W: W22, 25, 30 : B3, 6, K12",
        "W:B3,6,K12:W22,25,30:H0:F1",
        "?:W22,25,30:B3,6,K12",
        "W22,25,30:B3,6,K12",
    ];
    for form in POSITIONS {
        for fen in spellings {
            for moves in ["22-18 6-10", "1. 22-18 6-10 *"] {
                let text = format!("{}{moves}", form.replace('@', fen));
                let game = only(&text);
                assert_eq!((game.start().to_string().as_str(), game.plies()), (FEN, 2), "{text}");
            }
        }
    }
}

#[test]
fn each_position_of_a_list_is_a_game() {
    for form in
        ["@\n", "@\n22-18 6-10\n", "7. @\n", "Problem 7\n@\nWhite to play\n\n", "@ White wins\n"]
    {
        let text = form.replace('@', FEN).repeat(3) + "[Event \"b\"]\n[FEN \"B:W30:B3\"] *";
        let starts: Vec<_> =
            pdn::read(&text).map(|game| game.unwrap().start().to_string()).collect();
        assert_eq!(starts, [FEN, FEN, FEN, "B:W30:B3"], "{text}");
    }
    assert_eq!(only("[Diagram \"B:W30:B3\"] 9-14").start(), Position::START);
    assert_ne!(only("[GameType \"21,W\"][Diagram \"B:W30:B9\"] 9-14").start(), Position::START);
    assert_eq!(only("?:W30:B3").remarks(), [Remark::TurnAssumed]);
}

#[test]
fn a_position_that_cannot_be_used_refuses_its_game() {
    for fen in
        ["B:W22,25", "B:W22,35:B9", "B:W22:B9,1O", "N:B22:N9", "/FEN \"lost\"/", "FEN \"8/8/8\""]
    {
        assert!(matches!(cause(&format!("{fen}\n1. 9-14 *")), Cause::Fen(_)), "{fen}");
    }
    for words in [
        "Black: 9, 10. White: 22, 25.\nBlack to play.",
        "White men on 22, 25, king on 4\nBlack men on 9",
        "[Event \"b\"]\nNegras: 9 y 10; blancas: 22",
    ] {
        let text = format!("{words}\n1. 9-14 *");
        assert_eq!((cause(&text), lines(&text).len()), (Cause::PositionInWords, 1), "{words}");
    }
    for setup in ["/FEN \"B:W22:B9\"/", "\n/FEN \"B:W22:B9\"/", "B:W22:B9"] {
        assert_eq!(cause(&format!("1. 11-15 24-20 {setup} 9-14 *")), Cause::SetUpInMidGame);
    }
}

#[test]
fn remarks_without_braces_are_kept_as_comments() {
    let signs =
        ["=", "+=", "=+", "+-", "-+", "+/-", "±", "∓", "⩲", "∞", "+", "---B", "—c", "[A]", "=K"];
    for sign in signs {
        for gap in ["", " "] {
            let game = only(&format!("9-14, 22-18{gap}{sign}, 5-9 25-22")).to_string();
            assert!(game.ends_with(&format!("22-18 {{{sign}}} 2. 5-9 25-22 *\n")), "{game}");
        }
    }
    for remark in
        ["solid", "2 minutes left", "24-20 is more usual", "better 24-20; so I think", "¿sí?"]
    {
        for mark in [" ; ", " % ", "\n;", "\n%"] {
            let game = only(&format!("1. 9-14 22-18{mark}{remark}\n2. 5-9 25-22")).to_string();
            assert!(game.ends_with(&format!("22-18 {{{remark}}} 2. 5-9 25-22 *\n")), "{game}");
        }
    }
    assert!(only("1. 9-14 * ; the end").to_string().ends_with("{the end} *\n"));
    let separated = [
        "9-14; 22-18; 5-9; 25-22;",
        "1. 9-14 22-18 ; 2. 5-9 25-22 ; Drawn",
        "9-14;22-18;\n5-9;25-22",
    ];
    assert_lines(separated.map(str::to_owned), &[PLAIN]);
}

/// Each of these takes minutes if every repeat looks to the end of the text.
#[test]
fn floods_of_prose_are_read_in_one_pass() {
    for (flood, games) in [
        ("word ", 1),
        ("word\n", 1),
        ("; a ", 1),
        (";", 1),
        ("; a {\n", 1),
        ("1. {", 1),
        ("W1,", 1),
        ("Black 1 ", 1),
        ("\n\nDrawn\n", 1),
        ("* { 1. 9-14 ", 2),
        ("\nGame: 9-14 22-18 ", 50_001),
    ] {
        let text = format!("1. 9-14 22-18 {}", flood.repeat(50_000));
        assert_eq!(pdn::read(&text).count(), games, "{flood}");
        let text = format!("Title {}", flood.repeat(50_000));
        assert!(!pdn::read(&text).remarks().is_empty(), "{flood}");
    }
}

/// A game with up to so many moves, which the picks choose.
fn play(start: Position, picks: &[Index]) -> Game {
    let mut game = Game::new(start, CaptureRule::Compulsory);
    for pick in picks {
        if game.outcome().is_none() {
            game.play(*pick.get(&game.allowed_moves())).unwrap();
        }
    }
    game
}

/// A game as somebody might type it, and the game itself.
fn typed_game() -> impl Strategy<Value = (String, Game)> {
    let heading = (select(TITLES), select(LABELS), select(POSITIONS), 0..4);
    let style =
        (select(NUMBERINGS), any::<bool>(), select(&[" ", ", ", "; ", "\n", " = ", " ; hm\n"][..]));
    let end = select(&[" *\n", " 1-0\n", " 1/2-1/2\n\n", ". Drawn. *\n"][..]);
    let picks = (vec(any::<Index>(), 1..12), vec(any::<Index>(), 2..12));
    (heading, style, end, picks).prop_map(|(heading, style, end, (earlier, picks))| {
        let (title, label, position, kind) = heading;
        let (numbering, is_numbered, gap) = style;
        let start =
            if kind == 0 { play(Position::START, &earlier).position() } else { Position::START };
        let game = play(start, &picks);
        let mut text = match kind {
            0 => position.replace('@', &start.to_string()),
            1 => format!("{title}\n"),
            2 => label.to_owned(),
            _ => format!("{title}\n\n{label}"),
        };
        for (ply, step) in game.steps().iter().enumerate() {
            if ply > 0 {
                text += gap;
            }
            if is_numbered && ply % 2 == 0 {
                text += &numbering.replace('@', &(ply / 2 + 1).to_string());
            }
            text += &step.played().unwrap().to_string();
        }
        (text + end, game)
    })
}

fn same(record: &Record, game: &Game) -> bool {
    let steps = record.line().steps.iter().map(|(step, _)| step);
    Some(record.start()) == game.positions().next() && steps.eq(game.steps())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3_000,
        rng_seed: RngSeed::Fixed(21),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn every_typed_game_is_read_whole(typed in vec(typed_game(), 1..4)) {
        let text: String = typed.iter().map(|(text, _)| text.as_str()).collect();
        let read: Vec<_> = pdn::read(&text).collect();
        let mut pairs = read.iter().zip(&typed);
        let is_right = pairs.all(|(read, (_, game))| read.as_ref().is_ok_and(|read| same(read, game)));
        prop_assert!(is_right && read.len() == typed.len(), "{text:?}\n{:?}", lines(&text));
    }

    #[test]
    fn no_moves_or_position_are_dropped_without_a_word(
        (mut text, game) in typed_game(),
        junk in vec((any::<Index>(), "[a-zA-Z\"<>:/#_&@~+=|\n -]{1,4}"), 1..4),
    ) {
        for (place, junk) in junk {
            let blanks: Vec<_> = text.match_indices([' ', '\n']).map(|(at, _)| at).collect();
            text.insert_str(*place.get(&blanks), &format!(" {junk} "));
        }
        let read: Vec<_> = pdn::read(&text).collect();
        let has_a_word = read.iter().any(Result::is_err) || !pdn::read(&text).remarks().is_empty();
        let is_whole = read.iter().flatten().any(|read| same(read, &game));
        prop_assert!(is_whole || has_a_word, "{text:?}\n{:?}", lines(&text));
    }
}
