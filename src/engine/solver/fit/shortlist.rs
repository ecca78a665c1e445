//! Chooses which positions past the complete layers to put in the book: those that are both costly
//! to solve and likely to occur in games.

use std::collections::HashMap;

use super::CostEstimator;
use crate::engine::{
    bits::playable,
    solver::{
        Book,
        book::{COMPLETE_DISCS, MAX_DISCS},
        book_builder::BookBuilder,
        node::{SolverNode, column_of, each_cell, is_single},
    },
};

/// A position's merit is its cost times its probability to this power. A higher exponent favours
/// the common case, and a lower exponent the worst case.
const PROBABILITY_EXPONENT: f32 = 0.25;
/// How often each column is assumed to be played, relative to the others.
const COLUMN_WEIGHTS: [f32; 8] = [2.0, 2.0, 2.5, 3.0, 2.5, 2.0, 2.0, 0.0];
/// Scales down the weight of a move that misses or allows an immediate win.
const BLUNDER_WEIGHT: f32 = 0.1;

/// A position, with the estimated probability that a game reaches it.
#[derive(Clone, Copy)]
struct BookCandidate {
    mine: u64,
    occupied: u64,
    /// The moves of one game that leads here, as base-7 digits. Sorting by it groups related
    /// positions.
    path: u64,
    probability: f32,
}

impl BookCandidate {
    fn node(&self) -> SolverNode {
        SolverNode::new(self.mine, self.occupied)
    }
}

/// The positions that could have a later score in the book, with an estimator to rank them.
pub struct Shortlist<'a> {
    estimator: &'a CostEstimator,
    candidates: Vec<BookCandidate>,
}

impl<'a> Shortlist<'a> {
    pub fn new(estimator: &'a CostEstimator) -> Self {
        let mut layer = vec![BookCandidate { mine: 0, occupied: 0, path: 0, probability: 1.0 }];
        let mut candidates = Vec::new();
        for discs in 1..=MAX_DISCS {
            layer = next_layer(&layer);
            if discs > COMPLETE_DISCS {
                candidates.extend(layer.iter().filter(|candidate| is_looked_up(&candidate.node())));
            }
        }
        Self { estimator, candidates }
    }

    /// Creates a builder that adds the top `counts[0]` positions with 11 discs, the top `counts[1]`
    /// with 12, and so on, ranked without knowing their scores. Shallower layers are solved first,
    /// because each of their positions occurs in more games.
    pub fn book_builder(&self, book: Book, counts: &[usize]) -> BookBuilder {
        let cost = |node: &SolverNode| self.estimator.estimate(node, None);
        let layer =
            |(discs, &count)| self.best(count, |node| (node.discs == discs).then(|| cost(node)));
        BookBuilder::for_layers(book, (COMPLETE_DISCS + 1..).zip(counts).map(layer).collect())
    }

    /// Serialises `book` with only its top `count` later scores. Cost estimates are much better
    /// once scores are known, so it pays to solve more positions than are kept.
    pub fn pruned_book(&self, book: &Book, count: usize) -> Vec<u8> {
        let cost = |node: &SolverNode| Some(self.estimator.estimate(node, Some(book.get(node)?)));
        book.with_only_later(&self.best(count, cost)).to_bytes()
    }

    /// The `count` candidates with the highest merit, sorted by path. `cost` returns a log node
    /// count, or `None` to skip the position.
    fn best(&self, count: usize, cost: impl Fn(&SolverNode) -> Option<f32>) -> Vec<SolverNode> {
        let merit = |entry: &BookCandidate| {
            Some(cost(&entry.node())? + PROBABILITY_EXPONENT * entry.probability.ln())
        };
        let mut best: Vec<_> =
            self.candidates.iter().filter_map(|entry| Some((merit(entry)?, entry))).collect();
        best.sort_by(|(a, _), (b, _)| b.total_cmp(a));
        best.truncate(count);
        best.sort_by_key(|(_, entry)| entry.path);
        best.into_iter().map(|(_, entry)| entry.node()).collect()
    }
}

/// The search consults the book only in positions that have a choice of moves.
fn is_looked_up(node: &SolverNode) -> bool {
    !node.can_win_now() && !is_single(node.safe_moves())
}

/// The positions one move after `layer`, with transpositions and mirror images merged.
fn next_layer(layer: &[BookCandidate]) -> Vec<BookCandidate> {
    let (mut next, mut index_by_key) = (Vec::new(), HashMap::new());
    for parent in layer {
        let node = parent.node();
        let good_moves = if node.can_win_now() { node.my_threats } else { node.safe_moves() };
        let scale = |cell| if cell & good_moves == 0 { BLUNDER_WEIGHT } else { 1.0 };
        let weight = |cell| COLUMN_WEIGHTS[column_of(cell)] * scale(cell);
        let total: f32 = each_cell(playable(node.occupied)).map(weight).sum();
        for cell in each_cell(playable(node.occupied) & !node.my_threats) {
            let child = node.play(cell);
            let index = *index_by_key.entry(child.key()).or_insert_with(|| {
                let SolverNode { mine, occupied, .. } = child;
                let path = parent.path * 7 + column_of(cell) as u64;
                next.push(BookCandidate { mine, occupied, path, probability: 0.0 });
                next.len() - 1
            });
            next[index].probability += parent.probability * weight(cell) / total;
        }
    }
    next
}
