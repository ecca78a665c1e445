//! The coach's short texts: a title, a move's verdict, and one or two sentences on why. They point
//! at marks on the board instead of naming cells.

use super::drawing::numbered_discs;
use crate::engine::{
    Color, Score,
    coach::{
        defence::Defence,
        draw::DrawObstacle,
        explanation::{Explanation, Proof},
        idea::Idea,
        judgement::Judgement,
        move_reason::{Continuation, DiscEffect, MoveReason},
        target::Target,
        verdict::Verdict,
    },
};
use crate::i18n::{Viewpoint, join_sentences, t};

/// The name of a winning idea, or of a draw.
pub fn idea_title(idea: Option<Idea>) -> &'static str {
    match idea {
        Some(Idea::Four(_)) => t!(idea_four),
        Some(Idea::PlayedUnder) => t!(idea_played_under),
        Some(Idea::OpenThree) => t!(idea_open_three),
        Some(Idea::DoubleThreat) => t!(idea_double_threat),
        Some(Idea::StackedThreats) => t!(idea_stacked_threats),
        Some(Idea::ForcingRun) => t!(idea_forcing_run),
        Some(Idea::OddThreat) => t!(idea_odd_threat),
        Some(Idea::EvenThreat) => t!(idea_even_threat),
        Some(Idea::FollowUp) => t!(idea_follow_up),
        None => t!(idea_draw),
    }
}

/// What a move does to the result. Every page uses this sentence, so equal moves read the same.
pub fn verdict_text(judgement: &Judgement) -> String {
    let column = judgement.column;
    match judgement.verdict() {
        Verdict::Wins if judgement.after.outcome().is_some() => t!(move_makes_four, column),
        Verdict::Wins => t!(move_wins, column),
        Verdict::Draws => t!(move_draws, column),
        Verdict::HoldsOut => t!(move_holds_out, column),
        Verdict::MissesQuickWin => t!(move_wins_slowly, column),
        Verdict::LosesSooner => t!(move_loses_sooner, column),
        Verdict::GivesUpWin => t!(move_gives_up_win, column),
        Verdict::Loses if judgement.best_score > Score::DRAW => {
            t!(move_turns_win_into_loss, column)
        }
        Verdict::Loses => t!(move_turns_draw_into_loss, column),
    }
}

/// Why a move is good or bad. It follows the move's [`verdict_text`].
pub fn reason_text(reason: &MoveReason, viewpoint: Viewpoint) -> String {
    let MoveReason { judgement, effect, continuation } = reason;
    let is_good = judgement.verdict().is_good();
    let continuation = continuation.as_ref().map(|continuation| match continuation {
        Continuation::Explained(explanation) | Continuation::MissedWin(explanation) => {
            explanation_text(explanation, viewpoint)
        }
        Continuation::Stopped(defence) => defence_text(*defence, is_good, viewpoint),
        &Continuation::OpenLines { own, other } if is_good => {
            t!(open_lines_more, count = own, number = other)
        }
        &Continuation::OpenLines { own, other } => {
            t!(open_lines_fewer, count = own, number = other)
        }
    });
    join_sentences(
        effect.map(|effect| effect_text(effect, viewpoint)).into_iter().chain(continuation),
    )
}

fn effect_text(effect: DiscEffect, viewpoint: Viewpoint) -> String {
    let owner = |target: Target| viewpoint.player(target.side);
    match effect {
        DiscEffect::MakesThreat(_, cell) => t!(effect_makes_threat, row = cell.row()),
        DiscEffect::Blocks(target) => t!(effect_blocks, player = owner(target)),
        DiscEffect::TakesKeyCell(side) => {
            t!(effect_takes_key_cell, player = viewpoint.player(side))
        }
        DiscEffect::Builds(_) => t!(effect_builds).into(),
        DiscEffect::KeepsClosed(target, cell) => {
            t!(effect_keeps_closed, player = owner(target), column = cell.column())
        }
        DiscEffect::WastesOwnThreat(target, _) => {
            t!(effect_wastes_own_threat, player = owner(target))
        }
        DiscEffect::OpensCell(target, _) => t!(effect_opens_cell, player = owner(target)),
    }
}

