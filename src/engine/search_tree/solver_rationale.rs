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
        let is_visible = |&moves: &usize| match horizon {
            Horizon::Plies(plies) => 2 * moves as i32 <= plies,
            Horizon::Unlimited => true,
        };
        let visible_win = |side, score| {
            Forecast::from_score(position, score).moves_to_win(side).filter(is_visible)
        };
        let (me, score) = (position.to_move(), scores.get(played)?);
        Some(match (visible_win(me, score), visible_win(!me, score), horizon) {
            (Some(moves), _, _) => Self::QuickestWin(moves),
            (_, Some(moves), _) => Self::LongestDefence(moves),
            (_, _, Horizon::Unlimited) => Self::Draw,
            (_, _, Horizon::Plies(_)) => {
                let lost = scores.iter().filter(|&(_, score)| visible_win(!me, score).is_some());
                Self::Evaluated { seen_to_lose: lost.map(|(column, _)| column).collect() }
            }
        })
    }
}
