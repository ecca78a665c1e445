//! The tree of a game and its variations.

use crate::engine::Game;

/// A game and its variations. The tree is stored as the full line of moves to each leaf.
///
/// The game is the first line, and is the only line that another line may extend. A line's parent
/// is the earlier line that shares the most moves with it (the first, in a tie). The lines are
/// sorted as in a printed tree: depth first, in move order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variations {
    lines: Vec<Game>,
}

/// A variation and its position in the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct VariationBranch {
    pub line: Game,
    pub parent: Game,
    /// The number of initial moves that the line shares with its parent.
    pub shared: usize,
    /// The nesting level: 1 if the parent is the game.
    pub depth: usize,
}

/// The error for adding a line when there are already `Variations::MAX_LINES` variations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TreeFull;

/// The length of the two games' common prefix.
pub fn shared_moves(a: Game, b: Game) -> usize {
    a.moves().iter().zip(b.moves()).take_while(|(a, b)| a == b).count()
}

impl Variations {
    /// The maximum number of variations, so that a link with all of them is short enough for any
    /// server.
    pub const MAX_LINES: usize = 100;

    pub fn new(game: Game) -> Self {
        Self { lines: vec![game] }
    }

    pub fn game(&self) -> Game {
        self.lines[0]
    }

    /// The variations, without the game.
    pub fn lines(&self) -> &[Game] {
        &self.lines[1..]
    }

    pub fn branches(&self) -> Vec<VariationBranch> {
        let mut branches: Vec<VariationBranch> = Vec::new();
        for (index, &line) in self.lines.iter().enumerate().skip(1) {
            let (parent, shared) = self.parent(index);
            let depth = parent.checked_sub(1).map_or(0, |parent| branches[parent].depth) + 1;
            branches.push(VariationBranch { line, parent: self.lines[parent], shared, depth });
        }
        branches
    }

    /// The first line that begins with `moves`.
    pub fn line_through(&self, moves: Game) -> Option<Game> {
        self.lines.iter().copied().find(|line| line.starts_with(moves))
    }

    /// Adds `line`, unless the tree already contains it. If `line` continues an existing variation,
    /// that variation is extended.
    pub fn add(&mut self, line: Game) -> Result<(), TreeFull> {
        match self.lines().iter().position(|&shorter| line.starts_with(shorter)) {
            _ if self.line_through(line).is_some() => {}
            Some(index) => self.lines[index + 1] = line,
            None if self.lines().len() >= Self::MAX_LINES => return Err(TreeFull),
            None => self.lines.push(line),
        }
        self.normalize();
        Ok(())
    }

    /// Makes room for another variation.
    pub fn drop_last_line(&mut self) {
        self.lines.truncate(self.lines().len().max(1));
    }

    /// Inserts `line` before `target`, which becomes a variation of `line`.
    pub fn insert_before(&mut self, line: Game, target: Game) {
        let index = self.lines.iter().position(|&stored| stored == target).unwrap_or(0);
        self.lines.insert(index, line);
        self.normalize();
    }

    /// Deletes the last move of `moves`, and everything after it, from all variations. The game is
    /// never shortened.
    pub fn delete_from(&mut self, moves: Game) {
        for line in self.lines[1..].iter_mut().filter(|line| line.starts_with(moves)) {
            *line = moves.truncated(moves.moves().len().saturating_sub(1));
        }
        self.normalize();
    }

    /// The index of the line's parent, and the number of moves that the two lines share.
    fn parent(&self, index: usize) -> (usize, usize) {
        let earlier = self.lines[..index].iter().map(|&line| shared_moves(line, self.lines[index]));
        earlier.enumerate().rev().max_by_key(|&(_, shared)| shared).unwrap_or_default()
    }

