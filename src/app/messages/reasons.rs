//! Localised text for the coach's judgement of a move.

use crate::engine::{
    Forecast,
    coach::{error_fact::ErrorFact, grade::Grade, judgement::Judgement},
};
use crate::i18n::{List, Viewpoint, t};

/// Says why the move was an error. Returns `None` if it wasn't.
pub fn error_fact_text(judgement: &Judgement, viewpoint: Viewpoint) -> Option<String> {
    let Some(fact) = judgement.fact else { return forced_result_text(judgement, viewpoint) };
    let player = viewpoint.player(judgement.mover());
    let other_player = viewpoint.player(!judgement.mover());
    Some(match fact {
        ErrorFact::MissedWin { cell } => t!(reason_missed_win, player, column = cell.column()),
        ErrorFact::LeftWinOpen { cell } => {
            t!(reason_left_win_open, other_player, column = cell.column())
        }
        ErrorFact::PlayedUnder { .. } => t!(reason_played_under, other_player),
        ErrorFact::AllowedDoubleThreat { reply, .. } => {
            t!(reason_double_threat, other_player, column = reply)
        }
        ErrorFact::ForcedLoss { .. } | ErrorFact::MissedForcedWin { .. } => {
            forced_result_text(judgement, viewpoint)?
        }
    })
}

/// Describes a change of outcome that no simple tactic explains.
fn forced_result_text(judgement: &Judgement, viewpoint: Viewpoint) -> Option<String> {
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
