//! Puzzles, and the file that holds them. `docs/coach.md` describes both.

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub start: Game,
    /// The start, and after it the answer with the toughest defence.
    pub solution: Game,
    /// On the scale of a player's rating.
    pub difficulty: u16,
    pub themes: Vec<Theme>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    WinIn(usize),
    /// Every move but one loses.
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

    /// The moves of both sides from the start.
    pub fn answer(&self) -> &[Column] {
        &self.solution.moves()[self.start.moves().len()..]
    }

    /// The puzzles of a file, with `None` for a damaged line. `None` if it is not such a file.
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

/// A line of the file: `POSITION ANSWER DIFFICULTY THEME…`.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.start)?;
        self.answer().iter().try_for_each(|column| column.fmt(f))?;
        write!(f, " {}", self.difficulty)?;
        self.themes.iter().try_for_each(|theme| write!(f, " {}", theme.name()))
    }
}
