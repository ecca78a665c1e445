//! Results from the player's point of view, and win, draw and loss statistics per opponent.

use serde::{Deserialize, Serialize};

use crate::engine::{Color, Outcome, Seat};
use crate::model::record::{Record, Venue};

/// The opponent that a game is counted against in the statistics.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpponentKind {
    /// The computer, or somebody at the same screen.
    Seat(Seat),
    /// A remote friend.
    ByLink,
}

impl OpponentKind {
    pub fn all() -> impl Iterator<Item = Self> {
        Seat::all().map(Self::Seat).chain([Self::ByLink])
    }

    /// The machine-readable name, as used in URLs.
    pub fn name(self) -> &'static str {
        match self {
            Self::Seat(seat) => seat.name(),
            Self::ByLink => Venue::Link.name(),
        }
    }
}

/// A game's result from the player's point of view. For two people at one screen, the player is the
/// one with the red discs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerResult {
    Won,
    Drawn,
    Lost,
}

impl PlayerResult {
    pub fn for_side(outcome: Outcome, player: Color) -> Self {
        match outcome {
            Outcome::Win(winner) if winner == player => Self::Won,
            Outcome::Win(_) => Self::Lost,
            Outcome::Draw => Self::Drawn,
        }
    }
}

/// Returns the player's opponent and result, or `None` for a game between two computers.
pub fn player_result(record: &Record) -> Option<(OpponentKind, PlayerResult)> {
    let red = record.palette.side_of(Color::Red);
    let player = record.side().or((record.venue() == Venue::Screen).then_some(red))?;
    let kind = match record.venue() {
        Venue::Link => OpponentKind::ByLink,
        Venue::Computer | Venue::Screen => OpponentKind::Seat(record.seat(!player)),
    };
    Some((kind, PlayerResult::for_side(record.outcome(), player)))
}

/// Counts of wins, draws and losses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl Tally {
    pub fn adjust(&mut self, result: PlayerResult, delta: i32) {
        let count = match result {
            PlayerResult::Won => &mut self.won,
            PlayerResult::Drawn => &mut self.drawn,
            PlayerResult::Lost => &mut self.lost,
        };
        *count = count.saturating_add_signed(delta);
    }

    pub fn total(self) -> u32 {
        self.won.saturating_add(self.drawn).saturating_add(self.lost)
    }
}

/// The player's statistics against one opponent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct OpponentStats {
    pub unassisted: Tally,
    pub assisted: Tally,
    /// The current run of unassisted wins. Assisted games neither extend a streak nor end it.
    pub streak: u32,
    pub best_streak: u32,
}

impl OpponentStats {
    pub fn against(opponent: OpponentKind, newest_first: &[Record]) -> Self {
        let mut stats = Self::default();
        for record in newest_first.iter().rev() {
            let outcome = player_result(record).filter(|&(kind, _)| kind == opponent);
            let Some((_, result)) = outcome else { continue };
            if record.assisted {
                stats.assisted.adjust(result, 1);
            } else {
                stats.unassisted.adjust(result, 1);
                stats.streak = if result == PlayerResult::Won { stats.streak + 1 } else { 0 };
                stats.best_streak = stats.best_streak.max(stats.streak);
            }
        }
        stats
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Opponent;
    use crate::model::{game_history::Ledger, record::RecordDetails};

    const CLASSIC: Seat = Seat::Computer(Opponent::Classic);
    const RED_WINS: &str = "1212121";

    /// Builds games from results given oldest first. `W` is a win, `L` is a loss, and lower case
    /// means assisted.
    fn games(results: &str) -> Vec<Record> {
        let game = |(letter, number): (char, u32)| {
            let (red, yellow) = if letter.eq_ignore_ascii_case(&'w') {
                (Seat::Human, CLASSIC)
            } else {
                (CLASSIC, Seat::Human)
            };
            let details = RecordDetails {
                assisted: letter.is_lowercase(),
                ..*Record::sample(number, RED_WINS, red, yellow)
            };
            Record::ended_on_board(details).unwrap()
        };
        results.chars().rev().zip(0..).map(game).collect()
    }

    #[test]
    fn assisted_games_are_counted_separately_and_do_not_affect_streaks() {
        let tally = |won, lost| Tally { won, drawn: 0, lost };
        assert_eq!(
            OpponentStats::against(OpponentKind::Seat(CLASSIC), &games("WWlWLWwW")),
            OpponentStats {
                unassisted: tally(5, 1),
                assisted: tally(1, 1),
                streak: 2,
                best_streak: 3
            }
        );
        assert_eq!(
            OpponentStats::against(OpponentKind::Seat(Seat::Human), &games("WL")),
            OpponentStats::default()
        );
    }

    #[test]
    fn the_ledger_agrees_with_a_recount_after_a_deletion() {
        let (games, mut ledger) = (games("WLwWl"), Ledger::default());
        games.iter().for_each(|record| ledger.apply(record, 1));
        games[..2].iter().for_each(|record| ledger.apply(record, -1));
        assert_eq!(
            ledger.score(CLASSIC),
            OpponentStats::against(OpponentKind::Seat(CLASSIC), &games[2..]).unassisted
        );
    }

    #[test]
    fn a_game_by_link_counts_from_the_players_own_side() {
        let record = Record::sample(1, RED_WINS, Seat::Human, Seat::Human);
        assert_eq!(
            player_result(&record),
            Some((OpponentKind::Seat(Seat::Human), PlayerResult::Won))
        );
        let record = record.with_link_venue(Color::Yellow, None).unwrap();
        assert_eq!(player_result(&record), Some((OpponentKind::ByLink, PlayerResult::Lost)));
    }

    #[test]
    fn a_game_between_computers_has_no_player_result() {
        assert_eq!(player_result(&Record::sample(1, RED_WINS, CLASSIC, CLASSIC)), None);
    }
}
