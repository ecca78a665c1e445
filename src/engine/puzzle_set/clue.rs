//! A puzzle's first hint, which says what kind of move the answer is without naming it.

use super::{Puzzle, PuzzleGoal};
use crate::engine::{Column, Game, Position, coach::tactics};

/// What the next move of a puzzle's answer does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    MakeFour,
    Block,
    DoubleThreat,
    StackedThreats,
    /// It makes one threat, which must be blocked.
    Forcing,
    /// It wins without making an immediate threat.
    Quiet,
    /// Every other move plays under a threat.
    AvoidPlayingUnder,
    /// Every other move loses at once, or to a double threat.
    StopDoubleThreat,
    /// Any other defence.
    Defend,
}

impl Puzzle {
    /// The answer's next move in `game`, which must follow the solution.
    pub fn next_move(&self, game: Game) -> Option<Column> {
        self.solution.moves().get(game.moves().len()).copied()
    }

    /// The clue for the [`next_move`](Self::next_move).
    pub fn clue(&self, game: Game) -> Option<Clue> {
        let (position, answer) = (game.position().ok()?, self.next_move(game)?);
        let threatens = |next: Position| next.winning_columns(position.to_move()).next().is_some();
        Some(match tactics::double_threat(position, answer) {
            _ if position.can_win_now() => Clue::MakeFour,
            _ if position.forced_move().is_some() => Clue::Block,
            _ if self.goal() == PuzzleGoal::Hold => defensive_clue(position, answer),
            Some([first, second]) if first.column() == second.column() => Clue::StackedThreats,
            Some(_) => Clue::DoubleThreat,
            None if position.after(answer).is_some_and(threatens) => Clue::Forcing,
            None => Clue::Quiet,
        })
    }
}

fn defensive_clue(position: Position, answer: Column) -> Clue {
    let others = position.moves().map(|(column, _)| column).filter(|&column| column != answer);
    let replies: Vec<_> = others.filter_map(|column| position.after(column)).collect();
    let loses_quickly =
        |&next: &Position| next.can_win_now() || tactics::any_double_threat(next).is_some();
    if replies.iter().all(|next| next.can_win_now()) {
        Clue::AvoidPlayingUnder
    } else if replies.iter().all(loses_quickly) {
        Clue::StopDoubleThreat
    } else {
        Clue::Defend
    }
}
