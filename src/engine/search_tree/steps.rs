//! Records every event of a small search, so that the lab page can step through it.

use super::branch::Precision;
use crate::engine::{
    Column, Game,
    minimax::{Observer, Search, Settings, Window},
};

/// The depth limit for a recording. Three plies have at most 399 positions.
pub const DEEPEST: u8 = 3;

/// One event in a recorded search, with the state of the search at that moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The root, followed by the moves that the search has entered and not yet left.
    pub game: Game,
    /// For the root and each entered move, the best score among its replies so far, for the side
    /// that replies.
    pub so_far: Vec<Option<i32>>,
    pub event: Event,
}

/// What happened in a [`SearchStep`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Starts,
    /// The last move of `game` is played.
    Tries,
    /// The remaining moves from `game` are skipped, because of this window.
    Prunes(Window),
    /// The last move of `game` gets its score.
    Scores(i32, Precision),
    Ends,
}

pub fn record(root: Game, settings: Settings) -> Vec<Step> {
    let Ok(position) = root.position() else { return Vec::new() };
    let settings = Settings { depth: settings.depth.min(DEEPEST), ..settings };
    let mut recorder =
        Recorder { game: root, so_far: vec![None], open: Vec::new(), steps: Vec::new() };
    recorder.note(Event::Starts);
    Search { computer: position.to_move(), settings, observer: &mut recorder }
        .score_columns(position);
    recorder.note(Event::Ends);
    recorder.steps
}

struct Recorder {
    game: Game,
    so_far: Vec<Option<i32>>,
    /// Each entered move's window, and whether anything in its subtree has been pruned.
    open: Vec<(Window, bool)>,
    steps: Vec<Step>,
}

impl Recorder {
    fn note(&mut self, event: Event) {
        self.steps.push(Step { game: self.game, so_far: self.so_far.clone(), event });
    }
}

impl Observer for Recorder {
    fn enter(&mut self, column: Column, window: Window) {
        self.game = self.game.then(column).unwrap_or(self.game);
        self.so_far.push(None);
        self.open.push((window, false));
        self.note(Event::Tries);
    }

    fn prune(&mut self) {
        self.open.iter_mut().for_each(|(_, was_pruned)| *was_pruned = true);
        if let Some(&(window, _)) = self.open.last() {
            self.note(Event::Prunes(window));
        }
    }

    fn leave(&mut self, score: i32) {
        let Some((window, was_pruned)) = self.open.pop() else { return };
        let parent = self.open.len();
        let choose = if parent.is_multiple_of(2) { i32::max } else { i32::min };
        self.so_far[parent] =
            Some(self.so_far[parent].map_or(score, |before| choose(before, score)));
        self.note(Event::Scores(score, Precision::of(score, window, was_pruned)));
        self.so_far.pop();
        self.game = self.game.truncated(self.game.moves().len() - 1);
    }
}
