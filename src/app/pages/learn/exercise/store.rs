//! The state of the exercise board, and the effects that check moves and play replies.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation};

use crate::app::{
    browser::clock::sleep,
    components::Mark,
    exercise_effects::{play_replies, play_sounds},
    explain::{Commentary, DetailLevel, Drawing},
    solver::{self, ScoreProgress},
    stores::{REPLY_DELAY, SettingsStore},
};
use crate::engine::{
    Cell, Color, Game, Palette,
    coach::{hint::recommended_column, judgement::Judgement, target::Target},
};
use crate::i18n::Viewpoint;
use crate::model::study::{Exercise, Phase};

/// How long a wrong move and its refutation stay on the board.
const TAKE_BACK_DELAY: Duration = Duration::from_secs(3);
/// The delay when there is more to see than a four that is made or missed.
const LONG_TAKE_BACK_DELAY: Duration = Duration::from_secs(7);

/// The content of the exercise board.
#[derive(Clone, Copy, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "a screen has only one, and it must be `Copy`")]
pub enum BoardContent {
    /// A position to look at, and the side whose chances and dangers its colours show.
    Example(Game, ExampleKind, Color),
    Exercise(Exercise),
}

/// What an example board shows, apart from the discs.
#[derive(Clone, Copy, PartialEq)]
pub enum ExampleKind {
    /// Only the store's `targets`.
    Fours,
    Threats,
    /// The coach's explanation of who wins.
    Explained(DetailLevel),
    /// Each column's outcome.
    Outcomes,
}

/// The state of the exercise board in a lesson, a model game, a drill or a practice session.
#[derive(Clone, Copy)]
pub struct ExerciseStore {
    pub content: RwSignal<BoardContent>,
    /// Incremented by `set_content`, so that the view can rebuild the board.
    pub generation: RwSignal<u32>,
    pub palette: RwSignal<Palette>,
    /// The fours that the screen's own text is about. They are drawn when the coach draws nothing.
    pub targets: RwSignal<Vec<Target>>,
    pub exercise: Memo<Option<Exercise>>,
    /// The column scores of the current position, before any pending or wrong move.
    pub scoring: Memo<ScoreProgress>,
    /// The move that the coach comments on: a wrong move, or the move that finished the exercise.
    pub judged_move: Memo<Option<Judgement>>,
    /// What the coach says about that move, or about an example.
    pub commentary: Memo<Option<Commentary>>,
    on_change: Callback<Exercise>,
    settings: SettingsStore,
}

impl ExerciseStore {
    /// `on_change` is called when the exercise's phase changes, and on its first hint.
    pub fn new(
        initial: BoardContent,
        on_change: impl Fn(Exercise) + Send + Sync + 'static,
    ) -> Self {
        let content = RwSignal::new(initial);
        let exercise = Memo::new(move |_| match content.get() {
            BoardContent::Exercise(exercise) => Some(exercise),
            BoardContent::Example(..) => None,
        });
        let scoring = solver::scores(Memo::new(move |_| match content.get() {
            BoardContent::Example(game, kind, _) => (kind == ExampleKind::Outcomes).then_some(game),
            BoardContent::Exercise(exercise) => exercise.needs_scores().then_some(exercise.game),
        }));
        let example = solver::explanation(Memo::new(move |_| match content.get() {
            BoardContent::Example(game, ExampleKind::Explained(_), _) => Some(game),
            _ => None,
        }));
        let judged_move = Memo::new(move |_| {
            let exercise = exercise.get()?;
            exercise
                .judgement
                .filter(|_| exercise.last_mistake.is_some() || exercise.phase == Phase::Done)
        });
        let reason = solver::move_reason(Memo::new(move |_| Some((judged_move.get()?, None))));
        let store = Self {
            content,
            generation: RwSignal::new(0),
            palette: RwSignal::default(),
            targets: RwSignal::default(),
            exercise,
            scoring,
            judged_move,
            commentary: Memo::new(move |_| {
                reason.get().map(Commentary::from).or(example.get().map(Commentary::from))
            }),
            on_change: Callback::new(on_change),
            settings: expect_context(),
        };
        store.start_effects();
        store
    }

    /// Starts the effects that check the player's move, play the reply, and take back a wrong move.
    fn start_effects(self) {
        Effect::new(move || {
            if let Some(Exercise { phase: Phase::Judging(_), .. }) = self.exercise.get()
                && let Some(scores) = self.scoring.get().final_scores()
            {
                self.update(|exercise| exercise.judge(scores));
            }
        });
        play_replies(
            REPLY_DELAY,
            move || self.exercise.get()?.pending_reply(),
            move |_, column| self.update(|exercise| exercise.reply(column)),
        );
        Effect::new(move || {
            if let Some(delay) = self.take_back_delay() {
                spawn_local_scoped_with_cancellation(async move {
                    sleep(delay).await;
                    self.update(Exercise::take_back);
                });
            }
        });
    }

