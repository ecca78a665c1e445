//! The state machine of an exercise in a lesson, a drill or a practice session.

use crate::engine::{
    Color, Column, ColumnScores, Game, Outcome, course::ExerciseTask, solver::BOOK_DISCS,
};

/// An exercise that the player is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Working {
    pub start: Game,
    pub task: ExerciseTask,
    pub player: Color,
    /// The starting position plus the accepted moves.
    pub game: Game,
    pub phase: Phase,
    /// The last wrong move tried in `game`. It stays set after the move is taken back, so that the
    /// player can still read the explanation.
    pub slip: Option<Column>,
    /// The number of hints requested in the current position.
    pub hints: u8,
    pub has_slipped: bool,
    has_had_help: bool,
}

/// The state of an exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    ToMove,
    /// This move is waiting to be checked by the solver.
    Judging(Column),
    /// This move was rejected, and is still on the board.
    Wrong(Column),
    Replying,
    Done,
    /// The game ended without a win for the player.
    Failed,
}

impl Working {
    pub fn new(start: Game, task: ExerciseTask) -> Self {
        Self {
            start,
            task,
            player: start.side_to_move(),
            game: start,
            phase: Phase::ToMove,
            slip: None,
            hints: 0,
            has_slipped: false,
            has_had_help: false,
        }
    }

    /// An opening drill from the empty board. The trainer moves first if the player is Yellow.
    pub fn drill(player: Color) -> Self {
        let phase = if player == Color::Red { Phase::ToMove } else { Phase::Replying };
        Self { player, phase, ..Self::new(Game::new(), ExerciseTask::Drill) }
    }

    pub fn shown(&self) -> Game {
        match self.phase {
            Phase::Judging(column) | Phase::Wrong(column) => self.game.with_move(column),
            _ => None,
        }
        .unwrap_or(self.game)
    }

    /// A new move replaces a wrong move that is still on the board.
    pub fn is_players_turn(&self) -> bool {
        matches!(self.phase, Phase::ToMove | Phase::Wrong(_))
    }

    /// Moves in a whole game (`ExerciseTask::Beat`) aren't checked, so there the solver is needed only for
    /// the second hint.
    pub fn needs_scores(&self) -> bool {
        if let ExerciseTask::Beat(_) = self.task {
            self.hints > 1
        } else {
            self.phase != Phase::Done
        }
    }

    pub fn is_clean(&self) -> bool {
        !self.has_slipped && !self.has_had_help
    }

    pub fn play(&mut self, column: Column) {
        let Some(next) = self.game.with_move(column).filter(|_| self.is_players_turn()) else {
            return;
        };
        self.slip = None;
        match (self.task, next.outcome()) {
            (ExerciseTask::Beat(_), _) | (_, Some(Outcome::Win(_))) => self.go_on(next),
            _ => self.phase = Phase::Judging(column),
        }
    }

    /// Accepts or rejects the pending move. `scores` are the scores of [`game`](Self::game).
    pub fn judge(&mut self, scores: ColumnScores) {
        let Phase::Judging(column) = self.phase else { return };
        if self.task.correct_columns(self.game, scores).contains(&column) {
            self.go_on(self.shown());
        } else {
            (self.phase, self.slip, self.has_slipped) = (Phase::Wrong(column), Some(column), true);
        }
    }

    pub fn reply(&mut self, column: Column) {
        if let Some(next) = self.game.with_move(column).filter(|_| self.phase == Phase::Replying) {
            self.game = next;
            self.phase = if next.outcome().is_some() { Phase::Failed } else { Phase::ToMove };
        }
    }

    pub fn take_back(&mut self) {
        if let Phase::Wrong(_) = self.phase {
            self.phase = Phase::ToMove;
        }
    }

    pub fn ask_for_a_hint(&mut self) {
        if self.is_players_turn() {
            (self.phase, self.slip, self.has_had_help) = (Phase::ToMove, None, true);
            self.hints = self.hints.saturating_add(1);
        }
    }

    fn go_on(&mut self, next: Game) {
        // A drill ends before any column's score would need a position outside the book.
        let ends_a_drill = self.has_slipped || next.moves().len() + 1 >= BOOK_DISCS;
        (self.game, self.hints) = (next, 0);
        self.phase = match (self.task, next.outcome()) {
            (_, Some(Outcome::Win(_)))
            | (ExerciseTask::Stop | ExerciseTask::Keep | ExerciseTask::OneOf(_), _) => Phase::Done,
            (ExerciseTask::Drill, _) if ends_a_drill => Phase::Done,
            (_, Some(Outcome::Draw)) => Phase::Failed,
            (_, None) => Phase::Replying,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Book, Opponent, Solver};

    /// Plays both sides' moves, and returns the phase after each move.
    fn phases(start: &str, task: ExerciseTask, moves: &str) -> (Vec<Phase>, Working) {
        let mut solver = Solver::new(1 << 20).unwrap().with_book(Book::built_in());
        let mut exercise = Working::new(start.parse().unwrap(), task);
        let step = |column| {
            if exercise.phase == Phase::Replying {
                exercise.reply(column);
            } else {
                let scores = ColumnScores(solver.analyze(exercise.game.position().unwrap()));
                exercise.play(column);
                exercise.judge(scores);
            }
            exercise.phase
        };
        (moves.chars().filter_map(Column::from_digit).map(step).collect(), exercise)
    }

    #[test]
    fn any_correct_move_is_accepted_and_a_wrong_move_is_rejected() {
        use Phase::*;
        for moves in ["326", "673"] {
            let (seen, exercise) = phases("4455", ExerciseTask::Win, moves);
            assert_eq!((seen, exercise.is_clean()), (vec![Replying, ToMove, Done], true));
        }
        let (seen, exercise) = phases("445", ExerciseTask::Stop, "16");
        assert_eq!(seen, [Wrong(Column::ALL[0]), Done]);
        assert_eq!((exercise.game.to_string().as_str(), exercise.is_clean()), ("4456", false));
    }

    #[test]
    fn a_drill_ends_with_the_book_or_once_a_mistake_is_corrected() {
        let (seen, exercise) = phases("", ExerciseTask::Drill, "444443333");
        assert_eq!(seen.iter().filter(|&&phase| phase == Phase::Done).count(), 1, "{seen:?}");
        assert_eq!(exercise.phase, Phase::Done);
        assert_eq!(phases("", ExerciseTask::Drill, "14").1.phase, Phase::Done);
    }

    #[test]
    fn in_a_whole_game_no_move_is_rejected_and_a_loss_ends_it() {
        let (_, exercise) = phases("", ExerciseTask::Beat(Opponent::Expert), "14147474");
        assert_eq!((exercise.phase, exercise.has_slipped), (Phase::Failed, false));
    }
}
