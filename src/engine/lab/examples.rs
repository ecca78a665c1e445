//! Positions worth a look in the lab. Tests check what each title claims.

pub struct Example {
    pub title: &'static str,
    pub moves: &'static str,
    pub depth: u8,
}

pub const NEEDS_FIVE: Example =
    Example { title: "Three plies fail, five succeed", moves: "5655434136", depth: 3 };
pub const BEYOND_FIVE: Example =
    Example { title: "Three and five both fail", moves: "3416444464", depth: 5 };
/// The best of 400 random openings with no forced move.
pub const PRUNES_MOST: Example = Example { title: "Pruning saves most", moves: "5134", depth: 7 };
pub const ALL: [Example; 3] = [NEEDS_FIVE, BEYOND_FIVE, PRUNES_MOST];
