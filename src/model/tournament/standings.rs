//! Scores, tie-breaks and ranks. Scores are counted in half points, so that they stay integers.

use std::cmp::Reverse;

use super::state::{Pairing, Round, TournamentState};
use crate::engine::{Color, Outcome};
use crate::model::{
    multiplayer::GameResult,
    protocol::{RoomId, RoundKind},
    record::NamedOutcome,
};

const WIN: u32 = 2;
const DRAW: u32 = 1;

/// One entrant's part in one finished game or bye.
#[derive(Clone, Copy)]
pub(super) struct ScoreEntry {
    pub round: u32,
    pub kind: RoundKind,
    pub half_points: u32,
    /// `None` for a bye.
    pub game: Option<PlayedGame>,
}

/// A game, from one entrant's side.
#[derive(Clone, Copy)]
pub(super) struct PlayedGame {
    pub room: RoomId,
    pub color: Color,
    pub opponent: usize,
    pub result: GameResult,
}

/// What entrants are ranked by. The fields are compared in order. The three tie-breaks count only
/// games that were played, so a bye or a forfeit adds nothing to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct RankKey {
    pub half_points: u32,
    /// The sum of the opponents' scores, in half points.
    pub buchholz: u32,
    /// The sum of each opponent's score times the points taken from them, in quarter points.
    pub sonneborn_berger: u32,
    pub wins: u32,
}

/// Every entrant's results so far, by entrant.
pub(super) fn score_cards(state: &TournamentState) -> Vec<Vec<ScoreEntry>> {
    let mut cards = vec![Vec::new(); state.entrants.len()];
    for (Round { pairings, bye }, round) in state.rounds.iter().zip(1..) {
        if let Some(entrant) = *bye {
            cards[entrant].push(ScoreEntry {
                round,
                kind: RoundKind::Bye,
                half_points: WIN,
                game: None,
            });
        }
        for pairing in pairings {
            for color in Color::ALL {
                cards[pairing.entrants[color as usize]].extend(score_entry(round, pairing, color));
            }
        }
    }
    cards
}

fn score_entry(round: u32, pairing: &Pairing, color: Color) -> Option<ScoreEntry> {
    let result = pairing.result?;
    let half_points = match result.outcome {
        Some(NamedOutcome(Outcome::Win(winner))) if winner == color => WIN,
        Some(NamedOutcome(Outcome::Draw)) => DRAW,
        _ => 0,
    };
    let kind = match result.outcome {
        _ if result.is_forfeit => RoundKind::Forfeit,
        None => RoundKind::Cancelled,
        Some(_) => RoundKind::Game,
    };
    let opponent = pairing.entrants[!color as usize];
    let game = Some(PlayedGame { room: pairing.room, color, opponent, result });
    Some(ScoreEntry { round, kind, half_points, game })
}

pub(super) fn total(card: &[ScoreEntry]) -> u32 {
    card.iter().map(|entry| entry.half_points).sum()
}

/// Sorts `entrants`, best first, and gives each its rank and tie-breaks.
pub(super) fn rank(
    cards: &[Vec<ScoreEntry>],
    entrants: impl Iterator<Item = usize>,
) -> Vec<(usize, usize, RankKey)> {
    let totals: Vec<_> = cards.iter().map(|card| total(card)).collect();
    let rank_key = |entrant: usize| {
        // Each game that was played, as the entrant's half points in it and the opponent's total.
        let games = cards[entrant].iter().filter(|entry| entry.kind == RoundKind::Game);
        let games =
            games.filter_map(|entry| Some((entry.half_points, totals[entry.game?.opponent])));
        RankKey {
            half_points: totals[entrant],
            buchholz: games.clone().map(|(_, opponent)| opponent).sum(),
            sonneborn_berger: games.clone().map(|(scored, opponent)| scored * opponent).sum(),
            wins: games.filter(|&(scored, _)| scored == WIN).count() as u32,
        }
    };
    let mut sorted: Vec<_> = entrants.map(|entrant| (entrant, rank_key(entrant))).collect();
    sorted.sort_by_key(|&(_, key)| Reverse(key));
    let with_rank = |&(entrant, key): &(usize, RankKey)| {
        (sorted.partition_point(|&(_, other)| other > key) + 1, entrant, key)
    };
    sorted.iter().map(with_rank).collect()
}
