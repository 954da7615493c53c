//! Moves, positions and the referee.
#![allow(clippy::unwrap_used)]

use draughts::*;

fn square(number: u8) -> Square {
    Square::new(number).unwrap()
}

fn moves(fen: &str) -> Vec<String> {
    let mut moves: Vec<_> =
        fen.parse::<Position>().unwrap().legal_moves().iter().map(Move::to_string).collect();
    moves.sort();
    moves
}

fn game(fen: &str, rule: CaptureRule, written: &str) -> Game {
    let mut game = Game::new(fen.parse().unwrap(), rule);
    play(&mut game, written);
    game
}

fn play(game: &mut Game, written: &str) {
    for written in written.split_whitespace() {
        let found = game.allowed_moves().into_iter().find(|allowed| allowed.to_string() == written);
        game.play(
            found.unwrap_or_else(|| panic!("{written} is not allowed in {}", game.position())),
        )
        .unwrap();
    }
}

const START: &str = "B:W21-32:B1-12";

#[test]
fn the_start_has_its_published_counts() {
    let counts: Vec<_> = (0..=8).map(|depth| Position::START.perft(depth)).collect();
    assert_eq!(counts, [1, 7, 49, 302, 1469, 7361, 36768, 179_740, 845_931]);
}

#[test]
fn jumps_are_whole_and_crowning_ends_them() {
    assert_eq!(moves("B:W26,27:B22"), ["22x31"]);
    assert_eq!(
        game("B:W26,27:B22", CaptureRule::Compulsory, "22x31").position().to_string(),
        "W:W27:BK31"
    );
    assert_eq!(moves("B:W26,27:BK22"), ["22x31x24"]);
    assert_eq!(moves("B:W6,14,16:B2,12"), ["12x19", "2x9x18"]);
    assert_eq!(moves("W:W19:B7,15"), ["19x10x3"]);
    assert_eq!(moves("B:W6,7,14,15:B2"), ["2x11x18", "2x9x18"]);
    assert_eq!(moves("B:W14,15,22,23:BK10"), ["10x17x26x19x10", "10x19x26x17x10"]);
}

#[test]
fn kings_do_not_fly_and_men_do_not_capture_backwards() {
    assert_eq!(moves("B:W18,32:BK4"), ["4-8"]);
    assert_eq!(moves("B:W14,32:B18"), ["18-22", "18-23"]);
}

#[test]
fn a_fen_is_read_generously_and_written_one_way() {
    assert_eq!(START.parse(), Ok(Position::START));
    for spelling in [
        "b:bk9,2,1:wK30,21–22.",
        " \"B : W21, 22, K30 : B1, 2, K9:H0:F1\" ",
        "R:W21,22,K30:Rg1,e1,Kg3",
    ] {
        assert_eq!(spelling.parse::<Position>().unwrap().to_string(), "B:W21,22,K30:B1,2,K9");
    }
}

#[test]
fn a_bad_fen_names_its_fault() {
    let fault = |fen: &str| fen.parse::<Position>().unwrap_err();
    assert_eq!(fault("B:W33:B1"), FenError::NoSuchSquare("33".into()));
    assert_eq!(fault("B:W32-21:B1"), FenError::NoSuchSquare("32-21".into()));
    assert_eq!(fault("B:WK:B1"), FenError::NoSuchSquare("K".into()));
    assert_eq!(fault("B:W9:B9"), FenError::Repeated(square(9)));
    assert_eq!(fault("B:W3:B9"), FenError::Uncrowned(square(3)));
    assert_eq!(fault("B:W32:B1-13"), FenError::TooManyPieces(Side::Black));
    assert_eq!(fault("B:W:B"), FenError::EmptyBoard);
    for shapeless in ["", "B", "X:W21:B1", "B:W21", "B:W21:W22", "B:W21:B1:B2", "é:é:é"] {
        assert_eq!(fault(shapeless), FenError::Shape, "{shapeless}");
    }
}

#[test]
fn each_refusal_has_its_reason() {
    let game = game("B:W14,32:B1,6,10,19", CaptureRule::Compulsory, "");
    let why = |from, to| game.refusal(&[square(from), square(to)]);
    assert_eq!(why(2, 7), Refusal::NoPiece(square(2)));
    assert_eq!(why(14, 9), Refusal::OpponentsPiece(square(14)));
    assert_eq!(why(1, 6), Refusal::Occupied(square(6)));
    assert_eq!(why(19, 15), Refusal::Backwards);
    assert_eq!(why(1, 5), Refusal::CaptureDue);
    assert_eq!(why(19, 26), Refusal::NothingToJump(square(23)));
    assert_eq!(why(1, 12), Refusal::OutOfReach);
}

#[test]
fn a_move_from_an_earlier_position_is_refused() {
    let mut game = game(START, CaptureRule::Huff, "11-15");
    let before = game.clone();
    let stale = game.steps()[0].played().unwrap();
    assert_eq!(game.play(stale), Err(Refusal::NoPiece(square(11))));
    assert_eq!(game, before);
}

#[test]
fn a_side_with_no_move_has_lost() {
    let blocked = game("B:W29:B18,25", CaptureRule::Compulsory, "18-22");
    assert_eq!(blocked.outcome(), Some(Outcome::Win(Side::Black, Win::Blocked)));
    assert!(blocked.allowed_moves().is_empty());
}

