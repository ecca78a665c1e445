//! Fills the gaps in a book.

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

/// Every position that belongs in a book, by its number of discs, leaving out mirror images and wins in one.
///
/// They are in depth-first order: neighbours then share most of their futures, and so of their searches.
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

/// A book that is being made.
pub struct Draft {
    book: Book,
    /// In the order in which they are solved.
    gaps: Vec<Vec<Node>>,
    pub positions: usize,
    pub solved: usize,
}

impl Draft {
    pub fn new(book: Book) -> Self {
        // Deepest first, so that each layer is backed up from the one before with next to no search.
        Self::for_layers(book, layers().into_iter().rev().collect())
    }

    pub(super) fn for_layers(mut book: Book, mut gaps: Vec<Vec<Node>>) -> Self {
        book.make_room();
        let count = |layers: &[Vec<Node>]| layers.iter().map(Vec::len).sum::<usize>();
        let positions = count(&gaps);
        gaps.iter_mut().for_each(|layer| layer.retain(|node| book.get(node).is_none()));
        Self { solved: positions - count(&gaps), book, gaps, positions }
    }

    /// The file of a valid book, however far it has come.
    pub fn file(&self) -> Vec<u8> {
        self.book.file()
    }

    /// Solves what is missing on threads that share one table. `progress` is called as scores come in, and may stop the work.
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
