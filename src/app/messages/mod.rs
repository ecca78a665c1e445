//! Localised text for engine results and parse errors that more than one page shows.

#[cfg(feature = "on-demand")]
mod called;
#[cfg(feature = "on-demand")]
mod emoji;
#[cfg(feature = "on-demand")]
mod ending;
#[cfg(feature = "on-demand")]
mod faults;
#[cfg(feature = "on-demand")]
mod reasons;

#[cfg(feature = "on-demand")]
pub use {
    called::Called,
    emoji::emoji_board,
    ending::{how_it_ended, how_it_was_lost},
    faults::{bad_link, bad_moves, illegal},
    reasons::{best_columns, forecast_sentence, reason},
};

use crate::{
    engine::{Forecast, Palette, Score, coach::hint::Nudge},
    i18n::{Player, t},
};

/// The word for a score's outcome (win, draw or loss) for the side to move.
pub fn outcome_name(score: Score) -> &'static str {
    match score.get() {
        1.. => t!(outcome_win),
        0 => t!(outcome_draw),
        _ => t!(outcome_loss),
    }
}

/// A forecast as a short phrase, to follow a colon in a label.
pub fn forecast(forecast: Forecast, palette: Palette) -> String {
    match forecast {
        Forecast::Draw => t!(forecast_draw).into(),
        Forecast::Win { winner, moves } => t!(forecast_win, side = palette.color_of(winner), moves),
    }
}

pub fn nudge(nudge: Nudge, opponent: Player) -> String {
    match nudge {
        Nudge::CanWin => t!(nudge_can_win).into(),
        Nudge::Threatened => t!(nudge_threatened, foe = opponent),
        Nudge::CanThreatenTwice => t!(nudge_can_threaten_twice).into(),
        Nudge::DoubleThreatLooms => t!(nudge_double_threat_looms, foe = opponent),
        Nudge::TrapAbove => t!(nudge_trap_above).into(),
        Nudge::NothingNear => t!(nudge_nothing_near).into(),
    }
}
