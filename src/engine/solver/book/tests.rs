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

fn sample(count: usize) -> Vec<Node> {
    let (mut draws, last) = (Draws::new(4), &LAYERS[WHOLE_DISCS as usize]);
    (0..count).map(|_| last[draws.below(last.len())]).collect()
}

#[test]
fn every_position_has_a_rank_of_its_own() {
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
fn the_book_is_whole_and_every_score_is_the_best_of_its_childrens() {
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
    let mut draws = Draws::new(5);
    for discs in WHOLE_DISCS + 1..=MOST_DISCS {
        let nodes = (0..100_000).filter_map(|_| random_node(discs as usize, &mut draws));
        let stored: Vec<_> = nodes.filter_map(|it| Some((it, book.get(&it)?))).take(4).collect();
        assert_eq!(stored.len(), 4, "at {discs} discs");
        for (node, score) in stored {
            assert_eq!(score, solver.finish(Narrowing::new(node)), "{node:?}");
        }
    }
}

#[test]
fn later_scores_come_back_from_a_file_however_far_apart_they_are() {
    let (mut book, mut draws) = (Book::default(), Draws::new(6));
    let nodes: Vec<_> = (0..400).filter_map(|it| random_node(11 + it % 4, &mut draws)).collect();
    let (kept, others) = nodes.split_at(nodes.len() / 2);
    let score = |node: &Node| (node.key() % 31) as i32 - 15;
    book.make_room();
    assert!(kept.iter().all(|node| book.set(node, score(node))));
    let read = Book::read(book.file().into()).unwrap();
    assert!(kept.iter().all(|node| read.get(node) == Some(score(node))));
    assert!(others.iter().all(|node| read.get(node).is_none()));
}

#[test]
fn later_scores_that_are_cut_short_or_run_past_the_last_rank_are_refused() {
    let bytes = Sparse::write(&[&[0; 300][..], &[7, 0, 9]].concat());
    let entries = |range| Some(Sparse::read(&bytes, range)?.entries().collect::<Vec<_>>());
    assert_eq!(entries(10..313), Some(vec![(310, 7), (312, 9)]));
    assert_eq!(entries(10..312), None);
    assert!((0..bytes.len()).all(|length| Sparse::read(&bytes[..length], 0..999).is_none()));
}

#[test]
fn the_released_book_of_version_1_opens_with_the_same_scores() {
    let today = Book::built_in();
    // Today's book starts with the same scores, and the header's checksum proves that, so only the header is stored.
    let header = include_bytes!("../../../../tests/fixtures/book-v1-header.bin");
    let file = [&header[..], &today.scores].concat();
    assert_eq!(file[MAGIC.len()], 1);
    let released = Book::read(file.into()).unwrap();
    assert!(LAYERS.iter().flatten().all(|node| released.get(node) == today.get(node)));
}

#[test]
fn a_book_with_no_later_scores_is_written_in_the_current_version() {
    let today = Book::built_in();
    let file = today.keeping(&[]).file();
    assert_eq!(file[MAGIC.len()], VERSION);
    assert!(Book::read(file.into()).unwrap().scores == today.scores);
}

#[test]
fn one_disc_past_the_book_the_floor_is_never_above_the_score_and_often_is_it() {
    let (book, mut solver) = (Book::built_in(), Solver::new(Solver::DEFAULT_TABLE).unwrap());
    let children = |node: Node| each(playable(node.occupied)).map(move |cell| node.play(cell));
    let mut tight = 0;
    for child in sample(12).into_iter().flat_map(children) {
        let (floor, score) = (book.floor(&child).unwrap(), solver.finish(Narrowing::new(child)));
        assert!(floor <= score, "{child:?}");
        tight += usize::from(floor == score);
    }
    // Each parent's best move accounts for at least one. Other parents account for the rest.
    assert!(tight > 24, "{tight}");
}

#[test]
fn the_later_scores_and_their_floors_change_no_answer() {
    let (book, mut draws) = (Book::built_in(), Draws::new(7));
    let solver = || Solver::new(8 << 20).unwrap();
    let (mut with, mut without) = (solver().with_book(book.clone()), solver());
    let nodes = (0..100_000).filter_map(|it| random_node(12 + it % 4, &mut draws));
    let floored = nodes.filter(|it| book.floor(it).is_some() && book.get(it).is_none());
    for node in floored.take(20) {
        assert_eq!(with.finish(Narrowing::new(node)), without.finish(Narrowing::new(node)));
    }
    assert!(with.nodes() < without.nodes());
}

#[test]
fn a_book_that_was_stopped_is_valid_and_is_finished_where_it_left_off() {
    let wanted = || vec![sample(6), sample(12).split_off(6)];
    let mut first = Draft::for_layers(Book::default(), wanted());
    assert_eq!(first.fill(2, 8 << 20, |_| Err(OutOfMemory)), Err(OutOfMemory));

    let mut second = Draft::for_layers(Book::read(first.file().into()).unwrap(), wanted());
    assert_eq!((second.solved, second.positions), (6, 12));
    second.fill(2, 8 << 20, |_| Ok::<_, OutOfMemory>(())).unwrap();
    let (made, whole) = (Book::read(second.file().into()).unwrap(), Book::built_in());
    assert!(
        sample(12).iter().all(|node| made.get(node).is_some() && made.get(node) == whole.get(node))
    );
}

#[test]
fn a_damaged_book_is_refused() {
    let changed = |at: usize| {
        let mut file = BOOK_FILE.to_vec();
        file[at] ^= 1;
        Book::read(file.into()).unwrap_err()
    };
    assert_eq!([0, 8].map(changed), [BadBook::Foreign, BadBook::Version(VERSION + 1)]);
    assert_eq!([9, HEADER, 700_000, BOOK_FILE.len() - 1].map(changed), [BadBook::Damaged; 4]);
    for length in [0, 8, 12, HEADER, BOOK_FILE.len() - 1] {
        assert!(Book::read(BOOK_FILE[..length].into()).is_err());
    }
}

#[test]
fn threads_that_share_a_table_find_the_books_scores() {
    let whole = Book::built_in();
    // Decided early, and so quick to solve.
    let is_quick = |node: &&Node| whole.get(node).is_some_and(|score| score.abs() > 10);
    let wanted: Vec<_> = LAYERS[10].iter().filter(is_quick).take(2000).copied().collect();
    let mut draft = Draft::for_layers(Book::default(), vec![wanted.clone()]);
    draft.fill(4, 1 << 20, |_| Ok::<_, OutOfMemory>(())).unwrap();
    let made = Book::read(draft.file().into()).unwrap();
    assert_eq!(wanted.iter().filter(|node| made.get(node) == whole.get(node)).count(), 2000);
}
