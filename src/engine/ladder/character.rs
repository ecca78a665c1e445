//! How a level chooses its column.

use super::{
    attention::Attention,
    habit::Habit,
    lookahead::{Lookahead, PLY, landings},
    taste::Taste,
};
use crate::engine::{Column, Position, Score, random::Draws};

/// Even when every move loses, a person blocks a threat that they can see.
const BLOCK: i32 = PLY / 2;

#[derive(Clone, Copy)]
pub struct Character {
    /// How many plies the solver sees for it, if it uses the solver.
    pub solver_plies: Option<u8>,
    /// How far it looks by itself. With fewer than 2 it would never see a threat.
    pub(super) plies: u8,
    pub(super) attention: Attention,
    pub(super) taste: Taste,
    pub(super) habit: Habit,
    /// What a move gains by fitting the habit. An ordinary two is worth 20.
    pub(super) pull: i32,
    /// Moves that are less than this apart may change places.
    pub(super) whim: u8,
}

impl Character {
    /// How far it looks without the solver.
    pub const fn depth(&self) -> u8 {
        self.plies
    }

    /// `solved` has what the solver saw of each column, if it was asked. The character decides between those that look alike.
    pub fn choose(
        &self,
        position: Position,
        seed: u64,
        solver_scores: &[(Column, Score)],
    ) -> Column {
        let (board, me) = (position.board(), position.to_move());
        let noticed = &self.attention.notice(position, seed);
        let Self { plies, taste, habit, pull, .. } = *self;
        let lookahead = Lookahead { me, plies, taste, habit, pull, noticed };
        let best_score = solver_scores.iter().map(|&(_, score)| score).max();
        // Another seed, so that its whims owe nothing to what it noticed.
        let mut rng = Draws::at(position, !seed);

        let mut best_move = (i32::MIN, Column::CENTRE);
        for cell in landings(position) {
            if best_score.is_some_and(|best| !solver_scores.contains(&(cell.column(), best))) {
                continue;
            }
            let mut value = lookahead.score(position, cell);
            if noticed.sees_win(board, cell, !me) {
                value += BLOCK;
            }
            value += rng.below(self.whim.into()) as i32;
            // With no disc of their own to go by, people play towards the middle.
            if board.bits(me) == 0 {
                let from_centre = cell.column().number().abs_diff(Column::CENTRE.number());
                value -= i32::from(self.whim) * i32::from(from_centre) / 8;
            }
            if value > best_move.0 {
                best_move = (value, cell.column());
            }
        }
        best_move.1
    }
}
