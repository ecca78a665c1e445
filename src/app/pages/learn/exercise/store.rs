//! The state of the exercise board, and the effects that check moves and play replies.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation};

use crate::app::{
    browser::clock::sleep,
    components::Mark,
    exercise_effects::{play_replies, play_sounds},
    explain::Drawing,
    solver::{self, ScoreProgress},
    stores::SettingsStore,
};
use crate::engine::{
    Cell, Game,
    coach::{explanation::Explanation, hint::Hint, idea::Idea},
    course::ExerciseTask,
};
use crate::model::study::{Exercise, Phase};

/// How long a wrong move and its refutation stay on the board.
const TAKE_BACK_DELAY: Duration = Duration::from_secs(3);
/// The delay when the refutation is more than one move long.
const LONG_TAKE_BACK_DELAY: Duration = Duration::from_secs(7);

/// The content of the exercise board: an exercise, or a position to look at with its threats, its
/// picture (the coach's proof of a win) or each column's outcome.
#[derive(Clone, Copy, PartialEq)]
pub enum BoardContent {
    Threats(Game),
    Picture(Game),
    Outcomes(Game),
    Exercise(Exercise),
}

/// The state of the exercise board in a lesson, a drill or a practice session.
#[derive(Clone, Copy)]
pub struct ExerciseStore {
    pub content: RwSignal<BoardContent>,
    /// Incremented by `set_content`, so that the view can rebuild the board.
    pub generation: RwSignal<u32>,
    pub exercise: Memo<Option<Exercise>>,
    /// The column scores of the current position, before any pending or wrong move.
    pub scoring: Memo<ScoreProgress>,
    /// The explanation to draw: a lesson's picture, the win that a wrong move allows, or the win
    /// that the correct move starts.
    pub explanation: Memo<Option<Explanation>>,
    /// The best reply to the player's wrong move, once the solver has found it.
    pub best_reply: Memo<Option<Cell>>,
    on_result: Callback<Exercise>,
    settings: SettingsStore,
}

