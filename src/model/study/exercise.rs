//! The state machine of every exercise: a puzzle, lesson step, drill, practice card or model game.

use crate::engine::{
    Color, Column, ColumnScores, Game, Outcome, coach::judgement::Judgement, course::ExerciseTask,
    puzzle_set::Puzzle, solver::BOOK_DISCS,
};

/// An exercise that the player is doing. Its [`ExerciseTask`] says which moves are correct: either
/// a stored solution judges them at once, or the solver does, through [`judge`](Self::judge).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub start: Game,
    pub task: ExerciseTask,
    pub player: Color,
    /// The starting position plus the accepted moves.
    pub game: Game,
    pub phase: Phase,
    /// The last wrong move tried in `game`. It stays set after the move is taken back, so that the
    /// player can still read the explanation.
    pub last_mistake: Option<Column>,
    /// The solver's judgement of the player's latest move, whether it was accepted or not.
    pub judgement: Option<Judgement>,
    /// The number of accepted moves that needed no second try and no hint.
    pub clean_moves: usize,
    /// The number of hints requested in the current position.
    pub hints: u8,
    pub has_made_mistake: bool,
    has_had_help: bool,
    /// Whether the player has made a wrong move in the current position.
    has_missed_here: bool,
    /// Whether the player has asked for the solution, which then stays visible.
    pub is_revealed: bool,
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

impl Exercise {
    pub fn new(start: Game, task: ExerciseTask) -> Self {
        Self {
            start,
            task,
            player: start.side_to_move(),
            game: start,
            phase: Phase::ToMove,
            last_mistake: None,
            judgement: None,
            clean_moves: 0,
            hints: 0,
            has_made_mistake: false,
            has_had_help: false,
            has_missed_here: false,
            is_revealed: false,
        }
    }

    pub fn puzzle(puzzle: &Puzzle) -> Self {
        Self::new(puzzle.start, ExerciseTask::Follow(puzzle.solution))
    }

    /// An exercise from the empty board. The opponent moves first if the player is Yellow.
    pub fn from_start(player: Color, task: ExerciseTask) -> Self {
        let phase = if player == Color::Red { Phase::ToMove } else { Phase::Replying };
        Self { player, phase, ..Self::new(Game::new(), task) }
    }

    /// The exercise, continued from `game`. That counts as help unless no move has been played,
    /// because nothing says how those moves were found.
    pub fn resumed_at(self, game: Game) -> Self {
        let phase =
            if game.side_to_move() == self.player { Phase::ToMove } else { Phase::Replying };
        Self { game, phase, has_had_help: game != self.start, ..self }
    }

    /// The exercise after both sides have played the moves that lead to `game`.
    pub fn replayed_to(mut self, game: Game) -> Self {
        let moves = game.moves().get(self.game.moves().len()..).unwrap_or_default();
        for &column in moves {
            match (self.phase, self.task.scripted_move(self.game)) {
                (Phase::ToMove, _) => self.play(column),
                (Phase::Replying, Some(reply)) if reply == column => self.reply(column),
                _ => break,
            }
        }
        self
    }

    /// The game to draw, including a move that is being judged or was rejected.
    pub fn shown(&self) -> Game {
        let (Phase::Judging(column) | Phase::Wrong(column)) = self.phase else { return self.game };
        self.game.with_move(column).unwrap_or(self.game)
    }

    /// A new move replaces a wrong move that is still on the board.
    pub fn is_players_turn(&self) -> bool {
        matches!(self.phase, Phase::ToMove | Phase::Wrong(_))
    }

    /// Moves in a whole game (`ExerciseTask::Beat`) aren't checked, so there the solver is needed
    /// only for the second hint.
    pub fn needs_scores(&self) -> bool {
        match self.task {
            ExerciseTask::Beat(_) => self.hints > 1,
            _ => self.phase != Phase::Done,
        }
    }

    pub fn is_clean(&self) -> bool {
        !self.has_made_mistake && !self.has_had_help
    }

    /// Whether the solution has been revealed, and is waiting for the player to play through it.
    pub fn shows_solution(&self) -> bool {
        self.is_revealed && self.phase == Phase::ToMove
    }

    pub fn can_reveal(&self) -> bool {
        self.is_players_turn() && !self.shows_solution()
    }

    pub fn wrong_move(&self) -> Option<Column> {
        if let Phase::Wrong(column) = self.phase { Some(column) } else { None }
    }

    /// The game and the task, while it is the opponent's turn.
    pub fn pending_reply(&self) -> Option<(Game, ExerciseTask)> {
        (self.phase == Phase::Replying).then_some((self.game, self.task))
    }

    pub fn play(&mut self, column: Column) {
        let Some(next) = self.game.with_move(column).filter(|_| self.is_players_turn()) else {
            return;
        };
        (self.last_mistake, self.judgement) = (None, None);
        match (self.task, next.outcome()) {
            (ExerciseTask::Beat(_), _) | (_, Some(Outcome::Win(_))) => self.accept(next),
            (ExerciseTask::Follow(solution), _) if solution.starts_with(next) => self.accept(next),
            (ExerciseTask::Follow(_), _) => self.reject(column),
            _ => self.phase = Phase::Judging(column),
        }
    }

