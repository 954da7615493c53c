//! Review, variations, the index of games, the puzzles and the ballots.
#![allow(clippy::unwrap_used)]

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use draughts::Position;
use draughts::pdn::{self, Record};
use draughts_engine::{Endgames, Search};
use draughts_study::analyst::Analyst;
use draughts_study::explorer::Explorer;
use draughts_study::review::{Reason, Review};
use draughts_study::tree::{Place, Tree};
use draughts_study::{ballots, game_from, material, puzzles, read_moves, score};

fn record(text: &str) -> Record {
    pdn::read(text).next().unwrap().unwrap()
}

fn moves_of(record: &Record) -> String {
    record
        .to_string()
        .split_once("\n\n")
        .unwrap()
        .1
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

fn review(text: &str, endgames: Endgames) -> Review {
    let never = AtomicBool::new(false);
    Review::of(&record(text), &mut Analyst::new(endgames, &never), None, |_| {}).unwrap()
}

#[test]
fn a_move_that_allows_a_two_for_one_is_a_blunder_with_the_shot_and_a_better_line() {
    let text = "[FEN \"W:W23,25,28,32:B7,10,14,15\"] 25-22! {hm} (28-24) 14-18 23x14 10x17x26 *";
    let found = review(text, Endgames::default());
    let [mistake] = &found.mistakes[..] else { panic!("{found:?}") };
    let Reason::Loses(trade) = mistake.reason else { panic!("{mistake:?}") };
    assert_eq!(mistake.kind(), draughts_study::review::Kind::Shot);
    let line = &mistake.answer;
    assert_eq!(
        (mistake.step, trade.taken, trade.given, format!("{line:?}")),
        (0, 2, 1, "[14-18, 23x14, 10x17x26]".into())
    );
    assert!(found.scores.len() == 5 && found.scores[1] >= score::WINNING);
    let marked = found.annotate(&record(text));
    assert!(
        moves_of(&marked).starts_with(&format!("1... 25-22?? {{hm}} (1... {} ", mistake.better[0])),
        "{marked}"
    );
    assert!(moves_of(&marked).contains("(1... 28-24)"));
    assert_eq!(moves_of(&found.annotate(&marked)), moves_of(&marked));
}

#[test]
fn the_tables_tell_a_thrown_win_and_a_missed_capture_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let endgames = Endgames::open(folder.path(), 4);
    let reasons = |text| {
        review(text, endgames.clone())
            .mistakes
            .into_iter()
            .map(|mistake| mistake.reason)
            .collect::<Vec<_>>()
    };
    assert_eq!(reasons("[FEN \"B:WK21:BK11\"] 11-8 *"), [Reason::ThrowsWin]);
    assert_eq!(
        reasons("[CaptureRule \"huff\"] 11-15 22-18 9-13 {[%huff 15]} *"),
        [Reason::MissedCapture]
    );
}

#[test]
fn a_stopped_review_gives_nothing() {
    let stopped = AtomicBool::new(true);
    let mut analyst = Analyst::new(Endgames::default(), &stopped);
    assert_eq!(Review::of(&record("11-15 *"), &mut analyst, None, |_| {}), None);
}

fn play(tree: &mut Tree, moves: &str) -> Vec<bool> {
    read_moves(tree.position(), moves)
        .unwrap()
        .into_iter()
        .map(|chosen| tree.play(chosen))
        .collect()
}

#[test]
fn play_follows_the_record_and_adds_only_what_is_new() {
    let mut tree = Tree::new(record("{intro} 11-15 23-19 (22-18 15x22) 8-11 1-0"), false);
    assert_eq!(play(&mut tree, "11-15 22-18 15x22 25x18"), [false, false, false, true]);
    tree.advance(-1);
    assert_eq!(play(&mut tree, "26x17"), [true]);
    tree.set_comment(" a } b [%huff 14] ");
    tree.visit(Place::main(99));
    assert_eq!(play(&mut tree, "22-17 4-8"), [true, true]);
    let written = "{intro} 1. 11-15 23-19 (1... 22-18 2. 15x22 25x18 (2... 26x17 {a &#125; b &#91;%huff 14]})) 2. 8-11 (2. 8-11 22-17 3. 4-8) *";
    assert_eq!(moves_of(tree.record()), written);

    let mut reread = Tree::new(record(&tree.record().to_string()), false);
    assert_eq!(reread.comment(), "intro");
    assert_eq!(play(&mut reread, "11-15 22-18 15x22 26x17"), [false; 4]);
    assert_eq!(reread.comment(), "a } b [%huff 14]");
    reread.remove_variation();
    (0..2).for_each(|_| reread.advance(-1));
    assert_eq!(
        (reread.place(), moves_of(reread.record()).contains("26x17")),
        (&Place::main(1), false)
    );
}

#[test]
fn a_record_refuses_a_line_that_is_not_legal() {
    let game = record("11-15 *");
    let other = record("[FEN \"W:W22:B1\"] 22-18 *");
    assert!(game.with_line(other.line().clone()).is_none());
    let mut line = game.line().clone();
    line.steps[0].1.push(pdn::Note::Variation(other.line().clone()));
    assert!(game.with_line(line).is_none());
}

