//! A bit for each pair of armies: a row for each of the mover's, a column for each of the other's.

use rayon::prelude::*;

use super::army::Army;

/// Each thread takes this many words of a row, one cache line, when transposing.
const STRIPE: usize = 8;

/// A set of the positions of one table.
#[derive(Clone)]
pub(super) struct Matrix {
    pub words: Vec<u64>,
    /// The words in a row.
    pub width: usize,
}

/// The words in a row, against an army of this size.
pub(super) const fn width(enemy_size: u32) -> usize {
    Army::count(enemy_size).div_ceil(64)
}

/// The place of a position's bit.
#[inline]
pub(super) fn slot([own, enemy]: [Army; 2], width: usize) -> usize {
    own.rank() * width * 64 + enemy.rank()
}

impl Matrix {
    pub fn new(rows: usize, width: usize) -> Self {
        Self { words: vec![0; rows * width], width }
    }

    pub fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.width..][..self.width]
    }

    pub fn rows_mut(&mut self) -> rayon::slice::ChunksMut<'_, u64> {
        self.words.par_chunks_mut(self.width)
    }

    pub fn contains(&self, slot: usize) -> bool {
        self.words[slot / 64] >> (slot % 64) & 1 != 0
    }

    pub fn insert(&mut self, slot: usize) {
        self.words[slot / 64] |= 1 << (slot % 64);
    }

    /// Adds the transpose of the `live` rows of another, and flags just the rows that it touches.
    pub fn add_transposed(&mut self, other: &Self, live: &[bool], touched: &mut [bool]) {
        let width = self.width;
        let stripes = self.words.par_chunks_mut(width * 64 * STRIPE);
        let flags = touched.par_chunks_mut(64 * STRIPE);
        stripes.zip(flags).enumerate().for_each(|(stripe, (words, touched))| {
            touched.fill(false);
            for (group, live) in
                live.chunks(64).enumerate().filter(|(_, live)| live.contains(&true))
            {
                let mut blocks = [[0; 64]; STRIPE];
                for row in (0..live.len()).filter(|&row| live[row]) {
                    let source = &other.row(group * 64 + row)[stripe * STRIPE..];
                    blocks.iter_mut().zip(source).for_each(|(block, &word)| block[row] = word);
                }
                for (index, block) in
                    blocks.iter_mut().enumerate().filter(|(_, block)| **block != [0; 64])
                {
                    transpose(block);
                    for (row, &word) in (index * 64..).zip(&*block).filter(|(_, word)| **word != 0)
                    {
                        words[row * width + group] |= word;
                        touched[row] = true;
                    }
                }
            }
        });
    }
}

/// Swaps the off-diagonal quarters of the block, then of each quarter, down to single bits.
fn transpose(block: &mut [u64; 64]) {
    let mut mask = u64::MAX;
    for half in [32, 16, 8, 4, 2, 1] {
        mask ^= mask << half;
        for rows in block.chunks_exact_mut(2 * half) {
            let (upper, lower) = rows.split_at_mut(half);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let difference = (*upper >> half ^ *lower) & mask;
                *upper ^= difference << half;
                *lower ^= difference;
            }
        }
    }
}
