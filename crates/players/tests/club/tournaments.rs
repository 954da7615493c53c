//! Standings, and how results reach them.

use draughts::{CaptureRule, Side};
use players::roster::{self, Player};
use players::tournament::{CrossTable, Tournament, Verdict, stored};
use players::{Avatar, merging};

use crate::home::*;

fn among(names: &[&str]) -> Option<Tournament> {
    let entrants = names.iter().map(|own| Player { name: name(own), avatar: Avatar::Macaw });
    Tournament::new("Copa".into(), CaptureRule::Compulsory, entrants.collect())
}

/// Enters results such as `A>B` and `A=B`, between entrants whose names begin with those letters.
fn enter(tournament: &mut Tournament, results: &str) {
    for result in results.split(' ') {
        let [first, sign, second] = result.chars().collect::<Vec<_>>()[..] else { panic!() };
        let entrants = tournament.entrants.clone();
        for pairing in &mut tournament.pairings {
            let initials =
                pairing.entrants.map(|own| entrants[own].name.as_str().chars().next().unwrap());
            let win = if initials[0] == first { Verdict::Black } else { Verdict::White };
            if initials == [first, second] || initials == [second, first] {
                pairing.verdict = Some(if sign == '=' { Verdict::Draw } else { win });
            }
        }
    }
}

fn standings(tournament: &Tournament) -> Vec<String> {
    let rows = CrossTable::of(tournament).0.into_iter();
    rows.map(|row| {
        format!("{} {} {} {}", row.place, row.player.name, row.points(), row.tie_break_points())
    })
    .collect()
}

#[test]
fn a_tournament_takes_three_to_sixteen_players() {
    let names: Vec<_> = (1..=17).map(|number| format!("P{number}")).collect();
    let names: Vec<_> = names.iter().map(String::as_str).collect();
    assert_eq!(
        [2, 3, 16, 17].map(|count| among(&names[..count]).is_some()),
        [false, true, true, false]
    );
    let five = among(&names[..5]).unwrap();
    let mut resting: Vec<_> =
        (0..5).map(|round| five.resting(round).unwrap().name.as_str()).collect();
    resting.sort_unstable();
    assert_eq!(resting, names[..5]);
    assert_eq!(among(&names[..4]).unwrap().resting(0), None);
}

#[test]
fn ties_go_by_sonneborn_berger_then_by_wins_and_are_otherwise_shared() {
    let mut four = among(&["D", "C", "B", "A"]).unwrap();
    enter(&mut four, "A>B A>C D>A B>C B>D C>D");
    assert_eq!(standings(&four), ["1 A 2 3", "2 B 2 2", "3 D 1 2", "4 C 1 1"]);
    enter(&mut four, "A=B A=C A=D B>C C>D D>B");
    assert_eq!(standings(&four), ["1 D 1.5 2.25", "1 C 1.5 2.25", "1 B 1.5 2.25", "4 A 1.5 2.25"]);
}

#[test]
fn names_stay_text_in_the_csv() {
    let mut four = among(&["=1+1", "@Ana, \"la\" reina", "007", "Íñigo"]).unwrap();
    enter(&mut four, "Í>0 Í==");
    let csv = CrossTable::of(&four)
        .to_csv(["Puesto", "Jugador", "Puntos", "Desempate", "Victorias"].map(String::from));
    let expected = [
        "\u{FEFF}\"Puesto\",\"Jugador\",\"Íñigo\",\"'=1+1\",\"'@Ana, \"\"la\"\" reina\",\"'007\",\"Puntos\",\"Desempate\",\"Victorias\"",
        "1,\"Íñigo\",\"\",0.5,\"\",1,1.5,0.25,1",
        "2,\"'=1+1\",0.5,\"\",\"\",\"\",0.5,0.75,0",
        "3,\"'@Ana, \"\"la\"\" reina\",\"\",\"\",\"\",\"\",0,0,0",
        "3,\"'007\",0,\"\",\"\",\"\",0,0,0",
        "",
    ];
    assert_eq!(String::from_utf8(csv).unwrap(), expected.join("\r\n"));
}

fn stored_among(home: &Home, names: &[&str]) -> Tournament {
    let tournament = among(names).unwrap();
    home.club.change(move |db| stored::add(db, &tournament));
    home.read(stored::all).remove(0)
}

#[test]
fn a_games_first_ending_is_its_result_and_only_a_hand_changes_it() {
    let mut home = Home::new();
    let tournament = stored_among(&home, &["Ana", "Beto", "Eva"]);
    let resigned_by = |side, tournament: &Tournament| {
        let mut table = tournament.fixture(&tournament.pairings[0]).table();
        table.game.resign(side).unwrap();
        table
    };
    home.finish(&resigned_by(Side::Black, &tournament));
    home.finish(&resigned_by(Side::White, &tournament));
    home.reopen();
    let pairing = home.read(stored::all)[0].pairings[0].clone();
    assert_eq!(pairing.verdict, Some(Verdict::White));

    home.club.change(move |db| stored::set_result(db, &pairing.game_id, None));
    home.finish(&resigned_by(Side::Black, &tournament));
    let cleared = home.read(stored::all).remove(0);
    assert_eq!(cleared.pairings[0].verdict, None, "the old game is no longer the pairing's");
    home.finish(&resigned_by(Side::White, &cleared));
    assert_eq!(home.read(stored::all)[0].pairings[0].verdict, Some(Verdict::Black));
}

#[test]
fn entrants_keep_their_places_when_players_are_renamed_merged_or_deleted() {
    let home = Home::new();
    stored_among(&home, &["Ana", "Beto", "Eva", "Leo", "Zoe"]);
    home.club.change(|db| {
        roster::rename(db, &name("Ana"), &name("Anita"))?;
        roster::delete(db, &name("Beto"))?;
        merging::merge(db, &name("Eva"), &name("Leo"))?;
        merging::merge(db, &name("Zoe"), &name("Zoraida"))
    });
    let entrants = home.read(stored::all).remove(0).entrants;
    let names: Vec<_> = entrants.iter().map(|entrant| entrant.name.as_str()).collect();
    assert_eq!(names, ["Anita", "Beto", "Eva", "Leo", "Zoraida"]);
}
