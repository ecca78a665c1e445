//! Tests that compare the solver with a naive reference search, end to end and for each pruning
//! rule.

use std::collections::HashMap;

use proptest::{collection::vec, prelude::*};

use super::{
    children::Children,
    line_occupancy::LineOccupancy,
    node::{SolverNode, column_of, each_cell, win_score},
    ordering::Accumulator,
    table::Bounds,
    *,
};
use crate::engine::{
    Cell, Game, Outcome, Played, bits,
    strategies::{position, seeded_config},
};

/// A memoised full-depth negamax. Its only pruning is to take an immediate win.
#[derive(Default)]
struct ReferenceSolver(HashMap<Position, i32>);

impl ReferenceSolver {
    fn score(&mut self, position: Position) -> i32 {
        if let Some(&known) = self.0.get(&position) {
            return known;
        }
        let wins =
            position.moves().find(|(_, played)| matches!(played, Played::Ends(Outcome::Win(_))));
        let score = match wins {
            Some((_, played)) => self.move_score(position, played),
            None => {
                position.moves().map(|(_, played)| self.move_score(position, played)).max().unwrap()
            }
        };
        self.0.insert(position, score);
        score
    }

    fn move_score(&mut self, position: Position, played: Played) -> i32 {
        match played {
            Played::Continues(next) => -self.score(next),
            Played::Ends(Outcome::Win(_)) => 22 - (position.board().disc_count() as i32 / 2 + 1),
            Played::Ends(Outcome::Draw) => 0,
        }
    }

    fn cell_score(&mut self, position: Position, cell: u64) -> i32 {
        self.move_score(position, position.play(Column::ALL[column_of(cell)]).unwrap())
    }
}

/// Generates positions reached without blunders, so that the side to move has no immediate win and
/// there is something to search.
pub fn quiet_position(discs: std::ops::Range<usize>) -> impl Strategy<Value = Position> {
    vec(any::<usize>(), discs).prop_filter_map("the game was decided on the way", |choices| {
        let mut game = Game::new();
        for choice in choices {
            let node = SolverNode::from_position(game.position().ok()?);
            let quiet_moves: Vec<_> = each_cell(node.safe_moves())
                .filter(|&cell| node.play(cell).safe_moves() != 0)
                .collect();
            game.play(Column::ALL[column_of(quiet_moves[choice.checked_rem(quiet_moves.len())?])])
                .ok()?;
        }
        game.position().ok()
    })
}

fn continuations(position: Position) -> impl Iterator<Item = Position> {
    position.moves().filter_map(|(_, played)| match played {
        Played::Continues(next) => Some(next),
        Played::Ends(_) => None,
    })
}

/// A solver with the smallest possible table.
fn tiny_solver() -> Solver {
    Solver::new(0).unwrap()
}

