//! Downloads the puzzle files.

use std::time::Duration;

use leptos::prelude::*;

use crate::app::browser::{assets, clock::sleep};
use crate::engine::{Game, puzzle_set::Puzzle};

/// One puzzle file's puzzles, as a `Copy` handle.
pub type PuzzleList = StoredValue<Vec<Puzzle>>;

/// The contents of all three puzzle files.
#[derive(Clone, Copy)]
pub struct PuzzleFiles {
    pub practice: PuzzleList,
    pub daily: PuzzleList,
    pub rush: PuzzleList,
}

impl PuzzleFiles {
    /// Downloads the practice, daily and rush puzzles, for [`new`](Self::new).
    pub async fn download() -> Option<[Vec<Puzzle>; 3]> {
        let (practice, daily, rush) =
            futures::join!(download("puzzles.txt"), download_daily(), download("rush-puzzles.txt"));
        Some([practice?, daily?, rush?])
    }

    pub fn new(lists: [Vec<Puzzle>; 3]) -> Self {
        let [practice, daily, rush] = lists.map(StoredValue::new);
        Self { practice, daily, rush }
    }

    /// The puzzle that begins at `start`, and whether it is fair: whether only its answer wins.
    pub fn find(self, start: Game) -> Option<(Puzzle, bool)> {
        let lists = [(self.daily, true), (self.rush, true), (self.practice, false)];
        lists.into_iter().find_map(|(list, is_fair)| {
            Some((list.read_value().iter().find(|puzzle| puzzle.start == start)?.clone(), is_fair))
        })
    }
}

pub async fn download_daily() -> Option<Vec<Puzzle>> {
    download("daily-puzzles.txt").await
}

/// Fetches and parses a file, yielding every few hundred puzzles to keep the page responsive.
async fn download(name: &str) -> Option<Vec<Puzzle>> {
    let (file, mut puzzles) = (assets::fetch_text(name).await?, Vec::new());
    for puzzle in Puzzle::parse_each(&file)? {
        puzzles.push(puzzle?);
        if puzzles.len() % 400 == 0 {
            sleep(Duration::ZERO).await;
        }
    }
    Some(puzzles)
}
