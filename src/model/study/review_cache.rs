//! A cache of what the reviews of the player's games found. Everything in the cache can be
//! recomputed from the games.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::schedule::unlearnt_positions;
use crate::engine::{
    Color, Game, Outcome,
    coach::{
        explanation::Explanation,
        idea::{Direction, Idea},
        judgement::Judgement,
        key_moments::{KeyMoment, KeyMoments, MomentKind},
        story::GameStory,
    },
};
use crate::formats::versioned::Versioned;
use crate::model::record::{Deck, PracticeCard, ProgressEntry, Record};

/// This many of the latest games are reviewed, and this many of the latest losses.
pub const RECENT_GAMES: usize = 20;
/// The cache holds more than the recent games, so that older games' moments can still be practised.
const MAX_CACHED_GAMES: usize = 200;
/// A practice card exists only while its game is among this many latest games.
const MAX_LOOKBACK_GAMES: usize = 2000;

/// The findings for each reviewed game, in the order in which they were added.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReviewCache {
    games: Vec<GameFindings>,
}

impl Versioned for ReviewCache {
    const VERSION: u32 = 2;
}

/// The findings of one game's review, from the player's side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameFindings {
    game: Game,
    set_up: u8,
    is_red: bool,
    /// The mistake that the review's headline blames, if the player lost and the mistake has a
    /// name.
    pub cause: Option<LossCause>,
    pub moments: Vec<PracticeMoment>,
}

/// The kind of mistake that lost a game. See `Idea` for the game terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LossCause {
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
pub struct PracticeMoment {
    pub position: Game,
}

impl ReviewCache {
    pub fn get(&self, record: &Record) -> Option<&GameFindings> {
        self.games.iter().find(|findings| findings.is_for(record))
    }

    /// The games that still need a review, newest first: the recent games and losses, and any game
    /// that an unlearnt card in `progress` may have come from.
    pub fn pending<'a>(
        &self,
        newest_first: &'a [Record],
        progress: &[ProgressEntry],
    ) -> Vec<&'a Record> {
        let cards = unlearnt_positions(progress);
        let (mut moves_seen, mut losses, mut pending) = (HashSet::new(), 0, Vec::new());
        let own_games = newest_first.iter().filter(|record| record.side().is_some());
        for (index, record) in own_games.enumerate() {
            losses += usize::from(is_loss(record));
            let is_recent = index < RECENT_GAMES || is_loss(record) && losses <= RECENT_GAMES;
            // For each move played from a card's position, only the latest game is needed. The
            // number of these games is capped so that they all fit in the cache.
            let seen_before = moves_seen.len();
            if index < MAX_LOOKBACK_GAMES && seen_before < MAX_CACHED_GAMES / 2 {
                moves_seen.extend(own_moves_from(&cards, record));
            }
            let is_a_source = moves_seen.len() > seen_before;
            if (is_recent || is_a_source) && self.get(record).is_none() {
                pending.push(record);
            }
        }
        pending
    }

    pub fn add(&mut self, record: &Record, review: &[Judgement]) {
        self.insert(record, GameFindings::new(record, review));
    }

    /// Copies `record`'s findings from `other`. Returns whether `other` had them.
    pub fn copy_from(&mut self, other: &Self, record: &Record) -> bool {
        let Some(findings) = other.get(record) else { return false };
        self.insert(record, Some(findings.clone()));
        true
    }

    fn insert(&mut self, record: &Record, findings: Option<GameFindings>) {
        self.games.retain(|findings| !findings.is_for(record));
        self.games.extend(findings);
        self.games.drain(..self.games.len().saturating_sub(MAX_CACHED_GAMES));
    }

    /// The cached practice moments of `records`, in the same order.
    pub fn moments<'a>(&self, records: &'a [Record]) -> Vec<(&'a Record, PracticeMoment)> {
        let game_moments = |record: &'a Record| {
            let moments = self.get(record).into_iter().flat_map(|findings| &findings.moments);
            moments.map(move |&moment| (record, moment))
        };
        records.iter().take(MAX_LOOKBACK_GAMES).flat_map(game_moments).collect()
    }
}

/// The game after each move in `record` that the player made from one of `positions`.
fn own_moves_from(positions: &HashSet<Game>, record: &Record) -> impl Iterator<Item = Game> {
    let game = record.moves;
    let played = if positions.is_empty() { 0..0 } else { record.set_up.into()..game.moves().len() };
    played
        .filter(move |&ply| record.side() == Some(Color::after(ply)))
        .filter(move |&ply| positions.contains(&game.truncated(ply)))
        .map(move |ply| game.truncated(ply + 1))
}

pub fn is_loss(record: &Record) -> bool {
    record.side().is_some_and(|side| record.outcome() == Outcome::Win(!side))
}

impl GameFindings {
    fn new(record: &Record, review: &[Judgement]) -> Option<Self> {
        let side = record.side()?;
        let story = GameStory::new(review, &KeyMoments::new(review), Some(side));
        let is_own_error = |moment: &KeyMoment| moment.side() == side && moment.has_better_move();
        let mut blamed = story.lead.into_iter().chain(story.last_chance).filter(is_own_error);
        let errors = story.moments.into_iter().filter(is_own_error);
        Some(Self {
            game: record.moves,
            set_up: record.set_up,
            is_red: side == Color::Red,
            cause: blamed.find_map(LossCause::from_moment).filter(|_| is_loss(record)),
            moments: errors
                .map(|moment| PracticeMoment { position: moment.judgement.before })
                .collect(),
        })
    }

    fn is_for(&self, record: &Record) -> bool {
        let side = record.side().map(|side| side == Color::Red);
        (self.game, self.set_up, Some(self.is_red)) == (record.moves, record.set_up, side)
    }
}

impl PracticeMoment {
    pub fn card(self) -> PracticeCard {
        PracticeCard { deck: Deck::Moment, position: self.position }
    }
}

impl LossCause {
    fn from_moment(moment: KeyMoment) -> Option<Self> {
        if moment.kind == MomentKind::MissedWin {
            let had_four = moment.judgement.quickest_win() == Some(1);
            return Some(if had_four { Self::MissedFour } else { Self::MissedWin });
        }
        let loss = Explanation::for_side_to_move(moment.judgement.after)?;
        Some(match Idea::from_explanation(&loss)? {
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
            Self::MissedFour | Self::MissedBlock => Idea::Four(Direction::Horizontal),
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
