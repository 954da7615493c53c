//! A game's players, event, date and result, as they are edited.

use draughts::pdn::Record;
use draughts::{Draw, Outcome, Side, Win};
use messages::{Text, text};
use players::Date;

/// The answers of the dialog. One that is `None` was left as it was, so a value too long for its
/// field is not cut.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details {
    /// Black's name and White's.
    pub players: [Option<String>; 2],
    /// The event.
    pub event: Option<String>,
    /// The date.
    pub date: Option<String>,
    /// The place of the result among [`DetailsForm::RESULTS`].
    pub result: Option<usize>,
}

/// The dialog that edits them.
#[derive(Clone, Debug)]
pub struct DetailsForm {
    /// What the game has.
    pub current: Details,
    /// What was typed in its place, if that was refused.
    pub typed: Details,
    /// Whether the last move ends the game, so that no other result is possible.
    pub is_decided: bool,
    /// Whether the game itself waits behind the analysis board, and stays as it is.
    pub is_of_a_copy: bool,
    /// Why the date would not do.
    pub error: Option<Text>,
}

impl DetailsForm {
    /// The results to choose among.
    pub const RESULTS: [Option<Outcome>; 4] = [
        Some(Outcome::Win(Side::Black, Win::Recorded)),
        Some(Outcome::Draw(Draw::Recorded)),
        Some(Outcome::Win(Side::White, Win::Recorded)),
        None,
    ];

    pub(super) fn of(record: &Record, is_of_a_copy: bool) -> Self {
        let tags = record.tags();
        let result = match record.outcome() {
            Some(Outcome::Win(Side::Black, _)) => 0,
            Some(Outcome::Draw(_)) => 1,
            Some(Outcome::Win(Side::White, _)) => 2,
            None => 3,
        };
        let current = Details {
            players: [Side::Black, Side::White].map(|side| tags.player(side).map(str::to_owned)),
            event: tags.get("Event").map(str::to_owned),
            date: tags.get("Date").map(str::to_owned),
            result: Some(result),
        };
        let is_decided = record.with_outcome(None).game().outcome().is_some();
        Self { current, typed: Details::default(), is_decided, is_of_a_copy, error: None }
    }
}

impl Details {
    /// A game with these details, or why the date is not one.
    pub(super) fn applied_to(&self, record: &Record) -> Result<Record, Text> {
        let date = self.date.as_deref().map(date_tag).transpose()?;
        let mut record = match self.result.and_then(|place| DetailsForm::RESULTS.get(place)) {
            Some(&result) => record.with_outcome(result),
            None => record.clone(),
        };
        let tidy = |typed: &str| typed.replace(char::is_control, " ").trim().to_owned();
        for (side, player) in [Side::Black, Side::White].into_iter().zip(&self.players) {
            if let Some(player) = player {
                record.tags_mut().set_player(side, &tidy(player));
            }
        }
        for (name, value) in [("Event", &self.event), ("Date", &date)] {
            if let Some(value) = value {
                record.tags_mut().set(name, &tidy(value));
            }
        }
        Ok(record)
    }
}

/// A typed date as PDN has it. The year comes first, and what is left out is unknown.
fn date_tag(typed: &str) -> Result<String, Text> {
    let typed = typed.trim();
    let refusal = || text!("details-bad-date", date = typed);
    let read = |part: &str| match part.trim_matches('?') {
        "" => Ok(None),
        _ => part.parse::<u32>().map(Some).map_err(|_| refusal()),
    };
    let mut parts = typed.split(['.', '-', '/']).map(read).collect::<Result<Vec<_>, _>>()?;
    parts.resize(parts.len().max(3), None);
    let [year, month, day] = parts[..] else { return Err(refusal()) };
    // A leap year and a long month stand in for those that are unknown.
    let date =
        Date { year: year.unwrap_or(2000), month: month.unwrap_or(1), day: day.unwrap_or(1) };
    if !date.exists() || date.year < 1000 {
        return Err(refusal());
    }
    let written = |part: Option<u32>, width: usize| {
        part.map_or("?".repeat(width), |number| format!("{number:0width$}"))
    };
    Ok([written(year, 4), written(month, 2), written(day, 2)].join("."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_written_as_pdn_has_it_or_refused() {
        let good = ["2025-3-14", " 1954 ", "1954.??.??", "????.02.29", ""];
        let tags = ["2025.03.14", "1954.??.??", "1954.??.??", "????.02.29", "????.??.??"];
        assert_eq!(good.map(|typed| date_tag(typed).unwrap()), tags);
        for bad in ["14/03/2025", "12.3.4", "2025.02.29", "2025.13", "ayer", "2025.1.1.1", "19??"] {
            assert!(date_tag(bad).is_err(), "{bad}");
        }
    }
}
