//! The picture of *threats*: a win in which every move threatens to win at once, so that every reply is forced.

use super::reason::moves_to_win;
use crate::engine::{
    Cell, Color, Column, Game, bits,
    solver::node::{Node, each},
};

/// A run of threats, played out to its four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    /// The winner is to move here.
    pub from: Game,
    pub won: Game,
}

impl Run {
    /// The shortest that the side to move has.
    pub fn of(game: Game) -> Option<Self> {
        let begin = |column| Self::beginning_with(game, column);
        Column::CENTRE_ORDER.into_iter().filter_map(begin).min_by_key(|run| run.moves())
    }

    pub fn beginning_with(from: Game, column: Column) -> Option<Self> {
        let (node, cell) = (Node::of(from.position().ok()?), from.board().landing(column)?);
        let mut won = from;
        for cell in shortest(node, cell.bit(), Cell::COUNT)?.into_iter().rev() {
            won = won.then(Cell::each(cell).next()?.column())?;
        }
        Some(Self { from, won })
    }

    pub fn winner(self) -> Color {
        self.from.next_side()
    }

    /// How many of the winner's it takes, the winning one included.
    pub fn moves(self) -> usize {
        moves_to_win(self.from, self.won)
    }

    /// The threats and the blocks between them, up to the move that makes two threats.
    pub fn forcing(self) -> Vec<Cell> {
        let discs = self.won.discs().take(self.won.moves().len().saturating_sub(2));
        discs.skip(self.from.moves().len()).map(|(cell, _)| cell).collect()
    }

    /// The two cells that cannot both be blocked or, for a win at once, the one that wins.
    pub fn threats(self) -> Vec<Cell> {
        let first = self.from.moves().len() + self.forcing().len();
        let mut cells: Vec<_> = self.won.discs().skip(first).map(|(cell, _)| cell).collect();
        cells.sort();
        cells
    }
}

/// The cells of a run that begins on `cell`, from its last to its first, if it has fewer than `limit`.
fn shortest(node: Node, cell: u64, limit: usize) -> Option<Vec<u64>> {
    if node.my_threats & cell != 0 {
        return Some(vec![cell]);
    }
    let next = node.play(cell);
    let block = each(next.their_threats & bits::playable(next.occupied)).next()?;
    if next.can_win_now() || limit <= 3 {
        return None;
    }
    let node = next.play(block);
    let mut best: Option<Vec<u64>> = None;
    for cell in each(bits::playable(node.occupied)) {
        best = shortest(node, cell, best.as_ref().map_or(limit - 2, Vec::len))
            .filter(|found| best.as_ref().is_none_or(|best| found.len() < best.len()))
            .or(best);
    }
    best.map(|rest| [rest, vec![block, cell]].concat())
}
