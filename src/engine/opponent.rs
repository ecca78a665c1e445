//! The built-in computer opponents, and how each one chooses a move.

use super::{
    Column, Position, Score, Solver, classic,
    ladder::{Character, Rationale, cast},
    minimax::{self, Settings},
    random::scramble,
    solver::Analysis,
};

/// A built-in computer opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Opponent {
    /// Wins if it can, else blocks, else plays nearest the centre.
    Classic,
    /// Minimax, three plies deep.
    Easy,
    /// Minimax, five plies deep.
    Hard,
    /// Finds every forced win and loss within eighteen plies, and otherwise evaluates like Hard.
    Expert,
    /// Always plays a column with the best score: the quickest win, or the longest defence.
    Perfect,
    /// Pip, who plays beside the other side, and rarely blocks.
    Level1,
    /// Stax, who builds towers, and misses diagonals.
    Level2,
    /// Dash, who races along rows, and ignores the other side's plans.
    Level3,
    /// Brick, who blocks first, and builds later.
    Level4,
    /// Echo, who likes to play on top of the other side's discs.
    Level5,
    /// Ziggy, who loves diagonals.
    Level6,
    /// Spark, who makes threat after threat.
    Level7,
    /// Moss, who sets slow traps, and waits.
    Level8,
    /// Vector, who sees far, and fights for the centre.
    Level9,
    /// Zenith, who slips only in the opening.
    Level10,
}

/// The algorithm behind an [`Opponent`]. `Rules` is Classic's, and `Character` is a level's.
#[derive(Clone, Copy)]
pub(crate) enum Method {
    Rules,
    Minimax { plies: u8 },
    Solving(Sight),
    Character(&'static Character),
}

/// The search horizon of an opponent that uses the solver: how far ahead it finds wins and losses.
#[derive(Clone, Copy)]
pub(crate) enum Sight {
    Plies(i32),
    ToTheEnd,
}

const HARD_PLIES: u8 = 5;

impl Opponent {
    /// Every opponent, from weakest to strongest. A release may insert an opponent anywhere, so
    /// don't rely on the indices.
    pub const ALL: &[Self] = &[
        Self::Level1,
        Self::Level2,
        Self::Level3,
        Self::Level4,
        Self::Classic,
        Self::Level5,
        Self::Level6,
        Self::Easy,
        Self::Level7,
        Self::Hard,
        Self::Level8,
        Self::Expert,
        Self::Level9,
        Self::Level10,
        Self::Perfect,
    ];

    /// The ten levels, from 1 up.
    pub(crate) const LADDER: [Self; 10] = [
        Self::Level1,
        Self::Level2,
        Self::Level3,
        Self::Level4,
        Self::Level5,
        Self::Level6,
        Self::Level7,
        Self::Level8,
        Self::Level9,
        Self::Level10,
    ];

    /// Returns the column that this opponent plays. Only Expert, Perfect and levels 9 and 10 use
    /// the solver.
    ///
    /// The seed breaks ties between columns with the same score, and seed 0 breaks them in centre
    /// order. For a level, the seed (even 0) decides which lines the level notices, and the random
    /// noise in its scores. The same position and seed always give the same column.
    pub fn choose(self, position: Position, seed: u64, solver: &mut Solver) -> Column {
        match self.choose_quickly(position, seed) {
            Ok(column) => column,
            Err(horizon) => {
                self.choose_by(&solver.complete(horizon.analysis(position)), position, seed)
            }
        }
    }

    /// Returns the column or, if this opponent needs the solver, the horizon to search to.
    pub(crate) fn choose_quickly(self, position: Position, seed: u64) -> Result<Column, Sight> {
        match self.method() {
            Method::Rules => Ok(classic::choose(position).0),
            Method::Minimax { plies } => Ok(best(
                &minimax::score_columns(position, Settings::at_depth(plies)),
                position,
                seed,
            )),
            Method::Solving(horizon) => Err(horizon),
            Method::Character(character) => match self.sight() {
                Some(horizon) => Err(horizon),
                None => Ok(character.choose(position, seed, &[])),
            },
        }
    }

