//! Deterministic random numbers: the same seed gives the same numbers on every machine.

use super::Position;

/// Scrambles a number, so that neighbouring inputs give unrelated outputs (SplitMix64's mixer).
pub const fn scramble(input: u64) -> u64 {
    let mut z = input.wrapping_add(0x9E37_79B9_7F4A_7C15);
    z = (z ^ (z >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    z ^ (z >> 31)
}

/// A small seeded random number generator.
pub struct Rng(u64);

impl Rng {
    pub const fn new(seed: u64) -> Self {
        Self(scramble(seed))
    }

    /// A generator seeded by the position too, so the same move after an undo gets the same
    /// numbers.
    pub const fn for_position(position: Position, seed: u64) -> Self {
        Self::new(scramble(seed) ^ position.key())
    }

    /// A random number in `0..bound`, or 0 if `bound` is 0.
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = scramble(self.0);
        ((u128::from(self.0) * bound as u128) >> 64) as usize
    }

    /// A random item, or `None` if there are no items.
    pub fn pick<T>(&mut self, items: impl Iterator<Item = T>) -> Option<T> {
        let items: Vec<_> = items.collect();
        let index = self.below(items.len());
        items.into_iter().nth(index)
    }
}
