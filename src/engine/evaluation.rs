//! How minimax judges a position that it has no time to search: by *opportunities*.
//!
//! A line that holds discs of one colour only can still be won by that colour.
//! Each of its empty cells is an opportunity, whether or not a disc could land
//! there yet, and is worth more the fuller the line is.

use super::{Board, Color, Line};

/// The worth of the empty cell in a line of three discs.
const THREE: i32 = 10;
/// The worth of each empty cell in a line of two discs.
const TWO: i32 = 1;

/// The sum of `me`'s opportunities, less the other side's.
pub fn evaluate(board: Board, me: Color) -> i32 {
    let worth = |own, other| match (own, other) {
        (3, 0) => THREE,
        (2, 0) => 2 * TWO,
        _ => 0,
    };
    let balance = |&line| {
        let (mine, theirs) = (board.discs_in(line, me), board.discs_in(line, !me));
        worth(mine, theirs) - worth(theirs, mine)
    };
    Line::ALL.iter().map(balance).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Game;

    fn for_red(moves: &str) -> i32 {
        evaluate(moves.parse::<Game>().unwrap().board(), Color::Red)
    }

    #[test]
    fn lone_discs_are_worth_nothing() {
        assert_eq!(for_red("41"), 0);
    }

    #[test]
    fn each_empty_cell_of_each_open_line_counts() {
        // Red's d1 and e1 lie together in three lines across, each with two empty cells.
        assert_eq!(for_red("445"), 3 * 2 * TWO);
    }

    #[test]
    fn a_line_with_both_colours_is_dead() {
        // Yellow's c1 leaves only d1 to g1.
        assert_eq!(for_red("435"), 2 * TWO);
    }

    #[test]
    fn the_other_side_counts_against() {
        // Red has a1 to a4 with three discs and a2 to a5 with two. Yellow has g1 to g4 with two.
        assert_eq!(for_red("17171"), THREE + 2 * TWO - 2 * TWO);
    }

    #[test]
    fn a_cell_counts_before_it_can_be_played() {
        // Row 1 gives Red a three and a two, and so does row 2 to Yellow, with d2 in mid-air.
        assert_eq!(for_red("112233"), 0);
    }
}
