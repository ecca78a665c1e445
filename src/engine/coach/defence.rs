//! Shows how one side stops a four that the other side is trying to make.

use super::{judgement::Judgement, oracle::Oracle, target::Target};
use crate::engine::{Cell, Column, Game};

/// A line of good moves in which the defender takes a cell of the attacker's four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Defence {
    pub target: Target,
    pub from: Game,
    /// `from` followed by the line. Its last move is the defender's, on `cell`.
    pub line_end: Game,
    pub cell: Cell,
}

impl Defence {
    /// Plays on from `from` until the four is spoilt. Both sides play only good moves. Each takes a
    /// cell of the four if it can, and otherwise avoids playing under one. Returns `None` if the
    /// game ends first.
    pub async fn find<O: Oracle>(
        oracle: &mut O,
        from: Game,
        target: Target,
    ) -> Result<Option<Self>, O::Error> {
        let mut game = from;
        while game.outcome().is_none() {
            let scores = oracle.scores(game).await?;
            let moves = Column::CENTRE_ORDER.map(|column| Judgement::new(game, column, scores));
            let good_moves = moves.into_iter().flatten().filter(|next| next.verdict().is_good());
            let is_under = |cell: Cell| cell.above().is_some_and(|above| target.contains(above));
            let preference = |next: &Judgement| (!target.contains(next.cell), is_under(next.cell));
            let Some(next) = good_moves.min_by_key(preference) else { break };
            game = next.after;
            if !target.is_open(game.board()) {
                return Ok(Some(Self { target, from, line_end: game, cell: next.cell }));
            }
        }
        Ok(None)
    }

    /// Whether the defender takes the cell with the very next move.
    pub fn is_immediate(self) -> bool {
        self.line_end.moves().len() == self.from.moves().len() + 1
    }

    /// Whether the attacker had to play under the cell, because it had no other good move.
    pub fn is_by_zugzwang(self) -> bool {
        let line: Vec<_> = self.line_end.discs().skip(self.from.moves().len()).collect();
        matches!(line[..], [.., (under, _), _]
            if under.above() == Some(self.cell) && !self.target.contains(under))
    }
}
