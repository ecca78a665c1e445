//! The card that shows what another device needs to link to this device.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation};

use crate::app::{
    Page,
    browser::{clock::sleep, document},
    components::{CopyButton, QrImage},
    syncing::SyncStore,
};
use crate::i18n::t;
use crate::model::{
    protocol::{LINK_TOKEN_LIFETIME, PlayerKey},
    sync::link_code,
};

const RETRY_DELAY: Duration = Duration::from_secs(5);

/// A card with the permanent link code and a single-use link, which is renewed when it expires.
/// Links end up in browser histories and chats, so the link never contains the key.
#[component]
pub fn LinkCodeCard(player: PlayerKey) -> impl IntoView {
    let (syncing, token, renew) = (SyncStore::from_context(), RwSignal::new(None), Trigger::new());
    Effect::new(move || {
        renew.track();
        spawn_local_scoped_with_cancellation(async move {
            let created = syncing.create_link_token(player).await;
            token.set(created);
            sleep(if created.is_some() { LINK_TOKEN_LIFETIME } else { RETRY_DELAY }).await;
            renew.notify();
        });
    });
    // On a short screen the card opens below the fold, and grows when the link arrives.
    Effect::new(move || {
        token.track();
        request_animation_frame(|| document::scroll_into_view(".link-card"));
    });
    let link_view = move |token| {
        let link = document::absolute_url(&(Page::History.href() + &link_code::fragment(token)));
        view! {
            <QrImage text=link.clone() label=t!(link_qr_label) />
            <p>{t!(link_instructions, count = LINK_TOKEN_LIFETIME.as_secs() as u32 / 60)}</p>
            <CopyButton text=link />
        }
    };
    view! {
        <div class="callout link-card">
            {move || token.get().map(link_view)}
            <code>{link_code::encode(player)}</code>
            <p>{t!(code_instructions)}</p>
        </div>
    }
}
