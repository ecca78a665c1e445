//! The two levels of hint for the side to move: a nudge, and then a specific move.

use std::cmp::Ordering;

use super::{plan::Plan, tactics, threat_run::ThreatRun};
use crate::engine::{Cell, Column, ColumnScores, Forecast, Game, Position, Score};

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
    pub fn new(game: Game, scores: ColumnScores) -> Option<Self> {
        let (position, best) = (game.position().ok()?, scores.best()?);
        let column = recommended_column(game, scores)?;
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

/// The best-scoring column that the coach recommends, and explains. Among equal columns it prefers
/// the one whose win is simplest to show, and then the most central.
pub fn recommended_column(game: Game, scores: ColumnScores) -> Option<Column> {
    let (position, best) = (game.position().ok()?, scores.best()?);
    let best_columns =
        || Column::CENTRE_ORDER.into_iter().filter(|&column| scores.get(column) == Some(best));
    let has_plan = |&column: &Column| game.with_move(column).and_then(Plan::find).is_some();
    (ThreatRun::quickest_win(game, best).and_then(ThreatRun::first_column))
        .or_else(|| position.forced_move())
        .or_else(|| best_columns().find(has_plan))
        .or_else(|| best_columns().next())
}
