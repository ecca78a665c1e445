use super::{Column, Position, classic, minimax, random::scramble};

/// A way for the computer to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Opponent {
    /// Wins if it can, else blocks, else plays nearest the centre.
    Classic,
    /// Minimax, three plies deep.
    Easy,
    /// Minimax, five plies deep.
    Hard,
}

impl Opponent {
    /// Every opponent, from the weakest up.
    pub const ALL: &[Self] = &[Self::Classic, Self::Easy, Self::Hard];

    /// The column that this opponent plays.
    ///
    /// The seed decides between columns that score the same, and seed 0 takes
    /// them in centre order. The same position and seed always give the same column.
    pub fn choose(self, position: Position, seed: u64) -> Column {
        match self {
            Self::Classic => classic::choose(position),
            Self::Easy => best(&minimax::score_columns(position, 3), position, seed),
            Self::Hard => best(&minimax::score_columns(position, 5), position, seed),
        }
    }
}

/// A column of the highest score. `scores` is in centre order, and not empty.
fn best<S: Ord + Copy>(scores: &[(Column, S)], position: Position, seed: u64) -> Column {
    let highest = scores.iter().map(|&(_, score)| score).max();
    let tied: Vec<_> = scores.iter().filter(|&&(_, score)| Some(score) == highest).collect();
    // Drawing from the position, not from a running sequence, is what lets
    // undo and the same move bring the same reply.
    let draw = if seed == 0 { 0 } else { scramble(scramble(seed) ^ position.key()) };
    tied[(draw % tied.len() as u64) as usize].0
}
