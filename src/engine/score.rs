//! The solver's exact score for a position.

use std::{fmt, ops::Neg};

/// The value of a position for the side to move, with best play on both sides.
///
/// A draw is 0. A win is 22 minus the number of discs that the winner has played by the end, so a
/// quicker win scores higher. A loss is the negative of the opponent's win. The empty board scores
/// 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(i8);

impl Score {
    /// Neither side can force a win.
    pub const DRAW: Self = Self(0);

    pub(crate) const fn new(value: i32) -> Self {
        Self(value as i8)
    }

    /// The score as a number, from -18 to 18.
    pub const fn get(self) -> i32 {
        self.0 as i32
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
