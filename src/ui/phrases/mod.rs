//! The engine's and the readers' facts as messages, where more than one page needs them.

#[cfg(feature = "parts")]
mod emoji;
#[cfg(feature = "parts")]
mod faults;
#[cfg(feature = "parts")]
mod reasons;

#[cfg(feature = "parts")]
pub use {
    emoji::emoji_board,
    faults::{bad_link, bad_moves, illegal},
    reasons::{best_columns, forecast_sentence, reason},
};

use crate::{
    engine::{
        Forecast, Game, Outcome, Score,
        coach::{
            finish::Finish,
            idea::{Direction, Idea},
        },
    },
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

/// It follows a sentence that says who won.
pub fn how_it_ended(game: Game, set_up: usize) -> Option<String> {
    if game.outcome()? == Outcome::Draw {
        return Some(t!(ended_full).into());
    }
    let moves = (game.moves().len() - set_up).div_ceil(2);
    Some(match Finish::idea(game, set_up)? {
        Idea::Four(Direction::Across) => t!(won_across, moves),
        Idea::Four(Direction::Up) => t!(won_up, moves),
        Idea::Four(Direction::Diagonal) => t!(won_diagonally, moves),
        Idea::PlayedUnder => t!(won_on_top, moves),
        Idea::OpenThree => t!(won_by_open_three, moves),
        Idea::DoubleThreat => t!(won_by_double_threat, moves),
        Idea::StackedThreats => t!(won_by_stacked_threats, moves),
        Idea::ForcingRun => t!(won_by_forcing_run, moves),
        Idea::OddThreat => t!(won_by_odd_threat, moves),
        Idea::EvenThreat | Idea::FollowUp => t!(won_by_even_threat, moves),
    })
}
