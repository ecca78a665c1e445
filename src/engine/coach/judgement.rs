//! Reviews a game by grading each move against the solver's scores.

use super::{
    error_fact::ErrorFact,
    explanation::Explanation,
    grade::Grade,
    hint::recommended_column,
    oracle::{Oracle, run_now},
    threat_run::ThreatRun,
    verdict::{NEAR_MOVES, Verdict},
};
use crate::engine::{
    Cell, Color, Column, ColumnScores, Forecast, Game, Position, Score, Solver, solver::BestLine,
};

/// A person isn't expected to see a forced win that takes more moves than this.
const MAX_VISIBLE_MOVES: usize = 6;
/// Within this many plies, an error that is punished much later counts as opening theory, which a
/// player can't be expected to work out.
const OPENING_PLIES: usize = 8;

/// The review of one move: its score, its grade and, for an error, the fact behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judgement {
    pub before: Game,
    pub after: Game,
    pub column: Column,
    /// The cell where the disc landed.
    pub cell: Cell,
    /// Every column's score before the move.
    pub scores: ColumnScores,
    pub score: Score,
    pub best_score: Score,
    pub grade: Grade,
    /// `None` if the move isn't an error, or if its fact still needs a best line (see
    /// [`pending_line_start`](Self::pending_line_start)).
    pub fact: Option<ErrorFact>,
    position: Position,
}

impl Judgement {
    /// `scores` is for the position before the move. Returns `None` if the move is illegal.
    pub fn new(before: Game, column: Column, scores: ColumnScores) -> Option<Self> {
        let (position, after) = (before.position().ok()?, before.with_move(column)?);
        let (score, best_score) = (scores.get(column)?, scores.best()?);
        let grade = Grade::from_scores(score, best_score);
        let fact = match grade {
            Grade::Best => None,
            Grade::Inaccuracy => ErrorFact::immediate(position, column),
            Grade::Mistake | Grade::Blunder => ErrorFact::immediate(position, column)
                .or_else(|| ErrorFact::double_threat(position, column)),
        };
        let cell = before.board().landing(column)?;
        Some(Self { before, after, column, cell, scores, score, best_score, grade, fact, position })
    }

    /// The judgement of each legal move in `game`, in centre order.
    pub fn for_each_move(game: Game, scores: ColumnScores) -> impl Iterator<Item = Self> {
        Column::CENTRE_ORDER.into_iter().filter_map(move |column| Self::new(game, column, scores))
    }

    /// The judgement of another move in the same position.
    pub fn with_column(&self, column: Column) -> Option<Self> {
        Self::new(self.before, column, self.scores)
    }

    pub fn verdict(&self) -> Verdict {
        Verdict::new(self.position, self.score, self.best_score)
    }

    /// The judgement of the move that the coach recommends in the same position.
    pub fn recommended(&self) -> Option<Self> {
        self.with_column(recommended_column(self.before, self.scores)?)
    }

    /// The move to compare this one with. A bad move is compared with the recommended move. A good
    /// move is compared with the most tempting bad move: the most central that doesn't lose soon.
    pub fn contrast(&self) -> Option<Self> {
        if !self.verdict().is_good() {
            return self.recommended();
        }
        let moves = Self::for_each_move(self.before, self.scores);
        moves.filter(|other| !other.verdict().is_good()).min_by_key(Self::loses_soon)
    }

    /// For an error with no simple fact, the game whose best line will explain the error.
    pub fn pending_line_start(&self) -> Option<Game> {
        self.game_to_explain().filter(|_| self.fact.is_none())
    }

    /// For a move that changed the outcome, the game that shows the win: before the move for a
    /// missed win, or after it for an allowed loss.
    pub fn game_to_explain(&self) -> Option<Game> {
        match self.grade {
            Grade::Best | Grade::Inaccuracy => None,
            Grade::Mistake => Some(self.before),
            Grade::Blunder => Some(self.after),
        }
    }

    /// Sets the fact, given the best line from [`pending_line_start`](Self::pending_line_start).
    #[must_use]
    pub fn with_best_line(self, line: Game) -> Self {
        let fact = match self.grade {
            Grade::Mistake => ErrorFact::MissedForcedWin { line },
            _ => ErrorFact::ForcedLoss { line },
        };
        Self { fact: Some(fact), ..self }
    }

    /// The move's ply: its place among both sides' moves, counting from 1.
    pub fn ply(&self) -> usize {
        self.before.moves().len() + 1
    }

    pub fn mover(&self) -> Color {
        self.position.to_move()
    }

