//! Which games count for a rating, and how.

use players::damas::results::{self, Tally};
use players::damas::{finished, history, rating};

use crate::home::*;

fn against_level(level: u8, rest: &str) -> draughts_play::Table {
    table("Ana", "Recreo", &format!("[Computer \"white\"][ComputerLevel \"{level}\"]{rest}"))
}

#[test]
fn the_winner_gains_what_an_equal_loser_loses() {
    let home = Home::new();
    home.finish(&table("Ana", "Beto", "11-15 23-19 0-1"));
    // By Glicko-2, for two players at 800 with a deviation of 250.
    assert_eq!(home.of("Ana", rating::of).graph, [800, 693]);
    assert_eq!(home.of("Beto", rating::of).graph, [800, 907]);
}

#[test]
fn a_win_over_a_harder_level_is_worth_more() {
    let points = [1, 2, 5].map(|level| {
        let home = Home::new();
        home.finish(&against_level(level, "11-15 23-19 1-0"));
        home.summary("Ana").rating.unwrap()
    });
    assert!(800 < points[0] && points[0] < points[1] && points[1] < points[2], "{points:?}");
}

#[test]
fn undo_help_set_positions_games_not_begun_and_second_endings_are_kept_but_not_rated() {
    let home = Home::new();
    for rest in [
        "[Assisted \"yes\"] 11-15 23-19 1-0",
        "[Helped \"yes\"] 11-15 23-19 1-0",
        "[FEN \"B:W21,22:B1,2\"] 1-5 21-17 1-0",
        "11-15 0-1",
    ] {
        home.finish(&against_level(3, rest));
    }
    assert_eq!(home.summary("Ana").rating, None);
    let game = against_level(4, "11-15 23-19 1/2-1/2");
    home.finish(&game);
    home.finish(&game);
    assert_eq!(home.of("Ana", rating::of).graph.len(), 2);
    let tallies = home.of("Ana", results::by_level).into_iter();
    let tallies: Vec<_> = tallies.map(|(level, tally)| (level.unwrap().number(), tally)).collect();
    assert_eq!(
        tallies,
        [(3, Tally { won: 2, drawn: 0, lost: 1 }), (4, Tally { won: 0, drawn: 2, lost: 0 })]
    );
}

#[test]
fn a_deleted_game_no_longer_counts_for_whoever_deleted_it() {
    let home = Home::new();
    home.finish(&table("Ana", "Beto", "11-15 23-19 0-1"));
    let key = home.of("Ana", history::of).games[0].key.clone();
    home.club.change(move |db| finished::remove(db, &key, &name("Ana")));
    assert_eq!([home.summary("Ana").rating, home.summary("Beto").rating], [None, Some(907)]);
}