    /// Drops each variation that is a prefix of another line, and sorts the lines into tree order.
    fn normalize(&mut self) {
        let all = std::mem::take(&mut self.lines);
        let is_leaf = |&(index, &line): &(usize, &Game)| {
            let contains_line = |(other_index, other): (usize, &Game)| {
                other.starts_with(line) && (*other != line || other_index < index)
            };
            index == 0 || !all.iter().enumerate().any(contains_line)
        };
        self.lines = all.iter().enumerate().filter(is_leaf).map(|(_, &line)| line).collect();

        // The sort key is the path from the root: the branching point and index of each ancestor,
        // and then of the line itself.
        let mut paths = vec![(Vec::new(), self.game())];
        for index in 1..self.lines.len() {
            let (parent, shared) = self.parent(index);
            paths.push(([&paths[parent].0[..], &[(shared, index)]].concat(), self.lines[index]));
        }
        paths.sort_by(|a, b| a.0.cmp(&b.0));
        self.lines = paths.into_iter().map(|(_, line)| line).collect();
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::{collection::vec, prelude::*};

    use super::*;
    use crate::engine::strategies::seeded_config;

    fn game(moves: &str) -> Game {
        moves.parse().unwrap()
    }

    fn tree(lines: &str) -> Variations {
        let mut tree = Variations::new(game(lines.split(' ').next().unwrap()));
        lines.split(' ').for_each(|line| tree.add(game(line)).unwrap());
        tree
    }

    /// Prints the game, and then each variation's own moves after one `>` per nesting level.
    fn printed(tree: &Variations) -> String {
        let own_moves = |branch: VariationBranch| {
            format!(" {}{}", ">".repeat(branch.depth), &branch.line.to_string()[branch.shared..])
        };
        tree.game().to_string() + &tree.branches().into_iter().map(own_moves).collect::<String>()
    }

    #[test]
    fn variations_are_listed_under_their_parent_in_move_order() {
        let tree = tree("4453 44536 441 4412 42 4417 443");
        assert_eq!(printed(&tree), "4453 >2 >12 >>7 >3 >6");
    }

    #[test]
    fn a_promoted_line_changes_places_with_its_parent() {
        let mut tree = tree("4453 44122 44121 4417");
        tree.insert_before(game("4417"), game("44122"));
        assert_eq!(printed(&tree), "4453 >17 >>22 >>>1");
        tree.insert_before(game("44121"), tree.game());
        assert_eq!(printed(&tree), "44121 >53 >7 >2");
    }

    #[test]
    fn deleting_a_move_removes_its_continuations_and_keeps_earlier_moves() {
        let mut tree = tree("4453 441223 441221 42");
        tree.delete_from(game("44122"));
        assert_eq!(printed(&tree), "4453 >2 >12");
        tree.delete_from(game("441"));
        assert_eq!(printed(&tree), "4453 >2");
    }

    #[test]
    fn a_full_tree_rejects_new_lines_but_extends_existing_lines() {
        let mut tree = Variations::new(Game::new());
        let lines = Game::new().successors().flat_map(Game::successors).flat_map(Game::successors);
        let added = lines.filter(|&line| tree.add(line).is_ok()).count();
        assert_eq!(
            (added, tree.add(tree.lines()[0].successors().next().unwrap())),
            (Variations::MAX_LINES, Ok(()))
        );
    }

    proptest! {
        #![proptest_config(seeded_config(300))]

        #[test]
        fn promoting_loses_no_move_and_the_lines_rebuild_the_same_tree(
            lines in vec("[1-3]{0,6}", 1..12),
            promoted in vec(0..12_usize, 0..4),
        ) {
            let mut variations = tree(&lines.join(" "));
            for index in promoted {
                if let Some(branch) = variations.branches().get(index) {
                    variations.insert_before(branch.line, branch.parent);
                }
            }
            let stored: Vec<_> = variations.lines.iter().map(Game::to_string).collect();
            let nodes = |lines: &[String]| -> BTreeSet<String> {
                lines.iter().flat_map(|line| (0..=line.len()).map(|end| line[..end].into())).collect()
            };
            prop_assert_eq!(nodes(&stored), nodes(&lines));
            prop_assert_eq!(tree(&stored.join(" ")), variations);
        }
    }
}
