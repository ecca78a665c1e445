//! The dialog for linking this device, opened by a URL from another device.

use leptos::prelude::*;
use leptos_router::hooks::use_location;

use crate::app::{
    Page,
    components::Dialog,
    stores::Notice,
    syncing::{RedeemError, SyncStore, link_code_error_text},
};
use crate::i18n::t;
use crate::model::sync::{LinkState, link_code};

/// A dialog that opens when the URL fragment holds a device link code. Anyone can send such a URL,
/// so the player must confirm before the device is linked.
#[component]
pub fn AcceptLinkDialog() -> impl IntoView {
    let syncing = SyncStore::from_context();
    let (fragment, clear_fragment) = (use_location().hash, Page::History.navigate_fn(true));
    let (secret, open) = (StoredValue::new(None), RwSignal::new(false));
    let (is_redeeming, failure) = (RwSignal::new(false), RwSignal::new(None));
    Effect::new(move || {
        let fragment = fragment.get();
        if !fragment.starts_with(link_code::FRAGMENT_PREFIX) {
            return;
        }
        // The secret should not stay in the address bar.
        clear_fragment();
        match link_code::parse(&fragment) {
            Ok(parsed) => {
                secret.set_value(Some(parsed));
                failure.set(None);
                open.set(true);
            }
            Err(error) => syncing.notices.show(Notice::page_error(link_code_error_text(error))),
        }
    });
    let accept = move |_| {
        if let Some(secret) = secret.get_value().filter(|_| !is_redeeming.get_untracked()) {
            is_redeeming.set(true);
            syncing.spawn_action(async move {
                let redeemed = syncing.redeem(secret).await;
                is_redeeming.try_set(false);
                failure.try_set(redeemed.err());
                let Ok(key) = redeemed else { return Ok(()) };
                open.try_set(false);
                let is_new = syncing.link(key).await?;
                syncing.notices.show(Notice::sticky(t!(link_in_progress)));
                syncing.sync_now().await;
                syncing.notices.dismiss_by_text(t!(link_in_progress));
                let (report, status) = untrack(|| (syncing.link_text(is_new), syncing.status()));
                match status.link {
                    // Syncing has already shown a notice in these two cases.
                    _ if status.code_was_rejected => {}
                    LinkState::Ended => {}
                    link if link.is_incomplete() => syncing.notices.show(Notice::sticky(report)),
                    _ => syncing.notices.show(Notice::report(report)),
                }
                Ok(())
            });
        }
    };
    view! {
        <Dialog title=t!(link_device_question) open>
            <p>{t!(link_device_detail)}</p>
            <div class="controls">
                <button class="button primary" hidden=move || failure.get() == Some(RedeemError::UsedUp) on:click=accept>{t!(link_this_device)}</button>
                <button class="button" on:click=move |_| open.set(false)>{t!(cancel)}</button>
            </div>
            <p class="form-message" role="alert">{move || failure.get().map(RedeemError::message)}</p>
        </Dialog>
    }
}
