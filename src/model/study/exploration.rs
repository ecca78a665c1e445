//! Navigation and editing of a game and its variations on the analysis board.

use super::variations::{TreeFull, VariationBranch, Variations, shared_moves};
use crate::engine::{Column, Game};

/// A game on the analysis board with its variations, the selected line, and a cursor in that line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exploration {
    tree: Variations,
    /// The number of initial moves that only set up the position. Nobody played these moves, so
    /// they can't be stepped through and aren't graded.
    setup_moves: usize,
    /// The selected line: the game or one of its variations.
    line: Game,
    /// The number of moves of `line` that are on the board.
    cursor: usize,
    /// Whether the game is being entered by hand, so that new moves extend it. An imported game is
    /// left as it was played.
    is_being_entered: bool,
}

impl Exploration {
    /// An exploration with no variations, showing the game's final position.
    pub fn for_game(game: Game, setup_moves: usize) -> Self {
        Self::new(game, setup_moves, [], game)
    }

    /// An exploration showing `shown`, which may be on a variation. Lines that don't begin with the
    /// set-up moves are dropped.
    pub fn new(
        game: Game,
        setup_moves: usize,
        lines: impl IntoIterator<Item = Game>,
        shown: Game,
    ) -> Self {
        let setup_moves = setup_moves.min(shared_moves(game, shown));
        let mut tree = Variations::new(game);
        let lines = lines.into_iter().filter(|&line| shared_moves(game, line) >= setup_moves);
        // Lines that don't fit in the tree are dropped, but `shown` is always added.
        lines.for_each(|line| _ = tree.add(line));
        if tree.add(shown).is_err() {
            tree.drop_last_line();
            let _ = tree.add(shown);
        }
        let is_being_entered = game.moves().len() == setup_moves;
        let mut exploration =
            Self { tree, setup_moves, line: game, cursor: setup_moves, is_being_entered };
        exploration.show(shown);
        exploration
    }

    pub fn game(&self) -> Game {
        self.tree.game()
    }

    pub fn variations(&self) -> &Variations {
        &self.tree
    }

    pub fn setup_moves(&self) -> usize {
        self.setup_moves
    }

    pub fn line(&self) -> Game {
        self.line
    }

    pub fn shown(&self) -> Game {
        self.line.truncated(self.cursor)
    }

    /// Whether the selected line is a variation and not the game itself.
    pub fn is_on_variation(&self) -> bool {
        self.line != self.game()
    }

    /// The selected variation, or `None` if the game is selected.
    pub fn branch(&self) -> Option<VariationBranch> {
        self.tree.branches().into_iter().find(|branch| branch.line == self.line)
    }

    /// The current step and the last step of the selected line, not counting set-up moves.
    pub fn steps(&self) -> (usize, usize) {
        (self.cursor - self.setup_moves, self.line.moves().len() - self.setup_moves)
    }

    pub fn step_to(&mut self, step: usize) {
        self.cursor = self.setup_moves.saturating_add(step).min(self.line.moves().len());
    }

    /// Plays a move from the position shown. At the end of a game that is being entered, the move
    /// extends the game. Any other new move goes into a variation.
    pub fn play(&mut self, column: Column) -> Result<(), TreeFull> {
        let Some(next) = self.shown().with_move(column) else { return Ok(()) };
        match self.is_being_entered && self.shown() == self.game() {
            true => self.tree.insert_before(next, self.game()),
            false => self.tree.add(next)?,
        }
        self.show(next);
        Ok(())
    }

    /// Moves the cursor to `moves`, preferring the game and then the selected line.
    fn show(&mut self, moves: Game) {
        let preferred = [self.game(), self.line].into_iter().find(|line| line.starts_with(moves));
        let preferred =
            preferred.filter(|&line| line == self.game() || self.tree.lines().contains(&line));
        if let Some(line) = preferred.or_else(|| self.tree.line_through(moves)) {
            (self.line, self.cursor) = (line, moves.moves().len());
        }
    }

    /// Selects the game and shows the position after `moves` moves.
    pub fn go_to_move(&mut self, moves: usize) {
        self.follow(self.game(), moves);
    }

    /// Selects a line of the tree and shows the position after `moves` moves.
    pub fn follow(&mut self, line: Game, moves: usize) {
        if let Some(line) = self.tree.line_through(line) {
            (self.line, self.cursor) = (line, moves.max(self.setup_moves).min(line.moves().len()));
        }
    }

    /// Makes the selected line the game. The previous game becomes a variation.
    pub fn make_main_line(&mut self) {
        self.tree.insert_before(self.line, self.game());
        self.is_being_entered = true;
    }

    /// How deeply the selected line is nested: 0 for the game, and 1 for a variation of the game.
    pub fn variation_depth(&self) -> usize {
        self.branch().map_or(0, |branch| branch.depth)
    }

    /// Swaps a nested variation with its parent line.
    pub fn promote(&mut self) {
        if let Some(VariationBranch { line, parent, .. }) = self.branch() {
            self.tree.insert_before(line, parent);
        }
    }

    /// Deletes the selected variation and all its sub-variations.
    pub fn delete_line(&mut self) {
        if let Some(branch) = self.branch() {
            self.cursor = branch.shared + 1;
            self.delete_from_here();
        }
    }

