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
    book::{Book, WHOLE_DISCS},
    narrowing::Narrowing,
    node::Node,
    search::Search,
    table::{OutOfMemory, Table},
};
use crate::engine::{Played, Position};

/// Each thread takes this many neighbouring positions at a time.
const RUN: usize = 64;

/// Every position with up to `COMPLETE_DISCS` discs, grouped by disc count. Mirror images and
/// positions with an immediate win are left out.
///
/// Each layer is in depth-first order, so neighbours share most of their subtrees and table
/// entries.
pub fn layers() -> Vec<Vec<Node>> {
    fn visit(position: Position, seen: &mut HashSet<u64>, layers: &mut [Vec<Node>]) {
        let node = Node::of(position);
        if !seen.insert(node.key()) {
            return;
        }
        if !node.can_win_now() {
            layers[node.discs as usize].push(node);
        }
        for (_, played) in position.moves().filter(|_| node.discs < WHOLE_DISCS) {
            if let Played::Continues(next) = played {
                visit(next, seen, layers);
            }
        }
    }
    let mut layers = vec![Vec::new(); WHOLE_DISCS as usize + 1];
    visit(Position::default(), &mut HashSet::new(), &mut layers);
    layers
}

/// A partly built book, with the positions that it still needs.
pub struct Draft {
    book: Book,
    /// The positions without a score, in layers, in the order they will be solved.
    gaps: Vec<Vec<Node>>,
    /// The number of positions wanted, including those already solved.
    pub positions: usize,
    pub solved: usize,
}

impl Draft {
    pub fn new(book: Book) -> Self {
        // Deepest layer first, so that each later layer needs little more than book lookups.
        Self::for_layers(book, layers().into_iter().rev().collect())
    }

    pub(super) fn for_layers(mut book: Book, mut unsolved: Vec<Vec<Node>>) -> Self {
        book.make_room();
        let count = |layers: &[Vec<Node>]| layers.iter().map(Vec::len).sum::<usize>();
        let total = count(&unsolved);
        unsolved.iter_mut().for_each(|layer| layer.retain(|node| book.get(node).is_none()));
        Self { solved: total - count(&unsolved), book, gaps: unsolved, positions: total }
    }

    /// Serialises the book. The result is a valid book file even if the build is unfinished.
    pub fn file(&self) -> Vec<u8> {
        self.book.file()
    }

    /// Solves the missing positions on threads that share one table. `on_progress` is called after
    /// each batch, and can stop the work by returning an error.
    pub fn fill<E: From<OutOfMemory>>(
        &mut self,
        threads: usize,
        table_bytes: usize,
        mut on_progress: impl FnMut(&Self) -> Result<(), E>,
    ) -> Result<(), E> {
        let first = Table::new(table_bytes)?;
        let tables = (0..threads).map(|_| first.share()).collect::<Result<Vec<_>, _>>()?;
        for layer in std::mem::take(&mut self.gaps) {
            let (known, next) = (self.book.clone(), AtomicUsize::new(0));
            thread::scope(|scope| {
                let (sender, results) = mpsc::channel();
                for table in &tables {
                    let (sender, known, next, layer) = (sender.clone(), &known, &next, &layer);
                    scope.spawn(move || {
                        let solve = |&node| {
                            Some((
                                node,
                                Narrowing::new(node).finish(&mut Search::new(
                                    table,
                                    known,
                                    u64::MAX,
                                ))?,
                            ))
                        };
                        while let Some(run) = layer.chunks(RUN).nth(next.fetch_add(1, Relaxed))
                            && sender.send(run.iter().filter_map(solve).collect::<Vec<_>>()).is_ok()
                        {
                        }
                    });
                }
                drop(sender);
                results.into_iter().try_for_each(|run| {
                    run.into_iter().for_each(|(node, score)| self.enter(&node, score));
                    on_progress(self)
                })
            })?;
        }
        Ok(())
    }

    fn enter(&mut self, node: &Node, score: i32) {
        if self.book.set(node, score) {
            self.solved += 1;
        }
    }
}
