//! Tests of behaviour that all ten levels share. `tests/cli/arena.rs` tests their strength.

use std::collections::BTreeSet;

use fourfall::engine::{Color, Column, Game, Opponent, Outcome, Position, Solver};

use crate::{game, level, solver};

/// Plays `red` against `yellow`. The game stops early if `red` returns `None` or a full column.
fn play_against(
    yellow: Opponent,
    seed: u64,
    solver: &mut Solver,
    mut red: impl FnMut(Position, &mut Solver) -> Option<Column>,
) -> Game {
    let mut game = Game::new();
    while let Ok(position) = game.position() {
        let column = match position.to_move() {
            Color::Red => red(position, solver),
            Color::Yellow => Some(yellow.choose(position, seed, solver)),
        };
        if column.is_none_or(|column| game.play(column).is_err()) {
            break;
        }
    }
    game
}

#[test]
fn a_move_depends_only_on_the_position_and_the_seed() {
    let (moves, solver) = (game("651571711647275143456752146343"), &mut solver());
    for opponent in (1..=10).map(level) {
        let mut reply = |played| {
            opponent.choose(moves.truncated(played).position().unwrap(), 7, solver).number()
        };
        let forwards: Vec<_> = (14..30).map(&mut reply).collect();
        assert!((14..30).rev().map(reply).eq(forwards.into_iter().rev()), "{opponent:?}");
    }
}

#[test]
fn each_level_opens_in_several_ways_against_the_same_moves() {
    let solver = &mut solver();
    for opponent in (1..=10).map(level) {
        let opening = |seed| {
            let mut line = [4, 4, 3, 5].into_iter().filter_map(Column::from_number);
            play_against(opponent, seed, solver, |_, _| line.next()).to_string()
        };
        let openings: BTreeSet<_> = (1..=10).map(opening).collect();
        assert!(openings.len() >= 3, "{opponent:?}: {openings:?}");
    }
}

#[test]
fn a_line_that_won_once_does_not_win_every_time() {
    let solver = &mut solver();
    for opponent in (1..=8).map(level) {
        let won = play_against(opponent, 1, solver, |position, solver| {
            Some(Opponent::Perfect.choose(position, 0, solver))
        });
        let mut wins_again = |seed| {
            let mut line = won.moves().iter().copied().step_by(2);
            play_against(opponent, seed, solver, |_, _| line.next()).outcome()
                == Some(Outcome::Win(Color::Red))
        };
        assert!(wins_again(1));
        let wins = (2..22).filter(|&seed| wins_again(seed)).count();
        // Level 1 blocks so rarely that most lines work against it.
        let max_wins = if opponent == Opponent::Level1 { 18 } else { 10 };
        assert!(wins <= max_wins, "{opponent:?}: {won} won {wins} of 20");
    }
}
