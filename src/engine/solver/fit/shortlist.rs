//! Which positions past the book's whole layers deserve a place in it: the hard ones that games reach.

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

/// How much a position's chance of being met counts beside its effort. More would help the
/// common case, and less the worst one.
const CHANCE_POWER: f32 = 0.25;
/// How much each column is played.
const FAVOUR: [f32; 8] = [2.0, 2.0, 2.5, 3.0, 2.5, 2.0, 2.0, 0.0];
/// How much less a move is played that misses a win or allows one.
const OVERSIGHT: f32 = 0.1;

#[derive(Clone, Copy)]
struct Reached {
    mine: u64,
    occupied: u64,
    /// The columns of a game that leads here, as digits, which sort it beside its kin.
    route: u64,
    chance: f32,
}

impl Reached {
    fn node(&self) -> Node {
        Node::new(self.mine, self.occupied)
    }
}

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

    /// The work of adding the most deserving, going by their discs alone: so many of eleven discs,
    /// so many of twelve, and so on. The earlier go first, as each of them serves more games.
    pub fn to_solve(&self, book: Book, counts: &[usize]) -> Draft {
        let layer = |(discs, &count)| {
            let cost = |node: &Node| self.estimator.estimate(node, None);
            self.best(count, |node| (node.discs == discs).then(|| cost(node)))
        };
        Draft::for_layers(book, (WHOLE_DISCS + 1..).zip(counts).map(layer).collect())
    }

    /// The file of a book that keeps only the most deserving of its later scores. With the
    /// scores known the estimates are much better, so it pays to solve more than are kept.
    pub fn pruned(&self, book: &Book, count: usize) -> Vec<u8> {
        let cost = |node: &Node| Some(self.estimator.estimate(node, Some(book.get(node)?)));
        book.keeping(&self.best(count, cost)).file()
    }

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

/// The search asks the book only where it has a choice.
fn is_looked_up(node: &Node) -> bool {
    !node.can_win_now() && !is_single(node.safe_moves())
}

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
