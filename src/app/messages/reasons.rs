//! What the coach has found out about a move.

use crate::{
    engine::{
        Forecast,
        coach::{grade::Grade, judgement::Judgement, reason::Reason},
    },
    i18n::{List, Viewpoint, t},
};

/// Why the move was wrong, if it was.
pub fn reason(judgement: &Judgement, viewpoint: Viewpoint) -> Option<String> {
    let Some(reason) = judgement.reason else { return far_reason(judgement, viewpoint) };
    let (player, opponent) =
        (viewpoint.player(judgement.mover()), viewpoint.player(!judgement.mover()));
    Some(match reason {
        Reason::MissedWin { cell } => t!(reason_missed_win, player, cell),
        Reason::LeftWinOpen { cell } => t!(reason_left_win_open, player, foe = opponent, cell),
        Reason::PlayedUnder { cell } => t!(reason_played_under, player, foe = opponent, cell),
        Reason::AllowedDoubleThreat { reply, cells: [cell, second_cell] } => {
            t!(reason_double_threat, player, foe = opponent, reply, cell, second_cell)
        }
        Reason::ForcedLoss { .. } | Reason::MissedForcedWin { .. } => {
            far_reason(judgement, viewpoint)?
        }
    })
}

/// A change of outcome that nothing on the board explains.
fn far_reason(judgement: &Judgement, viewpoint: Viewpoint) -> Option<String> {
    match (judgement.grade, judgement.forecast()) {
        (Grade::Blunder, Forecast::Win { winner, moves }) => {
            Some(t!(brief_forced_loss, foe = viewpoint.player(winner), moves))
        }
        (Grade::Mistake, _) => Some(t!(
            brief_missed_forced_win,
            player = viewpoint.player(judgement.mover()),
            moves = judgement.quickest_win()?
        )),
        _ => None,
    }
}

pub fn best_columns(judgement: &Judgement, viewpoint: Viewpoint) -> String {
    t!(
        best_columns,
        player = viewpoint.player(judgement.mover()),
        columns = judgement.scores.best_columns().collect::<List>()
    )
}

pub fn forecast_sentence(forecast: Forecast, viewpoint: Viewpoint) -> String {
    match forecast {
        Forecast::Draw => t!(best_play_draws).into(),
        Forecast::Win { winner, moves } => {
            t!(best_play_wins, player = viewpoint.player(winner), moves)
        }
    }
}
