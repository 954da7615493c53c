//! Which result a game has, when its tags, its last words and its board may each give one.

use super::colours::Colours;
use super::result::{self, Stated};
use super::typography::excerpt;
use super::written::Written;
use super::{Note, Record, Remark, comment, tags};
use crate::{Outcome, Side};

/// The results that a game gives in writing.
#[derive(Default)]
pub(super) struct Claims {
    /// Those that are understood, each with how it is written, the most trusted first.
    stated: Vec<(Stated, String)>,
    /// The values of the `Result` tag that say more than is understood.
    to_keep: Vec<String>,
    /// The first of those of which nothing is understood.
    unknown: Option<String>,
}

impl Claims {
    pub fn of(written: &Written<'_>) -> Self {
        let mut claims = Self::default();
        for value in written.tags.values(tags::RESULT) {
            let whole = result::parse(value).or_else(|| by_player(value, written));
            match whole.or_else(|| result::parse_start(value)) {
                Some(stated) => claims.stated.push((stated, excerpt(value))),
                None => _ = claims.unknown.get_or_insert_with(|| excerpt(value)),
            }
            if whole.is_none() {
                claims.to_keep.push(value.to_owned());
            }
        }
        let closing =
            written.closing_words.and_then(|words| Some((result::parse_closing(words)?, words)));
        for (stated, text) in written.score.into_iter().chain(closing) {
            claims.stated.push((stated, excerpt(text)));
        }
        claims.stated.retain(|(stated, _)| *stated != Stated::Unfinished);
        claims
    }

    /// Whether the winner is given by colour.
    pub fn names_a_colour(&self) -> bool {
        self.stated.iter().any(|(stated, _)| matches!(stated, Stated::Won(_)))
    }

    /// Whether the result is `1-0` or `0-1`, which depend on who moves first.
    pub fn is_a_winning_score(&self) -> bool {
        matches!(self.stated.first(), Some((Stated::FirstPlayerWon | Stated::SecondPlayerWon, _)))
    }

    /// Gives a record its result, with a remark on whatever disagrees.
    pub fn settle(self, record: &mut Record, colours: Colours) {
        let kept = self.to_keep.iter().map(|value| format!("{}: {value}", tags::RESULT));
        let comments = kept.map(|text| Note::Comment(comment::tidy(&text)));
        record.main.preface.splice(..0, comments);
        record.remarks.extend(self.unknown.map(Remark::UnknownResult));

        let outcome =
            |stated: Stated| colours.convert_result(stated).outcome(colours.first_player());
        let Some((first, written)) = self.stated.first() else { return };
        record.outcome = outcome(*first).map(|recorded| record.tags.explain(recorded));
        record.both_lost = *first == Stated::BothLost;

        let winner = record.winner_on_the_board();
        let agrees = |stated: Stated| match winner {
            Some(winner) => {
                matches!(outcome(stated), Some(Outcome::Win(side, _)) if side == winner)
            }
            None => outcome(stated) == outcome(*first),
        };
        let Some((_, other)) = self.stated.iter().find(|(stated, _)| !agrees(*stated)) else {
            return;
        };
        record.remarks.push(match winner {
            Some(winner) => Remark::ResultAgainstBoard { written: other.clone(), winner },
            None => Remark::ResultsDiffer { kept: written.clone(), other: other.clone() },
        });
    }
}

/// Reads a result that names a player, as in `Gana Ana`.
fn by_player(value: &str, written: &Written<'_>) -> Option<Stated> {
    // No result is longer, and many long ones would each cost a search of all the tags.
    const LONGEST: usize = 100;
    if value.len() > LONGEST || written.tags.0.len() > LONGEST {
        return None;
    }
    let read_as = |(side, colour): (Side, &str)| {
        let name = written.tags.get(colour)?;
        let is_own = written.tags.player(side.opponent()) != Some(name);
        (is_own && value.contains(name)).then(|| result::parse(&value.replacen(name, colour, 1)))?
    };
    [(Side::Black, "Black"), (Side::White, "White")].into_iter().find_map(read_as)
}
