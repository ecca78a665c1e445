//! Converts a board's symbols, in one orientation, to a game that reaches that board.

use super::{Legend, LegendRole, MAX_EXTRA_FIELDS, symbols};
use crate::engine::{Cell, Color, Column, Game, Palette, diagram::Diagram};
use crate::formats::parser::{Ambiguity, ParseError};

pub const ROWS: usize = Cell::ROWS as usize;
pub const COLUMNS: usize = Column::ALL.len();

/// An order in which a text may list the cells: by rows or by columns, from the top (`Down`) or
/// from the bottom (`Up`). Columns always run from left to right.
#[derive(Clone, Copy, PartialEq)]
pub enum CellOrder {
    RowsDown,
    RowsUp,
    ColumnsUp,
    ColumnsDown,
}

impl CellOrder {
    /// Every order. In each of these lists, the default comes first.
    pub const ANY: &[Self] = &[Self::RowsDown, Self::RowsUp, Self::ColumnsUp, Self::ColumnsDown];
    /// Every order, starting with the order of the UCI Connect-4 data set.
    pub const UCI: &[Self] = &[Self::ColumnsUp, Self::ColumnsDown, Self::RowsDown, Self::RowsUp];
    pub const BY_ROWS: &[Self] = &[Self::RowsDown, Self::RowsUp];
    pub const BY_COLUMNS: &[Self] = &[Self::ColumnsUp, Self::ColumnsDown];
}

/// A bit set of orientations. An orientation is a [`CellOrder`] together with the index of the
/// field at which the cells start.
pub type OrientationSet = u16;
/// A game that reaches a board, with its palette and any ambiguity.
pub type BoardResult = Result<(Game, Palette, Option<Ambiguity>), ParseError>;

/// The 42 symbols of a board, in one candidate orientation.
pub struct Grid {
    symbols: Vec<char>,
    pub order: CellOrder,
    /// How many fields came before the first cell.
    pub start: usize,
}

/// Red's symbol and Yellow's. `None` for a side that has no discs.
type SideSymbols = [Option<char>; 2];

impl Grid {
    pub fn new(symbols: Vec<char>, order: CellOrder, start: usize) -> Self {
        let mut grid = Self { symbols, order, start };
        let tinted: Vec<_> =
            grid.symbols.iter().copied().filter_map(symbols::decode_tint).collect();
        // With x and o, b means blank, unless there are too many o's for them to be discs.
        let has_blanks = grid.symbols.iter().all(|&symbol| matches!(symbol, 'x' | 'o' | 'b'))
            && 2 * grid.count('o') <= Cell::COUNT;
        for symbol in &mut grid.symbols {
            // Terminal colours matter only if the same symbol appears in several colours.
            if let Some((disc, color)) = symbols::decode_tint(*symbol) {
                let has_other_color =
                    tinted.iter().any(|other| other.0 == disc && other.1 != color);
                *symbol = if has_other_color { color } else { disc };
            } else if has_blanks && *symbol == 'b' {
                *symbol = '.';
            }
        }
        grid
    }

    pub fn orientation_bit(&self) -> OrientationSet {
        1 << ((MAX_EXTRA_FIELDS + 1) * self.order as usize + self.start)
    }

    pub fn obeys_gravity(&self) -> bool {
        self.candidate_sides().into_iter().any(|sides| !self.diagram(sides).has_floating_discs())
    }

    /// The distinct symbols, starting with the most likely to mean an empty cell.
    pub fn distinct_symbols(&self) -> Vec<char> {
        let mut distinct = Vec::new();
        for &symbol in &self.symbols {
            if !distinct.contains(&symbol) {
                distinct.push(symbol);
            }
        }
        distinct.sort_by_cached_key(|&symbol| {
            (symbols::rank_as_empty(symbol), usize::MAX - self.count(symbol), symbol)
        });
        distinct
    }

    /// The column index of each disc, in ascending order.
    pub fn disc_columns(&self) -> Vec<usize> {
        let diagram =
            self.candidate_sides().first().map(|&sides| self.diagram(sides)).unwrap_or_default();
        diagram.discs().map(|(cell, _)| cell.column().index()).collect()
    }

