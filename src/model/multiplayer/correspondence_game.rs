//! One side's state in a game that is played by exchanging links, and the checks on incoming links.

use serde::{Deserialize, Serialize};

use super::game_link::GameLink;
use crate::engine::{Cell, Color, Column, Game, IllegalMove, Outcome, random::scramble};
use crate::model::record::{Ending, Name, Record, Timestamp};

/// A game by link, as one side's browser stores it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CorrespondenceGame {
    /// The game's id, which both sides share.
    pub game: u64,
    /// The local player's colour.
    pub side: Color,
    #[serde(default, deserialize_with = "Name::deserialize_optional")]
    pub friend: Option<Name>,
    pub moves: Game,
    pub resigned: Option<Color>,
    /// Whether the latest change was made by this side, and the friend has not responded yet.
    pub is_unanswered: bool,
    /// Whether the link with that change has been shared, copied or shown.
    #[serde(rename = "is_end_sent")]
    pub is_sent: bool,
    /// Whether the game is new, with nothing in it that the friend could have seen.
    pub is_draft: bool,
    /// Whether the game's record has been saved to the history.
    pub is_filed: bool,
    started_at: Timestamp,
    changed_at: Timestamp,
}

/// How an incoming link relates to the stored game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkRelation {
    /// The link adds the friend's next move or resignation.
    Follows,
    /// The link matches the stored game.
    Same,
    /// The link has an earlier state of the stored game.
    Earlier,
    /// The link has a move that the friend made before seeing this side's resignation.
    Crossed,
    /// The link continues the stored game by more than the friend's one move, as when the game was
    /// played on another device.
    SkipsAhead,
    /// The link conflicts with the stored game.
    Contradicts,
}

impl CorrespondenceGame {
    pub fn new(game: u64, side: Color, friend: Option<Name>, now: Timestamp) -> Self {
        Self {
            game,
            side,
            friend,
            moves: Game::new(),
            resigned: None,
            is_unanswered: side == Color::Yellow,
            is_draft: side == Color::Red,
            is_sent: false,
            is_filed: false,
            started_at: now,
            changed_at: now,
        }
    }

    /// Creates the game for the recipient of `link`.
    pub fn from_link(link: GameLink, now: Timestamp) -> Self {
        let mut joined = Self::new(link.game, !link.from, None, now);
        joined.apply_link(link, now);
        joined
    }

    /// The link to send to the friend. `name` is the local player's name.
    pub fn to_link(self, name: Option<Name>) -> GameLink {
        let Self { game, side, moves, resigned, .. } = self;
        GameLink { game, from: side, name, moves, resigned }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.resigned.map(|loser| Outcome::Win(!loser)).or(self.moves.outcome())
    }

    pub fn turn(&self) -> Option<Color> {
        self.outcome().is_none().then(|| self.moves.side_to_move())
    }

    /// Plays this side's move. Returns `None` if it is not this side's turn.
    pub fn play(&mut self, column: Column, now: Timestamp) -> Option<Result<Cell, IllegalMove>> {
        self.turn().filter(|&side| side == self.side)?;
        Some(self.moves.play(column).inspect(|_| self.record_own_change(now)))
    }

    pub fn resign(&mut self, now: Timestamp) {
        if self.outcome().is_none() {
            self.resigned = Some(self.side);
            self.record_own_change(now);
        }
    }

    fn record_own_change(&mut self, now: Timestamp) {
        (self.is_unanswered, self.is_draft, self.changed_at) = (true, false, now);
        self.is_sent = false;
    }

    /// The next game, with the colours swapped. Both sides derive the same id, so it doesn't matter
    /// if both start a rematch.
    pub fn rematch(&self, now: Timestamp) -> Self {
        Self { is_draft: false, ..Self::new(scramble(self.game), !self.side, self.friend, now) }
    }

    pub fn classify(&self, link: GameLink) -> LinkRelation {
        let (ours, theirs) = (self.moves.moves(), link.moves.moves());
        let is_from_friend = link.from != self.side;
        let is_ongoing = self.outcome().is_none();
        let is_next = match link.resigned {
            // The friend may resign without seeing this side's last move, or just after moving.
            Some(loser) => {
                loser != self.side
                    && (ours == theirs
                        || adds_one_move(ours, theirs, self.side)
                        || adds_one_move(theirs, ours, loser))
            }
            None => adds_one_move(theirs, ours, !self.side),
        };
        if (theirs, link.resigned) == (ours, self.resigned) {
            LinkRelation::Same
        } else if is_from_friend && is_ongoing && is_next {
            LinkRelation::Follows
        } else if link.resigned.is_none() && ours.starts_with(theirs) {
            LinkRelation::Earlier
        } else if is_from_friend && self.resigned == Some(self.side) && theirs.starts_with(ours) {
            LinkRelation::Crossed
        } else if is_ongoing && theirs.starts_with(ours) {
            LinkRelation::SkipsAhead
        } else {
            LinkRelation::Contradicts
        }
    }

    /// Replaces the stored moves and resignation with the link's, unless the stored game has ended.
    pub fn apply_link(&mut self, link: GameLink, now: Timestamp) {
        if self.outcome().is_none() {
            (self.moves, self.resigned, self.changed_at) = (link.moves, link.resigned, now);
            (self.is_unanswered, self.is_draft) = (link.from == self.side, false);
            if link.from != self.side {
                self.friend = link.name.or(self.friend);
            }
        }
    }

    pub fn has_unsent_link(&self) -> bool {
        self.is_unanswered && !self.is_sent
    }

    pub fn into_saved(self) -> Self {
        Self { is_filed: true, ..self }
    }

    /// This side's record, if the game is over.
    pub fn record(&self) -> Option<Record> {
        let stopped = self.resigned.map(|loser| (Ending::Resigned, Outcome::Win(!loser)));
        let times = (self.started_at, self.changed_at);
        super::build_record((self.game, self.moves, 0), times, stopped, (self.side, self.friend))
    }
}

/// Whether `longer` is `shorter` followed by one move by `side`.
fn adds_one_move(longer: &[Column], shorter: &[Column], side: Color) -> bool {
    longer.split_last().is_some_and(|(_, rest)| rest == shorter)
        && Color::after(shorter.len()) == side
}
