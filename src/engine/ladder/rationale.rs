//! Explains why a level played a move, for the lab page.

use super::{Character, attention::NoticedLines};
use crate::engine::{Cell, Column, Position};

/// The reason for a level's move, and any immediate win that the level overlooked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rationale {
    /// The search depth, or the solver's horizon if the level uses the solver.
    pub plies: u8,
    pub motive: Motive,
    pub oversight: Option<Oversight>,
}

/// The main reason for a move: the first variant that applies. A win or a block on an unnoticed
/// line was luck, so it doesn't count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motive {
    Wins,
    Blocks,
    /// The move matches the character's habit.
    Habit,
    Evaluation,
}

/// A win in one move that a character missed, because it didn't notice the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Oversight {
    /// The character could have won in this cell.
    OwnWin(Cell),
    /// The character didn't block the opponent's win in this cell.
    Threat(Cell),
    /// The character's move lets the opponent win in this cell, directly above it.
    WinAbove(Cell),
}

impl Character {
    /// Explains the move `played`. Returns `None` if the column is full.
    pub fn rationale(&self, position: Position, seed: u64, played: Column) -> Option<Rationale> {
        let (board, me) = (position.board(), position.to_move());
        let cell = board.landing(played)?;
        let noticed = self.attention.notice(position, seed);

        let motive = if noticed.sees_win(board, cell, me) {
            Motive::Wins
        } else if noticed.sees_win(board, cell, !me) {
            Motive::Blocks
        } else if self.habit.matches(position, cell, &noticed) {
            Motive::Habit
        } else {
            Motive::Evaluation
        };
        let plies = self.solver_plies.unwrap_or(self.plies);
        Some(Rationale { plies, motive, oversight: find_oversight(position, played, &noticed) })
    }
}

fn find_oversight(position: Position, played: Column, noticed: &NoticedLines) -> Option<Oversight> {
    let (me, next) = (position.to_move(), position.after(played)?);
    let unseen_win = |position: Position, side| {
        position.winning_cells(side).find(|&cell| !noticed.sees_win(position.board(), cell, side))
    };
    if let Some(cell) = unseen_win(position, me) {
        return Some(Oversight::OwnWin(cell));
    }
    let cell = unseen_win(next, !me)?;
    Some(if cell.column() == played { Oversight::WinAbove(cell) } else { Oversight::Threat(cell) })
}
