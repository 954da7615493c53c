//! What becomes of a database that is damaged, newer, older, held or unwritable.

use std::fs;

use players::damas::{history, solved};
use players::roster;
use players::snake::records;
use players::tournament::stored;
use rusqlite::Connection;
use store::{FileError, Trouble};

use crate::home::*;

const PAGE: usize = 4096;
const WHOLE: (u32, usize, usize, u32, u32) = (1, 1, 2, 6, 20);

fn played_in() -> Home {
    let home = Home::new();
    home.play_everything("Ana", 2);
    home
}

fn tamper(home: &Home, sql: &str) {
    Connection::open(home.file()).unwrap().execute_batch(sql).unwrap();
}

#[test]
fn an_impossible_row_is_damage_and_the_new_file_keeps_the_rest() {
    for (sql, left) in [
        ("INSERT INTO solved SELECT id, 'flying' FROM players", WHOLE),
        ("UPDATE players SET avatar = 'dragon'", WHOLE),
        ("UPDATE escapes SET steps = 1 WHERE city = 'campaign-2'", (1, 1, 2, 3, 20)),
        ("UPDATE unfinished_games SET steps = 9", (1, 0, 2, 6, 20)),
        ("UPDATE snake_games SET speed = 'warp'", (1, 1, 2, 6, 0)),
        ("UPDATE snake_games SET headings = 'UUUX'", WHOLE),
        ("INSERT INTO tournaments VALUES (1, 'k', 'Copa', 0)", WHOLE),
        ("UPDATE game_texts SET pdn = replace(pdn, '22-18', '22-10')", (0, 1, 2, 6, 20)),
        ("DROP TABLE solved", (1, 1, 0, 6, 20)),
    ] {
        let mut home = played_in();
        tamper(&home, sql);
        let damaged = fs::read(home.file()).unwrap();
        for _run in 0..2 {
            home.reopen();
            home.players();
            home.of("Ana", records::of);
            home.read(stored::all);
            home.read(|db| history::texts(db, None));
            assert_eq!(figures(&home.summary("Ana")), left, "{sql}");
        }
        let aside = home.file().with_extension("damaged-1");
        assert_eq!(home.troubles(), [Trouble::SetAside(aside.clone())], "{sql}");
        assert_eq!(fs::read(aside).unwrap(), damaged);
    }
}

#[test]
fn whichever_page_is_ruined_the_club_goes_on_and_keeps_the_ruined_file() {
    let sound = fs::read(played_in().file()).unwrap();
    let mut whole = 0;
    let pages = sound.len() / PAGE;
    for page in 0..pages {
        let mut home = Home::new();
        let mut ruined = sound.clone();
        ruined[page * PAGE..][..PAGE].fill(0xA5);
        fs::write(home.file(), &ruined).unwrap();
        home.reopen();
        whole += usize::from(figures(&home.summary("Ana")) == WHOLE);
        home.play_everything("Eva", 2);
        home.reopen();
        assert_eq!(figures(&home.summary("Eva")), WHOLE, "page {page}");
        assert!(matches!(home.troubles()[..], [] | [Trouble::SetAside(_)]), "page {page}");
    }
    assert!(whole > pages / 2, "only {whole} of {pages} kept all of the first player's");
}

#[test]
fn a_ruined_index_or_list_of_players_loses_nothing_that_they_did() {
    for ruined in ["sqlite_autoindex_solved_1", "players"] {
        let mut home = played_in();
        let query = "SELECT rootpage FROM sqlite_schema WHERE name = ?";
        let page: u32 = Connection::open(home.file())
            .unwrap()
            .query_row(query, [ruined], |row| row.get(0))
            .unwrap();
        let mut bytes = fs::read(home.file()).unwrap();
        bytes[(page as usize - 1) * PAGE..][..PAGE].fill(0);
        fs::write(home.file(), bytes).unwrap();
        home.reopen();
        assert_eq!(
            (home.players(), figures(&home.summary("Ana"))),
            (vec!["Ana".into(), "Rival".into()], WHOLE)
        );
        assert_eq!(home.troubles().len(), 1);
    }
}

