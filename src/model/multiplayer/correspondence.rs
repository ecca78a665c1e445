use serde::{Deserialize, Serialize};

use super::letter::Letter;
use crate::{
    engine::{Cell, Color, Column, Game, IllegalMove, Outcome, random::scramble},
    model::record::{Ending, Name, Record, Timestamp},
};

/// One side's memory of a game by link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Correspondence {
    pub game: u64,
    pub side: Color,
    #[serde(default, deserialize_with = "Name::deserialize_optional")]
    pub friend: Option<Name>,
    pub moves: Game,
    pub resigned: Option<Color>,
    /// The friend has yet to answer the latest change, which was made here.
    pub is_unanswered: bool,
    /// The link with that change has been shared, copied or shown.
    #[serde(rename = "is_end_sent")]
    pub is_sent: bool,
    /// Nothing has been done in it yet that a friend could know of.
    pub is_draft: bool,
    /// Its record has reached the history.
    pub is_filed: bool,
    started_at: Timestamp,
    changed_at: Timestamp,
}

/// How a letter stands to the game as it is remembered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// It holds the friend's next move, or their resignation.
    Follows,
    Same,
    Earlier,
    /// It holds a move that the friend made before hearing of this side's resignation.
    Crossed,
    /// It goes on from here by more than the friend's one move, as if played on another device.
    Skips,
    Contradicts,
}

impl Correspondence {
    pub fn begin(game: u64, side: Color, friend: Option<Name>, now: Timestamp) -> Self {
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

    /// The game of a letter's addressee.
    pub fn join(link: Letter, now: Timestamp) -> Self {
        let mut joined = Self::begin(link.game, !link.from, None, now);
        joined.adopt(link, now);
        joined
    }

    pub fn letter(&self, name: Option<Name>) -> Letter {
        let Self { game, side, moves, resigned, .. } = *self;
        Letter { game, from: side, name, moves, resigned }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.resigned.map(|loser| Outcome::Win(!loser)).or(self.moves.outcome())
    }

    pub fn turn(&self) -> Option<Color> {
        self.outcome().is_none().then(|| self.moves.next_side())
    }

    /// `None` if it is not this side's turn.
    pub fn play(&mut self, column: Column, now: Timestamp) -> Option<Result<Cell, IllegalMove>> {
        self.turn().filter(|&side| side == self.side)?;
        Some(self.moves.play(column).inspect(|_| self.note_own_change(now)))
    }

    pub fn resign(&mut self, now: Timestamp) {
        if self.outcome().is_none() {
            self.resigned = Some(self.side);
            self.note_own_change(now);
        }
    }

    fn note_own_change(&mut self, now: Timestamp) {
        (self.is_unanswered, self.is_draft, self.changed_at) = (true, false, now);
        self.is_sent = false;
    }

    /// Both sides derive the same game, so it does not matter if both ask for it.
    pub fn rematch(&self, now: Timestamp) -> Self {
        Self { is_draft: false, ..Self::begin(scramble(self.game), !self.side, self.friend, now) }
    }

    pub fn judge(&self, link: Letter) -> Delivery {
        let (ours, theirs) = (self.moves.moves(), link.moves.moves());
        let (is_from_friend, is_ongoing) = (link.from != self.side, self.outcome().is_none());
        let is_next = match link.resigned {
            // They may resign without waiting for this side's move, or after one of their own.
            Some(loser) => {
                let is_one_move_ahead = |long: &[Column], short: &[Column], by: Color| {
                    long.split_last().is_some_and(|(_, rest)| rest == short)
                        && Color::after(short.len()) == by
                };
                loser != self.side
                    && (ours == theirs
                        || is_one_move_ahead(ours, theirs, self.side)
                        || is_one_move_ahead(theirs, ours, loser))
            }
            None => {
                self.turn() == Some(!self.side)
                    && theirs.split_last().is_some_and(|(_, rest)| rest == ours)
            }
        };
        if (theirs, link.resigned) == (ours, self.resigned) {
            Delivery::Same
        } else if is_from_friend && is_ongoing && is_next {
            Delivery::Follows
        } else if link.resigned.is_none() && ours.starts_with(theirs) {
            Delivery::Earlier
        } else if is_from_friend && self.resigned == Some(self.side) && theirs.starts_with(ours) {
            Delivery::Crossed
        } else if is_ongoing && theirs.starts_with(ours) {
            Delivery::Skips
        } else {
            Delivery::Contradicts
        }
    }

    /// Takes the letter's word for the game, unless this one has ended.
    pub fn adopt(&mut self, link: Letter, now: Timestamp) {
        if self.outcome().is_none() {
            (self.moves, self.resigned, self.changed_at) = (link.moves, link.resigned, now);
            (self.is_unanswered, self.is_draft) = (link.from == self.side, false);
            if link.from != self.side {
                self.friend = link.name.or(self.friend);
            }
        }
    }

    pub fn owes_a_link(&self) -> bool {
        self.is_unanswered && !self.is_sent
    }

    pub fn filed(self) -> Self {
        Self { is_filed: true, ..self }
    }

    pub fn record(&self) -> Option<Record> {
        let stopped = self.resigned.map(|loser| (Ending::Resigned, Outcome::Win(!loser)));
        let times = (self.started_at, self.changed_at);
        super::record((self.game, self.moves), times, stopped, (self.side, self.friend))
    }
}
