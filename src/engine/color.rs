//! The two sides, Red and Yellow.

use std::{fmt, ops::Not};

use serde::{Deserialize, Serialize};

/// A side. Red moves first, and `!color` is the other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Color {
    /// The side that moves first.
    Red,
    /// The side that moves second.
    Yellow,
}

impl Color {
    /// Both sides, in the order in which they move.
    pub const ALL: [Self; 2] = [Self::Red, Self::Yellow];

    /// The side whose turn it is after this many moves.
    pub const fn after(moves: usize) -> Self {
        Self::ALL[moves % 2]
    }

    /// The lowercase name that is used in files, URLs and CSS classes.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Yellow => "yellow",
        }
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|color| color.name() == name)
    }
}

impl Not for Color {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Red => Self::Yellow,
            Self::Yellow => Self::Red,
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Red => "Red",
            Self::Yellow => "Yellow",
        })
    }
}
