//! Text for minimax scores and pruning, which the lab's cards share.

use crate::engine::{
    Color,
    minimax::{SearchWindow, WIN_SCORE},
    search_tree::branch::ScoreBound,
};
use crate::i18n::t;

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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::testing::use_english;

    #[test]
    fn a_score_is_a_number_unless_the_search_reached_the_end_of_the_game() {
        use_english();
        assert_eq!(
            [0, 12, -12, WIN_SCORE - 3, 4 - WIN_SCORE].map(score),
            ["0", "12", "−12", "Win 3", "Loss 4"]
        );
        assert_eq!(bounded_score(-2, ScoreBound::AtMost), "at most −2");
    }

    #[test]
    fn a_cutoff_quotes_the_bound_that_the_other_side_already_has() {
        use_english();
        let window = SearchWindow { alpha: 2, beta: 5 };
        assert!(why_pruned(Color::Red, true, 8, window).starts_with(
            "Red can get at least 8 here, but an earlier option lets Yellow hold the score to 5. "
        ));
        assert!(
            why_pruned(Color::Yellow, false, 1, window)
                .starts_with("Yellow can hold the score to 1 here, but Red can already get 2 ")
        );
    }
}
