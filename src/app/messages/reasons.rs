//! Localised text for the coach's judgement of a move.

use crate::engine::{
    Forecast,
    coach::{grade::Grade, judgement::Judgement, reason::Reason},
};
use crate::i18n::{List, Viewpoint, t};

/// Says why the move was an error. Returns `None` if it wasn't.
pub fn reason_text(judgement: &Judgement, viewpoint: Viewpoint) -> Option<String> {
    let Some(reason) = judgement.reason else { return outcome_change_text(judgement, viewpoint) };
    let player = viewpoint.player(judgement.mover());
    let other_player = viewpoint.player(!judgement.mover());
    Some(match reason {
        Reason::MissedWin { cell } => t!(reason_missed_win, player, column = cell.column()),
        Reason::LeftWinOpen { cell } => {
            t!(reason_left_win_open, other_player, column = cell.column())
        }
        Reason::PlayedUnder { .. } => t!(reason_played_under, other_player),
        Reason::AllowedDoubleThreat { reply, .. } => {
            t!(reason_double_threat, other_player, column = reply)
        }
        Reason::ForcedLoss { .. } | Reason::MissedForcedWin { .. } => {
            outcome_change_text(judgement, viewpoint)?
        }
    })
}

/// Describes a change of outcome that no simple tactic explains.
fn outcome_change_text(judgement: &Judgement, viewpoint: Viewpoint) -> Option<String> {
    match (judgement.grade, judgement.forecast()) {
        (Grade::Blunder, Forecast::Win { winner, moves }) => {
            Some(t!(reason_forced_loss, other_player = viewpoint.player(winner), moves))
        }
        (Grade::Mistake, _) => {
            let player = viewpoint.player(judgement.mover());
            Some(t!(reason_missed_forced_win, player, moves = judgement.quickest_win()?))
        }
        _ => None,
    }
}

pub fn best_columns_text(judgement: &Judgement, viewpoint: Viewpoint) -> String {
    let columns: List = judgement.scores.best_columns().collect();
    t!(best_columns, player = viewpoint.player(judgement.mover()), columns)
}

/// A full sentence that gives the result with best play.
pub fn forecast_sentence(forecast: Forecast, viewpoint: Viewpoint) -> String {
    match forecast {
        Forecast::Draw => t!(best_play_draws).into(),
        Forecast::Win { winner, moves } => {
            t!(best_play_wins, player = viewpoint.player(winner), moves)
        }
    }
}
