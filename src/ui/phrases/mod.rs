//! The engine's and the readers' facts as messages, where more than one page needs them.

#[cfg(feature = "parts")]
mod emoji;
#[cfg(feature = "parts")]
mod ending;
#[cfg(feature = "parts")]
mod faults;
#[cfg(feature = "parts")]
mod reasons;

#[cfg(feature = "parts")]
pub use {
    emoji::emoji_board,
    ending::how_it_ended,
    faults::{bad_link, bad_moves, illegal},
    reasons::{best_columns, forecast_sentence, reason},
};

use crate::{
    engine::{Forecast, Score},
    words::t,
};

/// What a score means for the side to move.
pub fn outcome_name(score: Score) -> &'static str {
    match score.get() {
        1.. => t!(outcome_win),
        0 => t!(outcome_draw),
        _ => t!(outcome_loss),
    }
}

/// For a label, after a colon.
pub fn forecast(forecast: Forecast) -> String {
    match forecast {
        Forecast::Draw => t!(forecast_draw).into(),
        Forecast::Win { winner, moves } => t!(forecast_win, side = winner, moves),
    }
}
