//! The parameters of each level, from 1 to 10. After changing them, run `scripts/bench ladder` to
//! measure the ratings again.
//!
//! Each array has one number per direction: `[vertical, horizontal, diagonal]`.

use super::{Character, attention::Attention, habit::Habit, heuristic::Heuristic};

/// Plays beside the other side, and rarely blocks.
pub const PIP: Character = Character {
    solver_plies: None,
    plies: 2,
    attention: Attention { own: [16, 10, 5], opponent: [32, 4, 2] },
    heuristic: Heuristic { own: [2; 3], opponent: [0; 3], trap: 0, centre: 0 },
    habit: Habit::Beside,
    habit_bonus: 60,
    noise: 20,
};

/// Builds towers, and misses diagonals.
pub const STAX: Character = Character {
    solver_plies: None,
    plies: 2,
    attention: Attention { own: [50, 20, 3], opponent: [34, 30, 2] },
    heuristic: Heuristic { own: [10, 3, 0], opponent: [3, 3, 0], trap: 0, centre: 0 },
    habit: Habit::Towers,
    habit_bonus: 50,
    noise: 20,
};

/// Races along rows, and ignores the other side's plans.
pub const DASH: Character = Character {
    solver_plies: None,
    plies: 2,
    attention: Attention { own: [75, 80, 35], opponent: [60, 55, 30] },
    heuristic: Heuristic { own: [3, 12, 3], opponent: [0; 3], trap: 0, centre: 0 },
    habit: Habit::Rows,
    habit_bonus: 40,
    noise: 20,
};

/// Blocks first, and builds later.
pub const BRICK: Character = Character {
    solver_plies: None,
    plies: 2,
    attention: Attention { own: [72, 50, 20], opponent: [72, 58, 25] },
    heuristic: Heuristic { own: [2; 3], opponent: [10; 3], trap: 0, centre: 0 },
    habit: Habit::Blocking,
    habit_bonus: 40,
    noise: 20,
};

/// Likes to play on top of the other side's discs.
pub const ECHO: Character = Character {
    solver_plies: None,
    plies: 3,
    attention: Attention { own: [90, 85, 65], opponent: [88, 82, 55] },
    heuristic: Heuristic { own: [10; 3], opponent: [10; 3], trap: 0, centre: 0 },
    habit: Habit::OnTop,
    habit_bonus: 70,
    noise: 60,
};

/// Loves diagonals.
pub const ZIGGY: Character = Character {
    solver_plies: None,
    plies: 4,
    attention: Attention { own: [96, 92, 94], opponent: [95, 92, 88] },
    heuristic: Heuristic { own: [5, 6, 16], opponent: [6, 8, 12], trap: 0, centre: 0 },
    habit: Habit::Diagonals,
    habit_bonus: 50,
    noise: 100,
};

/// Makes threat after threat.
pub const SPARK: Character = Character {
    solver_plies: None,
    plies: 4,
    attention: Attention { own: [100, 99, 97], opponent: [99, 98, 94] },
    heuristic: Heuristic { own: [10; 3], opponent: [10; 3], trap: 0, centre: 10 },
    habit: Habit::Threats,
    habit_bonus: 60,
    noise: 20,
};

/// Sets slow traps, and waits.
pub const MOSS: Character = Character {
    solver_plies: None,
    plies: 6,
    attention: Attention { own: [100, 99, 98], opponent: [100, 98, 96] },
    heuristic: Heuristic { own: [5, 10, 10], opponent: [5, 10, 10], trap: 100, centre: 10 },
    habit: Habit::Traps,
    habit_bonus: 120,
    noise: 40,
};

/// Sees far, and fights for the centre.
pub const VECTOR: Character = Character {
    solver_plies: Some(18),
    plies: 4,
    attention: Attention::FULL,
    heuristic: Heuristic { own: [5, 10, 10], opponent: [5, 10, 10], trap: 40, centre: 40 },
    habit: Habit::Centre,
    habit_bonus: 50,
    noise: 70,
};

/// Slips only in the opening.
pub const ZENITH: Character = Character {
    solver_plies: Some(24),
    plies: 4,
    attention: Attention::FULL,
    heuristic: Heuristic { own: [5, 10, 10], opponent: [5, 10, 10], trap: 40, centre: 10 },
    habit: Habit::Traps,
    habit_bonus: 0,
    noise: 30,
};
