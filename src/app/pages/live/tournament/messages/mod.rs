//! The text that describes a tournament, derived from the caller's view of it.

use crate::app::pages::live::messages::{format_clock, terms_text};
use crate::engine::{Color, Outcome};
use crate::i18n::{isolated, join_sentences, t};
use crate::model::{
    protocol::{
        EntrantStatus, NextRound, PairingView, RoomStatus, RoundKind, RoundResult, TournamentView,
    },
    record::{Name, NamedOutcome},
    tournament::expected_minutes,
};

/// Formats a score as players write it: `0`, `½` or `2½`.
pub fn format_points(points: f64) -> String {
    match ((points * 2.0) as u32 / 2, (points * 2.0) as u32 % 2) {
        (0, 1) => "½".into(),
        (whole, 1) => format!("{whole}½"),
        (whole, _) => whole.to_string(),
    }
}

pub fn player_name(name: Option<Name>) -> String {
    name.map_or(t!(former_player).into(), |name| name.to_string())
}

/// A player's name, for use inside a sentence.
fn name_argument(name: Option<Name>) -> String {
    name.map_or(t!(former_player).into(), isolated)
}

pub fn headline(view: &TournamentView) -> String {
    match view.status {
        RoomStatus::Waiting => t!(waiting_for_players).into(),
        RoomStatus::Playing => t!(round_of, number = view.round, count = view.options.rounds),
        RoomStatus::Over => t!(tournament_finished).into(),
    }
}

/// The clock and the opening, and before the start also the rounds and the expected length.
pub fn options_text(view: &TournamentView) -> Vec<String> {
    let terms = terms_text(Some(view.options.clock), view.options.openings);
    if view.status != RoomStatus::Waiting {
        return vec![terms];
    }
    let length = t!(tournament_length, count = expected_minutes(view.options));
    vec![t!(round_count, count = view.options.rounds), terms, length]
}

/// What the caller needs to know about their own part. It never holds a countdown, so that a screen
/// reader can announce it.
pub fn personal_text(view: &TournamentView) -> String {
    let Some(standing) = view.your_standing() else {
        return match view.status {
            _ if view.your_status == Some(EntrantStatus::Removed) => t!(you_were_removed),
            RoomStatus::Waiting if view.is_host && view.active_players() < 2 => t!(host_needs_two),
            RoomStatus::Waiting if view.is_host => t!(host_can_start),
            RoomStatus::Over => "",
            _ if view.is_host || view.entry_open || view.you.is_some() => "",
            _ => t!(tournament_entry_closed),
        }
        .into();
    };
    let this_round = standing.results.last().filter(|result| result.round == view.round);
    let (count, score) = (view.standings.len(), format_points(standing.points));
    let place = t!(your_place, number = standing.rank, count, score);
    match (view.status, this_round) {
        (RoomStatus::Waiting, _) => t!(you_have_joined, name = name_argument(standing.name)),
        (RoomStatus::Over, _) => place,
        _ if view.your_game.is_some() => t!(your_game_is_on).into(),
        _ if standing.away => t!(you_are_away).into(),
        (_, Some(result)) if result.kind == RoundKind::Bye => {
            join_sentences([t!(you_have_a_bye), &place])
        }
        (_, Some(result)) => join_sentences([result_text(result), place]),
        (_, None) if view.has_rounds_to_start() => t!(you_play_next_round).into(),
        (_, None) => place,
    }
}

/// What everyone is waiting for. `remaining` turns one of the view's times into the time left now.
pub fn progress_text(
    view: &TournamentView,
    is_for_host: bool,
    remaining: impl Fn(i64) -> i64,
) -> String {
    match view.next_round {
        Some(NextRound::Break(time)) => t!(next_round_in, time = format_clock(remaining(time))),
        Some(NextRound::Pause(_)) if is_for_host => t!(you_paused).into(),
        Some(NextRound::Pause(_)) => t!(tournament_paused).into(),
        Some(NextRound::TooFewPlayers(time)) => {
            t!(waiting_for_second_player, time = format_clock(remaining(time)))
        }
        None if view.status == RoomStatus::Playing => {
            let count = view.pairings.iter().filter(|pairing| !pairing.over).count();
            let pause = if view.paused { t!(pause_after_round) } else { "" };
            join_sentences([&t!(games_left, count), pause])
        }
        None => String::new(),
    }
}

/// One of the caller's own results, as a sentence.
pub fn result_text(result: &RoundResult) -> String {
    let name = name_argument(result.opponent);
    match (result.kind, result.points) {
        (RoundKind::Game, 1.0) => t!(result_won, name),
        (RoundKind::Game, 0.0) => t!(result_lost, name),
        (RoundKind::Game, _) => t!(result_drawn, name),
        (RoundKind::Forfeit, 1.0) => t!(result_forfeit_won).into(),
        (RoundKind::Forfeit, _) => t!(result_forfeit_lost).into(),
        (RoundKind::Bye, _) => t!(result_bye).into(),
        (RoundKind::Cancelled, _) => t!(result_cancelled).into(),
    }
}

pub fn versus_text(pairing: &PairingView) -> String {
    t!(versus, name = name_argument(pairing.red), other_name = name_argument(pairing.yellow))
}

/// What one side scored in a game, or nothing while the game is in progress.
pub fn side_score(pairing: &PairingView, side: Color) -> &'static str {
    match pairing.result {
        _ if !pairing.over => "",
        Some(NamedOutcome(Outcome::Win(winner))) if winner == side => "1",
        Some(NamedOutcome(Outcome::Draw)) => "½",
        _ => "0",
    }
}

#[cfg(test)]
mod tests;
