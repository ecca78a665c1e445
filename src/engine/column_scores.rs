use super::{Column, Score};

/// What each column is worth to the side to move. A full column has no score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ColumnScores(pub [Option<Score>; 7]);

impl ColumnScores {
    pub fn get(self, column: Column) -> Option<Score> {
        self.0[column.index()]
    }

    pub fn set(&mut self, column: Column, score: Score) {
        self.0[column.index()] = Some(score);
    }

    /// From left to right.
    pub fn iter(self) -> impl Iterator<Item = (Column, Score)> {
        Column::ALL.into_iter().filter_map(move |column| Some((column, self.get(column)?)))
    }

    /// The position's own score, once every column has one.
    pub fn best(self) -> Option<Score> {
        self.0.into_iter().max().flatten()
    }

    /// From left to right.
    pub fn best_columns(self) -> impl Iterator<Item = Column> {
        self.iter().filter(move |&(_, score)| Some(score) == self.best()).map(|(column, _)| column)
    }
}
