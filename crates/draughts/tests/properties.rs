//! Seeded properties of any game, and of the readers on any input.
#![allow(clippy::unwrap_used)]

use draughts::pdn::{self, Record};
use draughts::*;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(21),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Any legal game under either rule, with every kind of answer and ending.
fn any_game() -> impl Strategy<Value = Game> {
    let starts =
        select(&["B:W21-32:B1-12", "W:WK6,K7,K14,K15,22,23:BK1,K2,K3,9", "B:WK32,K28:BK1,K5"][..]);
    (starts, any::<bool>(), vec(any::<Index>(), 0..200), 0..4).prop_map(
        |(fen, huff, picks, ending)| {
            let rule = if huff { CaptureRule::Huff } else { CaptureRule::Compulsory };
            let mut game = Game::new(fen.parse().unwrap(), rule);
            for pick in picks {
                if let Some(missed) = game.missed_capture() {
                    let choices: Vec<_> = missed
                        .offenders
                        .iter()
                        .map(Choice::Huff)
                        .chain([Choice::Compel, Choice::Pass])
                        .collect();
                    game.choose(*pick.get(&choices)).unwrap();
                } else if game.outcome().is_none() {
                    game.play(*pick.get(&game.allowed_moves())).unwrap();
                }
            }
            match ending {
                0 => game.resign(Side::White).ok(),
                1 => game.agree_draw().ok(),
                _ => None,
            };
            game
        },
    )
}

/// Text made of PDN's own pieces, which gets much further into the reader than noise does.
fn near_pdn() -> impl Strategy<Value = String> {
    const PIECES: &[&str] = &[
        "[",
        "]",
        "\"",
        "“",
        "\\",
        "{",
        "}",
        "(",
        ")",
        " ",
        "\n",
        "\r",
        ".",
        "*",
        "-",
        "x",
        "é",
        "$3",
        "!",
        "%",
        "½",
        ":",
        "1. ",
        "11-15 ",
        "22-18 ",
        "15x22 ",
        "9-13 ",
        "c3",
        "1-0",
        "0",
        "99",
        "Event ",
        "[Site \"s\"]",
        "draw",
        "&#",
        "[FEN \"B:W6,7,14,15:BK2\"]",
        "2x18 ",
        "2x9 ",
        "9x18 ",
        "[CaptureRule \"huff\"]",
        "{[%huff 15]}",
        "{[%pass]}",
        "{[%compel]}",
        ";",
        "/",
        "=",
        "Game ",
        "White ",
        "B:W21,22:B9,10",
        "/FEN ",
        "[Result \"Gana Ana (1:0)\"]",
        "0-0",
        "[GameType \"21,W,8,8,A0,0\"]",
    ];
    vec(select(PIECES), 0..40).prop_map(|pieces| pieces.concat())
}

fn reread(record: &Record) -> Record {
    let [again] = pdn::read(&record.to_string()).collect::<Vec<_>>().try_into().unwrap();
    again.unwrap()
}

/// Each game reads the same from its offset. A good one exports to the same game, and exporting again changes nothing.
fn read_and_export(text: &str) {
    let mut games = pdn::read(text);
    let mut offset = 0;
    while let Some(game) = games.next() {
        assert_eq!(pdn::read(&text[offset..]).next().unwrap().ok(), game.clone().ok());
        assert!(games.offset() > offset);
        offset = games.offset();
        let Ok(record) = game else { continue };
        let again = reread(&record);
        assert_eq!(again.game(), record.game());
        assert_eq!(reread(&again).to_string(), again.to_string());
    }
}

fn count_one_by_one(position: Position, depth: u32) -> u64 {
    let deeper = |&next: &Move| count_one_by_one(position.after(next), depth - 1);
    if depth == 0 { 1 } else { position.legal_moves().iter().map(deeper).sum() }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_game_survives_writing_and_reading(game in any_game()) {
        prop_assert_eq!(reread(&Record::new(&game)).game(), game);
    }

    #[test]
    fn any_game_survives_undo_all_then_redo_all(game in any_game()) {
        let mut walked = game.clone();
        while walked.undo().is_some() {}
        prop_assert_eq!(Some(walked.position()), game.positions().next());
        prop_assert_eq!([walked.captured_by(Side::Black), walked.captured_by(Side::White)], [0, 0]);
        while walked.redo().is_some() {}
        prop_assert_eq!(walked, game);
    }

    #[test]
    fn any_position_survives_its_fen_and_counts_the_same_in_bulk(game in any_game()) {
        for position in game.positions().step_by(5) {
            prop_assert_eq!(position.to_string().parse(), Ok(position));
            prop_assert_eq!(position.perft(3), count_one_by_one(position, 3));
        }
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn no_bytes_upset_the_readers(bytes in vec(any::<u8>(), 0..120)) {
        let text = pdn::decode(&bytes);
        read_and_export(&text);
        text.parse::<Position>().ok();
    }

    #[test]
    fn nothing_like_pdn_upsets_the_reader(text in near_pdn()) {
        read_and_export(&text);
    }

    #[test]
    fn nothing_like_a_fen_upsets_the_reader(text in "[BWé]:[WB][K0-9,–.é-]{0,8}:[BW][Kc0-9,:-]{0,8}") {
        if let Ok(position) = text.parse::<Position>() {
            prop_assert_eq!(position.to_string().parse(), Ok(position));
            prop_assert_eq!(position.perft(2), count_one_by_one(position, 2));
        }
    }
}
