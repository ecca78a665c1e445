//! From the symbols of a board in one orientation to a game that reaches it.

use super::{Legend, Role, symbols};
use crate::{
    engine::{Cell, Color, Column, Game, Palette, diagram::Diagram},
    formats::parser::{Doubt, Problem},
};

/// An order in which a text may list the cells. Columns always run from left to right.
#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    RowsDown,
    RowsUp,
    ColumnsUp,
    ColumnsDown,
}

impl Order {
    pub const ANY: &[Self] = &[Self::RowsDown, Self::RowsUp, Self::ColumnsUp, Self::ColumnsDown];
    pub const UCI: &[Self] = &[Self::ColumnsUp, Self::ColumnsDown, Self::RowsDown, Self::RowsUp];
    pub const BY_ROWS: &[Self] = &[Self::RowsDown, Self::RowsUp];
    pub const BY_COLUMNS: &[Self] = &[Self::ColumnsUp, Self::ColumnsDown];
}

/// A set of orientations, as bits: one for each order and each field that the cells may start at.
pub type Orientations = u16;
pub type Reading = Result<(Game, Palette, Option<Doubt>), Problem>;

pub struct Grid {
    symbols: Vec<char>,
    pub order: Order,
    /// How many fields came before the first cell.
    pub start: usize,
}

/// Red's symbol and Yellow's, if they have any discs.
type Sides = [Option<char>; 2];

impl Grid {
    pub fn new(symbols: Vec<char>, order: Order, start: usize) -> Self {
        let mut grid = Self { symbols, order, start };
        let tinted: Vec<_> = grid.symbols.iter().copied().filter_map(symbols::untinted).collect();
        // Beside x and o, b is a blank, unless there are too many o's for them to be discs.
        let has_blanks = grid.symbols.iter().all(|&symbol| matches!(symbol, 'x' | 'o' | 'b'))
            && 2 * grid.count('o') <= Cell::COUNT;
        for symbol in &mut grid.symbols {
            // A terminal's colours count only where one disc comes in several.
            if let Some((disc, color)) = symbols::untinted(*symbol) {
                let has_other_color =
                    tinted.iter().any(|other| other.0 == disc && other.1 != color);
                *symbol = if has_other_color { color } else { disc };
            } else if has_blanks && *symbol == 'b' {
                *symbol = '.';
            }
        }
        grid
    }

    pub fn orientation(&self) -> Orientations {
        1 << (4 * self.order as usize + self.start)
    }

    pub fn obeys_gravity(&self) -> bool {
        self.guesses().into_iter().any(|sides| !self.diagram(sides).has_floating_discs())
    }

    /// The distinct symbols, from the one that is likeliest to be an empty cell.
    pub fn kinds(&self) -> Vec<char> {
        let mut distinct = Vec::new();
        for &symbol in &self.symbols {
            distinct.extend((!distinct.contains(&symbol)).then_some(symbol));
        }
        let rank = |&symbol: &char| {
            (symbols::rank_as_empty(symbol), usize::MAX - self.count(symbol), symbol)
        };
        distinct.sort_by_cached_key(rank);
        distinct
    }

    /// The column of each disc, from the left.
    pub fn columns(&self) -> Vec<usize> {
        let diagram = self.guesses().first().map(|&sides| self.diagram(sides)).unwrap_or_default();
        diagram.discs().map(|(cell, _)| cell.column().index()).collect()
    }

    /// `began` is the player's word, which counts only if the board and its legend leave that open.
    pub fn read(&self, legend: Option<Legend>, first_player: Option<char>) -> Reading {
        let legends = [legend, first_player.map(|symbol| Legend { symbol, role: Role::Began })];
        let mut results = self.guesses().into_iter().map(|sides| self.read_as(sides, legends));
        let first = results.next().ok_or(Problem::Colors)?;
        first.or_else(|error| results.find(Result::is_ok).unwrap_or(Err(error)))
    }

    /// Which of the symbols may be the discs, the likeliest first.
    fn guesses(&self) -> Vec<Sides> {
        let pairs = match self.kinds()[..] {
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

    fn read_as(&self, sides: Sides, legends: [Option<Legend>; 2]) -> Reading {
        let diagram = self.diagram(sides);
        let [stated, requested] = legends.map(|legend| {
            let Legend { symbol, role } = legend?;
            let is_named = |color: &Color| {
                sides[*color as usize].is_some_and(|side| symbols::are_alike(side, symbol))
            };
            Some(role.palette(Color::ALL.into_iter().find(is_named)?, diagram.disc_count()))
        });
        let known = diagram.leader().map(Palette::begun_by).or(stated).or(requested);
        let palette = known.unwrap_or_else(|| diagram.likely_palette());
        let game = diagram.game(palette).map_err(|flaw| Problem::Impossible(diagram, flaw))?;
        let alternative = || {
            let game = diagram.game(palette.swapped()).ok()?;
            Some(Doubt::Starter { symbol: sides[!palette.first() as usize]?, game })
        };
        // Programs leave the turn as it was when a game ends.
        let disagrees = stated.is_some_and(|stated| stated != palette) && game.outcome().is_none();
        let ambiguity =
            if known.is_none() { alternative() } else { disagrees.then_some(Doubt::Legend) };
        Ok((game, palette, ambiguity))
    }

    fn diagram(&self, sides: Sides) -> Diagram {
        let (width, height) = (Column::ALL.len(), usize::from(Cell::ROWS));
        let disc = |(index, &symbol): (usize, &char)| {
            let color =
                Color::ALL.into_iter().find(|&side| sides[side as usize] == Some(symbol))?;
            let (column, row) = match self.order {
                Order::RowsDown => (index % width, height - index / width),
                Order::RowsUp => (index % width, 1 + index / width),
                Order::ColumnsUp => (index / height, 1 + index % height),
                Order::ColumnsDown => (index / height, height - index % height),
            };
            Some((Cell::new(Column::ALL[column], row as u8)?, color))
        };
        self.symbols.iter().enumerate().filter_map(disc).collect()
    }

    fn count(&self, symbol: char) -> usize {
        self.symbols.iter().filter(|&&other| other == symbol).count()
    }
}
