//! An unfinished board, and the moves that can be played on it.

use super::{Board, Cell, Color, Column, Outcome, bits};

/// The board of an unfinished game: nobody has won, and at least one column isn't full.
///
/// ```
/// use fourfall::engine::{Color, Game, Outcome, Played};
///
/// let position = "445566".parse::<Game>()?.position()?;
/// let red_wins = Played::Ends(Outcome::Win(Color::Red));
/// let wins = position.moves().filter(|&(_, played)| played == red_wins);
/// assert_eq!(wins.map(|(column, _)| column.number()).collect::<Vec<_>>(), [3, 7]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position(Board);

/// The result of playing a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Played {
    /// The game continues from this position.
    Continues(Position),
    /// The move ended the game.
    Ends(Outcome),
}

impl Position {
    /// Returns the outcome as the error if the game is over.
    pub(super) fn from_board(board: Board) -> Result<Self, Outcome> {
        board.outcome().map_or(Ok(Self(board)), Err)
    }

    /// The position's board.
    pub const fn board(self) -> Board {
        self.0
    }

    /// The side whose turn it is.
    pub const fn to_move(self) -> Color {
        Color::after(self.0.disc_count())
    }

    /// Drops a disc for the side to move. Returns `None` if the column is full.
    ///
    /// ```
    /// # use fourfall::engine::{Color, Column, Game, Outcome, Played};
    /// let position = "414141".parse::<Game>()?.position()?;
    /// assert_eq!(position.play(Column::CENTRE), Some(Played::Ends(Outcome::Win(Color::Red))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play(self, column: Column) -> Option<Played> {
        let board = self.0.with_disc(self.0.landing(column)?, self.to_move());
        Some(Self::from_board(board).map_or_else(Played::Ends, Played::Continues))
    }

    /// Each legal move and its result, in centre order. There is always at least one move.
    ///
    /// ```
    /// # use fourfall::engine::Game;
    /// let position = "444444".parse::<Game>()?.position()?;
    /// assert!(position.moves().map(|(column, _)| column.number()).eq([3, 5, 2, 6, 1, 7]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn moves(self) -> impl Iterator<Item = (Column, Played)> {
        self.moves_in(Column::CENTRE_ORDER)
    }

    pub(super) fn moves_in(self, order: [Column; 7]) -> impl Iterator<Item = (Column, Played)> {
        order.into_iter().filter_map(move |column| Some((column, self.play(column)?)))
    }

    /// The position after a move. `None` if the column is full, or the move ends the game.
    pub(crate) fn after(self, column: Column) -> Option<Self> {
        match self.play(column)? {
            Played::Continues(next) => Some(next),
            Played::Ends(_) => None,
        }
    }

    /// The columns in which a disc of this colour would win at once, in centre order.
    ///
    /// ```
    /// # use fourfall::engine::{Color, Game};
    /// let position = "44553".parse::<Game>()?.position()?;
    /// assert!(position.winning_columns(Color::Red).map(|column| column.number()).eq([2, 6]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn winning_columns(self, color: Color) -> impl Iterator<Item = Column> {
        let completes_four = move |cell| bits::has_four(self.0.with_disc(cell, color).bits(color));
        let wins = move |&column: &Column| self.0.landing(column).is_some_and(completes_four);
        Column::CENTRE_ORDER.into_iter().filter(wins)
    }

    /// The cells of the [`winning_columns`](Self::winning_columns).
    pub(crate) fn winning_cells(self, color: Color) -> impl Iterator<Item = Cell> {
        self.winning_columns(color).filter_map(move |column| self.0.landing(column))
    }

    pub(crate) fn can_win_now(self) -> bool {
        self.winning_columns(self.to_move()).next().is_some()
    }

    /// An immediate win or, failing that, a block of the opponent's immediate win. No other move
    /// can be better.
    pub(crate) fn forced_move(self) -> Option<Column> {
        self.winning_columns(self.to_move()).chain(self.winning_columns(!self.to_move())).next()
    }

    pub(crate) fn mirrored(self) -> Self {
        Self(self.0.mirrored())
    }

    /// A unique key for the position.
    pub(super) const fn key(self) -> u64 {
        bits::key(self.0.bits(self.to_move()), self.0.occupied())
    }
}
