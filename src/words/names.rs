//! The names that stand inside other messages.

use super::{argument::Value, t};
use crate::engine::{Color, Opponent, Seat};

/// What the player chooses to play against.
pub fn seat_name(seat: Seat) -> &'static str {
    match seat {
        Seat::Human => t!(seat_human),
        Seat::Computer(Opponent::Classic) => t!(seat_classic),
        Seat::Computer(Opponent::Easy) => t!(seat_easy),
        Seat::Computer(Opponent::Hard) => t!(seat_hard),
        Seat::Computer(Opponent::Expert) => t!(seat_expert),
        Seat::Computer(Opponent::Perfect) => t!(seat_perfect),
    }
}

pub fn color_name(color: Color) -> &'static str {
    match color {
        Color::Red => t!(color_red),
        Color::Yellow => t!(color_yellow),
    }
}

impl From<Seat> for Value {
    fn from(seat: Seat) -> Self {
        Self::Text(seat_name(seat).into())
    }
}

impl From<Color> for Value {
    fn from(color: Color) -> Self {
        Self::Case { key: color.name(), text: color_name(color) }
    }
}
