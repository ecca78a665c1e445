//! Checks that an exercise is solvable and needs the idea that it teaches, and that a claim is
//! true. Only tests use this.

use super::{
    Claim,
    ExerciseTask::{self, Beat, FindMove, PlayOut, Win},
};
use crate::engine::{
    Column, ColumnScores, Forecast, Game, Score,
    coach::{
        explanation::Explanation, idea::Idea, judgement::Judgement, plan::Plan, target::Target,
        verdict::NEAR_MOVES,
    },
};

/// An exercise, with the solver's score for each column.
pub struct ScoredExercise {
    pub task: ExerciseTask,
    /// Whether the exercise is a `stop`, whose idea is the opponent's.
    pub is_defence: bool,
    pub game: Game,
    pub scores: ColumnScores,
}

impl ScoredExercise {
    pub fn correct_columns(&self) -> Vec<Column> {
        self.task.accepted_moves(self.game, self.scores).map(|played| played.column).collect()
    }

    pub fn wrong_columns(&self) -> Vec<Column> {
        let correct = self.correct_columns();
        let open = self.scores.iter().map(|(column, _)| column);
        open.filter(|column| !correct.contains(column)).collect()
    }

    fn moves_to_lose(&self, column: Column) -> Option<usize> {
        Judgement::new(self.game, column, self.scores)?.moves_to_lose()
    }

    /// How many moves ahead the player has to see.
    pub fn depth(&self) -> usize {
        match Forecast::from_score(self.game.position().unwrap(), self.scores.best().unwrap()) {
            Forecast::Win { moves, .. } if !self.is_defence => moves,
            _ => self
                .wrong_columns()
                .into_iter()
                .filter_map(|column| self.moves_to_lose(column))
                .max()
                .unwrap_or(0),
        }
    }

    /// The idea that each correct move wins by, or `None` where the coach has no immediate picture.
    pub fn ideas_that_win(&self) -> Vec<Option<Idea>> {
        let idea = |column| Idea::from_explanation(&Explanation::for_move(self.game, column)?);
        self.correct_columns().into_iter().map(idea).collect()
    }

    /// The idea that each wrong move loses to, or `None` where the coach has no immediate picture.
    pub fn ideas_that_punish(&self) -> Vec<Option<Idea>> {
        let idea = |column| {
            Idea::from_explanation(&Explanation::for_side_to_move(self.game.with_move(column)?)?)
        };
        self.wrong_columns().into_iter().map(idea).collect()
    }

    /// The reason that the exercise doesn't suit a lesson on these ideas, or `None` if it does.
    pub fn problem(&self, ideas: &[&str]) -> Option<&'static str> {
        let is_taught = |idea: &Option<Idea>| idea.is_some_and(|idea| ideas.contains(&idea.name()));
        let (wins, punishments) = (self.ideas_that_win(), self.ideas_that_punish());
        let best = self.scores.best().unwrap();
        let loses_soon =
            |column| self.moves_to_lose(column).is_some_and(|moves| moves <= 2 * NEAR_MOVES);
        let needs_the_idea = match self.task {
            _ if self.is_defence => punishments.iter().all(is_taught),
            PlayOut => wins.iter().all(is_taught) || punishments.iter().any(is_taught),
            _ => wins.iter().all(is_taught),
        };
        Some(match self.task {
            Win | PlayOut | Beat(_) if best <= Score::DRAW => "it is not won",
            Win if self.depth() > NEAR_MOVES => "a slower win would be accepted",
            FindMove if self.correct_columns().into_iter().any(loses_soon) => {
                "an answer soon loses too"
            }
            FindMove if best < Score::DRAW && !self.is_defence => "there is nothing to keep",
            Beat(_) => return None,
            _ if punishments.is_empty() => "every move does the job",
            _ if !ideas.is_empty() && !needs_the_idea => "it can be done without the idea",
            _ => return None,
        })
    }
}

/// Whether `claim` is true of this move. `previous` is the judgement of the move before it.
pub fn holds(claim: Claim, played: Judgement, previous: Option<Judgement>) -> bool {
    let (before, after, mover) = (played.before.board(), played.after.board(), played.mover());
    let lands_in = |side, four, discs: std::ops::RangeInclusive<u32>| {
        let target = Target { side, four };
        target.contains(played.cell)
            && target.is_open(before)
            && discs.contains(&target.discs(before))
    };
    match claim {
        Claim::Open(target) => target.is_open(before) && target.discs(after) > 0,
        Claim::Builds(four) => lands_in(mover, four, 0..=1),
        Claim::Threat(four) => lands_in(mover, four, 2..=2),
        Claim::Blocks(four) => lands_in(!mover, four, 2..=3),
        Claim::OnlyMove => FindMove.accepted_moves(played.before, played.scores).eq([played]),
        Claim::OnTop => played.before.moves().last() == Some(&played.column),
        Claim::Plan => Plan::find(played.after).is_some(),
        Claim::AfterSlip => previous.is_some_and(|previous| !previous.grade.keeps_outcome()),
    }
}
