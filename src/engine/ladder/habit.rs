//! The kind of move that each character prefers, whether or not the move is good.

use super::{attention::NoticedLines, heuristic::traps};
use crate::engine::{
    Cell, Column, Position,
    bits::{self, STRIDE},
};

/// A kind of move that earns a bonus in a character's search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// Directly left or right of an opponent's disc.
    Beside,
    /// In a column where the character already has a disc, even one that the opponent has covered.
    Towers,
    /// Directly left or right of the character's own disc.
    Rows,
    /// In a noticed line where the opponent has two or three discs.
    Blocking,
    /// On top of an opponent's disc.
    OnTop,
    /// Diagonally next to the character's own disc.
    Diagonals,
    /// Makes a threat to win on the next move.
    Threats,
    /// Makes a [trap](traps): a threat that isn't playable yet, on a row that favours the
    /// character.
    Traps,
    /// In the three middle columns.
    Centre,
}

impl Habit {
    /// Whether the move that lands on `cell` is this kind of move.
    pub fn matches(self, position: Position, cell: Cell, noticed: &NoticedLines) -> bool {
        let (board, me) = (position.board(), position.to_move());
        let (mine, theirs) = (board.bits(me), board.bits(!me));
        let neighbours = |step| cell.bit() << step | cell.bit() >> step;
        let after = board.with_disc(cell, me);
        let new_threats = || noticed.gaps(after, me).1 & !noticed.gaps(board, me).1;

        match self {
            Self::Beside => theirs & neighbours(STRIDE) != 0,
            Self::Towers => mine & cell.column().bits() != 0,
            Self::Rows => mine & neighbours(STRIDE) != 0,
            Self::Blocking => {
                let (in_twos, in_threes) = noticed.gaps(board, !me);
                cell.bit() & (in_twos | in_threes) != 0
            }
            Self::OnTop => theirs & (cell.bit() >> 1) != 0,
            Self::Diagonals => mine & (neighbours(STRIDE + 1) | neighbours(STRIDE - 1)) != 0,
            Self::Threats => new_threats() & bits::playable(after.occupied()) != 0,
            Self::Traps => traps(after, me, new_threats()) != 0,
            Self::Centre => cell.column().number().abs_diff(Column::CENTRE.number()) <= 1,
        }
    }
}
