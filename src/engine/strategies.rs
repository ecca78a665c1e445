//! Proptest strategies that generate random games and positions.

use std::ops::Range;

use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

use super::{Game, Played, Position};

/// A proptest configuration with a fixed seed, so every run tests the same cases.
pub fn seeded_config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// An unfinished game whose length is in `moves`. The game is shorter if it reaches a position
/// where every move would end it.
pub fn unfinished_game(moves: Range<usize>) -> impl Strategy<Value = Game> {
    vec(any::<u8>(), moves).prop_map(|choices| {
        let mut game = Game::new();
        for choice in choices {
            let moves = game.position().unwrap().moves();
            let continuing: Vec<_> =
                moves.filter(|(_, played)| matches!(played, Played::Continues(_))).collect();
            if let Some(index) = usize::from(choice).checked_rem(continuing.len()) {
                game.play(continuing[index].0).unwrap();
            }
        }
        game
    })
}

/// The position of an [`unfinished_game`].
pub fn position(discs: Range<usize>) -> impl Strategy<Value = Position> {
    unfinished_game(discs).prop_map(|game| game.position().unwrap())
}