proptest! {
    #![proptest_config(seeded_config(300))]

    #[test]
    fn every_column_score_matches_the_reference(position in prop_oneof![quiet_position(27..42), position(28..42)]) {
        let mut reference = ReferenceSolver::default();
        let expected = Column::ALL.map(|column| Some(reference.move_score(position, position.play(column)?)));
        prop_assert_eq!(tiny_solver().analyze(position).map(|score| score.map(Score::get)), expected);
        prop_assert_eq!(tiny_solver().solve(position).get(), reference.score(position));
    }

    #[test]
    fn every_search_result_is_a_valid_bound(position in quiet_position(27..42), targets in vec(-9..10, 6)) {
        let (score, mut solver) = (ReferenceSolver::default().score(position), tiny_solver());
        for target in targets {
            let bound = solver.with_search(u64::MAX, |search| search.test_target(&SolverNode::from_position(position), target)).unwrap();
            let is_true = if bound >= target { score >= bound } else { score <= bound };
            prop_assert!(is_true, "{bound} for {target}, and the score is {score}");
        }
    }

    #[test]
    fn the_tables_bounds_on_a_move_are_read_from_the_movers_side(position in quiet_position(28..40), below in 0..3, above in 0..3) {
        let (node, mut reference, mut solver) = (SolverNode::from_position(position), ReferenceSolver::default(), tiny_solver());
        let mut store_bounds = |position| {
            let (node, score) = (SolverNode::from_position(position), reference.score(position));
            solver.table.slot(node.key(), node.discs).store(Bounds { lower: score - below, upper: score + above }, 1);
        };
        for child in continuations(position) {
            store_bounds(child);
            continuations(child).for_each(&mut store_bounds);
        }
        let children = Children::new(&node, node.safe_moves());
        prop_assume!(children.unanswerable_moves() == 0);
        for cell in each_cell(node.safe_moves()) {
            let (key, discs) = children.table_key(&node, column_of(cell));
            let Bounds { lower, upper } = children.bounds_for_mover(column_of(cell), solver.table.slot(key, discs).bounds());
            prop_assert!((lower..=upper).contains(&reference.cell_score(position, cell)) && upper - lower == below + above);
        }
        prop_assert_eq!(solver.solve(position).get(), reference.score(position));
    }

    #[test]
    fn a_move_is_unsafe_exactly_when_it_lets_the_other_side_win(position in position(0..42)) {
        let node = SolverNode::from_position(position);
        prop_assert_eq!(node.can_win_now(), position.winning_columns(position.to_move()).next().is_some());
        for (column, played) in position.moves() {
            if let Played::Continues(next) = played {
                let is_safe = node.safe_moves() & column.bits() != 0;
                prop_assert_eq!(is_safe, next.winning_columns(next.to_move()).next().is_none());
            }
        }
    }

    #[test]
    fn the_disc_count_bounds_the_score_and_only_an_unanswerable_move_reaches_the_top(position in quiet_position(28..40)) {
        let (node, score) = (SolverNode::from_position(position), ReferenceSolver::default().score(position));
        prop_assert!((-win_score(node.discs + 4)..=win_score(node.discs + 3)).contains(&score));
        prop_assert_eq!(Children::new(&node, node.safe_moves()).unanswerable_moves() != 0, score == win_score(node.discs + 3));
    }

    #[test]
    fn a_mirror_image_has_the_same_key_and_the_same_score(position in quiet_position(29..40)) {
        let (node, mut solver) = (SolverNode::from_position(position), tiny_solver());
        let mirrored = SolverNode::new(bits::mirror(node.mine), bits::mirror(node.occupied));
        prop_assert_eq!(node.key(), mirrored.key());
        let score = ReferenceSolver::default().score(position);
        prop_assert_eq!([node, mirrored].map(|node| solver.exact_score(Narrowing::new(node))), [score; 2]);
    }

    #[test]
    fn incremental_updates_match_recomputing_from_scratch(position in quiet_position(0..40)) {
        let node = SolverNode::from_position(position);
        for cell in each_cell(node.safe_moves()) {
            let child = node.play(cell);
            prop_assert_eq!(child, SolverNode::new(child.mine, child.occupied));
            prop_assert_eq!(Accumulator::from_node(&node).after_forced(&node, cell, child.their_threats), Accumulator::from_node(&child));
            prop_assert_eq!(LineOccupancy::from_node(&node).with_disc(node.side(), cell), LineOccupancy::from_node(&child));
        }
    }

    #[test]
    fn a_horizon_shows_exactly_the_endings_within_it(position in quiet_position(27..40), moves in 1..5) {
        let (mut reference, discs) = (ReferenceSolver::default(), position.board().disc_count() as i32);
        for &(column, reported) in tiny_solver().finish_analysis(Analysis::within_plies(position, 2 * moves)).scores() {
            let score = reference.move_score(position, position.play(column).unwrap());
            let winners_discs_now = if score > 0 { discs / 2 } else { (discs + 1) / 2 };
            let is_near = 22 - score.abs() - winners_discs_now <= moves;
            prop_assert_eq!(reported.get(), if is_near { score } else { 0 });
        }
    }
}

proptest! {
    #![proptest_config(seeded_config(24))]

    #[test]
    fn scores_do_not_depend_on_table_size_slicing_or_instruction_set(position in quiet_position(13..20)) {
        let mut large = Solver::new(16 << 20).unwrap();
        let expected = large.finish_analysis(Analysis::exact(position));
        let (mut small, mut sliced) = (tiny_solver(), Analysis::exact(position));
        while !sliced.is_finished() {
            small.advance(&mut sliced, 5_000);
        }
        prop_assert_eq!(sliced.scores(), expected.scores());

        let top = expected.scores().iter().map(|&(_, score)| score).max().unwrap();
        let best = |analysis: &Analysis| analysis.scores().iter().filter(|&&(_, score)| score >= top).copied().collect::<Vec<_>>();
        prop_assert_eq!(best(&large.finish_analysis(Analysis::best_only(position))), best(&expected));

        let (node, mut fast, mut plain) = (SolverNode::from_position(position), tiny_solver(), tiny_solver());
        let portable = plain.with_search(u64::MAX, |search| search.visit_portable(&node, &Accumulator::from_node(&node), &LineOccupancy::from_node(&node), 1));
        prop_assert_eq!((fast.with_search(u64::MAX, |search| search.test_target(&node, 1)), fast.nodes()), (portable, plain.nodes()));
    }
}

