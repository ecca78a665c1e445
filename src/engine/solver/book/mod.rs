//! The opening book: the score of every position of up to ten discs.
//!
//! ```text
//!   bytes 0-7     "fourfall"
//!   byte  8       the format's version
//!   bytes 9-16    a checksum of the rest, little-endian
//!   the rest      one byte for each rank (see `rank.rs`): the score plus 32, or 0 where there is none
//! ```

mod rank;
#[cfg(all(test, feature = "cli"))]
mod tests;

use std::{borrow::Cow, fmt};

use rank::Ranks;

use super::node::{Node, each};
use crate::engine::random::scramble;

pub const MOST_DISCS: i32 = 10;

const MAGIC: &[u8; 8] = b"fourfall";
const VERSION: u8 = 1;
const HEADER: usize = MAGIC.len() + 1 + 8;
const DRAW: i32 = 32;

/// Scores of opening positions, which a [`Solver`](super::Solver) need not search.
///
/// A book may have gaps, and the default one is empty. That makes answers slower, never different.
#[derive(Clone, Default)]
pub struct Book {
    ranks: Ranks,
    scores: Cow<'static, [u8]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadBook {
    #[error("it is not an opening book")]
    Foreign,
    #[error("it is in format {0}, and this version reads format {VERSION}")]
    Version(u8),
    #[error("it is damaged: its checksum does not match")]
    Damaged,
}

/// The file that `fourfall book` made.
static BOOK_FILE: &[u8] = include_bytes!("../../../../data/book.bin");

impl Book {
    /// The book that comes with the crate. Using it adds 1.4 MB to a program.
    pub fn built_in() -> Self {
        Self::read(BOOK_FILE.into()).unwrap_or_default()
    }

    pub(crate) fn read(file: Cow<'static, [u8]>) -> Result<Self, BadBook> {
        let (&version, rest) =
            file.strip_prefix(MAGIC).and_then(<[u8]>::split_first).ok_or(BadBook::Foreign)?;
        if version != VERSION {
            return Err(BadBook::Version(version));
        }
        let ranks = Ranks::new();
        let (&sum, scores) = rest.split_first_chunk().ok_or(BadBook::Damaged)?;
        if scores.len() != ranks.count() || u64::from_le_bytes(sum) != checksum(scores) {
            return Err(BadBook::Damaged);
        }
        let scores = match file {
            Cow::Borrowed(file) => file[HEADER..].into(),
            Cow::Owned(mut file) => file.split_off(HEADER).into(),
        };
        Ok(Self { ranks, scores })
    }

    #[inline(always)]
    pub(super) fn get(&self, node: &Node) -> Option<i32> {
        if node.discs > MOST_DISCS {
            return None;
        }
        let stored = *self.scores.get(self.ranks.of(node)?)?;
        (stored != 0).then(|| i32::from(stored) - DRAW)
    }

    /// The least that a position just past the book can score. Any of the other side's top discs may have
    /// been the last move, and no move is worth more than the position that it is made in.
    pub(super) fn floor(&self, node: &Node) -> Option<i32> {
        if node.discs != MOST_DISCS + 1 {
            return None;
        }
        let theirs = node.mine ^ node.occupied;
        let before = |cell| self.get(&Node::new(theirs ^ cell, node.occupied ^ cell));
        each(theirs & !(node.occupied >> 1)).filter_map(before).map(|score| -score).max()
    }
}

/// For a [`Draft`](super::draft::Draft).
#[cfg(feature = "cli")]
impl Book {
    /// Gives an empty book a place for every score.
    pub(super) fn make_room(&mut self) {
        self.ranks = Ranks::new();
        self.scores.to_mut().resize(self.ranks.count(), 0);
    }

    /// False if the position has no place in a book.
    pub(super) fn set(&mut self, node: &Node, score: i32) -> bool {
        let Some(rank) = self.ranks.of(node) else { return false };
        self.scores.to_mut()[rank] = (score + DRAW) as u8;
        true
    }

    pub(super) fn file(&self) -> Vec<u8> {
        [&MAGIC[..], &[VERSION], &checksum(&self.scores).to_le_bytes(), &self.scores].concat()
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Book")
            .field("positions", &self.scores.iter().filter(|&&score| score != 0).count())
            .finish()
    }
}

fn checksum(scores: &[u8]) -> u64 {
    let word = |bytes: &[u8]| bytes.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte));
    scores.chunks(8).fold(0, |sum, bytes| scramble(sum ^ word(bytes)))
}
