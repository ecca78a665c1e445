//! An annotated game, in which the player guesses one side's moves.

use super::Claim;
use crate::engine::{Color, Game};

/// A game in which one side plays well, with notes on its most instructive moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ModelGame {
    /// The game's id, which is used in URLs and in message keys.
    pub id: String,
    /// The side whose moves the player guesses.
    pub side: Color,
    pub game: Game,
    pub notes: Vec<MoveAnnotation>,
}

/// A note on one move of a [`ModelGame`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveAnnotation {
    /// The move's ply, counting from 1.
    pub ply: usize,
    pub text_key: String,
    pub claims: Vec<Claim>,
}

impl ModelGame {
    pub(super) fn parse(id: &str, side: &str, moves: &str) -> Option<Self> {
        let game = Game::from_notation(moves).ok().filter(|game| game.outcome().is_some())?;
        Some(Self { id: id.into(), side: Color::from_name(side)?, game, notes: Vec::new() })
    }

    /// Returns `None` unless the note is on one of the guessed side's moves.
    pub(super) fn add_note(&mut self, ply: &str, text_key: &str, claims: &[&str]) -> Option<()> {
        let is_own = |&ply: &usize| {
            (1..=self.game.moves().len()).contains(&ply) && Color::after(ply - 1) == self.side
        };
        let ply = ply.parse().ok().filter(is_own)?;
        let claims = claims.iter().copied().map(Claim::parse).collect::<Option<_>>()?;
        self.notes.push(MoveAnnotation { ply, text_key: text_key.into(), claims });
        Some(())
    }

    pub fn note_at(&self, ply: usize) -> Option<&MoveAnnotation> {
        self.notes.iter().find(|note| note.ply == ply)
    }
}
