//! Tests of the built-in book's scores, the file format and the book builder.

use std::{collections::HashSet, sync::LazyLock};

use super::*;
use crate::engine::{
    OutOfMemory, Solver,
    bits::playable,
    random::Rng,
    solver::{
        book_builder::{BookBuilder, layers},
        fit::random_node,
        narrowing::Narrowing,
        node::{each_cell, win_score},
    },
};

static LAYERS: LazyLock<Vec<Vec<SolverNode>>> = LazyLock::new(layers);

/// A fixed random sample of positions from the last complete layer.
fn sample(count: usize) -> Vec<SolverNode> {
    let (mut rng, last) = (Rng::new(4), &LAYERS[COMPLETE_DISCS as usize]);
    (0..count).map(|_| last[rng.below(last.len())]).collect()
}

#[test]
fn every_position_has_a_unique_rank() {
    let ranks = RankIndex::new();
    let distinct: HashSet<_> = LAYERS
        .iter()
        .flatten()
        .map(|node| ranks.rank(node).filter(|&rank| rank < ranks.count(COMPLETE_DISCS)).unwrap())
        .collect();
    assert_eq!(LAYERS[10].len(), 634_338);
    assert_eq!(distinct.len(), LAYERS.iter().map(Vec::len).sum::<usize>());
}

#[test]
fn the_book_is_complete_and_every_score_is_consistent_with_its_children() {
    let book = Book::from_bytes(BOOK_FILE.into()).unwrap();
    let score = |node: SolverNode| {
        if node.can_win_now() { win_score(node.discs + 1) } else { book.get(&node).unwrap() }
    };
    for &node in LAYERS.iter().flatten() {
        let stored = score(node);
        if node.discs < COMPLETE_DISCS {
            assert_eq!(
                each_cell(playable(node.occupied)).map(|cell| -score(node.play(cell))).max(),
                Some(stored)
            );
        }
    }
}

#[test]
fn a_seeded_sample_agrees_with_a_solve_without_the_book() {
    let (book, mut solver) = (Book::built_in(), Solver::new(Solver::DEFAULT_TABLE).unwrap());
    for node in sample(150) {
        assert_eq!(book.get(&node), Some(solver.exact_score(Narrowing::new(node))));
    }
}

#[test]
fn later_scores_agree_with_a_solve_without_the_book() {
    let (book, mut solver) = (Book::built_in(), Solver::new(Solver::DEFAULT_TABLE).unwrap());
    let mut rng = Rng::new(5);
    for discs in COMPLETE_DISCS + 1..=MAX_DISCS {
        let nodes = (0..100_000).filter_map(|_| random_node(discs as usize, &mut rng));
        let stored: Vec<_> =
            nodes.filter_map(|node| Some((node, book.get(&node)?))).take(4).collect();
        assert_eq!(stored.len(), 4, "at {discs} discs");
        for (node, score) in stored {
            assert_eq!(score, solver.exact_score(Narrowing::new(node)), "{node:?}");
        }
    }
}

#[test]
fn later_scores_round_trip_through_a_file_however_far_apart_they_are() {
    let (mut book, mut rng) = (Book::default(), Rng::new(6));
    let nodes: Vec<_> = (0..400).filter_map(|i| random_node(11 + i % 4, &mut rng)).collect();
    let (stored, others) = nodes.split_at(nodes.len() / 2);
    let score = |node: &SolverNode| (node.key() % 31) as i32 - 15;
    book.make_dense();
    assert!(stored.iter().all(|node| book.set(node, score(node))));
    let read = Book::from_bytes(book.to_bytes().into()).unwrap();
    assert!(stored.iter().all(|node| read.get(node) == Some(score(node))));
    assert!(others.iter().all(|node| read.get(node).is_none()));
}

#[test]
fn truncated_or_out_of_range_later_scores_are_rejected() {
    let bytes = SparseScores::encode(&[&[0; 300][..], &[7, 0, 9]].concat());
    let entries = |range| Some(SparseScores::decode(&bytes, range)?.entries().collect::<Vec<_>>());
    assert_eq!(entries(10..313), Some(vec![(310, 7), (312, 9)]));
    assert_eq!(entries(10..312), None);
    assert!(
        (0..bytes.len()).all(|length| SparseScores::decode(&bytes[..length], 0..999).is_none())
    );
}

