//! Playing a won position to its end against the computer: as the winner ("Play it out"), or as the
//! loser ("Try to stop it").

use crate::engine::{Color, Column, ColumnScores, Forecast, Game, Outcome, coach::hint::Hint};

/// A won position that the player is playing on from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayOut {
    from: Game,
    pub player: Color,
    /// The side that wins `from` with best play.
    winner: Color,
    pub game: Game,
}

/// The state of a `PlayOut`, according to the solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayOutStatus {
    /// The player is to move. With best play, which starts with `best`, the winner needs `moves`
    /// more moves.
    ToMove { moves: usize, best: Column },
    /// The computer is to move.
    Replying,
    /// The winner has made four in a row.
    Finished,
    /// The player's last move threw away the win.
    WinLost,
}

impl PlayOut {
    /// Resumes at `game` if it continues `from`, and otherwise starts at `from`.
    pub fn new(from: Game, player: Color, winner: Color, game: Game) -> Self {
        Self { from, player, winner, game: if game.starts_with(from) { game } else { from } }
    }

    /// Whether the player has the losing side.
    pub fn is_defending(self) -> bool {
        self.player != self.winner
    }

    pub fn is_players_turn(self) -> bool {
        self.game.position().is_ok_and(|position| position.to_move() == self.player)
    }

    /// `None` if the game is unfinished and its `scores` aren't available yet.
    pub fn status(self, scores: Option<ColumnScores>) -> Option<PlayOutStatus> {
        match self.game.outcome() {
            Some(Outcome::Win(side)) if side == self.winner => {
                return Some(PlayOutStatus::Finished);
            }
            Some(_) => return Some(PlayOutStatus::WinLost),
            None => {}
        }
        let Hint { cell, forecast, .. } = Hint::new(self.game, scores?)?;
        Some(match forecast {
            Forecast::Win { winner, .. } if winner != self.winner => PlayOutStatus::WinLost,
            Forecast::Win { .. } if !self.is_players_turn() => PlayOutStatus::Replying,
            Forecast::Win { moves, .. } => PlayOutStatus::ToMove { moves, best: cell.column() },
            Forecast::Draw => PlayOutStatus::WinLost,
        })
    }

    /// The game before the player's last move, if they have made one.
    pub fn before_last_move(self) -> Option<Game> {
        let mut earlier = self.from.moves().len()..self.game.moves().len();
        Some(self.game.truncated(earlier.rfind(|&moves| Color::after(moves) == self.player)?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Book, Solver};

    fn play_out_at(from: &str, game: &str) -> PlayOut {
        PlayOut::new(from.parse().unwrap(), Color::Red, Color::Red, game.parse().unwrap())
    }

    #[test]
    fn the_status_follows_the_turn_and_detects_a_lost_win() {
        let mut solver = Solver::new(1 << 20).unwrap().with_book(Book::built_in());
        let mut status = |game| {
            let play_out = play_out_at("4455", game);
            let position = play_out.game.position().ok();
            play_out.status(position.map(|position| ColumnScores(solver.analyze(position))))
        };
        assert_eq!(status("4455"), Some(PlayOutStatus::ToMove { moves: 2, best: Column::ALL[2] }));
        assert_eq!(status("44553"), Some(PlayOutStatus::Replying));
        assert_eq!(status("4455326"), Some(PlayOutStatus::Finished));
        assert_eq!(status("44551"), Some(PlayOutStatus::WinLost));
        assert_eq!(play_out_at("4455", "4455").status(None), None);
    }

    #[test]
    fn only_the_players_own_moves_are_taken_back() {
        let back =
            |from, game| play_out_at(from, game).before_last_move().map(|game| game.to_string());
        assert_eq!(back("4455", "445532").as_deref(), Some("4455"));
        assert_eq!(back("4455", "44551").as_deref(), Some("4455"));
        assert_eq!(back("44553", "445532"), None);
        assert_eq!(back("4455", "123456"), None);
    }
}