    /// Chooses a column from a finished analysis, which must have used this opponent's horizon.
    pub(crate) fn choose_by(self, analysis: &Analysis, position: Position, seed: u64) -> Column {
        match self.method() {
            Method::Character(character) => character.choose(position, seed, analysis.scores()),
            Method::Solving(Sight::Plies(_)) => {
                best(&judged_as_hard(analysis, position), position, seed)
            }
            _ => best(analysis.scores(), position, seed),
        }
    }

    /// The opponent's level on the ladder, from 1 to 10, or `None` if it isn't a level.
    pub(crate) fn level(self) -> Option<u8> {
        let index = Self::LADDER.iter().position(|&level| level == self)?;
        Some(index as u8 + 1)
    }

    /// The horizon that the solver must search to, or `None` if this opponent doesn't use the
    /// solver.
    pub(crate) fn sight(self) -> Option<Sight> {
        match self.method() {
            Method::Rules | Method::Minimax { .. } => None,
            Method::Solving(horizon) => Some(horizon),
            Method::Character(character) => Some(Sight::Plies(character.solver_plies?.into())),
        }
    }

    pub(crate) const fn method(self) -> Method {
        match self {
            Self::Classic => Method::Rules,
            Self::Easy => Method::Minimax { plies: 3 },
            Self::Hard => Method::Minimax { plies: HARD_PLIES },
            Self::Expert => Method::Solving(Sight::Plies(18)),
            Self::Perfect => Method::Solving(Sight::ToTheEnd),
            Self::Level1 => Method::Character(&cast::PIP),
            Self::Level2 => Method::Character(&cast::STAX),
            Self::Level3 => Method::Character(&cast::DASH),
            Self::Level4 => Method::Character(&cast::BRICK),
            Self::Level5 => Method::Character(&cast::ECHO),
            Self::Level6 => Method::Character(&cast::ZIGGY),
            Self::Level7 => Method::Character(&cast::SPARK),
            Self::Level8 => Method::Character(&cast::MOSS),
            Self::Level9 => Method::Character(&cast::VECTOR),
            Self::Level10 => Method::Character(&cast::ZENITH),
        }
    }
}

impl Rationale {
    /// Explains a level's move. Returns `None` if the opponent isn't a level, or the column is
    /// full.
    pub fn of(opponent: Opponent, position: Position, seed: u64, played: Column) -> Option<Self> {
        let Method::Character(character) = opponent.method() else { return None };
        character.rationale(position, seed, played)
    }
}

impl Sight {
    pub(crate) fn analysis(self, position: Position) -> Analysis {
        match self {
            Self::Plies(plies) => Analysis::within(position, plies),
            Self::ToTheEnd => Analysis::of_the_best(position),
        }
    }
}

/// Each column's solver score, paired with Hard's minimax score to break ties.
fn judged_as_hard(analysis: &Analysis, position: Position) -> Vec<(Column, (Score, i32))> {
    let minimax_scores = minimax::score_columns(position, Settings::at_depth(HARD_PLIES));
    let both = analysis.scores().iter().zip(minimax_scores);
    both.map(|(&(column, solver_score), (_, minimax_score))| {
        (column, (solver_score, minimax_score))
    })
    .collect()
}

/// Picks a column with the highest score, using the seed to break ties. `scores` must not be empty.
pub(crate) fn best<S: Ord + Copy>(scores: &[(Column, S)], position: Position, seed: u64) -> Column {
    let highest = scores.iter().map(|&(_, score)| score).max();
    let is_tied = |&column: &Column| {
        scores.iter().any(|&(scored, score)| scored == column && Some(score) == highest)
    };
    let tied: Vec<_> = Column::CENTRE_ORDER.into_iter().filter(is_tied).collect();
    // The random number depends on the position, and not on a running RNG, so the same move after
    // an undo gets the same reply.
    let random = if seed == 0 { 0 } else { scramble(scramble(seed) ^ position.key()) };
    tied[(random % tied.len() as u64) as usize]
}
