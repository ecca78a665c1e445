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
/// What the lab opens on: two columns lose at once, and the others differ.
pub const FIRST: Example = Example { moves: "33447575", depth: 3 };
