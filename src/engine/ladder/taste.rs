//! How a character judges a board at the end of its look ahead.

use super::{attention::Noticed, run::ByDirection};
use crate::engine::{Board, Color, Column, bits};

/// What a line of two discs, and one of three, count for before their weight.
const TWO: i32 = 2;
const THREE: i32 = 5;

#[derive(Clone, Copy)]
pub struct Taste {
    /// The weight of its own twos and threes. 10 is ordinary.
    pub own: ByDirection,
    /// The weight of the other side's.
    pub other: ByDirection,
    /// The worth of a [trap](traps), to either side.
    pub trap: i32,
    /// The worth of a disc in the middle column, to either side.
    pub centre: i32,
}

impl Taste {
    pub fn judge(&self, board: Board, me: Color, noticed: &Noticed) -> i32 {
        let (my_lines, my_traps) = weigh(board, me, self.own, noticed);
        let (their_lines, their_traps) = weigh(board, !me, self.other, noticed);
        // The lower of two traps in a column springs first.
        let traps = lead(my_traps & !above(their_traps), their_traps & !above(my_traps));
        let centre = Column::CENTRE.bits();
        let centre = lead(board.bits(me) & centre, board.bits(!me) & centre);
        my_lines - their_lines + self.trap * traps + self.centre * centre
    }
}

/// The threats that can wait. As the board fills, Red gets the odd rows and Yellow the even ones.
pub fn traps(board: Board, side: Color, threats: u64) -> u64 {
    let rows = match side {
        Color::Red => bits::ODD_ROWS,
        Color::Yellow => bits::EVEN_ROWS,
    };
    threats & rows & !board.occupied() & !bits::playable(board.occupied())
}

/// The worth of one side's twos and threes, and its traps.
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

/// Every cell that is higher up a column than one of these.
fn above(cells: u64) -> u64 {
    let mut higher = 0;
    for _ in 0..5 {
        higher = ((cells | higher) << 1) & bits::BOARD;
    }
    higher
}
