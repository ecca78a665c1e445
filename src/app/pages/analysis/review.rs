//! The review of the game on the analysis board, updated as the solver's responses arrive.

use leptos::prelude::*;

use crate::app::{
    browser::engine_worker::SolverWorker,
    solver::{self, ScoreProgress},
};
use crate::engine::{
    Game,
    coach::{
        judgement::{Judgement, judge_game},
        key_moments::KeyMoments,
    },
};

/// A game, and the number of its initial moves that only set up the position.
type ReviewedGame = (Game, usize);

/// The state of a game's review: the judgement of each move, and then the key moments.
#[derive(Clone, Copy)]
pub struct ReviewStore {
    pub game: Memo<ReviewedGame>,
    /// The judgements that are available so far, in move order.
    pub judgements: Memo<Vec<Judgement>>,
    /// Set once every move has been judged.
    pub key_moments: Memo<Option<KeyMoments>>,
}

impl ReviewStore {
    pub fn new(game: Memo<ReviewedGame>) -> Self {
        // The cache survives a change of game, because the next game often starts with the same
        // moves.
        let cache = RwSignal::new(Vec::<Judgement>::new());
        let judgements = Memo::new(move |_| judgements_for(&cache.read(), game.get()));
        let request = Memo::new(move |_| Some(game.get()));
        let key_moments = solver::latest_response(request, move |subject, publish| async move {
            let known = judgements_for(&cache.read_untracked(), subject);
            let review =
                judge_game(&mut SolverWorker, subject, known, |so_far| cache.set(so_far.into()))
                    .await?;
            publish(KeyMoments::new(&review));
            Ok(())
        });
        Self { game, judgements, key_moments }
    }

    pub fn judgement(self, ply: usize) -> Option<Judgement> {
        self.judgements.read().iter().find(|judgement| judgement.ply() == ply).copied()
    }

    /// The number of moves to judge, which excludes set-up moves.
    pub fn move_count(self) -> usize {
        let (game, setup_moves) = self.game.get();
        game.moves().len() - setup_moves
    }

    pub fn is_graded(self) -> bool {
        self.judgements.read().len() == self.move_count()
    }

    /// The column scores of `game`. They come from the review when possible, so that stepping
    /// through a game doesn't repeat solver requests.
    pub fn scores(self, game: Memo<Game>) -> Memo<ScoreProgress> {
        let reviewed = Memo::new(move |_| {
            let judgements = self.judgements.read();
            Some(judgements.iter().find(|judgement| judgement.before == game.get())?.scores)
        });
        let requested =
            solver::scores(Memo::new(move |_| reviewed.get().is_none().then(|| game.get())));
        Memo::new(move |_| reviewed.get().map_or_else(|| requested.get(), ScoreProgress::finished))
    }
}

fn judgements_for(judgements: &[Judgement], (game, setup_moves): ReviewedGame) -> Vec<Judgement> {
    let in_game = judgements.iter().filter(|judgement| game.starts_with(judgement.after));
    in_game.filter(|judgement| judgement.ply() > setup_moves).copied().collect()
}
