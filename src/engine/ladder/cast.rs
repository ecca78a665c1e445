//! The characters, from level 1 up. After a change, `scripts/bench ladder` measures the ratings again.

use super::{Character, attention::Attention, habit::Habit, run::ByDirection, taste::Taste};

/// Plays beside the other side, and rarely blocks.
pub const PIP: Character = Character {
    solver_plies: None,
    plies: 2,
    attention: Attention { own: ByDirection::new(40, 30, 15), other: ByDirection::new(15, 10, 5) },
    taste: Taste { own: ByDirection::all(2), other: ByDirection::all(0), trap: 0, centre: 0 },
    habit: Habit::Beside,
    pull: 60,
    whim: 20,
};

/// Builds towers, and misses diagonals.
pub const STAX: Character = Character {
    solver_plies: None,
    plies: 2,
    attention: Attention { own: ByDirection::new(90, 60, 10), other: ByDirection::new(60, 40, 5) },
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
    attention: Attention { own: ByDirection::new(90, 90, 40), other: ByDirection::new(80, 70, 35) },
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
    attention: Attention { own: ByDirection::new(95, 90, 75), other: ByDirection::new(95, 90, 70) },
    taste: Taste { own: ByDirection::all(2), other: ByDirection::all(10), trap: 0, centre: 0 },
    habit: Habit::Blocking,
    pull: 40,
    whim: 20,
};

/// Likes to play on top of the other side's discs.
pub const ECHO: Character = Character {
    solver_plies: None,
    plies: 3,
    attention: Attention { own: ByDirection::new(98, 95, 85), other: ByDirection::new(95, 92, 75) },
    taste: Taste { own: ByDirection::all(10), other: ByDirection::all(10), trap: 0, centre: 0 },
    habit: Habit::OnTop,
    pull: 70,
    whim: 20,
};

/// Loves diagonals.
pub const ZIGGY: Character = Character {
    solver_plies: None,
    plies: 4,
    attention: Attention {
        own: ByDirection::new(100, 97, 95),
        other: ByDirection::new(98, 95, 92),
    },
    taste: Taste {
        own: ByDirection::new(5, 6, 16),
        other: ByDirection::new(6, 8, 12),
        trap: 0,
        centre: 0,
    },
    habit: Habit::Diagonals,
    pull: 40,
    whim: 20,
};

/// Makes threat after threat.
pub const SPARK: Character = Character {
    solver_plies: None,
    plies: 4,
    attention: Attention {
        own: ByDirection::new(100, 100, 98),
        other: ByDirection::new(100, 99, 96),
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
        own: ByDirection::new(100, 100, 99),
        other: ByDirection::new(100, 99, 97),
    },
    taste: Taste {
        own: ByDirection::new(5, 10, 10),
        other: ByDirection::new(5, 10, 10),
        trap: 100,
        centre: 10,
    },
    habit: Habit::Traps,
    pull: 30,
    whim: 20,
};

/// Sees far, and fights for the centre.
pub const VECTOR: Character = Character {
    solver_plies: Some(14),
    plies: 4,
    attention: Attention::FULL,
    taste: Taste {
        own: ByDirection::new(5, 10, 10),
        other: ByDirection::new(5, 10, 10),
        trap: 40,
        centre: 40,
    },
    habit: Habit::Centre,
    pull: 30,
    whim: 20,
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
