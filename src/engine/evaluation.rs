//! The heuristic evaluation that minimax uses at its depth limit. It counts *opportunities*.
//!
//! A line with discs of only one colour can still be won by that colour. Each empty cell of such a
//! line is an opportunity, whether or not the cell is playable yet. The more discs the line has,
//! the more the opportunity is worth.

use serde::{Deserialize, Serialize};

use super::{Board, Cell, Color, Line};

/// The value of one opportunity, by the number of discs in its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weights {
    /// The empty cell in a line of three discs.
    pub three: i32,
    /// Each of the empty cells in a line of two discs.
    pub two: i32,
}

impl Weights {
    /// The weights that the opponents use. `docs/opponents.md` lists the matches that tuned them.
    pub const TUNED: Self = Self { three: 5, two: 1 };

    /// The value of each empty cell of a line, for the side that has `own` discs in the line.
    fn per_cell(self, own: u32, opponent: u32) -> i32 {
        match (own, opponent) {
            (3, 0) => self.three,
            (2, 0) => self.two,
            _ => 0,
        }
    }
}

/// The total value of `me`'s opportunities, minus the opponent's.
pub fn evaluate(board: Board, me: Color, weights: Weights) -> i32 {
    let balance = |&line| {
        let (mine, theirs) = (board.discs_in(line, me), board.discs_in(line, !me));
        let empty = (4 - mine - theirs) as i32;
        empty * (weights.per_cell(mine, theirs) - weights.per_cell(theirs, mine))
    };
    Line::ALL.iter().map(balance).sum()
}

/// One side's opportunities and their values, for the lab page to draw. A cell appears once for
/// each line that it counts in.
pub fn opportunities(
    board: Board,
    side: Color,
    weights: Weights,
) -> impl Iterator<Item = (Cell, i32)> {
    Line::ALL.into_iter().flat_map(move |line| {
        let value = weights.per_cell(board.discs_in(line, side), board.discs_in(line, !side));
        let counts = move |&cell: &Cell| value != 0 && board.get(cell).is_none();
        line.cells().filter(counts).map(move |cell| (cell, value))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Game;

    const THREE: i32 = Weights::TUNED.three;
    const TWO: i32 = Weights::TUNED.two;

    fn score_for_red(moves: &str) -> i32 {
        let board = moves.parse::<Game>().unwrap().board();
        let sum =
            |side| opportunities(board, side, Weights::TUNED).map(|(_, value)| value).sum::<i32>();
        let score = evaluate(board, Color::Red, Weights::TUNED);
        assert_eq!(sum(Color::Red) - sum(Color::Yellow), score);
        score
    }

    #[test]
    fn single_discs_score_nothing() {
        assert_eq!(score_for_red("41"), 0);
    }

    #[test]
    fn each_empty_cell_of_each_open_line_counts() {
        // Three horizontal lines contain both d1 and e1, and each has two empty cells.
        assert_eq!(score_for_red("445"), 3 * 2 * TWO);
    }

    #[test]
    fn a_line_with_both_colours_scores_nothing() {
        // Yellow's c1 leaves only d1 to g1.
        assert_eq!(score_for_red("435"), 2 * TWO);
    }

    #[test]
    fn the_opponents_opportunities_are_subtracted() {
        // Red has a1 to a4 with three discs and a2 to a5 with two. Yellow has g1 to g4 with two.
        assert_eq!(score_for_red("17171"), THREE + 2 * TWO - 2 * TWO);
    }

    #[test]
    fn a_cell_counts_before_it_can_be_played() {
        // Red has a three and a two on row 1. Yellow has the same on row 2, though d2 isn't
        // playable yet.
        assert_eq!(score_for_red("112233"), 0);
    }
}
