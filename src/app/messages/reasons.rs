//! What the coach has found out about a move.

use crate::{
    engine::{
        Forecast,
        coach::{grade::Grade, judgement::Judgement, reason::Reason},
    },
    i18n::{List, Viewpoint, t},
};

/// Why the move was wrong, if it was.
pub fn reason(it: &Judgement, view: Viewpoint) -> Option<String> {
    let Some(reason) = it.reason else { return far_reason(it, view) };
    let (player, foe) = (view.player(it.mover()), view.player(!it.mover()));
    Some(match reason {
        Reason::MissedWin { cell } => t!(reason_missed_win, player, cell),
        Reason::LeftWinOpen { cell } => t!(reason_left_win_open, player, foe, cell),
        Reason::PlayedUnder { cell } => t!(reason_played_under, player, foe, cell),
        Reason::AllowedDoubleThreat { reply, cells: [cell, second_cell] } => {
            t!(reason_double_threat, player, foe, reply, cell, second_cell)
        }
        Reason::ForcedLoss { .. } | Reason::MissedForcedWin { .. } => far_reason(it, view)?,
    })
}

/// A change of outcome that nothing on the board explains.
fn far_reason(it: &Judgement, view: Viewpoint) -> Option<String> {
    match (it.grade, it.forecast()) {
        (Grade::Blunder, Forecast::Win { winner, moves }) => {
            Some(t!(brief_forced_loss, foe = view.player(winner), moves))
        }
        (Grade::Mistake, _) => Some(t!(
            brief_missed_forced_win,
            player = view.player(it.mover()),
            moves = it.quickest_win()?
        )),
        _ => None,
    }
}

pub fn best_columns(it: &Judgement, view: Viewpoint) -> String {
    t!(
        best_columns,
        player = view.player(it.mover()),
        columns = it.scores.best_columns().collect::<List>()
    )
}

pub fn forecast_sentence(forecast: Forecast, view: Viewpoint) -> String {
    match forecast {
        Forecast::Draw => t!(best_play_draws).into(),
        Forecast::Win { winner, moves } => t!(best_play_wins, player = view.player(winner), moves),
    }
}
