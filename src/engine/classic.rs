//! The Classic opponent, which follows three rules and doesn't search.

use super::{Column, Position};

/// The rule that chose Classic's move. The rules are tried in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Win,
    Block,
    Centre,
}

/// Returns Classic's column, and the rule that chose it.
pub fn choose(position: Position) -> (Column, Rule) {
    let me = position.to_move();
    let wins = position.winning_columns(me).map(|column| (column, Rule::Win));
    let blocks = position.winning_columns(!me).map(|column| (column, Rule::Block));
    let open = position.moves().map(|(column, _)| (column, Rule::Centre));
    wins.chain(blocks).chain(open).next().expect("a position has an open column")
}
