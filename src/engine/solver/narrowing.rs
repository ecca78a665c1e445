//! Finds an exact score by repeating null-window searches until the lower and upper bounds meet.

use std::ops::RangeInclusive;

use super::{
    node::{SolverNode, win_score},
    search::NullWindowSearch,
    table::Bounds,
};
use crate::engine::Position;

/// Targets at least this far from zero need only shallow searches, so they are cheap to test.
const FAR_FROM_DRAW: i32 = 6;

/// A resumable search for one position's exact score. It holds the bounds proved so far.
#[derive(Clone, Copy, Debug)]
pub struct Narrowing {
    node: SolverNode,
    bounds: Bounds,
}

impl Narrowing {
    pub fn new(node: SolverNode) -> Self {
        let bounds = if node.can_win_now() {
            Bounds { lower: win_score(node.discs + 1), upper: win_score(node.discs + 1) }
        } else {
            Bounds { lower: -win_score(node.discs + 2), upper: win_score(node.discs + 3).max(0) }
        };
        Self { node, bounds }
    }

    pub fn for_position(position: Position) -> Self {
        Self::new(SolverNode::from_position(position))
    }

    /// The score, once the bounds have met.
    pub fn exact_score(&self) -> Option<i32> {
        (self.bounds.lower >= self.bounds.upper).then_some(self.bounds.lower)
    }

    /// Returns the exact score, or `None` if the search reaches its node limit first.
    pub fn finish(&mut self, search: &mut NullWindowSearch) -> Option<i32> {
        self.finish_within(i32::MIN..=i32::MAX, search)
    }

    /// Like [`finish`](Self::finish), but clamps the score to `range`, which is faster.
    pub fn finish_within(
        &mut self,
        range: RangeInclusive<i32>,
        search: &mut NullWindowSearch,
    ) -> Option<i32> {
        // The search would also find the book's bound, but knowing it first gives cheaper targets.
        let from_book = search.book.lower_bound(&self.node).unwrap_or(i32::MIN);
        self.bounds.lower = self.bounds.lower.max(from_book);
        loop {
            let [lower, upper] = [self.bounds.lower, self.bounds.upper]
                .map(|bound| bound.clamp(*range.start(), *range.end()));
            if lower >= upper {
                return Some(lower);
            }
            let target = self.next_target(lower, upper);
            match search.test_target(&self.node, target)? {
                score if score >= target => self.bounds.lower = score,
                score => self.bounds.upper = score,
            }
        }
    }

    /// Rules out quick wins and losses first, and then works outwards from a draw.
    fn next_target(&self, lower: i32, upper: i32) -> i32 {
        let target = match (lower, upper) {
            (FAR_FROM_DRAW.., _) => upper,
            (1.., _) => lower + 1,
            _ if upper <= -FAR_FROM_DRAW => lower + 1,
            (_, ..0) => upper,
            _ if upper >= 2 * FAR_FROM_DRAW && upper >= -lower => upper - FAR_FROM_DRAW + 1,
            _ if -lower >= 2 * FAR_FROM_DRAW => lower + FAR_FROM_DRAW,
            // Whichever side is to move, test first whether Red wins.
            _ => i32::from(self.node.side() == 0),
        };
        target.clamp(lower + 1, upper)
    }
}
