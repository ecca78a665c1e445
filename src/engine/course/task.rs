use crate::engine::{
    Column, ColumnScores, Game, Opponent, Score,
    coach::{danger::moves_left, grade::Grade},
};

/// A loss in this many moves is one that a defence has to stop.
pub(super) const NEAR: usize = 4;

/// What the side to move is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Make four as soon as it can be made.
    Win,
    /// One move, after which no loss is near.
    Stop,
    /// One move that keeps the outcome.
    Keep,
    /// Win against the best defence, however slowly.
    PlayOut,
    /// A whole game, in which no move is taken back.
    Beat(Opponent),
    /// Keep the outcome on move after move of the opening.
    Drill,
    /// One move, in any of the columns that are marked.
    OneOf([bool; 7]),
}

impl Task {
    /// The columns that do the job, the best first. `scores` are all those of `game`.
    pub fn answers(self, game: Game, scores: ColumnScores) -> Vec<Column> {
        let satisfies_task = |column: Column, score: Score, best: Score| match self {
            Self::Win => score == best,
            Self::Stop => moves_left(game, score).is_none_or(|moves| moves > NEAR),
            Self::Keep | Self::PlayOut | Self::Drill => Grade::of(score, best).keeps_outcome(),
            Self::Beat(_) => true,
            Self::OneOf(columns) => columns[column.index()],
        };
        let is_correct = |&column: &Column| {
            let known = scores.get(column).zip(scores.best());
            known.is_some_and(|(score, best)| satisfies_task(column, score, best))
        };
        let mut answers: Vec<_> = Column::CENTRE_ORDER.into_iter().filter(is_correct).collect();
        answers.sort_by_key(|&column| std::cmp::Reverse(scores.get(column)));
        answers
    }
}
