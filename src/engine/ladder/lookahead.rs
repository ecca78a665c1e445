//! A character's alpha-beta search, which ignores the lines that the character hasn't noticed.

use super::{attention::NoticedLines, habit::Habit, heuristic::Heuristic};
use crate::engine::{Cell, Color, Column, Outcome, Played, Position};

/// The score of a win, far above any heuristic evaluation.
const WIN_SCORE: i32 = 1_000_000;
/// The amount that a win's score drops for each ply of delay. It is more than a habit bonus or
/// noise can make up.
pub const PLY_PENALTY: i32 = 10_000;

/// A negamax search for one move of the character who plays `me`.
pub struct Lookahead<'a> {
    pub me: Color,
    pub plies: u8,
    pub heuristic: Heuristic,
    pub habit: Habit,
    pub habit_bonus: i32,
    pub noticed: &'a NoticedLines,
}

impl Lookahead<'_> {
    /// The score of the move that lands on `cell`.
    pub fn score(&self, position: Position, cell: Cell) -> i32 {
        self.score_move(position, cell, 1, -WIN_SCORE, WIN_SCORE)
    }

    /// The score for the side that makes the move. The score is exact if it is between `alpha` and
    /// `beta`.
    fn score_move(&self, position: Position, cell: Cell, ply: u8, alpha: i32, beta: i32) -> i32 {
        let (board, mover) = (position.board(), position.to_move());
        let bonus = self.bonus_for(position, cell, ply);
        let value = match position.play(cell.column()) {
            Some(Played::Continues(next)) if ply < self.plies => {
                -self.best_reply(next, ply + 1, bonus - beta, bonus - alpha)
            }
            Some(Played::Ends(Outcome::Draw)) => 0,
            Some(Played::Ends(_)) if self.noticed.sees_win(board, cell, mover) => {
                WIN_SCORE - PLY_PENALTY * i32::from(ply)
            }
            // The depth limit, or a four that the character hasn't noticed: evaluate the board as
            // usual.
            _ => {
                let evaluation =
                    self.heuristic.evaluate(board.with_disc(cell, mover), self.me, self.noticed);
                if mover == self.me { evaluation } else { -evaluation }
            }
        };
        value + bonus
    }

    /// The habit bonus for a move. The character's later moves earn it too, but less the deeper
    /// they are.
    fn bonus_for(&self, position: Position, cell: Cell, ply: u8) -> i32 {
        if position.to_move() == self.me && self.habit.matches(position, cell, self.noticed) {
            self.habit_bonus / i32::from(ply)
        } else {
            0
        }
    }

    fn best_reply(&self, position: Position, ply: u8, mut alpha: i32, beta: i32) -> i32 {
        for cell in landing_cells(position) {
            alpha = alpha.max(self.score_move(position, cell, ply, alpha, beta));
            if alpha >= beta {
                break;
            }
        }
        alpha
    }
}

/// The cells where a disc can land, in centre order.
pub fn landing_cells(position: Position) -> impl Iterator<Item = Cell> {
    Column::CENTRE_ORDER.into_iter().filter_map(move |column| position.board().landing(column))
}
