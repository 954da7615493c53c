//! Who won: results in any spelling, and the colours that they go to.
#![allow(clippy::unwrap_used)]

use draughts::pdn::{self, Cause, Record, Remark};
use draughts::{Outcome, Position, Side};

fn only(text: &str) -> Record {
    let [game] = pdn::read(text).collect::<Vec<_>>().try_into().unwrap();
    game.unwrap_or_else(|bad| panic!("{text}: {bad}"))
}

fn cause(text: &str) -> Cause {
    pdn::read(text).next().unwrap().unwrap_err().cause
}

fn exported_result(record: &Record) -> String {
    only(&record.to_string()).tags().get("Result").unwrap().to_owned()
}

fn winner(outcome: Option<Outcome>) -> Option<Side> {
    match outcome? {
        Outcome::Win(side, _) => Some(side),
        Outcome::Draw(_) => None,
    }
}

#[test]
fn a_result_reads_in_any_spelling_in_its_tag_or_after_the_moves() {
    for (meant, spellings) in [
        (
            "1-0",
            "1:0|1 - 0|1–0|2:0|Black wins|RED WINS.|BW|White resigns|Ganan las negras|Abandonan las blancas",
        ),
        (
            "0-1",
            "0:1|0 : 2|White won|W.W.|Black lost|¡Ganan las blancas!|Victoria de las blancas|Las negras se rinden",
        ),
        ("0-1", "Black resigns and White wins|Blancas ganan|Result: 0-1"),
        ("1/2-1/2", "½:½|1/2|0.5-0.5|0,5:0,5|1:1|Draw|drawn.|Draw agreed|Tablas|EMPATE"),
        ("0-0", "0-0|0:0"),
    ] {
        for spelling in spellings.split('|') {
            let in_tag = format!("[Result \"{}\"] 9-14 *", spelling.trim_start_matches("Result: "));
            for text in
                [in_tag, format!("9-14 22-18 {spelling}"), format!("9-14 22-18\n\n{spelling}\n")]
            {
                assert_eq!(exported_result(&only(&text)), meant, "{text}");
                assert_eq!(pdn::read(&text).remarks(), [], "{text}");
            }
        }
    }
    for (written, meant) in [
        ("Won by White", "0-1"),
        ("Black", "1-0"),
        ("=", "1/2-1/2"),
        ("Gana Eva", "0-1"),
        ("Eva lost", "1-0"),
    ] {
        let game = only(&format!("[Black \"Luis\"][White \"Eva\"][Result \"{written}\"] 9-14"));
        assert_eq!(exported_result(&game), meant, "{written}");
    }
}

#[test]
fn what_is_not_understood_of_a_result_is_kept() {
    for (written, meant) in [
        ("1-0 (time)", "1-0"),
        ("White wins by resignation", "0-1"),
        ("Tablas por repetición", "1/2-1/2"),
        ("adjourned", "*"),
        ("4-6", "*"),
        ("Black did not win", "*"),
        ("Black wins, White wins", "*"),
    ] {
        let game = only(&format!("[Result \"{written}\"] 9-14 *"));
        assert_eq!(exported_result(&game), meant, "{written}");
        assert!(game.to_string().contains(&format!("{{Result: {written}}}")), "{game}");
        assert_eq!(game.remarks() == [Remark::UnknownResult(written.into())], meant == "*");
    }
}

#[test]
fn a_result_after_the_moves_may_give_its_reason() {
    for (written, meant) in [("White wins on time", "0-1"), ("Tablas por repetición.", "1/2-1/2")]
    {
        let game = only(&format!("9-14 22-18 {written} *"));
        assert_eq!(exported_result(&game), meant, "{written}");
        assert!(game.to_string().ends_with(&format!("{{{written}}} *\n")), "{game}");
    }
    assert_eq!(cause("9-14 White on 22-18"), Cause::NotAMove("on".into()));
}

#[test]
fn the_board_overrules_a_result_and_the_disagreement_is_reported() {
    for (play, side, meant) in [
        ("[FEN \"W:W22:B18\"] 22x15", Side::White, "0-1"),
        ("[FEN \"B:W29:B18,25\"] 18-22", Side::Black, "1-0"),
    ] {
        for written in ["1-0", "0-1", "1/2-1/2", "Tablas", "0-0", "*"] {
            for text in [format!("[Result \"{written}\"] {play}"), format!("{play} {written}")] {
                let game = only(&text);
                assert_eq!([game.outcome(), game.game().outcome()].map(winner), [Some(side); 2]);
                assert_eq!(exported_result(&game), meant);
                let remark = Remark::ResultAgainstBoard { written: written.into(), winner: side };
                let expected = (written != meant && written != "*").then_some(remark);
                assert_eq!(game.remarks(), expected.as_slice(), "{text}");
            }
        }
    }
}

