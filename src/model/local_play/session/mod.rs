//! The state machine of a local game: turns, undo and redo, and changes of opponent.

mod saved;

use super::{Preferences, TurnOrder};
use crate::engine::{Cell, Color, Column, Game, IllegalMove, MoveRequest, Outcome, Palette, Seat};
use crate::model::record::GameId;

/// A local game: its moves, its players and an undo cursor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameSession {
    /// Every move, including those that redo would bring back.
    pub(super) line: Game,
    /// Who made each move of `line`: the opponent can change mid-game.
    pub(super) movers: Vec<Seat>,
    /// How many moves at the start of `line` are the starting position. Nobody played them, and
    /// they can't be undone.
    pub(super) setup_moves: usize,
    /// How many moves of `line` are on the board.
    pub(super) cursor: usize,
    pub(super) opponent: Seat,
    /// The opponent when `line` ended, if the player has since chosen another.
    pub(super) ended_against: Option<Seat>,
    /// The player's side. `opponent` has the other.
    pub(super) player: Color,
    pub(super) palette: Palette,
    pub(super) seed: u64,
    pub(super) assisted: bool,
    /// When a human first moved, in milliseconds since 1970.
    pub(super) started_at: Option<i64>,
}

/// Whose turn it is, or the outcome if the game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Human(Color),
    Computer(MoveRequest),
    Over(Outcome),
}

/// Why a human's move was rejected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveRejection {
    ComputersTurn,
    Illegal(IllegalMove),
}

impl GameSession {
    /// A player's first game.
    pub fn first_game(preferences: Preferences, seed: u64) -> Self {
        Self::empty(preferences.opponent, preferences.order.color_after(Color::Yellow), seed)
    }

    /// The game after this one. When sides alternate, a game with no human move doesn't count.
    pub fn next_game(&self, preferences: Preferences, seed: u64) -> Self {
        let last = if self.has_human_move() { self.player } else { !self.player };
        Self::empty(preferences.opponent, preferences.order.color_after(last), seed)
    }

    /// The same two people's next game, in which the other colour goes first.
    pub fn two_player_rematch(&self, seed: u64) -> Self {
        Self::empty(Seat::Human, self.player, seed).with_palette(self.palette.swapped())
    }

    /// A game that starts from the position after `line`. It counts as assisted unless `line` is
    /// empty.
    pub fn from_position(line: Game, opponent: Seat, player: Color, seed: u64) -> Self {
        let setup_moves = line.moves().len();
        Self {
            line,
            movers: vec![Seat::Human; setup_moves],
            setup_moves,
            cursor: setup_moves,
            opponent,
            ended_against: None,
            player,
            palette: Palette::default(),
            seed,
            assisted: setup_moves > 0,
            started_at: None,
        }
    }

    pub fn with_palette(self, palette: Palette) -> Self {
        Self { palette, ..self }
    }

    fn empty(opponent: Seat, player: Color, seed: u64) -> Self {
        Self::from_position(Game::new(), opponent, player, seed)
    }

