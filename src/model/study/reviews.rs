//! A cache of what the reviews of the player's games found. Everything in the cache can be
//! recomputed from the games.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::schedule::unlearnt;
use crate::{
    engine::{
        Color, Column, Game, Outcome,
        coach::{
            idea::{Direction, Idea},
            lead::Kind,
            story::{Moment, Story},
        },
    },
    formats::versioned::Versioned,
    model::record::{Card, Deck, Effort, Record},
};

/// This many of the latest games are reviewed, and this many of the latest losses.
pub const RECENT: usize = 20;
/// The cache holds more than the recent games, so that older games' moments can still be practised.
const MOST_KEPT: usize = 200;
/// A practice card exists only while its game is among this many latest games.
const FURTHEST_BACK: usize = 2000;

/// The findings for each reviewed game, in the order in which they were added.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reviews {
    games: Vec<Findings>,
}

impl Versioned for Reviews {
    const VERSION: u32 = 1;
}

/// The findings of one game's review, from the player's side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Findings {
    game: Game,
    set_up: u8,
    is_red: bool,
    /// The mistake that the review's verdict blames, if the player lost and the mistake has a name.
    pub cause: Option<Cause>,
    pub moments: Vec<OwnMoment>,
}

/// The kind of mistake that lost a game. See `Idea` for the game terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// The player could have made four at once.
    MissedFour,
    /// The player had a forced win and missed it.
    MissedWin,
    /// The player didn't block a horizontal or vertical four.
    MissedBlock,
    /// The player didn't block a diagonal four.
    MissedDiagonal,
    PlayedUnder,
    OpenThree,
    DoubleThreat,
    StackedThreats,
    ForcingRun,
    /// The player ran out of safe moves.
    Zugzwang,
}

/// A key moment in one of the player's games at which they had a better move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnMoment {
    pub position: Game,
    /// For each column, whether it is one of the better moves.
    pub better: [bool; 7],
    pub had_a_quick_win: bool,
}

impl Reviews {
    pub fn of(&self, record: &Record) -> Option<&Findings> {
        self.games.iter().find(|findings| findings.is_of(record))
    }

    /// The games that still need a review, newest first: the recent games and losses, and any game
    /// that an unlearnt card in `progress` may have come from.
    pub fn wanted<'a>(&self, newest_first: &'a [Record], progress: &[Effort]) -> Vec<&'a Record> {
        let (cards, mut moves_seen) = (unlearnt(progress), HashSet::new());
        let (mut losses, mut pending) = (0, Vec::new());
        for (record, index) in newest_first.iter().filter(|record| record.side().is_some()).zip(0..)
        {
            losses += usize::from(is_lost(record));
            let is_recent = index < RECENT || is_lost(record) && losses <= RECENT;
            // For each move played from a card's position, only the latest game is needed. The
            // number of these games is capped so that they all fit in the cache.
            let seen_before = moves_seen.len();
            if index < FURTHEST_BACK && seen_before < MOST_KEPT / 2 {
                moves_seen.extend(moves_from(&cards, record));
            }
            let is_a_source = moves_seen.len() > seen_before;
            let is_pending = (is_recent || is_a_source) && self.of(record).is_none();
            pending.extend(is_pending.then_some(record));
        }
        pending
    }

    pub fn add(&mut self, record: &Record, story: &Story) {
        self.put(record, Findings::of(record, story));
    }

    /// Copies `record`'s findings from `other`. Returns whether `other` had them.
    pub fn copy_from(&mut self, other: &Self, record: &Record) -> bool {
        other.of(record).inspect(|&findings| self.put(record, Some(findings.clone()))).is_some()
    }

    fn put(&mut self, record: &Record, findings: Option<Findings>) {
        self.games.retain(|findings| !findings.is_of(record));
        self.games.extend(findings);
        self.games.drain(..self.games.len().saturating_sub(MOST_KEPT));
    }

    /// The cached practice moments of `records`, in the same order.
    pub fn moments<'a>(&self, records: &'a [Record]) -> Vec<(&'a Record, OwnMoment)> {
        let game_moments = |record: &'a Record| {
            self.of(record)
                .into_iter()
                .flat_map(|findings| &findings.moments)
                .map(move |&moment| (record, moment))
        };
        records.iter().take(FURTHEST_BACK).flat_map(game_moments).collect()
    }
}