#[test]
fn two_results_that_differ_are_reported() {
    for rest in ["9-14 0-1", "[Result \"0-1\"] 9-14 *"] {
        let game = only(&format!("[Result \"1-0\"] {rest}"));
        assert_eq!(exported_result(&game), "1-0");
        assert_eq!(
            game.remarks(),
            [Remark::ResultsDiffer { kept: "1-0".into(), other: "0-1".into() }]
        );
    }
}

#[test]
fn a_double_loss_lasts_until_play_goes_on() {
    let record = only("9-14 0-0");
    let mut game = record.game();
    assert_eq!(exported_result(&record.continued_as(&game)), "0-0");
    game.play(game.allowed_moves()[0]).unwrap();
    assert_eq!(exported_result(&record.continued_as(&game)), "*");
}

#[test]
fn the_remarks_on_a_text_keep_one_of_each_kind() {
    let text = format!("1. 9-14 *\n{}", "[Result \"later\"] 9-14 *\n".repeat(1_000));
    let remark = Box::new(Remark::UnknownResult("later".into()));
    assert_eq!(pdn::read(&text).remarks(), [Remark::InGames { first: 2, others: 999, remark }]);
}

const PLAYERS: &str = "[White \"Eva\"][WhiteElo \"1800\"][Black \"Luis\"]";

#[test]
fn the_first_move_and_the_win_stay_with_their_player_when_white_starts() {
    for (game_type, play) in [
        ("21,W,8,8,A0,0", "e3-d4 b6-a5"),
        ("21,w,8,8,N1,0", "10-15 24-20"),
        ("21,W,8,8,N2,0", "23-18 9-13"),
        ("21,W", "23-18 9-13"),
        ("21,W,8,8,A0,0", "[FEN \"W:Wc3,e1:Bb6,h8\"] c3-d4 b6-a5"),
        ("21,W,8,8,N2,0", "[FEN \"W:W22,30:B4,9\"] 22-18 9-13"),
        ("21", "[FEN \"W:W1-12:B21-32\"] 10-15 24-20"),
    ] {
        for result in ["1-0", "White wins", "Gana Eva"] {
            let text = format!("[GameType \"{game_type}\"]{PLAYERS}[Result \"{result}\"] {play}");
            let game = only(&only(&text).to_string());
            let first = game.start().turn();
            assert_eq!(game.tags().player(first), Some("Eva"), "{text}");
            assert_eq!(game.tags().player(first.opponent()), Some("Luis"));
            assert_eq!(game.tags().get(&format!("{first:?}Elo")), Some("1800"));
            assert_eq!((winner(game.outcome()), game.plies()), (Some(first), 2), "{text}");
        }
    }
}

#[test]
fn exchanged_colours_that_no_tag_explains_are_refused_as_such() {
    for text in [
        "[FEN \"W:W1-12:B21-32\"] 10-15 24-20",
        "[FEN \"W:W2,10:B24,30\"] 10-15",
        "[FEN \"W:W10:B24\"] 10-15 24-20",
    ] {
        assert_eq!(cause(text), Cause::ColoursExchanged, "{text}");
    }
    assert!(matches!(cause("[FEN \"W:W10:B24\"] 10-15"), Cause::Illegal(_)));
}

#[test]
fn a_game_that_white_may_have_started_needs_a_tag_that_names_the_variant() {
    for text in [
        &format!("{PLAYERS} e3-d4 b6-a5"),
        "[Black \"Luis\"][Variant \"Standard\"] e3d4",
        "[Blancas \"Eva\"][Negras \"Luis\"] e3-d4",
        "e3-d4 b6-a5 White wins",
        &format!("{PLAYERS}[Result \"1-0\"] *"),
    ] {
        assert_eq!(cause(text), Cause::UnknownVariant, "{text}");
        for tag in ["[GameType \"21\"]", "[GameType \"English\"]"] {
            assert_eq!(only(&format!("{tag}{text}")).start(), Position::START);
        }
    }
    for tags in ["", "[White \"?\"][Black \"\"]", "[P1 \"Eva\"][P2 \"Luis\"]"] {
        assert_eq!(only(&format!("{tags} e3-d4 b6-a5 1-0")).plies(), 2);
    }
    assert_eq!(exported_result(&only("[Black \"Luis\"][White \"Eva\"] 1-0")), "1-0");
}
