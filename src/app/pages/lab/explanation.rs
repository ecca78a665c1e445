//! The note under the lab's board that says why a column was chosen. Each kind of opponent has its
//! own explanation.

use leptos::prelude::*;

use super::{
    messages,
    store::{Experiment, Lab},
};
use crate::{
    engine::{
        Column, ColumnScores, Opponent, Position, Seat,
        classic::{self, Rule},
        ladder::{Motive, Oversight, Rationale},
        opponent::{Method, Sight},
        search_tree::grounds::Grounds,
    },
    i18n::{List, seat_manner, sentences, t},
};

/// Explains the choice of the column `played`, or returns `None` until the search has finished.
/// `exact` is the solver's scores, once every column has one.
pub fn explanation(lab: Lab, played: Column, exact: Option<ColumnScores>) -> Option<String> {
    let Experiment { game, settings, opponent, seed, .. } = lab.experiment();
    let (position, column) = (game.position().ok()?, lab.choice()?);
    let opponent_text = match opponent.map(|opponent| opponent.method()) {
        None => return Some(sentences([by_minimax(lab, column, exact)?, by_rules(position)])),
        Some(Method::Minimax { .. }) => return by_minimax(lab, column, exact),
        Some(Method::Rules) => by_rules(position),
        Some(Method::Solving(sight)) => by_solving(sight, position, played, exact),
        Some(Method::Character(_)) => by_character(opponent?, position, seed, played)?,
    };
    let (depth, same) = (settings.depth, column == played);
    Some(sentences([opponent_text, t!(for_comparison, depth, column, same)]))
}

fn by_minimax(lab: Lab, column: Column, exact: Option<ColumnScores>) -> Option<String> {
    let (Experiment { settings, seed, .. }, progress) = (lab.experiment(), lab.findings.read());
    let score = progress.branches.iter().find(|branch| branch.column == column)?.score;
    let tie = match progress.branches.iter().filter(|branch| branch.score == score).count() {
        1 => String::new(),
        count if seed == 0 => t!(tie_by_centre, count),
        count => t!(tie_by_seed, count),
    };
    let choice_text =
        t!(minimax_takes, depth = settings.depth, column, score = messages::score(score));
    let solver = exact.and_then(|scores| solvers_view(scores, column));
    Some(sentences([choice_text, tie, solver.unwrap_or_default()]))
}

fn by_rules(position: Position) -> String {
    match classic::choose(position) {
        (column, Rule::Win) => t!(classic_wins, column),
        (column, Rule::Block) => t!(classic_blocks, column),
        (column, Rule::Centre) => t!(classic_centres, column),
    }
}

fn by_solving(
    sight: Sight,
    position: Position,
    column: Column,
    exact: Option<ColumnScores>,
) -> String {
    let method = match sight {
        Sight::Plies(_) => t!(how_expert_chooses),
        Sight::ToTheEnd => t!(how_perfect_chooses),
    };
    let grounds = exact.and_then(|scores| Grounds::of(sight, position, scores, column));
    let grounds = grounds.map(|grounds| match grounds {
        Grounds::QuickestWin(moves) => t!(saw_quickest_win, column, moves),
        Grounds::LongestDefence(moves) => t!(saw_longest_defence, column, moves),
        Grounds::Draw => t!(saw_draw, column),
        Grounds::Judged { seen_to_lose } if seen_to_lose.is_empty() => t!(saw_nothing, column),
        Grounds::Judged { seen_to_lose } => {
            let (count, columns) = (seen_to_lose.len(), List::from_iter(seen_to_lose));
            t!(saw_losses, count, columns, column)
        }
    });
    sentences([method, &grounds.unwrap_or_default()])
}

fn by_character(level: Opponent, position: Position, seed: u64, column: Column) -> Option<String> {
    let Rationale { plies: ply, motive, oversight } = Rationale::of(level, position, seed, column)?;
    let opponent = Seat::Computer(level);
    let method = match level.sight() {
        Some(_) => t!(how_a_solving_level_chooses, opponent, ply),
        None => t!(how_a_level_chooses, opponent, ply),
    };
    let motive = match motive {
        Motive::Wins => t!(level_wins, column),
        Motive::Blocks => t!(level_blocks, column),
        Motive::Habit => t!(level_follows_habit, column, name = seat_manner(opponent)),
        Motive::Judgement => t!(level_judges, column),
    };
    let oversight = oversight.map(|oversight| match oversight {
        Oversight::OwnWin(cell) => t!(overlooked_own_win, column = cell.column()),
        Oversight::Threat(cell) => t!(overlooked_threat, column = cell.column()),
        Oversight::WinAbove(_) => t!(overlooked_win_above).into(),
    });
    Some(sentences([method, motive, oversight.unwrap_or_default()]))
}

/// Says whether the solver agrees with minimax's choice, and names a better column if there is one.
fn solvers_view(scores: ColumnScores, chosen: Column) -> Option<String> {
    let better = scores.best_columns().next()?;
    Some(match (scores.get(chosen)?.get(), scores.best()?.get()) {
        (1.., _) => t!(solver_agrees_win).into(),
        (0, 1..) => t!(unseen_draw_for_win, better),
        (0, _) => t!(solver_agrees_draw).into(),
        (_, 1..) => t!(unseen_loss_for_win, better),
        (_, 0) => t!(unseen_loss_for_draw, better),
        _ => t!(every_column_loses).into(),
    })
}
