//! Converts a solver score into a winner and a number of moves.

use super::{Color, Outcome, Position, Score};

/// A [`Score`] in a player's terms: who wins with best play, and how soon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forecast {
    Draw,
    /// `moves` is the number of discs that the winner still has to play, including the winning
    /// disc.
    Win {
        winner: Color,
        moves: usize,
    },
}

impl Forecast {
    /// `score` is the score of `position`, or of one of its columns.
    pub fn from_score(position: Position, score: Score) -> Self {
        let (winner, margin) = match score.get() {
            0 => return Self::Draw,
            margin @ 1.. => (position.to_move(), margin),
            margin => (!position.to_move(), -margin),
        };
        let played = position.board().bits(winner).count_ones() as i32;
        Self::Win { winner, moves: (22 - margin - played).max(1) as usize }
    }

    /// The number of moves that `side` needs to win, or `None` if it doesn't win.
    pub fn moves_to_win(self, side: Color) -> Option<usize> {
        match self {
            Self::Win { winner, moves } if winner == side => Some(moves),
            _ => None,
        }
    }

    pub fn outcome(self) -> Outcome {
        match self {
            Self::Draw => Outcome::Draw,
            Self::Win { winner, .. } => Outcome::Win(winner),
        }
    }
}
