//! Bitboards: sets of cells stored as the bits of a `u64`, with one byte per column.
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
/// The bit distance between neighbouring cells of a line: up, across, and the two diagonals.
pub const DIRECTIONS: [u32; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];

/// The cell where a disc would land, in every column that isn't full.
#[inline(always)]
pub const fn playable(occupied: u64) -> u64 {
    (occupied + BOTTOM) & BOARD
}

/// The cells below the lowest of `cells` in each column. A column with none of `cells` is included
/// whole.
#[inline(always)]
pub const fn below_lowest(cells: u64) -> u64 {
    let stops = cells | CEILING;
    (stops - BOTTOM) & !stops
}

/// The cells below a single cell, in the same column.
pub const fn under_cell(cell: u64) -> u64 {
    cell - (1 << (cell.trailing_zeros() / STRIDE * STRIDE))
}

/// The first cell of every four in a row in `discs`, in the direction `step`.
#[inline(always)]
pub const fn four_starts(discs: u64, step: u32) -> u64 {
    let pairs = discs & (discs >> step);
    pairs & (pairs >> (2 * step))
}

/// Whether `discs` holds four in a row.
#[inline(always)]
pub fn has_four(discs: u64) -> bool {
    DIRECTIONS.into_iter().fold(0, |all, step| all | four_starts(discs, step)) != 0
}

/// A unique key for a position. Each column holds the discs of the side to move, and a marker bit
/// just above the column's top disc.
#[inline(always)]
pub const fn key(mover_discs: u64, occupied: u64) -> u64 {
    mover_discs + occupied + BOTTOM
}

/// Flips a set of cells from left to right. Each column is a byte, so this is a byte swap.
#[inline(always)]
pub const fn mirror(cells: u64) -> u64 {
    cells.swap_bytes() >> STRIDE
}
