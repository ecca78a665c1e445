//! The solver, which finds the exact score of any position. `docs/solver.md` explains the search
//! and the opening book.
//!
//! To follow a solve, read `narrowing.rs` (the outer loop) and then `search.rs` (the recursion).
//! Long jobs take a node limit and can be resumed, so that a worker can run them in short slices.

mod analysis;
mod best_line;
pub(crate) mod book;
#[cfg(feature = "cli")]
pub(crate) mod book_builder;
mod children;
mod defences;
#[cfg(feature = "cli")]
pub(crate) mod fit;
mod follow_up;
mod line_occupancy;
mod narrowing;
pub(super) mod node;
mod ordering;
mod search;
mod table;
#[cfg(test)]
mod tests;

use std::fmt;

pub(crate) use analysis::Analysis;
pub(crate) use best_line::BestLine;
pub use book::Book;
pub(crate) use defences::LongestDefences;
use narrowing::Narrowing;
use search::NullWindowSearch;
pub use table::OutOfMemory;
use table::TranspositionTable;

use super::{Column, Forecast, Outcome, Position, Score};

/// The opening book covers every position with up to this many discs.
pub(crate) const BOOK_DISCS: usize = book::COMPLETE_DISCS as usize;

const UNLIMITED_SEARCH_FINISHES: &str = "a search with no limit does not give up";

/// A solver that finds exact scores. It caches results in a transposition table, so related
/// positions solve faster.
///
/// ```
/// use fourfall::engine::{Book, Game, Solver};
///
/// let mut solver = Solver::new(Solver::DEFAULT_TABLE)?.with_book(Book::built_in());
/// let position = "4455".parse::<Game>()?.position()?;
/// assert_eq!(solver.solve(position).get(), 18);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    table: TranspositionTable,
    book: Book,
    nodes: u64,
}

impl Solver {
    /// A good size for the transposition table, in bytes.
    pub const DEFAULT_TABLE: usize = 64 << 20;

    /// Creates a solver with no opening book and a table of this many bytes (at least 64 KiB).
    ///
    /// # Errors
    /// If the table can't be allocated.
    pub fn new(table_bytes: usize) -> Result<Self, OutOfMemory> {
        Ok(Self { table: TranspositionTable::new(table_bytes)?, book: Book::default(), nodes: 0 })
    }

    /// Adds an opening book. Without a book, the first few moves take seconds to solve.
    #[must_use]
    pub fn with_book(self, book: Book) -> Self {
        Self { book, ..self }
    }

    /// Creates a solver with the default table size, halving it up to five times if memory is
    /// short.
    #[cfg(feature = "solver-worker")]
    pub(crate) fn with_largest_table() -> Result<Self, OutOfMemory> {
        let mut sizes = (0..6).map(|halvings| Self::DEFAULT_TABLE >> halvings);
        sizes.find_map(|bytes| Self::new(bytes).ok()).ok_or(OutOfMemory)
    }

    #[cfg(feature = "solver-worker")]
    pub(crate) fn set_book(&mut self, book: Book) {
        self.book = book;
    }

    /// Returns the position's exact score for the side to move.
    ///
    /// ```
    /// # use fourfall::engine::{Book, Game, Score, Solver};
    /// let mut solver = Solver::new(Solver::DEFAULT_TABLE)?.with_book(Book::built_in());
    /// // Starting at the edge loses, so Yellow, who is now to move, wins.
    /// assert!(solver.solve("1".parse::<Game>()?.position()?) > Score::DRAW);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&mut self, position: Position) -> Score {
        Score::new(self.exact_score(Narrowing::for_position(position)))
    }

    /// Returns the outcome with best play. This is faster than finding the exact score.
    pub(crate) fn outcome(&mut self, position: Position) -> Outcome {
        let mut narrowing = Narrowing::for_position(position);
        let sign = self.with_search(u64::MAX, |search| narrowing.finish_within(-1..=1, search));
        Forecast::from_score(position, Score::new(sign.expect(UNLIMITED_SEARCH_FINISHES))).outcome()
    }

    /// Returns each column's score for the side to move, left to right. A full column is `None`.
    ///
    /// ```
    /// use fourfall::engine::{Book, Game, Solver};
    ///
    /// let mut solver = Solver::new(Solver::DEFAULT_TABLE)?.with_book(Book::built_in());
    /// let scores = solver.analyze(Game::new().position()?).into_iter().flatten();
    /// assert_eq!(scores.map(|score| score.get()).collect::<Vec<_>>(), [-2, -1, 0, 1, 0, -1, -2]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn analyze(&mut self, position: Position) -> [Option<Score>; 7] {
        self.finish_analysis(Analysis::exact(position)).by_column().0
    }

    /// The number of positions searched so far. The count is the same on every machine.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Clears the transposition table.
    pub fn forget(&mut self) {
        self.table.clear();
    }

    /// Runs `analysis` until it scores one more column or reaches the node limit.
    pub(crate) fn advance(
        &mut self,
        analysis: &mut Analysis,
        node_limit: u64,
    ) -> Option<(Column, Score)> {
        self.with_search(node_limit, |search| analysis.advance(search))
    }

    pub(super) fn finish_analysis(&mut self, mut analysis: Analysis) -> Analysis {
        while !analysis.is_finished() {
            self.advance(&mut analysis, u64::MAX);
        }
        analysis
    }

    fn exact_score(&mut self, mut narrowing: Narrowing) -> i32 {
        self.with_search(u64::MAX, |search| narrowing.finish(search))
            .expect(UNLIMITED_SEARCH_FINISHES)
    }

    /// Calls `run` with a new search, and adds the nodes it visits to the solver's total.
    fn with_search<T>(
        &mut self,
        node_limit: u64,
        run: impl FnOnce(&mut NullWindowSearch) -> T,
    ) -> T {
        let mut search = NullWindowSearch::new(&self.table, &self.book, node_limit);
        let result = run(&mut search);
        self.nodes += search.nodes;
        result
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { book, nodes, .. } = self;
        f.debug_struct("Solver").field("book", book).field("nodes", nodes).finish_non_exhaustive()
    }
}
