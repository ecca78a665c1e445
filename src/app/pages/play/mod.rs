//! The play page (`/`): a game against the computer, or between two players on one device.

#[cfg(feature = "on-demand")]
mod advice;
#[cfg(feature = "on-demand")]
mod chat;
#[cfg(feature = "on-demand")]
mod extras;
mod hints;
mod messages;
mod opponents;
mod panel;
#[cfg(feature = "on-demand")]
mod result;
mod slots;
mod today_visibility;
#[cfg(feature = "on-demand")]
mod trophy;
#[cfg(feature = "on-demand")]
mod two_players;
#[cfg(feature = "on-demand")]
mod why;

use leptos::prelude::*;
pub use opponents::TurnOrderSelect;
#[cfg(feature = "on-demand")]
pub use {
    advice::install_advice,
    extras::OpponentExtras,
    result::{ResultCard, ShareResult},
    two_players::TwoPlayerTools,
    why::WhyAnswer,
};

use self::{
    hints::HintStore, opponents::OpponentBar, panel::PlayPanel, slots::PlaySlots,
    today_visibility::TodayVisibility,
};
use crate::app::{
    components::{BoardInput, BoardView, CellTable, DiscGrid},
    on_demand::{Chunk, OnDemand},
    stores::{GameStore, OfflineStore, PersistenceStore},
};
use crate::i18n::t;
use crate::model::local_play::{GameSession, Turn};

/// The play page: the opponent bar, the board and the controls.
#[component]
pub fn PlayPage() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let persistence = expect_context::<PersistenceStore>();
    store.run_computer_turns();
    let draw = |session: &GameSession| {
        let grid = DiscGrid::from_game(session.game());
        grid.with_setup_moves(session.setup_moves()).with_palette(session.palette())
    };
    let grid = Signal::from(Memo::new(move |_| store.with(draw)));
    let side_to_move = Signal::derive(move || match store.with(GameSession::turn) {
        Turn::Human(color) => Some(color),
        _ => None,
    });
    let hints = HintStore::new(store, expect_context());
    let (slots, today) = (PlaySlots::default(), TodayVisibility::new(store));
    provide_context(slots);
    let shows_today = Memo::new(move |_| today.is_showing());
    let is_two_player = Signal::derive(move || store.with(GameSession::is_two_player));
    // Two people at one screen see whose turn it is in the colour of the whole page.
    let turn_color = move || {
        let side = side_to_move.get().filter(|_| is_two_player.get())?;
        Some(store.with(|session| session.color(side)).name())
    };
    let marks = Signal::derive(move || [hints.marks(), slots.warning_marks.get()].concat());
    let labels = Signal::derive(move || hints.labels());
    let input = BoardInput::new(side_to_move, move |column| store.drop_disc(column));
    let offline = expect_context::<OfflineStore>();
    let save_status = move || {
        if persistence.can_save() { t!(game_is_saved) } else { t!(game_is_not_saved) }
    };
    view! {
        <div class=move || if shows_today.get() { "stage play with-today" } else { "stage play" } data-turn=turn_color>
            <h1 class="visually-hidden">{t!(heading_play)}</h1>
            {move || shows_today.get().then(|| view! { <OnDemand chunk=Chunk::Today /> })}
            <OpponentBar today />
            <div class="stage-board">
                <BoardView grid is_main=true marks labels input />
                <CellTable grid />
            </div>
            <PlayPanel hints today />
            // Hidden on phones, which show these on the ladder page and in the settings instead.
            <div class="play-aside">
                <TurnOrderSelect disabled=is_two_player />
                <div class="small-print">
                    <p>{save_status}</p>
                    <p class="offline">{move || offline.status_text().unwrap_or_default()}</p>
                </div>
            </div>
        </div>
    }
}