#[test]
fn the_index_counts_each_game_once_however_it_reached_the_position() {
    let mut explorer = Explorer::default();
    let games = "11-15 23-19 9-14 22-17 1-0 9-14 23-19 11-15 22-17 1/2-1/2 11-15 23-19 9-14 27-23 0-1 11-15 23-19 9-14 *";
    pdn::read(games).enumerate().for_each(|(place, game)| explorer.add(place, &game.unwrap()));
    let rows = |position| {
        explorer
            .continuations(&position)
            .iter()
            .map(|row| format!("{} {:?}", row.played, row.results))
            .collect::<Vec<_>>()
    };
    assert_eq!(rows(Position::START), ["11-15 [1, 0, 1, 1]", "9-14 [0, 1, 0, 0]"]);
    assert_eq!(
        rows(record("11-15 23-19 9-14 *").final_position()),
        ["22-17 [1, 1, 0, 0]", "27-23 [0, 0, 1, 0]"]
    );
}

#[test]
fn every_puzzle_replays_to_a_win_of_material_or_of_the_game() {
    let all = puzzles::all();
    assert!(all.len() >= 1_500 && all.len() == puzzles::TABLE.lines().count());
    assert_eq!(all.iter().map(|puzzle| puzzle.position).collect::<HashSet<_>>().len(), all.len());
    let (first_release, later) = all.split_at(320);
    assert!(
        [first_release, later].iter().all(|own| own.is_sorted_by_key(|puzzle| puzzle.difficulty))
    );
    assert!(all.iter().filter(|puzzle| puzzle.solution.len() == 1).count() >= 100);
    for theme in draughts_study::theme::Theme::ALL {
        assert!(all.iter().filter(|puzzle| puzzle.theme() == theme).count() >= 36, "{theme:?}");
    }
    assert_eq!(
        all.iter().map(|puzzle| puzzle.difficulty).collect::<HashSet<_>>(),
        (0..=puzzles::HARDEST).collect()
    );
    for puzzle in all {
        let mut game = game_from(puzzle.position);
        let solver = puzzle.position.turn();
        puzzle.solution.iter().for_each(|&chosen| game.play(chosen).unwrap());
        let end = game.position();
        let before = material::lead(&puzzle.position, solver);
        let is_ahead = material::lead(&end, solver) > before.max(0) && end.capturers().is_empty();
        assert!(end.turn() != solver && (is_ahead || !end.can_move()), "{}", puzzle.position);
        let defence = Search::for_nodes(20_000).best_move(&game, &AtomicBool::new(false));
        assert!(defence.is_none_or(|found| found.score < -score::LEVEL), "{}", puzzle.position);
    }
}

#[test]
fn each_ballot_is_three_legal_moves_to_a_position_of_its_own() {
    let drawn = |seed| {
        let moves = ballots::draw(seed).unwrap().moves;
        assert_eq!(moves.len(), 3);
        moves.into_iter().fold(Position::START, |position, played| position.after(played))
    };
    assert_eq!((0..1000).map(drawn).collect::<HashSet<_>>().len(), 156);
}

#[test]
fn a_piece_left_hanging_is_a_mistake_even_where_the_result_stays_the_same() {
    let folder = tempfile::tempdir().unwrap();
    let reason = |text| {
        let found = review(text, Endgames::open(folder.path(), 4)).mistakes;
        assert!(matches!(&found[..], [only] if !only.is_blunder), "{text}: {found:?}");
        found[0].reason
    };
    let avoidable = reason("[FEN \"W:WK2,K10,21,22:B9,13,K23,27\"] 10-15 *");
    assert!(matches!(avoidable, Reason::Loses(..)), "{avoidable:?}");
    // Here the better move loses a piece too, but later.
    let hastened = reason("[FEN \"B:W9,12,25,27,31,32:B2,7,8,15,17,20\"] 7-11 *");
    assert!(matches!(hastened, Reason::LosesSooner(..)), "{hastened:?}");
}

#[test]
fn a_text_read_in_parts_gives_what_it_gives_read_straight_through() {
    use draughts_study::collection::Collection;
    use draughts_study::search::Filter;
    let games = [
        "[Black \"Ana\"]\n11-15 23-19 8-11 22-17 1-0",
        "[Black \"Beto\"]\n9-14 {a comment with\n\n[Event \"no game\"]\n} 22-18 0-1",
        "[Event \"bad\"]\n11-15 11-15 *",
        "[Event \"a blank among the tags\"]\n\n[Black \"Carla\"]\n11-15 23-18 *",
        "[Event \"no result\"]\n10-14",
    ];
    let text = games.repeat(7).join("\n\n");
    let read = |parts| {
        let row = |game: &Result<_, _>, opening| Some((format!("{game:?}"), opening));
        let (collection, rows) = Collection::read_in_parts(text.clone(), parts, row).unwrap();
        let found = ["ana", "11-15", "cross", "11-15 23-19 ana"]
            .map(|typed| collection.search(typed, Filter::All));
        let again: Vec<_> =
            (0..rows.len()).map(|place| collection.game(place).unwrap().is_ok()).collect();
        (
            rows,
            found,
            again,
            collection.explorer.continuations(&Position::START),
            collection.remarks,
        )
    };
    let whole = read(1);
    assert_eq!(whole.1.each_ref().map(Vec::len), [7, 14, 7, 7]);
    for parts in 2..40 {
        assert_eq!(read(parts), whole, "{parts} parts");
    }
}
