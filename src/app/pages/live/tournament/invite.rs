//! The three ways into a tournament: the code, the QR code and the link.

use leptos::prelude::*;

use super::store::{TournamentStore, ViewMemo};
use crate::app::{
    browser::document,
    components::{CopyButton, QrImage, Sharer, with_slot},
    links,
    pages::live::widgets::join_address,
};
use crate::i18n::{SLOT, t};

fn tournament_url(store: TournamentStore) -> String {
    document::absolute_url(&links::tournament(store.id))
}

/// Where to go, and the code to type there.
#[component]
pub fn JoinInstructions(view: ViewMemo) -> impl IntoView {
    let address =
        view! { <bdi class="join-address" dir="ltr" translate="no">{join_address()}</bdi> };
    view! {
        <p class="join-instructions">
            <span>{with_slot(t!(join_at, slot = SLOT), address)}</span>" "
            <strong class="join-code" dir="ltr" translate="no">{move || view.read().code.spaced()}</strong>
        </p>
    }
}

#[component]
pub fn TournamentQr(store: TournamentStore) -> impl IntoView {
    view! { <QrImage text=tournament_url(store) label=t!(invitation_qr_label) /> }
}

/// The host's card for inviting players.
#[component]
pub fn InviteCard(store: TournamentStore, view: ViewMemo) -> impl IntoView {
    let sharer = Sharer::new();
    let share = move |_| sharer.share(t!(share_text_tournament, slot = tournament_url(store)));
    let is_local =
        matches!(location().hostname().as_deref(), Ok("localhost" | "127.0.0.1" | "[::1]"));
    view! {
        <section class="card tournament-invite">
            <JoinInstructions view />
            <div hidden=move || view.read().round != 0><TournamentQr store /></div>
            {is_local.then(|| view! { <p class="callout">{t!(link_is_local)}</p> })}
            <div class="controls">
                <button class="button" on:click=share>{t!(share_invitation)}</button>
                <CopyButton text=tournament_url(store) />
            </div>
            {sharer.dialog()}
        </section>
    }
}