    /// The result with best play after the move.
    pub fn forecast(&self) -> Forecast {
        match Forecast::from_score(self.position, self.score) {
            Forecast::Win { winner, moves } if winner == self.mover() => {
                Forecast::Win { winner, moves: moves - 1 }
            }
            other => other,
        }
    }

    /// The result with best play before the move.
    pub fn best_forecast(&self) -> Forecast {
        Forecast::from_score(self.position, self.best_score)
    }

    /// The number of moves in the mover's quickest win before this move, if it had a win.
    pub fn quickest_win(&self) -> Option<usize> {
        self.best_forecast().moves_to_win(self.mover())
    }

    /// The number of moves that the opponent needs to win, if this move loses.
    pub fn moves_to_lose(&self) -> Option<usize> {
        self.forecast().moves_to_win(!self.mover())
    }

    /// Whether the move loses within [`NEAR_MOVES`].
    pub fn loses_soon(&self) -> bool {
        self.moves_to_lose().is_some_and(|moves| moves <= NEAR_MOVES)
    }

    /// Whether the coach explains this move by the quick win that it passed up. Unlike
    /// [`overlooks_visible_win`](Self::overlooks_visible_win), this counts one wasted move too.
    pub fn misses_a_quick_win(&self) -> bool {
        self.overlooks_visible_win() || self.verdict() == Verdict::MissesQuickWin
    }

    /// Whether the mover passed up a win that a person could see: a win within three moves, or a
    /// run of threats within four. A win that is only one move slower, or is another such run,
    /// doesn't count unless there was an immediate win.
    pub fn overlooks_visible_win(&self) -> bool {
        let is_short_run = |column| {
            ThreatRun::beginning_with(self.before, column)
                .is_some_and(|run| run.moves() <= NEAR_MOVES)
        };
        let is_nearly_as_quick = || {
            self.grade.keeps_outcome() && self.best_score.get() - self.score.get() == 1
                || is_short_run(self.column)
        };
        match self.quickest_win().filter(|_| self.score < self.best_score) {
            Some(1) => true,
            Some(2 | 3) => !is_nearly_as_quick(),
            Some(NEAR_MOVES) => !is_nearly_as_quick() && Column::ALL.into_iter().any(is_short_run),
            _ => false,
        }
    }

    /// Whether the move is an early error with no consequence that a person could see.
    pub fn is_opening_theory(&self) -> bool {
        let is_far = |moves: Option<usize>| moves.is_none_or(|moves| moves > MAX_VISIBLE_MOVES);
        self.ply() <= OPENING_PLIES
            && !self.verdict().is_good()
            && is_far(self.quickest_win())
            && is_far(self.moves_to_lose())
            && Explanation::for_side_to_move(self.after).is_none()
    }

    /// Whether the move has an [`ErrorFact`], or will have one once its best line is found.
    pub fn is_error(&self) -> bool {
        self.fact.is_some() || !self.grade.keeps_outcome()
    }

    /// Whether the move changed the outcome further ahead than a person can be expected to see.
    pub fn is_deep(&self) -> bool {
        let is_far = |score| match Forecast::from_score(self.position, score) {
            Forecast::Win { moves, .. } => moves > MAX_VISIBLE_MOVES,
            Forecast::Draw => true,
        };
        !self.grade.keeps_outcome() && is_far(self.score) && is_far(self.best_score)
    }
}

/// Judges each move of `game` that isn't in `known`, after the first `skip`, and returns the whole
/// review. `on_progress` gets the judgements so far, in move order.
pub async fn judge_game<O: Oracle>(
    oracle: &mut O,
    (game, skip): (Game, usize),
    mut known: Vec<Judgement>,
    on_progress: impl Fn(&[Judgement]),
) -> Result<Vec<Judgement>, O::Error> {
    // Go backwards, because table entries for later positions speed up the earlier searches.
    for (played, &column) in game.moves().iter().enumerate().skip(skip).rev() {
        let Err(index) = known.binary_search_by_key(&(played + 1), Judgement::ply) else {
            continue;
        };
        let before = game.truncated(played);
        known.splice(index..index, Judgement::new(before, column, oracle.scores(before).await?));
        on_progress(&known);
    }
    Ok(known)
}

impl Solver {
    /// Judges every move of a game after the first `skip`, and finds the best line for each error
    /// that needs one.
    pub(crate) fn review(&mut self, game: Game, skip: usize) -> Vec<Judgement> {
        let review = run_now(judge_game(self, (game, skip), Vec::new(), |_| {}));
        let add_line = |judgement: Judgement| match judgement.pending_line_start() {
            Some(start) => judgement.with_best_line(BestLine::new(start).finish(self)),
            None => judgement,
        };
        review.into_iter().map(add_line).collect()
    }
}
