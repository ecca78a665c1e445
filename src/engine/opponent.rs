use super::{
    Column, Position, Solver, classic,
    minimax::{self, Settings},
    random::scramble,
    solver::Analysis,
};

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
    /// Sees every forced win and loss within eighteen plies, and beyond that judges as Hard does.
    Expert,
    /// Always plays a column of the best score: the quickest win, or the longest defence.
    Perfect,
}

#[derive(Clone, Copy)]
pub(crate) enum Method {
    Rules,
    Minimax { plies: u8 },
    Solving(Sight),
}

/// How far an opponent that uses the solver can see.
#[derive(Clone, Copy)]
pub(crate) enum Sight {
    Plies(i32),
    ToTheEnd,
}

const HARD_PLIES: u8 = 5;

impl Opponent {
    /// Every opponent, from the weakest up.
    pub const ALL: &[Self] = &[Self::Classic, Self::Easy, Self::Hard, Self::Expert, Self::Perfect];

    /// The column that this opponent plays. Only Expert and Perfect use the solver.
    ///
    /// The seed decides between columns that score the same, and seed 0 takes
    /// them in centre order. The same position and seed always give the same column.
    pub fn choose(self, position: Position, seed: u64, solver: &mut Solver) -> Column {
        match self.choose_quickly(position, seed) {
            Ok(column) => column,
            Err(sight) => {
                choose_by(sight, &solver.complete(sight.analysis(position)), position, seed)
            }
        }
    }

    /// The column, or if it takes the solver to find it, how far the solver must see.
    pub(crate) fn choose_quickly(self, position: Position, seed: u64) -> Result<Column, Sight> {
        match self.method() {
            Method::Rules => Ok(classic::choose(position).0),
            Method::Minimax { plies } => Ok(best(
                &minimax::score_columns(position, Settings::at_depth(plies)),
                position,
                seed,
            )),
            Method::Solving(sight) => Err(sight),
        }
    }

    pub(crate) const fn method(self) -> Method {
        match self {
            Self::Classic => Method::Rules,
            Self::Easy => Method::Minimax { plies: 3 },
            Self::Hard => Method::Minimax { plies: HARD_PLIES },
            Self::Expert => Method::Solving(Sight::Plies(18)),
            Self::Perfect => Method::Solving(Sight::ToTheEnd),
        }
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

/// The choice that follows from a finished analysis.
pub(crate) fn choose_by(
    sight: Sight,
    analysis: &Analysis,
    position: Position,
    seed: u64,
) -> Column {
    match sight {
        Sight::ToTheEnd => best(analysis.scores(), position, seed),
        Sight::Plies(_) => {
            let judged = analysis
                .scores()
                .iter()
                .zip(minimax::score_columns(position, Settings::at_depth(HARD_PLIES)));
            best(
                &judged
                    .map(|(&(column, seen), (_, guessed))| (column, (seen, guessed)))
                    .collect::<Vec<_>>(),
                position,
                seed,
            )
        }
    }
}

/// A column of the highest score. `scores` is not empty.
pub(crate) fn best<S: Ord + Copy>(scores: &[(Column, S)], position: Position, seed: u64) -> Column {
    let highest = scores.iter().map(|&(_, score)| score).max();
    let is_tied = |&column: &Column| {
        scores.iter().any(|&(other, score)| other == column && Some(score) == highest)
    };
    let tied: Vec<_> = Column::CENTRE_ORDER.into_iter().filter(is_tied).collect();
    // Drawing from the position, not from a running sequence, is what lets
    // undo and the same move bring the same reply.
    let draw = if seed == 0 { 0 } else { scramble(scramble(seed) ^ position.key()) };
    tied[(draw % tied.len() as u64) as usize]
}
