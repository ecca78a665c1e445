//! From a picture of a board to a game that reaches it.

use std::collections::HashSet;

use super::Problem;
use crate::engine::{Board, Cell, Color, Column, Game};

/// Symbols for an empty cell, the surest first. Those from `0` on stand for discs too in some drawings.
const EMPTY: &str = "._-·•*+□◻◽▫⬜⬛◼◾▪0🟦◯○⚪⚫🔵obw";
/// Symbols that the first player usually has.
const FIRST: &str = "x1ra🔴🟥🟠🟧❌●⚫";

/// The symbol in each cell.
pub struct Picture(Vec<(Cell, char)>);

/// How many more boards the search for orders may visit. One board has fewer than this,
/// because a board part-way there is fixed by its columns' heights, and none is visited twice.
pub struct Budget(usize);

impl Budget {
    pub fn new() -> Self {
        Self(4_000_000)
    }
}

impl Picture {
    pub fn from_top(symbols: impl IntoIterator<Item = char>) -> Self {
        let cells = (1..=Cell::ROWS).rev().flat_map(|row| {
            Column::ALL.into_iter().filter_map(move |column| Cell::new(column, row))
        });
        let mut cells: Vec<_> = cells.zip(symbols).collect();
        cells.sort_unstable();
        Self(cells)
    }

    pub fn from_bottom_left(symbols: impl IntoIterator<Item = char>) -> Self {
        Self(Cell::all().zip(symbols).collect())
    }

    pub fn game(&self, budget: &mut Budget) -> Result<Game, Problem> {
        let mut symbols: Vec<_> = self.0.iter().map(|&(_, symbol)| symbol).collect();
        symbols.sort_by_key(|&symbol| {
            (EMPTY.find(symbol).unwrap_or(EMPTY.len()), usize::MAX - self.count(symbol), symbol)
        });
        symbols.dedup();
        let is_surely_empty =
            |symbol| EMPTY.find(symbol).is_some_and(|at| Some(at) <= EMPTY.find('0'));
        match symbols[..] {
            [_, _, _, _, ..] => Err(Problem::Colors),
            [one, _] if self.count(one) * 2 == Cell::COUNT && !is_surely_empty(one) => {
                self.game_of(&symbols, budget)
            }
            [empty, one, other] if !is_surely_empty(empty) => {
                self.game_of(&[one, other], budget).or_else(|problem| {
                    self.game_of(&[empty, other], budget)
                        .or_else(|_| self.game_of(&[empty, one], budget))
                        .or(Err(problem))
                })
            }
            _ => self.game_of(symbols.get(1..).unwrap_or_default(), budget),
        }
    }

    fn count(&self, symbol: char) -> usize {
        self.0.iter().filter(|&&(_, other)| other == symbol).count()
    }

    fn at(&self, cell: Cell) -> Option<char> {
        self.0.binary_search_by_key(&cell, |&(cell, _)| cell).ok().map(|index| self.0[index].1)
    }

    /// Takes these symbols, two at most, for the discs.
    fn game_of(&self, discs: &[char], budget: &mut Budget) -> Result<Game, Problem> {
        let is_disc = |cell| self.at(cell).is_some_and(|symbol| discs.contains(&symbol));
        if let Some(cell) = Cell::all()
            .filter(|&cell| !is_disc(cell))
            .find_map(|cell| cell.above().filter(|&above| is_disc(above)))
        {
            return Err(Problem::Floating(cell));
        }
        let mut sides = [0, 1].map(|index| discs.get(index).copied());
        let count = |side: Option<char>| side.map_or(0, |symbol| self.count(symbol));
        sides.sort_by_key(|&side| {
            (
                usize::MAX - count(side),
                side.and_then(|symbol| FIRST.find(symbol)).unwrap_or(FIRST.len()),
            )
        });
        let [more, fewer] = sides.map(count);
        if more > fewer + 1 {
            return Err(Problem::Counts(more, fewer));
        }
        // With equal numbers, either may have begun.
        let mut orders =
            [sides, [sides[1], sides[0]]].into_iter().take(if more == fewer { 2 } else { 1 });
        let found = orders.find_map(|sides| {
            Search { picture: self, sides, discs: more + fewer, seen: HashSet::new(), budget }
                .complete(Game::new())
        });
        found.ok_or(if budget.0 == 0 { Problem::TooManyBoards } else { Problem::Unreachable })
    }
}

struct Search<'a> {
    picture: &'a Picture,
    /// Red's symbol and Yellow's.
    sides: [Option<char>; 2],
    discs: usize,
    seen: HashSet<Board>,
    budget: &'a mut Budget,
}

impl Search<'_> {
    fn complete(&mut self, game: Game) -> Option<Game> {
        if game.moves().len() == self.discs {
            return Some(game);
        }
        if !self.seen.insert(game.board()) {
            return None;
        }
        self.budget.0 = self.budget.0.checked_sub(1)?;
        let symbol = self.sides[Color::after(game.moves().len()) as usize];
        // Lowest first, which is how people fill a board, and seldom leads to a dead end.
        let mut next: Vec<_> = Column::CENTRE_ORDER
            .into_iter()
            .filter_map(|column| game.board().landing(column))
            .collect();
        next.retain(|&cell| self.picture.at(cell) == symbol);
        next.sort_by_key(|cell| cell.row());
        next.into_iter().find_map(|cell| self.complete(game.then(cell.column())?))
    }
}
