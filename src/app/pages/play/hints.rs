//! The state of the play page's hints. The code that computes them is in `advice`, which loads on
//! demand.

use leptos::prelude::*;

use crate::{
    app::{
        browser::channel::NoAnswer,
        components::{Label, Mark},
        on_demand::{Loader, Routine},
        solver,
        stores::{GameStore, Ready, Settings, Stalled},
    },
    engine::Game,
    i18n::Viewpoint,
    model::local_play::{Session, Turn},
};

/// The help that the play page gives on a human's turn: hints, and each column's outcome. The first
/// press of Hint gives a nudge, and the second shows the move.
#[derive(Clone, Copy)]
pub struct Hints {
    stalled: Stalled,
    /// The current turn, if a human is to move.
    moment: Memo<Option<Moment>>,
    /// The turn on which Hint was pressed, and how many times.
    pressed: RwSignal<(Option<Moment>, u8)>,
    /// The current game, while its column scores are needed.
    pub(super) to_score: Memo<Option<Game>>,
    /// `None` until the advice chunk has loaded.
    advice: RwSignal<Option<Advice>>,
}

/// The signals that the advice chunk computes for the current turn.
#[derive(Clone, Copy)]
pub(super) struct Advice {
    pub text: Signal<Option<String>>,
    pub to_explain: Signal<Option<(Game, Viewpoint)>>,
    pub marks: Signal<Vec<Mark>>,
    pub labels: Signal<Vec<Label>>,
}

/// Identifies a turn: the moves so far, and the seed, which distinguishes games with the same
/// moves.
type Moment = (Game, u64);

impl Hints {
    pub fn new(store: GameStore, settings: Settings) -> Self {
        let turn = Memo::new(move |_| {
            store.with(|session| {
                matches!(session.turn(), Turn::Person(_)).then(|| (session.game(), session.seed()))
            })
        });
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
            if game_to_score.get().is_some_and(is_help) && !store.with(Session::is_assisted) {
                untrack(|| store.assist());
            }
        });
        let advice = RwSignal::new(None);
        let hints = Self {
            stalled: expect_context(),
            moment: turn,
            pressed,
            to_score: game_to_score,
            advice,
        };
        provide_context(hints);
        hints.fetch_advice_when_wanted();
        hints
    }

    pub fn are_possible(self) -> bool {
        self.moment.get().is_some()
    }

    pub fn press(self) {
        if self.are_possible() {
            self.pressed.set((self.moment.get(), self.presses().saturating_add(1)));
            self.stalled.try_again();
        }
    }

    pub(super) fn presses(self) -> u8 {
        let (turn, presses) = self.pressed.get();
        if turn == self.moment.get() { presses } else { 0 }
    }

    pub(super) fn game(self) -> Option<Game> {
        self.moment.get().map(|(game, _)| game)
    }

    pub(super) fn take_advice(self, advice: Advice) {
        self.advice.set(Some(advice));
    }

    pub fn text(self) -> Option<String> {
        match self.advice.get() {
            Some(advice) => advice.text.get(),
            None => (self.presses() > 0).then(|| solver::waiting(self.stalled).into()),
        }
    }

    pub fn to_explain(self) -> Option<(Game, Viewpoint)> {
        self.advice.get()?.to_explain.get()
    }

    pub fn marks(self) -> Vec<Mark> {
        self.advice.get().map_or_else(Vec::new, |advice| advice.marks.get())
    }

    pub fn labels(self) -> Vec<Label> {
        self.advice.get().map_or_else(Vec::new, |advice| advice.labels.get())
    }

    fn fetch_advice_when_wanted(self) {
        // Weak, because the owner holds this effect.
        let owner = Owner::current().unwrap_or_default().downgrade();
        Effect::new(move || {
            if self.advice.get().is_some() || self.to_score.get().is_none() {
                return;
            }
            let download = (expect_context::<Loader>().routine)(Routine::Advise);
            let (owner, guard) = (owner.clone(), expect_context::<Ready>().hold());
            solver::work(async move {
                let install_advice = download.await.ok_or(NoAnswer)?;
                owner.upgrade().inspect(|owner| owner.with(|| untrack(install_advice)));
                drop(guard);
                Ok(())
            });
        });
    }
}