    /// How long to leave a wrong move on the board, once its reason is showing. `None` if there
    /// is no wrong move to take back automatically.
    fn take_back_delay(self) -> Option<Duration> {
        let exercise = self.exercise.get().filter(|exercise| !exercise.waits_for_take_back())?;
        let played = exercise.wrong_move().and(exercise.judgement)?;
        let is_simple = played.misses_a_quick_win() || played.moves_to_lose() == Some(1);
        let delay = if is_simple { TAKE_BACK_DELAY } else { LONG_TAKE_BACK_DELAY };
        self.commentary.read().is_some().then_some(delay)
    }

    pub fn set_content(self, content: BoardContent) {
        self.content.set(content);
        *self.generation.write() += 1;
    }

    pub fn update(self, change: impl FnOnce(&mut Exercise)) {
        let BoardContent::Exercise(before) = self.content.get_untracked() else { return };
        let mut after = before;
        change(&mut after);
        self.content.set(BoardContent::Exercise(after));
        untrack(|| {
            play_sounds(self.settings, before, after);
            if (after.phase, after.is_clean()) != (before.phase, before.is_clean()) {
                self.on_change.run(after);
            }
        });
    }

    pub fn viewpoint(self) -> Viewpoint {
        let exercise = self.exercise.get();
        let opponent = exercise.and_then(|exercise| exercise.task.opponent());
        Viewpoint {
            side: exercise.map(|exercise| exercise.player),
            opponent,
            ..Viewpoint::default()
        }
        .with_palette(self.palette.get())
    }

    /// The move that the second hint shows, once the solver has found it.
    pub fn hinted_cell(self) -> Option<Cell> {
        let Exercise { game, task, .. } = self.exercise.get().filter(|exercise| {
            exercise.hints > 1 && exercise.phase == Phase::ToMove && exercise.last_mistake.is_none()
        })?;
        let best = || recommended_column(game, self.scoring.get().final_scores()?);
        game.board().landing(task.scripted_move(game).or_else(best)?)
    }

    /// The commentary that the board shows, and its level.
    pub fn drawn_commentary(self) -> Option<(Commentary, DetailLevel)> {
        let level = match self.content.get() {
            BoardContent::Example(_, ExampleKind::Explained(level), _) => level,
            BoardContent::Exercise(Exercise { phase: Phase::Wrong(_) | Phase::Done, .. }) => {
                DetailLevel::Summary
            }
            _ => return None,
        };
        let is_spoiler = self.judged_move.get().is_some_and(|played| played.misses_a_quick_win());
        Some((self.commentary.get().filter(|_| !is_spoiler)?, level))
    }

    pub fn drawing(self) -> Drawing {
        let (game, marks, perspective) = match self.content.get() {
            BoardContent::Example(game, ExampleKind::Threats, side) => {
                (game, Mark::threats(game), side)
            }
            BoardContent::Example(game, _, side) => (game, Vec::new(), side),
            BoardContent::Exercise(exercise) => {
                let hint = self.hinted_cell().map(|cell| Mark::ghost(cell, exercise.player, "✓"));
                (exercise.shown(), Vec::from_iter(hint), exercise.player)
            }
        };
        match self.drawn_commentary() {
            Some((commentary, level)) => commentary.drawing(level, perspective),
            None if game.outcome().is_some() => Drawing::with_marks(game, marks),
            None => Drawing::with_marks(game, marks)
                .with_targets(self.targets.get())
                .seen_by(perspective),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::testing::{Browser, column, game};
    use crate::engine::course::ExerciseTask;

    #[test]
    fn a_change_is_reported_for_the_first_hint_each_new_mistake_and_the_finish() {
        let _browser = Browser::with_tab();
        let phases = RwSignal::new(Vec::new());
        let exercise = Exercise::new(game("121212"), ExerciseTask::Follow(game("1212121")));
        let record = move |exercise: Exercise| phases.write().push(exercise.phase);
        let store = ExerciseStore::new(BoardContent::Exercise(exercise), record);
        store.update(Exercise::request_hint);
        store.update(Exercise::request_hint);
        for number in [7, 7, 6, 1, 1] {
            store.update(|exercise| exercise.play(column(number)));
        }
        let wrong = |number| Phase::Wrong(column(number));
        assert_eq!(phases.get(), [Phase::ToMove, wrong(7), wrong(6), Phase::Done]);
    }
}
