//! Example positions for the lab page. Tests check what each name claims.

/// A position, and the search depth to show it at.
pub struct LabExample {
    pub moves: &'static str,
    pub depth: u8,
}

/// A three-ply search picks a move that worsens the outcome here, and a five-ply search doesn't.
pub const NEEDS_FIVE_PLIES: LabExample = LabExample { moves: "5655434136", depth: 3 };
/// Even a five-ply search picks a move that worsens the outcome here.
pub const BEYOND_FIVE_PLIES: LabExample = LabExample { moves: "3416444464", depth: 5 };
/// The position where pruning saved most, among 400 random openings with no forced move.
pub const PRUNES_MOST: LabExample = LabExample { moves: "5134", depth: 7 };
/// The position that the lab starts on. The search finds a double threat that Classic misses.
pub const INITIAL: LabExample = LabExample { moves: "4455", depth: 3 };
