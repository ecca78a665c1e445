//! The solver's scores for all seven columns of a position.

use super::{Column, Score};

/// The score of each column, for the side to move. A full column has no score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ColumnScores(pub [Option<Score>; 7]);

impl ColumnScores {
    pub fn get(self, column: Column) -> Option<Score> {
        self.0[column.index()]
    }

    pub fn set(&mut self, column: Column, score: Score) {
        self.0[column.index()] = Some(score);
    }

    /// The columns that have a score, from left to right.
    pub fn iter(self) -> impl Iterator<Item = (Column, Score)> {
        Column::ALL.into_iter().filter_map(move |column| Some((column, self.get(column)?)))
    }

    /// The highest score. Once every open column is scored, this is the position's score.
    pub fn best(self) -> Option<Score> {
        self.0.into_iter().max().flatten()
    }

    /// The columns with the highest score, from left to right.
    pub fn best_columns(self) -> impl Iterator<Item = Column> {
        self.iter().filter(move |&(_, score)| Some(score) == self.best()).map(|(column, _)| column)
    }
}
