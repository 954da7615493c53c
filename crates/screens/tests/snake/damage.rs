//! A stored value that play cannot have made is damage: it is told of, and the rest is kept.

use std::fs;

use screens::settings::Settings;
use screens::snake::*;
use store::{Store, Trouble};

use crate::home::Home;
use crate::player::*;

const OPTIONS: &str = ".config/recreo/snake.toml";
const RECORDS: &str = ".local/share/recreo/snake-records.toml";
const SAMPLE: &str = include_str!("samples/records-version-1.toml");

/// The screen of the second run after a damaged file was found. It was named once, and kept:
/// settings are set aside, and the records of an earlier release are left where they are.
#[track_caller]
fn opened_with_damage(file: &str, text: &str) -> (Snake, Home) {
    let mut home = Home::with(&[(file, text)]);
    Snake::new(&home.club, 1);
    let again = Snake::new(home.reopen(), 1);
    assert_eq!(home.warnings().len(), 1, "{text}");
    let path = home.path().join(file);
    let kept = if file == OPTIONS { path.with_extension("damaged-1") } else { path };
    assert_eq!(fs::read_to_string(kept).unwrap(), text);
    (again, home)
}

/// What is left of the sample's setting: its scores, and whether the last and best can be watched.
#[track_caller]
fn left_of(records: &str) -> (Vec<u32>, bool, bool) {
    let (screen, _home) = opened_with_damage(RECORDS, records);
    let options = options([0, 2, 3]);
    let records = &screen.holdings().records;
    let scores = records.table(options).iter().map(|entry| entry.score).collect();
    (scores, records.last_game().is_some(), records.best_game(options).is_some())
}

#[test]
fn an_answer_outside_its_list_goes_back_to_the_usual_one() {
    let (screen, _home) =
        opened_with_damage(OPTIONS, "version = 1\nname = 'Ana'\nanswers = [2, 3, 99, 3]");
    let Choices { names, options: kept, .. } = screen.choices();
    assert_eq!((names[0].as_str(), *kept, screen.kind()), ("Ana", options([1, 1, 3]), Kind::Duel));
}

#[test]
fn a_party_of_no_possible_size_goes_back_to_the_usual_one() {
    for snakes in [0, 1, 5] {
        let party = format!("snakes = {snakes}\nseats = ['hard', 'hard', 'hard', 'hard']");
        let (screen, _home) =
            opened_with_damage(OPTIONS, &format!("version = 3\nmode = 'duel'\n[party]\n{party}"));
        assert_eq!(screen.run().unwrap().play.snakes().len(), 2);
    }
}

#[test]
fn an_impossible_score_is_dropped_and_the_others_are_kept() {
    let row = |setting, score| format!("[[tables.{setting}]]\nname = 'Leo'\nscore = {score}\n");
    let rows = [
        ("0-0-2-3", 0),
        ("0-0-2-3", 25),
        ("0-0-2-3", 1900),
        ("0-0-9-3", 10),
        ("1-0-2-3", 10),
        ("x", 10),
    ];
    for (setting, score) in rows {
        assert_eq!(left_of(&format!("{SAMPLE}{}", row(setting, score))), (vec![30], true, true));
    }
    let crowded = [10, 20, 10, 10, 10].map(|score| row("0-0-2-3", score)).concat();
    assert_eq!(left_of(&format!("{SAMPLE}{crowded}")), (vec![30, 20, 10, 10, 10], true, true));
    // The best game still shows what its score was.
    assert_eq!(left_of(&SAMPLE.replace("score = 30", "score = 99999")), (vec![30], true, true));
}

#[test]
fn a_replay_that_does_not_replay_is_dropped_and_the_scores_are_kept() {
    for (good, bad) in [
        ("URRUU", "UXRUU"),
        ("URRUU", "UñUU"),
        ("URRUU", "UUUUUUUU"),
        ("LL\"]", "LLLLLLLLLLLLLLLLLLL\"]"),
        ("LL\"]", "LL\", \"U\"]"),
        ("URRUURRRRRDDRRRDDDDDDLLLLLL", ""),
        ("[0, 0, 2, 3]", "[0, 0, 2, 4]"),
    ] {
        // With the last game gone, the best is the latest that its player has.
        assert_eq!(left_of(&SAMPLE.replacen(good, bad, 1)), (vec![30], true, true), "{bad}");
        assert_eq!(left_of(&SAMPLE.replace(good, bad)), (vec![30], false, false), "{bad}");
    }
    assert_eq!(left_of(&SAMPLE.replace("score = 30", "score = 40")), (vec![40, 30], true, false));
    // The last game has the same score, so it stands for the best one that was misplaced.
    assert_eq!(left_of(&SAMPLE.replace("best.0-0-2-3", "best.0-0-1-3")), (vec![30], true, true));
}

#[test]
fn nothing_that_play_stores_is_taken_for_damage() {
    let crash: fn(&mut Player) = |player| _ = player.verdict();
    let give_up: fn(&mut Player) = |player| {
        player.eat(2);
        player.send(Event::Pause);
        player.send(Event::Leave);
    };
    let fill: fn(&mut Player) = |player| player.eat(16 * 12 - 3);
    for (answers, play) in [
        (OPEN_FIELD, crash),
        ([2, 3, 3], crash),
        ([0, 3, 1], crash),
        (OPEN_FIELD, give_up),
        ([0, 3, 0], fill),
    ] {
        let mut player = Player::playing(answers);
        play(&mut player);
        player.screen = Snake::new(player.home.reopen(), 1);
        assert_eq!(player.home.warnings(), [""; 0], "{answers:?}");
        assert!(player.screen.holdings().records.last_game().is_some(), "{answers:?}");
    }
}

#[test]
fn an_unknown_language_is_set_aside_and_the_sound_setting_is_kept() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join(".config/recreo/settings.toml");
    store::write(&path, b"version = 1\nlanguage = 'tlh'\nmuted = true").unwrap();
    let mut settings = Store::under(home.path()).open::<Settings>();
    assert_eq!(settings.take_trouble(), Some(Trouble::SetAside(path.with_extension("damaged-1"))));
    assert_eq!((settings.language(), settings.muted), (None, true));
}
