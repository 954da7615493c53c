//! The traditional names of openings. A name belongs to a position, however that is reached.

use draughts::{Position, Step};

use crate::explorer::short_key;
use crate::material;

/// A row for each opening: its moves and its name.
const TABLE: &str = include_str!("../data/openings.tsv");

/// No named position comes later in a game than this.
const LONGEST: usize = 9;

/// The named positions.
#[derive(Clone, Debug)]
pub struct Openings {
    /// Each one's hash, position and name, in the order of the hashes.
    names: Vec<(u32, Position, &'static str)>,
}

impl Default for Openings {
    fn default() -> Self {
        let read_row = |row: &'static str| {
            let (moves, name) = row.split_once('\t')?;
            let moves = crate::read_moves(Position::START, moves)?;
            let position = material::after(Position::START, &moves);
            Some((short_key(&position), position, name))
        };
        let mut names: Vec<_> = TABLE.lines().filter_map(read_row).collect();
        names.sort_unstable_by_key(|&(key, ..)| key);
        Self { names }
    }
}

impl Openings {
    /// The names that a game passes through. The last is the one that it goes by.
    pub fn along(
        &self,
        start: Position,
        steps: impl IntoIterator<Item = Step>,
    ) -> impl Iterator<Item = &'static str> {
        let moves = steps.into_iter().filter(|step| step.played().is_some()).take(LONGEST);
        let later = moves.scan(start, |position, step| {
            *position = position.after_step(step);
            Some(*position)
        });
        [start].into_iter().chain(later).filter_map(|position| self.name_of(&position))
    }

    fn name_of(&self, position: &Position) -> Option<&'static str> {
        let place = self.names.binary_search_by_key(&short_key(position), |&(key, ..)| key).ok()?;
        let (_, own, name) = self.names[place];
        (own == *position).then_some(name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name(moves: &str) -> Option<&'static str> {
        let moves = crate::read_moves(Position::START, moves).unwrap();
        Openings::default().along(Position::START, moves.into_iter().map(Step::Move)).last()
    }

    #[test]
    fn every_opening_of_the_table_goes_by_its_name() {
        assert_eq!(TABLE.lines().count(), 60);
        for (moves, own) in TABLE.lines().map(|row| row.split_once('\t').unwrap()) {
            assert_eq!(name(moves), Some(own));
        }
    }

    #[test]
    fn a_name_is_found_by_another_order_of_moves_and_stays_until_a_later_one() {
        assert_eq!(name("9-14 23-19 11-15 27-23"), Some("Defiance"));
        assert_eq!(name("11-15 23-18 8-11 27-23 4-8"), Some("Cross"));
        assert_eq!(name(""), None);
    }
}
