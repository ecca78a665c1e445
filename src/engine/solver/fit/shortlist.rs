//! Chooses which positions past the complete layers to put in the book: those that are both costly
//! to solve and likely to occur in games.

use std::collections::HashMap;

use super::Estimator;
use crate::engine::{
    bits::playable,
    solver::{
        Book,
        book::{MOST_DISCS, WHOLE_DISCS},
        draft::Draft,
        node::{Node, column_of, each, is_single},
    },
};

/// A position's merit is its cost times its probability to this power. A higher exponent favours
/// the common case, and a lower exponent the worst case.
const CHANCE_POWER: f32 = 0.25;
/// How often each column is assumed to be played, relative to the others.
const FAVOUR: [f32; 8] = [2.0, 2.0, 2.5, 3.0, 2.5, 2.0, 2.0, 0.0];
/// Scales down the weight of a move that misses or allows an immediate win.
const OVERSIGHT: f32 = 0.1;

/// A position, with the estimated probability that a game reaches it.
#[derive(Clone, Copy)]
struct Reached {
    mine: u64,
    occupied: u64,
    /// The moves of one game that leads here, as base-7 digits. Sorting by it groups related
    /// positions.
    route: u64,
    chance: f32,
}

impl Reached {
    fn node(&self) -> Node {
        Node::new(self.mine, self.occupied)
    }
}

/// The positions that could have a later score in the book, with an estimator to rank them.
pub struct Shortlist<'a> {
    estimator: &'a Estimator,
    candidates: Vec<Reached>,
}

impl<'a> Shortlist<'a> {
    pub fn new(estimator: &'a Estimator) -> Self {
        let mut layer = vec![Reached { mine: 0, occupied: 0, route: 0, chance: 1.0 }];
        let mut candidates = Vec::new();
        for discs in 1..=MOST_DISCS {
            layer = next_layer(&layer);
            if discs > WHOLE_DISCS {
                candidates.extend(layer.iter().filter(|candidate| is_looked_up(&candidate.node())));
            }
        }
        Self { estimator, candidates }
    }

    /// Creates a builder that adds the top `counts[0]` positions with 11 discs, the top `counts[1]`
    /// with 12, and so on, ranked without knowing their scores. Shallower layers are solved first,
    /// because each of their positions occurs in more games.
    pub fn to_solve(&self, book: Book, counts: &[usize]) -> Draft {
        let layer = |(discs, &count)| {
            let cost = |node: &Node| self.estimator.estimate(node, None);
            self.best(count, |node| (node.discs == discs).then(|| cost(node)))
        };
        Draft::for_layers(book, (WHOLE_DISCS + 1..).zip(counts).map(layer).collect())
    }

    /// Serialises `book` with only its top `count` later scores. Cost estimates are much better
    /// once scores are known, so it pays to solve more positions than are kept.
    pub fn pruned(&self, book: &Book, count: usize) -> Vec<u8> {
        let cost = |node: &Node| Some(self.estimator.estimate(node, Some(book.get(node)?)));
        book.keeping(&self.best(count, cost)).file()
    }

    /// The `count` candidates with the highest merit, sorted by path. `cost` returns a log node
    /// count, or `None` to skip the position.
    fn best(&self, count: usize, cost: impl Fn(&Node) -> Option<f32>) -> Vec<Node> {
        let merit = |entry: &Reached| Some(cost(&entry.node())? + CHANCE_POWER * entry.chance.ln());
        let mut best: Vec<_> =
            self.candidates.iter().filter_map(|entry| Some((merit(entry)?, entry))).collect();
        best.sort_by(|(a, _), (b, _)| b.total_cmp(a));
        best.truncate(count);
        best.sort_by_key(|(_, entry)| entry.route);
        best.into_iter().map(|(_, entry)| entry.node()).collect()
    }
}

/// The search consults the book only in positions that have a choice of moves.
fn is_looked_up(node: &Node) -> bool {
    !node.can_win_now() && !is_single(node.safe_moves())
}

/// The positions one move after `layer`, with transpositions and mirror images merged.
fn next_layer(layer: &[Reached]) -> Vec<Reached> {
    let (mut next, mut index_by_key) = (Vec::new(), HashMap::new());
    for parent in layer {
        let node = parent.node();
        let good_moves = if node.can_win_now() { node.my_threats } else { node.safe_moves() };
        let weight =
            |cell| FAVOUR[column_of(cell)] * if cell & good_moves == 0 { OVERSIGHT } else { 1.0 };
        let total: f32 = each(playable(node.occupied)).map(weight).sum();
        for cell in each(playable(node.occupied) & !node.my_threats) {
            let child = node.play(cell);
            let index = *index_by_key.entry(child.key()).or_insert_with(|| {
                let (Node { mine, occupied, .. }, column) = (child, column_of(cell) as u64);
                next.push(Reached {
                    mine,
                    occupied,
                    route: parent.route * 7 + column,
                    chance: 0.0,
                });
                next.len() - 1
            });
            next[index].chance += parent.chance * weight(cell) / total;
        }
    }
    next
}
