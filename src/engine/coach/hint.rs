//! Help for the side to move: first a nudge, and then the move.

use std::cmp::Ordering;

use super::tactics;
use crate::engine::{Cell, Column, ColumnScores, Forecast, Position, Score};

/// What to look for, without saying where. It takes no search, so it comes at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nudge {
    CanWin,
    Threatened,
    CanThreatenTwice,
    /// Some move lets the other side make a double threat.
    DoubleThreatLooms,
    /// Some column is just under a winning cell of the other side's.
    TrapAbove,
    /// None of those. There may still be danger further off.
    NothingNear,
}

impl Nudge {
    pub fn of(position: Position) -> Self {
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
            Self::DoubleThreatLooms
        } else if columns().any(|column| tactics::win_above(position, column).is_some()) {
            Self::TrapAbove
        } else {
            Self::NothingNear
        }
    }
}

/// A column of the best score, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub cell: Cell,
    pub point: Point,
    pub forecast: Forecast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Point {
    Wins,
    Blocks,
    ThreatensTwice([Cell; 2]),
    /// Every other column has a worse outcome.
    OnlyWin,
    OnlyDraw,
    /// Others have the same outcome, but none a better score.
    QuickestWin,
    Draws,
    SlowestLoss,
}

impl Hint {
    /// `None` until the scores are in.
    pub fn of(position: Position, scores: ColumnScores) -> Option<Self> {
        let best = scores.best()?;
        let is_best = |&column: &Column| scores.get(column) == Some(best);
        let column =
            position.forced_move().or_else(|| Column::CENTRE_ORDER.into_iter().find(is_best))?;
        let keeps_outcome =
            |(_, score): &(Column, Score)| score.get().signum() == best.get().signum();
        let reason = match tactics::double_threat(position, column) {
            _ if position.can_win_now() => Point::Wins,
            Some(cells) => Point::ThreatensTwice(cells),
            None if position.forced_move().is_some() => Point::Blocks,
            None => match (best.cmp(&Score::DRAW), scores.iter().filter(keeps_outcome).count()) {
                (Ordering::Greater, 1) => Point::OnlyWin,
                (Ordering::Greater, _) => Point::QuickestWin,
                (Ordering::Equal, 1) => Point::OnlyDraw,
                (Ordering::Equal, _) => Point::Draws,
                (Ordering::Less, _) => Point::SlowestLoss,
            },
        };
        let cell = position.board().landing(column)?;
        Some(Self { cell, point: reason, forecast: Forecast::of(position, best) })
    }
}

/// The column whose outcome shows best why `best` is right: itself if it wins or nothing does, and else the likeliest that loses.
pub fn telling_column(scores: ColumnScores, best: Column) -> Column {
    let loses = |&column: &Column| scores.get(column).is_some_and(|score| score < Score::DRAW);
    let is_draw = scores.get(best) == Some(Score::DRAW);
    Column::CENTRE_ORDER.into_iter().find(loses).filter(|_| is_draw).unwrap_or(best)
}
