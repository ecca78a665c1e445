//! The parameters of each level, from 1 to 10. After changing them, run `scripts/bench ladder` to
//! measure the ratings again.

use super::{Character, attention::Attention, habit::Habit, run::ByDirection, taste::Taste};

/// Plays beside the other side, and rarely blocks.
pub const PIP: Character = Character {
    solver_plies: None,
    plies: 2,
    attention: Attention { own: ByDirection::new(16, 10, 5), other: ByDirection::new(32, 4, 2) },
    taste: Taste { own: ByDirection::all(2), other: ByDirection::all(0), trap: 0, centre: 0 },
    habit: Habit::Beside,
    pull: 60,
    whim: 20,
};

/// Builds towers, and misses diagonals.
pub const STAX: Character = Character {
    solver_plies: None,
    plies: 2,
    attention: Attention { own: ByDirection::new(50, 20, 3), other: ByDirection::new(34, 30, 2) },
    taste: Taste {
        own: ByDirection::new(10, 3, 0),
        other: ByDirection::new(3, 3, 0),
        trap: 0,
        centre: 0,
    },
    habit: Habit::Towers,
    pull: 50,
    whim: 20,
};

/// Races along rows, and ignores the other side's plans.
pub const DASH: Character = Character {
    solver_plies: None,
    plies: 2,
    attention: Attention { own: ByDirection::new(75, 80, 35), other: ByDirection::new(60, 55, 30) },
    taste: Taste {
        own: ByDirection::new(3, 12, 3),
        other: ByDirection::all(0),
        trap: 0,
        centre: 0,
    },
    habit: Habit::Rows,
    pull: 40,
    whim: 20,
};

/// Blocks first, and builds later.
pub const BRICK: Character = Character {
    solver_plies: None,
    plies: 2,
    attention: Attention { own: ByDirection::new(72, 50, 20), other: ByDirection::new(72, 58, 25) },
    taste: Taste { own: ByDirection::all(2), other: ByDirection::all(10), trap: 0, centre: 0 },
    habit: Habit::Blocking,
    pull: 40,
    whim: 20,
};

/// Likes to play on top of the other side's discs.
pub const ECHO: Character = Character {
    solver_plies: None,
    plies: 3,
    attention: Attention { own: ByDirection::new(90, 85, 65), other: ByDirection::new(88, 82, 55) },
    taste: Taste { own: ByDirection::all(10), other: ByDirection::all(10), trap: 0, centre: 0 },
    habit: Habit::OnTop,
    pull: 70,
    whim: 60,
};

/// Loves diagonals.
pub const ZIGGY: Character = Character {
    solver_plies: None,
    plies: 4,
    attention: Attention { own: ByDirection::new(96, 92, 94), other: ByDirection::new(95, 92, 88) },
    taste: Taste {
        own: ByDirection::new(5, 6, 16),
        other: ByDirection::new(6, 8, 12),
        trap: 0,
        centre: 0,
    },
    habit: Habit::Diagonals,
    pull: 50,
    whim: 100,
};

/// Makes threat after threat.
pub const SPARK: Character = Character {
    solver_plies: None,
    plies: 4,
    attention: Attention {
        own: ByDirection::new(100, 99, 97),
        other: ByDirection::new(99, 98, 94),
    },
    taste: Taste { own: ByDirection::all(10), other: ByDirection::all(10), trap: 0, centre: 10 },
    habit: Habit::Threats,
    pull: 60,
    whim: 20,
};

/// Sets slow traps, and waits.
pub const MOSS: Character = Character {
    solver_plies: None,
    plies: 6,
    attention: Attention {
        own: ByDirection::new(100, 99, 98),
        other: ByDirection::new(100, 98, 96),
    },
    taste: Taste {
        own: ByDirection::new(5, 10, 10),
        other: ByDirection::new(5, 10, 10),
        trap: 100,
        centre: 10,
    },
    habit: Habit::Traps,
    pull: 120,
    whim: 40,
};

/// Sees far, and fights for the centre.
pub const VECTOR: Character = Character {
    solver_plies: Some(18),
    plies: 4,
    attention: Attention::FULL,
    taste: Taste {
        own: ByDirection::new(5, 10, 10),
        other: ByDirection::new(5, 10, 10),
        trap: 40,
        centre: 40,
    },
    habit: Habit::Centre,
    pull: 50,
    whim: 70,
};

/// Slips only in the opening.
pub const ZENITH: Character = Character {
    solver_plies: Some(24),
    plies: 4,
    attention: Attention::FULL,
    taste: Taste {
        own: ByDirection::new(5, 10, 10),
        other: ByDirection::new(5, 10, 10),
        trap: 40,
        centre: 10,
    },
    habit: Habit::Traps,
    pull: 0,
    whim: 30,
};
