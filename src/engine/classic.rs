//! The Classic opponent, which follows three rules and doesn't search.

use super::{Column, Position};

/// The rule that chose Classic's move. The rules are tried in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClassicRule {
    Win,
    Block,
    Centre,
}

/// Returns Classic's column, and the rule that chose it.
pub fn choose(position: Position) -> (Column, ClassicRule) {
    let me = position.to_move();
    let wins = position.winning_columns(me).map(|column| (column, ClassicRule::Win));
    let blocks = position.winning_columns(!me).map(|column| (column, ClassicRule::Block));
    // `moves` yields the most central column first.
    let open = position.moves().map(|(column, _)| (column, ClassicRule::Centre));
    wins.chain(blocks).chain(open).next().expect("a position has an open column")
}
