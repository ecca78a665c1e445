//! The rules of Connect Four, the computer opponents and the solver. This module doesn't depend on
//! the browser or the server.
//!
//! A [`Game`] is a list of moves. An unfinished game has a [`Position`], which is what an opponent
//! needs to choose a move:
//!
//! ```
//! use fourfall::engine::{Color, Game, Opponent, Outcome, Solver};
//!
//! let mut game: Game = "121212".parse()?;
//! let mut solver = Solver::new(Solver::DEFAULT_TABLE)?;
//! while let Ok(position) = game.position() {
//!     game.play(Opponent::Classic.choose(position, 0, &mut solver))?;
//! }
//! assert_eq!(game.outcome(), Some(Outcome::Win(Color::Red)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "cli")]
pub(crate) mod arena;
mod as_text;
mod bits;
mod board;
mod cell;
pub(crate) mod classic;
pub(crate) mod coach;
mod color;
mod column;
mod column_scores;
pub(crate) mod course;
pub(crate) mod diagram;
pub(crate) mod evaluation;
pub(crate) mod forecast;
mod game;
pub(crate) mod ladder;
mod line;
pub(crate) mod minimax;
mod move_request;
pub(crate) mod notation;
pub(crate) mod opponent;
mod palette;
mod position;
pub(crate) mod puzzle_set;
pub(crate) mod random;
pub(crate) mod rating;
pub(crate) mod reaction;
mod score;
pub(crate) mod search_tree;
mod seat;
pub(crate) mod solver;
#[cfg(test)]
pub(crate) mod strategies;

pub(crate) use as_text::{FromStrVisitor, serde_as_text};
pub use board::{Board, Outcome};
pub use cell::Cell;
pub use color::Color;
pub use column::Column;
pub(crate) use column_scores::ColumnScores;
pub(crate) use forecast::Forecast;
pub(crate) use game::move_number;
pub use game::{Game, GameOver, IllegalMove};
pub use line::Line;
pub(crate) use move_request::MoveRequest;
pub use notation::ParseGameError;
pub use opponent::Opponent;
pub(crate) use palette::Palette;
pub use position::{Played, Position};
pub use score::Score;
pub use seat::{Seat, UnknownSeat};
pub use solver::{Book, OutOfMemory, Solver};