    /// Whether the last move shown belongs to the selected variation and not to its parent.
    pub fn can_delete_from_here(&self) -> bool {
        self.branch().is_some_and(|branch| self.cursor > branch.shared)
    }

    pub fn delete_from_here(&mut self) {
        if self.can_delete_from_here() {
            self.tree.delete_from(self.shown());
            self.show(self.line.truncated(self.cursor - 1));
        }
    }

    /// Whether the last move shown is the final move of a game that is being entered.
    pub fn can_take_back(&self) -> bool {
        self.is_being_entered && self.shown() == self.game() && self.cursor > self.setup_moves
    }

    pub fn take_back(&mut self) {
        if self.can_take_back() {
            let game = self.game().truncated(self.cursor - 1);
            let lines = self.tree.lines().to_vec();
            *self =
                Self { is_being_entered: true, ..Self::new(game, self.setup_moves, lines, game) };
        }
    }

    /// Selects the line `offset` rows away in the printed tree, and shows the first move after its
    /// branching point.
    pub fn switch_line(&mut self, offset: isize) {
        let branches = self.tree.branches();
        let selected = branches.iter().position(|branch| branch.line == self.line);
        let row = selected.map_or(0, |index| index + 1);
        match row.saturating_add_signed(offset).checked_sub(1).map(|index| branches.get(index)) {
            Some(Some(branch)) => self.follow(branch.line, branch.shared + 1),
            Some(None) => {}
            None => self.return_to_game(),
        }
    }

    /// How many of the moves shown are part of the game, and not of a variation.
    pub fn ply_in_game(&self) -> usize {
        shared_moves(self.game(), self.shown())
    }

    /// Selects the game, at the last position that it shares with the moves shown.
    pub fn return_to_game(&mut self) {
        self.go_to_move(self.ply_in_game());
    }
}

impl Default for Exploration {
    fn default() -> Self {
        Self::for_game(Game::new(), 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn exploration_at(game: &str, setup_moves: usize, shown: &str) -> Exploration {
        Exploration::new(game.parse().unwrap(), setup_moves, [], shown.parse().unwrap())
    }

    fn state(exploration: &Exploration) -> String {
        format!("{} of {} in {}", exploration.shown(), exploration.line, exploration.game())
    }

    #[test]
    fn a_variation_leaves_the_main_line_intact() {
        let mut exploration = exploration_at("4453", 0, "44");
        exploration.play(Column::ALL[0]).unwrap();
        exploration.play(Column::ALL[1]).unwrap();
        exploration.step_to(3);
        assert_eq!(state(&exploration), "441 of 4412 in 4453");
        exploration.return_to_game();
        assert_eq!(state(&exploration), "44 of 4453 in 4453");
    }

    #[test]
    fn a_move_at_the_end_extends_the_game_only_if_it_is_being_entered() {
        let mut exploration = exploration_at("445", 0, "44");
        exploration.play(Column::ALL[4]).unwrap();
        exploration.play(Column::ALL[0]).unwrap();
        assert_eq!(state(&exploration), "4451 of 4451 in 445");
        exploration.make_main_line();
        exploration.play(Column::ALL[1]).unwrap();
        assert_eq!(state(&exploration), "44512 of 44512 in 44512");

        for (board, entered) in [("", "4 of 4 in 4"), ("11", "114 of 114 in 114")] {
            let mut exploration = exploration_at(board, board.len(), board);
            exploration.play(Column::CENTRE).unwrap();
            assert_eq!(state(&exploration), entered);
        }
    }

    #[test]
    fn the_cursor_never_enters_the_set_up_moves() {
        let mut exploration = exploration_at("44536", 4, "44536");
        exploration.step_to(0);
        assert_eq!(
            (state(&exploration).as_str(), exploration.steps()),
            ("4453 of 44536 in 44536", (0, 1))
        );
        assert_eq!(exploration_at("4453", 99, "41").steps(), (1, 1));
    }

    #[test]
    fn only_a_manually_entered_move_can_be_taken_back() {
        let [mut entered, mut imported] =
            [exploration_at("", 0, ""), exploration_at("44", 0, "44")];
        [3, 3, 0].into_iter().for_each(|index| entered.play(Column::ALL[index]).unwrap());
        [&mut entered, &mut imported].into_iter().for_each(Exploration::take_back);
        entered.play(Column::ALL[1]).unwrap();
        assert_eq!([state(&entered), state(&imported)], ["442 of 442 in 442", "44 of 44 in 44"]);
        assert!(entered.variations().lines().is_empty());
    }

    #[test]
    fn deleting_goes_back_to_where_the_deleted_moves_began() {
        let [game, shown] = ["4453", "44121"].map(|moves| moves.parse().unwrap());
        let lines = ["441223", "441211"].map(|moves| moves.parse().unwrap());
        let mut exploration = Exploration::new(game, 0, lines, shown);
        assert_eq!(state(&exploration), "44121 of 441211 in 4453");
        exploration.delete_line();
        assert_eq!(state(&exploration), "4412 of 441223 in 4453");
        exploration.delete_from_here();
        assert_eq!(state(&exploration), "441 of 441 in 4453");
        exploration.delete_from_here();
        exploration.delete_from_here();
        assert_eq!(state(&exploration), "44 of 4453 in 4453");
        assert!(exploration.variations().lines().is_empty());
    }
}
