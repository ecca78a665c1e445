use crate::engine::Column;

/// A move as it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Written {
    /// From 0 or from 1.
    Number(u8),
    /// With the row, if there is one.
    Letter(Column, Option<u8>),
    /// Not a move: the first letter of the colour that makes the next or the last.
    Side(char),
    NoSuchColumn(String),
    Stray(char),
    /// The numbering jumps to this.
    Misnumbered(usize),
}

impl Written {
    pub fn no_such_column(text: &str) -> Self {
        Self::NoSuchColumn(text.chars().take(8).collect())
    }
}
