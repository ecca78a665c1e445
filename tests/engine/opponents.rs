use std::collections::BTreeSet;

use fourfall::engine::Opponent;

use crate::game;

const MINIMAX: [Opponent; 2] = [Opponent::Easy, Opponent::Hard];

/// Every column that an opponent plays here, over many seeds.
fn choices(opponent: Opponent, moves: &str) -> Vec<u8> {
    let position = game(moves).position().unwrap();
    let columns: BTreeSet<_> =
        (0..24).map(|seed| opponent.choose(position, seed).number()).collect();
    columns.into_iter().collect()
}

#[test]
fn classic_wins_else_blocks_else_takes_the_centre_whatever_the_seed() {
    for (moves, column) in
        [("", 4), ("414141", 4), ("445561", 3), ("41414", 4), ("27374", 5), ("444444", 3), ("1", 4)]
    {
        assert_eq!(choices(Opponent::Classic, moves), [column], "{moves}");
    }
}

#[test]
fn classic_prefers_a_win_at_the_edge_to_a_block_in_the_centre() {
    assert_eq!(choices(Opponent::Classic, "141414"), [1]);
}

#[test]
fn minimax_takes_a_win_now_over_a_win_later_and_varies_between_equals() {
    for opponent in MINIMAX {
        assert_eq!(choices(opponent, "445566"), [3, 7]);
    }
}

#[test]
fn minimax_holds_out_longest_when_it_is_lost() {
    for opponent in MINIMAX {
        assert_eq!(choices(opponent, "445514151"), [1]);
    }
}

#[test]
fn seed_zero_breaks_ties_in_centre_order() {
    for opponent in MINIMAX {
        assert_eq!(opponent.choose(game("445566").position().unwrap(), 0).number(), 3);
    }
}

#[test]
fn hard_sees_a_double_threat_coming() {
    assert!(choices(Opponent::Hard, "445").iter().all(|column| [3, 6].contains(column)));
}
