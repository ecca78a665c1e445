//! Expands a node of the search tree, by searching it with an observer that summarises each move.

use super::branch::{Branch, DEEPEST, Node, Report};
use crate::engine::{
    Column, Played,
    minimax::{Observer, Search, Window},
};

/// The number of positions between progress reports: about a tenth of a second.
const REPORT_EVERY: i32 = 1 << 19;

impl Node {
    /// Searches the node, and reports each move that isn't pruned. Returns `None` if the game is
    /// over.
    pub fn open(self, report: impl FnMut(Report)) -> Option<()> {
        let (computer, position) =
            (self.root.position().ok()?.to_move(), self.game.position().ok()?);
        let mut observer = Summariser {
            first_ply: self.ply().max(1),
            ply: self.ply(),
            open: Vec::new(),
            visited: 0,
            report,
        };
        let mut search = Search { computer, settings: self.settings, observer: &mut observer };
        match self.game.moves().last().filter(|_| self.ply() > 0) {
            None => drop(search.score_columns(position)),
            Some(&column) => drop(search.score(
                column,
                Played::Continues(position),
                self.ply() as u8,
                self.window,
            )),
        }
        Some(())
    }
}

/// A move that the search has entered and not yet left. It is `Copy`, so observing millions of
/// moves doesn't allocate.
#[derive(Clone, Copy)]
struct Open {
    window: Window,
    visited_before: i32,
    was_pruned: bool,
    /// The score of the best reply so far, which is the next move in `line`.
    chosen: Option<i32>,
    /// This move, followed by its principal variation.
    line: [Option<Column>; DEEPEST as usize],
}

/// An observer that reports a `SearchBranch` for each move of the node being expanded.
struct Summariser<F> {
    /// The ply of `stack[0]`.
    first_ply: usize,
    /// The ply of the node being expanded.
    ply: usize,
    open: Vec<Open>,
    visited: i32,
    report: F,
}

impl<F: FnMut(Report)> Observer for Summariser<F> {
    fn enter(&mut self, column: Column, window: Window) {
        let mut line = [None; DEEPEST as usize];
        line[0] = Some(column);
        self.open.push(Open {
            window,
            visited_before: self.visited,
            was_pruned: false,
            chosen: None,
            line,
        });
        self.visited += 1;
        if self.visited % REPORT_EVERY == 0 {
            (self.report)(Report::Progress(self.visited));
        }
    }

    fn prune(&mut self) {
        self.open.iter_mut().for_each(|entered| entered.was_pruned = true);
    }

    fn leave(&mut self, score: i32) {
        let Some(finished) = self.open.pop() else { return };
        let ply = self.first_ply + self.open.len();
        // Odd plies are the computer's moves.
        let is_better = |best| if ply % 2 == 1 { score > best } else { score < best };
        if let Some(parent) =
            self.open.last_mut().filter(|parent| parent.chosen.is_none_or(is_better))
        {
            parent.chosen = Some(score);
            parent.line[1..].copy_from_slice(&finished.line[..DEEPEST as usize - 1]);
        }
        if let ([Some(column), line @ ..], true) = (finished.line, ply == self.ply + 1) {
            let Open { window, was_pruned, .. } = finished;
            let (visited, line) =
                (self.visited - finished.visited_before, line.into_iter().flatten().collect());
            (self.report)(Report::Branch(Branch {
                column,
                score,
                window,
                was_pruned,
                visited,
                line,
            }));
        }
    }
}
