//! Types for exploring the minimax search tree, one level at a time.
//!
//! The tree isn't stored. A node's search depends only on its position and its window, so a node is
//! expanded by searching it again and keeping only its children's results.

use serde::{Deserialize, Serialize};

use crate::engine::{
    Column, Game,
    minimax::{MinimaxSettings, SearchWindow},
};

/// The greatest search depth that the lab supports, in plies.
pub const MAX_DEPTH: u8 = 9;

/// The search's result for one move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SearchBranch {
    pub column: Column,
    pub score: i32,
    /// The window that the move was searched with.
    pub window: SearchWindow,
    /// Whether any move in this subtree was pruned.
    pub was_pruned: bool,
    /// The number of positions in this subtree that were visited, including its root.
    pub visited: i32,
    /// The principal variation: the moves that follow if both sides choose as the search did.
    pub line: Vec<Column>,
}

/// Whether a score is exact, an upper bound or a lower bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScoreBound {
    Exact,
    AtMost,
    AtLeast,
}

impl SearchBranch {
    pub fn bound(&self) -> ScoreBound {
        ScoreBound::classify(self.score, self.window, self.was_pruned)
    }
}

impl ScoreBound {
    /// After pruning, a score is exact only if it is inside its window.
    pub fn classify(score: i32, window: SearchWindow, was_pruned: bool) -> Self {
        match score {
            _ if was_pruned && score <= window.alpha => Self::AtMost,
            _ if was_pruned && score >= window.beta => Self::AtLeast,
            _ => Self::Exact,
        }
    }
}

/// A node of the search tree: the root, or the end of a path from the root.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SearchNode {
    pub root: Game,
    /// The root's moves, followed by the path to this node.
    pub game: Game,
    pub window: SearchWindow,
    pub settings: MinimaxSettings,
}

/// An update that is sent while a node is being expanded.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SearchReport {
    /// The number of positions visited so far.
    Progress(i32),
    /// The result for one of the node's moves.
    Branch(SearchBranch),
}

impl SearchNode {
    pub fn root(root: Game, settings: MinimaxSettings) -> Self {
        Self { root, game: root, window: SearchWindow::OPEN, settings }
    }

    pub fn child(self, branch: &SearchBranch) -> Option<Self> {
        Some(Self { game: self.game.with_move(branch.column)?, window: branch.window, ..self })
    }

    /// The number of moves from the root to this node.
    pub fn ply(self) -> usize {
        self.game.moves().len().saturating_sub(self.root.moves().len())
    }

    /// Whether the side to move is the computer, which picks the highest score.
    pub fn is_maximising(self) -> bool {
        self.ply().is_multiple_of(2)
    }

    pub fn is_leaf(self) -> bool {
        self.game.outcome().is_some() || self.ply() >= self.settings.depth.into()
    }
}
