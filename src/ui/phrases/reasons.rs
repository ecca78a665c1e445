//! What the coach has found out about a move.

use crate::{
    engine::{
        Forecast, Game,
        coach::{
            judgement::Judgement,
            reason::{Reason, moves_to_win},
        },
    },
    words::{List, Viewpoint, t},
};

/// Why the move was wrong, if that is known.
pub fn reason(it: &Judgement, view: Viewpoint) -> Option<String> {
    let (player, foe) = (view.player(it.mover()), view.player(!it.mover()));
    let digits = |from: Game, line: Game| line.spelt_from(from.moves().len());
    Some(match it.reason? {
        Reason::MissedWin { cell } => t!(reason_missed_win, player, cell),
        Reason::LeftWinOpen { cell } => t!(reason_left_win_open, player, foe, cell),
        Reason::PlayedUnder { cell } => t!(reason_played_under, player, foe, cell),
        Reason::AllowedDoubleThreat { reply, cells: [cell, second_cell] } => {
            t!(reason_double_threat, player, foe, reply, cell, second_cell)
        }
        Reason::ForcedLoss { line } => {
            t!(
                reason_forced_loss,
                foe,
                moves = moves_to_win(it.after, line),
                digits = digits(it.after, line)
            )
        }
        Reason::MissedForcedWin { line } => {
            t!(
                reason_missed_forced_win,
                player,
                moves = moves_to_win(it.before, line),
                digits = digits(it.before, line)
            )
        }
    })
}

/// The [`reason`] without a forced line's moves.
pub fn brief_reason(it: &Judgement, view: Viewpoint) -> Option<String> {
    match it.reason? {
        Reason::ForcedLoss { line } => Some(t!(
            brief_forced_loss,
            foe = view.player(!it.mover()),
            moves = moves_to_win(it.after, line)
        )),
        Reason::MissedForcedWin { line } => Some(t!(
            brief_missed_forced_win,
            player = view.player(it.mover()),
            moves = moves_to_win(it.before, line)
        )),
        _ => reason(it, view),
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
