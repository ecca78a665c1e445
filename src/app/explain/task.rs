//! The prompt for finding a good move, and the feedback on a move that was tried. Reviews,
//! practice, lessons and drills share them.

use super::{
    commentary::{Commentary, DetailLevel},
    summary::verdict_text,
};
use crate::engine::{
    ColumnScores, Forecast, Game,
    coach::{judgement::Judgement, verdict::NEAR_MOVES},
};
use crate::i18n::{Viewpoint, join_sentences, t};

/// What the side to move has to find. In a lost position, it says that every move loses.
pub fn task_text(game: Game, scores: ColumnScores) -> &'static str {
    let best = game.position().ok().zip(scores.best());
    match best.map(|(position, best)| Forecast::from_score(position, best)) {
        Some(Forecast::Win { winner, .. }) if winner != game.side_to_move() => t!(task_hold_out),
        Some(Forecast::Win { moves: ..=NEAR_MOVES, .. }) => t!(task_find_the_win),
        Some(Forecast::Win { .. }) => t!(task_keep_the_win),
        Some(Forecast::Draw) | None => t!(task_hold_the_draw),
    }
}

/// The verdict on a move, and its reason once the `commentary` has arrived. A missed quick win
/// isn't described, because that would give away the answer.
pub fn attempt_text(
    played: &Judgement,
    commentary: Option<&Commentary>,
    viewpoint: Viewpoint,
) -> String {
    let reason = match played.quickest_win().filter(|_| played.misses_a_quick_win()) {
        Some(1) => return t!(attempt_misses_four, column = played.column),
        Some(moves) => Some(t!(attempt_misses_win, moves)),
        None => commentary.map(|commentary| commentary.text(DetailLevel::Summary, viewpoint)),
    };
    join_sentences([verdict_text(played)].into_iter().chain(reason))
}
