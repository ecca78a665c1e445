//! Assembles games from a table that has one move, or one move pair, per row.

use std::collections::VecDeque;

use crate::engine::Cell;
use crate::formats::parser::{move_token::MoveToken, moves::Tokens, raw_game::RawGame};

/// How many games may have their rows interleaved, as happens when games are played concurrently.
const MAX_PENDING_GAMES: usize = 100;

/// The field indices of a table with one move per row, and the games being assembled from it.
#[derive(Default)]
pub struct MoveRows {
    /// The field that holds the move.
    pub column: usize,
    /// The field that holds the second player's move, if each row has a move pair.
    pub reply: Option<usize>,
    pub id: Option<usize>,
    pub ply: Option<usize>,
    pub player: Option<usize>,
    pub pending: VecDeque<GameRows>,
}

/// The rows collected so far for one game.
pub struct GameRows {
    id: String,
    line: usize,
    rows: Vec<MoveRow>,
}

struct MoveRow {
    ply: Option<usize>,
    /// The player and the move. Empty if the row did not drop a disc.
    tokens: Vec<MoveToken>,
    is_blank: bool,
}

impl MoveRows {
    /// Adds a row to its game. Returns the oldest game once more than [`MAX_PENDING_GAMES`] are
    /// pending.
    pub fn push_row(&mut self, line: usize, fields: &[String]) -> Option<RawGame> {
        let field = |at: Option<usize>| fields.get(at?).cloned();
        let (id, text) = (field(self.id).unwrap_or_default(), fields.get(self.column)?);
        let was_rejected =
            fields.iter().any(|value| value.starts_with("invalid") || value.starts_with("illegal"));
        let parse_move = |text: &str| match &Tokens::parse_field(text).moves[..] {
            [token] => token.clone(),
            _ => MoveToken::no_such_column(text),
        };
        let ply = field(self.ply).and_then(|number| number.parse().ok());
        let tokens = field(self.player).map(MoveToken::Side).into_iter().chain([parse_move(text)]);
        let reply = field(self.reply).filter(|reply| !reply.is_empty());
        let tokens = tokens.chain(reply.as_deref().map(parse_move));
        // Ply 0 may only show the empty board.
        let is_move = !(was_rejected || (text.is_empty() && ply == Some(0)));
        let tokens = tokens.filter(|_| is_move).collect();
        let row = MoveRow { ply, tokens, is_blank: text.is_empty() };
        let restarts = |game: &GameRows| {
            let [first, last] = [game.rows.first(), game.rows.last()].map(|row| row?.ply);
            row.ply == first && last > first
        };
        match self.pending.iter_mut().rfind(|game| game.id == id).filter(|game| !restarts(game)) {
            // A game this long already has an error, so stop collecting its rows.
            Some(game) if game.rows.len() > 4 * Cell::COUNT => {}
            Some(game) => game.rows.push(row),
            None => self.pending.push_back(GameRows { id, line, rows: vec![row] }),
        }
        (self.pending.len() > MAX_PENDING_GAMES)
            .then(|| self.pending.pop_front().map(GameRows::finish))?
    }
}

impl GameRows {
    pub fn finish(mut self) -> RawGame {
        if self.rows.iter().all(|row| row.ply.is_some()) {
            self.rows.sort_by_key(|row| row.ply);
        }
        // Trailing rows with no move only state the result. Anywhere else, a move is missing.
        while self.rows.len() > 1 && self.rows.pop_if(|row| row.is_blank).is_some() {}
        let (mut moves, mut last_ply) = (Vec::new(), 0);
        for MoveRow { ply, tokens, .. } in self.rows {
            let jump = ply.filter(|&ply| ply.saturating_sub(last_ply) > 1);
            moves.extend(jump.map(MoveToken::Misnumbered).into_iter().chain(tokens));
            last_ply = ply.unwrap_or(last_ply);
        }
        RawGame::from_moves(self.line, moves)
    }
}
