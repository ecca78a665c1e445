//! Tests of the levels' numbering, and of the rationales for their moves.

use proptest::prelude::*;

use super::{Character, Motive, Oversight, Rationale, attention::Attention, levels};
use crate::engine::{
    Cell, Column, Game, Opponent, Position, Seat,
    strategies::{self, seeded_config},
};

const NOTICES_ALL: Character = Character { attention: Attention::FULL, ..levels::ECHO };
const NOTICES_NONE: Character =
    Character { attention: Attention { own: [0; 3], opponent: [0; 3] }, ..levels::ECHO };

fn position(moves: &str) -> Position {
    moves.parse::<Game>().unwrap().position().unwrap()
}

fn column(number: u8) -> Column {
    Column::from_number(number).unwrap()
}

fn cell(name: &str) -> Cell {
    Cell::all().find(|cell| cell.to_string() == name).unwrap()
}

fn explain(character: Character, moves: &str, played: u8) -> (Motive, Option<Oversight>) {
    let rationale = character.rationale(position(moves), 1, column(played)).unwrap();
    (rationale.motive, rationale.oversight)
}

#[test]
fn a_level_has_the_number_in_its_name() {
    for &opponent in Opponent::ALL {
        let number = Seat::Computer(opponent).name().strip_prefix("level-");
        assert_eq!(opponent.level(), number.map(|number| number.parse().unwrap()));
    }
}

#[test]
fn only_levels_9_and_10_need_the_solver() {
    for (opponent, number) in Opponent::LADDER.into_iter().zip(1..) {
        assert_eq!(opponent.solver_horizon().is_some(), number >= 9, "{number}");
        assert_eq!(
            opponent.choose_without_solver(position("44"), 1).is_err(),
            number >= 9,
            "{number}"
        );
    }
}

#[test]
fn a_rationale_gives_the_strongest_motive() {
    assert_eq!(explain(NOTICES_ALL, "121212", 1), (Motive::Wins, None));
    // The block is on top of the opponent's disc, so it matches the habit too.
    assert_eq!(explain(NOTICES_ALL, "12121", 1), (Motive::Blocks, None));
    assert_eq!(explain(NOTICES_ALL, "4", 4), (Motive::Habit, None));
    assert_eq!(explain(NOTICES_ALL, "4", 3), (Motive::Evaluation, None));
}

#[test]
fn an_accidental_win_or_block_is_not_a_motive() {
    assert_eq!(explain(NOTICES_NONE, "121212", 1), (Motive::Evaluation, None));
    assert_eq!(explain(NOTICES_NONE, "12121", 1), (Motive::Habit, None));
}

#[test]
fn a_win_in_one_is_an_oversight_only_if_it_was_not_noticed() {
    for (moves, played, oversight) in [
        ("121212", 7, Oversight::OwnWin(cell("a4"))),
        ("12121", 7, Oversight::Threat(cell("a4"))),
        ("11227373", 4, Oversight::WinAbove(cell("d2"))),
    ] {
        assert_eq!(explain(NOTICES_NONE, moves, played).1, Some(oversight), "{moves}");
        assert_eq!(explain(NOTICES_ALL, moves, played).1, None, "{moves}");
    }
}

#[test]
fn only_a_level_has_a_rationale_and_its_depth_is_the_solvers_if_it_uses_one() {
    let plies = |opponent, played| {
        Rationale::for_move(opponent, position("444444"), 1, column(played))
            .map(|rationale| rationale.plies)
    };
    assert_eq!(plies(Opponent::Level8, 3), Some(levels::MOSS.plies));
    assert_eq!(plies(Opponent::Level10, 3), levels::ZENITH.solver_plies);
    assert_eq!([plies(Opponent::Hard, 3), plies(Opponent::Level8, 4)], [None, None]);
}

proptest! {
    #![proptest_config(seeded_config(300))]

    #[test]
    fn a_level_misses_a_win_or_a_lone_threat_only_by_an_oversight(
        position in strategies::position(6..36),
        seed: u64,
    ) {
        let me = position.to_move();
        let [wins, threats] = [me, !me].map(|side| position.winning_columns(side).collect::<Vec<_>>());
        for &opponent in &Opponent::LADDER[..7] {
            let played = opponent.choose_without_solver(position, seed).ok().unwrap();
            let oversight = Rationale::for_move(opponent, position, seed, played).unwrap().oversight;
            if !wins.is_empty() && !wins.contains(&played) {
                prop_assert!(matches!(oversight, Some(Oversight::OwnWin(_))), "{opponent:?}");
            } else if wins.is_empty() && threats.len() == 1 && threats[0] != played {
                prop_assert!(oversight.is_some(), "{opponent:?}");
            }
        }
    }
}
