//! A level's playing style, and how it chooses a column.

use super::{
    attention::Attention,
    habit::Habit,
    heuristic::Heuristic,
    lookahead::{Lookahead, PLY_PENALTY, landing_cells},
};
use crate::engine::{Column, Position, Score, random::Rng};

/// The bonus for a block. A person blocks a threat that they see, even when every move loses.
const BLOCK_BONUS: i32 = PLY_PENALTY / 2;

/// The parameters that define how one level of the ladder plays.
#[derive(Clone, Copy)]
pub struct Character {
    /// The solver's horizon in plies, if the character uses the solver.
    pub solver_plies: Option<u8>,
    /// The depth of the character's own search. Below 2, it would never see a threat.
    pub(super) plies: u8,
    pub(super) attention: Attention,
    pub(super) heuristic: Heuristic,
    pub(super) habit: Habit,
    /// The bonus for a move that matches the habit. For scale, a typical line of two is worth 20.
    pub(super) habit_bonus: i32,
    /// The range of the random noise added to each move's score. Moves whose scores differ by less
    /// than this may swap ranks.
    pub(super) noise: u8,
}

impl Character {
    /// The search depth in plies, not counting the solver.
    pub const fn depth(&self) -> u8 {
        self.plies
    }

    /// The kind of move that the character prefers, if it has a preference.
    pub fn habit(&self) -> Option<Habit> {
        (self.habit_bonus > 0).then_some(self.habit)
    }

    /// Chooses a column. `solver_scores` is empty if the solver wasn't used. Otherwise the
    /// character chooses among the columns that tie for the best solver score.
    pub fn choose(
        &self,
        position: Position,
        seed: u64,
        solver_scores: &[(Column, Score)],
    ) -> Column {
        let (board, me) = (position.board(), position.to_move());
        let noticed = &self.attention.notice(position, seed);
        let Self { plies, heuristic, habit, habit_bonus, .. } = *self;
        let lookahead = Lookahead { me, plies, heuristic, habit, habit_bonus, noticed };
        let best_score = solver_scores.iter().map(|&(_, score)| score).max();
        // Use a different seed, so that the noise is independent of the noticed lines.
        let mut rng = Rng::for_position(position, !seed);

        let mut best_move = (i32::MIN, Column::CENTRE);
        for cell in landing_cells(position) {
            if best_score.is_some_and(|best| !solver_scores.contains(&(cell.column(), best))) {
                continue;
            }
            let mut value = lookahead.score(position, cell);
            if noticed.sees_win(board, cell, !me) {
                value += BLOCK_BONUS;
            }
            value += rng.below(self.noise.into()) as i32;
            // People tend to play their first disc near the centre.
            if board.bits(me) == 0 {
                let from_centre = cell.column().number().abs_diff(Column::CENTRE.number());
                value -= i32::from(self.noise) * i32::from(from_centre) / 8;
            }
            if value > best_move.0 {
                best_move = (value, cell.column());
            }
        }
        best_move.1
    }
}
