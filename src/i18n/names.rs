//! The localised names of seats, colours and cells, which can also be arguments of other messages.

use super::{
    argument::{ArgValue, Series},
    t,
};
use crate::engine::{Cell, Color, Opponent, Seat};

/// The name of an opponent, as the player sees it.
pub fn seat_name(seat: Seat) -> &'static str {
    match seat {
        Seat::Human => t!(seat_human),
        Seat::Computer(Opponent::Classic) => t!(seat_classic),
        Seat::Computer(Opponent::Easy) => t!(seat_easy),
        Seat::Computer(Opponent::Hard) => t!(seat_hard),
        Seat::Computer(Opponent::Expert) => t!(seat_expert),
        Seat::Computer(Opponent::Perfect) => t!(seat_perfect),
        Seat::Computer(Opponent::Level1) => t!(seat_level_1),
        Seat::Computer(Opponent::Level2) => t!(seat_level_2),
        Seat::Computer(Opponent::Level3) => t!(seat_level_3),
        Seat::Computer(Opponent::Level4) => t!(seat_level_4),
        Seat::Computer(Opponent::Level5) => t!(seat_level_5),
        Seat::Computer(Opponent::Level6) => t!(seat_level_6),
        Seat::Computer(Opponent::Level7) => t!(seat_level_7),
        Seat::Computer(Opponent::Level8) => t!(seat_level_8),
        Seat::Computer(Opponent::Level9) => t!(seat_level_9),
        Seat::Computer(Opponent::Level10) => t!(seat_level_10),
    }
}

/// A seat's name for use in a list. A level's label includes its number.
pub fn seat_label(seat: Seat) -> String {
    let level = seat.opponent().and_then(Opponent::level);
    level.map_or(seat_name(seat).into(), |number| t!(seat_with_level, opponent = seat, number))
}

/// A one-line description of how a seat plays.
pub fn seat_description(seat: Seat) -> &'static str {
    match seat {
        Seat::Human => t!(seat_description_human),
        Seat::Computer(Opponent::Classic) => t!(seat_description_classic),
        Seat::Computer(Opponent::Easy) => t!(seat_description_easy),
        Seat::Computer(Opponent::Hard) => t!(seat_description_hard),
        Seat::Computer(Opponent::Expert) => t!(seat_description_expert),
        Seat::Computer(Opponent::Perfect) => t!(seat_description_perfect),
        Seat::Computer(Opponent::Level1) => t!(seat_description_level_1),
        Seat::Computer(Opponent::Level2) => t!(seat_description_level_2),
        Seat::Computer(Opponent::Level3) => t!(seat_description_level_3),
        Seat::Computer(Opponent::Level4) => t!(seat_description_level_4),
        Seat::Computer(Opponent::Level5) => t!(seat_description_level_5),
        Seat::Computer(Opponent::Level6) => t!(seat_description_level_6),
        Seat::Computer(Opponent::Level7) => t!(seat_description_level_7),
        Seat::Computer(Opponent::Level8) => t!(seat_description_level_8),
        Seat::Computer(Opponent::Level9) => t!(seat_description_level_9),
        Seat::Computer(Opponent::Level10) => t!(seat_description_level_10),
    }
}

pub fn color_name(color: Color) -> &'static str {
    match color {
        Color::Red => t!(color_red),
        Color::Yellow => t!(color_yellow),
    }
}

/// A cell's column and row in words, for a list. Where a sighted player reads the text, point at a
/// mark on the board instead.
pub fn cell_name(cell: Cell) -> String {
    t!(cell_name, column = cell.column(), row = cell.row())
}

pub fn cell_names(cells: impl IntoIterator<Item = Cell>) -> Series {
    cells.into_iter().map(cell_name).collect()
}

impl From<Seat> for ArgValue {
    fn from(seat: Seat) -> Self {
        Self::Text(seat_name(seat).into())
    }
}

impl From<Color> for ArgValue {
    fn from(color: Color) -> Self {
        Self::Case { key: color.name(), text: color_name(color).into() }
    }
}

/// A person's name between Unicode bidi isolates, which stop a name in another writing direction
/// from reordering its sentence.
pub fn isolated(name: impl std::fmt::Display) -> String {
    format!("\u{2068}{name}\u{2069}")
}
