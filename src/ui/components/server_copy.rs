use leptos::{prelude::*, task::spawn_local};

use super::{ConfirmButton, DeviceLink, Switch};
use crate::{
    history::{Sharing, Summary},
    ui::{
        archivist::{Archivist, server_keeps_games},
        words::games,
    },
};

/// Where the player's games are, in a sentence.
pub fn whereabouts(summary: &Summary) -> String {
    match (summary.sharing, summary.waiting) {
        (Sharing::On, 0) if server_keeps_games() && summary.ledger.revision == 0 => {
            "Finished games will be kept in this browser, and copied to the server.".into()
        }
        (Sharing::On, 0) if server_keeps_games() && summary.refused == 0 => {
            "Your games are in this browser, with a copy on the server.".into()
        }
        (Sharing::On, waiting) if server_keeps_games() => {
            format!(
                "Your games are in this browser. Not yet on the server: {}.",
                waiting + summary.refused
            )
        }
        _ => "Your games are kept in this browser only.".into(),
    }
}

/// The settings for the copy of the history on the server.
#[component]
pub fn ServerCopy() -> impl IntoView {
    let archivist = expect_context::<Archivist>();
    let sharing = move || archivist.history.with(|summary| summary.sharing);
    let refused = move || archivist.history.with(|summary| summary.refused);
    let share = move |on| {
        archivist.attempt(archivist.set_sharing(if on {
            Sharing::On
        } else {
            Sharing::BrowserOnly
        }))
    };
    let outcome = RwSignal::new(String::new());
    let erase = move || {
        spawn_local(async move {
            outcome.try_set(match archivist.erase_from_server().await {
                Ok(()) => "Your data has been deleted from the server. Your games are still in this browser.".to_owned(),
                Err(error) => format!("Your data was not deleted, because {error}. Try again later."),
            });
        });
    };
    let kept = server_keeps_games();
    view! {
        <h3>"Your games"</h3>
        <p class="small-print" hidden=kept>
            "This site keeps nothing on its server. Your games are in this browser only; export them under History to move them."
        </p>
        <div class="stack" hidden=!kept>
            <p class="small-print">
                "So that your other devices can show them, the server keeps your finished games (moves, who played, when, and \
                 whether you had help), the ids of those you deleted, and your choice of opponent. It files them under a random \
                 code, with no name or address. A game in progress is never sent."
            </p>
            <div class="callout" hidden=move || sharing() != Sharing::Undecided>
                <p>"Your games were deleted from the server. Nothing more is sent from here unless you say so."</p>
                <div class="controls">
                    <button class="button" on:click=move |_| share(true)>"Upload again"</button>
                    <button class="button" on:click=move |_| share(false)>"Keep them here"</button>
                </div>
            </div>
            <div class="callout" hidden=move || refused() == 0>
                <p>{move || format!("The server would not take {}. Nothing is lost: open a game under History to see why.", games(refused()))}</p>
                <button class="button" on:click=move |_| archivist.attempt(archivist.retry_refused())>"Try again"</button>
            </div>
            <Switch
                label="Keep games in this browser only"
                on=Signal::derive(move || sharing() != Sharing::On)
                on_change=move |only: bool| share(!only)
            />
            <details>
                <summary>"Link a device"</summary>
                <div class="stack"><DeviceLink /></div>
            </details>
            <ConfirmButton
                label="Delete my data from the server"
                question="This deletes the server’s copy for all your linked devices. Each keeps the games that it has."
                answer="Yes, delete it"
                on_confirm=erase
            />
            <p class="form-message" aria-live="polite">{move || outcome.get()}</p>
        </div>
    }
}
