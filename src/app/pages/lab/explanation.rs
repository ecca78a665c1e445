//! The note under the lab's board that says why a column was chosen. Each kind of opponent has its
//! own explanation.

use leptos::prelude::*;

use super::{
    messages,
    store::{LabParams, LabStore},
};
use crate::engine::{
    Column, ColumnScores, Opponent, Position, Seat,
    classic::{self, ClassicRule},
    ladder::{Motive, Oversight, Rationale},
    opponent::{Algorithm, Horizon},
    search_tree::solver_rationale::SolverRationale,
};
use crate::i18n::{List, join_sentences, seat_description, t};

/// Explains the choice of the column `played`, or returns `None` until the search has finished.
/// `exact` is the solver's scores, once every column has one.
pub fn explanation(lab: LabStore, played: Column, exact: Option<ColumnScores>) -> Option<String> {
    let LabParams { game, settings, opponent, seed, .. } = lab.params();
    let (position, column) = (game.position().ok()?, lab.minimax_choice()?);
    let opponent_text = match opponent.map(|opponent| opponent.algorithm()) {
        None => {
            let minimax_text = explain_minimax(lab, column, exact)?;
            return Some(join_sentences([minimax_text, explain_classic(position)]));
        }
        Some(Algorithm::Minimax { .. }) => return explain_minimax(lab, column, exact),
        Some(Algorithm::Rules) => explain_classic(position),
        Some(Algorithm::Solver(horizon)) => explain_solver(horizon, position, played, exact),
        Some(Algorithm::Character(_)) => explain_level(opponent?, position, seed, played)?,
    };
    let (depth, same) = (settings.depth, column == played);
    Some(join_sentences([opponent_text, t!(minimax_comparison, depth, column, same)]))
}

fn explain_minimax(lab: LabStore, column: Column, exact: Option<ColumnScores>) -> Option<String> {
    let (LabParams { settings, seed, .. }, progress) = (lab.params(), lab.progress.read());
    let score = progress.branch(column)?.score;
    let tie = match progress.branches.iter().filter(|branch| branch.score == score).count() {
        1 => String::new(),
        count if seed == 0 => t!(tie_by_centre, count),
        count => t!(tie_by_seed, count),
    };
    let choice_text =
        t!(minimax_chooses, depth = settings.depth, column, score = messages::score(score));
    let solver = exact.and_then(|scores| solver_verdict(scores, column));
    Some(join_sentences([choice_text, tie, solver.unwrap_or_default()]))
}

fn explain_classic(position: Position) -> String {
    match classic::choose(position) {
        (column, ClassicRule::Win) => t!(classic_wins, column),
        (column, ClassicRule::Block) => t!(classic_blocks, column),
        (column, ClassicRule::Centre) => t!(classic_plays_centre, column),
    }
}

fn explain_solver(
    horizon: Horizon,
    position: Position,
    column: Column,
    exact: Option<ColumnScores>,
) -> String {
    let method = match horizon {
        Horizon::Plies(_) => t!(how_expert_chooses),
        Horizon::Unlimited => t!(how_perfect_chooses),
    };
    let rationale =
        exact.and_then(|scores| SolverRationale::for_move(horizon, position, scores, column));
    let rationale = rationale.map(|rationale| match rationale {
        SolverRationale::QuickestWin(moves) => t!(solver_quickest_win, column, moves),
        SolverRationale::LongestDefence(moves) => t!(solver_slowest_loss, column, moves),
        SolverRationale::Draw => t!(solver_draw, column),
        SolverRationale::Evaluated { seen_to_lose } if seen_to_lose.is_empty() => {
            t!(solver_found_nothing, column)
        }
        SolverRationale::Evaluated { seen_to_lose } => {
            let (count, columns) = (seen_to_lose.len(), List::from_iter(seen_to_lose));
            t!(solver_found_losses, count, columns, column)
        }
    });
    join_sentences([method, &rationale.unwrap_or_default()])
}

fn explain_level(level: Opponent, position: Position, seed: u64, column: Column) -> Option<String> {
    let Rationale { plies: ply, motive, oversight } =
        Rationale::for_move(level, position, seed, column)?;
    let opponent = Seat::Computer(level);
    let method = match level.solver_horizon() {
        Some(_) => t!(how_solver_level_chooses, opponent, ply),
        None => t!(how_level_chooses, opponent, ply),
    };
    let motive = match motive {
        Motive::Wins => t!(level_wins, column),
        Motive::Blocks => t!(level_blocks, column),
        Motive::Habit => t!(level_follows_habit, column, name = seat_description(opponent)),
        Motive::Evaluation => t!(level_evaluates, column),
    };
    let oversight = oversight.map(|oversight| match oversight {
        Oversight::OwnWin(cell) => t!(overlooked_own_win, column = cell.column()),
        Oversight::Threat(cell) => t!(overlooked_threat, column = cell.column()),
        Oversight::WinAbove(_) => t!(overlooked_win_above).into(),
    });
    Some(join_sentences([method, motive, oversight.unwrap_or_default()]))
}

/// Says whether the solver agrees with minimax's choice, and names a better column if there is one.
fn solver_verdict(scores: ColumnScores, chosen: Column) -> Option<String> {
    let better = scores.best_columns().next()?;
    Some(match (scores.get(chosen)?.get(), scores.best()?.get()) {
        (1.., _) => t!(solver_agrees_win).into(),
        (0, 1..) => t!(minimax_draw_not_win, better),
        (0, _) => t!(solver_agrees_draw).into(),
        (_, 1..) => t!(minimax_loss_not_win, better),
        (_, 0) => t!(minimax_loss_not_draw, better),
        _ => t!(every_column_loses).into(),
    })
}