impl ExerciseStore {
    /// An exercise shows an explanation only if `knows_idea` returns true for its idea. `on_result`
    /// is called on the first hint (unless a wrong move came before it), on the first wrong move,
    /// and on completion.
    pub fn new(
        initial: BoardContent,
        knows_idea: impl Fn(Idea) -> bool + Send + Sync + 'static,
        on_result: impl Fn(Exercise) + Send + Sync + 'static,
    ) -> Self {
        let content = RwSignal::new(initial);
        let exercise = Memo::new(move |_| match content.get() {
            BoardContent::Exercise(exercise) => Some(exercise),
            _ => None,
        });
        let scoring = solver::scores(Memo::new(move |_| match content.get() {
            BoardContent::Outcomes(game) => Some(game),
            BoardContent::Exercise(exercise) => exercise.needs_scores().then_some(exercise.game),
            _ => None,
        }));
        let shown = solver::explanation(Memo::new(move |_| match content.get() {
            BoardContent::Picture(game) => Some(game),
            _ => None,
        }));
        let after_mistake = Memo::new(move |_| {
            exercise.get().and_then(|exercise| exercise.game.with_move(exercise.last_mistake?))
        });
        let reply_scores = solver::scores(after_mistake);
        let explanation = Memo::new(move |_| {
            let explanation = match (exercise.get(), after_mistake.get()) {
                (None, _) => return shown.get(),
                (_, Some(game)) => Explanation::for_side_to_move(game),
                (Some(exercise), None) => winning_move_explanation(exercise),
            };
            explanation
                .filter(|explanation| Idea::from_explanation(explanation).is_some_and(&knows_idea))
        });
        let best_reply = Memo::new(move |_| {
            let position = after_mistake.get()?.position().ok()?;
            Some(Hint::new(position, reply_scores.get().final_scores()?)?.cell)
        });
        let store = Self {
            content,
            generation: RwSignal::new(0),
            exercise,
            scoring,
            explanation,
            best_reply,
            on_result: Callback::new(on_result),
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
            move || self.exercise.get()?.pending_reply(),
            move |_, column| self.update(|exercise| exercise.reply(column)),
        );
        Effect::new(move || {
            if let Some(Exercise { phase: Phase::Wrong(_), .. }) = self.exercise.get() {
                let is_long = |explanation: &Explanation| {
                    explanation.played_out().moves().len() > explanation.from.moves().len() + 1
                };
                let has_more = self.explanation.read_untracked().as_ref().is_some_and(is_long);
                spawn_local_scoped_with_cancellation(async move {
                    sleep(if has_more { LONG_TAKE_BACK_DELAY } else { TAKE_BACK_DELAY }).await;
                    self.update(Exercise::take_back);
                });
            }
        });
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
            let is_done = after.phase == Phase::Done && before.phase != Phase::Done;
            let flags = |exercise: Exercise| (exercise.is_clean(), exercise.has_made_mistake);
            if is_done || flags(after) != flags(before) {
                self.on_result.run(after);
            }
        });
    }

    /// The move that the second hint shows, once the solver has found it.
    pub fn hinted_cell(self) -> Option<Cell> {
        let exercise = self.exercise.get().filter(|exercise| {
            exercise.hints > 1 && exercise.phase == Phase::ToMove && exercise.last_mistake.is_none()
        })?;
        let answers =
            exercise.task.correct_columns(exercise.game, self.scoring.get().final_scores()?);
        exercise.game.board().landing(*answers.first()?)
    }

    pub fn drawing(self) -> Drawing {
        let drawing = self.explanation.read().as_ref().map(Drawing::from_explanation);
        match self.content.get() {
            BoardContent::Threats(game) => Drawing::with_marks(game, Mark::threats(game)),
            BoardContent::Picture(game) | BoardContent::Outcomes(game) => {
                drawing.unwrap_or(Drawing::plain(game))
            }
            BoardContent::Exercise(exercise) => {
                let ghost = match exercise.phase {
                    Phase::Wrong(_) => {
                        self.best_reply.get().map(|cell| Mark::ghost(cell, !exercise.player, "!"))
                    }
                    _ => self.hinted_cell().map(|cell| Mark::ghost(cell, exercise.player, "✓")),
                };
                let is_explained = matches!(exercise.phase, Phase::Wrong(_) | Phase::Done);
                let plain = Drawing::with_marks(exercise.shown(), ghost.into_iter().collect());
                drawing.filter(|_| is_explained).unwrap_or(plain)
            }
        }
    }
}

/// The explanation of the win that the player's last move starts, for an exercise that is done
/// before its game is over. `None` unless the picture is of the current position.
fn winning_move_explanation(exercise: Exercise) -> Option<Explanation> {
    let is_applicable = exercise.phase == Phase::Done
        && exercise.task != ExerciseTask::Stop
        && exercise.game.outcome().is_none();
    let (&column, earlier) = exercise.game.moves().split_last().filter(|_| is_applicable)?;
    let explanation = Explanation::for_move(exercise.game.truncated(earlier.len()), column)?;
    Some(Explanation { from: exercise.game, ..explanation })
        .filter(|explanation| explanation.line_end == exercise.game)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::testing::{Browser, column, game};

    #[test]
    fn a_result_is_reported_for_the_first_hint_the_first_mistake_and_the_finish() {
        let _browser = Browser::with_tab();
        let results = RwSignal::new(Vec::new());
        let exercise = Exercise::new(game("121212"), ExerciseTask::Follow(game("1212121")));
        let record = move |exercise: Exercise| results.write().push(exercise.phase);
        let store = ExerciseStore::new(BoardContent::Exercise(exercise), |_| true, record);
        store.update(Exercise::request_hint);
        store.update(Exercise::request_hint);
        for number in [7, 6, 1, 1] {
            store.update(|exercise| exercise.play(column(number)));
        }
        assert_eq!(results.get(), [Phase::ToMove, Phase::Wrong(column(7)), Phase::Done]);
    }

    #[test]
    fn a_mistake_is_explained_only_with_an_idea_that_the_player_knows() {
        let _browser = Browser::with_tab();
        let mut exercise = Exercise::new(game("12121"), ExerciseTask::Follow(game("121211")));
        exercise.play(column(7));
        for is_known in [true, false] {
            let store =
                ExerciseStore::new(BoardContent::Exercise(exercise), move |_| is_known, |_| {});
            assert_eq!(store.explanation.get().is_some(), is_known);
        }
    }
}
