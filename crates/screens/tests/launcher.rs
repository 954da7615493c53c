//! The launcher's flows, without a display.
#![allow(clippy::unwrap_used)]

mod home;

use messages::{Catalog, Language, Text};
use players::Avatar;
use players::damas::solved;
use screens::launcher::*;
use screens::shell::{General, Now, Screen};

use crate::home::{Home, name};

struct Visit {
    launcher: Launcher,
    home: Home,
}

fn say(text: &Text) -> String {
    Catalog::new(Language::Spanish).say(text)
}

impl Visit {
    fn to(home: Home) -> Self {
        Self { launcher: Launcher::new(&home.club), home }
    }

    /// In a home where these have been added, in this order.
    fn among(names: &[&str]) -> Self {
        let mut visit = Self::to(Home::new());
        for name in names {
            visit.send(Event::Add);
            visit.send(Event::Submit((*name).into(), Avatar::Owl));
        }
        visit
    }

    fn send(&mut self, event: Event) {
        for effect in self.launcher.handle(event, Now::default()) {
            if let Effect::Work(job) = effect {
                self.send(Event::Finished(job.run()));
            }
        }
    }

    fn playing(&self) -> &str {
        self.launcher.playing().name.as_str()
    }

    /// The error of the form on show, or the news of an export or an import.
    fn said(&self) -> String {
        match self.launcher.dialog() {
            Some((Dialog::Form(PlayerForm { error: Some(words), .. }), _)) => say(words),
            Some((Dialog::Players(_, Some(news)) | Dialog::Page(_, Some(news)), _)) => match news {
                News::Done(words) | News::Failed(words) => say(words),
                News::Working => String::new(),
            },
            _ => String::new(),
        }
    }

    fn learn(&mut self, player: &'static str, lesson: &'static str) {
        self.home.club.change(move |db| solved::add(db, &name(player), lesson));
        self.send(Event::Refresh);
    }

    fn damas_card(&self) -> Vec<String> {
        self.launcher.cards().damas.progress.iter().map(say).collect()
    }
}

#[test]
fn each_card_shows_the_players_own_progress_and_what_can_be_continued() {
    let home = Home::with(&[
        (
            ".local/share/recreo/damas-unfinished.toml",
            include_str!("damas/samples/unfinished-version-1.toml"),
        ),
        (
            ".local/share/recreo/apocalipsis-progress.toml",
            include_str!("apocalipsis/samples/progress-version-1.toml"),
        ),
        (
            ".local/share/recreo/snake-records.toml",
            include_str!("snake/samples/records-version-1.toml"),
        ),
    ]);
    let mut visit = Visit::to(home);
    let words = |visit: &Visit| {
        let Cards { damas, apocalipsis, snake } = visit.launcher.cards();
        [damas, apocalipsis, snake].map(|card| {
            card.progress.iter().chain(&card.unfinished).map(say).collect::<Vec<_>>().join(" | ")
        })
    };
    assert_eq!(
        words(&visit),
        ["Tienes una partida sin terminar", "3 de 216 estrellas | Sin terminar: Caricuao", ""]
    );
    visit.send(Event::Choose(name("Eva")));
    assert_eq!(words(&visit), ["", "", "Tu récord: 30"]);
}

#[test]
fn a_name_that_is_blank_or_taken_is_refused_and_says_why() {
    let mut visit = Visit::among(&["José", "Eva"]);
    for (form, typed, why) in [
        (Event::Add, " \u{200B}", "Escribe un nombre."),
        (Event::Add, "eva", "que se llama Eva"),
        (Event::Edit, "JOSE\u{301}", "que se llama José"),
    ] {
        visit.send(form);
        visit.send(Event::Submit(typed.into(), Avatar::Fox));
        assert!(visit.said().contains(why), "{}", visit.said());
    }
    visit.send(Event::Submit("EVA".into(), Avatar::Fox));
    assert_eq!((visit.playing(), visit.launcher.playing().avatar), ("EVA", Avatar::Fox));
    assert_eq!(visit.home.players(), ["EVA", "José"]);
}

#[test]
fn merging_and_deleting_wait_for_a_yes() {
    let mut visit = Visit::among(&["Leo", "Ana", "Anna"]);
    visit.learn("Ana", "move");
    visit.learn("Anna", "capture");
    for question in [Event::MergeWith(name("Ana")), Event::Delete] {
        visit.send(question);
        visit.send(Event::Back);
        visit.send(Event::Confirm);
        assert_eq!(visit.home.players().len(), 3);
    }
    visit.send(Event::MergeWith(name("Ana")));
    visit.send(Event::Confirm);
    assert_eq!(
        (visit.playing(), visit.damas_card()),
        ("Ana", vec!["2 lecciones superadas".into()])
    );
    visit.send(Event::Delete);
    visit.send(Event::Confirm);
    assert_eq!((visit.playing(), visit.home.players()), ("Leo", vec!["Leo".into()]));
    assert!(visit.damas_card().is_empty());
}

#[test]
fn a_player_is_exported_from_their_page_and_imported_among_the_players() {
    let mut school = Visit::among(&["Eva"]);
    school.learn("Eva", "move");
    let file = school.home.path().join("Eva.recreo");
    school.send(Event::Command(Command::Progress));
    school.send(Event::Export(school.home.path().to_owned()));
    assert!(school.said().ends_with("Es una carpeta."));
    school.send(Event::Export(file.clone()));
    assert_eq!(school.said(), "Los datos se guardaron en «Eva.recreo».");

    let mut house = Visit::among(&["Leo"]);
    house.send(Event::Command(General::Players.into()));
    house.send(Event::Import(players::file_in(school.home.club.store())));
    assert!(house.said().ends_with("No es el archivo de un jugador de Recreo."));
    house.send(Event::Import(file));
    assert_eq!(house.said(), "Los datos de Eva ya están en esta computadora.");
    house.send(Event::Choose(name("Eva")));
    assert_eq!(
        (house.damas_card(), house.launcher.playing().avatar),
        (vec!["1 lección superada".into()], Avatar::Owl)
    );
}

#[test]
fn a_question_about_one_player_is_dropped_when_another_window_changes_who_is_playing() {
    let mut visit = Visit::among(&["Beto", "Ana"]);
    visit.send(Event::Delete);
    visit.home.choose("Beto");
    visit.send(Event::Refresh);
    visit.send(Event::Confirm);
    assert_eq!(visit.home.players(), ["Ana", "Beto"]);
}
