//! The transposition table, shared between threads without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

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
    pub depth: u8,
    pub bound: Bound,
    /// The best move's place in the order of generation.
    pub best: u8,
}

/// One word a position: the top of its key, then its entry. A single word cannot be torn.
pub(crate) struct Table(Vec<AtomicU64>);

const ENTRY_BITS: u32 = 32;

impl Table {
    /// A table sized for a search of so many nodes, up to 16 MiB.
    pub fn for_nodes(nodes: u64) -> Self {
        let slots = (nodes / 4).clamp(1 << 10, 1 << 21).next_power_of_two();
        Self((0..slots).map(|_| AtomicU64::new(0)).collect())
    }

    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.0[key as usize & (self.0.len() - 1)]
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        let word = self.slot(key).load(Relaxed);
        if word >> ENTRY_BITS != key >> ENTRY_BITS {
            return None;
        }
        let bound = match word >> 24 & 3 {
            1 => Bound::Exact,
            2 => Bound::AtLeast,
            3 => Bound::AtMost,
            _ => return None,
        };
        let (depth, best) = ((word >> 26 & 63) as u8, (word >> 16) as u8);
        Some(Entry { score: word as i16, depth, bound, best })
    }

    pub fn put(&self, key: u64, entry: Entry) {
        let packed = u64::from(entry.score as u16)
            | u64::from(entry.best) << 16
            | (entry.bound as u64 + 1) << 24
            | u64::from(entry.depth.min(63)) << 26;
        self.slot(key).store(key >> ENTRY_BITS << ENTRY_BITS | packed, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_comes_back_for_its_own_key_only() {
        let (table, key) = (Table::for_nodes(0), 0xDEAD_BEEF_0000_0042);
        for bound in [Bound::Exact, Bound::AtLeast, Bound::AtMost] {
            let entry = Entry { score: -29_990, depth: 63, bound, best: 200 };
            table.put(key, entry);
            assert_eq!(table.get(key), Some(entry));
        }
        assert_eq!(table.get(key ^ 1 << 50), None);
        assert_eq!(table.get(7), None);
    }
}
