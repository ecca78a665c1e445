//! The opening book and its file format. The book has the score of every position with up to 10
//! discs (the *complete layers*), and of the hardest positions with 11 to 14 (the *later scores*).
//!
//! ```text
//!   bytes 0-7     "fourfall"
//!   byte  8       the format's version
//!   bytes 9-16    a checksum of the rest, little-endian
//!   then          the complete layers, a byte per rank (`rank.rs`): score + 32, or 0 for none
//!   the rest      the later scores (`sparse.rs`); absent in version 1
//! ```

mod rank;
mod sparse;
#[cfg(all(test, feature = "cli"))]
mod tests;

use std::{borrow::Cow, fmt};

use rank::RankIndex;
use sparse::SparseScores;

use super::node::{SolverNode, each_cell};
use crate::engine::random::scramble;

/// Every position with up to this many discs has a byte in the book.
pub const COMPLETE_DISCS: i32 = 10;
/// No position in the book has more discs than this.
pub const MAX_DISCS: i32 = 14;

const MAGIC: &[u8; 8] = b"fourfall";
const VERSION: u8 = 2;
const HEADER_LEN: usize = MAGIC.len() + 1 + 8;
/// Added to each stored score, so that a zero byte can mean "no score".
const SCORE_OFFSET: i32 = 32;

/// An opening book: precomputed scores that a [`Solver`](super::Solver) looks up instead of
/// searching.
///
/// A book may have gaps, and the default book is empty. Gaps slow the solver down but never change
/// its results.
#[derive(Clone, Default)]
pub struct Book {
    ranks: RankIndex,
    /// Score bytes indexed by rank: the complete layers or, after `make_dense`, all layers.
    scores: Cow<'static, [u8]>,
    later: SparseScores,
}

/// An error from parsing a book file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BookError {
    #[error("it is not an opening book")]
    NotABook,
    #[error("it is in format {0}, and this version reads up to format {VERSION}")]
    UnsupportedVersion(u8),
    #[error("it is damaged: its checksum does not match")]
    Damaged,
}

/// The built-in book. `docs/solver.md` explains how to regenerate it.
static BOOK_FILE: &[u8] = include_bytes!("../../../../data/book.bin");

impl Book {
    /// The book that comes with the crate. Using it adds 2.2 MB to a program.
    pub fn built_in() -> Self {
        Self::from_bytes(BOOK_FILE.into()).unwrap_or_default()
    }

    pub(crate) fn from_bytes(file: Cow<'static, [u8]>) -> Result<Self, BookError> {
        let (&version, rest) =
            file.strip_prefix(MAGIC).and_then(<[u8]>::split_first).ok_or(BookError::NotABook)?;
        if !(1..=VERSION).contains(&version) {
            return Err(BookError::UnsupportedVersion(version));
        }
        let (&sum, body) = rest.split_first_chunk().ok_or(BookError::Damaged)?;
        let ranks = RankIndex::new();
        let dense_len = ranks.count(COMPLETE_DISCS);
        let is_intact = u64::from_le_bytes(sum) == checksum(body);
        let later = match body.get(dense_len..).filter(|_| is_intact) {
            Some([]) if version == 1 => Some(SparseScores::default()),
            Some(later) if version > 1 => {
                SparseScores::decode(later, dense_len..ranks.count(MAX_DISCS))
            }
            _ => None,
        };
        let later = later.ok_or(BookError::Damaged)?;
        let scores = match file {
            Cow::Borrowed(file) => file[HEADER_LEN..][..dense_len].into(),
            Cow::Owned(file) => file[HEADER_LEN..][..dense_len].to_vec().into(),
        };
        Ok(Self { ranks, scores, later })
    }

    #[inline(always)]
    pub(super) fn get(&self, node: &SolverNode) -> Option<i32> {
        if node.discs > MAX_DISCS { None } else { self.look_up(node) }
    }

    /// Not inlined, because the search rarely needs it and its hot loop should stay small.
    #[inline(never)]
    fn look_up(&self, node: &SolverNode) -> Option<i32> {
        let rank = self.ranks.rank(node)?;
        let stored = self.scores.get(rank).copied().or_else(|| self.later.get(rank))?;
        (stored != 0).then(|| i32::from(stored) - SCORE_OFFSET)
    }

    /// A lower bound on the score of a position past the complete layers, from its parents' scores.
    /// Any of the opponent's top discs could have been the last move, and no move scores more than
    /// the position it was played from.
    #[inline(always)]
    pub(super) fn lower_bound(&self, node: &SolverNode) -> Option<i32> {
        let may_have_parent = (COMPLETE_DISCS + 1..=MAX_DISCS + 1).contains(&node.discs);
        if may_have_parent { self.bound_from_parents(node) } else { None }
    }

    #[inline(never)]
    fn bound_from_parents(&self, node: &SolverNode) -> Option<i32> {
        let theirs = node.mine ^ node.occupied;
        let parent_score = |cell| self.get(&SolverNode::new(theirs ^ cell, node.occupied ^ cell));
        each_cell(theirs & !(node.occupied >> 1)).filter_map(parent_score).map(|score| -score).max()
    }
}

/// Editing and serialising, for [`BookBuilder`](super::book_builder::BookBuilder).
#[cfg(feature = "cli")]
impl Book {
    /// Expands `scores` to cover every rank, and moves the later scores into it.
    pub(super) fn make_dense(&mut self) {
        self.ranks = RankIndex::new();
        let scores = self.scores.to_mut();
        scores.resize(self.ranks.count(MAX_DISCS), 0);
        std::mem::take(&mut self.later).entries().for_each(|(rank, score)| scores[rank] = score);
    }

    /// A copy with the complete layers, and with later scores for only the given positions.
    pub(super) fn with_only_later(&self, later: &[SolverNode]) -> Self {
        let dense = self.scores.iter().take(self.ranks.count(COMPLETE_DISCS)).copied().collect();
        let mut book = Self { scores: dense, ..Self::default() };
        book.make_dense();
        for (node, score) in later.iter().filter_map(|node| Some((node, self.get(node)?))) {
            book.set(node, score);
        }
        book
    }

    /// Stores a score, after `make_dense`. Returns false if the position has too many discs.
    pub(super) fn set(&mut self, node: &SolverNode, score: i32) -> bool {
        let Some(rank) = self.ranks.rank(node) else { return false };
        self.scores.to_mut()[rank] = (score + SCORE_OFFSET) as u8;
        true
    }

    /// Serialises the book in the current format, after `make_dense`.
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let (dense, later) = self.scores.split_at(self.ranks.count(COMPLETE_DISCS));
        let body = [dense, &SparseScores::encode(later)].concat();
        [&MAGIC[..], &[VERSION], &checksum(&body).to_le_bytes(), &body].concat()
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let dense = self.scores.iter().filter(|&&score| score != 0).count();
        f.debug_struct("Book").field("positions", &(dense + self.later.entries().len())).finish()
    }
}

fn checksum(body: &[u8]) -> u64 {
    let word = |bytes: &[u8]| bytes.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte));
    body.chunks(8).fold(0, |sum, bytes| scramble(sum ^ word(bytes)))
}
