//! What can be seen on the board without a search.

use crate::engine::{Cell, Column, Position};

/// The two cells that the side to move would threaten by playing `column`, if no reply could
/// then save the game: two that can both be played next, or one that can and the one above it.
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

/// The other side's winning cell that a disc in `column` would land just under.
pub fn win_above(position: Position, column: Column) -> Option<Cell> {
    let above = position.board().landing(column)?.above()?;
    position.board().threats(!position.to_move()).find(|&cell| cell == above)
}
