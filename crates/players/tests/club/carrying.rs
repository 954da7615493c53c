//! A player's data as one file.

use players::archive::{self, Archive, ArchiveError};
use players::damas::{finished, history, rating, unfinished};
use players::roster;
use players::snake::records;

use crate::home::*;

fn export(home: &Home, player: &str) -> Vec<u8> {
    home.of(player, archive::export).to_bytes()
}

fn import(home: &Home, bytes: &[u8]) {
    let archive = Archive::read(bytes).unwrap();
    home.club.change(move |db| archive::import(db, &archive));
}

#[test]
fn a_player_arrives_whole_and_importing_again_doubles_nothing() {
    let school = Home::new();
    school.play_everything("Rival", 1);
    school.play_everything("Ñandú \\\"el rápido\\\"", 1);
    school.play_everything("Ana", 3);
    school.finish(&table("Rival", "Ana", "11-15 23-19 1/2-1/2"));
    let file = export(&school, "ana");

    let house = Home::new();
    for home in [&house, &house, &school] {
        import(home, &file);
        assert_eq!(export(home, "Ana"), file);
        assert_eq!(home.troubles(), []);
    }
    assert_eq!(house.players(), ["Ana"]);
    assert_eq!(figures(&house.summary("Ana")), (2, 1, 3, 9, 30));
    assert_eq!(house.of("Ana", rating::of), school.of("Ana", rating::of));
    assert_eq!(house.of("Ana", records::of).last_game(), snake_game(3).replay().as_ref());
}

#[test]
fn what_was_done_on_each_computer_is_added_up_and_a_shared_game_stays_one() {
    let school = Home::new();
    let house = Home::new();
    school.play_everything("Ana", 1);
    house.play_everything("ANA", 2);
    import(&house, &export(&school, "Ana"));
    import(&house, &export(&school, "Rival"));
    import(&school, &export(&house, "Ana"));
    for home in [&school, &house] {
        assert_eq!(figures(&home.summary("Ana")), (2, 2, 2, 6, 20));
        assert_eq!(home.read(|db| history::texts(db, None)).len(), 2);
    }
}

#[test]
fn a_game_that_went_on_elsewhere_replaces_its_earlier_self() {
    let school = Home::new();
    let house = Home::new();
    let begun = table("Ana", "Beto", "11-15 *");
    school.leave(&begun, "Ana");
    let early = export(&school, "Ana");
    import(&house, &early);

    let ended =
        draughts_play::Table { id: begun.id.clone(), ..table("Ana", "Beto", "11-15 23-19 1-0") };
    let left = house.of("Ana", unfinished::waiting)[0].key.clone();
    house.club.change(move |db| unfinished::forget(db, &left));
    house.finish(&ended);
    let key = house.of("Ana", history::of).games[0].key.clone();
    let annotated = ended.record().to_string().replace("23-19", "23-19 {bien}");
    house.club.change(move |db| finished::annotate(db, &key, &annotated));
    import(&house, &early);
    import(&school, &export(&house, "Ana"));
    for home in [&school, &house] {
        assert_eq!(figures(&home.summary("Ana")), (1, 0, 0, 0, 0));
        assert!(home.read(|db| history::texts(db, None))[0].contains("{bien}"));
    }
}

#[test]
fn a_file_that_is_wrong_is_refused_with_its_cause() {
    let home = Home::new();
    home.play_everything("Ana", 1);
    let file = String::from_utf8(export(&home, "Ana")).unwrap();
    let refusal = |text: &str| Archive::read(text.as_bytes()).err();
    assert_eq!(refusal(""), Some(ArchiveError::NotAPlayer));
    assert_eq!(refusal("1. 11-15 *"), Some(ArchiveError::NotAPlayer));
    assert_eq!(refusal(&file.replace("player\": 1", "player\": 2")), Some(ArchiveError::Newer));
    for broken in [&file[..file.len() / 2], &file.replace("\"avatar\"", "\"avtar\"")] {
        assert!(matches!(refusal(broken), Some(ArchiveError::Malformed(_))));
    }
    for (sound, impossible, part) in [
        ("30x21", "30x22", "damas_games"),
        ("\"rating\": 800.0", "\"rating\": 1e300", "damas_games"),
        ("\"steps\": 1", "\"steps\": 2", "damas_unfinished"),
        ("\"tier\"", "\"teir\"", "apocalipsis.teir"),
        ("campaign-1", "campaign-99", "apocalipsis"),
        ("\"score\": 10", "\"score\": 20", "snake_games"),
    ] {
        assert_eq!(
            refusal(&file.replace(sound, impossible)),
            Some(ArchiveError::Impossible(part.into())),
            "{sound}"
        );
    }
}

#[test]
fn a_file_reads_alike_however_an_editor_has_saved_it() {
    let home = Home::new();
    home.play_everything("Íñigo", 1);
    let file = String::from_utf8(export(&home, "Íñigo")).unwrap();
    let marked = format!("\u{FEFF}{}\r\n", file.replace('\n', "\r\n"));
    for bytes in
        [marked.clone().into_bytes(), marked.encode_utf16().flat_map(u16::to_le_bytes).collect()]
    {
        assert_eq!(Archive::read(&bytes).unwrap().to_bytes(), file.as_bytes());
    }
}

#[test]
fn the_sample_of_version_1_opens_whole() {
    let home = Home::new();
    import(&home, include_bytes!("samples/player-version-1.recreo"));
    assert_eq!(figures(&home.summary("Ana")), (1, 1, 2, 6, 20));
}

#[test]
fn a_name_that_was_given_up_leads_to_its_player_only_from_their_own_file() {
    let school = Home::new();
    let house = Home::new();
    school.play_everything("Ana", 1);
    house.play_everything("Ana", 2);
    let own = export(&school, "Ana");
    school.club.change(|db| roster::rename(db, &name("Ana"), &name("Ana G.")));
    import(&school, &own);
    assert_eq!(school.players(), ["Ana G.", "Rival"]);
    import(&school, &export(&house, "Ana"));
    assert_eq!([school.summary("Ana G.").stars, school.summary("Ana").stars], [3, 6]);
}
