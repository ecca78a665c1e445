//! The computer players that can enter an arena match, and their names on the command line.

use std::{fmt, str::FromStr};

use crate::engine::{
    Column, Opponent, Position, Seat, Solver,
    evaluation::Weights,
    minimax::{self, MinimaxSettings},
    opponent,
    random::Rng,
};

/// A player in the arena: a built-in opponent, minimax with custom settings, or a random mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contestant {
    Opponent(Opponent),
    Minimax(MinimaxSettings),
    Random,
}

/// The error for a name that isn't a contestant's name.
#[derive(Debug, thiserror::Error)]
#[error(
    "the players are classic, easy, hard, expert, perfect, level-1 to level-10, random and minimax:PLIES[:THREE:TWO], with 1 to 12 plies and weights up to 255"
)]
pub struct UnknownContestant;

impl Contestant {
    pub fn opponent(self) -> Option<Opponent> {
        if let Self::Opponent(opponent) = self { Some(opponent) } else { None }
    }

    pub fn choose(self, position: Position, seed: u64, solver: &mut Solver) -> Column {
        match self {
            Self::Opponent(opponent) => opponent.choose(position, seed, solver),
            Self::Minimax(settings) => {
                opponent::pick_best(&minimax::score_columns(position, settings), position, seed)
            }
            Self::Random => {
                let picked = Rng::for_position(position, seed).pick(position.moves());
                picked.map_or(Column::CENTRE, |(column, _)| column)
            }
        }
    }
}

impl FromStr for Contestant {
    type Err = UnknownContestant;

    fn from_str(name: &str) -> Result<Self, UnknownContestant> {
        if let Ok(Seat::Computer(opponent)) = name.parse() {
            return Ok(Self::Opponent(opponent));
        }
        if name == "random" {
            return Ok(Self::Random);
        }
        let numbers = name.strip_prefix("minimax:").ok_or(UnknownContestant)?;
        let numbers: Result<Vec<u8>, _> = numbers.split(':').map(str::parse).collect();
        let (depth, weights) = match numbers.as_deref() {
            Ok(&[depth @ 1..=12]) => (depth, Weights::TUNED),
            Ok(&[depth @ 1..=12, three, two]) => {
                (depth, Weights { three: three.into(), two: two.into() })
            }
            _ => return Err(UnknownContestant),
        };
        Ok(Self::Minimax(MinimaxSettings { weights, ..MinimaxSettings::at_depth(depth) }))
    }
}

impl fmt::Display for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Opponent(opponent) => Seat::Computer(opponent).fmt(f),
            Self::Minimax(MinimaxSettings { depth, weights, .. }) => {
                write!(f, "minimax:{depth}:{}:{}", weights.three, weights.two)
            }
            Self::Random => f.pad("random"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Game;

    #[test]
    fn random_plays_open_columns_equally_often_even_when_it_could_win() {
        let position = "444444121212".parse::<Game>().unwrap().position().unwrap();
        let (mut solver, mut counts) = (Solver::new(1 << 20).unwrap(), [0; 7]);
        for seed in 0..6000 {
            counts[Contestant::Random.choose(position, seed, &mut solver).index()] += 1;
        }
        for (column, count) in Column::ALL.into_iter().zip(counts) {
            let expected = if column == Column::CENTRE { 0..1 } else { 900..1100 };
            assert!(expected.contains(&count), "{counts:?}");
        }
    }
}
