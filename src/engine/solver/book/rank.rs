//! Numbers the positions of up to ten discs, so that the book need store no keys.
//!
//! A position is a *shape* (which cells are occupied) and a choice of half of those cells for the side
//! to move. Shapes go in order of their discs and then their bits, each with a run of numbers for its
//! choices. Of a position and its mirror image, the one with the lower bits stands for both.

use super::MOST_DISCS;
use crate::engine::{
    bits::{self, mirror},
    solver::node::{Node, each},
};

#[derive(Clone, Default)]
pub struct Ranks {
    /// For each number of discs: its shapes in order, and the first of their numbers.
    layers: Vec<(Vec<u64>, usize)>,
    count: usize,
}

impl Ranks {
    pub fn new() -> Self {
        let (mut ranks, mut shapes) = (Self::default(), vec![0]);
        for discs in 0..=MOST_DISCS as usize {
            let grown = shapes
                .iter()
                .flat_map(|&shape| each(bits::playable(shape)).map(move |cell| shape | cell));
            let mut next: Vec<_> = grown.map(|shape| shape.min(mirror(shape))).collect();
            next.sort_unstable();
            next.dedup();
            let first = ranks.count;
            ranks.count += shapes.len() * choose(discs, discs / 2);
            ranks.layers.push((std::mem::replace(&mut shapes, next), first));
        }
        ranks
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn of(&self, node: &Node) -> Option<usize> {
        let discs = node.discs as usize;
        let (shapes, first) = self.layers.get(discs)?;
        let (shape, mine) =
            (node.occupied, node.mine).min((mirror(node.occupied), mirror(node.mine)));
        // The combinatorial number system.
        let places = each(shape).enumerate().filter(|&(_, cell)| mine & cell != 0);
        let choice: usize = places.zip(1..).map(|((place, _), nth)| choose(place, nth)).sum();
        Some(first + shapes.binary_search(&shape).ok()? * choose(discs, discs / 2) + choice)
    }
}

fn choose(from: usize, chosen: usize) -> usize {
    (0..chosen).fold(1, |ways, taken| ways * from.saturating_sub(taken) / (taken + 1))
}
