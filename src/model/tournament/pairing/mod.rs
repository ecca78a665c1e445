//! Chooses who plays whom in a round.

mod round_robin;
mod swiss;

use std::cmp::Reverse;

use super::{standings, state::TournamentState};
use crate::engine::random::scramble;

/// A round's games, each as Red's entrant and Yellow's, and the entrant with a bye.
pub(super) type RoundPairings = (Vec<[usize; 2]>, Option<usize>);

/// Pairs two or more `players` for the next round. The top board comes first.
///
/// A round robin lasts for as long as the same players take part. After any late entry or
/// withdrawal, Swiss pairing takes over, which also avoids repeats.
pub(super) fn pair_round(state: &TournamentState, mut players: Vec<usize>) -> RoundPairings {
    // A fixed random order, so that it doesn't matter who joined first.
    players.sort_by_key(|&entrant| scramble(state.seed ^ scramble(entrant as u64)));
    let (played, rounds) = (state.rounds.len(), state.options.rounds as usize);
    let has_followed_schedule = || {
        state.rounds.iter().enumerate().all(|(index, round)| {
            let (games, bye) = round_robin::pair(&players, index);
            let is_scheduled = round.pairings.iter().all(|game| games.contains(&game.entrants));
            is_scheduled && round.pairings.len() == games.len() && round.bye == bye
        })
    };
    let cards = standings::score_cards(state);
    let (mut games, bye) = if round_robin::fits(players.len(), rounds) && has_followed_schedule() {
        round_robin::pair(&players, played)
    } else {
        swiss::pair(&players, &cards, played as u32, played + 1 < rounds)
    };
    games.sort_by_key(|game| {
        Reverse(game.iter().map(|&entrant| standings::total(&cards[entrant])).sum::<u32>())
    });
    (games, bye)
}
