//! Tests of the moves that Classic, Easy, Hard, Expert and Perfect choose.

use std::collections::BTreeSet;

use fourfall::engine::{Color, Game, Opponent, Outcome, Solver};

use crate::{game, solver};

const MINIMAX: [Opponent; 2] = [Opponent::Easy, Opponent::Hard];

/// Every column that an opponent plays after `moves`, over many seeds.
fn choices(opponent: Opponent, moves: &str) -> Vec<u8> {
    let (position, mut solver) = (game(moves).position().unwrap(), solver());
    let columns: BTreeSet<_> =
        (0..24).map(|seed| opponent.choose(position, seed, &mut solver).number()).collect();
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
fn minimax_delays_a_loss_as_long_as_possible() {
    for opponent in MINIMAX {
        assert_eq!(choices(opponent, "445514151"), [1]);
    }
}

#[test]
fn seed_zero_breaks_ties_in_centre_order() {
    for opponent in MINIMAX {
        assert_eq!(
            opponent.choose(game("445566").position().unwrap(), 0, &mut solver()).number(),
            3
        );
    }
}

#[test]
fn hard_sees_a_double_threat_coming() {
    assert!(choices(Opponent::Hard, "445").iter().all(|column| [3, 6].contains(column)));
}

fn play_out(red: Opponent, yellow: Opponent, seed: u64, solver: &mut Solver) -> Outcome {
    let mut game = Game::new();
    while let Ok(position) = game.position() {
        let mover = if position.to_move() == Color::Red { red } else { yellow };
        game.play(mover.choose(position, seed, solver)).unwrap();
    }
    game.outcome().unwrap()
}

#[test]
fn perfect_plays_every_column_of_the_best_score_and_no_other() {
    for moves in ["", "4", "44", "4455", "445514151", "17", "4444443"] {
        let scores = solver().analyze(game(moves).position().unwrap());
        let best =
            (1..=7).filter(|&number| Some(&scores[usize::from(number) - 1]) == scores.iter().max());
        assert_eq!(choices(Opponent::Perfect, moves), best.collect::<Vec<u8>>(), "{moves}");
    }
}

#[test]
fn perfect_moving_first_beats_everyone() {
    let mut solver = solver();
    for (&yellow, seed) in Opponent::ALL.iter().zip(0..) {
        assert_eq!(
            play_out(Opponent::Perfect, yellow, seed, &mut solver),
            Outcome::Win(Color::Red)
        );
    }
}

#[test]
fn expert_can_be_beaten_when_it_moves_first_too() {
    let mut solver = solver();
    assert!((0..10).any(|seed| play_out(Opponent::Expert, Opponent::Perfect, seed, &mut solver)
        == Outcome::Win(Color::Yellow)));
}

#[test]
fn expert_beats_hard_more_often_than_not() {
    let (mut solver, mut lead) = (solver(), 0);
    for (seed, (red, yellow, expert)) in (1..=20).zip(
        [
            (Opponent::Expert, Opponent::Hard, Color::Red),
            (Opponent::Hard, Opponent::Expert, Color::Yellow),
        ]
        .into_iter()
        .cycle(),
    ) {
        if let Outcome::Win(winner) = play_out(red, yellow, seed, &mut solver) {
            lead += if winner == expert { 1 } else { -1 };
        }
    }
    assert!(lead > 0, "{lead}");
}
