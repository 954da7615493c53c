//! A stored value that play cannot have made is damage: it is told of, and the rest is kept.

use std::fs;

use apocalipsis::{Tier, deal};
use players::apocalipsis::progress::Progress;
use screens::apocalipsis::*;

use crate::player::*;

const PROGRESS: &str = "apocalipsis-progress.toml";
const INSTALLATION: &str = "apocalipsis-installation.toml";

fn warnings(player: &Player) -> Vec<String> {
    player.home.warnings()
}

/// Opens the game with this text in a file of an earlier release, which must be named once and left.
#[track_caller]
fn opened_with_damage(mut player: Player, name: &str, text: &str) -> Player {
    let file = player.home.data_file(name);
    store::write(&file, text.as_bytes()).unwrap();
    player.restart(None);
    player.restart(None);
    let warnings = warnings(&player);
    assert!(matches!(&warnings[..], [only] if only.contains(file.to_str().unwrap())), "{text}");
    assert_eq!(fs::read_to_string(file).unwrap(), text);
    player
}

/// What is stored once the game has read the file and chosen the Hard tier.
fn progress_after(mut player: Player) -> Progress {
    player.choose("Juego/Juego");
    player.send(Event::Act(Action::SetTier(Tier::Hard)));
    player.stored()
}

#[test]
fn impossible_progress_is_named_and_the_rest_is_kept() {
    let sound = include_str!("samples/progress-version-1.toml");
    let mut player = Player::installed();
    store::write(&player.home.data_file(PROGRESS), sound.as_bytes()).unwrap();
    player.restart(None);
    assert_eq!(warnings(&player), [""; 0]);
    let expected = progress_after(player);

    let results = [
        "campaign-99 = 20",
        "campaign-0 = 20",
        "campaign-02 = 20",
        "campaign-2 = 14",
        "campaign-2 = 91",
        "daily-20130229 = 20",
        "daily-20131225 = 3",
        "weekly-1 = 20",
    ];
    let mut damaged: Vec<_> = results
        .iter()
        .map(|result| sound.replace("[best]", &format!("[best]\n{result}")))
        .collect();
    for top in ["tier = 'imposible'", "helped = ['T']", "escaped_with_help = ['campaign-31']"] {
        damaged.push(sound.replace("tier = \"dificil\"", top));
    }
    for (city, keys, origin) in [
        (side_street(1), "U", "{ campaign = 99 }"),
        (side_street(1), "U", "{ campaign = 3 }"),
        (side_street(1), "U", "{ daily = 20131224 }"),
        (side_street(1), "U", "{ dealt = 'imposible' }"),
        (side_street(1), "UX", "{ campaign = 1 }"),
        (side_street(1), "UD", "{ campaign = 1 }"),
        (side_street(1), "", "{ campaign = 1 }"),
        (&city("T........."), "UUUUUUUUU", "'pasted'"),
        ("T../..", "U", "'pasted'"),
    ] {
        damaged.push(format!(
            "{sound}[[unfinished]]\ncity = '{city}'\nkeys = '{keys}'\npractice = false\norigin = {origin}"
        ));
    }
    for text in damaged {
        assert_eq!(
            progress_after(opened_with_damage(Player::installed(), PROGRESS, &text)),
            expected,
            "{text}"
        );
    }
}

#[test]
fn details_that_the_form_would_refuse_are_named_and_asked_for_again() {
    let sound = include_str!("samples/installation-version-1.toml");
    for (good, bad) in [("PE", "ES"), ("José Ñáñez", " "), ("José", "R2D2"), ("@", " at ")] {
        let mut player = opened_with_damage(Player::new(), INSTALLATION, &sound.replace(good, bad));
        player.choose("Juego");
        player.hears("primero instala");
    }
}

#[test]
fn nothing_that_play_stores_is_taken_for_damage() {
    let mut player = Player::installed();
    for today in [0, 20_240_229, 20_261_231] {
        player.today = today;
        player.choose("Ciudad del día");
        player.escape();
        player.choose("Repetir ciudad");
        player.send(Event::Step(deal(Tier::Normal, today.into()).1[0]));
        player.choose("Menú/Práctica");
        player.send(Event::Step(deal(Tier::Easy, 5).1[0]));
        player.choose("Pista");
        player.restart(None);
        player.choose("Juego/Juego");
    }
    assert_eq!(warnings(&player), [""; 0]);
}

#[test]
fn no_day_has_a_par_so_low_that_its_best_would_be_taken_for_damage() {
    let days = (1..=28).map(|day| 20_270_100 + day);
    let results = days.map(|date| format!("daily-{date} = {}\n", deal(Tier::Normal, date).1.len()));
    let text = format!("version = 1\n[best]\n{}", results.collect::<String>());
    let mut player = Player::installed();
    store::write(&player.home.data_file(PROGRESS), text.as_bytes()).unwrap();
    player.restart(None);
    assert_eq!(warnings(&player), [""; 0]);
}
