//! The heuristic evaluation that a character uses at the leaves of its search.

use super::{attention::Noticed, run::ByDirection};
use crate::engine::{Board, Color, Column, bits};

/// The base values of a line with two discs and a line with three, before weighting.
const TWO: i32 = 2;
const THREE: i32 = 5;

/// A character's evaluation weights.
#[derive(Clone, Copy)]
pub struct Taste {
    /// The weight of the character's own twos and threes. 10 is typical.
    pub own: ByDirection,
    /// The weight of the opponent's twos and threes.
    pub other: ByDirection,
    /// The value of a [trap](traps), for either side.
    pub trap: i32,
    /// The value of a disc in the middle column, for either side.
    pub centre: i32,
}

impl Taste {
    pub fn judge(&self, board: Board, me: Color, noticed: &Noticed) -> i32 {
        let (my_lines, my_traps) = weigh(board, me, self.own, noticed);
        let (their_lines, their_traps) = weigh(board, !me, self.other, noticed);
        // A trap doesn't count if the other side has one lower in the same column, which is reached
        // first.
        let traps = lead(my_traps & !above(their_traps), their_traps & !above(my_traps));
        let centre = Column::CENTRE.bits();
        let centre = lead(board.bits(me) & centre, board.bits(!me) & centre);
        my_lines - their_lines + self.trap * traps + self.centre * centre
    }
}

/// The traps among `threats`. A trap is a threat that isn't playable yet and is on a row that the
/// side tends to get as the board fills: odd rows for Red, and even rows for Yellow.
pub fn traps(board: Board, side: Color, threats: u64) -> u64 {
    let rows = match side {
        Color::Red => bits::ODD_ROWS,
        Color::Yellow => bits::EVEN_ROWS,
    };
    threats & rows & !board.occupied() & !bits::playable(board.occupied())
}

/// The total value of one side's twos and threes, and a bitboard of its traps.
fn weigh(board: Board, side: Color, weights: ByDirection, noticed: &Noticed) -> (i32, u64) {
    let (mut value, mut threats) = (0, 0);
    for (lines, weight) in noticed.lines(side).iter().zip(weights.each()) {
        let (twos, threes) = lines.twos_and_threes(board, side);
        value += i32::from(weight) * (TWO * twos.count() + THREE * threes.count());
        threats |= threes.cells();
    }
    (value, traps(board, side, threats))
}

fn lead(mine: u64, theirs: u64) -> i32 {
    mine.count_ones() as i32 - theirs.count_ones() as i32
}

/// Every cell that is above one of `cells` in the same column.
fn above(cells: u64) -> u64 {
    let mut higher = 0;
    for _ in 0..5 {
        higher = ((cells | higher) << 1) & bits::BOARD;
    }
    higher
}
