//! A tournament's notions in words.

use messages::{Text, text};
use players::tournament::{CrossTable, Pairing, Tournament, Verdict};

use crate::damas::words::short;

/// The headings for the place, the name, the points, the tie-break and the wins.
pub fn headings() -> [Text; 5] {
    [
        text!("table-place"),
        text!("table-player"),
        text!("table-points"),
        text!("table-tie-break"),
        text!("table-wins"),
    ]
}

/// So many quarters of a point, as in `2½`.
pub fn quarters(quarters: u32) -> String {
    let fraction = ["", "¼", "½", "¾"][quarters as usize % 4];
    match quarters / 4 {
        0 if !fraction.is_empty() => fraction.to_owned(),
        whole => format!("{whole}{fraction}"),
    }
}

/// So many halves of a point.
pub fn halves(halves: u32) -> String {
    quarters(2 * halves)
}

/// A result as the points of Black and White.
pub fn score(verdict: Verdict) -> String {
    verdict.half_points().map(halves).join(" – ")
}

/// A pairing's players, Black first.
pub fn players(tournament: &Tournament, pairing: &Pairing) -> Text {
    let [black, white] = names(tournament, pairing);
    text!("pairing", black = black, white = white)
}

/// The results that a pairing can be given, with their names.
pub fn verdicts(tournament: &Tournament, pairing: &Pairing) -> [(Option<Verdict>, Text); 4] {
    let [black, white] = names(tournament, pairing);
    [
        (Some(Verdict::Black), text!("tournament-won-by", name = black)),
        (Some(Verdict::Draw), text!("result-draw")),
        (Some(Verdict::White), text!("tournament-won-by", name = white)),
        (None, text!("tournament-unplayed")),
    ]
}

/// How far a tournament has gone, or who has won it.
pub fn state(tournament: &Tournament) -> Text {
    if tournament.open_round().is_some() {
        let played = tournament.pairings.iter().filter(|pairing| pairing.verdict.is_some());
        return text!(
            "tournament-played",
            played = played.count(),
            total = tournament.pairings.len()
        );
    }
    let table = CrossTable::of(tournament);
    match &table.0[..] {
        [first, second, ..] if second.place > 1 => {
            text!("tournament-champion", name = short(first.player.name.as_str()))
        }
        _ => text!("tournament-shared"),
    }
}

fn names(tournament: &Tournament, pairing: &Pairing) -> [Text; 2] {
    pairing.entrants.map(|number| short(tournament.entrants[number].name.as_str()))
}
