//! A tournament's main screen: what is happening now, the standings and the games.

use leptos::prelude::*;

use super::{
    entry::{EntryControls, LeaveButton},
    games::{RoundGames, YourResults},
    host::{HostSettings, HostShortcuts},
    invite::InviteCard,
    messages,
    podium::{DownloadButton, Podium},
    standings::Standings,
    store::{TournamentStore, ViewMemo},
};
use crate::app::{pages::live::connection::ConnectionState, upload_notice::UploadNotice};
use crate::i18n::t;
use crate::model::protocol::RoomStatus;

#[component]
pub fn Overview(store: TournamentStore, view: ViewMemo) -> impl IntoView {
    let flag = move |test: fn(&ViewMemo) -> bool| Memo::new(move |_| test(&view));
    let is_over = flag(|view| view.read().status == RoomStatus::Over);
    let shows_host_controls =
        flag(|view| view.read().is_host && view.read().status != RoomStatus::Over);
    let is_inviting = flag(|view| view.read().is_host && view.read().entry_open);
    let has_finished_playing = flag(|view| {
        view.read().status == RoomStatus::Over && view.read().your_standing().is_some()
    });
    let options = Memo::new(move |_| messages::options_text(&view.read()));
    view! {
        <div class="tournament">
            <header>
                <h2><bdi>{move || view.read().name.clone()}</bdi></h2>
                <p>{move || options.get().into_iter().map(|text| view! { <bdi>{text}</bdi>" " }).collect_view()}</p>
            </header>
            <div class="stack">
                <section class="card tournament-status" tabindex="-1">
                    <div role="status">
                        <strong>{move || messages::headline(&view.read())}</strong>" "
                        <p>{move || messages::personal_text(&view.read())}</p>
                    </div>
                    <Progress store view />
                    {move || is_over.get().then(|| view! { <Podium view /><DownloadButton store /> })}
                    {move || has_finished_playing.get().then(UploadNotice)}
                    <EntryControls store view />
                    {move || shows_host_controls.get().then(|| view! { <HostShortcuts store view /> })}
                </section>
                {move || is_inviting.get().then(|| view! { <InviteCard store view /> })}
                {move || shows_host_controls.get().then(|| view! { <HostSettings store view /> })}
                <RoundGames view />
                <YourResults view />
            </div>
            <div class="stack">
                <Standings store view />
                <LeaveButton store view />
            </div>
        </div>
    }
}

/// What everyone is waiting for, with any countdown.
#[component]
pub fn Progress(
    store: TournamentStore,
    view: ViewMemo,
    /// Leaves out the host's own wording, for a screen that the whole class reads.
    #[prop(optional)]
    is_for_everyone: bool,
) -> impl IntoView {
    let text = Memo::new(move |_| match store.connection.get() {
        ConnectionState::Lost => t!(reconnecting).into(),
        _ => {
            let is_for_host = view.read().is_host && !is_for_everyone;
            messages::progress_text(&view.read(), is_for_host, |time| {
                store.connection.remaining(time)
            })
        }
    });
    view! { <p class="tournament-progress" role="timer">{move || text.get()}</p> }
}
