//! The games of a match, on disk and in sum.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Write;

use anyhow::{Context, Result, ensure};
use draughts::pdn::{self, Record};
use draughts::{Outcome, Side};
use store::FileError;

use super::Terms;
use super::contestant::Fault;
use super::referee::TERMINATION;
use super::statistics::Score;

/// What has been played, and what is still to be.
pub struct Ledger<'a> {
    terms: &'a Terms,
    file: File,
    /// By the game's index: the first player's half points, and the loser's fault.
    results: BTreeMap<usize, (usize, Option<Fault>)>,
    unplayed: std::ops::Range<usize>,
}

/// The tags that say which match a game is of, and which game. The first player has Black in the
/// games with an even index.
fn tags(terms: &Terms, index: usize) -> [(&'static str, String); 4] {
    let name = |command: &str, own: &[String]| {
        [&[command.to_owned()], &terms.set[..], own].concat().join(" ")
    };
    let mut names = [name(&terms.first, &terms.set_first), name(&terms.second, &terms.set_second)];
    names.rotate_left(index % 2);
    let [black, white] = names;
    let ballots =
        terms.ballots.iter().map(|file| format!(", {}", file.display())).collect::<String>();
    let adjudication =
        terms.adjudicate.iter().map(|pieces| format!(", tables of {pieces}")).collect::<String>();
    [
        ("Event", format!("lab match {}{ballots}{adjudication}", terms.level)),
        ("Round", (index + 1).to_string()),
        ("Black", black),
        ("White", white),
    ]
}

impl<'a> Ledger<'a> {
    /// Reads the games already played. One that a kill cut short is dropped and played again.
    pub fn open(terms: &'a Terms, games: usize) -> Result<Self> {
        let bytes = match store::read(&terms.pdn) {
            Err(FileError::NotFound) => Vec::new(),
            read => read.with_context(|| format!("cannot read {:?}", terms.pdn))?,
        };
        let whole = bytes.windows(3).rposition(|end| end == b"*\n\n").map_or(0, |end| end + 3);
        let foreign = || format!("{:?} holds something other than this match", terms.pdn);
        let ours = b"[Event \"lab match";
        let rest = &bytes[whole..];
        ensure!(rest.starts_with(ours) || ours.starts_with(rest), foreign());
        let mut results = BTreeMap::new();
        for record in pdn::read(&pdn::decode(&bytes[..whole])) {
            let record = record.ok().with_context(foreign)?;
            let index = record
                .tags()
                .get("Round")
                .and_then(|round| round.parse::<usize>().ok()?.checked_sub(1));
            let is_ours = |&index: &usize| {
                tags(terms, index)
                    .iter()
                    .all(|(name, value)| record.tags().get(name) == Some(value.trim()))
            };
            let index = index.filter(is_ours).with_context(foreign)?;
            results.insert(index, result(index, &record));
        }
        let file = File::options()
            .create(true)
            .append(true)
            .open(&terms.pdn)
            .with_context(|| format!("cannot write {:?}", terms.pdn))?;
        file.set_len(whole as u64)?;
        Ok(Self { terms, file, results, unplayed: 0..games })
    }

    /// The index of a game that nobody has begun, unless the match is over.
    pub fn next_game(&mut self) -> Option<usize> {
        if self.terms.until_decided
            && self.score().decision(self.terms.sprt[0], self.terms.sprt[1]).is_some()
        {
            return None;
        }
        self.unplayed.find(|index| !self.results.contains_key(index))
    }

    /// Adds a finished game, and shows a fault at once.
    pub fn enter(&mut self, index: usize, mut record: Record) -> Result<()> {
        tags(self.terms, index).iter().for_each(|(name, value)| record.tags_mut().set(name, value));
        self.file.write_all(format!("{record}\n").as_bytes())?;
        let result = result(index, &record);
        self.results.insert(index, result);
        if let Some(fault) = result.1 {
            eprintln!(
                "game {}: {} by the {} player",
                index + 1,
                fault.name(),
                if result.0 == 0 { "first" } else { "second" }
            );
        } else if self.results.len().is_multiple_of(100) {
            eprintln!("{} games: {}", self.results.len(), self.score().describe_elo());
        }
        Ok(())
    }

    fn score(&self) -> Score {
        Score::of(&self.results.iter().map(|(&index, result)| (index, result.0)).collect())
    }

    /// The result for the first player, a figure a row.
    pub fn report(&self) -> String {
        let score = self.score();
        let sprt = &self.terms.sprt;
        let [lost, drawn, won] = score.games;
        let mut report = format!(
            "won/drawn/lost\t{won}/{drawn}/{lost}\nscore\t{:.1}%\nelo\t{}\nsprt\t{}\n",
            100.0 * score.share(),
            score.describe_elo(),
            score.describe_test(sprt[0], sprt[1]),
        );
        for fault in Fault::ALL {
            let count = |points| {
                self.results.values().filter(|&&result| result == (points, Some(fault))).count()
            };
            report += &format!("{}\t{} first, {} second\n", fault.name(), count(0), count(2));
        }
        report
    }
}

fn result(index: usize, record: &Record) -> (usize, Option<Fault>) {
    let points = match record.outcome() {
        Some(Outcome::Win(winner, _)) => {
            2 * usize::from((winner == Side::Black) == index.is_multiple_of(2))
        }
        _ => 1,
    };
    (
        points,
        Fault::ALL.into_iter().find(|fault| record.tags().get(TERMINATION) == Some(fault.name())),
    )
}
