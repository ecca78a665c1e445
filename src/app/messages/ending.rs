//! Localised sentences about how a game ended.

use super::FriendName;
use crate::engine::{
    Game, Outcome,
    coach::{
        finish::WinningSequence,
        idea::{Direction, Idea},
    },
    move_number,
};
use crate::i18n::t;
use crate::model::record::Ending;

/// Says how the game ended on the board, to follow a sentence that gives the result. Returns `None`
/// if the game is unfinished or was won during setup.
pub fn ending_text(game: Game, setup_moves: usize) -> Option<String> {
    if game.outcome()? == Outcome::Draw {
        return Some(t!(ended_board_full).into());
    }
    let moves = move_number(game.moves().len());
    Some(match WinningSequence::idea(game, setup_moves)? {
        Idea::Four(Direction::Horizontal) => t!(won_horizontally, moves),
        Idea::Four(Direction::Vertical) => t!(won_vertically, moves),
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

/// Says that the loser resigned, ran out of time or left. `loser` is `None` if the local player
/// lost.
pub fn forfeit_text(ending: Ending, loser: Option<FriendName>) -> String {
    match (ending, loser.map(|FriendName { named, name }| (named, name))) {
        (Ending::Resigned, None) => t!(you_resigned).into(),
        (Ending::Resigned, Some((has_name, name))) => t!(friend_resigned, has_name, name),
        (Ending::Abandoned, None) => t!(you_left).into(),
        (Ending::Abandoned, Some((has_name, name))) => t!(friend_left, has_name, name),
        (_, None) => t!(you_timed_out).into(),
        (_, Some((has_name, name))) => t!(friend_timed_out, has_name, name),
    }
}
