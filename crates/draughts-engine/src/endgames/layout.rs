//! What the rules say about a whole row of a table at once: where the mover's army can step, and
//! against which enemies it is impossible or has a capture.

use draughts::Square;

use super::army::{Army, KING_POSTS, POSTS};
use super::matrix::Matrix;

/// The armies of one table and the moves between its rows.
pub(super) struct Layout {
    pub rows: Vec<Army>,
    pub columns: Vec<Army>,
    /// The rows that each row's steps lead to, one row after another, and where each row's begin.
    steps: Vec<u32>,
    first_step: Vec<u32>,
    /// For each post, the square that it can jump over and the one it would land on.
    jumps: Vec<Vec<(usize, usize)>>,
    /// For each of the mover's squares, the columns with a piece there; then the columns that hold
    /// no army.
    occupied: Matrix,
}

const NO_ARMY: usize = 32;

fn bit_of(square: Square) -> usize {
    usize::from(square.number() - 1)
}

/// The posts that a lone piece can step to.
fn steps_from(post: usize) -> Vec<Army> {
    let alone = Army(1 << post).against(Army(0));
    let moves = alone
        .iter()
        .flat_map(|alone| alone.legal_moves().into_iter().map(|step| alone.after(step)));
    moves.map(|after| Army::both(&after)[1]).collect()
}

fn jumps_from(post: usize) -> Vec<(usize, usize)> {
    let duels = (0..32).filter_map(|king| Army(1 << post).against(Army(1 << king)));
    duels
        .flat_map(|duel| duel.legal_moves())
        .filter_map(|jump| Some((bit_of(jump.captured().iter().next()?), bit_of(jump.to()))))
        .collect()
}

impl Layout {
    /// Every position with armies of these sizes.
    pub fn new([own, enemy]: [u32; 2]) -> Self {
        Self::of(Army::all(own).collect(), Army::all(enemy).collect(), u64::MAX)
    }

    /// Every position that has the men of these armies where they stand. Only the kings step.
    pub fn of_kings([own, enemy]: [Army; 2]) -> Self {
        let rows = own.with_kings_anywhere().collect();
        Self::of(rows, enemy.with_kings_anywhere().collect(), KING_POSTS)
    }

    /// The rows are in the order of the ranks of their `moving` posts.
    fn of(rows: Vec<Army>, columns: Vec<Army>, moving: u64) -> Self {
        let targets: Vec<_> = (0..POSTS).map(steps_from).collect();
        let mut steps = Vec::new();
        let mut first_step = vec![0];
        for army in &rows {
            let movers = Army(army.0 & moving);
            for post in movers.posts() {
                let free = targets[post].iter().filter(|to| to.squares() & army.squares() == 0);
                steps.extend(free.map(|to| Army(movers.0 ^ 1 << post | to.0).rank() as u32));
            }
            first_step.push(steps.len() as u32);
        }
        let mut occupied = Matrix::new(NO_ARMY + 1, columns.len().div_ceil(64));
        let row_bits = occupied.width * 64;
        for column in 0..row_bits {
            match columns.get(column).filter(|army| army.is_possible()) {
                Some(army) => army
                    .posts()
                    .for_each(|post| occupied.insert((31 - post % 32) * row_bits + column)),
                None => occupied.insert(NO_ARMY * row_bits + column),
            }
        }
        Self {
            rows,
            columns,
            steps,
            first_step,
            jumps: (0..POSTS).map(jumps_from).collect(),
            occupied,
        }
    }

    /// An empty set of its positions.
    pub fn matrix(&self) -> Matrix {
        Matrix::new(self.rows.len(), self.occupied.width)
    }

    /// The rows that a row's army can step to, where no enemy is in the way.
    pub fn steps(&self, row: usize) -> impl Iterator<Item = usize> + Clone {
        let range = self.first_step[row] as usize..self.first_step[row + 1] as usize;
        self.steps[range].iter().map(|&row| row as usize)
    }

    /// Sets a row's impossible positions, and those in which the mover has no capture.
    pub fn classify(&self, row: usize, impossible: &mut [u64], quiet: &mut [u64]) {
        let army = self.rows[row];
        if !army.is_possible() {
            impossible.fill(u64::MAX);
            return;
        }
        for square in army.posts().map(|post| post % 32).chain([NO_ARMY]) {
            impossible
                .iter_mut()
                .zip(self.occupied.row(square))
                .for_each(|(word, taken)| *word |= taken);
        }
        quiet.iter_mut().zip(&*impossible).for_each(|(quiet, impossible)| *quiet = !impossible);
        let jumps = army.posts().flat_map(|post| &self.jumps[post]);
        for &(over, landing) in jumps.filter(|(_, landing)| army.squares() >> landing & 1 == 0) {
            let enemies = self.occupied.row(over).iter().zip(self.occupied.row(landing));
            quiet
                .iter_mut()
                .zip(enemies)
                .for_each(|(quiet, (over, landing))| *quiet &= !over | landing);
        }
    }
}
