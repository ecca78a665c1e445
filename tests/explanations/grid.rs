//! An independent implementation of the rules. It shares no code with the engine, and is fast
//! enough to try every defence.

use serde_json::Value;

/// A cell's column and row, both counted from 0.
pub type Coord = (usize, usize);
pub const SIDES: [&str; 2] = ["red", "yellow"];

/// A board whose cells hold a side's index in [`SIDES`].
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Grid {
    cells: [[Option<u8>; 6]; 7],
    pub discs: usize,
}

/// Parses a move string, such as `"4455"` or `"start"`, into column indices.
pub fn parse_columns(digits: &Value) -> Vec<usize> {
    let digits = digits.as_str().unwrap().trim_start_matches("start");
    digits.bytes().map(|digit| usize::from(digit - b'1')).collect()
}

/// Parses an array of cell names, such as `["a1", "g1"]`.
pub fn parse_cells(names: &Value) -> Vec<Coord> {
    let cell = |name: &[u8]| (usize::from(name[0] - b'a'), usize::from(name[1] - b'1'));
    names.as_array().unwrap().iter().map(|name| cell(name.as_str().unwrap().as_bytes())).collect()
}

/// Parses the `four` field of `json`, and asserts that its cells are four in a row.
pub fn parse_four(json: &Value) -> Vec<Coord> {
    let four = parse_cells(&json["four"]);
    let others = four[1..].iter().fold(Grid::default(), |grid, &cell| grid.with(cell, 0));
    assert!(four.len() == 4 && others.wins(four[0], 0), "{json}");
    four
}

impl Grid {
    /// Plays a move in each of these columns.
    pub fn after_columns(self, columns: &[usize]) -> Self {
        columns.iter().fold(self, |grid, &x| grid.after(grid.landing(x).unwrap()))
    }

    /// How many of these cells hold a disc of `side`.
    pub fn count(&self, cells: &[Coord], side: u8) -> usize {
        cells.iter().filter(|&&cell| self.get(cell) == Some(side)).count()
    }

    pub fn to_move(self) -> u8 {
        (self.discs % 2) as u8
    }

    pub fn get(&self, (x, y): Coord) -> Option<u8> {
        self.cells[x][y]
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = Coord> {
        (0..7).flat_map(|x| (0..6).map(move |y| (x, y))).filter(|&cell| self.get(cell).is_none())
    }

    pub fn landing(&self, x: usize) -> Option<Coord> {
        Some((x, self.cells[x].iter().position(Option::is_none)?))
    }

    pub fn playable(&self) -> impl Iterator<Item = Coord> {
        (0..7).filter_map(|x| self.landing(x))
    }

    /// Sets a cell, ignoring gravity and turn order.
    pub fn with(mut self, (x, y): Coord, side: u8) -> Self {
        self.cells[x][y] = Some(side);
        self
    }

    /// Plays the next move on this cell, which must be playable.
    pub fn after(self, cell: Coord) -> Self {
        assert_eq!(self.landing(cell.0), Some(cell));
        Self { discs: self.discs + 1, ..self.with(cell, self.to_move()) }
    }

    /// Whether a disc of `side` on this cell would make four.
    pub fn wins(&self, (x, y): Coord, side: u8) -> bool {
        let count = |dx: isize, dy: isize| {
            let at = |step: isize| {
                *self
                    .cells
                    .get(x.checked_add_signed(dx * step)?)?
                    .get(y.checked_add_signed(dy * step)?)?
            };
            (1..4).take_while(|&step| at(step) == Some(side)).count()
        };
        [(1, 0), (0, 1), (1, 1), (1, -1)]
            .into_iter()
            .any(|(dx, dy)| count(dx, dy) + count(-dx, -dy) >= 3)
    }

    pub fn playable_wins(&self, side: u8) -> Vec<Coord> {
        self.playable().filter(|&cell| self.wins(cell, side)).collect()
    }
}
