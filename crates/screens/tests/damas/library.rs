//! The library's lists and its memory, and the details of a game.

use screens::damas::*;

use crate::sitting::*;

const CLUB: &str = "[Black \"Ana\"] 11-15 23-19 9-14 27-23 1-0 [Black \"Beto\"] 9-14 23-19 11-15 22-17 0-1 [Black \"Eva\"] 11-15 23-18 *";

impl Sitting {
    fn list(&self) -> PickForm {
        let Some((Dialog::Pick(list), _)) = self.damas.dialog() else {
            panic!("{}", self.dialog())
        };
        list.clone()
    }

    fn exported(&mut self, name: &str) -> String {
        self.command(Command::Export);
        self.name(name);
        self.read(&format!("{name}.pdn"))
    }
}

#[test]
fn the_games_of_a_position_are_those_that_are_counted_and_open_at_that_position() {
    let mut sitting = Sitting::new();
    sitting.open_for(Command::Library, CLUB);
    sitting.send(Event::PickGame(0));
    (0..3).for_each(|_| sitting.command(Command::Next));
    has(sitting.panel(), "2 partidas de given.pdn");
    let position = sitting.occupied();
    sitting.choose("Ver partidas");
    assert_eq!(
        ["", "beto"].map(|typed| sitting.list().find(typed, Filter::All)),
        [vec![0, 1], vec![1]]
    );
    sitting.send(Event::PickGame(1));
    assert_eq!(sitting.occupied(), position);
}

#[test]
fn games_are_found_by_opening_and_by_moves_and_the_file_and_the_search_are_remembered() {
    let mut sitting = Sitting::new();
    sitting.open_for(Command::Library, CLUB);
    let list = sitting.list();
    let found = ["defiance", "1. 11-15 23-19 2. 9-14", "11-15 eva", "11-15 11-15"]
        .map(|typed| list.find(typed, Filter::All));
    assert_eq!(found, [vec![0], vec![0, 1], vec![2], vec![]]);
    assert_eq!(list.games.listings[2].opening, Some("Cross"));
    sitting.send(Event::Search("cross".into()));
    sitting.click("Cancelar");

    sitting.restart();
    sitting.command(Command::Analyse);
    sitting.choose("Biblioteca");
    sitting.work();
    has(sitting.panel(), "3 partidas de given.pdn");
    sitting.command(Command::Library);
    sitting.work();
    assert_eq!(sitting.list().search, "cross");

    sitting.click("Otra colección");
    sitting.write("other.pdn", CLUB);
    sitting.name("other");
    sitting.work();
    assert_eq!(sitting.list().search, "");
    sitting.click("Cancelar");
    std::fs::remove_file(sitting.path("other.pdn")).unwrap();
    sitting.command(Command::Library);
    assert_eq!((sitting.dialog().as_str(), sitting.jobs.len()), ("Biblioteca", 0));
}

#[test]
fn only_the_details_that_were_edited_change_and_a_bad_date_changes_nothing() {
    let mut sitting = Sitting::new();
    let event = "largo ".repeat(400) + "fin";
    sitting.send(Event::Pasted(format!(
        "[Red \"Ana\"][White \"Beto\"][Event \"{event}\"] 11-15 {{bien}} 1-0"
    )));
    let details =
        Details { players: [Some("Eva \"]".into()), None], result: Some(2), ..Details::default() };
    sitting.command(Command::Details);
    sitting.send(Event::Details(Details { date: Some("31/12/2025".into()), ..details.clone() }));
    let Some((Dialog::Details(form), _)) = sitting.damas.dialog() else { unreachable!() };
    assert!(form.error.is_some() && form.typed.players == details.players);
    sitting.send(Event::Details(Details { date: Some("1954".into()), ..details }));
    let text = sitting.exported("datos");
    let record = draughts::pdn::read(&text).next().unwrap().unwrap();
    let tags =
        ["Black", "Red", "White", "Date", "Event", "Result"].map(|name| record.tags().get(name));
    assert_eq!(
        tags,
        [Some("Eva \"]"), None, Some("Beto"), Some("1954.??.??"), Some(&event), Some("0-1")]
    );
    has(text, "{bien}");
}

#[test]
fn other_details_leave_the_game_that_was_played_as_it_is_and_are_not_lost_unasked() {
    let mut sitting = Sitting::playing(two_players());
    sitting.play("11-15");
    sitting.command(Command::Analyse);
    sitting.command(Command::Details);
    sitting.send(Event::Details(Details { result: Some(0), ..Details::default() }));
    sitting.command(Command::Leave);
    sitting.click("No guardar");
    has(sitting.exported("sigue"), "[Result \"*\"]");
}
