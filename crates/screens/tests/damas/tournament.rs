//! A round-robin, from its table to the board and back.

use draughts::CaptureRule;
use messages::Language;
use players::tournament::Verdict;
use screens::damas::{Command, Event};
use screens::shell::{Effect, Errand, Now};
use screens::tournament::{self as table, Entry, Tournaments};

use crate::sitting::*;

struct Hall {
    table: Tournaments,
    board: Sitting,
    said: Vec<String>,
}

impl Hall {
    /// With the form of a new tournament on show.
    fn new() -> Self {
        let board = Sitting::new();
        let mut hall = Self { table: Tournaments::new(&board.home.club), board, said: Vec::new() };
        hall.send(table::Event::Command(table::Command::New));
        hall
    }

    fn of_three() -> Self {
        let mut hall = Self::new();
        hall.create("Copa", "Beto, Eva; Leo,, EVA");
        hall
    }

    fn create(&mut self, name: &str, newcomers: &str) {
        let entry = Entry {
            name: name.into(),
            rule: CaptureRule::Compulsory,
            chosen: Vec::new(),
            newcomers: newcomers.into(),
        };
        self.send(table::Event::Create(entry));
    }

    fn send(&mut self, event: table::Event) {
        for effect in self.table.handle(event, Now::default()) {
            match effect {
                Effect::Work(job) => self.send(table::Event::Finished(job.run())),
                Effect::Send(errand) => self.board.send(Event::Errand(errand)),
                Effect::Announce(words) | Effect::Warn(words) => {
                    self.said.push(self.board.say(&words))
                }
                other => panic!("{other:?}"),
            }
        }
    }

    /// The game of the round on show.
    fn game(&self) -> players::tournament::Pairing {
        self.table.tournament().unwrap().round(self.table.round()).next().unwrap().clone()
    }

    fn play(&mut self) {
        self.send(table::Event::Play(self.game().game_id));
    }

    fn restart(&mut self) {
        self.board.restart();
        self.table = Tournaments::new(&self.board.home.club);
    }

    fn state(&self) -> String {
        self.board.say(&table::words::state(self.table.tournament().unwrap()))
    }
}

#[test]
fn a_tournament_needs_a_name_and_three_to_sixteen_players() {
    let mut hall = Hall::new();
    let crowd = (1..=17).map(|number| format!("P{number},")).collect::<String>();
    for (name, players, why) in [
        (" ", "A,B,C", "Ponle un nombre"),
        ("Copa", "A, a, B", "elegiste 2"),
        ("Copa", &crowd, "elegiste 17"),
    ] {
        hall.create(name, players);
        let Some((table::Dialog::New(form), _)) = hall.table.dialog() else { panic!("no form") };
        has(hall.board.say(form.error.as_ref().unwrap()), why);
        assert_eq!(form.entry.newcomers, players);
    }
    assert!(hall.board.home.players().is_empty());
}

#[test]
fn each_game_is_started_from_the_table_and_its_result_comes_back_across_restarts() {
    let mut hall = Hall::of_three();
    hall.play();
    assert_eq!(hall.board.status(), "Turno de Eva (negras)");
    hall.board.play("11-15");
    hall.play();
    assert_eq!((hall.board.moves().len(), hall.board.dialog()), (1, String::new()));
    hall.restart();
    hall.play();
    assert_eq!(hall.board.moves(), ["11-15"]);
    hall.board.resign();
    hall.board.click("Volver al torneo");
    assert!(matches!(hall.board.effects.last(), Some(Effect::Send(Errand::Tournaments))));
    hall.send(table::Event::Refresh);
    assert_eq!((hall.table.round(), hall.state().as_str()), (1, "Partidas jugadas: 1 de 3"));

    for _round in 1..3 {
        hall.play();
        hall.board.command(Command::OfferDraw);
        hall.board.click("Aceptar");
        hall.restart();
    }
    assert_eq!(hall.state(), "¡Eva ganó el torneo!");
    hall.board.home.choose("Eva");
    hall.restart();
    has(
        hall.board.finished().pop().unwrap(),
        "Leo | Victoria | 2026-01-02 | 1 jugada · 00:00 | Copa",
    );
    assert_eq!(hall.board.prompt(), "¿Jugamos?");
}

#[test]
fn a_result_is_entered_corrected_and_cleared_by_hand() {
    let mut hall = Hall::of_three();
    for verdict in [Some(Verdict::Black), Some(Verdict::Draw), None] {
        hall.send(table::Event::AskForResult(hall.game().game_id));
        hall.send(table::Event::SetResult(verdict));
        assert_eq!((hall.table.round(), hall.game().verdict), (0, verdict));
        assert_eq!(
            Tournaments::new(&hall.board.home.club).tournament().unwrap().pairings[0],
            hall.game()
        );
    }
}

#[test]
fn a_game_from_the_table_asks_before_it_replaces_one_in_progress() {
    let mut hall = Hall::of_three();
    hall.board.start(two_players());
    hall.board.play("9-13");
    hall.play();
    hall.board.click("Cancelar");
    assert_eq!(hall.board.moves(), ["9-13"]);
}

#[test]
fn the_table_is_exported_and_a_tournament_is_deleted_only_when_confirmed() {
    let mut hall = Hall::of_three();
    hall.send(table::Event::Export(hall.board.path("copa.csv"), Language::English));
    has(hall.board.read("copa.csv"), "\"Place\",\"Player\",\"Beto\"");
    hall.send(table::Event::Export(hall.board.path(""), Language::English));
    assert!(
        hall.said[0].contains("se guardó en «copa.csv»")
            && hall.said[1].contains("No se pudo escribir")
    );
    for (answer, left) in [(table::Event::Back, 1), (table::Event::Confirm, 0)] {
        hall.send(table::Event::Command(table::Command::Delete));
        hall.send(answer);
        hall.restart();
        assert_eq!(hall.table.all().len(), left);
    }
}

#[test]
fn a_game_is_adjourned_unasked_for_another_and_outlives_a_result_entered_by_mistake() {
    let mut hall = Hall::of_three();
    let first = hall.game().game_id;
    hall.play();
    hall.board.play("11-15");
    hall.send(table::Event::Command(table::Command::NextRound));
    hall.play();
    assert_eq!((hall.board.moves().len(), hall.board.dialog()), (0, String::new()));
    for verdict in [Some(Verdict::Draw), None] {
        hall.send(table::Event::AskForResult(first.clone()));
        hall.send(table::Event::SetResult(verdict));
    }
    hall.send(table::Event::Play(first));
    assert_eq!(hall.board.moves(), ["11-15"]);
    hall.board.resign();
    hall.restart();
    assert_eq!(hall.state(), "Partidas jugadas: 1 de 3");
}

#[test]
fn a_game_is_on_one_board_at_a_time_and_is_offered_only_to_its_players() {
    let mut hall = Hall::of_three();
    hall.board.home.choose("Maestra");
    hall.restart();
    hall.play();
    let other = screens::damas::Damas::new(&hall.board.home.club);
    let first = std::mem::replace(&mut hall.board.damas, other);
    hall.play();
    has(hall.board.warnings(), "ya está abierta en otra ventana");
    drop(first);
    for (player, prompt) in [("Maestra", "¿Jugamos?"), ("Leo", "Partida sin terminar")] {
        hall.board.home.choose(player);
        hall.restart();
        assert_eq!(hall.board.prompt(), prompt);
    }
}
