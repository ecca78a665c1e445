mod saved;

use serde::{Deserialize, Serialize};

use self::saved::Saved;
use super::{Order, Preferences};
use crate::{
    engine::{Cell, Color, Column, Game, IllegalMove, MoveQuestion, Outcome, Palette, Seat},
    model::record::GameId,
};

/// The game in hand: its moves, who sits where, and how far it has been undone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Saved", into = "Saved")]
pub struct Session {
    /// Every move, including those that redo would bring back.
    pub(super) line: Game,
    /// Who made each move of `line`: the opponent can change mid-game.
    pub(super) movers: Vec<Seat>,
    /// How many of its first moves set the board up. Nobody made them, and they cannot be undone.
    pub(super) set_up: usize,
    /// How many moves of `line` are on the board.
    pub(super) cursor: usize,
    pub(super) opponent: Seat,
    /// The opponent when `line` came to its end, if another has been chosen since.
    pub(super) ended_against: Option<Seat>,
    /// The colour that `opponent` does not have.
    pub(super) player: Color,
    pub(super) palette: Palette,
    pub(super) seed: u64,
    pub(super) assisted: bool,
    /// When a person first dropped a disc, in milliseconds since 1970.
    pub(super) started_at: Option<i64>,
}

/// What happens next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Person(Color),
    Computer(MoveQuestion),
    Over(Outcome),
}

/// Why a person's disc was not dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    ComputersTurn,
    Illegal(IllegalMove),
}

impl Session {
    /// A player's first game.
    pub fn first(preferences: Preferences, seed: u64) -> Self {
        Self::empty(preferences.opponent, preferences.order.color_after(Color::Yellow), seed)
    }

    /// The game that follows this one. A game that the player never joined does not use up their turn to begin.
    pub fn next(&self, preferences: Preferences, seed: u64) -> Self {
        let last = if self.is_joined() { self.player } else { !self.player };
        Self::empty(preferences.opponent, preferences.order.color_after(last), seed)
    }

    /// A game that begins from a position.
    pub fn set_up(line: Game, opponent: Seat, player: Color, seed: u64) -> Self {
        let set_up = line.moves().len();
        Self {
            line,
            movers: vec![Seat::Human; set_up],
            set_up,
            cursor: set_up,
            opponent,
            ended_against: None,
            player,
            palette: Palette::default(),
            seed,
            assisted: set_up > 0,
            started_at: None,
        }
    }

    pub fn shown_in(self, palette: Palette) -> Self {
        Self { palette, ..self }
    }

    fn empty(opponent: Seat, player: Color, seed: u64) -> Self {
        Self::set_up(Game::new(), opponent, player, seed)
    }

    /// Gives the game as it was.
    fn restart(&mut self, opponent: Seat, player: Color) -> Self {
        let restarted = Self::set_up(self.line.truncated(self.set_up), opponent, player, self.seed);
        std::mem::replace(self, restarted.shown_in(self.palette))
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The id under which the history has this game, once it is over.
    pub fn record_id(&self) -> GameId {
        GameId::of_ending(self.seed, self.line)
    }

    pub fn set_up_moves(&self) -> usize {
        self.set_up
    }

    /// Whether another game in its place would lose something of the player's.
    pub fn is_in_progress(&self) -> bool {
        self.is_joined() && self.game().outcome().is_none()
    }

    /// Notes that the player has had a hint.
    pub fn assist(&mut self) {
        self.assisted = true;
    }

    /// What the computer was asked for its last disc on the board.
    pub fn last_decision(&self) -> Option<MoveQuestion> {
        self.movers.iter().enumerate().take(self.cursor).rev().find_map(|(moves, &seat)| {
            let Seat::Computer(opponent) = seat else { return None };
            Some(MoveQuestion { game: self.line.truncated(moves), opponent, seed: self.seed })
        })
    }

    /// The moves that are on the board.
    pub fn game(&self) -> Game {
        self.line.truncated(self.cursor)
    }

    pub fn opponent(&self) -> Seat {
        self.opponent
    }

    /// Whom the board's game is against. Choosing the next opponent does not change how a game ended.
    pub fn rival(&self) -> Seat {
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

    /// Whether a person has dropped a disc in this game, even one since undone.
    pub fn is_joined(&self) -> bool {
        self.movers[self.set_up..].contains(&Seat::Human)
    }

    /// The last disc on the board, and who dropped it.
    pub fn last_move(&self) -> Option<(Cell, Color, Seat)> {
        let last = self.line.discs().zip(&self.movers).take(self.cursor).skip(self.set_up).last();
        last.map(|((cell, color), &seat)| (cell, color, seat))
    }

    pub fn turn(&self) -> Turn {
        let game = self.game();
        match (game.outcome(), self.seat_after(self.cursor)) {
            (Some(outcome), _) => Turn::Over(outcome),
            (None, Seat::Human) => Turn::Person(Color::after(self.cursor)),
            (None, Seat::Computer(opponent)) => {
                Turn::Computer(MoveQuestion { game, opponent, seed: self.seed })
            }
        }
    }

    /// A person's move.
    pub fn drop_disc(&mut self, column: Column) -> Result<Cell, Refusal> {
        match self.turn() {
            Turn::Computer(_) => Err(Refusal::ComputersTurn),
            _ => self.play(column).map_err(Refusal::Illegal),
        }
    }

    /// Notes the time of a person's disc, if it is the first.
    pub fn start_clock(&mut self, now: i64) {
        self.started_at.get_or_insert(now);
    }

    /// The computer's move. It is dropped unless it answers the question that is open now.
    pub fn answer(&mut self, request: MoveQuestion, column: Column) -> Option<Cell> {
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

    /// Goes back to before a person's last disc.
    pub fn undo(&mut self) {
        if let Some(target) = self.undo_target() {
            self.cursor = target;
            self.assisted = true;
        }
    }

    pub fn can_redo(&self) -> bool {
        self.cursor < self.movers.len()
    }

    /// Goes forward to a person's next turn, or as far as the game had come.
    pub fn redo(&mut self) {
        let end = self.movers.len();
        self.cursor = (self.cursor + 1..end)
            .find(|&moves| self.seat_after(moves) == Seat::Human)
            .unwrap_or(end);
    }

    /// Seats another opponent. Before the player has joined, that opponent starts afresh.
    pub fn set_opponent(&mut self, opponent: Seat) {
        if opponent == self.opponent {
            return;
        }
        if self.is_joined() {
            if self.line.outcome().is_some() {
                self.ended_against.get_or_insert(self.opponent);
            }
            self.opponent = opponent;
            // Once the game is over this helps nobody, and the only way back into it is undo.
            self.assisted |= self.game().outcome().is_none();
        } else {
            self.restart(opponent, self.player);
        }
    }

    /// Changes sides, unless the player has a disc on the board. If it does, gives the game that it has left.
    pub fn set_order(&mut self, order: Order) -> Option<Self> {
        let player = order.color_after(!self.player);
        (!self.can_undo() && player != self.player).then(|| self.restart(self.opponent, player))
    }

    fn undo_target(&self) -> Option<usize> {
        (self.set_up..self.cursor).rev().find(|&moves| self.seat_after(moves) == Seat::Human)
    }

    fn seat_after(&self, moves: usize) -> Seat {
        if Color::after(moves) == self.player { Seat::Human } else { self.opponent }
    }
}
