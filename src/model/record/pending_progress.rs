//! The `localStorage` format of progress that is waiting to be saved in the local database.

use serde::{Deserialize, Serialize};

use super::{DailyResult, ProgressEntry, PuzzleAttempt};
use crate::formats::versioned::Versioned;

/// A batch of progress entries.
///
/// It also reads the three documents in which earlier releases stored progress, each of which has
/// one of these fields. Saving them like any other batch is their migration.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct PendingProgress {
    progress: Vec<ProgressEntry>,
    #[serde(skip_serializing)]
    attempts: Vec<PuzzleAttempt>,
    #[serde(skip_serializing)]
    days: Vec<DailyResult>,
}

impl Versioned for PendingProgress {
    const VERSION: u32 = 2;
}

impl PendingProgress {
    pub fn new(entries: &[ProgressEntry]) -> Self {
        Self { progress: entries.to_vec(), ..Self::default() }
    }

    pub fn into_entries(self) -> Vec<ProgressEntry> {
        let attempts = self.attempts.into_iter().map(ProgressEntry::Puzzle);
        let days = self.days.into_iter().map(ProgressEntry::Daily);
        self.progress.into_iter().chain(attempts).chain(days).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::versioned;
    use crate::model::{
        record::ProgressSet,
        study::{DailyProgress, PuzzleProgress},
    };

    /// Reads a document and merges it into an empty set, as the migration does.
    fn migrate(json: &str) -> Vec<ProgressEntry> {
        let mut all = ProgressSet::default();
        all.merge(&versioned::read::<PendingProgress>(json).unwrap().into_entries());
        all.entries().to_vec()
    }

    #[test]
    fn the_released_puzzle_document_keeps_its_attempts_and_rating() {
        let json = include_str!("../../../tests/fixtures/puzzles-v1.json");
        let puzzles = PuzzleProgress::new(&migrate(json));
        assert_eq!((puzzles.attempts().len(), puzzles.rating()), (2, 678));
    }

    #[test]
    fn the_released_daily_document_keeps_its_results_and_streak() {
        let json = include_str!("../../../tests/fixtures/daily-v1.json");
        assert_eq!(DailyProgress::default().merged(&migrate(json)), versioned::read(json).unwrap());
    }

    #[test]
    fn the_released_lesson_document_has_the_format_of_a_batch() {
        let json = include_str!("../../../tests/fixtures/progress-v1.json");
        let batch = PendingProgress::new(&migrate(json));
        let current = json.trim().replace(r#""version":1"#, r#""version":2"#);
        assert_eq!(serde_json::to_string(&versioned::stamp(&batch)).unwrap(), current);
    }
}
