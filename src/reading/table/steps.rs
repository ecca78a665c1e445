//! A table with one move a row.

use std::collections::VecDeque;

use crate::{
    engine::Cell,
    reading::{
        found::Found,
        moves::{SIDES, Tokens},
        written::Written,
    },
};

/// Games that were played at once have their rows mixed. This many may be.
const MOST_OPEN: usize = 100;

pub struct Steps {
    column: usize,
    id: Option<usize>,
    ply: Option<usize>,
    player: Option<usize>,
    open: VecDeque<Game>,
}

struct Game {
    id: String,
    line: usize,
    steps: Vec<Step>,
}

struct Step {
    ply: Option<usize>,
    player: Option<String>,
    /// `None` if no disc fell.
    written: Option<Written>,
}

impl Steps {
    pub fn new(
        column: usize,
        id: Option<usize>,
        ply: Option<usize>,
        player: Option<usize>,
    ) -> Self {
        Self { column, id, ply, player, open: VecDeque::new() }
    }

    /// Gives a game once no later row can belong to it.
    pub fn add(&mut self, line: usize, fields: &[String]) -> Option<Found> {
        let field = |at: Option<usize>| fields.get(at?).cloned();
        let (id, text) = (field(self.id).unwrap_or_default(), fields.get(self.column)?);
        let was_refused =
            fields.iter().any(|it| it.starts_with("invalid") || it.starts_with("illegal"));
        let written = match &Tokens::of_field(text).moves[..] {
            _ if was_refused || text.is_empty() => None,
            [one] => Some(one.clone()),
            _ => Some(Written::no_such_column(text)),
        };
        let step = Step {
            ply: field(self.ply).and_then(|it| it.parse().ok()),
            player: field(self.player),
            written,
        };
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

    pub fn close(self) -> Vec<Found> {
        self.open.into_iter().map(Game::finish).collect()
    }
}

impl Game {
    fn finish(mut self) -> Found {
        if self.steps.iter().all(|step| step.ply.is_some()) {
            self.steps.sort_by_key(|step| step.ply);
        }
        let (mut moves, mut last_ply, mut first_player) = (Vec::new(), 0, None);
        for Step { ply, player, written } in self.steps {
            moves.extend(
                ply.filter(|&ply| ply.saturating_sub(last_ply) > 1).map(Written::Misnumbered),
            );
            last_ply = ply.unwrap_or(last_ply);
            let Some(written) = written else { continue };
            moves.extend(player.map(|player| {
                let is_first = *first_player.get_or_insert_with(|| player.clone()) == player;
                let color = player.chars().next().filter(|_| SIDES[..2].contains(&player.as_str()));
                Written::Side(color.unwrap_or(if is_first { '1' } else { '2' }))
            }));
            moves.push(written);
        }
        Found::moves(self.line, moves)
    }
}
