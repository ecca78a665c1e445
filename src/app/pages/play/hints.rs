//! The state of the play page's hints. The code that computes them is in `advice`, which loads on
//! demand.

use leptos::prelude::*;

use crate::app::{
    browser::worker_channel::WorkerError,
    components::{ColumnLabel, Mark},
    on_demand::{ChunkLoader, LazyFn},
    solver,
    stores::{FailedEngineTasks, GameStore, ReadyStore, SettingsStore},
};
use crate::engine::Game;
use crate::i18n::Viewpoint;
use crate::model::local_play::{GameSession, Turn};

/// The help that the play page gives on a human's turn: hints, and each column's outcome. The first
/// press of Hint gives a nudge, and the second shows the move.
#[derive(Clone, Copy)]
pub struct HintStore {
    failed_tasks: FailedEngineTasks,
    /// The current turn, if a human is to move.
    turn: Memo<Option<TurnKey>>,
    /// The turn on which Hint was pressed, and how many times.
    pressed: RwSignal<(Option<TurnKey>, u8)>,
    /// The current game, while its column scores are needed.
    pub(super) game_to_score: Memo<Option<Game>>,
    /// `None` until the advice chunk has loaded.
    advice: RwSignal<Option<Advice>>,
}

/// The signals that the advice chunk computes for the current turn.
#[derive(Clone, Copy)]
pub(super) struct Advice {
    pub text: Signal<Option<String>>,
    pub explanation_target: Signal<Option<(Game, Viewpoint)>>,
    pub marks: Signal<Vec<Mark>>,
    pub labels: Signal<Vec<ColumnLabel>>,
}

/// Identifies a turn: the moves so far, and the seed, which distinguishes games with the same
/// moves.
type TurnKey = (Game, u64);

impl HintStore {
    pub fn new(store: GameStore, settings: SettingsStore) -> Self {
        let human_turn = |session: &GameSession| {
            matches!(session.turn(), Turn::Human(_)).then(|| (session.game(), session.seed()))
        };
        let turn = Memo::new(move |_| store.with(human_turn));
        let pressed = RwSignal::new((None, 0));
        Effect::new(move || {
            if turn.get() != pressed.get_untracked().0 {
                pressed.set((None, 0));
            }
        });
        // Start the search on the first press, so that the move is ready for the second.
        let game_to_score = Memo::new(move |_| {
            let is_wanted = settings.get().outcomes || pressed.get().0 == turn.get();
            turn.get().filter(|_| is_wanted).map(|(game, _)| game)
        });
        Effect::new(move || {
            // The empty board's outcomes are the same in every game, so they only count as help
            // once the player moves while they are shown.
            let is_help = |game: Game| !game.moves().is_empty() || pressed.get().0 == turn.get();
            if game_to_score.get().is_some_and(is_help) && !store.with(GameSession::is_assisted) {
                untrack(|| store.mark_assisted());
            }
        });
        let advice = RwSignal::new(None);
        let hints = Self { failed_tasks: expect_context(), turn, pressed, game_to_score, advice };
        provide_context(hints);
        hints.load_advice_on_demand();
        hints
    }

    pub fn is_available(self) -> bool {
        self.turn.get().is_some()
    }

    pub fn press(self) {
        if self.is_available() {
            self.pressed.set((self.turn.get(), self.presses().saturating_add(1)));
            self.failed_tasks.retry_all();
        }
    }

    pub(super) fn presses(self) -> u8 {
        let (turn, presses) = self.pressed.get();
        if turn == self.turn.get() { presses } else { 0 }
    }

    pub(super) fn game(self) -> Option<Game> {
        self.turn.get().map(|(game, _)| game)
    }

    pub(super) fn set_advice(self, advice: Advice) {
        self.advice.set(Some(advice));
    }

    pub fn text(self) -> Option<String> {
        match self.advice.get() {
            Some(advice) => advice.text.get(),
            None => (self.presses() > 0).then(|| solver::waiting_text(self.failed_tasks).into()),
        }
    }

    pub fn explanation_target(self) -> Option<(Game, Viewpoint)> {
        self.advice.get()?.explanation_target.get()
    }

    pub fn marks(self) -> Vec<Mark> {
        self.advice.get().map_or_else(Vec::new, |advice| advice.marks.get())
    }

    pub fn labels(self) -> Vec<ColumnLabel> {
        self.advice.get().map_or_else(Vec::new, |advice| advice.labels.get())
    }

    fn load_advice_on_demand(self) {
        // Weak, because the owner holds this effect.
        let owner = Owner::current().unwrap_or_default().downgrade();
        Effect::new(move || {
            if self.advice.get().is_some() || self.game_to_score.get().is_none() {
                return;
            }
            let download = (expect_context::<ChunkLoader>().load_fn)(LazyFn::InstallAdvice);
            let (owner, guard) = (owner.clone(), expect_context::<ReadyStore>().hold());
            solver::spawn_task(async move {
                let install_advice = download.await.ok_or(WorkerError)?;
                if let Some(owner) = owner.upgrade() {
                    owner.with(|| untrack(install_advice));
                }
                drop(guard);
                Ok(())
            });
        });
    }
}
