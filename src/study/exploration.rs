use crate::engine::{Column, Game};

/// A game on the analysis board, and the line that is being followed: its own, or another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exploration {
    game: Game,
    /// The game's first moves that nobody played. They cannot be stepped through, and are not graded.
    set_up: usize,
    line: Game,
    cursor: usize,
    /// Whether the game is being entered here, by hand. One that was brought in is left as it was played.
    is_open_ended: bool,
}

impl Exploration {
    /// At `shown`, which may have left the game's own line.
    pub fn new(game: Game, set_up: usize, shown: Game) -> Self {
        let shared =
            game.moves().iter().zip(shown.moves()).take_while(|(one, other)| one == other).count();
        let set_up = set_up.min(shared);
        let is_open_ended = game.moves().len() == set_up;
        let mut exploration = Self { game, set_up, line: game, cursor: 0, is_open_ended };
        exploration.show(shown);
        exploration
    }

    pub fn game(self) -> Game {
        self.game
    }

    pub fn set_up(self) -> usize {
        self.set_up
    }

    pub fn line(self) -> Game {
        self.line
    }

    pub fn shown(self) -> Game {
        self.line.truncated(self.cursor)
    }

    /// Whether stepping forward leads anywhere but along the game.
    pub fn is_off_the_game(self) -> bool {
        self.line != self.game
    }

    /// Which step is shown, and which is the last, counting from the set-up.
    pub fn steps(self) -> (usize, usize) {
        (self.cursor - self.set_up, self.line.moves().len() - self.set_up)
    }

    pub fn step_to(&mut self, step: usize) {
        self.cursor = self.set_up.saturating_add(step).min(self.line.moves().len());
    }

    /// A move at the end of a game that is being entered goes on with it. Anywhere else it begins another line.
    pub fn play(&mut self, column: Column) {
        let Some(next) = self.shown().then(column) else { return };
        if self.is_open_ended && self.shown() == self.game {
            self.game = next;
        }
        self.show(next);
    }

    fn show(&mut self, game: Game) {
        self.line =
            [self.game, self.line].into_iter().find(|line| line.begins_with(game)).unwrap_or(game);
        self.cursor = game.moves().len();
    }

    /// Shows the game as it stood after this many moves.
    pub fn go_to_move(&mut self, moves: usize) {
        self.follow(self.game, moves);
    }

    pub fn follow(&mut self, line: Game, moves: usize) {
        (self.line, self.cursor) = (line, moves.max(self.set_up).min(line.moves().len()));
    }

    /// The line takes the game's place.
    pub fn keep_line(&mut self) {
        (self.game, self.is_open_ended) = (self.line, true);
    }

    /// To where the line left it.
    pub fn return_to_game(&mut self) {
        let on_game =
            (0..=self.cursor).rfind(|&moves| self.game.begins_with(self.line.truncated(moves)));
        self.go_to_move(on_game.unwrap_or(0));
    }
}

impl Default for Exploration {
    fn default() -> Self {
        Self::new(Game::new(), 0, Game::new())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(game: &str, set_up: usize, shown: &str) -> Exploration {
        Exploration::new(game.parse().unwrap(), set_up, shown.parse().unwrap())
    }

    fn state(exploration: Exploration) -> String {
        format!("{} of {} in {}", exploration.shown(), exploration.line, exploration.game)
    }

    #[test]
    fn another_line_leaves_the_games_own_to_come_back_to() {
        let mut exploration = at("4453", 0, "44");
        exploration.play(Column::ALL[0]);
        exploration.play(Column::ALL[1]);
        exploration.step_to(3);
        assert_eq!(state(exploration), "441 of 4412 in 4453");
        exploration.return_to_game();
        assert_eq!(state(exploration), "44 of 4453 in 4453");
    }

    #[test]
    fn a_move_at_the_end_goes_on_with_the_game_only_if_it_is_being_entered() {
        let mut exploration = at("445", 0, "44");
        exploration.play(Column::ALL[4]);
        exploration.play(Column::ALL[0]);
        assert_eq!(state(exploration), "4451 of 4451 in 445");
        exploration.keep_line();
        exploration.play(Column::ALL[1]);
        assert_eq!(state(exploration), "44512 of 44512 in 44512");

        for (board, entered) in [("", "4 of 4 in 4"), ("11", "114 of 114 in 114")] {
            let mut exploration = at(board, board.len(), board);
            exploration.play(Column::CENTRE);
            assert_eq!(state(exploration), entered);
        }
    }

    #[test]
    fn a_set_up_cannot_be_stepped_into_whatever_the_address_says() {
        let mut exploration = at("44536", 4, "44536");
        exploration.step_to(0);
        assert_eq!(
            (state(exploration).as_str(), exploration.steps()),
            ("4453 of 44536 in 44536", (0, 1))
        );
        assert_eq!(at("4453", 99, "41").steps(), (1, 1));
    }
}