#[test]
fn a_file_that_is_cut_short_keeps_the_games_that_can_still_be_read() {
    let mut home = Home::new();
    for _ in 0..200 {
        home.finish(&table("Ana", "Beto", WON));
    }
    let file = fs::OpenOptions::new().write(true).open(home.file()).unwrap();
    file.set_len(file.metadata().unwrap().len() - 20_000).unwrap();
    home.reopen();
    let kept = home.read(|db| history::texts(db, None)).len();
    assert!((100..200).contains(&kept), "{kept}");
    assert!(matches!(home.troubles()[..], [Trouble::SetAside(_)]));
}

#[test]
fn a_folder_in_the_files_place_is_set_aside() {
    let mut home = Home::new();
    fs::remove_file(home.file()).unwrap();
    fs::create_dir(home.file()).unwrap();
    home.reopen();
    home.play_everything("Ana", 2);
    assert!(home.club.flush() && home.file().with_extension("damaged-1").is_dir());
}

#[test]
fn a_newer_file_is_named_and_left_and_changes_last_until_closing() {
    let mut home = played_in();
    tamper(&home, "PRAGMA user_version = 99");
    let newer = fs::read(home.file()).unwrap();
    home.reopen();
    home.play_everything("Eva", 2);
    assert_eq!(figures(&home.summary("Eva")), WHOLE);
    assert!(!home.club.flush());
    assert_eq!(home.troubles(), [Trouble::Newer(home.file())]);
    assert_eq!(fs::read(home.file()).unwrap(), newer);
}

#[test]
fn a_file_of_an_earlier_version_is_migrated_whole() {
    let mut home = played_in();
    tamper(
        &home,
        "DROP TABLE pairings; DROP TABLE entrants; DROP TABLE tournaments; DROP TABLE mistakes;
         DROP TABLE aided_escapes; DROP TABLE own_cities; DROP TABLE snake_gardens;
         DROP TABLE snake_duels; DROP TABLE links; PRAGMA user_version = 1",
    );
    home.reopen();
    assert_eq!((figures(&home.summary("Ana")), home.read(stored::all).len()), (WHOLE, 0));
    assert_eq!(home.troubles(), []);
}

#[test]
fn the_sample_of_version_3_opens_whole() {
    let mut home = Home::new();
    fs::remove_file(home.file()).unwrap();
    let file = Connection::open(home.file()).unwrap();
    file.execute_batch(include_str!("samples/database-version-3.sql")).unwrap();
    home.reopen();
    assert_eq!(home.of("Ana", players::damas::mistakes::of)[0].streak, 2);
    assert_eq!((figures(&home.summary("Ana")), home.read(stored::all).len()), (WHOLE, 1));
    assert_eq!(home.troubles(), []);
}

#[cfg(unix)]
#[test]
fn changes_that_cannot_be_written_are_seen_and_reach_the_file_later_beside_anothers() {
    let mut home = played_in();
    // No journal can be made through a link to nowhere, so the file can be read and not written.
    let journal = home.file().with_extension("sqlite-journal");
    std::os::unix::fs::symlink("/nowhere/journal", &journal).unwrap();
    home.play_everything("Eva", 2);
    assert_eq!([home.summary("Ana"), home.summary("Eva")].map(|own| figures(&own)), [WHOLE; 2]);
    home.club.change(|db| solved::add(db, &name("Eva"), "move"));
    assert_eq!(home.summary("Eva").lessons, 1);
    assert_eq!(home.troubles(), [Trouble::Unwritable(home.file(), FileError::Denied)]);

    fs::remove_file(journal).unwrap();
    let other = players::Club::open(home.club.store(), name("Leo"), drop);
    other.change(|db| roster::choose(db, &name("Leo")));
    assert!(other.flush());
    // Closing is the last try.
    home.club = other;
    assert_eq!(home.players(), ["Ana", "Eva", "Leo", "Rival"]);
    assert_eq!((figures(&home.summary("Eva")), home.summary("Eva").lessons), (WHOLE, 1));
}

#[test]
fn a_change_returns_while_another_program_holds_the_file_and_is_written_after() {
    let home = played_in();
    let holder = Connection::open(home.file()).unwrap();
    holder.execute_batch("BEGIN EXCLUSIVE").unwrap();
    home.play_everything("Eva", 2);
    holder.execute_batch("COMMIT").unwrap();
    assert_eq!(figures(&home.summary("Eva")), WHOLE);
    assert_eq!(home.troubles(), []);
}
