//! The play page (`/`): a game against the computer, or between two players on one device.

#[cfg(feature = "on-demand")]
mod advice;
mod hints;
#[cfg(feature = "on-demand")]
mod ladder;
mod messages;
mod opponents;
mod panel;
#[cfg(feature = "on-demand")]
mod result;

use leptos::prelude::*;
#[cfg(feature = "on-demand")]
pub use {
    advice::install_advice,
    ladder::LadderPanel,
    result::{ResultCard, ShareResult},
};

use self::{
    hints::HintStore,
    opponents::{OpponentBar, Roster, TurnOrderSelect},
    panel::PlayPanel,
};
use crate::app::{
    components::{BoardInput, BoardView, CellTable, DiscGrid},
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
    let marks = Signal::derive(move || hints.marks());
    let labels = Signal::derive(move || hints.labels());
    let input = BoardInput::new(side_to_move, move |column| store.drop_disc(column));
    let offline = expect_context::<OfflineStore>();
    let save_status = move || {
        if persistence.can_save() { t!(game_is_saved) } else { t!(game_is_not_saved) }
    };
    view! {
        <div class="stage play">
            <h1 class="visually-hidden">{t!(heading_play)}</h1>
            <OpponentBar />
            <div class="stage-board">
                <BoardView grid is_main=true marks labels input />
                <CellTable grid />
            </div>
            <PlayPanel hints />
            // Hidden on phones, which show these in the ladder dialog and the settings instead.
            <div class="play-aside">
                <Roster />
                <TurnOrderSelect id="order" />
                <div class="small-print">
                    <p>{save_status}</p>
                    <p class="offline">{move || offline.status_text().unwrap_or_default()}</p>
                </div>
            </div>
        </div>
    }
}
