//! Checks that an exercise is solvable and needs the idea that it teaches. Only tests use this.

use super::{
    ExerciseTask::{self, Beat, Keep, PlayOut, Stop, Win},
    task::NEAR_LOSS_MOVES,
};
use crate::engine::{
    Column, ColumnScores, Forecast, Game, Score,
    coach::{danger::moves_to_lose, explanation::Explanation, idea::Idea},
};

/// An exercise, with the solver's score for each column.
pub struct ScoredExercise {
    pub task: ExerciseTask,
    pub game: Game,
    pub scores: ColumnScores,
}

impl ScoredExercise {
    pub fn correct_columns(&self) -> Vec<Column> {
        self.task.correct_columns(self.game, self.scores)
    }

    pub fn wrong_columns(&self) -> Vec<Column> {
        let correct = self.correct_columns();
        let open = self.scores.iter().map(|(column, _)| column);
        open.filter(|column| !correct.contains(column)).collect()
    }

    /// How many moves ahead the player has to see.
    pub fn depth(&self) -> usize {
        let loss = |column| moves_to_lose(self.game, self.scores.get(column)?);
        let forecast =
            Forecast::from_score(self.game.position().unwrap(), self.scores.best().unwrap());
        match (self.task, forecast) {
            (Stop, _) | (_, Forecast::Draw) => {
                self.wrong_columns().into_iter().filter_map(loss).max().unwrap_or(0)
            }
            (_, Forecast::Win { moves, .. }) => moves,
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
        let loses_soon = |column| {
            moves_to_lose(self.game, self.scores.get(column).unwrap())
                .is_some_and(|moves| moves <= 2 * NEAR_LOSS_MOVES)
        };
        let needs_the_idea = match self.task {
            Stop => punishments.iter().all(is_taught),
            PlayOut => wins.iter().all(is_taught) || punishments.iter().any(is_taught),
            _ => wins.iter().all(is_taught),
        };
        Some(match self.task {
            _ if wins.is_empty() => "no move does the job",
            Stop if self.correct_columns().into_iter().any(loses_soon) => {
                "an answer soon loses too"
            }
            Keep if best < Score::DRAW => "there is nothing to keep",
            Win | PlayOut | Beat(_) if best <= Score::DRAW => "it is not won",
            Beat(_) => return None,
            _ if punishments.is_empty() => "every move does the job",
            _ if !ideas.is_empty() && !needs_the_idea => "it can be done without the idea",
            _ => return None,
        })
    }
}
