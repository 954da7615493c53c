//! Games that come from the clipboard.

use screens::damas::*;

use crate::sitting::*;

/// Who has Black and White once a game goes on, with the answers offered, after so many of its plies.
fn players_going_on(sitting: &mut Sitting, game: &str, plies: usize) -> [String; 2] {
    sitting.send(Event::Pasted(game.into()));
    (0..plies).for_each(|_| sitting.command(Command::Next));
    sitting.choose("Jugar desde aquí");
    let Some((Dialog::Setup(offered, _), _)) = sitting.damas.dialog() else { unreachable!() };
    sitting.start(offered.clone());
    let mut seats = sitting.view().seats.unwrap();
    seats.sort_by_key(|seat| seat.side as usize);
    seats.map(|seat| sitting.say(&seat.name))
}

#[test]
fn playing_on_from_a_game_leaves_each_player_their_colour() {
    let computer = "[DamVersion \"2\"][ComputerLevel \"3\"]";
    for (tags, expected) in [
        ("[Black \"Ana\"][White \"Beto\"]".to_owned(), ["Ana", "Beto"]),
        (format!("{computer}[Computer \"white\"][Black \"Ana\"]"), ["Ana", "Computadora"]),
        (format!("{computer}[Computer \"black\"][White \"Ana\"]"), ["Computadora", "Ana"]),
    ] {
        for plies in 0..=3 {
            let mut sitting = Sitting::new();
            let game = format!("{tags} 11-15 23-19 8-11 *");
            assert_eq!(players_going_on(&mut sitting, &game, plies), expected);
            sitting.restart();
            sitting.command(Command::Play);
            let offered = sitting.damas.dialog().unwrap().0;
            assert!(
                matches!(offered, Dialog::Setup(setup, _) if *setup == Setup { names: ["Ana".into(), String::new()], ..Setup::default() })
            );
        }
    }
}

#[test]
fn a_paste_is_checked_as_a_file_is_and_says_what_it_left_out() {
    let mut sitting = Sitting::new();
    sitting.send(Event::Pasted("[DamVersion \"3\"] 11-15 *".into()));
    has(sitting.status(), "más reciente");
    sitting.send(Event::Pasted("11-15 *".into()));
    assert_eq!(sitting.warnings(), "");
    sitting.send(Event::Pasted("11-15 * [Round \"2\"] 9-13 *".into()));
    has(sitting.warnings(), "solo se abrió la primera");
}

#[test]
fn names_and_comments_from_right_to_left_are_isolated_on_screen_and_not_in_files() {
    let mut sitting = Sitting::new();
    let game = "[Black \"علي\"][White \"דוד\"] 11-15 {טוב} 23-19 *";
    let isolated = |words| format!("\u{200E}\u{2068}{words}\u{2069}");
    sitting.open_for(Command::Library, &game.repeat(2));
    let Some((Dialog::Pick(PickForm { games, .. }), _)) = sitting.damas.dialog() else {
        unreachable!()
    };
    let pairing = format!("{} – {}", isolated("علي"), isolated("דוד"));
    assert_eq!((&games.listings[0].title, games.search("דוד", Filter::All).len()), (&pairing, 2));
    sitting.send(Event::PickGame(0));
    has(sitting.status(), &pairing);
    has(sitting.panel(), &isolated("טוב"));
    sitting.command(Command::Export);
    sitting.name("copy");
    assert!(!sitting.read("copy.pdn").contains(['\u{200E}', '\u{2068}', '\u{2069}']));
}
