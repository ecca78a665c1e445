//! How the lab writes its scores.

use crate::{
    engine::{
        Color,
        minimax::{WIN, Window},
        search_tree::branch::Precision,
    },
    i18n::t,
};

/// A score, or for a finished game its result and the ply that brings it.
pub fn score(score: i32) -> String {
    match WIN - score.abs() {
        ply @ ..100 if score > 0 => t!(score_win, ply),
        ply @ ..100 => t!(score_loss, ply),
        _ if score < 0 => format!("−{}", -score),
        _ => score.to_string(),
    }
}

pub fn bounded(value: i32, precision: Precision) -> String {
    let score = score(value);
    match precision {
        Precision::Exact => score,
        Precision::AtMost => t!(score_at_most, score),
        Precision::AtLeast => t!(score_at_least, score),
    }
}

/// Why the rest of a node's moves were skipped. `found` is what its moves had come to, and `window` what it was given.
pub fn why_pruned(side: Color, takes_best: bool, found: i32, window: Window) -> String {
    let bound = score(if takes_best { window.beta } else { window.alpha });
    t!(why_pruned, best = takes_best, side, other = !side, score = score(found), bound)
}
