//! A perfect hash that gives each book position an index (its *rank*), so the book stores no keys.
//!
//! A position is a *shape* (the occupied cells) plus a choice of half of those cells for the side
//! to move. Shapes are ordered by disc count and then by bits, and each has a contiguous range of
//! ranks for its choices. A position and its mirror image share the rank of whichever has the lower
//! bits.

use super::MAX_DISCS;
use crate::engine::{
    bits::{STRIDE, mirror},
    solver::node::{SolverNode, each_cell},
};

/// The lookup tables that map a position to its rank.
#[derive(Clone, Default)]
pub struct RankIndex {
    /// For each disc count: the sorted shapes, and the layer's first rank.
    layers: Vec<(Vec<u64>, usize)>,
}

impl RankIndex {
    pub fn new() -> Self {
        let mut shapes = vec![Vec::new(); MAX_DISCS as usize + 1];
        collect_shapes(0, 7, &mut shapes);
        let mut ranks = Self::default();
        for layer in shapes {
            ranks.layers.push((layer, ranks.count(MAX_DISCS)));
        }
        ranks
    }

    /// The number of ranks used by positions with up to `max_discs` discs.
    pub fn count(&self, max_discs: i32) -> usize {
        let layers = self.layers.iter().zip(0..=max_discs as usize);
        layers.map(|((shapes, _), discs)| shapes.len() * binomial(discs, discs / 2)).sum()
    }

    /// Returns `None` if the position has too many discs for the book.
    pub fn rank(&self, node: &SolverNode) -> Option<usize> {
        let discs = node.discs as usize;
        let (shapes, first) = self.layers.get(discs)?;
        let (shape, mine) =
            (node.occupied, node.mine).min((mirror(node.occupied), mirror(node.mine)));
        // Number the choice of cells with the combinatorial number system.
        let chosen = each_cell(shape).enumerate().filter(|&(_, cell)| mine & cell != 0);
        let choice: usize = chosen.zip(1..).map(|((index, _), nth)| binomial(index, nth)).sum();
        Some(first + shapes.binary_search(&shape).ok()? * binomial(discs, discs / 2) + choice)
    }
}

/// Adds to `layers` every way of filling the leftmost `columns` columns of `shape`. The highest
/// bits are chosen first, so each layer comes out sorted.
fn collect_shapes(shape: u64, columns: u32, layers: &mut [Vec<u64>]) {
    let discs = shape.count_ones();
    if let Some(column) = columns.checked_sub(1) {
        for height in 0..=(MAX_DISCS as u32 - discs).min(6) {
            collect_shapes(shape | ((1 << height) - 1) << (column * STRIDE), column, layers);
        }
    } else if shape <= mirror(shape) {
        layers[discs as usize].push(shape);
    }
}

fn binomial(n: usize, k: usize) -> usize {
    (0..k).fold(1, |ways, taken| ways * n.saturating_sub(taken) / (taken + 1))
}
