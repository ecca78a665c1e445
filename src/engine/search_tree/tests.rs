//! Tests that the lab's tree, steps, examples and explanations agree with the real search.

use proptest::prelude::*;

use super::{
    branch::{ScoreBound, SearchBranch, SearchNode, SearchReport},
    examples::{BEYOND_FIVE_PLIES, INITIAL, NEEDS_FIVE_PLIES, PRUNES_MOST},
    solver_rationale::SolverRationale,
    steps::{self, SearchEvent},
};
use crate::engine::{
    Book, Color, ColumnScores, Game, Opponent, Solver,
    minimax::{self, MinimaxSettings, tests::plain_minimax},
    opponent::Algorithm,
    strategies::{seeded_config, unfinished_game},
};

/// A node's branches, as the worker would report them.
fn branches(node: SearchNode) -> Vec<SearchBranch> {
    let mut branches = Vec::new();
    node.expand(|report| {
        if let SearchReport::Branch(branch) = report {
            branches.push(branch);
        }
    });
    branches
}

fn visited(game: Game, settings: MinimaxSettings) -> i32 {
    branches(SearchNode::root(game, settings)).iter().map(|branch| branch.visited).sum()
}

/// Expands every node in a subtree, and checks each against its parent and against plain minimax.
fn check_subtree(node: SearchNode, computer: Color) -> Vec<SearchBranch> {
    let branches = branches(node);
    for branch in &branches {
        let (child, played) = (
            node.child(branch).unwrap(),
            node.game.position().unwrap().play(branch.column).unwrap(),
        );
        let true_score =
            plain_minimax(played, computer, child.ply() as i32, node.settings.depth.into());
        match branch.bound() {
            ScoreBound::Exact => assert_eq!(true_score, branch.score),
            ScoreBound::AtMost => assert!(true_score <= branch.score),
            ScoreBound::AtLeast => assert!(true_score >= branch.score),
        }
        if child.is_leaf() {
            assert_eq!((branch.visited, branch.line.len()), (1, 0));
            continue;
        }
        let replies = check_subtree(child, computer);
        let scores = replies.iter().map(|reply| reply.score);
        assert_eq!(
            Some(branch.score),
            if child.is_maximising() { scores.max() } else { scores.min() }
        );
        assert_eq!(branch.visited, 1 + replies.iter().map(|reply| reply.visited).sum::<i32>());
        let expected = replies.iter().find(|reply| reply.score == branch.score).unwrap();
        assert_eq!(branch.line, [&[expected.column][..], &expected.line].concat());
    }
    branches
}

proptest! {
    #![proptest_config(seeded_config(100))]

    #[test]
    fn expanding_every_node_reproduces_the_search_and_its_bounds_hold(
        game in unfinished_game(0..42), depth in 1..=5u8, pruning: bool, centre_first: bool,
    ) {
        let settings = MinimaxSettings { pruning: pruning || depth == 5, centre_first, ..MinimaxSettings::at_depth(depth) };
        let position = game.position().unwrap();
        let top = check_subtree(SearchNode::root(game, settings), position.to_move());
        let scores: Vec<_> = top.iter().map(|branch| (branch.column, branch.score)).collect();
        prop_assert_eq!(scores, minimax::score_columns(position, settings));
        prop_assert!(top.iter().all(|branch| branch.bound() == ScoreBound::Exact));
    }

    #[test]
    fn the_steps_visit_as_many_positions_as_the_tree_and_end_on_the_best_score(game in unfinished_game(0..42), pruning: bool) {
        let settings = MinimaxSettings { pruning, ..MinimaxSettings::at_depth(3) };
        let steps = steps::record(game, settings);
        let tries = steps.iter().filter(|step| step.event == SearchEvent::Enter).count();
        prop_assert_eq!(tries as i32, visited(game, settings));
        let best = branches(SearchNode::root(game, settings)).iter().map(|branch| branch.score).max();
        prop_assert_eq!(&steps.last().unwrap().best_so_far, &[best]);
    }
}

#[test]
fn without_pruning_every_position_is_visited() {
    assert_eq!(
        visited(Game::new(), MinimaxSettings { pruning: false, ..MinimaxSettings::at_depth(3) }),
        7 + 49 + 343
    );
}

#[test]
fn the_examples_show_what_their_names_claim() {
    let mut solver = Solver::new(16 << 20).unwrap().with_book(Book::built_in());
    let mut keeps_outcome = |moves: &str, opponent: Opponent| {
        let position = moves.parse::<Game>().unwrap().position().unwrap();
        let (scores, column) =
            (ColumnScores(solver.analyze(position)), opponent.choose(position, 0, &mut solver));
        scores.get(column).unwrap().get().signum() == scores.best().unwrap().get().signum()
    };
    for (example, hard_succeeds) in [(NEEDS_FIVE_PLIES, true), (BEYOND_FIVE_PLIES, false)] {
        assert!(!keeps_outcome(example.moves, Opponent::Easy));
        assert_eq!(keeps_outcome(example.moves, Opponent::Hard), hard_succeeds);
    }
    let (game, settings) =
        (PRUNES_MOST.moves.parse().unwrap(), MinimaxSettings::at_depth(PRUNES_MOST.depth));
    assert!(
        visited(game, MinimaxSettings { pruning: false, ..settings })
            > 80 * visited(game, settings)
    );
}

#[test]
fn two_columns_win_in_the_initial_example() {
    let top = branches(SearchNode::root(
        INITIAL.moves.parse().unwrap(),
        MinimaxSettings::at_depth(INITIAL.depth),
    ));
    let winning = top.iter().filter(|branch| branch.score > minimax::WIN_SCORE / 2);
    assert_eq!(winning.map(|branch| branch.column.number()).collect::<Vec<_>>(), [3, 6]);
    assert!(top.iter().any(|branch| branch.was_pruned));
}

proptest! {
    #![proptest_config(seeded_config(60))]

    #[test]
    fn a_solver_rationale_is_true_of_the_move_that_was_played(game in unfinished_game(16..36), seed: u64) {
        let (position, mut solver) = (game.position().unwrap(), Solver::new(4 << 20).unwrap());
        let scores = ColumnScores(solver.analyze(position));
        for opponent in [Opponent::Expert, Opponent::Perfect] {
            let Algorithm::Solver(horizon) = opponent.algorithm() else { unreachable!() };
            let played = opponent.choose(position, seed, &mut solver);
            match SolverRationale::for_move(horizon, position, scores, played).unwrap() {
                SolverRationale::Evaluated { seen_to_lose } => {
                    let seen = solver.finish_analysis(horizon.analysis(position));
                    let mut lost: Vec<_> = seen.scores().iter().filter(|(_, score)| score.get() < 0).map(|&(column, _)| column).collect();
                    lost.sort();
                    prop_assert_eq!(&lost, &seen_to_lose);
                    let mut rest = minimax::score_columns(position, MinimaxSettings::at_depth(5));
                    rest.retain(|(column, _)| !lost.contains(column));
                    let highest = rest.iter().map(|&(_, score)| score).max().unwrap();
                    prop_assert!(rest.contains(&(played, highest)));
                }
                _ => prop_assert_eq!(scores.get(played), scores.best()),
            }
        }
    }
}
