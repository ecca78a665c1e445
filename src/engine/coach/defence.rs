//! Shows how one side stops a four that the other side is trying to make.

use super::{judgement::Judgement, oracle::Oracle, target::Target, verdict::Verdict};
use crate::engine::{Cell, Game};

/// A line of good moves in which the defender takes a cell of the attacker's four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Defence {
    pub target: Target,
    pub from: Game,
    /// `from` followed by the line. Its last move is the defender's, on `cell`.
    pub line_end: Game,
    pub cell: Cell,
    /// Whether the attacker ran out of safe moves: it wasn't blocking a threat, and every move that
    /// didn't lose was under a cell of the four.
    pub is_by_zugzwang: bool,
}

impl Defence {
    /// Plays on from `from` until the four is spoilt. Both sides play only good moves. Each takes a
    /// cell of the four if it can, and otherwise avoids playing under one. Returns `None` if the
    /// game ends first, or if the block only lets the attacker win at once.
    pub async fn find<O: Oracle>(
        oracle: &mut O,
        from: Game,
        target: Target,
    ) -> Result<Option<Self>, O::Error> {
        let (mut game, mut previous) = (from, None::<Judgement>);
        while game.outcome().is_none() {
            let scores = oracle.scores(game).await?;
            let good_moves =
                Judgement::for_each_move(game, scores).filter(|next| next.verdict().is_good());
            let is_under = |cell: Cell| cell.above().is_some_and(|above| target.contains(above));
            let preference = |next: &Judgement| (!target.contains(next.cell), is_under(next.cell));
            let Some(next) = good_moves.min_by_key(preference) else { break };
            game = next.after;
            if !target.is_open(game.board()) {
                let ran_out = |under: Judgement| {
                    let was_forced =
                        under.before.position().is_ok_and(|turn| turn.forced_move().is_some());
                    under.cell.above() == Some(next.cell)
                        && !target.contains(under.cell)
                        && !was_forced
                        && under.verdict() == Verdict::Draws
                };
                let is_by_zugzwang = previous.is_some_and(ran_out);
                let defence =
                    Self { target, from, line_end: game, cell: next.cell, is_by_zugzwang };
                return Ok((next.moves_to_lose() != Some(1)).then_some(defence));
            }
            previous = Some(next);
        }
        Ok(None)
    }

    /// Whether the defender takes the cell with the very next move.
    pub fn is_immediate(self) -> bool {
        self.line_end.moves().len() == self.from.moves().len() + 1
    }
}
