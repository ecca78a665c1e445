//! A four that one side is trying to make. It is the simplest way to show a plan on the board.

use crate::engine::{Board, Cell, Color, Line};

/// A line of four, and the side that wants to complete it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub side: Color,
    pub four: Line,
}

impl Target {
    /// The lines through `cell` in which `side` has at least `discs` discs and the opponent has
    /// none.
    pub fn through(
        board: Board,
        cell: Cell,
        side: Color,
        discs: u32,
    ) -> impl Iterator<Item = Self> {
        let targets = Line::through(cell).map(move |four| Self { side, four });
        targets.filter(move |target| target.is_open(board) && target.discs(board) >= discs)
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.four.contains(cell)
    }

    /// Whether the opponent has no disc in the line.
    pub fn is_open(self, board: Board) -> bool {
        board.discs_in(self.four, !self.side) == 0
    }

    pub fn discs(self, board: Board) -> u32 {
        board.discs_in(self.four, self.side)
    }

    /// The line's empty cells.
    pub fn needs(self, board: Board) -> Vec<Cell> {
        Cell::iter_bits(self.four.bits() & !board.occupied()).collect()
    }
}

/// The number of lines through `cell` that one side or the other could still complete.
pub fn open_lines(board: Board, cell: Cell) -> usize {
    let is_open =
        |&four: &Line| Color::ALL.iter().any(|&side| Target { side, four }.is_open(board));
    Line::through(cell).filter(is_open).count()
}
