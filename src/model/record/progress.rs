//! Progress in lessons, puzzles and practice, as a set of entries that can be merged in any order.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Timestamp;
use crate::{engine::Game, formats::versioned::Versioned};

const MAX_LESSON_NAME_LEN: usize = 32;
/// The last day of the year 9999, in days since 1970.
const MAX_DAY: i64 = 2_932_896;

/// The result of the player's first attempt at a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleAttempt {
    /// The puzzle's position.
    pub puzzle: Game,
    pub difficulty: u16,
    pub solved: bool,
    pub at: Timestamp,
}

/// The player's result in one day's daily puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyResult {
    /// In days since 1970.
    pub day: i64,
    /// Whether `day` is in the player's time zone rather than UTC.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub local: bool,
    /// The number of wrong moves.
    pub misses: u8,
    /// Whether the player asked for a hint.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hinted: bool,
    /// `None` while the puzzle is in progress, and `false` if the player asked for the answer.
    pub solved: Option<bool>,
}

impl DailyResult {
    /// The result after another wrong move. A finished day never changes.
    pub fn with_miss(self) -> Self {
        let misses = self.misses.saturating_add(1);
        if self.solved.is_some() { self } else { Self { local: true, misses, ..self } }
    }

    /// The result after a hint. A finished day never changes.
    pub fn with_hint(self) -> Self {
        if self.solved.is_some() { self } else { Self { local: true, hinted: true, ..self } }
    }

    /// The result after solving the puzzle or giving up. A finished day never changes.
    pub fn finished(self, solved: bool) -> Self {
        let finished = Self { local: true, solved: Some(solved), ..self };
        if self.solved.is_some() { self } else { finished }
    }
}

/// One run of puzzle rush.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RushResult {
    /// The seed that chose the run's puzzles.
    pub seed: u32,
    /// The number of puzzles solved.
    pub score: u16,
    /// Each missed puzzle's moves, up to and including the wrong one.
    pub misses: Vec<Game>,
    /// When the run started.
    pub at: Timestamp,
}

impl RushResult {
    /// This many misses end a run.
    pub const MAX_MISSES: usize = 3;
}

/// A position that the player practises by spaced repetition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PracticeCard {
    pub deck: Deck,
    pub position: Game,
}

/// The source of a [`PracticeCard`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deck {
    /// A key moment of one of the player's games.
    Moment,
    /// A position where the player made a mistake in an opening drill, or in "Beat Perfect".
    Opening,
}

/// One item of learning progress. `clean` means done without a wrong move or a hint.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum ProgressEntry {
    Puzzle(PuzzleAttempt),
    Daily(DailyResult),
    Rush(RushResult),
    Exercise { lesson: String, position: Game, clean: bool },
    Practice { card: PracticeCard, clean: bool, at: Timestamp },
}

impl ProgressEntry {
    /// The entry's name in the outbox and the database. Entries with the same name describe the
    /// same item, and a merge keeps only one of them.
    pub fn name(&self) -> String {
        match self {
            Self::Puzzle(attempt) => format!("puzzle.{}", attempt.puzzle),
            Self::Daily(daily) => format!("daily.{}", daily.day),
            Self::Rush(rush) => format!("rush.{}.{}", rush.at.millis(), rush.seed),
            Self::Exercise { lesson, position, .. } => format!("exercise.{lesson}.{position}"),
            Self::Practice { card: PracticeCard { deck, position }, at, .. } => {
                let deck = if *deck == Deck::Moment { "moment" } else { "opening" };
                format!("{deck}.{position}.{}", at.millis())
            }
        }
    }

    /// Whether this entry replaces `other`, which has the same name. Different entries never tie,
    /// so the order of merging doesn't matter.
    pub fn outranks(&self, other: &Self) -> bool {
        let rank = |entry: &Self| match *entry {
            // The earlier attempt wins. The other fields only break ties.
            Self::Puzzle(attempt) => {
                vec![-attempt.at.millis(), attempt.solved.into(), attempt.difficulty.into()]
            }
            // Solved beats given up, which beats unfinished. After that, more misses and hints win.
            Self::Daily(DailyResult { solved, misses, hinted, local, .. }) => {
                vec![solved.map_or(-1, i64::from), misses.into(), hinted.into(), local.into()]
            }
            // A run is saved once, so two results differ only if one was edited.
            Self::Rush(RushResult { score, ref misses, .. }) => {
                let text: String = misses.iter().map(|miss| format!("{miss},")).collect();
                [score.into()].into_iter().chain(text.bytes().map(i64::from)).collect()
            }
            Self::Exercise { clean, .. } | Self::Practice { clean, .. } => vec![clean.into()],
        };
        rank(self) > rank(other)
    }

