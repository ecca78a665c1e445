//! The coach's user-facing text on the analysis page, apart from the commentary itself.

use leptos::prelude::*;

use super::{super::url_state::CoachTask, store::CoachStore};
use crate::app::{
    explain::{Commentary, DetailLevel, attempt_text, last_move_caption, task_text, verdict_text},
    solver,
};
use crate::engine::{
    coach::{
        idea::Idea,
        key_moments::{KeyMoment, MomentKind},
        verdict::Verdict,
    },
    move_number,
};
use crate::i18n::{Viewpoint, join_sentences, t};
use crate::model::study::{PlayOut, PlayOutStatus};

pub fn headline(coach: CoachStore) -> &'static str {
    let verdict = coach.attempt.get().map(|attempt| attempt.verdict());
    match (coach.task.get(), verdict, coach.play_out_status.get()) {
        (_, Some(Verdict::HoldsOut), _) => t!(a_tougher_defence),
        (_, Some(verdict), _) if verdict.is_good() => t!(a_better_move),
        (_, Some(_), _) | (.., Some(PlayOutStatus::WinLost)) => t!(puzzle_wrong_move),
        (CoachTask::Find(_), ..) => t!(find_a_better_move),
        (CoachTask::Stop(_), ..) => t!(try_to_stop_it),
        (.., Some(PlayOutStatus::Finished)) => t!(play_out_won_heading),
        (CoachTask::PlayOut(_), ..) => t!(play_it_out),
        (CoachTask::Read(_), ..) => match &*coach.commentary.read() {
            Some(commentary) => title(commentary, coach.moment.get()),
            None => solver::waiting_text(coach.analysis.failed_tasks),
        },
    }
}

fn title(commentary: &Commentary, moment: Option<KeyMoment>) -> &'static str {
    match (moment.map(|moment| moment.kind), commentary.idea()) {
        (Some(MomentKind::MissedWin), _) => t!(idea_missed_win),
        (Some(MomentKind::AllowedLoss(_)), Some(Idea::Four(_))) => t!(idea_missed_block),
        _ => commentary.title(),
    }
}

/// The line under the headline, which says what move or position the coach is explaining.
pub fn detail(coach: CoachStore) -> String {
    let viewpoint = coach.analysis.viewpoint.get();
    match (coach.task.get(), coach.moment.get(), &*coach.commentary.read()) {
        (CoachTask::PlayOut(_), ..) => t!(play_out_subtitle).into(),
        (CoachTask::Find(_) | CoachTask::Stop(_), Some(moment), _) => {
            moment_label(moment, viewpoint)
        }
        (_, Some(moment), _) => {
            join_sentences([moment_label(moment, viewpoint), what_happened(moment)])
        }
        (_, None, Some(commentary)) => match commentary.winner() {
            Some(side) => t!(why_side_wins, player = viewpoint.player(side)),
            None => t!(why_it_is_drawn).into(),
        },
        (_, None, None) => String::new(),
    }
}

fn moment_label(moment: KeyMoment, viewpoint: Viewpoint) -> String {
    t!(moment_label, player = viewpoint.player(moment.side()), number = move_number(moment.ply()))
}

fn what_happened(moment: KeyMoment) -> String {
    match moment.kind {
        MomentKind::Finish => t!(moment_finish).into(),
        MomentKind::NoEscape => t!(moment_no_escape).into(),
        _ => verdict_text(&moment.judgement),
    }
}

/// The prompt for finding a better move, or the feedback on the column that was tried.
pub fn find_move_text(coach: CoachStore) -> Option<String> {
    let Some(attempt) = coach.attempt.get() else {
        let played = coach.moment.get()?.judgement;
        return Some(task_text(played.before, played.scores).into());
    };
    let feedback = attempt_text(
        &attempt,
        coach.attempt_commentary.read().as_ref(),
        coach.analysis.viewpoint.get(),
    );
    let again = if attempt.verdict().is_good() { "" } else { t!(try_another_column) };
    Some(join_sentences([&feedback, again]))
}

pub fn play_out_text(coach: CoachStore) -> String {
    let Some(play_out) = coach.play_out.get() else { return String::new() };
    // The player has this side now, whichever they had in the game.
    let viewpoint = Viewpoint { side: Some(play_out.player), ..Viewpoint::default() };
    let viewpoint = viewpoint.with_palette(coach.analysis.palette());
    let is_defending = play_out.is_defending();
    match (coach.play_out_status.get(), coach.hinted_cell()) {
        (_, Some(cell)) => t!(play_out_hint, column = cell.column()),
        (Some(PlayOutStatus::ToMove { moves, .. }), _) => {
            let plan =
                coach.current_plan.get().map(|plan| plan.text(DetailLevel::Summary, viewpoint));
            let outlook =
                if is_defending { plan.unwrap_or_default() } else { t!(hint_forecast_win, moves) };
            join_sentences([latest_event(play_out, viewpoint), outlook])
        }
        (Some(PlayOutStatus::Finished), _) if is_defending => t!(stop_failed).into(),
        (Some(PlayOutStatus::Finished), _) => t!(play_out_won).into(),
        (Some(PlayOutStatus::WinLost), _) => {
            let reason =
                |slip| attempt_text(&slip, coach.attempt_commentary.read().as_ref(), viewpoint);
            join_sentences([
                coach.attempt.get().map(reason).unwrap_or_default(),
                t!(play_out_win_missed).into(),
            ])
        }
        (Some(PlayOutStatus::Replying) | None, _) => {
            t!(exercise_opponent_thinking, name = viewpoint.player(!play_out.player).name())
        }
    }
}

fn latest_event(play_out: PlayOut, viewpoint: Viewpoint) -> String {
    match play_out.before_last_move() {
        Some(_) => last_move_caption(play_out.game, viewpoint),
        None => t!(play_out_your_side, side = viewpoint.color(play_out.player)),
    }
}
