//! The coach's user-facing text on the analysis page, apart from the explanation itself.

use std::cmp::Ordering;

use leptos::prelude::*;

use super::{super::url_state::CoachTask, store::CoachStore};
use crate::app::{explain::text, messages::forecast_sentence, solver};
use crate::engine::{
    Color, Column, Forecast, Score,
    coach::{
        explanation::Explanation,
        idea::{Direction, Idea},
        judgement::Judgement,
        moment_candidate::{MomentCandidate, MomentKind},
    },
};
use crate::i18n::{List, Viewpoint, join_sentences, t};
use crate::model::study::PlayOutStatus;

pub fn headline(coach: CoachStore) -> &'static str {
    let Some(explanation) = coach.explanation.get() else {
        return solver::waiting_text(coach.analysis.failed_tasks);
    };
    let idea = Idea::from_explanation(&explanation);
    let allowed_win = coach.candidate.get().map(|candidate| allows_a_win(&candidate, &explanation));
    match (coach.task.get(), coach.is_solved(), coach.play_out_status.get()) {
        (_, Some(true), _) => t!(a_better_move),
        (_, Some(false), _) => t!(puzzle_wrong_move),
        (CoachTask::Find(_), ..) => t!(find_a_better_move),
        (.., Some(PlayOutStatus::Won)) => t!(play_out_won_heading),
        (.., Some(PlayOutStatus::WinLost)) => t!(puzzle_wrong_move),
        (CoachTask::PlayOut(_), ..) => t!(play_it_out),
        _ => match (allowed_win, idea) {
            (Some(true), Some(Idea::Four(_))) => t!(idea_missed_block),
            (Some(false), Some(Idea::PlayedUnder)) => t!(idea_four),
            _ => text::title(&explanation),
        },
    }
}

/// The line under the headline, which says what move or position the coach is explaining.
pub fn detail(coach: CoachStore) -> String {
    let (viewpoint, explanation) = (coach.analysis.viewpoint.get(), coach.explanation.get());
    let candidate = coach.candidate.get();
    match (coach.task.get(), &candidate) {
        (CoachTask::Find(_), Some(candidate)) => {
            return t!(back_at_move, number = candidate.number());
        }
        (CoachTask::PlayOut(_), _) => return t!(play_out_subtitle).into(),
        _ => {}
    }
    let (Some(candidate), Some(explanation)) = (candidate, &explanation) else {
        return match explanation.map(|explanation| explanation.winner()) {
            Some(Some(side)) => t!(why_side_wins, player = viewpoint.player(side)),
            Some(None) => t!(why_it_is_drawn).into(),
            None => String::new(),
        };
    };
    let played = &candidate.judgement;
    let (number, player) = (candidate.number(), viewpoint.player(played.mover()));
    let moves = played.quickest_win().unwrap_or_default();
    match (candidate.kind, played.before.board().landing(played.column)) {
        (MomentKind::Finish, _) => t!(moment_good_move, number, player),
        (_, Some(cell)) if allows_a_win(&candidate, explanation) => {
            t!(moment_played, number, player, cell)
        }
        _ => t!(moment_missed_win, number, player, moves),
    }
}

/// Whether the explanation shows a win that the move allowed, as opposed to a win that the mover
/// had.
fn allows_a_win(candidate: &MomentCandidate, explanation: &Explanation) -> bool {
    explanation.winner() != Some(candidate.judgement.mover())
}

