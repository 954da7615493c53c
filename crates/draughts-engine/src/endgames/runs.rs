//! Wins, draws and losses packed as runs, which can be read without unpacking.
//!
//! Impossible positions and those with a capture are never looked up, so they join whichever run
//! suits. The bytes are the start of each span's runs, in four bytes, and then the runs, in one.

use rayon::prelude::*;

use super::army::set_bits;
use super::solver::Solved;

/// Runs start afresh every so many words of a matrix, so a look-up reads few of them.
const SPAN_WORDS: usize = 32;
const SPAN: usize = SPAN_WORDS * 64;

/// A byte is one of this many lengths for each of the three results.
const CODES: usize = 85;

/// Every short length, and then ever sparser ones up to a whole span.
const LENGTHS: [u16; 256] = {
    let mut lengths = [SPAN as u16; 256];
    let mut code = 0;
    let mut length = 1;
    while code < CODES - 1 {
        lengths[code] = length;
        lengths[code + CODES] = length;
        lengths[code + 2 * CODES] = length;
        length += if code < 47 { 1 } else { length / 9 };
        code += 1;
    }
    lengths
};

/// Packs a table.
pub(super) fn pack(solved: &Solved) -> Vec<u8> {
    let [quiet, lost, won] = [&solved.quiet, &solved.decided[0], &solved.decided[1]]
        .map(|matrix| matrix.words.par_chunks(SPAN_WORDS));
    let spans: Vec<_> = (quiet, lost, won).into_par_iter().map(pack_span).collect();
    let mut bytes = Vec::new();
    let mut start = 4 * spans.len();
    for span in &spans {
        bytes.extend((start as u32).to_le_bytes());
        start += span.len();
    }
    spans.iter().for_each(|span| bytes.extend_from_slice(span));
    bytes
}

fn pack_span((quiet, lost, won): (&[u64], &[u64], &[u64])) -> Vec<u8> {
    let mut runs = Vec::new();
    let mut covered = 0;
    // Covers a result's last slot, and as much as it may before the next result's first.
    let mut cover = |(result, last): (usize, usize), limit: usize| {
        while covered <= last {
            let room = if limit == SPAN { SPAN } else { limit - covered };
            let code = LENGTHS[..CODES].partition_point(|&length| usize::from(length) <= room) - 1;
            runs.push((result * CODES + code) as u8);
            covered += usize::from(LENGTHS[code]);
        }
    };
    let mut current = None;
    for (word, &slots) in quiet.iter().enumerate() {
        for bit in set_bits(slots) {
            let result = (1 + (won[word] >> bit & 1) - (lost[word] >> bit & 1)) as usize;
            let slot = word * 64 + bit;
            if let Some(ended) = current.replace((result, slot)).filter(|old| old.0 != result) {
                cover(ended, slot);
            }
        }
    }
    current.into_iter().for_each(|last| cover(last, SPAN));
    runs
}

/// The result in a quiet position's slot: -1 for a loss, 0 for a draw and 1 for a win.
#[inline]
pub(super) fn look_up(bytes: &[u8], slot: usize) -> Option<i32> {
    let start = u32::from_le_bytes(*bytes.get(slot / SPAN * 4..)?.first_chunk()?);
    let mut covered = 0;
    let run = bytes.get(start as usize..)?.iter().find(|&&run| {
        covered += usize::from(LENGTHS[usize::from(run)]);
        covered > slot % SPAN
    })?;
    Some(i32::from(*run) / CODES as i32 - 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lengths_rise_from_one_to_a_whole_span() {
        assert!(LENGTHS[..CODES].is_sorted_by(|shorter, longer| shorter < longer));
        assert_eq!((LENGTHS[0], usize::from(LENGTHS[CODES - 1])), (1, SPAN));
    }
}