#[test]
fn the_follow_up_bound_never_exceeds_the_true_score() {
    let mut runner = proptest::test_runner::TestRunner::new(seeded_config(1500));
    let cases = std::cell::RefCell::new(HashMap::new());
    let check = |position| {
        let (node, mut reference) =
            (SolverNode::from_position(position), ReferenceSolver::default());
        let (children, is_red) = (Children::new(&node, node.safe_moves()), node.side() == 0);
        for cell in each_cell(children.follow_up_moves(&node, is_red)) {
            let min_score = children.plan(&node, column_of(cell), is_red).min_score();
            prop_assert!(min_score <= reference.cell_score(position, cell));
            *cases.borrow_mut().entry((is_red, min_score.min(2))).or_insert(0) += 1;
        }
        Ok(())
    };
    runner.run(&quiet_position(27..38), check).unwrap();
    // For each colour: a draw, the slowest win, and a quicker one.
    assert_eq!(cases.borrow().len(), 6, "{cases:?}");
}

#[test]
fn sliced_searches_respect_the_node_limit_and_give_the_same_results() {
    const SLICE: u64 = 300;
    let game: Game = "25734476675755".parse().unwrap();
    let position = game.position().unwrap();
    for start in
        [Analysis::exact, Analysis::best_only, |position| Analysis::within_plies(position, 18)]
    {
        let (mut solver, mut sliced, mut pauses) =
            (Solver::new(1 << 20).unwrap(), start(position), 0);
        while !sliced.is_finished() {
            let before = solver.nodes();
            pauses += u32::from(solver.advance(&mut sliced, SLICE).is_none());
            assert!(solver.nodes() - before <= SLICE);
        }
        assert!(pauses > 0);
        assert_eq!(sliced.scores(), tiny_solver().finish_analysis(start(position)).scores());
    }
    let (mut solver, mut line) = (Solver::new(1 << 20).unwrap(), BestLine::new(game));
    while !line.is_finished() {
        line.advance(&mut solver, SLICE);
    }
    assert_eq!(line.finish(&mut solver), BestLine::new(game).finish(&mut tiny_solver()));
}

#[test]
fn two_solvers_that_share_an_analysis_score_each_column_once() {
    let position = "25734476675755".parse::<Game>().unwrap().position().unwrap();
    let (mut shared, mut helper_analysis) = (Analysis::exact(position), Analysis::exact(position));
    helper_analysis.start_from_edges();
    let (mut solver, mut helper, mut accepted) = (tiny_solver(), tiny_solver(), Vec::new());
    while !shared.is_finished() {
        solver.advance(&mut shared, u64::MAX);
        let (column, score) = helper.advance(&mut helper_analysis, u64::MAX).unwrap();
        accepted.push(shared.insert_score(column, score));
    }
    assert_eq!((accepted, shared.scores().len()), (vec![true, true, true, false], 7));
    assert_eq!(shared.by_column().0, tiny_solver().analyze(position));
}

#[test]
fn a_small_table_of_any_size_never_mistakes_one_key_for_another() {
    let tables = [0, 2049, 3000].map(|buckets| TranspositionTable::new(2 * 16 * buckets).unwrap());
    let known = Bounds { lower: -3, upper: 5 };
    // The multiplier's modular inverse (by Newton's method) gives keys whose hashes differ in only
    // one bit, which is the worst case.
    let inverse = (0..6).fold(1u64, |inverse, _| {
        inverse.wrapping_mul(2u64.wrapping_sub(inverse.wrapping_mul(table::MULTIPLIER)))
    });
    for (seed, table) in (0..600).zip(tables.iter().cycle()) {
        let product = crate::engine::random::scramble(seed);
        let key = |product: u64| product.wrapping_mul(inverse) & ((1 << 56) - 1);
        table.slot(key(product), 0).store(known, 1);
        assert_eq!(table.slot(key(product), 0).bounds(), known);
        assert!((0..56).all(|bit| table.slot(key(product ^ 1 << bit), 0).bounds() != known));
    }
}

#[test]
fn the_last_cell_can_win_or_draw() {
    for (moves, score) in [
        ("21113141657234567765432765432234567765432", 1),
        ("65157171164727514345675214634322323436726", 0),
    ] {
        let position = moves.parse::<Game>().unwrap().position().unwrap();
        assert_eq!(
            (position.board().disc_count(), tiny_solver().solve(position).get()),
            (Cell::COUNT - 1, score)
        );
    }
}