/// `is_defenders_move` says whether the move being explained is the defender's or the attacker's.
fn defence_text(defence: Defence, is_defenders_move: bool, viewpoint: Viewpoint) -> String {
    let player = viewpoint.player(defence.target.side);
    let other_player = viewpoint.player(!defence.target.side);
    let goal =
        if is_defenders_move { t!(defence_danger, player) } else { t!(defence_chance, player) };
    let block = if defence.is_immediate() {
        t!(defence_at_once, other_player, column = defence.cell.column())
    } else if defence.is_by_zugzwang {
        t!(defence_by_zugzwang, player, other_player)
    } else {
        t!(defence_in_time, other_player)
    };
    join_sentences([goal, block])
}

/// How a position is won, or why it is a draw.
pub fn explanation_text(explanation: &Explanation, viewpoint: Viewpoint) -> String {
    match (&explanation.proof, explanation.target()) {
        (Proof::Draw(obstacles), _) => {
            let reason = |(obstacle, side)| obstacle_text(obstacle, side, viewpoint);
            let reasons = obstacles.iter().zip(Color::ALL).map(reason);
            join_sentences([t!(nobody_can_force_a_win).into()].into_iter().chain(reasons))
        }
        (_, Some(target)) if explanation.is_long_term() => {
            plan_text(explanation, target, viewpoint)
        }
        (_, Some(target)) => tactic_text(explanation, target.side, viewpoint),
        (_, None) => String::new(),
    }
}

fn plan_text(explanation: &Explanation, target: Target, viewpoint: Viewpoint) -> String {
    let (player, other_player) = (viewpoint.player(target.side), viewpoint.player(!target.side));
    let aim = match explanation.first_move() {
        Some(cell) => t!(plan_starts_with, player, column = cell.column()),
        None => t!(plan_aims_for, player),
    };
    let Proof::Zugzwang(plan) = &explanation.proof else {
        let end = match explanation.final_threats()[..] {
            // The loser's only moves are under this threat.
            [cell] => t!(plan_ends_in_zugzwang, other_player, row = cell.row()),
            _ => t!(plan_ends_in_two_threats, other_player),
        };
        return join_sentences([aim, end]);
    };
    if explanation.line().is_empty() {
        let count = target.needs(explanation.from.board()).len();
        return join_sentences([
            t!(plan_needs_cells, player, count),
            t!(plan_runs_out, other_player, count),
        ]);
    }
    let end = match plan.deciding_threat() {
        Some(cell) => t!(plan_ends_in_zugzwang, other_player, row = cell.row()),
        None => t!(plan_ends_in_follow_up, player),
    };
    join_sentences([aim, end])
}

fn tactic_text(explanation: &Explanation, winner: Color, viewpoint: Viewpoint) -> String {
    let (player, threats) = (viewpoint.player(winner), explanation.final_threats());
    let [first, second] = threats[..] else {
        return threats
            .iter()
            .map(|cell| t!(can_make_four, player, column = cell.column()))
            .collect();
    };
    let is_stacked = first.column() == second.column();
    let start =
        explanation.first_move().map(|cell| t!(first_winning_move, player, column = cell.column()));
    let end = match (numbered_discs(explanation).len(), is_stacked) {
        (0, true) => t!(has_stacked_threats, player),
        (0, false) => t!(has_double_threat, player),
        (1, true) => t!(makes_stacked_threats).into(),
        (1, false) => t!(makes_double_threat).into(),
        _ => t!(follow_the_run).into(),
    };
    join_sentences(start.into_iter().chain([end]))
}

fn obstacle_text(obstacle: &DrawObstacle, side: Color, viewpoint: Viewpoint) -> String {
    let (player, other_player) = (viewpoint.player(side), viewpoint.player(!side));
    match obstacle {
        DrawObstacle::NoRoom => t!(no_room_for_four, player),
        DrawObstacle::BlockedByFollowUp(_) => t!(blocked_by_follow_up, player, other_player),
        DrawObstacle::WrongRows(_) => t!(threats_on_wrong_rows, player),
        DrawObstacle::NoThreats => t!(threats_none, player),
        DrawObstacle::Unproved(_) => t!(threats_defensible, player),
    }
}
