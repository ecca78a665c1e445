//! How the lab writes its numbers.

use crate::engine::{
    Color,
    lab::branch::Precision,
    minimax::{WIN, Window},
};

/// A score, or for a finished game its result and the ply that brings it.
pub fn score(score: i32) -> String {
    match WIN - score.abs() {
        ply @ ..100 => format!("{} {ply}", if score > 0 { "Win" } else { "Loss" }),
        _ if score < 0 => format!("−{}", -score),
        _ => score.to_string(),
    }
}

pub fn bounded(value: i32, precision: Precision) -> String {
    let sign = match precision {
        Precision::Exact => "",
        Precision::AtMost => "at most ",
        Precision::AtLeast => "at least ",
    };
    format!("{sign}{}", score(value))
}

pub const fn takes(takes_best: bool) -> &'static str {
    if takes_best { "best" } else { "worst" }
}

/// Why the rest of a node's moves were skipped. `found` is what its moves had come to, and `window` what it was given.
pub fn why_pruned(mover: Color, takes_best: bool, found: i32, window: Window) -> String {
    let (found, other) = (score(found), !mover);
    let (here, elsewhere) = if takes_best {
        (
            format!("can get at least {found} here"),
            format!("hold the score to {}", score(window.beta)),
        )
    } else {
        (format!("can hold the score to {found} here"), format!("get {}", score(window.alpha)))
    };
    format!(
        "{mover} {here}, and {other} can already {elsewhere} by an earlier choice. {other} gains nothing by coming this way, so the other columns are pruned."
    )
}

/// 1234567 as "1,234,567".
pub fn count(number: i32) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", count(number / 1000), number % 1000),
    }
}
