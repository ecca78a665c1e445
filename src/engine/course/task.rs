//! The kinds of exercise, and which columns count as correct in each.

use crate::engine::{
    Column, ColumnScores, Game, Opponent, Score,
    coach::{danger::moves_to_lose, grade::Grade},
};

/// A loss within this many of the opponent's moves is one that a defence must prevent.
pub(super) const NEAR_LOSS_MOVES: usize = 4;

/// What an exercise asks the side to move to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExerciseTask {
    /// Win as quickly as possible.
    Win,
    /// Play one move that avoids losing within [`NEAR_LOSS_MOVES`].
    Stop,
    /// Play one move that keeps the best available outcome.
    Keep,
    /// Win against the best defence, however slowly.
    PlayOut,
    /// Beat this opponent in a whole game, with no undo.
    Beat(Opponent),
    /// Keep the best available outcome for several moves of the opening.
    Drill,
    /// Play one move, in any column whose flag is set.
    OneOf([bool; 7]),
    /// Play the player's moves of this game, which is a puzzle's solution.
    Follow(Game),
}

impl ExerciseTask {
    /// The columns that satisfy the task, best first. `scores` must cover every open column of
    /// `game`.
    pub fn correct_columns(self, game: Game, scores: ColumnScores) -> Vec<Column> {
        let keeps_outcome = |score, best| Grade::from_scores(score, best).keeps_outcome();
        let satisfies_task = |column: Column, score: Score, best: Score| match self {
            Self::Win => score == best,
            Self::Stop => moves_to_lose(game, score).is_none_or(|moves| moves > NEAR_LOSS_MOVES),
            Self::Keep | Self::PlayOut | Self::Drill => keeps_outcome(score, best),
            Self::Beat(_) => true,
            Self::OneOf(columns) => columns[column.index()],
            Self::Follow(solution) => solution.moves().get(game.moves().len()) == Some(&column),
        };
        let is_correct = |&column: &Column| {
            let known = scores.get(column).zip(scores.best());
            known.is_some_and(|(score, best)| satisfies_task(column, score, best))
        };
        let mut columns: Vec<_> = Column::CENTRE_ORDER.into_iter().filter(is_correct).collect();
        columns.sort_by_key(|&column| std::cmp::Reverse(scores.get(column)));
        columns
    }
}
