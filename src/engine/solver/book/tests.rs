//! Tests of the built-in book's scores, the file format and the book builder.

use std::{collections::HashSet, sync::LazyLock};

use super::*;
use crate::engine::{
    OutOfMemory, Solver,
    bits::playable,
    random::Draws,
    solver::{
        draft::{Draft, layers},
        fit::random_node,
        narrowing::Narrowing,
        node::{each, win_at},
    },
};

static LAYERS: LazyLock<Vec<Vec<Node>>> = LazyLock::new(layers);

/// A fixed random sample of positions from the last complete layer.
fn sample(count: usize) -> Vec<Node> {
    let (mut rng, last) = (Draws::new(4), &LAYERS[WHOLE_DISCS as usize]);
    (0..count).map(|_| last[rng.below(last.len())]).collect()
}

#[test]
fn every_position_has_a_unique_rank() {
    let ranks = Ranks::new();
    let distinct: HashSet<_> = LAYERS
        .iter()
        .flatten()
        .map(|node| ranks.of(node).filter(|&rank| rank < ranks.count(WHOLE_DISCS)).unwrap())
        .collect();
    assert_eq!(LAYERS[10].len(), 634_338);
    assert_eq!(distinct.len(), LAYERS.iter().map(Vec::len).sum::<usize>());
}

#[test]
fn the_book_is_complete_and_every_score_is_consistent_with_its_children() {
    let book = Book::read(BOOK_FILE.into()).unwrap();
    let score = |node: Node| {
        if node.can_win_now() { win_at(node.discs + 1) } else { book.get(&node).unwrap() }
    };
    for &node in LAYERS.iter().flatten() {
        let stored = score(node);
        if node.discs < WHOLE_DISCS {
            assert_eq!(
                each(playable(node.occupied)).map(|cell| -score(node.play(cell))).max(),
                Some(stored)
            );
        }
    }
}

#[test]
fn a_seeded_sample_agrees_with_a_solve_without_the_book() {
    let (book, mut solver) = (Book::built_in(), Solver::new(Solver::DEFAULT_TABLE).unwrap());
    for node in sample(150) {
        assert_eq!(book.get(&node), Some(solver.finish(Narrowing::new(node))));
    }
}

#[test]
fn later_scores_agree_with_a_solve_without_the_book() {
    let (book, mut solver) = (Book::built_in(), Solver::new(Solver::DEFAULT_TABLE).unwrap());
    let mut rng = Draws::new(5);
    for discs in WHOLE_DISCS + 1..=MOST_DISCS {
        let nodes = (0..100_000).filter_map(|_| random_node(discs as usize, &mut rng));
        let stored: Vec<_> =
            nodes.filter_map(|node| Some((node, book.get(&node)?))).take(4).collect();
        assert_eq!(stored.len(), 4, "at {discs} discs");
        for (node, score) in stored {
            assert_eq!(score, solver.finish(Narrowing::new(node)), "{node:?}");
        }
    }
}

#[test]
fn later_scores_round_trip_through_a_file_however_far_apart_they_are() {
    let (mut book, mut rng) = (Book::default(), Draws::new(6));
    let nodes: Vec<_> = (0..400).filter_map(|i| random_node(11 + i % 4, &mut rng)).collect();
    let (stored, others) = nodes.split_at(nodes.len() / 2);
    let score = |node: &Node| (node.key() % 31) as i32 - 15;
    book.make_room();
    assert!(stored.iter().all(|node| book.set(node, score(node))));
    let read = Book::read(book.file().into()).unwrap();
    assert!(stored.iter().all(|node| read.get(node) == Some(score(node))));
    assert!(others.iter().all(|node| read.get(node).is_none()));
}

#[test]
fn truncated_or_out_of_range_later_scores_are_rejected() {
    let bytes = Sparse::write(&[&[0; 300][..], &[7, 0, 9]].concat());
    let entries = |range| Some(Sparse::read(&bytes, range)?.entries().collect::<Vec<_>>());
    assert_eq!(entries(10..313), Some(vec![(310, 7), (312, 9)]));
    assert_eq!(entries(10..312), None);
    assert!((0..bytes.len()).all(|length| Sparse::read(&bytes[..length], 0..999).is_none()));
}

