//! The "Your games" section of the settings dialog.

use leptos::prelude::*;

use super::device_link::DeviceLinkPanel;
use crate::app::{
    browser::document::{scroll_into_view, server_retention_days, server_stores_games},
    components::{ConfirmButton, Switch},
    syncing::SyncStore,
};
use crate::i18n::{join_sentences, t};
use crate::model::sync::{Erasure, LinkState, SharingMode};

/// The settings for the server's copy of the history: sharing, device linking and erasure.
#[component]
pub fn ServerCopySettings() -> impl IntoView {
    let syncing = SyncStore::from_context();
    let status = Memo::new(move |_| syncing.status());
    let sharing = move || status.get().sharing;
    let share =
        move |on| syncing.set_sharing(if on { SharingMode::On } else { SharingMode::BrowserOnly });
    let refusal_text = move || match status.get() {
        status if status.sharing != SharingMode::On => None,
        status if status.refused > 0 => Some(t!(games_rejected, count = status.refused)),
        status => (status.link == LinkState::Refused).then(|| t!(link_over_limit).into()),
    };
    let has_old_copy =
        move || sharing() != SharingMode::On && status.get().has_copy && !status.get().is_erasing;
    let has_erased = RwSignal::new(false);
    // Once its warning is dismissed, a refused erasure must not be reported as finished.
    Effect::new(move || {
        if status.get().erasure == Erasure::Refused {
            has_erased.set(false);
        }
    });
    let erase = move || {
        syncing.spawn_action(async move {
            syncing.erase_copy().await?;
            has_erased.try_set(true);
            Ok(())
        });
    };
    let erasure_text = Memo::new(move |_| syncing.erasure_status_text(has_erased.get()));
    // On a phone the report is below the fold.
    Effect::new(move || {
        if has_erased.get() && !erasure_text.get().is_empty() {
            request_animation_frame(|| scroll_into_view("#erasure-report"));
        }
    });
    let question = move || match status.get() {
        status if status.sharing != SharingMode::Undecided => "",
        status if status.link == LinkState::Ended => t!(code_revoked_question),
        _ => t!(uploads_stopped),
    };
    syncing.notices.hide_repeats_of(move || erasure_text.get().into());
    syncing.notices.hide_repeats_of(move || question().into());
    syncing.notices.hide_repeats_of(move || refusal_text().unwrap_or_default());
    let stores_games = server_stores_games();
    let retention_text = server_retention_days().map(|count| t!(server_retention_note, count));
    view! {
        <h3>{t!(your_games)}</h3>
        <p class="small-print" hidden=stores_games>
            {t!(server_stores_nothing)}
        </p>
        <div class="stack" hidden=!stores_games>
            <div class="small-print">
                <p>{t!(server_data_summary)}</p>
                <details>
                    <summary>{t!(server_data_details)}</summary>
                    <p>{join_sentences([t!(server_data_note), &retention_text.unwrap_or_default()])}</p>
                </details>
            </div>
            <div class="callout" hidden=move || question().is_empty()>
                <p>{question}</p>
                <div class="controls">
                    <button class="button" on:click=move |_| share(true)>{t!(upload_again)}</button>
                    <button class="button" on:click=move |_| share(false)>{t!(keep_local_only)}</button>
                </div>
            </div>
            <div class="callout" hidden=move || refusal_text().is_none()>
                <p>{refusal_text}</p>
                <button class="button" on:click=move |_| syncing.retry_refused()>{t!(try_again)}</button>
            </div>
            <Switch
                label=t!(browser_only)
                checked=Signal::derive(move || sharing() != SharingMode::On)
                on_change=move |browser_only: bool| share(!browser_only)
            />
            {move || has_old_copy().then(|| view! { <p class="callout">{t!(old_copy_remains)}</p> })}
            <details id="link-a-device" on:toggle=|_| scroll_into_view("#link-a-device[open]")>
                <summary>{t!(link_a_device)}</summary>
                <div class="stack"><DeviceLinkPanel /></div>
            </details>
            <ConfirmButton
                label=t!(erase_server_data)
                question=t!(erase_question)
                confirm_label=t!(yes_delete_it)
                on_confirm=erase
            />
            <p id="erasure-report" class="form-message" aria-live="polite">{erasure_text}</p>
        </div>
    }
}
