//! Opens a node of the tree, by searching it with an observer that sums up each of its moves.

use super::branch::{Branch, DEEPEST, Node, Report};
use crate::engine::{
    Column, Played,
    minimax::{Observer, Search, Window},
};

/// Positions between two reports of progress: about a tenth of a second.
const REPORT_EVERY: i32 = 1 << 19;

impl Node {
    /// Searches the node, and reports on each move that is not pruned.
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

/// A move that the search has entered and not yet left. It is `Copy`, so that watching millions allocates nothing.
#[derive(Clone, Copy)]
struct Open {
    window: Window,
    visited_before: i32,
    was_pruned: bool,
    /// The score of the reply that `line` goes on with.
    chosen: Option<i32>,
    /// This move, and those expected after it.
    line: [Option<Column>; DEEPEST as usize],
}

struct Summariser<F> {
    /// The ply of `open[0]`.
    first_ply: usize,
    /// The ply of the node that is being opened.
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