    /// Accepts or rejects the pending move. `scores` are the scores of [`game`](Self::game).
    pub fn judge(&mut self, scores: ColumnScores) {
        let Phase::Judging(column) = self.phase else { return };
        self.judgement = Judgement::new(self.game, column, scores);
        match self.judgement.filter(|&played| self.task.accepts(played)) {
            Some(played) => {
                let scripted = self.task.scripted_move(self.game);
                self.accept(
                    scripted.and_then(|column| self.game.with_move(column)).unwrap_or(played.after),
                );
            }
            None => self.reject(column),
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

    pub fn request_hint(&mut self) {
        if self.is_players_turn() {
            (self.phase, self.last_mistake, self.has_had_help) = (Phase::ToMove, None, true);
            self.hints = self.hints.saturating_add(1);
        }
    }

    pub fn reveal(&mut self) {
        if self.can_reveal() {
            (self.phase, self.is_revealed, self.has_had_help) = (Phase::ToMove, true, true);
        }
    }

    /// Whether a wrong move is on the board, and stays there until the player takes it back.
    pub fn waits_for_take_back(&self) -> bool {
        self.task == ExerciseTask::BeatPerfect && self.wrong_move().is_some()
    }

    fn reject(&mut self, column: Column) {
        self.phase = Phase::Wrong(column);
        (self.last_mistake, self.has_made_mistake, self.has_missed_here) =
            (Some(column), true, true);
    }

    fn accept(&mut self, next: Game) {
        // A drill ends before any column's score would need a position outside the book.
        let ends_a_drill = self.has_made_mistake || next.moves().len() + 1 >= BOOK_DISCS;
        self.clean_moves += usize::from(self.hints == 0 && !self.has_missed_here);
        (self.game, self.hints, self.has_missed_here) = (next, 0, false);
        self.phase = match (self.task, next.outcome()) {
            (_, Some(Outcome::Win(_))) | (ExerciseTask::FindMove, _) => Phase::Done,
            (ExerciseTask::Follow(solution), _) if next == solution => Phase::Done,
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
    fn phases(start: &str, task: ExerciseTask, moves: &str) -> (Vec<Phase>, Exercise) {
        let mut solver = Solver::new(1 << 20).unwrap().with_book(Book::built_in());
        let mut exercise = Exercise::new(start.parse().unwrap(), task);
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
        let (seen, exercise) = phases("445", ExerciseTask::FindMove, "16");
        assert_eq!(seen, [Wrong(Column::ALL[0]), Done]);
        assert_eq!((exercise.game.to_string().as_str(), exercise.is_clean()), ("4456", false));
    }

    #[test]
    fn a_move_that_stops_a_tactic_but_throws_away_the_win_is_rejected() {
        let (seen, _) = phases("74432446555623", ExerciseTask::FindMove, "1");
        assert_eq!(seen, [Phase::Wrong(Column::ALL[0])]);
    }

    #[test]
    fn a_good_guess_is_replaced_by_the_model_games_move() {
        let model = "444554455521212216333".parse().unwrap();
        let (seen, exercise) = phases("4445", ExerciseTask::Guess(model), "34");
        assert_eq!(seen, [Phase::Wrong(Column::ALL[2]), Phase::Replying]);
        assert_eq!((exercise.game.to_string().as_str(), exercise.clean_moves), ("44455", 0));
        assert_eq!(exercise.judgement.unwrap().column, Column::CENTRE);
    }

    #[test]
    fn a_resumed_game_counts_as_helped() {
        let fresh = Exercise::from_start(Color::Red, ExerciseTask::BeatPerfect);
        assert!(fresh.resumed_at(Game::new()).is_clean());
        let resumed = fresh.resumed_at("444".parse().unwrap());
        assert_eq!((resumed.is_clean(), resumed.phase), (false, Phase::Replying));
    }

    #[test]
    fn a_puzzle_follows_its_solution_and_any_win_solves_it() {
        let [start, solution] = ["4455", "4455316"].map(|moves| moves.parse().unwrap());
        let mut exercise = Exercise::new(start, ExerciseTask::Follow(solution));
        let [one, two, three, .., seven] = Column::ALL;
        let state = |exercise: Exercise| (exercise.phase, exercise.shown().to_string());
        exercise.play(two);
        assert_eq!((exercise.game, exercise.wrong_move()), (start, Some(two)));
        exercise.play(seven);
        assert_eq!(state(exercise), (Phase::Wrong(seven), "44557".into()));
        exercise.take_back();
        exercise.play(three);
        exercise.play(two);
        assert_eq!(state(exercise), (Phase::Replying, "44553".into()));
        exercise.reply(one);
        exercise.play(two);
        assert_eq!(state(exercise), (Phase::Done, "4455312".into()));
    }

    #[test]
    fn a_revealed_solution_stays_visible_while_it_is_played_through() {
        let [start, solution] = ["4455", "4455316"].map(|moves| moves.parse().unwrap());
        let mut exercise = Exercise::new(start, ExerciseTask::Follow(solution));
        let [one, two, three, ..] = Column::ALL;
        exercise.play(two);
        exercise.reveal();
        assert!(exercise.shows_solution() && !exercise.can_reveal() && !exercise.is_clean());
        exercise.play(three);
        assert!(!exercise.shows_solution());
        exercise.reply(one);
        assert!(exercise.shows_solution());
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
        assert_eq!((exercise.phase, exercise.has_made_mistake), (Phase::Failed, false));
    }
}
