//! The standings, with each entrant's result against every other.

use std::cmp::Reverse;

use super::round_robin::Tournament;
use crate::roster::Player;

/// An entrant's row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Their place from 1, which they share with any whom nothing parts from them.
    pub place: usize,
    /// Who they are.
    pub player: Player,
    /// The half points that they took from the entrant of each row, where they have met.
    pub results: Vec<Option<u32>>,
    /// Two for each win and one for each draw.
    pub half_points: u32,
    /// The Sonneborn-Berger score in quarters of a point: the points of those whom they beat, and
    /// half the points of those with whom they drew.
    pub tie_break: u32,
    /// How many games they have won.
    pub wins: u32,
}

impl Standing {
    /// Their points.
    pub fn points(&self) -> f64 {
        f64::from(self.half_points) / 2.0
    }

    /// Their tie-break in points.
    pub fn tie_break_points(&self) -> f64 {
        f64::from(self.tie_break) / 4.0
    }

    fn merit(&self) -> (u32, u32, u32) {
        (self.half_points, self.tie_break, self.wins)
    }
}

/// The entrants by points, then by Sonneborn-Berger score, then by wins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CrossTable(pub Vec<Standing>);

impl CrossTable {
    /// That of a tournament as it stands.
    pub fn of(tournament: &Tournament) -> Self {
        let count = tournament.entrants.len();
        let mut results = vec![vec![None; count]; count];
        for pairing in &tournament.pairings {
            let Some(verdict) = pairing.verdict else { continue };
            let [black, white] = pairing.entrants;
            let [blacks, whites] = verdict.half_points();
            results[black][white] = Some(blacks);
            results[white][black] = Some(whites);
        }
        let totals: Vec<u32> = results.iter().map(|own| own.iter().flatten().sum()).collect();
        let standing = |(number, player): (usize, &Player)| {
            let own = &results[number];
            let gains = own.iter().zip(&totals).map(|(taken, total)| taken.unwrap_or(0) * total);
            let standing = Standing {
                place: 0,
                player: player.clone(),
                results: own.clone(),
                half_points: totals[number],
                tie_break: gains.sum(),
                wins: own.iter().filter(|&&taken| taken == Some(2)).count() as u32,
            };
            (number, standing)
        };
        let mut rows: Vec<_> = tournament.entrants.iter().enumerate().map(standing).collect();
        rows.sort_by_key(|(_, row)| Reverse(row.merit()));
        let in_order = |(_, row): &(usize, Standing)| Standing {
            place: 1 + rows.iter().filter(|(_, other)| other.merit() > row.merit()).count(),
            results: rows.iter().map(|&(other, _)| row.results[other]).collect(),
            ..row.clone()
        };
        Self(rows.iter().map(in_order).collect())
    }

    /// It as CSV, under the headings for the place, the name, the points, the tie-break and the wins.
    pub fn to_csv(&self, [place, name, points, tie_break, wins]: [String; 5]) -> Vec<u8> {
        let opponents = self.0.iter().map(|row| as_text(row.player.name.as_str()));
        let headings = [place, name].into_iter().chain(opponents).chain([points, tie_break, wins]);
        let mut rows: Vec<Vec<String>> = vec![headings.collect()];
        for row in &self.0 {
            let points = |taken: u32| (f64::from(taken) / 2.0).to_string();
            let mut cells = vec![row.place.to_string(), as_text(row.player.name.as_str())];
            cells.extend(row.results.iter().map(|taken| taken.map(points).unwrap_or_default()));
            cells.extend(
                [row.points(), row.tie_break_points(), row.wins.into()].map(|n| n.to_string()),
            );
            rows.push(cells);
        }
        // Without the byte order mark, Excel does not read the file as UTF-8.
        let mut writer = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            .quote_style(csv::QuoteStyle::NonNumeric)
            .from_writer("\u{FEFF}".as_bytes().to_vec());
        for row in rows {
            writer.write_record(row).ok();
        }
        writer.into_inner().unwrap_or_default()
    }
}

/// A spreadsheet would take a name that does not begin with a letter for a formula, a number or a
/// date. An apostrophe keeps it text.
fn as_text(name: &str) -> String {
    if name.starts_with(char::is_alphabetic) { name.to_owned() } else { format!("'{name}") }
}
