//! The parts of the play page that its on-demand chunks fill in.

use leptos::prelude::*;

use crate::app::components::Mark;

/// Signals that the page shows and a chunk sets, because the code behind them is too large for the
/// first download. They are in context.
#[derive(Clone, Copy, Default)]
pub struct PlaySlots {
    /// How the game ended.
    pub ending: RwSignal<Option<String>>,
    /// The status headline with the two players' names.
    pub named_headline: RwSignal<Option<String>>,
    /// The last move with the two players' names.
    pub named_last_move: RwSignal<Option<String>>,
    /// The opponent's expression, as `style/on-demand/shared/chat.css` names it.
    pub expression: RwSignal<Option<String>>,
    /// The marks of a threat warning.
    pub warning_marks: RwSignal<Vec<Mark>>,
}

/// Keeps `slot` equal to `value()` until the calling component unmounts, and then clears it.
#[cfg(feature = "on-demand")]
pub fn fill<T: Default + Send + Sync + 'static>(
    slot: RwSignal<T>,
    value: impl Fn() -> T + 'static,
) {
    Effect::new(move || slot.set(value()));
    on_cleanup(move || _ = slot.try_set(T::default()));
}
