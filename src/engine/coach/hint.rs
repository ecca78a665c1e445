//! The two levels of hint for the side to move: a nudge, and then a specific move.

use std::cmp::Ordering;

use super::tactics;
use crate::engine::{Cell, Column, ColumnScores, Forecast, Position, Score};

/// A hint that says what to look for, but not where. It needs no search, so it is instant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nudge {
    CanWin,
    Threatened,
    CanThreatenTwice,
    /// Some move would let the opponent make a double threat.
    RisksDoubleThreat,
    /// Some move would land directly under an opponent's threat.
    TrapAbove,
    /// No short-term tactic applies. There may still be a deeper danger.
    NothingNear,
}

impl Nudge {
    pub fn for_position(position: Position) -> Self {
        let columns = || position.moves().map(|(column, _)| column);
        let allows_double =
            |column| position.after(column).and_then(tactics::any_double_threat).is_some();
        if position.can_win_now() {
            Self::CanWin
        } else if position.forced_move().is_some() {
            Self::Threatened
        } else if tactics::any_double_threat(position).is_some() {
            Self::CanThreatenTwice
        } else if columns().any(allows_double) {
            Self::RisksDoubleThreat
        } else if columns().any(|column| tactics::win_above(position, column).is_some()) {
            Self::TrapAbove
        } else {
            Self::NothingNear
        }
    }
}

/// A best move, with the reason to play it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub cell: Cell,
    pub reason: HintReason,
    pub forecast: Forecast,
}

/// The reason that a hinted move is best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintReason {
    Wins,
    Blocks,
    ThreatensTwice([Cell; 2]),
    /// The only column that wins.
    OnlyWin,
    /// The only column that doesn't lose.
    OnlyDraw,
    /// Other columns also win, but none sooner.
    QuickestWin,
    /// One of several columns that draw.
    Draws,
    SlowestLoss,
}

impl Hint {
    /// Returns `None` until the scores are available.
    pub fn new(position: Position, scores: ColumnScores) -> Option<Self> {
        let best = scores.best()?;
        let is_best = |&column: &Column| scores.get(column) == Some(best);
        let column =
            position.forced_move().or_else(|| Column::CENTRE_ORDER.into_iter().find(is_best))?;
        let keeps_outcome =
            |(_, score): &(Column, Score)| score.get().signum() == best.get().signum();
        let reason = match tactics::double_threat(position, column) {
            _ if position.can_win_now() => HintReason::Wins,
            Some(cells) => HintReason::ThreatensTwice(cells),
            None if position.forced_move().is_some() => HintReason::Blocks,
            None => match (best.cmp(&Score::DRAW), scores.iter().filter(keeps_outcome).count()) {
                (Ordering::Greater, 1) => HintReason::OnlyWin,
                (Ordering::Greater, _) => HintReason::QuickestWin,
                (Ordering::Equal, 1) => HintReason::OnlyDraw,
                (Ordering::Equal, _) => HintReason::Draws,
                (Ordering::Less, _) => HintReason::SlowestLoss,
            },
        };
        let cell = position.board().landing(column)?;
        Some(Self { cell, reason, forecast: Forecast::from_score(position, best) })
    }
}

/// The column whose explanation best shows why `best` is right. In a drawn position this is the
/// most central losing column, if there is one. Otherwise it is `best` itself.
pub fn column_to_explain(scores: ColumnScores, best: Column) -> Column {
    let loses = |&column: &Column| scores.get(column).is_some_and(|score| score < Score::DRAW);
    let is_draw = scores.get(best) == Some(Score::DRAW);
    Column::CENTRE_ORDER.into_iter().find(loses).filter(|_| is_draw).unwrap_or(best)
}
