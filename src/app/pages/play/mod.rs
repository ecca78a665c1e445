//! The play page (`/`): a game against the computer, or between two players on one device.

#[cfg(feature = "on-demand")]
mod advice;
mod hints;
#[cfg(feature = "on-demand")]
mod ladder;
mod messages;
mod panel;
#[cfg(feature = "on-demand")]
mod result;
mod seating;

use leptos::prelude::*;
#[cfg(feature = "on-demand")]
pub use {
    advice::advise,
    ladder::LadderPanel,
    result::{ResultCard, ShareResult},
};

use self::{
    hints::Hints,
    panel::Panel,
    seating::{OpponentBar, OrderChoice, Roster},
};
use crate::{
    app::{
        components::{Board, CellTable, Hand, Picture},
        stores::{GameStore, Offline, Saving},
    },
    i18n::t,
    model::local_play::{Session, Turn},
};

/// The play page: the opponent bar, the board and the controls.
#[component]
pub fn PlayPage() -> impl IntoView {
    let (store, persistence) = (expect_context::<GameStore>(), expect_context::<Saving>());
    store.let_the_computer_play();
    let picture: Signal<_> = Memo::new(move |_| {
        store.with(|session| {
            Picture::of(session.game()).set_up(session.set_up_moves()).shown_in(session.palette())
        })
    })
    .into();
    let side_to_move = Signal::derive(move || match store.with(Session::turn) {
        Turn::Person(color) => Some(color),
        _ => None,
    });
    let hints = Hints::new(store, expect_context());
    let (marks, labels) =
        (Signal::derive(move || hints.marks()), Signal::derive(move || hints.labels()));
    let input = Hand::new(side_to_move, move |column| store.drop_disc(column));
    let offline = expect_context::<Offline>();
    let save_status = move || {
        if persistence.works() { t!(game_is_saved) } else { t!(game_is_not_saved) }
    };
    view! {
        <div class="stage play">
            <h1 class="visually-hidden">{t!(heading_play)}</h1>
            <OpponentBar />
            <div class="stage-board">
                <Board picture main=true marks labels hand=input />
                <CellTable picture />
            </div>
            <Panel hints />
            // Hidden on phones, which show these in the ladder dialog and the settings instead.
            <div class="play-aside">
                <Roster />
                <OrderChoice id="order" />
                <div class="small-print">
                    <p>{save_status}</p>
                    <p class="offline">{move || offline.report().unwrap_or_default()}</p>
                </div>
            </div>
        </div>
    }
}