#[test]
fn the_released_book_of_version_1_opens_with_the_same_scores() {
    let current = Book::built_in();
    // The fixture holds only the header. The current book starts with the same scores, and the
    // header's checksum verifies that.
    let header = include_bytes!("../../../../tests/fixtures/book-v1-header.bin");
    let file = [&header[..], &current.scores].concat();
    assert_eq!(file[MAGIC.len()], 1);
    let released = Book::read(file.into()).unwrap();
    assert!(LAYERS.iter().flatten().all(|node| released.get(node) == current.get(node)));
}

#[test]
fn a_book_with_no_later_scores_is_written_in_the_current_version() {
    let current = Book::built_in();
    let file = current.keeping(&[]).file();
    assert_eq!(file[MAGIC.len()], VERSION);
    assert!(Book::read(file.into()).unwrap().scores == current.scores);
}

#[test]
fn the_lower_bound_one_disc_past_the_book_is_valid_and_often_exact() {
    let (book, mut solver) = (Book::built_in(), Solver::new(Solver::DEFAULT_TABLE).unwrap());
    let children = |node: Node| each(playable(node.occupied)).map(move |cell| node.play(cell));
    let mut tight = 0;
    for child in sample(12).into_iter().flat_map(children) {
        let (bound, score) = (book.floor(&child).unwrap(), solver.finish(Narrowing::new(child)));
        assert!(bound <= score, "{child:?}");
        tight += usize::from(bound == score);
    }
    // Each of the 12 sampled parents has a best move, where the bound is exact. Other parents of
    // the same children account for the rest.
    assert!(tight > 24, "{tight}");
}

#[test]
fn lower_bounds_from_later_scores_save_nodes_without_changing_results() {
    let (book, mut rng) = (Book::built_in(), Draws::new(7));
    let solver = || Solver::new(8 << 20).unwrap();
    let (mut with, mut without) = (solver().with_book(book.clone()), solver());
    let nodes = (0..100_000).filter_map(|i| random_node(12 + i % 4, &mut rng));
    let bounded = nodes.filter(|node| book.floor(node).is_some() && book.get(node).is_none());
    for node in bounded.take(20) {
        assert_eq!(with.finish(Narrowing::new(node)), without.finish(Narrowing::new(node)));
    }
    assert!(with.nodes() < without.nodes());
}

#[test]
fn an_interrupted_build_leaves_a_valid_book_and_can_resume() {
    let wanted = || vec![sample(6), sample(12).split_off(6)];
    let mut first = Draft::for_layers(Book::default(), wanted());
    assert_eq!(first.fill(2, 8 << 20, |_| Err(OutOfMemory)), Err(OutOfMemory));

    let mut second = Draft::for_layers(Book::read(first.file().into()).unwrap(), wanted());
    assert_eq!((second.solved, second.positions), (6, 12));
    second.fill(2, 8 << 20, |_| Ok::<_, OutOfMemory>(())).unwrap();
    let (built, shipped) = (Book::read(second.file().into()).unwrap(), Book::built_in());
    assert!(
        sample(12)
            .iter()
            .all(|node| built.get(node).is_some() && built.get(node) == shipped.get(node))
    );
}

#[test]
fn a_damaged_book_is_rejected() {
    let corrupt_at = |at: usize| {
        let mut file = BOOK_FILE.to_vec();
        file[at] ^= 1;
        Book::read(file.into()).unwrap_err()
    };
    assert_eq!([0, 8].map(corrupt_at), [BadBook::Foreign, BadBook::Version(VERSION + 1)]);
    assert_eq!([9, HEADER, 700_000, BOOK_FILE.len() - 1].map(corrupt_at), [BadBook::Damaged; 4]);
    for length in [0, 8, 12, HEADER, BOOK_FILE.len() - 1] {
        assert!(Book::read(BOOK_FILE[..length].into()).is_err());
    }
}

#[test]
fn threads_that_share_a_table_find_the_books_scores() {
    let shipped = Book::built_in();
    // These positions end early, so they are quick to solve.
    let is_quick = |node: &&Node| shipped.get(node).is_some_and(|score| score.abs() > 10);
    let wanted: Vec<_> = LAYERS[10].iter().filter(is_quick).take(2000).copied().collect();
    let mut builder = Draft::for_layers(Book::default(), vec![wanted.clone()]);
    builder.fill(4, 1 << 20, |_| Ok::<_, OutOfMemory>(())).unwrap();
    let built = Book::read(builder.file().into()).unwrap();
    assert_eq!(wanted.iter().filter(|node| built.get(node) == shipped.get(node)).count(), 2000);
}
