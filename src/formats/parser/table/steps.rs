//! A table with one move a row.

use std::collections::VecDeque;

use crate::{
    engine::Cell,
    formats::parser::{found::Found, moves::Tokens, written::Written},
};

/// Games that were played at once have their rows mixed. This many may be.
const MOST_OPEN: usize = 100;

#[derive(Default)]
pub struct Steps {
    pub column: usize,
    /// The second player's column, if a row has both moves.
    pub reply: Option<usize>,
    pub id: Option<usize>,
    pub ply: Option<usize>,
    pub player: Option<usize>,
    pub open: VecDeque<Game>,
}

pub struct Game {
    id: String,
    line: usize,
    steps: Vec<Step>,
}

struct Step {
    ply: Option<usize>,
    /// Its player and its move. Empty if no disc fell.
    written: Vec<Written>,
    is_blank: bool,
}

impl Steps {
    /// Gives a game once no later row can belong to it.
    pub fn add(&mut self, line: usize, fields: &[String]) -> Option<Found> {
        let field = |at: Option<usize>| fields.get(at?).cloned();
        let (id, text) = (field(self.id).unwrap_or_default(), fields.get(self.column)?);
        let was_refused =
            fields.iter().any(|it| it.starts_with("invalid") || it.starts_with("illegal"));
        let read = |text: &str| match &Tokens::of_field(text).moves[..] {
            [one] => one.clone(),
            _ => Written::no_such_column(text),
        };
        let ply = field(self.ply).and_then(|number| number.parse().ok());
        let written = field(self.player).map(Written::Side).into_iter().chain([read(text)]);
        let written = written
            .chain(field(self.reply).filter(|reply| !reply.is_empty()).map(|reply| read(&reply)));
        // Ply 0 may only show the empty board.
        let is_a_move = !(was_refused || (text.is_empty() && ply == Some(0)));
        let written = written.filter(|_| is_a_move).collect();
        let step = Step { ply, written, is_blank: text.is_empty() };
        let begins_again = |game: &Game| {
            let [first, last] = [game.steps.first(), game.steps.last()].map(|it| it?.ply);
            step.ply == first && last > first
        };
        match self.open.iter_mut().rfind(|game| game.id == id).filter(|game| !begins_again(game)) {
            // Past this many, it has its fault already.
            Some(game) if game.steps.len() > 4 * Cell::COUNT => {}
            Some(game) => game.steps.push(step),
            None => self.open.push_back(Game { id, line, steps: vec![step] }),
        }
        (self.open.len() > MOST_OPEN).then(|| self.open.pop_front().map(Game::finish))?
    }
}

impl Game {
    pub fn finish(mut self) -> Found {
        if self.steps.iter().all(|step| step.ply.is_some()) {
            self.steps.sort_by_key(|step| step.ply);
        }
        // A last row with no move tells the result. Anywhere else, a move is missing.
        while self.steps.len() > 1 && self.steps.pop_if(|step| step.is_blank).is_some() {}
        let (mut moves, mut last_ply) = (Vec::new(), 0);
        for Step { ply, written, .. } in self.steps {
            let jump = ply.filter(|&ply| ply.saturating_sub(last_ply) > 1);
            moves.extend(jump.map(Written::Misnumbered).into_iter().chain(written));
            last_ply = ply.unwrap_or(last_ply);
        }
        Found::moves(self.line, moves)
    }
}
