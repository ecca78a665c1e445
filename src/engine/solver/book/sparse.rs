//! Sparse storage for the book's later scores, where few ranks have a score.
//!
//! ```text
//!   4 bytes       the number of scores, little-endian
//!   a byte each   the scores, in rank order
//!   the rest      for each score, the number of ranks skipped before it, in LEB128
//! ```
//!
//! Scores and skips are stored separately because they compress better that way.

use std::ops::Range;

/// A map from rank to score byte, as parallel arrays sorted by rank.
#[derive(Clone, Default)]
pub struct SparseScores {
    ranks: Vec<u32>,
    scores: Vec<u8>,
}

impl SparseScores {
    /// Returns `None` if the bytes are truncated or too long, or if a rank is outside `range`.
    pub fn decode(bytes: &[u8], range: Range<usize>) -> Option<Self> {
        let (&count, rest) = bytes.split_first_chunk()?;
        let (scores, mut skips) = rest.split_at_checked(u32::from_le_bytes(count) as usize)?;
        let (mut ranks, mut next) = (Vec::with_capacity(scores.len()), range.start as u32);
        for _ in scores {
            let skipped;
            (skipped, skips) = postcard::take_from_bytes(skips).ok()?;
            let rank = next.checked_add(skipped).filter(|&rank| (rank as usize) < range.end)?;
            ranks.push(rank);
            next = rank + 1;
        }
        skips.is_empty().then(|| Self { ranks, scores: scores.into() })
    }

    pub fn get(&self, rank: usize) -> Option<u8> {
        Some(self.scores[self.ranks.binary_search(&(rank as u32)).ok()?])
    }

    pub fn entries(&self) -> impl ExactSizeIterator<Item = (usize, u8)> {
        self.ranks.iter().map(|&rank| rank as usize).zip(self.scores.iter().copied())
    }

    /// Encodes a slice that has one byte per rank, where 0 means no score.
    #[cfg(feature = "cli")]
    pub fn encode(dense: &[u8]) -> Vec<u8> {
        let scores: Vec<_> = dense.iter().copied().filter(|&score| score != 0).collect();
        let mut bytes = [&(scores.len() as u32).to_le_bytes()[..], &scores].concat();
        for gap in dense.split(|&score| score != 0).take(scores.len()) {
            bytes = postcard::to_extend(&(gap.len() as u32), bytes).expect("a vector can grow");
        }
        bytes
    }
}