/// The game after each move in `record` that the player made from one of `positions`.
fn moves_from(positions: &HashSet<Game>, record: &Record) -> impl Iterator<Item = Game> {
    let game = record.moves;
    let played = if positions.is_empty() { 0..0 } else { record.set_up.into()..game.moves().len() };
    played
        .filter(move |&ply| record.side() == Some(Color::after(ply)))
        .filter(move |&ply| positions.contains(&game.truncated(ply)))
        .map(move |ply| game.truncated(ply + 1))
}

pub fn is_lost(record: &Record) -> bool {
    record.side().is_some_and(|side| record.outcome() == Outcome::Win(!side))
}

impl Findings {
    fn of(record: &Record, story: &Story) -> Option<Self> {
        let side = record.side()?;
        let verdict = story.verdict().filter(|moment| moment.side() == side && is_lost(record));
        let own_moments =
            story.for_side(Some(side)).into_iter().filter(|moment| moment.side() == side);
        Some(Self {
            game: record.moves,
            set_up: record.set_up,
            is_red: side == Color::Red,
            cause: verdict.and_then(Cause::of),
            moments: own_moments.filter_map(OwnMoment::of).collect(),
        })
    }

    fn is_of(&self, record: &Record) -> bool {
        let side = record.side().map(|side| side == Color::Red);
        (self.game, self.set_up, Some(self.is_red)) == (record.moves, record.set_up, side)
    }
}

impl OwnMoment {
    pub fn card(self) -> Card {
        Card { deck: Deck::Moment, position: self.position }
    }

    fn of(Moment { lead: candidate, .. }: &Moment) -> Option<Self> {
        (!candidate.better.is_empty()).then(|| Self {
            position: candidate.judgement.before,
            better: Column::ALL.map(|column| candidate.better.contains(&column)),
            had_a_quick_win: candidate.kind == Kind::MissedWin,
        })
    }
}

impl Cause {
    fn of(moment @ Moment { lead: candidate, explanation }: &Moment) -> Option<Self> {
        if explanation.winner() == Some(moment.side()) {
            let had_four =
                candidate.judgement.before.position().is_ok_and(|position| position.can_win_now());
            return Some(if had_four { Self::MissedFour } else { Self::MissedWin });
        }
        if candidate.kind == Kind::Cornered || explanation.assumes_a_defence() {
            return None;
        }
        Some(match Idea::of(explanation)? {
            Idea::Four(Direction::Diagonal) => Self::MissedDiagonal,
            Idea::Four(_) => Self::MissedBlock,
            Idea::PlayedUnder => Self::PlayedUnder,
            Idea::OpenThree => Self::OpenThree,
            Idea::DoubleThreat => Self::DoubleThreat,
            Idea::StackedThreats => Self::StackedThreats,
            Idea::ForcingRun => Self::ForcingRun,
            Idea::OddThreat | Idea::EvenThreat | Idea::FollowUp => Self::Zugzwang,
        })
    }

    /// The idea whose lesson helps to avoid this mistake.
    pub fn idea(self) -> Idea {
        match self {
            Self::MissedFour | Self::MissedBlock => Idea::Four(Direction::Across),
            Self::MissedDiagonal => Idea::Four(Direction::Diagonal),
            Self::PlayedUnder => Idea::PlayedUnder,
            Self::OpenThree => Idea::OpenThree,
            Self::DoubleThreat | Self::MissedWin => Idea::DoubleThreat,
            Self::StackedThreats => Idea::StackedThreats,
            Self::ForcingRun => Idea::ForcingRun,
            Self::Zugzwang => Idea::OddThreat,
        }
    }
}
