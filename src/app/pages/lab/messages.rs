//! Text for minimax scores and pruning, which the lab's cards share.

use crate::{
    engine::{
        Color,
        minimax::{SearchWindow, WIN_SCORE},
        search_tree::branch::ScoreBound,
    },
    i18n::t,
};

/// Formats a score as a number, or as a win or loss at a given ply if the search reached one.
pub fn score(score: i32) -> String {
    match WIN_SCORE - score.abs() {
        ply @ ..100 if score > 0 => t!(score_win, ply),
        ply @ ..100 => t!(score_loss, ply),
        _ if score < 0 => format!("−{}", -score),
        _ => score.to_string(),
    }
}

/// Formats a score that pruning may have left as only an upper or lower bound.
pub fn bounded_score(value: i32, bound: ScoreBound) -> String {
    let score = score(value);
    match bound {
        ScoreBound::Exact => score,
        ScoreBound::AtMost => t!(score_at_most, score),
        ScoreBound::AtLeast => t!(score_at_least, score),
    }
}

/// Explains why a node's remaining moves were skipped. `found` is the node's score from the moves
/// that were searched, and `window` is the alpha-beta window that the node was given.
pub fn why_pruned(side: Color, takes_best: bool, found: i32, window: SearchWindow) -> String {
    let bound = score(if takes_best { window.beta } else { window.alpha });
    t!(why_pruned, best = takes_best, side, other_side = !side, score = score(found), bound)
}
