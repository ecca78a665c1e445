//! Works out a board's orientation by trying each cell order and keeping those that give a legal
//! board.

use super::{
    Legend, MAX_EXTRA_FIELDS,
    grid::{BoardResult, CellOrder, Grid, OrientationSet},
    symbols,
};
use crate::engine::{Cell, diagram::DiagramError};
use crate::formats::parser::{Ambiguity, ParseError};

/// A board as written, before its orientation is resolved.
pub struct RawBoard {
    /// One grid for each candidate orientation, with the default first. Never empty.
    pub grids: Vec<Grid>,
    pub legend: Option<Legend>,
}

impl RawBoard {
    /// Builds a grid for each order and each run of 42 consecutive cells in `symbols`. `None` if
    /// there is no such run.
    pub fn new<S: Copy + Into<Option<char>>>(symbols: &[S], orders: &[CellOrder]) -> Option<Self> {
        let cells = |run: &[S]| run.iter().map(|&symbol| symbol.into()).collect::<Option<_>>();
        let runs = || symbols.windows(Cell::COUNT).zip(0..=MAX_EXTRA_FIELDS);
        let grids = orders.iter().flat_map(|&order| {
            runs().filter_map(move |(run, start)| Some(Grid::new(cells(run)?, order, start)))
        });
        Some(Self { grids: grids.collect(), legend: None }).filter(|new| !new.grids.is_empty())
    }

    pub fn from_fields(fields: &[&str], orders: &[CellOrder]) -> Result<Self, ParseError> {
        let symbols: Vec<_> = fields.iter().map(|field| symbols::from_field(field)).collect();
        let bad = symbols.iter().position(Option::is_none).map_or("", |at| fields[at]);
        // A spreadsheet error such as #N/A is a damaged cell, not an extra field.
        let is_error = bad.starts_with('#') && bad.contains(char::is_alphabetic);
        let board = Self::new(&symbols, orders).filter(|_| !is_error);
        board.ok_or_else(|| ParseError::NotACell(bad.chars().take(12).collect()))
    }

    /// Keeps only the default orientation, unless discs would float in it. For notations that have
    /// a conventional orientation.
    pub fn preferring_default(mut self) -> Self {
        self.grids.truncate(if self.grids[0].obeys_gravity() { 1 } else { usize::MAX });
        self
    }

    /// The orientations in which this board is illegal. Empty if it is illegal in all of them,
    /// since that is no evidence for any.
    pub fn ruled_out(&self) -> OrientationSet {
        let illegal = self.grids.iter().filter(|grid| grid.to_game(self.legend, None).is_err());
        let bits: OrientationSet = illegal.map(Grid::orientation_bit).sum();
        if bits.count_ones() < self.grids.len() as u32 { bits } else { 0 }
    }

    /// Chooses an orientation and finds a game that reaches the board. `ruled_out` comes from the
    /// text's other boards. If it excludes every grid, the text mixes orders, so every order is
    /// tried from the first field.
    pub fn to_game(&self, first_player: Option<char>, ruled_out: OrientationSet) -> BoardResult {
        let is_allowed = |grid: &Grid| grid.orientation_bit() & ruled_out == 0;
        let is_mixed = !self.grids.iter().any(is_allowed);
        let grids =
            self.grids.iter().filter(|grid| is_allowed(grid) || (is_mixed && grid.start == 0));
        let results: Vec<_> =
            grids.map(|grid| (grid.order, grid.to_game(self.legend, first_player))).collect();
        let mut legal =
            results.iter().filter_map(|(order, result)| Some((*order, result.clone().ok()?)));
        let Some((order, (game, palette, ambiguity))) = legal.next() else {
            let floats = |result: &_| {
                matches!(result, Err(ParseError::ImpossibleBoard(_, DiagramError::Floating(_))))
            };
            let likeliest = results.into_iter().map(|(_, result)| result).min_by_key(floats);
            // No grid to try means that a damaged first cell was taken for an extra field.
            return likeliest.unwrap_or(Err(ParseError::CellCount(Cell::COUNT - 1)));
        };
        match legal.map(|(_, (other, ..))| other).find(|other| other.board() != game.board()) {
            None => Ok((game, palette, ambiguity)),
            Some(_) if order != self.grids[0].order => Err(ParseError::AmbiguousOrientation),
            Some(other) => Ok((game, palette, Some(Ambiguity::Orientation(other)))),
        }
    }
}
