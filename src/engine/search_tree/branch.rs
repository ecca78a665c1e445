//! The search tree, one level at a time.
//!
//! No tree is kept. A node's search depends only on its position and the window that it was
//! given, so to open a node is to search it again, and keep only what its children came to.

use serde::{Deserialize, Serialize};

use crate::engine::{
    Column, Game,
    minimax::{Settings, Window},
};

pub const DEEPEST: u8 = 9;

/// What the search made of one move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Branch {
    pub column: Column,
    pub score: i32,
    pub window: Window,
    /// Whether any move under it was skipped.
    pub was_pruned: bool,
    /// How many positions it took, its own included.
    pub visited: i32,
    /// The moves that follow it if both sides choose as the search did.
    pub line: Vec<Column>,
}

/// What a branch's score says of its true worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precision {
    Exact,
    AtMost,
    AtLeast,
}

impl Branch {
    pub fn precision(&self) -> Precision {
        Precision::of(self.score, self.window, self.was_pruned)
    }
}

impl Precision {
    /// Pruning keeps a score true only inside its window.
    pub fn of(score: i32, window: Window, was_pruned: bool) -> Self {
        match score {
            _ if was_pruned && score <= window.alpha => Self::AtMost,
            _ if was_pruned && score >= window.beta => Self::AtLeast,
            _ => Self::Exact,
        }
    }
}

/// A node to open: the root, or the end of a path from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Node {
    pub root: Game,
    /// The root's moves, and after them the path.
    pub game: Game,
    pub window: Window,
    pub settings: Settings,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Report {
    /// This many positions so far.
    Progress(i32),
    /// One of the node's moves is done.
    Branch(Branch),
}

impl Node {
    pub fn root(root: Game, settings: Settings) -> Self {
        Self { root, game: root, window: Window::OPEN, settings }
    }

    pub fn child(self, branch: &Branch) -> Option<Self> {
        Some(Self { game: self.game.then(branch.column)?, window: branch.window, ..self })
    }

    pub fn ply(self) -> usize {
        self.game.moves().len().saturating_sub(self.root.moves().len())
    }

    /// Whether the side to move is the computer, who takes the best of its moves.
    pub fn takes_best(self) -> bool {
        self.ply().is_multiple_of(2)
    }

    pub fn is_leaf(self) -> bool {
        self.game.outcome().is_some() || self.ply() >= self.settings.depth.into()
    }
}