/// A tip for the player's next game.
pub fn tip(coach: CoachStore) -> Option<String> {
    let (candidate, explanation) = (coach.candidate.get()?, coach.explanation.get()?);
    let (winner, player) = (explanation.winner()?, coach.analysis.viewpoint.get().side);
    let [first, second] = Color::ALL.map(|side| coach.analysis.color(side));
    let is_finish = candidate.kind == MomentKind::Finish;
    let tip = match Idea::from_explanation(&explanation)? {
        _ if player.is_some_and(|side| side != candidate.judgement.mover()) => return None,
        _ if is_finish && player.is_none() => return None,
        Idea::Four(_) | Idea::PlayedUnder if is_finish => t!(praise_four),
        _ if is_finish => t!(praise_no_defence),
        Idea::Four(_) | Idea::PlayedUnder if !allows_a_win(&candidate, &explanation) => {
            t!(tip_own_four)
        }
        Idea::Four(Direction::Diagonal) => t!(tip_diagonal),
        Idea::Four(_) => t!(tip_block),
        Idea::PlayedUnder => t!(tip_played_under),
        Idea::OpenThree => t!(tip_open_three),
        Idea::DoubleThreat => t!(tip_double_threat),
        Idea::StackedThreats => t!(tip_stacked_threats),
        Idea::ForcingRun => t!(tip_forcing_run),
        Idea::OddThreat if winner == Color::Red => return Some(t!(tip_odd_threat, side = first)),
        Idea::EvenThreat | Idea::FollowUp if winner == Color::Yellow => {
            return Some(t!(tip_even_rows, side = first, other_side = second));
        }
        Idea::OddThreat | Idea::EvenThreat | Idea::FollowUp => t!(tip_zugzwang),
    };
    Some(tip.into())
}

/// The prompt for finding a better move, or the feedback on the column that was tried.
pub fn find_move_text(
    candidate: &MomentCandidate,
    tried: Option<Column>,
    consequence: Option<&Explanation>,
    viewpoint: Viewpoint,
) -> String {
    let played = &candidate.judgement;
    let Some(tried) = tried.and_then(|column| Judgement::new(played.before, column, played.scores))
    else {
        return match (candidate.kind, played.best_score.cmp(&Score::DRAW)) {
            (MomentKind::MissedWin, _) => t!(task_find_the_win),
            (MomentKind::TurningPoint, Ordering::Greater) => t!(task_keep_the_win),
            (MomentKind::TurningPoint, _) => t!(task_hold_the_draw),
            (_, Ordering::Less) => t!(task_avoid_the_trap),
            _ => t!(task_stop_the_threat),
        }
        .into();
    };
    let is_better = candidate.better_columns.contains(&tried.column);
    let outcome = match (consequence, tried.forecast()) {
        (Some(explanation), _) => text::body(explanation, viewpoint),
        (_, Forecast::Win { moves: 0, .. }) => t!(attempt_makes_four).into(),
        (_, Forecast::Draw) if is_better => t!(attempt_holds_draw).into(),
        (_, Forecast::Draw) => t!(attempt_only_draws).into(),
        _ if tried.score > Score::DRAW && is_better => t!(attempt_wins).into(),
        _ if tried.score > Score::DRAW => t!(attempt_wins_slowly).into(),
        _ if is_better && played.best_score < Score::DRAW => t!(attempt_avoids_trap).into(),
        _ if is_better => {
            let safe_columns = played.scores.iter().filter(|&(_, score)| score >= Score::DRAW);
            let cells =
                safe_columns.filter_map(|(column, _)| played.before.board().landing(column));
            t!(attempt_avoids_trap_but_loses, cell_list = cells.collect::<List>())
        }
        (_, forecast) => forecast_sentence(forecast, viewpoint),
    };
    if is_better { outcome } else { join_sentences([outcome.as_str(), t!(try_another_column)]) }
}

pub fn play_out_text(coach: CoachStore) -> String {
    let Some(play_out) = coach.play_out.get() else { return String::new() };
    let (viewpoint, side) = (coach.analysis.viewpoint.get(), coach.analysis.color(play_out.player));
    match (coach.play_out_status.get(), coach.hinted_cell()) {
        (_, Some(cell)) => t!(play_out_hint, cell),
        (Some(PlayOutStatus::Winning { moves, .. }), _) => {
            let reply =
                play_out.game.discs().last().filter(|_| play_out.before_last_move().is_some());
            let opening = match (reply, viewpoint.side) {
                (Some((cell, _)), _) => t!(play_out_reply, side = !side, cell),
                (None, Some(own_side)) if own_side != play_out.player => {
                    t!(play_out_swaps_sides, side)
                }
                (None, _) => t!(play_out_your_side, side),
            };
            join_sentences([opening, t!(hint_forecast_win, moves)])
        }
        (Some(PlayOutStatus::Won), _) => t!(play_out_won).into(),
        (Some(PlayOutStatus::WinLost), _) => t!(play_out_win_missed).into(),
        (Some(PlayOutStatus::Defending) | None, _) => t!(play_out_thinking, side = !side),
    }
}
