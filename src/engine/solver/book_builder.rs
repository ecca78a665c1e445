//! Builds an opening book by solving its missing positions on several threads.

use std::{
    collections::HashSet,
    sync::{
        atomic::{AtomicUsize, Ordering::Relaxed},
        mpsc,
    },
    thread,
};

use super::{
    book::{Book, COMPLETE_DISCS},
    narrowing::Narrowing,
    node::SolverNode,
    search::NullWindowSearch,
    table::{OutOfMemory, TranspositionTable},
};
use crate::engine::{Played, Position};

/// Each thread takes this many neighbouring positions at a time.
const BATCH_SIZE: usize = 64;

/// Every position with up to `COMPLETE_DISCS` discs, grouped by disc count. Mirror images and
/// positions with an immediate win are left out.
///
/// Each layer is in depth-first order, so neighbours share most of their subtrees and table
/// entries.
pub fn layers() -> Vec<Vec<SolverNode>> {
    fn visit(position: Position, seen: &mut HashSet<u64>, layers: &mut [Vec<SolverNode>]) {
        let node = SolverNode::from_position(position);
        if !seen.insert(node.key()) {
            return;
        }
        if !node.can_win_now() {
            layers[node.discs as usize].push(node);
        }
        for (_, played) in position.moves().filter(|_| node.discs < COMPLETE_DISCS) {
            if let Played::Continues(next) = played {
                visit(next, seen, layers);
            }
        }
    }
    let mut layers = vec![Vec::new(); COMPLETE_DISCS as usize + 1];
    visit(Position::default(), &mut HashSet::new(), &mut layers);
    layers
}

/// A partly built book, with the positions that it still needs.
pub struct BookBuilder {
    book: Book,
    /// The positions without a score, in layers, in the order they will be solved.
    unsolved: Vec<Vec<SolverNode>>,
    /// The number of positions wanted, including those already solved.
    pub total: usize,
    pub solved: usize,
}

impl BookBuilder {
    pub fn new(book: Book) -> Self {
        // Deepest layer first, so that each later layer needs little more than book lookups.
        Self::for_layers(book, layers().into_iter().rev().collect())
    }

    pub(super) fn for_layers(mut book: Book, mut unsolved: Vec<Vec<SolverNode>>) -> Self {
        book.make_dense();
        let count = |layers: &[Vec<SolverNode>]| layers.iter().map(Vec::len).sum::<usize>();
        let total = count(&unsolved);
        unsolved.iter_mut().for_each(|layer| layer.retain(|node| book.get(node).is_none()));
        Self { solved: total - count(&unsolved), book, unsolved, total }
    }

    /// Serialises the book. The result is a valid book file even if the build is unfinished.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.book.to_bytes()
    }

    /// Solves the missing positions on threads that share one table. `on_progress` is called after
    /// each batch, and can stop the work by returning an error.
    pub fn fill<E: From<OutOfMemory>>(
        &mut self,
        threads: usize,
        table_bytes: usize,
        mut on_progress: impl FnMut(&Self) -> Result<(), E>,
    ) -> Result<(), E> {
        let first = TranspositionTable::new(table_bytes)?;
        let tables = (0..threads).map(|_| first.share()).collect::<Result<Vec<_>, _>>()?;
        for layer in std::mem::take(&mut self.unsolved) {
            let (known, next) = (&self.book.clone(), AtomicUsize::new(0));
            let next_batch = || layer.chunks(BATCH_SIZE).nth(next.fetch_add(1, Relaxed));
            thread::scope(|scope| {
                let (sender, results) = mpsc::channel();
                for table in &tables {
                    let sender = sender.clone();
                    let solve = move |&node| {
                        let mut search = NullWindowSearch::new(table, known, u64::MAX);
                        Some((node, Narrowing::new(node).finish(&mut search)?))
                    };
                    scope.spawn(move || {
                        while let Some(batch) = next_batch() {
                            let scores: Vec<_> = batch.iter().filter_map(solve).collect();
                            let Ok(()) = sender.send(scores) else { break };
                        }
                    });
                }
                drop(sender);
                results.into_iter().try_for_each(|batch| {
                    for (node, score) in batch {
                        self.solved += usize::from(self.book.set(&node, score));
                    }
                    on_progress(self)
                })
            })?;
        }
        Ok(())
    }
}
