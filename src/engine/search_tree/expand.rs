//! Expands a node of the search tree, by searching it with an observer that summarises each move.

use super::branch::{MAX_DEPTH, SearchBranch, SearchNode, SearchReport};
use crate::engine::{
    Column, Played,
    minimax::{MinimaxSearch, SearchObserver, SearchWindow},
};

/// The number of positions between progress reports: about a tenth of a second.
const PROGRESS_INTERVAL: i32 = 1 << 19;

impl SearchNode {
    /// Searches the node, and reports each move that isn't pruned. Returns `None` if the game is
    /// over.
    pub fn expand(self, report: impl FnMut(SearchReport)) -> Option<()> {
        let computer = self.root.position().ok()?.to_move();
        let position = self.game.position().ok()?;
        let ply = self.ply();
        let mut observer =
            BranchSummariser { first_ply: ply.max(1), ply, stack: Vec::new(), visited: 0, report };
        let mut search =
            MinimaxSearch { computer, settings: self.settings, observer: &mut observer };
        if let Some(&column) = self.game.moves().last().filter(|_| ply > 0) {
            search.score(column, Played::Continues(position), ply as u8, self.window);
        } else {
            search.score_columns(position);
        }
        Some(())
    }
}

/// A move that the search has entered and not yet left. It is `Copy`, so observing millions of
/// moves doesn't allocate.
#[derive(Clone, Copy)]
struct EnteredMove {
    window: SearchWindow,
    visited_before: i32,
    was_pruned: bool,
    /// The score of the best reply so far, which is the next move in `line`.
    best_score: Option<i32>,
    /// This move, followed by its principal variation.
    line: [Option<Column>; MAX_DEPTH as usize],
}

/// An observer that reports a `SearchBranch` for each move of the node being expanded.
struct BranchSummariser<F> {
    /// The ply of `stack[0]`.
    first_ply: usize,
    /// The ply of the node being expanded.
    ply: usize,
    stack: Vec<EnteredMove>,
    visited: i32,
    report: F,
}

impl<F: FnMut(SearchReport)> SearchObserver for BranchSummariser<F> {
    fn enter(&mut self, column: Column, window: SearchWindow) {
        let mut line = [None; MAX_DEPTH as usize];
        line[0] = Some(column);
        let visited_before = self.visited;
        let entered =
            EnteredMove { window, visited_before, was_pruned: false, best_score: None, line };
        self.stack.push(entered);
        self.visited += 1;
        if self.visited % PROGRESS_INTERVAL == 0 {
            (self.report)(SearchReport::Progress(self.visited));
        }
    }

    fn prune(&mut self) {
        self.stack.iter_mut().for_each(|entered| entered.was_pruned = true);
    }

    fn leave(&mut self, score: i32) {
        let Some(finished) = self.stack.pop() else { return };
        let ply = self.first_ply + self.stack.len();
        // Odd plies are the computer's moves.
        let is_better = |best| if ply % 2 == 1 { score > best } else { score < best };
        if let Some(parent) =
            self.stack.last_mut().filter(|parent| parent.best_score.is_none_or(is_better))
        {
            parent.best_score = Some(score);
            parent.line[1..].copy_from_slice(&finished.line[..MAX_DEPTH as usize - 1]);
        }
        if let ([Some(column), line @ ..], true) = (finished.line, ply == self.ply + 1) {
            let EnteredMove { window, was_pruned, .. } = finished;
            let visited = self.visited - finished.visited_before;
            let line = line.into_iter().flatten().collect();
            let branch = SearchBranch { column, score, window, was_pruned, visited, line };
            (self.report)(SearchReport::Branch(branch));
        }
    }
}
