//! The on-demand part of the opponent bar.

use leptos::{either::Either, prelude::*};

use super::{chat::OpponentChat, two_players::Scoreboard};
use crate::app::stores::GameStore;
use crate::model::local_play::GameSession;

/// The computer opponent's expression and chat, or the score of two people at one screen.
#[component]
pub fn OpponentExtras() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let is_two_player = Memo::new(move |_| store.with(GameSession::is_two_player));
    move || {
        if is_two_player.get() { Either::Left(Scoreboard()) } else { Either::Right(OpponentChat()) }
    }
}
