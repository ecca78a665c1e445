//! The built-in computer opponents, and how each one chooses a move.

use Opponent::*;

use super::{
    Column, Position, Score, Solver, classic,
    ladder::{Character, Rationale, levels},
    minimax::{self, MinimaxSettings},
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
pub(crate) enum Algorithm {
    Rules,
    Minimax { plies: u8 },
    Solver(Horizon),
    Character(&'static Character),
}

/// The search horizon of an opponent that uses the solver: how far ahead it finds wins and losses.
#[derive(Clone, Copy)]
pub(crate) enum Horizon {
    Plies(i32),
    Unlimited,
}

const HARD_PLIES: u8 = 5;

impl Opponent {
    /// Every opponent, from weakest to strongest. A release may insert an opponent anywhere, so
    /// don't rely on the indices.
    pub const ALL: &[Self] = &[
        Level1, Level2, Level3, Level4, Classic, Level5, Level6, Easy, Level7, Hard, Level8,
        Expert, Level9, Level10, Perfect,
    ];

    /// The ten levels, from 1 up.
    pub(crate) const LADDER: [Self; 10] =
        [Level1, Level2, Level3, Level4, Level5, Level6, Level7, Level8, Level9, Level10];

    /// The ladder from bottom to top: the ten levels, and then Perfect.
    pub(crate) fn ladder() -> impl DoubleEndedIterator<Item = Self> {
        Self::LADDER.into_iter().chain([Perfect])
    }

    /// The opponents that aren't on the ladder, from weakest to strongest.
    pub(crate) const CLASSICS: [Self; 4] = [Classic, Easy, Hard, Expert];

    /// Returns the column that this opponent plays. Only Expert, Perfect and levels 9 and 10 use
    /// the solver.
    ///
    /// The seed breaks ties between columns with the same score, and seed 0 breaks them in centre
    /// order. For a level, the seed (even 0) decides which lines the level notices, and the random
    /// noise in its scores. The same position and seed always give the same column.
    ///
    /// ```
    /// # use fourfall::engine::{Column, Game, Opponent, Solver};
    /// let mut solver = Solver::new(Solver::DEFAULT_TABLE)?;
    /// let column = Opponent::Classic.choose(Game::new().position()?, 0, &mut solver);
    /// assert_eq!(column, Column::CENTRE);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn choose(self, position: Position, seed: u64, solver: &mut Solver) -> Column {
        self.choose_without_solver(position, seed).unwrap_or_else(|horizon| {
            let analysis = solver.finish_analysis(horizon.analysis(position));
            self.choose_from_analysis(&analysis, position, seed)
        })
    }

    /// Returns the column or, if this opponent needs the solver, the horizon to search to.
    pub(crate) fn choose_without_solver(
        self,
        position: Position,
        seed: u64,
    ) -> Result<Column, Horizon> {
        match self.algorithm() {
            Algorithm::Rules => Ok(classic::choose(position).0),
            Algorithm::Minimax { plies } => {
                Ok(pick_best(&minimax_scores(position, plies), position, seed))
            }
            Algorithm::Solver(horizon) => Err(horizon),
            Algorithm::Character(character) => match self.solver_horizon() {
                Some(horizon) => Err(horizon),
                None => Ok(character.choose(position, seed, &[])),
            },
        }
    }

    /// Chooses a column from a finished analysis, which must have used this opponent's horizon.
    pub(crate) fn choose_from_analysis(
        self,
        analysis: &Analysis,
        position: Position,
        seed: u64,
    ) -> Column {
        match self.algorithm() {
            Algorithm::Character(character) => character.choose(position, seed, analysis.scores()),
            Algorithm::Solver(Horizon::Plies(_)) => {
                pick_best(&scores_with_tiebreak(analysis, position), position, seed)
            }
            _ => pick_best(analysis.scores(), position, seed),
        }
    }

    /// The opponent's level on the ladder, from 1 to 10, or `None` if it isn't a level.
    pub(crate) fn level(self) -> Option<u8> {
        let index = Self::LADDER.iter().position(|&level| level == self)?;
        Some(index as u8 + 1)
    }

    /// The horizon that the solver must search to, or `None` if this opponent doesn't use the
    /// solver.
    pub(crate) fn solver_horizon(self) -> Option<Horizon> {
        match self.algorithm() {
            Algorithm::Rules | Algorithm::Minimax { .. } => None,
            Algorithm::Solver(horizon) => Some(horizon),
            Algorithm::Character(character) => Some(Horizon::Plies(character.solver_plies?.into())),
        }
    }

    pub(crate) const fn algorithm(self) -> Algorithm {
        match self {
            Classic => Algorithm::Rules,
            Easy => Algorithm::Minimax { plies: 3 },
            Hard => Algorithm::Minimax { plies: HARD_PLIES },
            Expert => Algorithm::Solver(Horizon::Plies(18)),
            Perfect => Algorithm::Solver(Horizon::Unlimited),
            Level1 => Algorithm::Character(&levels::PIP),
            Level2 => Algorithm::Character(&levels::STAX),
            Level3 => Algorithm::Character(&levels::DASH),
            Level4 => Algorithm::Character(&levels::BRICK),
            Level5 => Algorithm::Character(&levels::ECHO),
            Level6 => Algorithm::Character(&levels::ZIGGY),
            Level7 => Algorithm::Character(&levels::SPARK),
            Level8 => Algorithm::Character(&levels::MOSS),
            Level9 => Algorithm::Character(&levels::VECTOR),
            Level10 => Algorithm::Character(&levels::ZENITH),
        }
    }
}

impl Rationale {
    /// Explains a level's move. Returns `None` if the opponent isn't a level, or the column is
    /// full.
    pub fn for_move(
        opponent: Opponent,
        position: Position,
        seed: u64,
        played: Column,
    ) -> Option<Self> {
        let Algorithm::Character(character) = opponent.algorithm() else { return None };
        character.rationale(position, seed, played)
    }
}

impl Horizon {
    pub(crate) fn analysis(self, position: Position) -> Analysis {
        match self {
            Self::Plies(plies) => Analysis::within_plies(position, plies),
            Self::Unlimited => Analysis::best_only(position),
        }
    }
}

fn minimax_scores(position: Position, plies: u8) -> Vec<(Column, i32)> {
    minimax::score_columns(position, MinimaxSettings::at_depth(plies))
}

/// Each column's solver score, paired with Hard's minimax score to break ties.
fn scores_with_tiebreak(analysis: &Analysis, position: Position) -> Vec<(Column, (Score, i32))> {
    let both = analysis.scores().iter().zip(minimax_scores(position, HARD_PLIES));
    both.map(|(&(column, score), (_, tiebreak))| (column, (score, tiebreak))).collect()
}

/// Picks a column with the highest score, using the seed to break ties. `scores` must not be empty.
pub(crate) fn pick_best<S: Ord + Copy>(
    scores: &[(Column, S)],
    position: Position,
    seed: u64,
) -> Column {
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
