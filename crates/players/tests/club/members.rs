//! Adding, choosing, renaming, merging and deleting players.

use players::damas::{history, unfinished, wins};
use players::snake::{games, records};
use players::{Avatar, merging, roster};

use crate::home::*;

#[test]
fn someone_alone_plays_with_no_profile_and_keeps_it_all_on_taking_a_name() {
    let home = Home::new();
    assert_eq!(home.read(roster::current).name.as_str(), "Jugador 1");
    assert!(home.players().is_empty());
    home.play_everything("Jugador 1", 2);
    home.club.change(|db| roster::rename(db, &name("Jugador 1"), &name("Ana")));
    assert_eq!(home.read(roster::current).name.as_str(), "Ana");
    assert_eq!(figures(&home.summary("Ana")), (1, 1, 2, 6, 20));
}

#[test]
fn the_player_last_chosen_is_playing_and_new_ones_get_pictures_that_nobody_has() {
    let mut home = Home::new();
    for player in ["Zoe", "Álvaro", "beto", "ZOE "] {
        home.club.change(move |db| roster::choose(db, &name(player)));
    }
    home.reopen();
    assert_eq!(home.players(), ["Álvaro", "beto", "Zoe"]);
    assert_eq!(home.read(roster::current).name.as_str(), "Zoe");
    let avatars: Vec<_> = home.read(roster::all).iter().map(|player| player.avatar).collect();
    assert_eq!(avatars, [Avatar::Jaguar, Avatar::Capybara, Avatar::Macaw]);
}

#[test]
fn a_new_name_shows_in_every_game_and_the_old_one_is_free_for_somebody_else() {
    let home = Home::new();
    home.play_everything("Ana", 1);
    home.club.change(|db| roster::rename(db, &name("Rival"), &name("ana")));
    home.club.change(|db| roster::rename(db, &name("Ana"), &name("Anita")));
    assert_eq!(home.players(), ["Anita", "Rival"]);
    assert_eq!(home.pairings("Rival"), ["Anita-Rival"]);
    assert!(home.read(|db| history::texts(db, None))[0].contains("[Black \"Anita\"]"));
    assert_eq!(home.of("Rival", unfinished::waiting)[0].table.players[0].name_in_files(), "Anita");
    assert_eq!(home.read(wins::best_times).table[0].name.as_str(), "Anita");

    home.club.change(|db| roster::choose(db, &name("Ana")));
    assert_eq!(figures(&home.summary("Ana")), (0, 0, 0, 0, 0));
    assert_eq!(figures(&home.summary("Anita")), (1, 1, 1, 3, 10));
}

#[test]
fn merging_keeps_everything_of_both_and_counts_nothing_twice() {
    let home = Home::new();
    home.play_everything("Ana", 1);
    home.play_everything("Anna", 3);
    home.finish(&table("Ana", "Anna", "11-15 23-19 1-0"));
    home.club.change(|db| roster::choose(db, &name("Anna")));
    home.club.change(|db| merging::merge(db, &name("Anna"), &name("Ana")));
    assert_eq!(home.players(), ["Ana", "Rival"]);
    assert_eq!(home.read(roster::current).name.as_str(), "Ana");
    assert_eq!(figures(&home.summary("Ana")), (3, 2, 3, 9, 30));
    assert_eq!(home.pairings("Rival"), ["Ana-Rival"; 2]);
    assert_eq!(home.of("Ana", history::of).games[0].score(), None);
    assert_eq!(home.of("Ana", wins::of).len(), 2);
    assert_eq!(home.troubles(), []);
}

#[test]
fn deleting_a_player_leaves_the_others_their_games_and_nothing_else() {
    let home = Home::new();
    home.play_everything("Ana", 2);
    home.finish(&table("Ana", "Recreo", "[Computer \"white\"][Event \"Solo suya\"] 11-15 0-1"));
    home.club.change(|db| roster::delete(db, &name("ana")));
    assert_eq!(home.players(), ["Rival"]);
    assert_eq!(home.pairings("Rival"), ["Ana-Rival"]);
    assert_eq!(home.read(|db| history::texts(db, None)).len(), 1);
    assert!(home.read(wins::best_times).table.is_empty());
    assert!(!String::from_utf8_lossy(&std::fs::read(home.file()).unwrap()).contains("Solo suya"));
    home.club.change(|db| roster::choose(db, &name("Ana")));
    assert_eq!(figures(&home.summary("Ana")), (0, 0, 0, 0, 0));
}

#[test]
fn every_snake_score_stays_and_so_do_the_best_and_the_last_replays() {
    let home = Home::new();
    for pills in [1, 7, 2, 3, 4, 5, 6, 1] {
        let game = snake_game(pills);
        home.club.change(move |db| games::add(db, &name("Ana"), &game));
    }
    let records = home.of("Ana", records::of);
    let scores: Vec<_> = records.table(Default::default()).iter().map(|row| row.score).collect();
    assert_eq!(scores, [70, 60, 50, 40, 30]);
    assert_eq!(records.best_game(Default::default()), snake_game(7).replay().as_ref());
    assert_eq!(records.last_game(), snake_game(1).replay().as_ref());
    let database = rusqlite::Connection::open(home.file()).unwrap();
    let counts = "SELECT count(*), count(seed), min(speed) FROM snake_games";
    assert_eq!(database.query_row(counts, [], |row| row.try_into()), Ok((8, 2, "calm".to_owned())));
}
