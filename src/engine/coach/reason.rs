use serde::Serialize;

use super::tactics;
use crate::engine::{Cell, Column, Game, Position};

/// Why a move was wrong, as a fact that can be checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Reason {
    /// The mover could have won on this cell.
    MissedWin { cell: Cell },
    /// The other side was already threatening this cell, and can now take it.
    LeftWinOpen { cell: Cell },
    /// The move landed just under this cell, on which the other side wins.
    PlayedUnder { cell: Cell },
    /// With this reply the other side threatens both cells, and wins on its next move.
    AllowedDoubleThreat { reply: Column, cells: [Cell; 2] },
    /// The whole game, as the other side wins it from here against the best defence.
    ForcedLoss { line: Game },
    /// The whole game, as the mover could have won it against the best defence.
    MissedForcedWin { line: Game },
}

impl Reason {
    /// A win in one that the move missed or allowed. It is a reason only if another move was better.
    pub(super) fn immediate(position: Position, column: Column) -> Option<Self> {
        let (me, next) = (position.to_move(), position.after(column)?);
        let missed = position.winning_cells(me).next().map(|cell| Self::MissedWin { cell });
        let left_open = || position.winning_cells(!me).find(|cell| cell.column() != column);
        let under = || tactics::win_above(position, column).filter(|_| next.can_win_now());
        missed
            .or_else(|| left_open().map(|cell| Self::LeftWinOpen { cell }))
            .or_else(|| under().map(|cell| Self::PlayedUnder { cell }))
    }

    pub(super) fn double_threat(position: Position, column: Column) -> Option<Self> {
        let (reply, cells) = tactics::any_double_threat(position.after(column)?)?;
        Some(Self::AllowedDoubleThreat { reply, cells })
    }
}

/// How many of the winner's moves a won `line` holds after `from`, where the winner is to move.
pub fn moves_to_win(from: Game, line: Game) -> usize {
    line.moves().len().saturating_sub(from.moves().len()).div_ceil(2)
}
