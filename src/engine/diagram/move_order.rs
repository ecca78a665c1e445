//! Finds an order of alternating moves that produces a diagram.

use super::Diagram;
use crate::engine::{Cell, Column, Game, bits};

/// A depth-first search for a move order.
///
/// The column heights identify each intermediate board, and are packed into an index. No board is
/// visited twice, so the search visits at most 7⁷ boards.
pub struct MoveOrderSearch {
    /// The target diagram, with the first player's discs as Red.
    goal: Diagram,
    /// The amount that a disc in each column adds to a board's index.
    strides: [usize; 7],
    /// A bitset of board indices.
    visited: Vec<u64>,
    /// The cells of the fullest board that was reached.
    pub fullest: u64,
}

impl MoveOrderSearch {
    pub fn new(goal: Diagram) -> Self {
        let mut boards = 1;
        let strides = Column::ALL.map(|column| {
            let heights = (goal.occupied() & column.bits()).count_ones() as usize + 1;
            boards *= heights;
            boards / heights
        });
        Self { goal, strides, visited: vec![0; boards.div_ceil(64)], fullest: 0 }
    }

    /// Extends `game`, whose board has this `index`, until it reaches the goal.
    pub fn complete(&mut self, game: Game, index: usize) -> Option<Game> {
        let occupied = game.board().occupied();
        if occupied == self.goal.occupied() {
            return Some(game);
        }
        if occupied.count_ones() > self.fullest.count_ones() {
            self.fullest = occupied;
        }
        let open = bits::playable(occupied) & self.goal.bits(game.side_to_move());
        let mut next =
            Column::CENTRE_ORDER.map(|column| Cell::iter_bits(open & column.bits()).next());
        // Try the lowest cells first. People fill a board that way, and it seldom leads to a dead
        // end.
        next.sort_by_key(|cell| cell.map(Cell::row));
        next.into_iter().flatten().find_map(|cell| {
            let index = index + self.strides[cell.column().index()];
            if !self.mark_visited(index) {
                return None;
            }
            self.complete(game.with_move(cell.column())?, index)
        })
    }

    /// Returns whether this is the first visit.
    fn mark_visited(&mut self, index: usize) -> bool {
        let (word, bit) = (&mut self.visited[index / 64], 1 << (index % 64));
        let is_first = *word & bit == 0;
        *word |= bit;
        is_first
    }
}
