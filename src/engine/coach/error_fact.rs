//! The fact that a review gives with each bad move's grade. `move_reason` explains a move in full.

use serde::Serialize;

use super::tactics;
use crate::engine::{Cell, Column, Game, Position};

/// A checkable fact that shows that a move was an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum ErrorFact {
    /// The mover could have won on this cell.
    MissedWin { cell: Cell },
    /// The opponent was already threatening this cell, and the move didn't block it.
    LeftWinOpen { cell: Cell },
    /// The move landed directly under this cell, where the opponent wins.
    PlayedUnder { cell: Cell },
    /// With this reply the opponent threatens both cells, and wins on its next move.
    AllowedDoubleThreat { reply: Column, cells: [Cell; 2] },
    /// The opponent can force a win. `line` is the whole game, continued with best play.
    ForcedLoss { line: Game },
    /// The mover could have forced a win. `line` is the whole game with that win, against the best
    /// defence.
    MissedForcedWin { line: Game },
}

impl ErrorFact {
    /// An immediate win that the move missed or allowed. The caller must check that a better move
    /// existed.
    pub(super) fn immediate(position: Position, column: Column) -> Option<Self> {
        let (me, next) = (position.to_move(), position.after(column)?);
        let missed = position.winning_cells(me).next().map(|cell| Self::MissedWin { cell });
        let left_open = || position.winning_cells(!me).find(|cell| cell.column() != column);
        let under = || tactics::win_above(position, column).filter(|_| next.can_win_now());
        missed
            .or_else(|| left_open().map(|cell| Self::LeftWinOpen { cell }))
            .or_else(|| under().map(|cell| Self::PlayedUnder { cell }))
    }

    /// A double threat that the move allowed.
    pub(super) fn double_threat(position: Position, column: Column) -> Option<Self> {
        let (reply, cells) = tactics::any_double_threat(position.after(column)?)?;
        Some(Self::AllowedDoubleThreat { reply, cells })
    }
}

/// The number of moves that the winner plays in `line` after `from`. The winner is to move in
/// `from`.
pub fn moves_to_win(from: Game, line: Game) -> usize {
    line.moves().len().saturating_sub(from.moves().len()).div_ceil(2)
}
