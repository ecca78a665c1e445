use proptest::prelude::*;

use super::{
    branch::{Branch, Node, Precision, Report},
    examples::{BEYOND_FIVE, FIRST, NEEDS_FIVE, PRUNES_MOST},
    grounds::Grounds,
    steps::{self, Event},
};
use crate::engine::{
    Book, Color, ColumnScores, Game, Opponent, Solver,
    minimax::{self, Settings, tests::unpruned},
    opponent::Method,
    strategies::{seeded, unfinished_game},
};

/// As they would come from the worker.
fn branches(node: Node) -> Vec<Branch> {
    let mut branches = Vec::new();
    node.open(|report| {
        if let Report::Branch(branch) = report {
            branches.push(branch);
        }
    });
    branches
}

fn visited(game: Game, settings: Settings) -> i32 {
    branches(Node::root(game, settings)).iter().map(|branch| branch.visited).sum()
}

/// Opens every node under this one, and holds each against its parent and against plain minimax.
fn check(node: Node, computer: Color) -> Vec<Branch> {
    let branches = branches(node);
    for branch in &branches {
        let (child, played) = (
            node.child(branch).unwrap(),
            node.game.position().unwrap().play(branch.column).unwrap(),
        );
        let truth = unpruned(played, computer, child.ply() as i32, node.settings.depth.into());
        match branch.precision() {
            Precision::Exact => assert_eq!(truth, branch.score),
            Precision::AtMost => assert!(truth <= branch.score),
            Precision::AtLeast => assert!(truth >= branch.score),
        }
        if child.is_leaf() {
            assert_eq!((branch.visited, branch.line.len()), (1, 0));
            continue;
        }
        let below = check(child, computer);
        let scores = below.iter().map(|it| it.score);
        assert_eq!(
            Some(branch.score),
            if child.takes_best() { scores.max() } else { scores.min() }
        );
        assert_eq!(branch.visited, 1 + below.iter().map(|it| it.visited).sum::<i32>());
        let expected = below.iter().find(|it| it.score == branch.score).unwrap();
        assert_eq!(branch.line, [&[expected.column][..], &expected.line].concat());
    }
    branches
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_tree_opened_node_by_node_is_the_search_that_ran_and_no_bound_passes_for_exact(
        game in unfinished_game(0..42), depth in 1..=5u8, pruning: bool, centre_first: bool,
    ) {
        let settings = Settings { pruning: pruning || depth == 5, centre_first, ..Settings::at_depth(depth) };
        let position = game.position().unwrap();
        let top = check(Node::root(game, settings), position.to_move());
        let scores: Vec<_> = top.iter().map(|branch| (branch.column, branch.score)).collect();
        prop_assert_eq!(scores, minimax::score_columns(position, settings));
        prop_assert!(top.iter().all(|branch| branch.precision() == Precision::Exact));
    }

    #[test]
    fn the_steps_visit_what_the_tree_counts_and_end_on_the_best_score(game in unfinished_game(0..42), pruning: bool) {
        let settings = Settings { pruning, ..Settings::at_depth(3) };
        let steps = steps::record(game, settings);
        let tries = steps.iter().filter(|step| step.event == Event::Tries).count();
        prop_assert_eq!(tries as i32, visited(game, settings));
        let best = branches(Node::root(game, settings)).iter().map(|branch| branch.score).max();
        prop_assert_eq!(&steps.last().unwrap().so_far, &[best]);
    }
}

#[test]
fn without_pruning_every_position_is_visited() {
    assert_eq!(
        visited(Game::new(), Settings { pruning: false, ..Settings::at_depth(3) }),
        7 + 49 + 343
    );
}

#[test]
fn the_prepared_positions_show_what_their_titles_say() {
    let mut solver = Solver::new(16 << 20).unwrap().with_book(Book::built_in());
    let mut keeps_outcome = |moves: &str, opponent: Opponent| {
        let position = moves.parse::<Game>().unwrap().position().unwrap();
        let (scores, column) =
            (ColumnScores(solver.analyze(position)), opponent.choose(position, 0, &mut solver));
        scores.get(column).unwrap().get().signum() == scores.best().unwrap().get().signum()
    };
    for (example, hard_succeeds) in [(NEEDS_FIVE, true), (BEYOND_FIVE, false)] {
        assert!(!keeps_outcome(example.moves, Opponent::Easy));
        assert_eq!(keeps_outcome(example.moves, Opponent::Hard), hard_succeeds);
    }
    let (game, settings) =
        (PRUNES_MOST.moves.parse().unwrap(), Settings::at_depth(PRUNES_MOST.depth));
    assert!(visited(game, Settings { pruning: false, ..settings }) > 80 * visited(game, settings));
}

#[test]
fn in_the_first_position_two_columns_win() {
    let top = branches(Node::root(FIRST.moves.parse().unwrap(), Settings::at_depth(FIRST.depth)));
    let winning = top.iter().filter(|branch| branch.score > minimax::WIN / 2);
    assert_eq!(winning.map(|branch| branch.column.number()).collect::<Vec<_>>(), [3, 6]);
    assert!(top.iter().any(|branch| branch.was_pruned));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_grounds_that_are_given_for_a_move_are_true_of_it(game in unfinished_game(16..36), seed: u64) {
        let (position, mut solver) = (game.position().unwrap(), Solver::new(4 << 20).unwrap());
        let scores = ColumnScores(solver.analyze(position));
        for opponent in [Opponent::Expert, Opponent::Perfect] {
            let Method::Solving(sight) = opponent.method() else { unreachable!() };
            let played = opponent.choose(position, seed, &mut solver);
            match Grounds::of(sight, position, scores, played).unwrap() {
                Grounds::Judged { seen_to_lose } => {
                    let seen = solver.complete(sight.analysis(position));
                    let mut lost: Vec<_> = seen.scores().iter().filter(|(_, score)| score.get() < 0).map(|it| it.0).collect();
                    lost.sort();
                    prop_assert_eq!(&lost, &seen_to_lose);
                    let mut rest = minimax::score_columns(position, Settings::at_depth(5));
                    rest.retain(|(column, _)| !lost.contains(column));
                    let highest = rest.iter().map(|it| it.1).max().unwrap();
                    prop_assert!(rest.contains(&(played, highest)));
                }
                _ => prop_assert_eq!(scores.get(played), scores.best()),
            }
        }
    }
}
