//! Puzzles, and the file format that stores them. `docs/puzzles.md` describes both.

pub mod clue;
#[cfg(feature = "cli")]
mod fair;
#[cfg(feature = "cli")]
pub mod generator;
#[cfg(test)]
mod tests;
pub mod theme;

use std::fmt;

use theme::PuzzleTheme;

use super::{Column, Game};

/// The file's first line.
pub const HEADER: &str = "fourfall-puzzles 1";

/// A position to solve, with its solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub start: Game,
    /// `start`, followed by the correct moves against the best defence.
    pub solution: Game,
    /// A rating, on the same scale as a player's.
    pub difficulty: u16,
    pub themes: Vec<PuzzleTheme>,
}

/// What the player must achieve in a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PuzzleGoal {
    /// Win in this many of the player's own moves.
    WinIn(usize),
    /// Find the only move that doesn't lose.
    Hold,
}

impl Puzzle {
    pub fn goal(&self) -> PuzzleGoal {
        match self.solution.outcome() {
            Some(_) => PuzzleGoal::WinIn(self.answer().len().div_ceil(2)),
            None => PuzzleGoal::Hold,
        }
    }

    /// Both sides' moves after `start`.
    pub fn answer(&self) -> &[Column] {
        &self.solution.moves()[self.start.moves().len()..]
    }

    /// Parses a puzzle file lazily, yielding `None` for each damaged line. Returns `None` if the
    /// header is missing.
    pub fn parse_each(file: &str) -> Option<impl Iterator<Item = Option<Self>>> {
        Some(file.strip_prefix(HEADER)?.trim().lines().map(Self::parse_line))
    }

    #[cfg(test)]
    pub fn parse_all(file: &str) -> Option<Vec<Self>> {
        Self::parse_each(file)?.collect()
    }

    fn parse_line(line: &str) -> Option<Self> {
        let mut words = line.split(' ');
        let start: Game = words.next()?.parse().ok()?;
        let mut answer = words.next()?.chars();
        let solution =
            answer.try_fold(start, |game, digit| game.with_move(Column::from_digit(digit)?))?;
        let difficulty = words.next()?.parse().ok()?;
        let themes = words.map(PuzzleTheme::from_name).collect::<Option<_>>()?;
        (solution != start).then_some(Self { start, solution, difficulty, themes })
    }
}

/// Writes one line of the file: `POSITION ANSWER DIFFICULTY THEME…`.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.start)?;
        self.answer().iter().try_for_each(|column| column.fmt(f))?;
        write!(f, " {}", self.difficulty)?;
        self.themes.iter().try_for_each(|theme| write!(f, " {}", theme.name()))
    }
}
