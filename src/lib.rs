//! A Connect Four library: the rules, computer opponents from beginner to perfect, and a fast
//! solver. It is the [`engine`] of the Fourfall web app, and the crate's whole public API.
//!
//! Depend on it with `default-features = false` to leave out the server and the web app.
//!
//! # Play a game
//!
//! A game is written as one digit per move: the column, from 1 to 7.
//!
//! ```
//! use fourfall::engine::{Color, Column, Game, Outcome};
//!
//! let mut game: Game = "414141".parse()?;
//! let cell = game.play(Column::CENTRE)?;
//! assert_eq!(cell.to_string(), "d4");
//! assert_eq!(game.outcome(), Some(Outcome::Win(Color::Red)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Ask an opponent for a move
//!
//! ```
//! use fourfall::engine::{Game, Opponent, Solver};
//!
//! // Red has three in column 1, so Yellow must block.
//! let position = "12121".parse::<Game>()?.position()?;
//! let mut solver = Solver::new(Solver::DEFAULT_TABLE)?;
//! assert_eq!(Opponent::Hard.choose(position, 0, &mut solver).number(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Find out who wins with best play
//!
//! A positive [`Score`](engine::Score) is a win for the side to move, and 0 is a draw.
//!
//! ```
//! use fourfall::engine::{Book, Column, Game, Score, Solver};
//!
//! let mut solver = Solver::new(Solver::DEFAULT_TABLE)?.with_book(Book::built_in());
//! let scores = solver.analyze(Game::new().position()?);
//! let wins = |column: &Column| scores[column.index()] > Some(Score::DRAW);
//! assert!(Column::ALL.into_iter().filter(wins).eq([Column::CENTRE]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `examples/custom_opponent.rs` builds a Monte Carlo player on this API.

// Leptos views are deeply nested types.
#![recursion_limit = "256"]
// The server, the page and each worker use different parts of the code, so only the build that has
// all of it can find dead code: `cargo clippy --features on-demand`.
#![cfg_attr(not(all(feature = "ssr", feature = "on-demand")), allow(dead_code, unused_imports))]

/// Runs the README's example as a doctest.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

// From the lowest layer up. `docs/architecture.md` says which may use which.
pub mod engine;

#[cfg(any(feature = "cli", feature = "app"))]
mod formats;
#[cfg(feature = "app")]
mod i18n;
#[cfg(feature = "app")]
mod model;
#[cfg(any(feature = "app", feature = "worker", feature = "solver-worker"))]
mod worker;

#[cfg(feature = "ssr")]
mod db;

#[cfg(feature = "app")]
mod app;

#[cfg(feature = "ssr")]
mod server;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
