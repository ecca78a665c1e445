//! Why a level played a move, for the lab to tell.

use super::{Character, attention::Noticed};
use crate::engine::{Cell, Column, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rationale {
    /// How far it looks: the solver's sight, if it has one.
    pub plies: u8,
    pub motive: Motive,
    pub oversight: Option<Oversight>,
}

/// The first of these that holds. A win or a block on a line that it had not noticed was luck, and is no motive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motive {
    Wins,
    Blocks,
    /// The move fits its style.
    Habit,
    Judgement,
}

/// A win in one, on a line that it did not notice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Oversight {
    /// It could have won here.
    OwnWin(Cell),
    /// It left this open for the other side to win.
    Threat(Cell),
    /// Its disc lets the other side win here, on top of it.
    WinAbove(Cell),
}

impl Character {
    /// `None` if the column is full.
    pub fn rationale(&self, position: Position, seed: u64, played: Column) -> Option<Rationale> {
        let (board, me) = (position.board(), position.to_move());
        let cell = board.landing(played)?;
        let noticed = self.attention.notice(position, seed);

        let motive = if noticed.sees_win(board, cell, me) {
            Motive::Wins
        } else if noticed.sees_win(board, cell, !me) {
            Motive::Blocks
        } else if self.habit.fits(position, cell, &noticed) {
            Motive::Habit
        } else {
            Motive::Judgement
        };
        let plies = self.solver_plies.unwrap_or(self.plies);
        Some(Rationale { plies, motive, oversight: oversight(position, played, &noticed) })
    }
}

fn oversight(position: Position, played: Column, noticed: &Noticed) -> Option<Oversight> {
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
