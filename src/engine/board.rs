//! The board: which disc is in each cell, and whether the game has been won or drawn.

use super::{Cell, Color, Column, Line, bits};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This side made four in a row.
    Win(Color),
    /// The board is full and neither side has four in a row.
    Draw,
}

/// The discs of a game, finished or not, without the order in which they were played.
///
/// ```
/// use fourfall::engine::{Cell, Color, Game};
///
/// let board = "443".parse::<Game>()?.board();
/// let reds = Cell::all().filter(|&cell| board.get(cell) == Some(Color::Red));
/// assert_eq!(reds.map(|cell| cell.to_string()).collect::<Vec<_>>(), ["c1", "d1"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    discs: [u64; 2],
}

impl Board {
    /// The colour of the disc in a cell, or `None` if the cell is empty.
    pub fn get(self, cell: Cell) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.bits(color) & cell.bit() != 0)
    }

    /// The number of discs.
    pub const fn disc_count(self) -> usize {
        self.occupied().count_ones() as usize
    }

    /// The lowest empty cell of a column, or `None` if it is full.
    ///
    /// ```
    /// # use fourfall::engine::{Column, Game};
    /// let board = "44".parse::<Game>()?.board();
    /// assert_eq!(board.landing(Column::CENTRE).map(|cell| cell.row()), Some(3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn landing(self, column: Column) -> Option<Cell> {
        Cell::iter_bits(bits::playable(self.occupied()) & column.bits()).next()
    }

    /// How many of a line's cells hold this side's discs.
    ///
    /// ```
    /// # use fourfall::engine::{Color, Game, Line};
    /// let board = "11223".parse::<Game>()?.board();
    /// let fullest = Line::ALL.into_iter().map(|line| board.discs_in(line, Color::Red)).max();
    /// assert_eq!(fullest, Some(3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn discs_in(self, line: Line, color: Color) -> u32 {
        (self.bits(color) & line.bits()).count_ones()
    }

    /// The result, or `None` if the game isn't over.
    pub fn outcome(self) -> Option<Outcome> {
        let last = !Color::after(self.disc_count());
        if bits::has_four(self.bits(last)) {
            Some(Outcome::Win(last))
        } else {
            (self.occupied() == bits::BOARD).then_some(Outcome::Draw)
        }
    }

    /// Every cell of every completed line.
    ///
    /// ```
    /// # use fourfall::engine::Game;
    /// let board = "1212121".parse::<Game>()?.board();
    /// assert!(board.winning_cells().map(|cell| cell.to_string()).eq(["a1", "a2", "a3", "a4"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn winning_cells(self) -> impl Iterator<Item = Cell> {
        Cell::iter_bits(self.complete_lines().fold(0, |cells, line| cells | line.bits()))
    }

    pub(crate) fn complete_lines(self) -> impl Iterator<Item = Line> {
        let is_complete =
            move |line: &Line| Color::ALL.iter().any(|&color| self.discs_in(*line, color) == 4);
        Line::ALL.into_iter().filter(is_complete)
    }

    /// This side's threats: the empty cells that would complete a line, whether or not they are
    /// playable yet.
    pub(crate) fn threats(self, color: Color) -> impl Iterator<Item = Cell> {
        let threes = Line::ALL.into_iter().filter(|&line| self.discs_in(line, color) == 3);
        Cell::iter_bits(threes.fold(0, |cells, line| cells | line.bits()) & !self.occupied())
    }

    /// Whether `cell` is one of `color`'s [`threats`](Self::threats).
    pub(crate) fn has_threat(self, color: Color, cell: Cell) -> bool {
        self.threats(color).any(|threat| threat == cell)
    }

    /// The board flipped from left to right.
    pub(super) fn mirrored(self) -> Self {
        Self { discs: self.discs.map(bits::mirror) }
    }

    pub(super) const fn bits(self, color: Color) -> u64 {
        self.discs[color as usize]
    }

    pub(super) const fn occupied(self) -> u64 {
        self.discs[0] | self.discs[1]
    }

    pub(super) const fn with_disc(mut self, cell: Cell, color: Color) -> Self {
        self.discs[color as usize] |= cell.bit();
        self
    }
}