    /// Finds a game that reaches this grid. `first_player` is the user's choice, and applies only
    /// if neither the disc counts nor the legend decide.
    pub fn to_game(&self, legend: Option<Legend>, first_player: Option<char>) -> BoardResult {
        let legends =
            [legend, first_player.map(|symbol| Legend { symbol, role: LegendRole::First })];
        let mut results =
            self.candidate_sides().into_iter().map(|sides| self.to_game_with(sides, legends));
        let first = results.next().ok_or(ParseError::TooManyColors)?;
        first.or_else(|error| results.find(Result::is_ok).unwrap_or(Err(error)))
    }

    /// The possible assignments of symbols to Red and Yellow, most likely first.
    fn candidate_sides(&self) -> Vec<SideSymbols> {
        let pairs = match self.distinct_symbols()[..] {
            [] | [_] => return vec![[None, None]],
            [a, b] if self.count(a) == self.count(b) && !symbols::is_surely_empty(a) => {
                vec![[Some(a), Some(b)]]
            }
            [_, disc] => vec![[Some(disc), None]],
            [empty, b, c] if symbols::is_surely_empty(empty) => vec![[Some(b), Some(c)]],
            [a, b, c] => [[b, c], [a, c], [a, b]].map(|pair| pair.map(Some)).into(),
            _ => Vec::new(),
        };
        let is_red = |a, b| symbols::rank_as_red(a) <= symbols::rank_as_red(b);
        pairs.into_iter().map(|[a, b]| if is_red(a, b) { [a, b] } else { [b, a] }).collect()
    }

    /// `legends` holds the text's own legend, then the user's choice of first player.
    fn to_game_with(&self, sides: SideSymbols, legends: [Option<Legend>; 2]) -> BoardResult {
        let diagram = self.diagram(sides);
        let [stated, requested] = legends.map(|legend| {
            let Legend { symbol, role } = legend?;
            let is_named = |color: &Color| {
                sides[*color as usize].is_some_and(|side| symbols::are_alike(side, symbol))
            };
            Some(role.palette(Color::ALL.into_iter().find(is_named)?, diagram.disc_count()))
        });
        let known = diagram.color_ahead().map(Palette::from_first_color).or(stated).or(requested);
        let palette = known.unwrap_or_else(|| diagram.likely_palette());
        let impossible = |cause| ParseError::ImpossibleBoard(diagram, cause);
        let game = diagram.find_game(palette).map_err(impossible)?;
        let alternative = || {
            let game = diagram.find_game(palette.swapped()).ok()?;
            Some(Ambiguity::FirstPlayer { symbol: sides[!palette.first_color() as usize]?, game })
        };
        // Programs often leave the side to move unchanged when a game ends.
        let disagrees = stated.is_some_and(|stated| stated != palette) && game.outcome().is_none();
        let mismatch = disagrees.then_some(Ambiguity::LegendMismatch);
        Ok((game, palette, if known.is_none() { alternative() } else { mismatch }))
    }

    fn diagram(&self, sides: SideSymbols) -> Diagram {
        let disc = |(index, &symbol): (usize, &char)| {
            let color =
                Color::ALL.into_iter().find(|&side| sides[side as usize] == Some(symbol))?;
            let (column, row) = match self.order {
                CellOrder::RowsDown => (index % COLUMNS, ROWS - index / COLUMNS),
                CellOrder::RowsUp => (index % COLUMNS, 1 + index / COLUMNS),
                CellOrder::ColumnsUp => (index / ROWS, 1 + index % ROWS),
                CellOrder::ColumnsDown => (index / ROWS, ROWS - index % ROWS),
            };
            Some((Cell::new(Column::ALL[column], row as u8)?, color))
        };
        self.symbols.iter().enumerate().filter_map(disc).collect()
    }

    fn count(&self, symbol: char) -> usize {
        self.symbols.iter().filter(|&&other| other == symbol).count()
    }
}
