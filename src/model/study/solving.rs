//! The state machine of a puzzle that is being solved.

use crate::engine::{Column, Game, Outcome, puzzle_set::Puzzle};

/// A puzzle that the player is solving.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solving {
    pub puzzle: Puzzle,
    /// The puzzle's starting position plus the correct moves so far.
    pub game: Game,
    pub stage: Stage,
    /// Each move that was not the answer, with the game in which it was tried.
    pub misses: Vec<(Game, Column)>,
    /// Whether the player has asked for the answer, which then stays visible.
    pub is_revealed: bool,
}

/// The state of a puzzle that is being solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    ToMove,
    /// The move was correct, and the defender's reply is next.
    Replying,
    /// This move was tried, and is not the answer.
    Tried(Column),
    Solved,
    /// The player asked for the answer.
    Revealed,
}

impl Solving {
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            game: puzzle.start,
            puzzle,
            stage: Stage::ToMove,
            misses: Vec::new(),
            is_revealed: false,
        }
    }

    pub fn shown(&self) -> Game {
        match self.stage {
            Stage::Tried(column) => self.game.with_move(column).unwrap_or(self.game),
            _ => self.game,
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Solved | Stage::Revealed)
    }

    /// A revealed answer can still be played through, and a new move replaces a wrong move.
    pub fn is_players_turn(&self) -> bool {
        matches!(self.stage, Stage::ToMove | Stage::Revealed | Stage::Tried(_))
    }

    pub fn can_reveal(&self) -> bool {
        matches!(self.stage, Stage::ToMove | Stage::Tried(_))
    }

    pub fn play(&mut self, column: Column) {
        let Some(next) = self.game.with_move(column).filter(|_| self.is_players_turn()) else {
            return;
        };
        let solution = self.puzzle.solution;
        (self.game, self.stage) = match next.outcome() {
            Some(Outcome::Win(_)) => (next, Stage::Solved),
            _ if next == solution => (next, Stage::Solved),
            _ if solution.starts_with(next) => (next, Stage::Replying),
            _ => (self.game, Stage::Tried(column)),
        };
        if self.stage == Stage::Tried(column) {
            self.misses.push((self.game, column));
        }
    }

    pub fn reveal(&mut self) {
        (self.stage, self.is_revealed) = (Stage::Revealed, true);
    }

    pub fn reply(&mut self) {
        if self.stage == Stage::Replying {
            self.game = self.puzzle.solution.truncated(self.game.moves().len() + 1);
            self.await_move();
        }
    }

    pub fn take_back(&mut self) {
        if let Stage::Tried(_) = self.stage {
            self.await_move();
        }
    }

    fn await_move(&mut self) {
        self.stage = if self.is_revealed { Stage::Revealed } else { Stage::ToMove };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_move_can_be_taken_back_and_any_win_solves_the_puzzle() {
        let [start, solution] = ["4455", "4455316"].map(|moves| moves.parse().unwrap());
        let mut solving =
            Solving::new(Puzzle { start, solution, difficulty: 400, themes: Vec::new() });
        let [two, three, seven] = [2, 3, 7].map(|number| Column::from_number(number).unwrap());
        solving.play(two);
        solving.play(seven);
        assert_eq!(solving.misses, [(start, two), (start, seven)]);
        assert_eq!(
            (solving.stage, solving.shown().to_string().as_str()),
            (Stage::Tried(seven), "44557")
        );
        solving.take_back();
        solving.play(three);
        solving.play(two);
        assert_eq!(solving.stage, Stage::Replying);
        let mut revealed = solving.clone();
        revealed.is_revealed = true;
        revealed.reply();
        assert_eq!(revealed.stage, Stage::Revealed);
        solving.reply();
        solving.play(two);
        assert_eq!(
            (solving.stage, solving.shown().to_string().as_str()),
            (Stage::Solved, "4455312")
        );
    }
}
