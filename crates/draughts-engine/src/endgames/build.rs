//! Making the tables that are missing, the smallest first.

use std::io;
use std::sync::Arc;

use draughts::Position;

use super::army::Army;
use super::file::Stored;
use super::layout::Layout;
use super::solver::{self, Distance, Solved, Watcher};
use super::{Endgames, best_capture, sizes_of};
use crate::score::WIN;

fn work([own, enemy]: [u32; 2]) -> f64 {
    (Army::count(own) * Army::count(enemy)) as f64 * if own == enemy { 1.0 } else { 2.0 }
}

/// Solves and stores every missing table of up to so many pieces. A table that cannot be written
/// still serves from memory.
pub(super) fn complete(
    endgames: &mut Endgames,
    pieces: u32,
    watcher: Watcher<'_>,
) -> io::Result<()> {
    let is_missing = |[own, enemy]: [u32; 2]| {
        endgames.table([own, enemy]).and(endgames.table([enemy, own])).is_none()
    };
    let pairs = || (2..=pieces).flat_map(sizes_of).filter(|[own, enemy]| own >= enemy);
    let Some(largest) =
        pairs().filter(|&pair| is_missing(pair)).map(|[own, enemy]| own + enemy).max()
    else {
        return Ok(());
    };
    // Captures need the smaller tables unpacked, and solving those again takes next to no time.
    let plan: Vec<_> =
        pairs().filter(|&pair| pair[0] + pair[1] < largest || is_missing(pair)).collect();
    let total = plan.iter().copied().map(work).sum::<f64>();
    let mut done = 0.0;
    let mut smaller: [[Option<Solved>; 6]; 6] = Default::default();
    let mut unwritten = Ok(());
    for pair in plan {
        let after_capture = |position: &Position| {
            let armies = Army::both(position);
            let table = &smaller[armies[0].size() as usize][armies[1].size() as usize];
            // There is no table for a side with no piece left.
            Some(table.as_ref().map_or(-WIN, |table| table.score(armies)))
        };
        let capture = |position: &Position| best_capture(position, after_capture).unwrap_or(0);
        let size = pair[0] + pair[1];
        let watcher = |share| watcher((done + share * work(pair)) / total);
        let is_small = size <= Endgames::AUTOMATIC_PIECES;
        let distance = if is_small { Distance::ToTheEnd } else { Distance::Unknown };
        let mut both = vec![pair, [pair[1], pair[0]]];
        both.dedup();
        let layouts = both.into_iter().map(Layout::new).collect();
        let solved = solver::solve(layouts, distance, &capture, &watcher);
        for table in solved.ok_or(io::ErrorKind::Interrupted)? {
            let [own, enemy] = table.sizes.map(|size| size as usize);
            if endgames.tables[own][enemy].is_none() {
                let stored = Stored::new(&table);
                let written =
                    endgames.folder.iter().try_for_each(|folder| stored.write(folder, table.sizes));
                unwritten = unwritten.and(written);
                endgames.tables[own][enemy] = Some(Arc::new(stored));
            }
            smaller[own][enemy] = (size < largest).then_some(table);
        }
        if unwritten.is_err() && size > Endgames::AUTOMATIC_PIECES {
            break;
        }
        done += work(pair);
    }
    unwritten
}
