//! How a game was won.

use super::tactics;
use crate::engine::{Game, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    /// Two wins were open, or one with another above it.
    DoubleThreat,
    /// One win was open, and a block would have held.
    Unblocked(Direction),
    /// The loser played under the winning cell, and need not have.
    PlayedUnder,
    /// Every column that the loser had left lay under a winning cell.
    NoSafeMove,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Across,
    Up,
    Diagonal,
}

impl Finish {
    /// `None` unless the game has been won.
    pub fn of(game: Game) -> Option<Self> {
        let Outcome::Win(winner) = game.outcome()? else { return None };
        // The loser's last turn.
        let position = game.truncated(game.moves().len() - 2).position().ok()?;
        let gives_a_win = |(column, _)| position.after(column).is_some_and(|it| it.can_win_now());
        let is_hopeless = position.moves().all(gives_a_win);
        let mut open = position.winning_cells(winner);
        Some(match (open.next(), open.next()) {
            (Some(_), Some(_)) => Self::DoubleThreat,
            (Some(cell), None) if tactics::win_above(position, cell.column()).is_some() => {
                Self::DoubleThreat
            }
            (Some(cell), None) if game.board().get(cell) == Some(winner) => {
                Self::Unblocked(direction(game)?)
            }
            _ if is_hopeless => Self::NoSafeMove,
            _ => Self::PlayedUnder,
        })
    }
}

fn direction(game: Game) -> Option<Direction> {
    let [first, last] = game.board().complete_lines().next()?.ends();
    Some(match (first.column() == last.column(), first.row() == last.row()) {
        (true, _) => Direction::Up,
        (_, true) => Direction::Across,
        _ => Direction::Diagonal,
    })
}

#[cfg(test)]
mod tests {
    use super::{Direction::*, Finish::*, *};
    use crate::engine::{Column, random::scramble};

    fn of(moves: &str) -> Option<Finish> {
        Finish::of(moves.parse().unwrap())
    }

    #[test]
    fn each_way_to_win_is_named() {
        assert_eq!(of("1212121"), Some(Unblocked(Up)));
        assert_eq!(of("1122334"), Some(Unblocked(Across)));
        assert_eq!(of("12233434474"), Some(Unblocked(Diagonal)));
        assert_eq!(of("4455326"), Some(DoubleThreat));
        assert_eq!(of("4455"), None);
    }

    #[test]
    fn a_loser_is_blamed_only_when_another_move_would_have_held() {
        let mut seen = Vec::new();
        for seed in 0..3000 {
            let mut game = Game::new();
            // Players who see a move ahead, mostly, so that boards fill.
            while let Ok(position) = game.position() {
                let draw = scramble(seed * 64 + game.moves().len() as u64) as usize;
                let open: Vec<Column> = position.moves().map(|(column, _)| column).collect();
                let forced = position.forced_move().filter(|_| !draw.is_multiple_of(11));
                game.play(forced.unwrap_or(open[draw % open.len()])).unwrap();
            }
            let Some(finish) = Finish::of(game) else { continue };
            let position = game.truncated(game.moves().len() - 2).position().unwrap();
            let holds = |column| position.after(column).is_none_or(|it| !it.can_win_now());
            let could_hold = position.moves().any(|(column, _)| holds(column));
            if !position.can_win_now() {
                assert_eq!(matches!(finish, Unblocked(_) | PlayedUnder), could_hold, "{game}");
            }
            if !seen.contains(&finish) {
                seen.push(finish);
            }
        }
        assert_eq!(seen.len(), 6);
    }
}
