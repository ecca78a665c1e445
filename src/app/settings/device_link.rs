//! The controls for linking and unlinking devices.

use leptos::{ev::SubmitEvent, prelude::*, task::spawn_local};

use super::link_code_card::LinkCodeCard;
use crate::app::{
    browser::document::scroll_into_view,
    components::ConfirmButton,
    syncing::{RedeemError, SyncStore, link_code_error_text, storage_error_text},
};
use crate::i18n::t;
use crate::model::sync::{SharingMode, StorageError, link_code};

/// The result of the player's last action in the panel.
#[derive(Clone)]
enum LinkOutcome {
    Failed(String),
    Linking { is_new: bool },
    Replacing,
    Unlinked,
}

/// A panel that shows this device's code, accepts another device's code, and has buttons to replace
/// the code or unlink.
#[component]
pub fn DeviceLinkPanel() -> impl IntoView {
    let syncing = SyncStore::from_context();
    let key = RwSignal::new(None);
    let typed = RwSignal::new(String::new());
    let outcome = RwSignal::new(None);
    let show_code = move || {
        spawn_local(async move {
            match syncing.share_key().await {
                Ok(own_key) => drop(key.try_set(Some(own_key))),
                Err(error) => {
                    let full = error == StorageError::Full;
                    outcome.try_set(Some(LinkOutcome::Failed(t!(code_storage_error, full))));
                }
            }
        });
    };
    let link = move |event: SubmitEvent| {
        event.prevent_default();
        let secret = link_code::parse(&typed.read()).map_err(link_code_error_text);
        spawn_local(async move {
            let redeemed = async { syncing.redeem(secret?).await.map_err(RedeemError::message) };
            outcome.try_set(Some(match redeemed.await {
                Err(reason) => LinkOutcome::Failed(reason.into()),
                Ok(other_key) => match syncing.link(other_key).await {
                    Ok(is_new) => LinkOutcome::Linking { is_new },
                    Err(error) => LinkOutcome::Failed(storage_error_text(error)),
                },
            }));
            key.try_set(None);
        });
    };
    let replace = move || {
        key.set(None);
        syncing.spawn_action(async move {
            if syncing.replace_key().await? {
                outcome.try_set(Some(LinkOutcome::Replacing));
                show_code();
            }
            Ok(())
        });
    };
    let unlink = move || {
        key.set(None);
        syncing.spawn_action(async move {
            if syncing.unlink().await? {
                outcome.try_set(Some(LinkOutcome::Unlinked));
            }
            Ok(())
        });
    };
    let status = Memo::new(move |_| syncing.status());
    // Hide the code once it is no longer valid.
    Effect::new(move || {
        if !status.get().may_be_linked() {
            key.set(None);
        }
    });
    let unavailable_text =
        Memo::new(move |_| key.get().and_then(|_| syncing.code_unavailable_text()));
    let has_new_code = move || !status.get().is_replacing_key && status.get().may_be_linked();
    let message = move || match outcome.get() {
        Some(LinkOutcome::Failed(reason)) => reason,
        Some(LinkOutcome::Linking { is_new }) => syncing.link_text(is_new),
        Some(LinkOutcome::Replacing) if has_new_code() => syncing.new_code_text().into(),
        Some(LinkOutcome::Unlinked) => t!(unlinked).into(),
        Some(LinkOutcome::Replacing) | None => String::new(),
    };
    let message = Memo::new(move |_| message());
    syncing.notices.hide_repeats_of(move || message.get());
    // On a short screen the answer is below the fold.
    Effect::new(move || {
        if !message.read().is_empty() {
            request_animation_frame(|| scroll_into_view("#link-outcome"));
        }
    });
    view! {
        <p class="callout" hidden=move || syncing.status().sharing == SharingMode::On>
            {move || if syncing.status().may_have_copy() { t!(code_shares_old_copy) } else { t!(code_shares_nothing) }}
        </p>
        <button class="button" on:click=move |_| if key.get().is_some() { key.set(None) } else { show_code() }>
            {move || if key.get().is_some() { t!(hide_code) } else { t!(show_code) }}
        </button>
        {move || unavailable_text.get().map(|reason| view! { <p class="form-message" role="alert">{reason}</p> })}
        {move || key.get().filter(|_| unavailable_text.read().is_none()).map(|player| view! { <LinkCodeCard player /> })}
        <form class="form-field" on:submit=link>
            <label for="link-code">{t!(enter_code)}</label>
            <div class="field-row">
                <input
                    id="link-code"
                    type="text"
                    autocomplete="off"
                    autocapitalize="none"
                    spellcheck="false"
                    on:input=move |event| typed.set(event_target_value(&event))
                />
                <button class="button">{t!(link_device_submit)}</button>
            </div>
            <p id="link-outcome" class="form-message" aria-live="polite">{message}</p>
        </form>
        <div class="stack" hidden=move || !status.get().may_be_linked() || status.get().link.is_incomplete()>
            <ConfirmButton label=t!(get_new_code) question=t!(new_code_question) confirm_label=t!(yes_new_code) on_confirm=replace />
        </div>
        <div class="stack" hidden=move || !status.get().can_unlink()>
            <ConfirmButton label=t!(unlink) question=t!(unlink_question) confirm_label=t!(yes_unlink) on_confirm=unlink />
        </div>
    }
}
