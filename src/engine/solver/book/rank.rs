//! Numbers the positions that a book can hold, so that it need store no keys.
//!
//! A position is a *shape* (which cells are occupied) and a choice of half of those cells for the side
//! to move. Shapes go in order of their discs and then their bits, each with a run of numbers for its
//! choices. Of a position and its mirror image, the one with the lower bits stands for both.

use super::MOST_DISCS;
use crate::engine::{
    bits::{STRIDE, mirror},
    solver::node::{Node, each},
};

#[derive(Clone, Default)]
pub struct Ranks {
    /// For each number of discs: its shapes in order, and the first of their numbers.
    layers: Vec<(Vec<u64>, usize)>,
}

impl Ranks {
    pub fn new() -> Self {
        let mut shapes = vec![Vec::new(); MOST_DISCS as usize + 1];
        stack(0, 7, &mut shapes);
        let mut ranks = Self::default();
        for layer in shapes {
            ranks.layers.push((layer, ranks.count(MOST_DISCS)));
        }
        ranks
    }

    /// How many numbers the positions of up to so many discs take.
    pub fn count(&self, max_discs: i32) -> usize {
        let layers = self.layers.iter().zip(0..=max_discs as usize);
        layers.map(|((shapes, _), discs)| shapes.len() * choose(discs, discs / 2)).sum()
    }

    pub fn of(&self, node: &Node) -> Option<usize> {
        let discs = node.discs as usize;
        let (shapes, first) = self.layers.get(discs)?;
        let (shape, mine) =
            (node.occupied, node.mine).min((mirror(node.occupied), mirror(node.mine)));
        // The combinatorial number system.
        let chosen = each(shape).enumerate().filter(|&(_, cell)| mine & cell != 0);
        let choice: usize = chosen.zip(1..).map(|((index, _), nth)| choose(index, nth)).sum();
        Some(first + shapes.binary_search(&shape).ok()? * choose(discs, discs / 2) + choice)
    }
}

/// Adds each shape that fills the first `columns` of this one. The highest bits go first, so each layer comes out in order.
fn stack(shape: u64, columns: u32, layers: &mut [Vec<u64>]) {
    let discs = shape.count_ones();
    if let Some(column) = columns.checked_sub(1) {
        for height in 0..=(MOST_DISCS as u32 - discs).min(6) {
            stack(shape | ((1 << height) - 1) << (column * STRIDE), column, layers);
        }
    } else if shape <= mirror(shape) {
        layers[discs as usize].push(shape);
    }
}

fn choose(n: usize, k: usize) -> usize {
    (0..k).fold(1, |ways, taken| ways * n.saturating_sub(taken) / (taken + 1))
}
