//! Assembles games from a table that has one move, or one move pair, per row.

use std::collections::VecDeque;

use crate::{
    engine::Cell,
    formats::parser::{found::Found, moves::Tokens, written::Written},
};

/// How many games may have their rows interleaved, as happens when games are played concurrently.
const MOST_OPEN: usize = 100;

/// The field indices of a table with one move per row, and the games being assembled from it.
#[derive(Default)]
pub struct Steps {
    /// The field that holds the move.
    pub column: usize,
    /// The field that holds the second player's move, if each row has a move pair.
    pub reply: Option<usize>,
    pub id: Option<usize>,
    pub ply: Option<usize>,
    pub player: Option<usize>,
    pub open: VecDeque<Game>,
}

/// The rows collected so far for one game.
pub struct Game {
    id: String,
    line: usize,
    steps: Vec<Step>,
}

struct Step {
    ply: Option<usize>,
    /// The player and the move. Empty if the row did not drop a disc.
    written: Vec<Written>,
    is_blank: bool,
}

impl Steps {
    /// Adds a row to its game. Returns the oldest game once more than [`MAX_PENDING_GAMES`] are
    /// pending.
    pub fn add(&mut self, line: usize, fields: &[String]) -> Option<Found> {
        let field = |at: Option<usize>| fields.get(at?).cloned();
        let (id, text) = (field(self.id).unwrap_or_default(), fields.get(self.column)?);
        let was_rejected =
            fields.iter().any(|value| value.starts_with("invalid") || value.starts_with("illegal"));
        let parse_move = |text: &str| match &Tokens::of_field(text).moves[..] {
            [token] => token.clone(),
            _ => Written::no_such_column(text),
        };
        let ply = field(self.ply).and_then(|number| number.parse().ok());
        let tokens = field(self.player).map(Written::Side).into_iter().chain([parse_move(text)]);
        let tokens = tokens.chain(
            field(self.reply).filter(|reply| !reply.is_empty()).map(|reply| parse_move(&reply)),
        );
        // Ply 0 may only show the empty board.
        let is_move = !(was_rejected || (text.is_empty() && ply == Some(0)));
        let tokens = tokens.filter(|_| is_move).collect();
        let row = Step { ply, written: tokens, is_blank: text.is_empty() };
        let restarts = |game: &Game| {
            let [first, last] = [game.steps.first(), game.steps.last()].map(|row| row?.ply);
            row.ply == first && last > first
        };
        match self.open.iter_mut().rfind(|game| game.id == id).filter(|game| !restarts(game)) {
            // A game this long already has an error, so stop collecting its rows.
            Some(game) if game.steps.len() > 4 * Cell::COUNT => {}
            Some(game) => game.steps.push(row),
            None => self.open.push_back(Game { id, line, steps: vec![row] }),
        }
        (self.open.len() > MOST_OPEN).then(|| self.open.pop_front().map(Game::finish))?
    }
}

impl Game {
    pub fn finish(mut self) -> Found {
        if self.steps.iter().all(|row| row.ply.is_some()) {
            self.steps.sort_by_key(|row| row.ply);
        }
        // Trailing rows with no move only state the result. Anywhere else, a move is missing.
        while self.steps.len() > 1 && self.steps.pop_if(|row| row.is_blank).is_some() {}
        let (mut moves, mut last_ply) = (Vec::new(), 0);
        for Step { ply, written: tokens, .. } in self.steps {
            let jump = ply.filter(|&ply| ply.saturating_sub(last_ply) > 1);
            moves.extend(jump.map(Written::Misnumbered).into_iter().chain(tokens));
            last_ply = ply.unwrap_or(last_ply);
        }
        Found::moves(self.line, moves)
    }
}
