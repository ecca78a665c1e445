//! Classic: three rules, and no looking ahead.

use super::{Column, Position};

pub fn choose(position: Position) -> Column {
    let me = position.to_move();
    let wins = position.winning_columns(me);
    let blocks = position.winning_columns(!me);
    let open = position.moves().map(|(column, _)| column);
    wins.chain(blocks).chain(open).next().expect("a position has an open column")
}
