//! Puzzles, and the file format that stores them. `docs/coach.md` describes both.

#[cfg(feature = "cli")]
pub mod make;
#[cfg(test)]
mod tests;
pub mod theme;

use std::fmt;

use theme::Theme;

use super::{Color, Column, Game};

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
    pub themes: Vec<Theme>,
}

/// What the player must achieve in a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// Win in this many of the player's own moves.
    WinIn(usize),
    /// Find the only move that doesn't lose.
    Hold,
}

impl Puzzle {
    pub fn player(&self) -> Color {
        self.start.next_side()
    }

    pub fn goal(&self) -> Goal {
        match self.solution.outcome() {
            Some(_) => Goal::WinIn(self.answer().len().div_ceil(2)),
            None => Goal::Hold,
        }
    }

    /// Both sides' moves after `start`.
    pub fn answer(&self) -> &[Column] {
        &self.solution.moves()[self.start.moves().len()..]
    }

    /// Parses a puzzle file lazily, yielding `None` for each damaged line. Returns `None` if the
    /// header is missing.
    pub fn read_each(file: &str) -> Option<impl Iterator<Item = Option<Self>>> {
        Some(file.strip_prefix(HEADER)?.trim().lines().map(Self::read))
    }

    #[cfg(test)]
    pub fn read_all(file: &str) -> Option<Vec<Self>> {
        Self::read_each(file)?.collect()
    }

    fn read(line: &str) -> Option<Self> {
        let mut words = line.split(' ');
        let start: Game = words.next()?.parse().ok()?;
        let mut answer = words.next()?.chars();
        let solution =
            answer.try_fold(start, |game, digit| game.then(Column::from_digit(digit)?))?;
        let difficulty = words.next()?.parse().ok()?;
        let themes = words.map(Theme::named).collect::<Option<_>>()?;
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
