//! A game as a list of moves, and the errors for illegal moves.

use std::fmt;

use super::{Board, Cell, Color, Column, Outcome, Position};

/// A legal list of moves from the empty board.
///
/// A game is parsed, displayed and serialised as one digit per move: `4453`.
///
/// ```
/// use fourfall::engine::{Column, Game};
///
/// let mut game: Game = "445".parse()?;
/// assert_eq!(game.play(Column::CENTRE)?.to_string(), "d3");
/// assert_eq!(game.truncated(2).to_string(), "44");
/// assert_eq!("4444444".parse::<Game>().unwrap_err().to_string(), "move 7: column 4 is full");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Game {
    moves: [Column; Cell::COUNT],
    board: Board,
}

/// The error for requesting a move or a score in a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the game was already {}", if *.0 == Outcome::Draw { "drawn" } else { "won" })]
pub struct GameOver(pub Outcome);

/// Why a disc could not be dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    /// The column has no empty cell.
    #[error("column {0} is full")]
    ColumnFull(Column),
    /// The game has ended.
    #[error(transparent)]
    GameOver(#[from] GameOver),
}

impl Game {
    /// A game with no moves yet.
    pub fn new() -> Self {
        Self { moves: [Column::CENTRE; Cell::COUNT], board: Board::default() }
    }

    /// Drops a disc for the side to move, and returns the cell where it landed.
    ///
    /// ```
    /// # use fourfall::engine::{Column, Game, IllegalMove};
    /// let mut game: Game = "44444".parse()?;
    /// assert_eq!(game.play(Column::CENTRE)?.to_string(), "d6");
    /// assert_eq!(game.play(Column::CENTRE), Err(IllegalMove::ColumnFull(Column::CENTRE)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the game is over or the column is full. The game is then unchanged.
    pub fn play(&mut self, column: Column) -> Result<Cell, IllegalMove> {
        let color = self.position()?.to_move();
        let cell = self.board.landing(column).ok_or(IllegalMove::ColumnFull(column))?;
        self.moves[self.board.disc_count()] = column;
        self.board = self.board.with_disc(cell, color);
        Ok(cell)
    }

    /// The game with one more move, or `None` if the move is illegal.
    pub(crate) fn with_move(mut self, column: Column) -> Option<Self> {
        self.play(column).ok().map(|_| self)
    }

    /// The game after each legal move, in centre order.
    pub(crate) fn successors(self) -> impl Iterator<Item = Self> {
        Column::CENTRE_ORDER.into_iter().filter_map(move |column| self.with_move(column))
    }

    pub(crate) fn starts_with(&self, start: Self) -> bool {
        self.moves().starts_with(start.moves())
    }

    /// The moves so far.
    ///
    /// ```
    /// # use fourfall::engine::Game;
    /// let game: Game = "453".parse()?;
    /// assert!(game.moves().iter().map(|column| column.number()).eq([4, 5, 3]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn moves(&self) -> &[Column] {
        &self.moves[..self.board.disc_count()]
    }

    /// The side whose turn it is, or would be if the game weren't over.
    pub(crate) fn side_to_move(&self) -> Color {
        Color::after(self.moves().len())
    }

    /// The current board.
    pub const fn board(&self) -> Board {
        self.board
    }

    /// The result, or `None` if the game isn't over.
    ///
    /// ```
    /// # use fourfall::engine::{Color, Game, Outcome};
    /// assert_eq!("121212".parse::<Game>()?.outcome(), None);
    /// assert_eq!("1212121".parse::<Game>()?.outcome(), Some(Outcome::Win(Color::Red)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn outcome(&self) -> Option<Outcome> {
        self.board.outcome()
    }

    /// The current position.
    ///
    /// ```
    /// # use fourfall::engine::{Color, Game};
    /// assert_eq!("4".parse::<Game>()?.position()?.to_move(), Color::Yellow);
    /// assert!("1212121".parse::<Game>()?.position().is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the game is over.
    pub fn position(&self) -> Result<Position, GameOver> {
        Position::from_board(self.board).map_err(GameOver)
    }

    /// Each disc's cell and colour, in the order of play.
    ///
    /// ```
    /// # use fourfall::engine::Game;
    /// let game: Game = "44".parse()?;
    /// let discs = game.discs().map(|(cell, color)| format!("{color} {cell}"));
    /// assert!(discs.eq(["Red d1", "Yellow d2"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn discs(&self) -> impl Iterator<Item = (Cell, Color)> {
        self.moves().iter().scan(Board::default(), |board, &column| {
            let (cell, color) = (board.landing(column)?, Color::after(board.disc_count()));
            *board = board.with_disc(cell, color);
            Some((cell, color))
        })
    }

    /// The game after its first `moves` moves, or the whole game if it has fewer.
    ///
    /// ```
    /// # use fourfall::engine::Game;
    /// assert_eq!("4453".parse::<Game>()?.truncated(3).to_string(), "445");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn truncated(&self, moves: usize) -> Self {
        let mut game = Self::new();
        for (index, (cell, color)) in self.discs().take(moves).enumerate() {
            game.moves[index] = cell.column();
            game.board = game.board.with_disc(cell, color);
        }
        game
    }

    /// The number of moves that `side` has played.
    pub(crate) fn move_count_for(&self, side: Color) -> usize {
        self.discs().filter(|&(_, mover)| mover == side).count()
    }
}

/// The number by which players know the move at this ply (counting from 1). Each side counts its
/// own moves, so plies 3 and 4 are Red's and Yellow's move 2.
pub(crate) const fn move_number(ply: usize) -> usize {
    ply.div_ceil(2)
}

impl Default for Game {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Game({self})")
    }
}
