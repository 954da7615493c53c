//! The transposition table, shared between threads without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use memmap2::MmapMut;
use zerocopy::FromBytes;

use crate::{pages, processor};

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

/// What a search learned about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub score: i16,
    /// Below 128.
    pub depth: u8,
    pub bound: Bound,
    /// The best move's place in the order of generation, below 64.
    pub best: u8,
}

/// One word a position, which cannot be torn: the top of its key, then its entry and its age.
type Bucket = [AtomicU64; 4];

const BEST: u32 = 16;
const DEPTH: u32 = 22;
const BOUND: u32 = 29;
const AGE: u32 = 31;
const KEY: u32 = 34;

/// What the searches of one game have learned.
#[derive(Default)]
pub(crate) struct Memory {
    pages: Option<MmapMut>,
    /// Counts searches, so that what earlier ones left is replaced first.
    age: u64,
}

/// That memory as one search uses it.
#[derive(Clone, Copy)]
pub(crate) struct Table<'a> {
    buckets: &'a [Bucket],
    age: u64,
}

impl Memory {
    /// Makes ready for a search of about so many nodes, growing up to 64 MiB.
    pub fn prepare(&mut self, nodes: u64) -> Table<'_> {
        let buckets = (nodes / 8).clamp(1 << 8, 1 << 21).next_power_of_two() as usize;
        let bytes = buckets * size_of::<Bucket>();
        self.pages.take_if(|pages| pages.len() < bytes);
        let pages = self.pages.get_or_insert_with(|| pages::zeroed(bytes));
        self.age += 1;
        let buckets = <[Bucket]>::mut_from_bytes(pages).expect("pages hold whole buckets");
        Table { buckets, age: self.age }
    }
}

impl Table<'_> {
    #[inline]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[key as usize & (self.buckets.len() - 1)]
    }

    /// Says that a key will soon be looked up.
    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        processor::prefetch(self.bucket(key));
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let mut words = self.bucket(key).iter().map(|slot| slot.load(Relaxed));
        let word = words.find(|word| word >> KEY == key >> KEY)?;
        let bound = match word >> BOUND & 3 {
            1 => Bound::Exact,
            2 => Bound::AtLeast,
            3 => Bound::AtMost,
            _ => return None,
        };
        let depth = (word >> DEPTH & 127) as u8;
        let best = (word >> BEST & 63) as u8;
        Some(Entry { score: word as i16, depth, bound, best })
    }

    /// Replaces the position's own entry, or else the shallowest and oldest.
    #[inline]
    pub fn put(&self, key: u64, entry: Entry) {
        let worth = |slot: &&AtomicU64| match slot.load(Relaxed) {
            word if word >> KEY == key >> KEY => i64::MIN,
            word => {
                (word >> DEPTH & 127) as i64 - 4 * (self.age.wrapping_sub(word >> AGE) & 7) as i64
            }
        };
        let word = key >> KEY << KEY
            | (self.age & 7) << AGE
            | (entry.bound as u64 + 1) << BOUND
            | u64::from(entry.depth & 127) << DEPTH
            | u64::from(entry.best & 63) << BEST
            | u64::from(entry.score as u16);
        if let Some(slot) = self.bucket(key).iter().min_by_key(worth) {
            slot.store(word, Relaxed);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_comes_back_for_its_own_key_only() {
        let mut memory = Memory::default();
        let key = 0xDEAD_BEEF_0000_0042;
        let table = memory.prepare(0);
        for bound in [Bound::Exact, Bound::AtLeast, Bound::AtMost] {
            let entry = Entry { score: -29_990, depth: 127, bound, best: 63 };
            table.put(key, entry);
            assert_eq!(table.get(key), Some(entry));
        }
        assert_eq!(table.get(key ^ 1 << 50), None);
        assert_eq!(table.get(7), None);
    }
}
