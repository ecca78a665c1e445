//! Tests of the rules against known results and against the reference implementation.

use std::collections::{BTreeSet, HashSet};

use fourfall::engine::{Cell, Color, Column, Game, IllegalMove, Line, Outcome};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::{
    game,
    reference::{self, Grid},
};

fn coordinates(cell: Cell) -> (i32, i32) {
    (cell.column().index() as i32, i32::from(cell.row()) - 1)
}

#[test]
fn results_and_winning_cells_are_right() {
    let (red, yellow) = (Some(Outcome::Win(Color::Red)), Some(Outcome::Win(Color::Yellow)));
    for (moves, outcome, cells) in [
        ("1212121", red, "a1 a2 a3 a4"),
        ("1122334", red, "a1 b1 c1 d1"),
        ("112244553", red, "a1 b1 c1 d1 e1"),
        ("1574644265554", red, "d4 e3 f2 g1"),
        ("7172737", red, "g1 g2 g3 g4"),
        ("5465523554744653", yellow, "b1 c2 d2 d3 e2 e4 f2"),
        ("211131416572345677654327654322345677654321", yellow, "a3 a4 a5 a6"),
        ("651571711647275143456752146343223234367265", Some(Outcome::Draw), ""),
        // A line can't wrap around the side, continue from the top of one column to the bottom of
        // the next, or skip a gap.
        ("5162721", None, ""),
        ("211121171", None, ""),
        ("1224444555755", None, ""),
    ] {
        let game = game(moves);
        let winning: Vec<_> = game.board().winning_cells().map(|cell| cell.to_string()).collect();
        assert_eq!((game.outcome(), winning.join(" ").as_str()), (outcome, cells), "{moves}");
    }
}

#[test]
fn the_counts_of_distinct_positions_are_the_known_ones() {
    let mut games = vec![Game::new()];
    for expected in [7, 49, 238, 1120, 4263, 16422, 54859, 184_275] {
        let mut seen = HashSet::new();
        let children = games.iter().flat_map(|&game| {
            Column::ALL.into_iter().filter_map(move |column| {
                let mut child = game;
                child.play(column).ok().map(|_| child)
            })
        });
        games = children.filter(|child| seen.insert(child.board())).collect();
        assert_eq!(games.len(), expected);
    }
}

#[test]
fn the_69_lines_match_the_reference() {
    let actual: BTreeSet<BTreeSet<_>> =
        Line::ALL.iter().map(|line| line.cells().map(coordinates).collect()).collect();
    let expected: BTreeSet<_> = reference::lines().into_iter().map(BTreeSet::from).collect();
    assert_eq!(expected.len(), 69);
    assert_eq!(actual, expected);
}

#[test]
fn each_of_the_69_lines_wins_a_real_game() {
    let mut unseen: HashSet<Vec<Cell>> =
        Line::ALL.iter().map(|line| line.cells().collect()).collect();
    let mut state = 1u64;
    for _ in 0..20_000 {
        let mut game = Game::new();
        while game.outcome().is_none() {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let _ = game.play(Column::ALL[(state >> 33) as usize % 7]);
        }
        unseen.remove(&game.board().winning_cells().collect::<Vec<_>>());
    }
    assert_eq!(unseen, HashSet::new());
}

#[test]
fn a_move_in_a_full_column_is_rejected_and_changes_nothing() {
    let mut full = game("444444");
    assert_eq!(full.play(Column::CENTRE), Err(IllegalMove::ColumnFull(Column::CENTRE)));
    assert_eq!(full, game("444444"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_drop_agrees_with_the_reference(columns in proptest::collection::vec(0..7usize, 0..70)) {
        let (mut game, mut grid) = (Game::new(), Grid::default());
        for column in columns {
            let before = game;
            prop_assert_eq!(game.play(Column::ALL[column]).is_ok(), grid.drop_disc(column));
            prop_assert_eq!(game.outcome(), grid.outcome());
            prop_assert_eq!(game.truncated(before.moves().len()), before);
        }
        for cell in Cell::all() {
            let (x, y) = coordinates(cell);
            prop_assert_eq!(game.board().get(cell), grid.get(x, y));
        }
        prop_assert_eq!(game.board().winning_cells().map(coordinates).collect::<BTreeSet<_>>(), grid.winning_cells());
        prop_assert_eq!(game.to_string().parse(), Ok(game));
    }
}