#[test]
fn undo_after_a_win_restores_everything() {
    let mut game = game("W:W19:B7,15", CaptureRule::Compulsory, "19x10x3");
    let won = game.clone();
    assert_eq!(
        (game.outcome(), game.captured_by(Side::White)),
        (Some(Outcome::Win(Side::White, Win::NoPieces)), 2)
    );
    game.undo();
    assert_eq!((game.position().to_string().as_str(), game.outcome()), ("W:W19:B7,15", None));
    game.redo();
    assert_eq!(game, won);
}

#[test]
fn the_third_time_a_position_stands_is_a_draw() {
    let mut game =
        game("W:WK32:BK1", CaptureRule::Compulsory, "32-27 1-6 27-32 6-1 32-27 1-6 27-32");
    assert_eq!(game.outcome(), None);
    play(&mut game, "6-1");
    assert_eq!(game.outcome(), Some(Outcome::Draw(Draw::Repetition)));
}

/// Moves kings, leaving square 8 free, without offering a capture or making a position stand three times.
fn wander(game: &mut Game, plies: u32) {
    for _ in 0..plies {
        assert_eq!(game.outcome(), None);
        let now = game.position();
        let seen = game.repeatable_positions();
        let times_seen =
            |step| seen.iter().filter(|&&position| position == now.after(step)).count();
        let harmless = |&step: &Move| {
            let home =
                (step.to().row() < 4) == (now.turn() == Side::Black) && step.to() != square(8);
            home && !now.is_progress(step)
                && now.after(step).capturers().is_empty()
                && times_seen(step) < 2
        };
        game.play(
            game.allowed_moves()
                .into_iter()
                .filter(harmless)
                .min_by_key(|&step| times_seen(step))
                .unwrap(),
        )
        .unwrap();
    }
}

#[test]
fn eighty_quiet_plies_are_a_draw_whatever_was_undone() {
    let mut game = game("B:WK31,K32:BK1,K2,4", CaptureRule::Compulsory, "");
    wander(&mut game, 50);
    (0..7).for_each(|_| _ = game.undo());
    (0..4).for_each(|_| _ = game.redo());
    wander(&mut game, 33);
    assert_eq!(game.outcome(), Some(Outcome::Draw(Draw::NoProgress)));

    (0..2).for_each(|_| _ = game.undo());
    play(&mut game, "4-8");
    wander(&mut game, 80);
    assert_eq!((game.cursor(), game.outcome()), (159, Some(Outcome::Draw(Draw::NoProgress))));
}

const TWO_CAN_CAPTURE: &str = "B:W14,32:B1,9,10";

#[test]
fn a_missed_capture_waits_for_the_opponent() {
    let mut game = game(TWO_CAN_CAPTURE, CaptureRule::Huff, "");
    assert!(!game.capture_is_due());
    play(&mut game, "10-15");
    let missed = game.missed_capture().unwrap();
    assert_eq!(missed.offenders, Squares::numbered(&[9, 15]));
    assert_eq!(format!("{:?}", missed.jumps), "[9x18, 10x17]");
    assert!(game.allowed_moves().is_empty());
    assert_eq!(game.resign(Side::White), Err(Refusal::ChoicePending));
    assert_eq!(game.choose(Choice::Huff(square(1))), Err(Refusal::NotAnOffender(square(1))));
}

#[test]
fn each_answer_makes_one_step_with_the_move() {
    for (choice, fen, captured) in [
        (Choice::Huff(square(15)), "W:W14,32:B1,9", 1),
        (Choice::Pass, "W:W14,32:B1,9,15", 0),
        (Choice::Compel, TWO_CAN_CAPTURE, 0),
    ] {
        let mut game = game(TWO_CAN_CAPTURE, CaptureRule::Huff, "10-15");
        game.choose(choice).unwrap();
        let answered = game.clone();
        assert_eq!(
            (game.position().to_string().as_str(), game.captured_by(Side::White)),
            (fen, captured)
        );
        assert_eq!(game.capture_is_due(), choice == Choice::Compel);
        assert_eq!(game.choose(choice), Err(Refusal::NothingMissed));
        game.undo();
        assert_eq!((game.cursor(), game.capture_is_due()), (0, false));
        game.redo();
        assert_eq!(game, answered);
    }
}

#[test]
fn the_choice_comes_before_the_end_of_the_game() {
    let mut last_piece = game("B:W14,32:B10", CaptureRule::Huff, "10-15");
    last_piece.choose(Choice::Huff(square(15))).unwrap();
    assert_eq!(last_piece.outcome(), Some(Outcome::Win(Side::White, Win::NoPieces)));

    // The move blocks White's only man, but it missed 4x11.
    let mut blocking = game("B:W8:B4,K7", CaptureRule::Huff, "7-3");
    assert_eq!(blocking.outcome(), None);
    blocking.choose(Choice::Pass).unwrap();
    assert_eq!(blocking.outcome(), Some(Outcome::Win(Side::Black, Win::Blocked)));
}

#[test]
fn a_huff_restarts_the_count_and_a_compel_repeats_nothing() {
    let mut huffed = game("B:WK14,K32:BK1,K10", CaptureRule::Huff, "1-5");
    huffed.choose(Choice::Huff(square(10))).unwrap();
    assert_eq!(huffed.repeatable_positions(), [huffed.position()]);

    let mut compelled = game("B:WK14,K32:BK1,K10", CaptureRule::Huff, "1-5");
    compelled.choose(Choice::Compel).unwrap();
    assert_eq!(compelled.repeatable_positions(), [compelled.position()]);
}
