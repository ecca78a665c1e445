//! Localised text for engine results and parse errors that more than one page shows.

#[cfg(feature = "on-demand")]
mod emoji;
#[cfg(feature = "on-demand")]
mod ending;
#[cfg(feature = "on-demand")]
mod friend_name;
#[cfg(feature = "on-demand")]
mod move_errors;
#[cfg(feature = "on-demand")]
mod reasons;
#[cfg(test)]
#[cfg(feature = "on-demand")]
mod tests;

#[cfg(feature = "on-demand")]
pub use {
    emoji::emoji_board,
    ending::{ending_text, forfeit_text},
    friend_name::FriendName,
    move_errors::{bad_link_text, bad_moves_text, illegal_move_text},
    reasons::{best_columns_text, error_fact_text, forecast_sentence},
};

use crate::engine::{Forecast, Palette, Score, coach::hint::Nudge};
use crate::i18n::{PlayerArg, t};

/// The word for a score's outcome (win, draw or loss) for the side to move.
pub fn outcome_name(score: Score) -> &'static str {
    match score.get() {
        1.. => t!(outcome_win),
        0 => t!(outcome_draw),
        _ => t!(outcome_loss),
    }
}

/// A forecast as a short phrase, to follow a colon in a label.
pub fn forecast_label(forecast: Forecast, palette: Palette) -> String {
    match forecast {
        Forecast::Draw => t!(forecast_draw).into(),
        Forecast::Win { winner, moves } => t!(forecast_win, side = palette.color_of(winner), moves),
    }
}

pub fn nudge_text(nudge: Nudge, opponent: PlayerArg) -> String {
    match nudge {
        Nudge::CanWin => t!(nudge_can_win).into(),
        Nudge::Threatened => t!(nudge_threatened, other_player = opponent),
        Nudge::CanThreatenTwice => t!(nudge_can_double_threat).into(),
        Nudge::RisksDoubleThreat => t!(nudge_risks_double_threat, other_player = opponent),
        Nudge::TrapAbove => t!(nudge_trap_above).into(),
        Nudge::NothingNear => t!(nudge_no_threats).into(),
    }
}