#[test]
fn the_released_book_of_version_1_opens_with_the_same_scores() {
    let current = Book::built_in();
    // The fixture holds only the header. The current book starts with the same scores, and the
    // header's checksum verifies that.
    let header = include_bytes!("../../../../tests/fixtures/book-v1-header.bin");
    let file = [&header[..], &current.scores].concat();
    assert_eq!(file[MAGIC.len()], 1);
    let released = Book::from_bytes(file.into()).unwrap();
    assert!(LAYERS.iter().flatten().all(|node| released.get(node) == current.get(node)));
}

#[test]
fn a_book_with_no_later_scores_is_written_in_the_current_version() {
    let current = Book::built_in();
    let file = current.with_only_later(&[]).to_bytes();
    assert_eq!(file[MAGIC.len()], VERSION);
    assert!(Book::from_bytes(file.into()).unwrap().scores == current.scores);
}

#[test]
fn the_lower_bound_one_disc_past_the_book_is_valid_and_often_exact() {
    let (book, mut solver) = (Book::built_in(), Solver::new(Solver::DEFAULT_TABLE).unwrap());
    let children =
        |node: SolverNode| each_cell(playable(node.occupied)).map(move |cell| node.play(cell));
    let mut tight = 0;
    for child in sample(12).into_iter().flat_map(children) {
        let (bound, score) =
            (book.lower_bound(&child).unwrap(), solver.exact_score(Narrowing::new(child)));
        assert!(bound <= score, "{child:?}");
        tight += usize::from(bound == score);
    }
    // Each of the 12 sampled parents has a best move, where the bound is exact. Other parents of
    // the same children account for the rest.
    assert!(tight > 24, "{tight}");
}

#[test]
fn lower_bounds_from_later_scores_save_nodes_without_changing_results() {
    let (book, mut rng) = (Book::built_in(), Rng::new(7));
    let solver = || Solver::new(8 << 20).unwrap();
    let (mut with, mut without) = (solver().with_book(book.clone()), solver());
    let nodes = (0..100_000).filter_map(|i| random_node(12 + i % 4, &mut rng));
    let bounded = nodes.filter(|node| book.lower_bound(node).is_some() && book.get(node).is_none());
    for node in bounded.take(20) {
        assert_eq!(
            with.exact_score(Narrowing::new(node)),
            without.exact_score(Narrowing::new(node))
        );
    }
    assert!(with.nodes() < without.nodes());
}

#[test]
fn an_interrupted_build_leaves_a_valid_book_and_can_resume() {
    let wanted = || vec![sample(6), sample(12).split_off(6)];
    let mut first = BookBuilder::for_layers(Book::default(), wanted());
    assert_eq!(first.fill(2, 8 << 20, |_| Err(OutOfMemory)), Err(OutOfMemory));

    let mut second =
        BookBuilder::for_layers(Book::from_bytes(first.to_bytes().into()).unwrap(), wanted());
    assert_eq!((second.solved, second.total), (6, 12));
    second.fill(2, 8 << 20, |_| Ok::<_, OutOfMemory>(())).unwrap();
    let (built, shipped) = (Book::from_bytes(second.to_bytes().into()).unwrap(), Book::built_in());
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
        Book::from_bytes(file.into()).unwrap_err()
    };
    assert_eq!(
        [0, 8].map(corrupt_at),
        [BookError::NotABook, BookError::UnsupportedVersion(VERSION + 1)]
    );
    assert_eq!(
        [9, HEADER_LEN, 700_000, BOOK_FILE.len() - 1].map(corrupt_at),
        [BookError::Damaged; 4]
    );
    for length in [0, 8, 12, HEADER_LEN, BOOK_FILE.len() - 1] {
        assert!(Book::from_bytes(BOOK_FILE[..length].into()).is_err());
    }
}

#[test]
fn threads_that_share_a_table_find_the_books_scores() {
    let shipped = Book::built_in();
    // These positions end early, so they are quick to solve.
    let is_quick = |node: &&SolverNode| shipped.get(node).is_some_and(|score| score.abs() > 10);
    let wanted: Vec<_> = LAYERS[10].iter().filter(is_quick).take(2000).copied().collect();
    let mut builder = BookBuilder::for_layers(Book::default(), vec![wanted.clone()]);
    builder.fill(4, 1 << 20, |_| Ok::<_, OutOfMemory>(())).unwrap();
    let built = Book::from_bytes(builder.to_bytes().into()).unwrap();
    assert_eq!(wanted.iter().filter(|node| built.get(node) == shipped.get(node)).count(), 2000);
}
