use crate::{
    engine::{
        Game, Outcome,
        coach::{
            finish::Finish,
            idea::{Direction, Idea},
        },
    },
    words::t,
};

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
