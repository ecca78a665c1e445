//! The drawings that go with the coach's short texts. Each shows one idea.

use super::{drawing::Drawing, proof};
use crate::app::components::Mark;
use crate::engine::{
    Column,
    coach::{
        explanation::Explanation,
        move_reason::{Continuation, DiscEffect, MoveReason},
        target::open_lines,
    },
};

/// The one idea of an explanation. A long-term win is only the winner's four and next move. A
/// tactic is short enough to draw whole.
pub fn for_explanation(explanation: &Explanation) -> Drawing {
    let Some(target) = explanation.target().filter(|_| explanation.is_long_term()) else {
        return proof::drawing(explanation);
    };
    let first_move = explanation.first_move().map(|cell| Mark::ghost(cell, target.side, "1"));
    Drawing::with_marks(explanation.from, Vec::from_iter(first_move)).with_targets([target])
}

pub fn for_reason(MoveReason { judgement, effect, continuation }: &MoveReason) -> Drawing {
    let drawing = match continuation {
        Some(Continuation::Explained(explanation) | Continuation::MissedWin(explanation)) => {
            for_explanation(explanation)
        }
        Some(Continuation::Stopped(defence)) => {
            let block = Mark::ghost(defence.cell, !defence.target.side, "!");
            Drawing::with_marks(judgement.after, vec![block]).with_targets([defence.target])
        }
        Some(Continuation::OpenLines { .. }) => {
            let board = judgement.before.board();
            let count =
                |cell| Mark::neutral("line-count", cell, open_lines(board, cell).to_string());
            let cells = Column::ALL.into_iter().filter_map(|column| board.landing(column));
            Drawing::with_marks(judgement.after, cells.map(count).collect())
        }
        None => Drawing::plain(judgement.after),
    };
    drawing.with_targets(effect.and_then(DiscEffect::target))
}
