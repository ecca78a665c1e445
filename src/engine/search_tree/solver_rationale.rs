//! Explains the move of an opponent that uses the solver, using only what was within its horizon.

use crate::engine::{Column, ColumnScores, Forecast, Position, opponent::Horizon};

/// The reason that Expert or Perfect chose a column.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SolverRationale {
    /// The move wins with this many more discs, and no column wins sooner.
    QuickestWin(usize),
    /// Every column loses. The other side needs this many more discs, and no column lasts longer.
    LongestDefence(usize),
    /// No column does better than a draw.
    Draw,
    /// No win was within the horizon, so minimax chose among the columns that weren't seen to lose.
    Evaluated { seen_to_lose: Vec<Column> },
}

impl SolverRationale {
    /// `scores` must be exact, and `played` is the column that was chosen with this horizon.
    pub fn for_move(
        horizon: Horizon,
        position: Position,
        scores: ColumnScores,
        played: Column,
    ) -> Option<Self> {
        let visible_result = |score| match (Forecast::from_score(position, score), horizon) {
            (Forecast::Win { moves, .. }, Horizon::Plies(plies)) if 2 * moves as i32 > plies => {
                None
            }
            (Forecast::Win { winner, moves }, _) => Some((winner == position.to_move(), moves)),
            (Forecast::Draw, _) => None,
        };
        Some(match (visible_result(scores.get(played)?), horizon) {
            (Some((true, moves)), _) => Self::QuickestWin(moves),
            (Some((false, moves)), _) => Self::LongestDefence(moves),
            (None, Horizon::Unlimited) => Self::Draw,
            (None, Horizon::Plies(_)) => {
                let lost = scores
                    .iter()
                    .filter(|&(_, score)| matches!(visible_result(score), Some((false, _))));
                Self::Evaluated { seen_to_lose: lost.map(|(column, _)| column).collect() }
            }
        })
    }
}
