//! Positions worth a look in the lab. Tests check what each name claims.

pub struct Example {
    pub moves: &'static str,
    pub depth: u8,
}

/// Three plies fail, and five succeed.
pub const NEEDS_FIVE: Example = Example { moves: "5655434136", depth: 3 };
pub const BEYOND_FIVE: Example = Example { moves: "3416444464", depth: 5 };
/// The best of 400 random openings with no forced move.
pub const PRUNES_MOST: Example = Example { moves: "5134", depth: 7 };
/// What the lab opens on: the search finds a double threat that Classic misses.
pub const FIRST: Example = Example { moves: "4455", depth: 3 };
