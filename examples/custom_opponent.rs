//! Builds a custom opponent on the public engine API, and plays a match against Minimax Hard.
//!
//! Run it with `cargo run --release --no-default-features --example custom_opponent`.

use fourfall::engine::{Color, Column, Game, Opponent, Outcome, Played, Position, Solver};

/// Monte Carlo search: plays many random games after each move, and picks the move with the best
/// results.
fn choose(position: Position, rng: &mut u64) -> Column {
    let me = position.to_move();
    let mut points = |played| (0..500).map(|_| payoff(play_out(played, rng), me)).sum::<i32>();
    position.moves().max_by_key(|&(_, played)| points(played)).expect("a position has a move").0
}

/// Finishes a game. Each side wins or blocks immediately if it can, and otherwise plays at random.
fn play_out(mut played: Played, rng: &mut u64) -> Outcome {
    loop {
        let position = match played {
            Played::Continues(position) => position,
            Played::Ends(outcome) => return outcome,
        };
        *rng = rng.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let sides = [position.to_move(), !position.to_move()];
        let urgent = sides.into_iter().find_map(|side| position.winning_columns(side).next());
        let column = urgent.unwrap_or(Column::ALL[(*rng >> 33) as usize % 7]);
        played = position.play(column).unwrap_or(played);
    }
}

/// 1 for a win, -1 for a loss and 0 for a draw.
fn payoff(outcome: Outcome, me: Color) -> i32 {
    i32::from(outcome == Outcome::Win(me)) - i32::from(outcome == Outcome::Win(!me))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (mut solver, mut rng, mut tally) = (Solver::new(0)?, 1, [0; 3]);
    for (seed, me) in (1..=20).zip(Color::ALL.into_iter().cycle()) {
        let mut game = Game::new();
        while let Ok(position) = game.position() {
            game.play(match position.to_move() {
                side if side == me => choose(position, &mut rng),
                _ => Opponent::Hard.choose(position, seed, &mut solver),
            })?;
        }
        tally[game.outcome().map_or(1, |outcome| 1 - payoff(outcome, me)) as usize] += 1;
    }
    println!("Against Minimax Hard: {} won, {} drawn, {} lost", tally[0], tally[1], tally[2]);
    Ok(())
}
