//! Sets of cells as bits of a `u64`: one byte a column.
//!
//! ```text
//!        7 15 23 31 39 47 55   always clear, so that no line
//!        6 14 22 30 38 46 54   runs on into the next column
//!      +---------------------+
//!    6 | 5 13 21 29 37 45 53 |
//!    5 | 4 12 20 28 36 44 52 |
//!    4 | 3 11 19 27 35 43 51 |
//!    3 | 2 10 18 26 34 42 50 |
//!    2 | 1  9 17 25 33 41 49 |
//!    1 | 0  8 16 24 32 40 48 |
//!      +---------------------+
//!        a  b  c  d  e  f  g
//! ```

/// The distance between a cell's bit and that of the cell to its right.
pub const STRIDE: u32 = 8;
/// The bottom row.
pub const BOTTOM: u64 = 0x0001_0101_0101_0101;
/// The bit just above each column.
pub const CEILING: u64 = BOTTOM << 6;
/// The leftmost column.
pub const FIRST_COLUMN: u64 = 0b11_1111;
/// All 42 cells.
pub const BOARD: u64 = BOTTOM * FIRST_COLUMN;
/// Rows 1, 3 and 5.
pub const ODD_ROWS: u64 = BOTTOM * 0b01_0101;
/// Rows 2, 4 and 6.
pub const EVEN_ROWS: u64 = BOTTOM * 0b10_1010;
/// The step to the next cell of a line: up, across, and the two diagonals.
pub const DIRECTIONS: [u32; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];

/// The cell on which a disc would land, in every column that has room.
#[inline(always)]
pub const fn playable(occupied: u64) -> u64 {
    (occupied + BOTTOM) & BOARD
}

/// In each column, the cells under the lowest of these: all six where there is none.
#[inline(always)]
pub const fn below(cells: u64) -> u64 {
    let stops = cells | CEILING;
    (stops - BOTTOM) & !stops
}

/// The cells under one cell, in its column.
pub const fn under(cell: u64) -> u64 {
    cell - (1 << (cell.trailing_zeros() / STRIDE * STRIDE))
}

/// The first cell of every four in a row that runs in one direction.
#[inline(always)]
pub const fn fours(discs: u64, step: u32) -> u64 {
    let pairs = discs & (discs >> step);
    pairs & (pairs >> (2 * step))
}

/// Whether `discs` holds four in a row.
#[inline(always)]
pub fn has_four(discs: u64) -> bool {
    DIRECTIONS.into_iter().fold(0, |all, step| all | fours(discs, step)) != 0
}

/// A number that no other position has: a mark on top of each column, and under it the mover's discs.
#[inline(always)]
pub const fn key(mover_discs: u64, occupied: u64) -> u64 {
    mover_discs + occupied + BOTTOM
}

/// With one byte a column, reversing the bytes reverses the columns.
#[inline(always)]
pub const fn mirror(cells: u64) -> u64 {
    cells.swap_bytes() >> STRIDE
}