    /// Whether the entry could have come from real play.
    pub fn is_valid(&self) -> bool {
        let is_unfinished = |game: &Game| game.outcome().is_none();
        let is_slug_byte = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-');
        match self {
            Self::Puzzle(attempt) => is_unfinished(&attempt.puzzle),
            Self::Daily(daily) => (0..=MAX_DAY).contains(&daily.day),
            Self::Rush(rush) => rush.misses.len() <= RushResult::MAX_MISSES,
            Self::Exercise { lesson, position, .. } => {
                (1..=MAX_LESSON_NAME_LEN).contains(&lesson.len())
                    && lesson.bytes().all(is_slug_byte)
                    && is_unfinished(position)
            }
            Self::Practice { card, .. } => is_unfinished(&card.position),
        }
    }
}

/// A set of progress entries with unique names, sorted by name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProgressSet {
    progress: Vec<ProgressEntry>,
}

impl Versioned for ProgressSet {
    const VERSION: u32 = 2;
}

impl ProgressSet {
    pub fn entries(&self) -> &[ProgressEntry] {
        &self.progress
    }

    /// Merges in the valid entries, and returns the names of the entries that were added or
    /// replaced.
    pub fn merge<'a>(
        &mut self,
        entries: impl IntoIterator<Item = &'a ProgressEntry>,
    ) -> Vec<String> {
        let mut by_name: BTreeMap<_, _> =
            self.progress.drain(..).map(|entry| (entry.name(), entry)).collect();
        let mut changed = Vec::new();
        for entry in entries.into_iter().filter(|entry| entry.is_valid()) {
            let name = entry.name();
            if by_name.get(&name).is_none_or(|stored| entry.outranks(stored)) {
                by_name.insert(name.clone(), entry.clone());
                changed.push(name);
            }
        }
        self.progress = by_name.into_values().collect();
        changed
    }
}

#[cfg(test)]
impl ProgressEntry {
    /// A random entry from a small pool, so that names often collide.
    pub fn sample(rng: &mut crate::engine::random::Rng) -> Self {
        let position = ["4", "4453"][rng.below(2)].parse().unwrap();
        let (clean, small) = (rng.below(2) == 0, rng.below(3));
        let at = Timestamp::from_millis(small as i64);
        match rng.below(5) {
            0 => {
                let difficulty = 400 + rng.below(2) as u16;
                Self::Puzzle(PuzzleAttempt { puzzle: position, difficulty, solved: clean, at })
            }
            1 => {
                let solved = (rng.below(3) > 0).then_some(clean);
                Self::Daily(DailyResult {
                    day: rng.below(2) as i64,
                    local: true,
                    misses: small as u8,
                    hinted: rng.below(2) == 0,
                    solved,
                })
            }
            2 => Self::Exercise { lesson: "four".into(), position, clean },
            3 => {
                let misses = vec![position; rng.below(3)];
                Self::Rush(RushResult { seed: 7, score: clean.into(), misses, at })
            }
            _ => Self::Practice { card: PracticeCard { deck: Deck::Moment, position }, clean, at },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{engine::random::Rng, formats::versioned};

    #[test]
    fn merging_is_order_independent_and_idempotent() {
        for seed in 0..200 {
            let mut rng = Rng::new(seed);
            let entries: Vec<_> = (0..30).map(|_| ProgressEntry::sample(&mut rng)).collect();
            let [mut forwards, mut backwards] = <[ProgressSet; 2]>::default();
            forwards.merge(&entries);
            backwards.merge(entries.iter().rev());
            assert_eq!(forwards, backwards);
            assert!(forwards.merge(&entries).is_empty());
            assert!(entries.iter().all(|entry| {
                forwards.entries().iter().any(|stored| stored.name() == entry.name())
            }));
        }
    }

    #[test]
    fn merging_skips_invalid_entries() {
        for json in [
            r#"{"kind":"exercise","lesson":"<b>","position":"4","clean":true}"#,
            r#"{"kind":"exercise","lesson":"four","position":"1212121","clean":true}"#,
            r#"{"kind":"daily","day":-1,"misses":0,"solved":true}"#,
            r#"{"kind":"rush","seed":1,"score":1,"misses":["1","2","3","4"],"at":"2027-01-01T00:00:00Z"}"#,
        ] {
            let entry = serde_json::from_str(json).unwrap();
            assert!(ProgressSet::default().merge([&entry]).is_empty(), "{json}");
        }
    }

    #[test]
    fn the_fixture_of_every_format_round_trips() {
        for (json, count) in [
            (include_str!("../../../tests/fixtures/progress-v1.json"), 5),
            (include_str!("../../../tests/fixtures/progress-v2.json"), 2),
        ] {
            let entries: ProgressSet = versioned::read(json).unwrap();
            assert_eq!(entries.entries().len(), count);
            let current = json.trim().replace(r#""version":1"#, r#""version":2"#);
            assert_eq!(serde_json::to_string(&versioned::stamp(&entries)).unwrap(), current);
        }
    }
}
