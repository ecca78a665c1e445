//! Records every event of a small search, so that the lab page can step through it.

use super::branch::ScoreBound;
use crate::engine::{
    Column, Game,
    minimax::{MinimaxSearch, MinimaxSettings, SearchObserver, SearchWindow},
};

/// The depth limit for a recording. Three plies have at most 399 positions.
pub const MAX_DEPTH: u8 = 3;

/// One event in a recorded search, with the state of the search at that moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchStep {
    /// The root, followed by the moves that the search has entered and not yet left.
    pub game: Game,
    /// For the root and each entered move, the best score among its replies so far, for the side
    /// that replies.
    pub best_so_far: Vec<Option<i32>>,
    pub event: SearchEvent,
}

/// What happened in a [`SearchStep`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchEvent {
    Start,
    /// The last move of `game` is played.
    Enter,
    /// The remaining moves from `game` are skipped, because of this window.
    Prune(SearchWindow),
    /// The last move of `game` gets its score.
    Score(i32, ScoreBound),
    End,
}

pub fn record(root: Game, settings: MinimaxSettings) -> Vec<SearchStep> {
    let Ok(position) = root.position() else { return Vec::new() };
    let settings = MinimaxSettings { depth: settings.depth.min(MAX_DEPTH), ..settings };
    let mut recorder =
        StepRecorder { game: root, best_so_far: vec![None], stack: Vec::new(), steps: Vec::new() };
    recorder.push_step(SearchEvent::Start);
    MinimaxSearch { computer: position.to_move(), settings, observer: &mut recorder }
        .score_columns(position);
    recorder.push_step(SearchEvent::End);
    recorder.steps
}

struct StepRecorder {
    game: Game,
    best_so_far: Vec<Option<i32>>,
    /// Each entered move's window, and whether anything in its subtree has been pruned.
    stack: Vec<(SearchWindow, bool)>,
    steps: Vec<SearchStep>,
}

impl StepRecorder {
    fn push_step(&mut self, event: SearchEvent) {
        let best_so_far = self.best_so_far.clone();
        self.steps.push(SearchStep { game: self.game, best_so_far, event });
    }
}

impl SearchObserver for StepRecorder {
    fn enter(&mut self, column: Column, window: SearchWindow) {
        self.game = self.game.with_move(column).unwrap_or(self.game);
        self.best_so_far.push(None);
        self.stack.push((window, false));
        self.push_step(SearchEvent::Enter);
    }

    fn prune(&mut self) {
        self.stack.iter_mut().for_each(|(_, was_pruned)| *was_pruned = true);
        if let Some(&(window, _)) = self.stack.last() {
            self.push_step(SearchEvent::Prune(window));
        }
    }

    fn leave(&mut self, score: i32) {
        let Some((window, was_pruned)) = self.stack.pop() else { return };
        let parent = self.stack.len();
        let choose = if parent.is_multiple_of(2) { i32::max } else { i32::min };
        self.best_so_far[parent] =
            Some(self.best_so_far[parent].map_or(score, |before| choose(before, score)));
        self.push_step(SearchEvent::Score(score, ScoreBound::classify(score, window, was_pruned)));
        self.best_so_far.pop();
        self.game = self.game.truncated(self.game.moves().len() - 1);
    }
}
