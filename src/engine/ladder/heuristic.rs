//! The heuristic evaluation that a character uses at the leaves of its search.

use super::{
    attention::NoticedLines,
    line_set::{ByDirection, LineSet, per_step},
};
use crate::engine::{Board, Color, Column, bits};

/// The base values of a line with two discs and a line with three, before weighting.
const TWO_VALUE: i32 = 2;
const THREE_VALUE: i32 = 5;

/// A character's evaluation weights.
#[derive(Clone, Copy)]
pub struct Heuristic {
    /// The weight of the character's own twos and threes. 10 is typical.
    pub own: ByDirection,
    /// The weight of the opponent's twos and threes.
    pub opponent: ByDirection,
    /// The value of a [trap](traps), for either side.
    pub trap: i32,
    /// The value of a disc in the middle column, for either side.
    pub centre: i32,
}

impl Heuristic {
    pub fn evaluate(&self, board: Board, me: Color, noticed: &NoticedLines) -> i32 {
        let (my_lines, my_traps) = score_side(board, me, self.own, noticed.lines(me));
        let (their_lines, their_traps) = score_side(board, !me, self.opponent, noticed.lines(!me));
        // A trap doesn't count if the other side has one lower in the same column, which is reached
        // first.
        let my_first_traps = my_traps & !cells_above(their_traps);
        let their_first_traps = their_traps & !cells_above(my_traps);
        let traps = count_difference(my_first_traps, their_first_traps);
        let centre = Column::CENTRE.bits();
        let centre = count_difference(board.bits(me) & centre, board.bits(!me) & centre);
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
fn score_side(board: Board, side: Color, weights: ByDirection, sets: &[LineSet; 4]) -> (i32, u64) {
    let (mut value, mut threats) = (0, 0);
    for (lines, weight) in sets.iter().zip(per_step(weights)) {
        let (twos, threes) = lines.twos_and_threes(board, side);
        value += i32::from(weight) * (TWO_VALUE * twos.count() + THREE_VALUE * threes.count());
        threats |= threes.cells();
    }
    (value, traps(board, side, threats))
}

fn count_difference(mine: u64, theirs: u64) -> i32 {
    mine.count_ones() as i32 - theirs.count_ones() as i32
}

/// Every cell that is above one of `cells` in the same column.
fn cells_above(cells: u64) -> u64 {
    let mut higher = 0;
    for _ in 0..5 {
        higher = ((cells | higher) << 1) & bits::BOARD;
    }
    higher
}
