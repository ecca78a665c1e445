//! Detects simple tactics that need no search.

use crate::engine::{Cell, Column, Position};

/// The two cells that playing `column` would threaten, if no reply could then save the game. Either
/// both cells are playable, or one is playable and the other is directly above it.
pub fn double_threat(position: Position, column: Column) -> Option<[Cell; 2]> {
    let (me, next) = (position.to_move(), position.after(column)?);
    if next.winning_cells(!me).next().is_some() {
        return None;
    }
    let mut playable = next.winning_cells(me);
    let first = playable.next()?;
    let stacked = || next.board().threats(me).find(|&cell| Some(cell) == first.above());
    let second = playable.next().or_else(stacked)?;
    Some([first.min(second), first.max(second)])
}

/// The first column, in centre order, that makes a [`double_threat`].
pub fn any_double_threat(position: Position) -> Option<(Column, [Cell; 2])> {
    position.moves().find_map(|(column, _)| Some((column, double_threat(position, column)?)))
}

/// The opponent's threat directly above where a disc in `column` would land, if there is one.
pub fn win_above(position: Position, column: Column) -> Option<Cell> {
    let above = position.board().landing(column)?.above()?;
    position.board().threats(!position.to_move()).find(|&cell| cell == above)
}
