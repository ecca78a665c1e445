//! Two people at one screen: their names, their score and the optional threat warning.
//!
//! Each person keeps a colour from game to game, so a colour identifies a person. When they take
//! turns going first, it is the session's palette that alternates.

use serde::{Deserialize, Serialize};

use super::GameSession;
use crate::engine::{Cell, Color, Outcome, Position, coach::tactics};
use crate::formats::versioned::Versioned;
use crate::model::record::Name;

/// The scores of older pairs of players are dropped.
const MAX_PAIRS: usize = 50;

/// What this device remembers about its two-player games. It never leaves the device.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct TwoPlayers {
    /// Red's name and Yellow's.
    pub names: [Option<Name>; 2],
    /// The colour of the person who gets threat warnings.
    pub warned: Option<Color>,
    /// The score of each pair who have played, with the latest pair last.
    scores: Vec<PairScore>,
    last_game: Option<CountedGame>,
}

impl Versioned for TwoPlayers {
    const VERSION: u32 = 1;
}

/// The running score between two people.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PairScore {
    names: [Option<Name>; 2],
    /// Red's wins and Yellow's.
    pub wins: [u32; 2],
    pub draws: u32,
}

/// The last game that was added to a score. If an undo gives it a new ending, that replaces this
/// one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct CountedGame {
    seed: u64,
    names: [Option<Name>; 2],
    winner: Option<Color>,
}

impl PairScore {
    /// This score with `names` as Red and Yellow, if it is theirs.
    fn for_names(self, names: [Option<Name>; 2]) -> Option<Self> {
        let Self { names: [red, yellow], wins: [red_wins, yellow_wins], draws } = self;
        let swapped = Self { names: [yellow, red], wins: [yellow_wins, red_wins], draws };
        [self, swapped].into_iter().find(|score| score.names == names)
    }
}

impl TwoPlayers {
    /// The score between the two people who are named now, whichever colours they have had.
    pub fn score(&self) -> PairScore {
        self.score_of(self.names)
    }

    fn score_of(&self, names: [Option<Name>; 2]) -> PairScore {
        let found = self.scores.iter().find_map(|score| score.for_names(names));
        found.unwrap_or(PairScore { names, ..PairScore::default() })
    }

    pub fn reset_score(&mut self) {
        self.scores.retain(|score| score.for_names(self.names).is_none());
    }

    /// Adds a finished game to the score. Recording the same game again changes nothing.
    pub fn record_game(&mut self, session: &GameSession) {
        let winner = match session.game().outcome() {
            Some(Outcome::Win(side)) => Some(session.color(side)),
            Some(Outcome::Draw) => None,
            None => return,
        };
        let game = CountedGame { seed: session.seed(), names: self.names, winner };
        match self.last_game.filter(|last| last.seed == game.seed) {
            Some(last) if last.winner == winner => return,
            Some(last) => self.adjust(last, -1),
            None => {}
        }
        self.adjust(game, 1);
        self.last_game = Some(game);
    }

    fn adjust(&mut self, CountedGame { names, winner, .. }: CountedGame, delta: i32) {
        let mut score = self.score_of(names);
        let count = winner.map_or(&mut score.draws, |color| &mut score.wins[color as usize]);
        *count = count.saturating_add_signed(delta);
        self.scores.retain(|score| score.for_names(names).is_none());
        self.scores.push(score);
        self.scores.drain(..self.scores.len().saturating_sub(MAX_PAIRS));
    }
}

/// The cells where the other side could win on its next move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ThreatWarning {
    /// The side to move must block these cells.
    Block(Vec<Cell>),
    /// The side to move must not play under these cells.
    Under(Vec<Cell>),
}

impl ThreatWarning {
    /// `None` if there is no danger, or if the side to move can win first.
    pub fn for_position(position: Position) -> Option<Self> {
        let playable: Vec<_> = position.winning_cells(!position.to_move()).collect();
        let above = position.moves().filter_map(|(column, _)| tactics::win_above(position, column));
        let above: Vec<_> = above.collect();
        match (playable.is_empty(), above.is_empty()) {
            _ if position.can_win_now() => None,
            (false, _) => Some(Self::Block(playable)),
            (_, false) => Some(Self::Under(above)),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Game, Palette, Seat};
    use crate::formats::versioned;

    const FIRST_WINS: &str = "1212121";
    const SECOND_WINS: &str = "12123272";

    fn finished(moves: &str, seed: u64, palette: Palette) -> GameSession {
        let game = moves.parse().unwrap();
        GameSession::from_position(game, Seat::Human, Color::Red, seed).with_palette(palette)
    }

    fn names(red: &str, yellow: &str) -> [Option<Name>; 2] {
        [red, yellow].map(|name| name.parse().ok())
    }

    #[test]
    fn the_score_follows_the_people_whoever_goes_first_and_whichever_colour_they_take() {
        let mut players = TwoPlayers { names: names("Ana", "Ben"), ..TwoPlayers::default() };
        players.record_game(&finished(FIRST_WINS, 1, Palette::RedFirst));
        players.record_game(&finished(SECOND_WINS, 2, Palette::YellowFirst));
        assert_eq!(players.score().wins, [2, 0]);
        players.names = names("Ana", "Cleo");
        assert_eq!(players.score().wins, [0, 0]);
        players.names = names("Ben", "Ana");
        players.record_game(&finished(FIRST_WINS, 3, Palette::RedFirst));
        assert_eq!(players.score().wins, [1, 2]);
        players.reset_score();
        assert_eq!(players.score().wins, [0, 0]);
    }

    #[test]
    fn a_game_counts_once_with_its_latest_ending() {
        let mut players = TwoPlayers::default();
        for moves in [FIRST_WINS, FIRST_WINS, "1212", SECOND_WINS] {
            players.record_game(&finished(moves, 1, Palette::RedFirst));
        }
        assert_eq!((players.score().wins, players.score().draws), ([0, 1], 0));
    }

    #[test]
    fn a_warning_names_the_cells_where_the_other_side_could_win_next() {
        let warning = |moves: &str| {
            let warning =
                ThreatWarning::for_position(moves.parse::<Game>().unwrap().position().unwrap());
            warning.map(|warning| match warning {
                ThreatWarning::Block(cells) => format!("block {}", cells[0]),
                ThreatWarning::Under(cells) => format!("under {}", cells[0]),
            })
        };
        assert_eq!(warning("4455"), None);
        assert_eq!(warning("12121").unwrap(), "block a4");
        assert_eq!(warning("121212"), None, "Red can win first");
        assert_eq!(warning("2113372").unwrap(), "under d2");
    }

    #[test]
    fn the_format_1_fixture_round_trips() {
        let json = include_str!("../../../tests/fixtures/two-players-v1.json");
        let players: TwoPlayers = versioned::read(json).unwrap();
        assert_eq!((players.score().wins, players.warned), ([3, 1], Some(Color::Yellow)));
        assert_eq!(serde_json::to_string(&versioned::stamp(&players)).unwrap(), json.trim());
    }
}