    /// Restarts from the starting position, and returns the previous session.
    fn restart(&mut self, opponent: Seat, player: Color) -> Self {
        let start = self.line.truncated(self.setup_moves);
        let restarted = Self::from_position(start, opponent, player, self.seed);
        std::mem::replace(self, restarted.with_palette(self.palette))
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The id of this game's history record, once the game is over.
    pub fn record_id(&self) -> GameId {
        GameId::for_game(self.seed, self.line)
    }

    pub fn setup_moves(&self) -> usize {
        self.setup_moves
    }

    /// Whether a human has moved and the game isn't over, so that replacing it would lose their
    /// play.
    pub fn is_in_progress(&self) -> bool {
        self.has_human_move() && self.game().outcome().is_none()
    }

    /// Whether two people are playing at one screen.
    pub fn is_two_player(&self) -> bool {
        self.opponent == Seat::Human
    }

    /// Whether there is a game to carry on with: one in progress, or a position that was set up.
    pub fn is_resumable(&self) -> bool {
        (self.has_human_move() || self.setup_moves > 0) && self.game().outcome().is_none()
    }

    /// Records that the player had help, such as a hint.
    pub fn mark_assisted(&mut self) {
        self.assisted = true;
    }

    /// The request behind the computer's last move on the board.
    pub fn last_decision(&self) -> Option<MoveRequest> {
        self.movers.iter().enumerate().take(self.cursor).rev().find_map(|(moves, &seat)| {
            let Seat::Computer(opponent) = seat else { return None };
            Some(MoveRequest { game: self.line.truncated(moves), opponent, seed: self.seed })
        })
    }

    /// The moves that are on the board.
    pub fn game(&self) -> Game {
        self.line.truncated(self.cursor)
    }

    pub fn opponent(&self) -> Seat {
        self.opponent
    }

    /// The opponent of the game on the board. Unlike `opponent`, this doesn't change when the
    /// player picks a new opponent after the game has ended.
    pub fn played_against(&self) -> Seat {
        self.ended_against.filter(|_| !self.can_redo()).unwrap_or(self.opponent)
    }

    pub fn player(&self) -> Color {
        self.player
    }

    pub fn palette(&self) -> Palette {
        self.palette
    }

    /// The colour in which a side is shown.
    pub fn color(&self, side: Color) -> Color {
        self.palette.color_of(side)
    }

    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// Whether a human has moved in this game, even if the move was undone.
    pub fn has_human_move(&self) -> bool {
        self.movers[self.setup_moves..].contains(&Seat::Human)
    }

    /// The last disc on the board, and who dropped it.
    pub fn last_move(&self) -> Option<(Cell, Color, Seat)> {
        let played = self.line.discs().zip(&self.movers).take(self.cursor).skip(self.setup_moves);
        played.last().map(|((cell, color), &seat)| (cell, color, seat))
    }

    pub fn turn(&self) -> Turn {
        let game = self.game();
        match (game.outcome(), self.seat_after(self.cursor)) {
            (Some(outcome), _) => Turn::Over(outcome),
            (None, Seat::Human) => Turn::Human(Color::after(self.cursor)),
            (None, Seat::Computer(opponent)) => {
                Turn::Computer(MoveRequest { game, opponent, seed: self.seed })
            }
        }
    }

    /// Plays a human's move.
    pub fn drop_disc(&mut self, column: Column) -> Result<Cell, MoveRejection> {
        match self.turn() {
            Turn::Computer(_) => Err(MoveRejection::ComputersTurn),
            _ => self.play(column).map_err(MoveRejection::Illegal),
        }
    }

    /// Records `now` as the start time, unless the game already has one.
    pub fn start_clock(&mut self, now: i64) {
        self.started_at.get_or_insert(now);
    }

    /// Plays the computer's move. Returns `None` if `request` is stale or the move is illegal.
    pub fn play_computer_move(&mut self, request: MoveRequest, column: Column) -> Option<Cell> {
        (self.turn() == Turn::Computer(request)).then(|| self.play(column).ok())?
    }

    fn play(&mut self, column: Column) -> Result<Cell, IllegalMove> {
        let mut game = self.game();
        let cell = game.play(column)?;
        self.movers.truncate(self.cursor);
        self.movers.push(self.seat_after(self.cursor));
        (self.line, self.ended_against) = (game, None);
        self.cursor += 1;
        Ok(cell)
    }

    pub fn can_undo(&self) -> bool {
        self.undo_target().is_some()
    }

    /// Goes back to before the last human move, and marks the game as assisted.
    pub fn undo(&mut self) {
        if let Some(target) = self.undo_target() {
            self.cursor = target;
            self.assisted = true;
        }
    }

    pub fn can_redo(&self) -> bool {
        self.cursor < self.movers.len()
    }

    /// Goes forward to the next human turn, or to the end of the redo list.
    pub fn redo(&mut self) {
        let end = self.movers.len();
        let next = (self.cursor + 1..end).find(|&moves| self.seat_after(moves) == Seat::Human);
        self.cursor = next.unwrap_or(end);
    }

    /// Changes the opponent. The game restarts if no human has moved yet.
    pub fn set_opponent(&mut self, opponent: Seat) {
        if opponent == self.opponent {
            return;
        }
        if self.has_human_move() {
            if self.line.outcome().is_some() {
                self.ended_against.get_or_insert(self.opponent);
            }
            self.opponent = opponent;
            // Switching mid-game counts as help. Switching afterwards doesn't: only undo can reopen
            // the game, and that marks it as assisted anyway.
            self.assisted |= self.game().outcome().is_none();
        } else {
            self.restart(opponent, self.player);
            // Yellow starts from the empty board only when two people take turns going first.
            if self.setup_moves == 0 {
                self.palette = Palette::default();
            }
        }
    }

    /// Restarts with the sides swapped if `order` calls for that, unless the player has a disc on
    /// the board. Returns the previous session if it restarted.
    pub fn set_order(&mut self, order: TurnOrder) -> Option<Self> {
        let player = order.color_after(!self.player);
        (!self.can_undo() && player != self.player).then(|| self.restart(self.opponent, player))
    }

    fn undo_target(&self) -> Option<usize> {
        (self.setup_moves..self.cursor).rev().find(|&moves| self.seat_after(moves) == Seat::Human)
    }

    fn seat_after(&self, moves: usize) -> Seat {
        if Color::after(moves) == self.player { Seat::Human } else { self.opponent }
    }
}
