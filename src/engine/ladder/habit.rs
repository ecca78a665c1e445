//! The kind of move that a character likes for its own sake.

use super::{attention::Noticed, taste::traps};
use crate::engine::{
    Cell, Column, Position,
    bits::{self, STRIDE},
};

#[derive(Clone, Copy)]
pub enum Habit {
    /// To the left or right of a disc of the other side.
    Beside,
    /// In a column that it has begun, even if the other side has capped it.
    Towers,
    /// To the left or right of a disc of its own.
    Rows,
    /// Into a two or a three of the other side.
    Blocking,
    /// On a disc of the other side.
    OnTop,
    /// Corner to corner with a disc of its own.
    Diagonals,
    /// Threatening to win with its next move.
    Threats,
    /// Making a threat that can wait.
    Traps,
    /// In the three middle columns.
    Centre,
}

impl Habit {
    /// Whether the move that lands on this cell is of its kind.
    pub fn fits(self, position: Position, cell: Cell, noticed: &Noticed) -> bool {
        let (board, me) = (position.board(), position.to_move());
        let (mine, theirs) = (board.bits(me), board.bits(!me));
        let neighbours = |step| cell.bit() << step | cell.bit() >> step;
        let after = board.with(cell, me);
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
